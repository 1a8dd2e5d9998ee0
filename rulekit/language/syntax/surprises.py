"""What to say of a word that the grammar did not expect, and how to repair the usual slips."""

from __future__ import annotations

import re
from collections.abc import Mapping, Set

from rulekit.language.syntax.lexer import RESERVED, Lexeme, Misreading
from rulekit.problems import Hint, Repair, respelling

_STATEMENTS = "let if for while repeat as return stop move shuffle show declare resolve end".split()  # noqa: SIM905
_GOES_ON = frozenset("or and is not in if < <= > >= .. + - * / mod . [ ( of = += -=".split())  # noqa: SIM905
_NAMES = {
    "EOL": "the end of the line",
    "$END": "the end",
    "INDENT": "an indented line",
    "NAME": "a name",
    "TEXT": "a question in double quotes",
}
_HINTS = {
    "==": 'Compare with "is".',
    "=": 'To compare, write "is".',
    "!=": 'Write "is not".',
    "!": 'Write "not".',
    "%": 'Write "mod".',
    "&": 'Write "and".',
    "|": 'Write "or".',
    "'": "Text goes in double quotes.",
    '"': "The closing quote is missing.",
    "elif": 'Write "else if".',
    "then": "End the condition with a colon.",
}
_HINTS_AFTER = {
    ("for", "each"): 'Leave out "each": "for card in ...:".',
    ("*", "="): 'Write it out: "total = total * 2".',
    ("/", "="): 'Write it out: "total = total / 2".',
}
_SEVERAL = 'To choose several things, write: ask me "Which?" for 2 from hand[me].'
_NOT_A_PICK = 'To choose several things, ask in "do": ask me "Which?" for 2 from hand[me].'
_SECRETLY = (
    'A plain "ask" is already secret, but "ask each" reveals its answers. '
    'To keep those secret, ask inside "for player in seats:".'
)
_SIGNS = {"==": "is", "=": "is", "!=": "is not", "!": "not", "%": "mod", "&": "and", "|": "or"}
"""As other languages have them."""
_OPENERS = ("if", "else", "for", "while", "repeat", "as")


def unexpected(
    word: Lexeme, line: list[Lexeme], accepted: Set[str], terminals: Mapping[str, str]
) -> Misreading:
    spelled = {name: value for value, name in terminals.items()}
    fitting = {spelled[name] for name in accepted if name in spelled}
    if line and "COLON" in accepted and "\n" in word.text[line[-1].offset : word.offset]:
        word = Lexeme.cut("EOL", "", word.text, line[-1].offset + len(line[-1]))
    if "NUMBER" in accepted:
        wanted = ["a statement" if "LET" in accepted else "a value"]
    else:
        wanted = sorted(
            _NAMES.get(name) or f'"{spelled[name]}"'
            for name in accepted
            if name in _NAMES or (name in spelled and (len(accepted) < 4 or spelled[name] not in _GOES_ON))
        )
    found = f'"{word.value.strip()}"' if word.value else _NAMES.get(word.type, "a line indented less")
    if line and word.type == "EOL" and line[-1].value == ":":
        wanted = [_NAMES["INDENT"]]
    after = f'after "{line[-1].value}" ' if line else ""
    hint = _HINTS.get(word.value, "")
    if line and line[0].type == "NAME" and len(line) == 1:
        hint = hint or _HINTS.get(line[0].value) or respelling(line[0].value, _STATEMENTS, line[0].at)
        if word.type == "TEXT":
            hint = 'To tell the players something, run a rule that has "says".'
        elif line[0].value[0].isupper():
            hint = 'This is code. A sentence belongs under a card\'s "text".'
        hint = hint or f"To run a rule, put its values in brackets: {line[0].value}(...)."
    elif line and (line[-1].value, word.value) in _HINTS_AFTER:
        hint = _HINTS_AFTER[line[-1].value, word.value]
    elif line and line[-1].type == "NUMBER" and line[0].value == "move":
        hint = 'The number stands alone: "move 2 from deck to ...".'
    elif form := _form_meant(word, line, fitting):
        hint = form
    elif word.value in RESERVED and "NAME" in accepted:
        hint = f'"{word.value}" is a word of the language, so it cannot be a name.'
    elif word.type == "NAME" and not hint:
        hint = respelling(word.value, sorted(filter(str.isalpha, fitting)))
    if word.value == "=" and accepted.isdisjoint(("NAME", "IN")):
        fitting.add("is")  # The parser has already closed the value before it, as for an assignment.
    if repair := _repair(word, line, fitting):
        hint = Hint(hint, repair)
    if (
        line
        and word.value
        and "\n" not in word.text[line[-1].offset : word.offset]
        and word.at.line > line[-1].at.line
    ):
        hint = 'These lines are read as one. Code of several lines needs a "|" after its key, as in "do: |".'
    message = f"{after}I expected {' or '.join(wanted) or 'something else'}, not {found}"
    return Misreading("bad-syntax", word.at, message, hint)


def _form_meant(word: Lexeme, line: list[Lexeme], fitting: Set[str]) -> str:
    """For an `ask` whose parts are out of order, or a choice of several things that is worded another way."""
    said = [each.value for each in line]
    if "ask" not in said:
        return _NOT_A_PICK if word.value == "from" and {"where", ","} <= fitting else ""
    if word.value in ("secretly", "privately"):
        return _SECRETLY
    if "for" in said[said.index("ask") :] and "from" in fitting:
        return f'{_SEVERAL} After "for" comes 3, 1..3, up to 3 or any number.'
    if word.value == "for":
        return _SEVERAL
    if word.value == "from" and "for" in fitting:
        return 'The question comes first, as in: ask me "Which card?" from hand[me].'
    return ""


def _repair(word: Lexeme, line: list[Lexeme], fitting: Set[str]) -> Repair | None:
    """`fitting` has the keywords and signs that could have come."""
    text, last = word.text, line[-1] if line else word
    if line and line[0].value == "elif":
        return Repair("elif", "else if", line[0].at)
    if (last.value, word.value) == ("for", "each"):
        return Repair(text[last.offset : word.offset + len(word)], "for", last.at.through(word.at))
    if word.value in _SIGNS and _SIGNS[word.value].split()[0] in fitting:
        start = word.offset
        end = start + len(word) + (text[start : start + 2] in ("&&", "||") or text.startswith("===", start))
        before, after = text[start - 1 : start].strip(" \n(["), text[end : end + 1].strip()
        new = " " * bool(before) + _SIGNS[word.value] + " " * bool(after)
        return Repair(text[start:end], new, text.at(start, end), f'Write "{_SIGNS[word.value]}"')
    if word.value == "'" and (quoted := re.match(r"'([^'\"\n]*)'", text[word.offset :])):
        at = text.at(word.offset, word.offset + quoted.end())
        return Repair(quoted[0], f'"{quoted[1]}"', at, "Use double quotes")
    if ":" in fitting and last is not word and line[0].value in _OPENERS:
        if word.value == "then":
            end, colon = last.offset + len(last), ":" * (not text.startswith("then:", word.offset))
            at = text.at(last.offset, word.offset + len(word))
            return Repair(at.content, text[last.offset : end] + colon, at, 'Write a colon for "then"')
        if word.type == "EOL":
            return Repair(last.at.content, f"{last.at.content}:", last.at, "Add the colon")
    return None
