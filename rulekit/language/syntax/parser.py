"""Rule text to syntax trees, with errors that say what was expected."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any

from lark import Lark
from lark.exceptions import UnexpectedToken

from rulekit.language.syntax import nodes as s
from rulekit.language.syntax.builder import TreeBuilder
from rulekit.language.syntax.lexer import RESERVED, Lexeme, Misreading, words
from rulekit.problems import Place, Problems, Text, did_you_mean, limits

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


@cache
def _grammar() -> tuple[Lark, dict[str, str]]:
    """The parser, and the terminal for each keyword and sign."""
    parser = Lark(
        Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8"),
        parser="lalr",
        lexer="basic",
        keep_all_tokens=True,
        transformer=TreeBuilder(),
    )
    return parser, {terminal.pattern.value: terminal.name for terminal in parser.terminals}


class CodeParser:
    """Each method gives None after adding a problem."""

    def __init__(self, problems: Problems, spend: Callable[[int, Place], None] = lambda *_: None) -> None:
        self.problems, self._spend = problems, spend

    def code(self, text: Text) -> s.Block | None:
        return self._parse(text, "code")  # type: ignore[no-any-return]

    def value(self, text: Text) -> s.Expr | None:
        return self._parse(text, "value")  # type: ignore[no-any-return]

    def pick(self, text: Text) -> s.Each | None:
        return self._parse(text, "pick")  # type: ignore[no-any-return]

    def cost(self, text: Text) -> s.Assign | None:
        return self._parse(text, "cost")  # type: ignore[no-any-return]

    def _parse(self, text: Text, start: str) -> Any:
        self._spend(min(len(text), limits.CODE_CHARACTERS) // 2, text.place)
        try:
            return _parse(text, start)
        except Misreading as error:
            self.problems.extend([error.problem])
            if start == "code" and len(text) <= limits.CODE_CHARACTERS:
                self._later_lines(text, error.problem.place.line)
        return None

    def _later_lines(self, text: Text, line: int) -> None:
        """Tries each unindented statement below that line, so that one slip does not hide the next."""
        starts = [match.start() for match in re.finditer(r"^(?!else\b)[^\W\d]", text, re.MULTILINE)]
        first = text.at(0).line
        for start, end in zip(starts, [*starts[1:], len(text)], strict=False):
            if first + text.count("\n", 0, start) > line:
                try:
                    _parse(text.part(start, end), "code")
                except Misreading as error:
                    self.problems.extend([error.problem])


def _parse(text: Text, start: str) -> Any:
    if len(text) > limits.CODE_CHARACTERS:
        message = f"one piece of code can have at most {limits.CODE_CHARACTERS:,} characters"
        raise Misreading("too-large", text.place, message, "Split it into several rules.")
    parser, terminals = _grammar()
    state: Any = parser.parse_interactive("")
    state.feed_token(Lexeme.cut(f"FOR_{start.upper()}", "", text, 0))
    line: list[Lexeme] = []
    try:
        for word in words(text, lines=start == "code"):
            if word.type == "sign":
                word.type = terminals.get(word.value, "sign")
            elif word.type == "NAME" and word.value in terminals:
                choices = state.choices()
                if terminals[word.value] in choices or (word.value in RESERVED and not _wants_name(line)):
                    word.type = terminals[word.value]
            state.feed_token(word)
            line = [] if word.type in ("EOL", "INDENT", "DEDENT") else [*line[-20:], word]
        word = Lexeme.cut("$END", "", text, len(text.rstrip()))
        return state.feed_token(word)
    except UnexpectedToken:
        raise _misreading(word, line, state.accepts()) from None


def _wants_name(line: list[Lexeme]) -> bool:
    """After these, even a reserved word is a name: `ask me to show`, `card.move`."""
    return bool(line) and line[-1].value in ("to", ".", "game")


def _misreading(word: Lexeme, line: list[Lexeme], accepted: Iterable[str]) -> Misreading:
    spelled = {name: value for value, name in _grammar()[1].items()}
    accepted = set(accepted)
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
        hint = hint or _HINTS.get(line[0].value) or did_you_mean(line[0].value, _STATEMENTS)
        if word.type == "TEXT":
            hint = 'To tell the players something, run a rule that has "says".'
        elif line[0].value[0].isupper():
            hint = 'This is code. A sentence belongs under a card\'s "text".'
        hint = hint or f"To run a rule, put its values in brackets: {line[0].value}(...)."
    elif line and (line[-1].value, word.value) in _HINTS_AFTER:
        hint = _HINTS_AFTER[line[-1].value, word.value]
    elif line and line[-1].type == "NUMBER" and line[0].value == "move":
        hint = 'The number stands alone: "move 2 from deck to ...".'
    elif word.value in RESERVED and "NAME" in accepted:
        hint = f'"{word.value}" is a word of the language, so it cannot be a name.'
    elif word.type == "NAME" and not hint:
        hint = did_you_mean(
            word.value, [spelled[n] for n in accepted if n in spelled and spelled[n].isalpha()]
        )
        hint = hint if hint.startswith("Did") else ""
    if (
        line
        and word.value
        and "\n" not in word.text[line[-1].offset : word.offset]
        and word.at.line > line[-1].at.line
    ):
        hint = 'These lines are read as one. Code of several lines needs a "|" after its key, as in "do: |".'
    return Misreading(
        "bad-syntax",
        word.at,
        f"{after}I expected {' or '.join(wanted) or 'something else'}, not {found}",
        hint,
    )
