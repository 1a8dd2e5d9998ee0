"""Refuses code that the grammar allows, but that its writer very likely means another way."""

from __future__ import annotations

from rulekit.language.syntax import nodes as s
from rulekit.language.syntax.lexer import Lexeme, Misreading
from rulekit.problems.listener import CARET

NOT_A_NAME = (
    '"me" is whoever acts, so it cannot be given a value',
    'To act for another seat, write "as other:".',
)


def new_name(word: Lexeme) -> str:
    if word == "me":
        raise Misreading("name-taken", word.at, *NOT_A_NAME)
    return str(word)


def check_reach(keyword: str, name: str, inside: s.Expr | None, operators: tuple[str, ...]) -> None:
    """In `any x in a where A or B`, a B that has nothing to do with x may be meant to stand outside."""
    if not isinstance(inside, s.Binary) or inside.bracketed or inside.operator not in operators:
        return
    if s.mention(inside.left, name) and not s.mention(inside.right, name):
        raise Misreading(
            "unclear-code",
            inside.right.at,
            f'it is unclear whether this goes with each "{name}", or comes once after them all',
            f'For each, put brackets around all that follows "{keyword}". '
            f'For once, put them around all that comes before "{inside.operator}".',
        )


def check_ranking(name: str, key: s.Expr) -> None:
    if not s.mention(key, name) and not s.mention(key, CARET):
        message = f'this is the same for every "{name}"'
        raise Misreading("unclear-code", key.at, message, f'Say what to rank by, as in "{name}.score".')


def check_asked(name: str, options: s.Expr | None) -> None:
    if (me := s.mention(options, "me")) and not s.mention(options, name):
        hint = (
            f'Write "{name}" for the seat that is asked. For the one that acts, first write "let asker = me".'
        )
        raise Misreading("unclear-code", me.at, '"me" is not the seat that is asked here', hint)


def check_order(options: s.Expr) -> None:
    match options:
        case s.Binary(operator="in", right=s.Name(id="order") as word):
            hint = "As in: for 3 in order from hand[me]."
            raise Misreading("bad-syntax", word.at, '"in order" goes before "from"', hint)


def check_parts(source: s.Expr) -> None:
    """No list is made with `and`, so `a in x and b in y` was meant as two parts of a pick."""
    match source:
        case s.Binary(operator="and", right=s.Binary(operator="in", left=s.Name() as name)):
            hint = "As in: pile in every pile, amount in 1..3."
            raise Misreading("bad-syntax", name.at, 'the parts of a pick go between commas, not "and"', hint)
