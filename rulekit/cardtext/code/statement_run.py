"""What the writers of code share: the card being written, and a run of statements that nests as it goes."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.phrases.phrase_tree import Node
from rulekit.cardtext.phrases.prompts import PLAIN, Prompt, fill_prompt
from rulekit.definition.model import Audience, Component, DeclaredVariable
from rulekit.language.syntax import nodes as s
from rulekit.problems import Place, Text


@dataclass(frozen=True)
class Found:
    """A phrase's value. `many` is a list where one thing was asked for, so the step repeats."""

    value: s.Expr
    many: bool = False
    needed: s.Expr | None = None
    """How many it takes for the step to be done in full."""


@dataclass(frozen=True)
class PowerCode:
    """Two rules that take `this`: whether the power is on offer, and what it does."""

    component: Component
    offered: str
    used: str


@dataclass
class Output:
    """All that the cards' texts add to a game besides their effects."""

    hooks: list[s.HookCode] = field(default_factory=list)
    variables: list[DeclaredVariable] = field(default_factory=list)
    prompts: dict[str, Prompt] = field(default_factory=dict)
    rules: list[s.RuleCode] = field(default_factory=list)
    powers: list[PowerCode] = field(default_factory=list)


class CardDraft:
    def __init__(self, reading: m.Reading, output: Output) -> None:
        self.book, self.reading, self.output = reading.book, reading, output
        self._serial = itertools.count(1)
        self._meant: dict[m.Meaning, list[m.Mention]] = {}
        for mention in (each for each in reading.mentions if each.value is None):
            self._meant.setdefault(mention.source, []).append(mention)
        paid = (node.tried for node in reading.walk() if isinstance(node, m.Attempt) and node.price)
        self.prices = {node for price in paid for node in price.walk() if m.selects(node, "exactly")}
        """The picks that are made in full or not at all."""
        self._divided = {
            _group(node) for node in reading.walk() if isinstance(node, m.Ref) and node.less_taken
        }
        self._scopes: list[tuple[m.Meaning | None, list[s.Stmt]]] = []
        self.kept: dict[Hashable, s.Expr] = {}
        """Where each thing that is referred to can be read."""
        self.this: s.Expr = s.Name(reading.text.place, "this")
        self.player: s.Expr | None = None
        """The card's player, while another acts."""
        self.actor: m.Meaning | None = None
        self.is_condition = False
        """Then the code can tell nobody anything."""

    def at(self, node: m.Meaning | Node) -> Place:
        return self.reading.text.at(node.start)

    def invent(self, stem: str) -> str:
        """A name that no user can type."""
        return f"{stem}~{next(self._serial)}"

    def mentions(self, node: m.Meaning, amount: bool = False) -> list[m.Mention]:
        """Empty unless later words refer to it."""
        return [each for each in self._meant.get(node, ()) if (each.sort == "amount") == amount]

    def type_of(self, mention: m.Mention) -> str:
        return {"one": mention.kind, "many": f"list of {mention.kind}", "amount": "number"}[mention.sort]

    def keep(self, mention: m.Mention) -> s.Expr:
        """A local that outlives its step. Each round of a loop empties it, unless it is gathered."""
        loops = [loop for loop, _ in self._scopes]
        depth = loops.index(mention.scope) - 1 if mention.scope and mention.scope in loops else -1
        return self._local(mention, self.at(mention.source), self.type_of(mention), depth)

    def taken(self, group: m.Meaning) -> s.Expr | None:
        """What has been picked out of a group, if anything speaks of the rest."""
        if (key := _group(group)) not in self._divided:
            return None
        depth = max(at for at, (loop, _) in enumerate(self._scopes) if loop is None)
        return self._local(key, self.at(group), f"list of {group.kind}", depth)

    def _local(self, key: Hashable, at: Place, type: str, depth: int) -> s.Expr:
        if key not in self.kept:
            name = self.invent("it")
            self._scopes[depth][1].append(s.Let(at, name, nothing_of(type, at), type))
            self.kept[key] = s.Name(at, name)
        return self.kept[key]

    @contextmanager
    def scope(self, flow: Flow, loop: m.Meaning | None = None) -> Iterator[None]:
        """What is kept inside is declared at this point of the flow."""
        declared: list[s.Stmt] = []
        self._scopes.append((loop, declared))
        flow.wrap(lambda rest: (*declared, *rest))
        yield
        self._scopes.pop()

    @contextmanager
    def apart(self, is_condition: bool = False) -> Iterator[None]:
        """For code that runs at another time, and so sees nothing of this."""
        outer = self.kept, self.this, self.player, self.actor, self.is_condition
        self.kept, self.player, self.actor, self.is_condition = {}, None, None, is_condition
        yield
        self.kept, self.this, self.player, self.actor, self.is_condition = outer

    def variable(
        self,
        node: m.Meaning,
        purpose: str,
        type: str,
        kind: str = "",
        resets: bool = True,
        public: bool = True,
    ) -> s.Name:
        """Saves store it by its id. So that depends on the text alone, and not on the code written for it."""
        at, component = self.at(node), self.reading.component
        id = f"{component.id}~{purpose}@{node.start}"
        while any(each.id == id for each in self.output.variables[-50:]):
            id += "+"  # Words that are implied start where others do.
        seen: Audience = "everyone" if public and not (kind and self.book.secret(kind)) else "nobody"
        self.output.variables.append(
            DeclaredVariable(Text(id, at), seen, Text(type, at), resets=resets, name=component.name)
        )
        return s.Name(at, id)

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

    def remember(self, node: m.Meaning, found: Found) -> None:
        """For the words that refer back to it."""
        for mention in self.card.mentions(node):
            if mention.sort == "many":
                self.increase(self.card.keep(mention), found.value)
            elif not found.many:
                self.set(self.card.keep(mention), found.value)
        if found.many and not isinstance(node, m.Ref) and (taken := self.card.taken(node)):
            self.set(taken, s.ListLiteral(taken.at, ()))

    def act_as(self, player: s.Expr) -> None:
        """For the rest of this flow."""
        at, players = player.at, self.card.book.terms.players
        if players.variable:
            you = players.you(at)
            before = self.let(you)
            self.set(you, player)
            self.wrap(lambda rest: (*rest, s.Assign(at, you, "=", before)))
        self.wrap(lambda rest: (s.As(at, players.seat(at, player), rest),) if rest else ())

    def each(self, items: s.Expr, where: Callable[[s.Expr], s.Expr]) -> s.Expr:
        name = self.card.invent("each")
        return s.Each(items.at, name, items, where(s.Name(items.at, name)))

    def those_in(self, items: s.Expr, among: s.Expr) -> s.Expr:
        return self.each(items, lambda each: binary(each, "in", among))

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


def _group(node: m.Meaning) -> Hashable:
    found = isinstance(node, m.Ref) and bool(node.meant.finding)
    return m.root(node), found


def nothing_of(type: str, at: Place) -> s.Expr:
    if type.startswith("list "):
        return s.ListLiteral(at, ())
    return s.Constant(at, {"number": 0, "truth": False}.get(type))


def builtin(name: str, first: s.Expr, *more: s.Expr) -> s.Expr:
    return s.Call(first.at, name, (first, *more), builtin=True)


def count(items: s.Expr) -> s.Expr:
    return s.Call(items.at, "count", (items,), builtin=True)


def binary(left: s.Expr, operator: str, right: s.Expr | int | str | None) -> s.Expr:
    at = left.at
    return s.Binary(at, operator, left, right if isinstance(right, s.Expr) else s.Constant(at, right))


def negated(condition: s.Expr) -> s.Expr:
    return s.Unary(condition.at, "not", condition)


def is_acting(who: m.Meaning, card: CardDraft) -> bool:
    return m.other_player(who) is card.actor


@contextmanager
def acting(flow: Flow, who: m.Meaning, player: s.Expr) -> Iterator[None]:
    """The rest of the flow is that player's."""
    card = flow.card
    outer = card.player, card.actor
    if not is_acting(who, card):
        card.player, card.actor = (
            card.player or flow.let(card.book.terms.players.you(player.at)),
            m.other_player(who),
        )
        flow.act_as(player)
    yield
    card.player, card.actor = outer
