"""The typed meaning of a text. Every construction comes to one of these nodes.

Nodes compare by identity. One can stand in two places, as the town does in "it has more gold than silk".
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence, ValuesView
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from rulekit.cardtext.phrases.phrase_tree import Node
from rulekit.cardtext.vocabulary.lexicon import Refusal, Stretch
from rulekit.cardtext.vocabulary.phrase import ANY_KIND, NUMBER, Phrase
from rulekit.definition.model import Component
from rulekit.problems import Text


@dataclass(eq=False)
class Meaning:
    words: Node
    """The phrase that says it."""
    kind: str = field(default=ANY_KIND, init=False)
    """Of the thing or things that it stands for. `references` fills it in."""

    @property
    def start(self) -> int:
        return self.words.start

    @property
    def end(self) -> int:
        return self.words.end

    @cached_property
    def parts(self) -> list[Meaning]:
        """In the order written."""
        held = [value.values() if isinstance(value, dict) else value for value in vars(self).values()]
        parts = [
            part for value in held for part in (value if isinstance(value, list | ValuesView) else [value])
        ]
        return sorted((part for part in parts if isinstance(part, Meaning)), key=lambda part: part.start)

    def walk(self) -> Iterator[Meaning]:
        yield self
        for part in self.parts:
            yield from part.walk()

    @property
    def role(self) -> str:
        """If it uses a rule, the role of that rule's phrase. What narrows a noun is a `noun` too."""
        return ""

    @property
    def sounds_plural(self) -> bool:
        return False

    @property
    def is_plural(self) -> bool:
        return self.sounds_plural


@dataclass(eq=False)
class Use(Meaning):
    """A use of one of the game's rules: an action, a noun, a value, a test, a trigger or a change."""

    phrase: Phrase
    arguments: dict[str, Meaning]

    @property
    def role(self) -> str:
        return self.phrase.role

    @property
    def sounds_plural(self) -> bool:
        return self.role == "values"

    @property
    def numbers(self) -> list[Meaning]:
        return [each for name, each in self.arguments.items() if self.phrase.takes[name] == NUMBER]


# Things and numbers


@dataclass(eq=False)
class Amount(Meaning):
    """A `number` that is written out, the `count` of a noun, or one that the player picks `up_to` a limit."""

    how: Literal["number", "count", "up_to"]
    of: Meaning | None = None
    number: int = 0


@dataclass(eq=False)
class Formula(Meaning):
    """A number that comes of others, and is never below 0. `if` is the first where its test holds."""

    how: Literal["+", "-", "*", "/", "min", "if"]
    first: Meaning
    second: Meaning
    test: Meaning | None = None


@dataclass(eq=False)
class Particular(Meaning):
    """One that is called by `name`, `this` very card, or in a description `any` of a kind."""

    how: Literal["name", "this", "any"]
    called: Phrase | None


@dataclass(eq=False)
class Mention:
    """Something that later words can refer back to."""

    source: Meaning
    sort: Literal["one", "many", "amount"]
    kind: str = ANY_KIND
    value: str | None = None
    """The name of the hooked rule's value, when a trigger brings it in."""


@dataclass(frozen=True)
class Deed:
    """The words that tell which step is meant, as in "pieces taken this way". An empty one tells nothing."""

    verb: str = ""
    past: str = ""
    what: str = ""


@dataclass(eq=False)
class Ref(Meaning):
    """Refers back to `one` thing, the `chosen` one, `many`, `either` one or many, or an `amount`."""

    how: Literal["one", "chosen", "many", "either", "amount"]
    called: Phrase | None = None
    """The kind or the noun in "that town"."""
    deed: Deed | None = None
    meant: Mention = field(init=False)
    """`references` fills it in."""

    @property
    def role(self) -> str:
        return "tally" if self.deed else ""

    @property
    def sounds_plural(self) -> bool:
        return self.how in ("many", "either")

    @property
    def is_plural(self) -> bool:
        return self.sounds_plural and self.meant.sort == "many"


@dataclass(eq=False)
class Among(Meaning):
    """The noun in "one of them"."""

    things: Ref
    role = "noun"


@dataclass(eq=False)
class Narrow(Meaning):
    """Those of a noun for which the count of `part` compares with `count`, or is `highest` or `lowest`."""

    noun: Meaning
    part: Phrase
    test: str
    count: Meaning | None
    """None is 1."""
    role = "noun"


@dataclass(eq=False)
class Except(Meaning):
    """Those of a noun that are none of `things`. Nobody picks among those."""

    noun: Meaning
    things: Meaning
    role = "noun"


@dataclass(eq=False)
class Select(Meaning):
    """Some of what a noun covers, or of the things that are `listed`."""

    how: Literal["one", "random", "every", "exactly", "up_to", "any_number"]
    noun: Meaning | None = None
    count: Meaning | None = None
    listed: Sequence[Meaning] = ()

    @property
    def sounds_plural(self) -> bool:
        return self.how not in ("one", "random")


# Tests


@dataclass(eq=False)
class Compare(Meaning):
    """A noun stands for how many it covers."""

    left: Meaning
    operator: str
    right: Meaning | None
    """None is 1."""
    denied: bool = False


@dataclass(eq=False)
class Matches(Meaning):
    thing: Meaning
    description: Meaning
    denied: bool


# Steps


@dataclass(eq=False)
class Group(Meaning):
    """Steps that all happen, `in_order`, or of which the player takes `one`. Or tests, with `and` or `or`."""

    how: Literal["in_order", "one", "and", "or"]
    members: Sequence[Meaning]
    count: Meaning | None = None
    """How many different ones the player takes, if that may be more than one."""


@dataclass(eq=False)
class Pick(Meaning):
    """Picks something for later steps to use."""

    thing: Meaning


@dataclass(eq=False)
class Governed(Meaning):
    """A step that happens only as other words allow."""

    effect: Meaning

    @property
    def trailing(self) -> bool:
        """Whether those words come after it, as in "A if B", where they can refer to what is in it."""
        return False


@dataclass(eq=False)
class May(Governed):
    pass


@dataclass(eq=False)
class Provided(Governed):
    how: Literal["if", "only_if", "unless", "while"]
    test: Meaning
    otherwise: Meaning | None

    @property
    def trailing(self) -> bool:
        return self.how in ("only_if", "unless")


@dataclass(eq=False)
class ForEach(Governed):
    """Once `for_each` or `per` thing of a noun, or a number of `times`, which `repeat` says first."""

    how: Literal["for_each", "per", "repeat", "times"]
    over: Meaning
    counted: bool = False
    """The number of times comes of counting a noun."""

    @property
    def trailing(self) -> bool:
        return self.how in ("per", "times")


@dataclass(eq=False)
class Trigger(Governed):
    how: Literal["whenever", "once_a_turn", "once_a_game", "first_time", "whenever_this_turn", "next_time"]
    event: Use


@dataclass(eq=False)
class Modifier(Governed):
    """A change that lasts until the turn ends. One in standing text needs no node."""


@dataclass(eq=False)
class Attempt(Meaning):
    """A step, and what follows "if you do" and "if you don't"."""

    tried: Meaning
    done: Meaning | None
    not_done: Meaning | None
    price: bool = False
    """Then nothing is picked for it unless there is enough."""


def selects(node: Meaning, *ways: str) -> bool:
    return isinstance(node, Select) and node.how in ways


def asks(node: Meaning) -> bool:
    """Whether it uses a rule that asks for a choice of its own."""
    return isinstance(node, Use) and node.phrase.asks


def is_up_to(node: Meaning) -> bool:
    return isinstance(node, Amount) and node.how == "up_to"


def is_left_behind(node: Meaning) -> bool:
    """Whether a played card leaves it behind until the turn ends."""
    return isinstance(node, Modifier) or (
        isinstance(node, Trigger) and node.how in ("whenever_this_turn", "next_time")
    )


@dataclass(frozen=True)
class Reading:
    component: Component
    text: Text
    standing: bool
    sentences: Sequence[Node]
    """As they are written, for translation."""
    steps: Sequence[Meaning]
    phrases: frozenset[Phrase]
    """All that are written in it."""
    quote: Callable[[Stretch], str]
    notices: Sequence[Refusal] = ()
    """Where it was given the usual reading, and a player might have expected another."""

    def walk(self) -> Iterator[Meaning]:
        return (node for step in self.steps for node in step.walk())

    @cached_property
    def mentions(self) -> list[Mention]:
        """All that is referred back to."""
        return [node.meant for node in self.walk() if isinstance(node, Ref)]
