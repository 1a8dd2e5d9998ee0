"""Small changes to a valid file, most of which keep enough of its shape to get past the first reader."""

import json
import re

from rulekit.language.check.code.functions import FUNCTIONS
from rulekit.language.syntax.lexer import RESERVED

_TOKEN = re.compile(r"\w+|\s+|.", re.DOTALL)
_SIGNS = [
    *":,-[]{}()\"'#&*!|>%@`?.=+/\\~;",
    "\n",
    "\t",
    "\r",
    "  ",
    ": ",
    "\n- ",
    "\n  ",
    "---\n",
    "<<: ",
    "..",
    "+=",
]
_ODD = [
    "",
    "0",
    "-1",
    "1.5",
    "99999999999999999999",
    "1e9",
    "20000",
    "null",
    "no",
    "{}",
    "[]",
    "[[1]]",
    "{a: b}",
]
_ODD += [
    "\0",
    "\x1b[2J",
    "\u00a0",
    "“",
    "\ufeff",
    "한글",
    "²",
    "٣",
    "{x}",
    "{0}",
    "%s",
    "../x",
    "&a",
    "*a",
    "!!set",
]
_LANGUAGE = sorted({*RESERVED, *FUNCTIONS, "me", "seats", "empty", "box", "this", "of", "to", "from"})


def of_text(text, chooser):
    for _ in range(chooser.choice([1, 1, 1, 2, 3])):
        text = chooser.choice([_word, _word, _word, _span, _value, _line, _noise])(text or " ", chooser)
    return text


def of_bytes(content, chooser):
    at = chooser.randrange(len(content))
    return content[:at] + chooser.choice([b"", chooser.randbytes(2) + content[at + chooser.randrange(4) :]])


def _word(text, chooser):
    tokens = _TOKEN.findall(text)
    words = [index for index, token in enumerate(tokens) if token[0].isalnum()] or [0]
    others = chooser.choice([[tokens[index] for index in words]] * 3 + [_LANGUAGE, _ODD])
    tokens[chooser.choice(words)] = chooser.choice(others)
    return "".join(tokens)


def _span(text, chooser):
    tokens = _TOKEN.findall(text)
    at, source = chooser.randrange(len(tokens)), chooser.randrange(len(tokens))
    tokens[at : at + chooser.randrange(6)] = tokens[source : source + chooser.randrange(8)]
    return "".join(tokens)


def _value(text, chooser):
    values = list(re.finditer(r"(?<=: )[^,}\n]+", text))
    if not values:
        return text
    old, new = chooser.choice(values), chooser.choice([chooser.choice(values)[0], chooser.choice(_ODD)])
    return text[: old.start()] + new + text[old.end() :]


def _line(text, chooser):
    lines = text.splitlines(keepends=True)
    at = chooser.randrange(len(lines))
    lines[at : at + chooser.randrange(3)] = chooser.choice([[], [chooser.choice(lines)], ["  " + lines[at]]])
    return "".join(lines)


def _noise(text, chooser):
    at = chooser.randrange(len(text))
    return (
        text[:at]
        + chooser.choice(_SIGNS + _ODD) * chooser.choice([1, 1, 1, 2, 300])
        + text[at + chooser.randrange(2) :]
    )


def of_json(data, chooser):
    """Changes one value, somewhere inside, in place."""
    holder, key = data, chooser.choice(sorted(data))
    while isinstance(holder[key], dict | list) and holder[key] and chooser.random() < 0.9:
        holder = holder[key]
        key = chooser.choice(sorted(holder) if isinstance(holder, dict) else range(len(holder)))
    old = holder[key]
    siblings = list(holder.values() if isinstance(holder, dict) else holder)
    junk = [
        None,
        True,
        -1,
        0,
        1,
        7,
        10**30,
        0.5,
        "",
        "x",
        [],
        [None],
        [[0]],
        {},
        {"card": 1},
        chooser.choice(siblings),
    ]
    holder[key] = (
        of_text(old, chooser) if isinstance(old, str) and chooser.random() < 0.5 else chooser.choice(junk)
    )
    if chooser.random() < 0.1:
        del holder[key]


def like(path, values, chooser):
    """A value from the game that could stand at this path, or now and then any value."""
    if chooser.random() < 0.1:
        return chooser.choice([*values.values(), *_ODD])
    if isinstance(values[path], str) and values[path].isdigit():
        return chooser.randrange(8)
    alike = [other for other in values if len(other) == len(path) and other[0] == path[0]]
    return values[chooser.choice([other for other in alike if other[-1] == path[-1]] * 5 + alike[:3])]


def patch(values, near, chooser):
    """The body of a mod that does one or two things at the paths `near`. `values` is the game, by path."""
    lines = []
    for verb in chooser.sample(["change", "replace", "add", "remove", "place"], chooser.choice([1, 1, 2])):
        path = chooser.choice(near)
        value = like(path, values, chooser)
        if verb == "place":
            beside = [other[-1] for other in values if other[:-1] == path[:-1]]
            value = {chooser.choice(["before", "after"]): chooser.choice(beside)}
        elif verb == "add" and not isinstance(values[path], list):
            path = (*path[:-1], "novelty")
        entry = {".".join(path): value}
        if verb == "remove":
            entry = chooser.choice([list(entry), list(entry), [entry]])
        lines.append(f"{verb}: {json.dumps(entry)}\n")
    return "".join(lines)


_FORMS = """
    E + E; E - E; E * E; E / E; E mod E; (E)..(E); -E; not E; E and E; E or E; E is E; E is not E;
    E in E; E < E;
    [E]; [E, E]; E[E]; (E).W; E is a W; E if E else E; F(E); F(E); F(E, E); F(E, E, E); every W; W[E]; W(E);
    each x in E where E; each x in E giving E; each x in E with highest E; each x in E sorted by E;
    any x in E where E; all x in E satisfy E; ask E "{E}" from E; ask me "?" from E or pass; ask E to x "?";
    ask each x in seats "?" from E
"""
_STATEMENTS = """
    let x = E; let x = E; x = E; x += E; W = E; W += E; (E).W = E; (E).W -= E; W(E); W; move E to E;
    shuffle E;
    move E from E to E; move E under E; show E to E; declare E has none of E; resolve E; return;
    return E; stop;
    end turn; end phase; end game W; if E: S; for x in E: S; while E: S; repeat E times: S; as E: S
"""


def statement(words, chooser, depth=2):
    """A line that fits the grammar, with a game's names in it. Its types are left to luck."""

    def fill(match):
        if match[0] == "S":
            return statement(words, chooser, depth).rpartition(": ")[2]
        if match[0] == "E":
            return expression(chooser.randrange(depth + 1))
        return chooser.choice(words if match[0] == "W" else sorted(FUNCTIONS))

    def expression(depth):
        if depth <= 0:
            return chooser.choice(
                chooser.choice([words, ["x", "me", "seats", "0", "1", "2", "true", "nothing", "[]", '"a"']])
            )
        form = chooser.choice(_FORMS.split(";")).strip()
        return (
            "("
            + re.sub(
                r"\b[EWF]\b",
                lambda m: expression(depth - chooser.randint(1, 2)) if m[0] == "E" else fill(m),
                form,
            )
            + ")"
        )

    return re.sub(r"\b[EWS]\b", fill, chooser.choice(_STATEMENTS.split(";")).strip())
