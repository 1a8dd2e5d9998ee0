"""Rule text to syntax trees, with errors that say what was expected."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import fields, replace
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

import lark
from lark import Lark
from lark.exceptions import UnexpectedToken

from rulekit.cache.entries import CacheEntry
from rulekit.definition.aliases import Aliases, notice_renamed
from rulekit.language.syntax import nodes as s
from rulekit.language.syntax.builder import TreeBuilder
from rulekit.language.syntax.lexer import RESERVED, Lexeme, Misreading, words
from rulekit.language.syntax.surprises import unexpected
from rulekit.problems import Place, Problems, Text, limits
from rulekit.problems.listener import CARET, LISTENER, Listener

_PHRASES = {"IS_A": "is a", "OR_PASS": "or pass"}
_FILLERS = "DEDENT ) ] nothing EOL : TEXT to from times where satisfy else of = in".split()  # noqa: SIM905
"""In this order, they bring any unfinished code to an end."""

_NAMING: dict[type, str] = {
    s.Name: "id", s.Dot: "name", s.Call: "name", s.Every: "kind", s.IsA: "kind", s.End: "ending",
}  # fmt: skip
"""The field in which each of these nodes names something of the game's."""


@cache
def _grammar() -> tuple[Lark, dict[str, str]]:
    """The parser, and the terminal for each keyword and sign."""
    entry = CacheEntry("the rule language's parser", lark.__version__)
    if kept := entry.read():
        parser = Lark.load(BytesIO(kept[0]))
    else:
        grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
        parser = Lark(grammar, parser="lalr", lexer="basic", keep_all_tokens=True, transformer=TreeBuilder())
        parser.save(tables := BytesIO())
        entry.write(tables.getvalue())
    return parser, {terminal.pattern.value: terminal.name for terminal in parser.terminals}


class CodeParser:
    """Each method gives None after adding a problem."""

    def __init__(
        self,
        problems: Problems,
        spend: Callable[[int, Place], None] = lambda *_: None,
        aliases: Aliases | None = None,
    ) -> None:
        self.problems, self._spend, self._aliases = problems, spend, aliases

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
            tree = _parse(text, start)
            return self._in_new_ids(tree, text) if self._aliases else tree
        except Misreading as error:
            self.problems.extend([error.problem])
            if start == "code" and len(text) <= limits.CODE_CHARACTERS:
                self._later_lines(text, error.problem.place.line)
        return None

    def _in_new_ids(self, tree: Any, text: Text) -> Any:
        """A name that the code itself gives to something is left alone."""
        aliases = self._aliases or {}
        if aliases.keys().isdisjoint(re.findall(r"\w+", text)):
            return tree
        own = {node.name for node in s.walk(tree) if isinstance(node, s.Let | s.For | s.Each | s.Quantified)}

        def update(node: Any) -> Any:
            if isinstance(node, tuple):
                return tuple(map(update, node))
            if not isinstance(node, s.Expr | s.Stmt):
                return node
            parts = {each.name: update(getattr(node, each.name)) for each in fields(node)}
            key = _NAMING.get(type(node), "")
            if (old := parts.get(key, "")) in aliases and not (old in own and isinstance(node, s.Name)):
                parts[key] = aliases[old]
                notice_renamed(old, aliases[old], node.at.only(old), self.problems)
            return replace(node, **parts)

        return update(tree)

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
            if word.value == CARET and (listener := LISTENER.get()):
                return _finish(state, word, line, listener)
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
        raise unexpected(word, line, state.accepts(), terminals) from None


def _finish(state: Any, caret: Lexeme, line: list[Lexeme], listener: Listener) -> Any:
    """Ends the code soon after an editor's caret, so that what stands before it can be checked."""
    terminals, accepted = _grammar()[1], state.accepts()
    keywords = [word for word, name in terminals.items() if word.isalpha() and name in accepted]
    listener.keywords([*keywords, *(words for name, words in _PHRASES.items() if name in accepted)])
    if "NAME" not in accepted:
        listener.names(CARET, ())
        raise unexpected(caret, line, accepted, terminals)
    state.feed_token(caret)
    for _ in range(4 * limits.CODE_DEPTH):
        if "$END" in (accepted := state.accepts()):
            break
        fillers = ((terminals.get(word, word), word) for word in _FILLERS)
        type, word = next(((type, word) for type, word in fillers if type in accepted), ("NAME", "me"))
        state.feed_token(Lexeme.cut(type, '""' if type == "TEXT" else word, caret.text, caret.offset))
    return state.feed_token(Lexeme.cut("$END", "", caret.text, caret.offset))


def _wants_name(line: list[Lexeme]) -> bool:
    """After these, even a reserved word is a name: `ask me to show`, `card.move`."""
    return bool(line) and line[-1].value in ("to", ".", "game")
