"""Splits rule text into tokens, and turns its indentation into INDENT and DEDENT."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Self

from lark import Token

from rulekit.problems import Place, Problem, ProblemCode, Text

RESERVED = frozenset(
    """all and any as ask declare each else end every false for if in is let move not nothing or repeat
    resolve return show shuffle stop true while""".split()  # noqa: SIM905 - reads as the manual's list
)

_DASHES = str.maketrans("–—−", "---")
"""What word processors make of a minus."""
_TOKEN = re.compile(
    r"""(?P<skip>[^\S\n]+|\#[^\n]*)
    |(?P<newline>\n(?:[^\S\n]*(?:\#[^\n]*)?\n)*[^\S\n]*)
    |(?P<OR_PASS>or\s+pass\b)
    |(?P<IS_A>is[ ]+(?:not[ ]+)?an?[ ]+(?=[^\W\d])
        (?!(?:and|or|if|else|where|with|giving|sorted|to|under|from|mod|times)\b))
    |(?P<NUMBER>[0-9]+\b)
    |(?P<NAME>\w+)
    |(?P<TEXT>"[^"\n]*"|[“”][^“”\n]*[“”])
    |(?P<sign>\.\.|[-–—−+<>=!]=|.)""",
    re.VERBOSE,
)


class Misreading(Exception):
    def __init__(self, code: ProblemCode, place: Place, message: str, hint: str = "") -> None:
        self.problem = Problem(code, place, message, hint)


class Lexeme(Token):
    """A token that knows the text it was cut from."""

    text: Text
    offset: int

    @classmethod
    def cut(cls, type: str, value: str, text: Text, offset: int) -> Self:
        word = cls(type, value)
        word.text, word.offset = text, offset
        return word

    @property
    def at(self) -> Place:
        return self.text.at(self.offset, self.offset + len(self))


def words(text: Text, lines: bool) -> Iterator[Lexeme]:
    """Keywords come out as NAME and punctuation as `sign`. Without `lines`, a line break is a space."""
    indents = [len(text.lstrip("\n")) - len(text.lstrip())]
    brackets, last, end = 0, "", 0
    commented = False
    for match in _TOKEN.finditer(text):
        type, value = match.lastgroup or "", match.group()
        if type == "skip":
            if value[0] == "#" and not commented:
                commented = True
                _check_comment(text, match.start(), match.start() + len(value.rstrip()) - 1)
            continue
        if type != "newline":
            if type == "sign":
                value = value.translate(_DASHES)
                brackets += (value in "([") - (value in ")]")
            last, end = value, match.end()
            yield Lexeme.cut(type, value, text, match.start())
        elif lines and last and not brackets and text[match.end() : match.end() + 1] not in ("", "#"):
            indent = len(value.rpartition("\n")[2].expandtabs(4))
            if indent > indents[-1] and last != ":":
                continue
            yield Lexeme.cut("EOL", "", text, end)
            yield from _indentation(indents, indent, text, match.end())
    if lines and last:
        yield Lexeme.cut("EOL", "", text, end)
        yield from _indentation(indents, indents[0], text, end)


def _check_comment(text: Text, first: int, last: int) -> None:
    """YAML joins the lines of a value unless it has a `|`."""
    if text.at(last).line > text.at(first).line:
        hint = 'Code of several lines needs a "|" after its key, as in "do: |".'
        raise Misreading("bad-syntax", text.at(first), "this comment would take in the lines after it", hint)


def _indentation(indents: list[int], indent: int, text: Text, offset: int) -> Iterator[Lexeme]:
    if indent > indents[-1]:
        indents.append(indent)
        yield Lexeme.cut("INDENT", "", text, offset)
    while indent < indents[-1]:
        indents.pop()
        if not indents or indent > indents[-1]:
            message = "this line is not indented like any line above it"
            raise Misreading("bad-syntax", text.at(offset), message)
        yield Lexeme.cut("DEDENT", "", text, offset)
