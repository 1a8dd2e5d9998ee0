"""Builds a syntax node for each rule of grammar.lark. Every token is kept, so children go by position."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from rulekit.language.syntax import nodes as s
from rulekit.language.syntax.lexer import Lexeme, Misreading
from rulekit.language.syntax.slips import (
    check_asked,
    check_order,
    check_parts,
    check_ranking,
    check_reach,
    new_name,
)
from rulekit.problems import Place, Text, limits

Children = list[Any]

_CONSTANTS = {"true": True, "false": False, "nothing": None}


def _extent(c: Children) -> Place:
    first: Place = c[0].at
    last: Any = c
    while isinstance(last, list):
        last = next(child for child in reversed(last) if child is not None)
    return first.through(last.closer or last.at if isinstance(last, s.Expr) else last.at)


def _how_many(c: Children, in_order: bool) -> s.HowMany:
    at, last = _extent(c), c[-1]
    if len(c) > 1:
        return s.HowMany(at, s.Constant(at, 0), last if isinstance(last, s.Expr) else None, in_order)
    if isinstance(last, s.Binary) and last.operator == "..":
        return s.HowMany(at, last.left, last.right, in_order)
    return s.HowMany(at, None, last, in_order)


class TreeBuilder:
    def code(self, c: Children) -> s.Block:
        return tuple(c[1:])

    def line(self, c: Children) -> Any:
        return c[0]

    def clause(self, c: Children) -> Any:
        return c[1]

    def bracketed(self, c: Children) -> Any:
        inner = replace(c[1], closer=c[2].at)
        return replace(inner, bracketed=True) if isinstance(inner, s.Binary | s.Each) else inner

    def asking(self, c: Children) -> Children:
        return c

    ranking = amount = one = several = how_many = in_order = forced = asking

    def pick(self, c: Children) -> s.Each:
        first: s.Each = c[1]
        return replace(first, more=tuple(c[3::2]))

    def part(self, c: Children) -> s.Each:
        check_parts(c[2])
        return s.Each(_extent(c), new_name(c[0]), c[2], c[3])

    def cost(self, c: Children) -> s.Assign:
        return s.Assign(_extent(c[1:]), c[3], "-=", c[1])

    def for_(self, c: Children) -> s.For:
        if c[5]:
            return s.For(_extent(c[:-1]), new_name(c[1]), self.each([*c[:6], None]), c[6])
        return s.For(_extent(c[:-1]), new_name(c[1]), c[3], c[6], c[4])

    def while_(self, c: Children) -> s.While:
        return s.While(_extent(c[:-1]), c[1], c[2])

    def repeat(self, c: Children) -> s.Repeat:
        return s.Repeat(_extent(c[:-1]), c[1], c[3])

    def as_(self, c: Children) -> s.As:
        return s.As(_extent(c[:-1]), c[1], c[2])

    def if_(self, c: Children) -> s.If:
        return s.If(_extent(c[:2]), c[1], c[2], c[3] or ())

    def else_(self, c: Children) -> s.Block:
        return c[1] if isinstance(c[1], tuple) else (c[1],)

    def suite(self, c: Children) -> s.Block:
        return tuple(child for child in c if isinstance(child, s.Stmt))

    def let(self, c: Children) -> s.Let:
        return s.Let(_extent(c[1:]), new_name(c[1]), c[3])

    def assign(self, c: Children) -> s.Assign:
        return s.Assign(_extent(c), c[0], c[1].value, c[2])

    def do(self, c: Children) -> s.Do:
        return s.Do(c[0].at, c[0])

    def return_(self, c: Children) -> s.Return:
        return s.Return(_extent(c), c[1])

    def stop(self, c: Children) -> s.Stop:
        return s.Stop(c[0].at)

    def move(self, c: Children) -> s.MoveCards:
        return s.MoveCards(_extent(c), c[1], c[4], c[2], c[3] == "under")

    def shuffle(self, c: Children) -> s.Shuffle:
        return s.Shuffle(_extent(c), c[1])

    def show(self, c: Children) -> s.Show:
        return s.Show(_extent(c), c[1], c[3])

    def declare(self, c: Children) -> s.Declare:
        has: Any = "_".join(word.value for word in c[3])
        return s.Declare(_extent(c), c[1], has, c[5])

    def state(self, c: Children) -> s.State:
        fact = _extent(c[:2]).content.removeprefix("declare")
        return s.State(_extent(c), c[1], " ".join(fact.split()), c[2])

    def resolve(self, c: Children) -> s.Resolve:
        return s.Resolve(_extent(c), c[1])

    def end(self, c: Children) -> s.End:
        return s.End(c[2].at, "game", str(c[2])) if len(c) > 2 else s.End(_extent(c), c[1].value)

    def conditional(self, c: Children) -> s.Conditional:
        return s.Conditional(_extent(c), c[0], c[2], c[4])

    def binary(self, c: Children) -> s.Binary:
        return s.Binary(_extent(c), " ".join(word.value for word in c[1:-1]), c[0], c[-1])

    def unary(self, c: Children) -> s.Unary:
        return s.Unary(_extent(c), c[0].value, c[1])

    def is_a(self, c: Children) -> s.Expr:
        test = s.IsA(c[2].at, c[0], str(c[2]))
        return s.Unary(_extent(c), "not", test) if "not" in c[1] else test

    def call(self, c: Children) -> s.Call:
        if c[0] == "sum" and c[1] == "of" and isinstance(c[2], s.Each) and not c[2].bracketed:
            check_reach("giving", c[2].name, c[2].giving, ("+", "-", "/", "mod"))
        return s.Call(_extent(c), str(c[0]), (c[2],) if c[1] == "of" else c[2] or ())

    def each(self, c: Children) -> s.Each:
        ranking, key = None, None
        if c[5]:
            ranking, key = c[5][0 if c[5][0] == "sorted" else 1].value, c[5][2]
            check_ranking(c[1].value, key)
        return s.Each(_extent(c), new_name(c[1]), c[3], c[4], ranking, key, c[6])

    def quantified(self, c: Children) -> s.Quantified:
        check_reach(c[4].value, c[1].value, c[5], ("or",) if c[0] == "any" else ("and",))
        return s.Quantified(_extent(c), c[0].value, new_name(c[1]), c[3], c[5])

    def ask(self, c: Children) -> s.Ask:
        who, (openly, verb, wanted, may_pass, forced) = c[1], c[2]
        prompt, options, each = wanted[0], wanted[-1], None
        if isinstance(who, s.Each):
            each = who.name
            check_asked(each, options)
        text = Text("", c[0].at)
        if prompt:
            text = prompt.text.part(prompt.offset + 1, prompt.offset + len(prompt) - 1)
        ask = s.Ask(_extent(c), who, text, options, verb and str(verb), bool(may_pass), bool(openly), each)
        if len(wanted) > 2:
            check_order(options)
            ask = replace(ask, how_many=_how_many(wanted[2], in_order=bool(wanted[3])))
        return replace(ask, unless_forced=bool(forced))

    def dot(self, c: Children) -> s.Dot:
        return s.Dot(c[2].at, c[0], str(c[2]))

    def index(self, c: Children) -> s.Index:
        return s.Index(_extent(c), c[0], c[2])

    def constant(self, c: Children) -> s.Constant:
        word: Lexeme = c[0]
        if word.type == "TEXT":
            return s.Constant(word.at, word[1:-1])
        if word.type != "NUMBER":
            return s.Constant(word.at, _CONSTANTS[word.value])
        if len(word) > 20 or int(word) > limits.NUMBER:
            raise Misreading("too-large", word.at, f"a number can be at most {limits.NUMBER:,}")
        return s.Constant(word.at, int(word))

    def name(self, c: Children) -> s.Name:
        return s.Name(c[0].at, str(c[0]))

    def every(self, c: Children) -> s.Every:
        return s.Every(c[1].at, str(c[1]))

    def list_(self, c: Children) -> s.ListLiteral:
        return s.ListLiteral(_extent(c), c[1] or ())

    def values(self, c: Children) -> tuple[s.Expr, ...]:
        return tuple(c[::2])
