"""Reads YAML as its writer meant it where that is safe, and otherwise names the slip.

A character that would mislead the parser is swapped for a stand-in of the same length, so every index
still points into the user's own text. `unmask` swaps it back in the parsed values.
"""

from __future__ import annotations

import re

from rulekit.problems import Hint, Place, Problem, Repair, Source, in_quotes, limits

SHOWN_KEYS = frozenset({"name", "about", "text", "flavor", "notes", "says", "prompt", "message"})
"""Keys whose value is for people to read."""
PROSE_KEYS = (
    SHOWN_KEYS
    | {"reads", "whenever", "example"}
    | {"do", "is", "when", "effect", "setup", "that", "pick", "cost", "who", "winners", "score", "heard_by"}
    | {"first", "next", "end", "in_play", "you", "may_pass"}
)
"""Keys whose value is a sentence or code, so that the rest of the line can only be that."""

_MASKED = " :{[\"'*&!%@`-?,]}|>"
_MASK = {ord(character): 0x10FF00 + ord(character) for character in _MASKED}
_UNMASK = {stand_in: character for character, stand_in in _MASK.items()}
ODD_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000\x85\u2028\u2029]")
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_GRID = re.compile(r"^( *)(?:[\w.]+\.)?grid: *\|[-+]? *(?:#.*)?\n((?:\1 .*\n?| *\n)+)", re.MULTILINE)
_ENTRY = re.compile(r" *(?:- +)?(?:[\w.]*\.)?(\w+):[ \t]+(\S.*)")
_SQUEEZED = re.compile(r"(?m)^( *\w+):[^\s:]+ *\n\Z")
_BARE_CODE = re.compile(r"(?m)^( *)(do|setup|effect): *\n")
_CURLY = re.compile("“([^“”]*)”|‘([^‘’]*)’")


def control_character(source: Source) -> Problem | None:
    if found := CONTROL.search(source.text):
        message = f"there is an invisible control character here (U+{ord(found[0]):04X})"
        return Problem(
            "wrong-encoding",
            Place(source, found.start()),
            message,
            Hint("Delete it, and save the file as plain text.", Repair(found[0], "", title="Delete it")),
        )
    return None


def rest_of_line(source: Source, index: int) -> Place:
    end = source.text.find("\n", index)
    return Place(source, index, length=len(source.text[index : None if end < 0 else end].rstrip()))


def space_after(colon: Place) -> Repair:
    return Repair(":", ": ", colon, "Put a space after the colon")


def prepare(text: str) -> str:
    text = ODD_SPACES.sub(" ", text)
    text = (
        re.sub(r"(?m)^[ \t]*\t *(?=#|$)", lambda blank: " " * len(blank[0]), text) if "\t" in text else text
    )
    return _GRID.sub(_hold_margin, text)


def _hold_margin(grid: re.Match[str]) -> str:
    """YAML takes a block's margin from its first line, but a drawing's first line may be set in."""
    rows = list(re.finditer(r"(?m)^( *)\S", grid[2]))
    if not rows:
        return grid[0]
    at = grid.start(2) - grid.start() + rows[0].start() + min(len(row[1]) for row in rows)
    return grid[0][:at] + grid[0][at].replace(" ", " ".translate(_MASK)) + grid[0][at + 1 :]


def unmask(value: str) -> str:
    return value if value.isascii() else value.translate(_UNMASK)


def inside_curly_quotes(value: str) -> str | None:
    """What a word processor's quotes enclose, if they are around the whole value."""
    match = _CURLY.fullmatch(value)
    return match and (match[1] or match[2])


def mend(text: str, index: int, every_key: bool) -> str | None:
    """Makes plain text of the `key: value` line on which parsing failed, if its value is prose."""
    start = text.rfind("\n", 0, index) + 1
    entry = _ENTRY.match(text, start)
    if not entry or index < entry.start(2) or not (every_key or entry[1] in PROSE_KEYS):
        return None
    value = entry[2]
    if value[0] in "|>" or not _is_closed(value):
        return None
    masked = value[0].translate(_MASK) + _mask_colons(value[1:])
    if masked == value:
        return None
    # Lines that begin the same way are mended now too, so that a file of them is not parsed once for each.
    lead = re.escape(text[start : entry.start(2)])
    alike = re.compile(rf"(?m)^({lead})(\w[^{{}}\n]*[^,\s{{}}])$")
    rest = alike.sub(lambda line: line[1] + _mask_colons(line[2]), text[entry.end(2) :])
    return text[: entry.start(2)] + masked + rest


def _mask_colons(value: str) -> str:
    return re.sub(r":(?=\s|$)", ":".translate(_MASK), value)


def _is_closed(value: str) -> bool:
    """False when the value seems meant as YAML's own quotes or brackets, with a slip inside."""
    if value[0] in "\"'":
        return value.count(value[0]) % 2 == 0 and not value.rstrip().endswith(value[0])
    if value[0] in "[{":
        return value.count("[") == value.count("]") and value.count("{") == value.count("}")
    return True


def explain(source: Source, index: int, complaint: str, opened: int | None) -> Problem:
    """The parser's complaint in a designer's words. `opened` is where an unclosed bracket or quote began."""
    text = source.text
    start = text.rfind("\n", 0, index) + 1
    line = text[start:].partition("\n")[0]
    margin = line[: len(line) - len(line.lstrip())]
    here = Place(source, index)
    quote_it = 'If this is text or code, put it in "straight quotes".'
    if fence := re.search(r"(?m)^```", text[: index + 3]):
        here = rest_of_line(source, fence.start())
        hint: str = Hint("Delete it.", Repair(here.content, "", title="Delete it"))
        return Problem("bad-yaml", here, 'a line of "```" is not YAML', hint)
    if "nesting" in complaint:
        return Problem("too-large", here, f"this is nested more than {limits.YAML_DEPTH} deep")
    if "\t" in margin or text[index : index + 1] == "\t":
        tab = Place(source, start + line.index("\t"))
        message = "this line is indented with a tab"
        return Problem("bad-yaml", tab, message, "YAML takes only spaces: replace each tab.")
    if "escape" in complaint or "hexdecimal" in complaint or "hexadecimal" in complaint:
        message = "a backslash has a special meaning in double quotes"
        return Problem("bad-yaml", here, message, "Use 'single quotes'.")
    if opened is not None:
        return _explain_unclosed(source, index, opened)
    if "mapping values" in complaint and ": " in text[start:index]:
        entry = _ENTRY.match(text, start)
        is_plain = entry and entry[2][0].isalnum() and " #" not in entry[2]
        repairs = [in_quotes(rest_of_line(source, entry.start(2)))] if entry and is_plain else []
        message = "this colon begins a second key on the line"
        return Problem("bad-yaml", here, message, Hint(quote_it, *repairs))
    if "mapping values" in complaint and (squeezed := _SQUEEZED.search(text[max(0, start - 200) : start])):
        colon = Place(source, max(0, start - 200) + squeezed.end(1))
        hint = Hint("", space_after(colon)) if colon.part(1).content.isalnum() else ""
        return Problem("bad-yaml", colon, "this colon needs a space after it", hint)
    if code := _code_without_bar(text, start, len(margin)):
        key = Place(source, code.start(2), length=len(code[2]) + 1)
        hint = Hint(f'Write "{code[2]}: |".', Repair(key.content, f"{key.content} |", key))
        message = 'code of several lines needs a "|" here'
        return Problem("bad-yaml", Place(source, code.end(2) + 1), message, hint)
    if "mapping values" in complaint:
        hint = 'Line it up with its neighbours, and check the line above for a missing ": ".'
        hint += '\nCode of several lines needs a "|" after its key, as in "do: |".'
        message = "this line continues the value above it, so it cannot have a colon"
        return Problem("bad-yaml", here, message, hint)
    if "expected ':'" in complaint:
        here, squeezed = rest_of_line(source, index), re.match(r"\w+(?=:\w[^\s:]*\Z)", line.strip())
        repairs = [space_after(here.part(squeezed.end()))] if squeezed else []
        return Problem(
            "bad-yaml",
            here,
            'I expected "key: value" here',
            Hint("A key needs a colon, and a space after it.", *repairs),
        )
    if index <= start + len(margin):
        hint = "Entries of one map or list all begin in the same column."
        return Problem("bad-yaml", here, "the indentation of this line does not fit the lines above", hint)
    return Problem("bad-yaml", here, f'I did not expect "{text[index : index + 1]}" here', quote_it)


def _code_without_bar(text: str, start: int, margin: int) -> re.Match[str] | None:
    """The bare `do:` that the line at `start` stands under, if there is one."""
    found = None
    for found in _BARE_CODE.finditer(text, max(0, start - 5000), start):  # noqa: B007 - the last one
        pass
    if found is None:
        return None
    margins = [margin, *(len(row[1]) for row in re.finditer(r"(?m)^( *)[^\s#]", text[found.end() : start]))]
    return found if min(margins) > len(found[1]) else None


def _explain_unclosed(source: Source, index: int, opened: int) -> Problem:
    text, opener = source.text, source.text[opened]
    if opener in "\"'":
        hint = "End it with the same straight quote: a curly one does not count."
        return Problem("bad-yaml", rest_of_line(source, opened), "this quote is never closed", hint)
    closer = "}" if opener == "{" else "]"
    hint = f'Inside {opener} {closer}, text or code with any of , : ? [ ] {{ }} needs "straight quotes".'
    if "\n" in text[opened:index] or index >= len(text):
        message = f'this "{opener}" is not closed, or a comma is missing after it'
        return Problem("bad-yaml", Place(source, opened), message, hint)
    message = f'I expected a comma or "{closer}", not "{text[index]}"'
    return Problem("bad-yaml", Place(source, index), message, hint)
