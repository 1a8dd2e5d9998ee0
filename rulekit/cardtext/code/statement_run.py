"""What the writers of code share: the card being written, and a run of statements that nests as it goes."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.phrases.phrase_tree import Node
from rulekit.cardtext.phrases.prompts import PLAIN, Prompt, fill_prompt
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.definition.model import DeclaredVariable
from rulekit.language.syntax import nodes as s
from rulekit.problems import Place, Text


@dataclass(frozen=True)
class Found:
    """A phrase's value. `many` is a list where one thing was asked for, so the step repeats."""

    value: s.Expr
    many: bool = False
    needed: s.Expr | None = None
    """How many it takes for the step to be done in full."""


@dataclass
class Output:
    """All that the cards' texts add to a game besides their effects."""

    hooks: list[s.HookCode] = field(default_factory=list)
    variables: list[DeclaredVariable] = field(default_factory=list)
    prompts: dict[str, Prompt] = field(default_factory=dict)


class CardDraft:
    def __init__(self, book: Phrasebook, reading: m.Reading, output: Output) -> None:
        self.book, self.reading, self.output = book, reading, output
        self._serial = itertools.count(1)
        self._meant: dict[tuple[m.Meaning, bool], m.Mention] = {
            (mention.source, mention.sort == "amount"): mention
            for mention in reading.mentions
            if mention.value is None
        }
        paid = (node.tried for node in reading.walk() if isinstance(node, m.Attempt) and node.price)
        self.prices = {node for price in paid for node in price.walk() if m.selects(node, "exactly")}
        """The picks that are made in full or not at all."""
        self._declared: list[s.Stmt] = []
        self.kept: dict[m.Mention, s.Expr] = {}
        """Where each thing that is referred to can be read."""
        self.this: s.Expr = s.Name(reading.text.place, "this")

    def at(self, node: m.Meaning | Node) -> Place:
        return self.reading.text.at(node.start)

    def invent(self, stem: str) -> str:
        """A name that no user can type."""
        return f"{stem}~{next(self._serial)}"

    def mention(self, node: m.Meaning, amount: bool = False) -> m.Mention | None:
        """None unless later words refer to it."""
        return self._meant.get((node, amount))

    def type_of(self, mention: m.Mention) -> str:
        return {"one": mention.kind, "many": f"list of {mention.kind}", "amount": "number"}[mention.sort]

    def keep(self, mention: m.Mention) -> s.Expr:
        """A local that outlives its step, and is empty again in each round of a loop."""
        if mention not in self.kept:
            at, name = self.at(mention.source), self.invent("it")
            start = (
                s.ListLiteral(at, ())
                if mention.sort == "many"
                else s.Constant(at, 0 if mention.sort == "amount" else None)
            )
            self._declared.append(s.Let(at, name, start, self.type_of(mention)))
            self.kept[mention] = s.Name(at, name)
        return self.kept[mention]

    @contextmanager
    def scope(self, flow: Flow) -> Iterator[None]:
        """What is kept inside is declared at this point of the flow."""
        outer, self._declared = self._declared, []
        declared = self._declared
        flow.wrap(lambda rest: (*declared, *rest))
        yield
        self._declared = outer

    def prompt(self, id: str, **slots: Node) -> Text:
        reading = self.reading
        values = {name: reading.quote(node) for name, node in slots.items()}
        if "noun" in slots and slots["noun"].role == "kind":
            values["noun"] = self.book.kind_name(slots["noun"].phrase.subject)
        template = "{effect}" if id == "caption" else self.book.prompts.get(id, PLAIN)
        text = fill_prompt(template, {"card": reading.component.name, **values})
        self.output.prompts[text] = Prompt(id, reading.component.id, slots)
        return Text(text, self.at(slots["effect"]))


class Flow:
    """Statements in order. A guard or a loop takes in all that is added after it."""

    def __init__(self, card: CardDraft, found: dict[m.Meaning, Found] | None = None) -> None:
        self.card = card
        self.found = dict(found or {})
        """The phrases whose values can be seen from here."""
        self._parts: list[s.Stmt | Callable[[s.Block], s.Block]] = []

    def add(self, *statements: s.Stmt) -> None:
        self._parts += statements

    def wrap(self, around: Callable[[s.Block], s.Block]) -> None:
        self._parts.append(around)

    def let(self, value: s.Expr, type: str | None = None) -> s.Name:
        name = self.card.invent("value")
        self.add(s.Let(value.at, name, value, type))
        return s.Name(value.at, name)

    def let_list(self, at: Place, kind: str) -> s.Name:
        return self.let(s.ListLiteral(at, ()), f"list of {kind}")

    def set(self, target: s.Expr, value: s.Expr | bool) -> None:
        at = target.at
        self.add(s.Assign(at, target, "=", value if isinstance(value, s.Expr) else s.Constant(at, value)))

    def increase(self, target: s.Expr, value: s.Expr | int) -> None:
        at = target.at
        self.add(s.Assign(at, target, "+=", value if isinstance(value, s.Expr) else s.Constant(at, value)))

    def guard(self, condition: s.Expr) -> None:
        self.wrap(lambda rest: (s.If(condition.at, condition, rest),) if rest else ())

    def loop(self, items: s.Expr) -> s.Name:
        name = self.card.invent("each")
        self.wrap(lambda rest: (s.For(items.at, name, items, rest),) if rest else ())
        return s.Name(items.at, name)

    def repeat(self, times: s.Expr) -> None:
        self.wrap(lambda rest: (s.Repeat(times.at, times, rest),) if rest else ())

    def fork(self) -> Flow:
        return Flow(self.card, self.found)

    @contextmanager
    def inner(self) -> Iterator[Flow]:
        """A flow whose guards and loops end with the `with`."""
        flow = self.fork()
        yield flow
        self.add(*flow.block())

    def block(self) -> s.Block:
        block: s.Block = ()
        for part in reversed(self._parts):
            block = (part, *block) if isinstance(part, s.Stmt) else part(block)
        return block


def count(items: s.Expr) -> s.Expr:
    return s.Call(items.at, "count", (items,), builtin=True)


def binary(left: s.Expr, operator: str, right: s.Expr | int | str | None) -> s.Expr:
    at = left.at
    return s.Binary(at, operator, left, right if isinstance(right, s.Expr) else s.Constant(at, right))


def negated(condition: s.Expr) -> s.Expr:
    return s.Unary(condition.at, "not", condition)
