"""The typed meaning of a text. Every construction comes to one of these nodes.

Nodes compare by identity. One can stand in two places, as the town does in "it has more gold than silk".
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence, ValuesView
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, TypeAlias

from rulekit.cardtext.phrases.phrase_tree import Node
from rulekit.cardtext.vocabulary.lexicon import Refusal, Stretch
from rulekit.cardtext.vocabulary.phrase import ANY_KIND, NUMBER, Phrase
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.definition.model import Component, DeclaredZone, Value
from rulekit.problems import Text

Span: TypeAlias = Literal["rest_of_turn", "until_next_turn", "next_turn", "rest_of_game"]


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

    def amend(self, **parts: object) -> None:
        vars(self).pop("parts", None)
        vars(self).update(parts)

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
    whose: Meaning | None = None
    """The player from whose side it is said, if not the one who acts."""
    per_unit: bool = False
    """For a trigger: "you draw a card" happens once for each card."""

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
    """A `number` that is written out, the `count` of a noun, or one picked from that `up_to` a limit."""

    how: Literal["number", "count", "up_to"]
    of: Meaning | None = None
    number: int = 0


@dataclass(eq=False)
class Formula(Meaning):
    """A number that comes of others, and is never below 0. `if` is the first where its test holds."""

    how: Literal["+", "-", "*", "/", "mod", "min", "if"]
    first: Meaning
    second: Meaning
    test: Meaning | None = None


@dataclass(eq=False)
class Particular(Meaning):
    """One that is called by `name`, `this` very card, `you`, or in a description `any` of a kind."""

    how: Literal["name", "this", "you", "any"]
    called: Phrase | None


@dataclass(eq=False)
class Mention:
    """Something that later words can refer back to."""

    source: Meaning
    sort: Literal["one", "many", "amount"]
    kind: str = ANY_KIND
    value: str | None = None
    """The name of the hooked rule's value, when a trigger brings it in."""
    scope: Meaning | None = None
    """If it is gathered over the rounds of a loop: the outermost such loop."""
    finding: Meaning | None = None
    """Then it is only those of its source that fit this noun."""


@dataclass(frozen=True)
class Deed:
    """The words that tell which step is meant, as in "pieces taken this way". An empty one tells nothing."""

    verb: str = ""
    past: str = ""
    what: str = ""
    mark: str = ""


@dataclass(eq=False)
class Ref(Meaning):
    """Refers back to `one` thing, the `chosen` one, `many`, `either` of those, an `amount` or the `rest`."""

    how: Literal["one", "chosen", "many", "either", "amount", "rest"]
    called: Phrase | None = None
    """The kind or the noun in "that town"."""
    deed: Deed | None = None
    meant: Mention = field(init=False)
    """`references` fills it in."""
    less_taken: bool = False
    """Without those of the group that have been picked out of it."""
    implied_by: Node | None = None
    """The phrase that needs it, if it has no words of its own."""

    @property
    def role(self) -> str:
        return "tally" if self.deed and self.how == "amount" and not self.deed.mark else ""

    @property
    def sounds_plural(self) -> bool:
        return self.how in ("many", "either", "rest")

    @property
    def is_plural(self) -> bool:
        return self.sounds_plural and self.meant.sort == "many"


@dataclass(eq=False)
class Among(Meaning):
    """The noun in "one of them"."""

    things: Ref
    role = "noun"


@dataclass(eq=False)
class From(Meaning):
    """Those of a noun, or all, that are in some zones or in a group that the text has spoken of."""

    noun: Meaning | None
    zones: tuple[DeclaredZone, ...] = ()
    whose: Meaning | None = None
    group: Meaning | None = None
    seen: bool = False
    """The one who picks may look through the zones."""
    role = "noun"


@dataclass(eq=False)
class Copies(Meaning):
    """The noun in "a Silver"."""

    card: Meaning
    role = "noun"


@dataclass(eq=False)
class Union(Meaning):
    nouns: Sequence[Meaning]
    role = "noun"


@dataclass(eq=False)
class History(Meaning):
    """How much of a deed the player has done this turn, or how often. `about` narrows what it was done to."""

    deed: Deed
    about: Meaning | None
    whose: Meaning | None = None
    event: Phrase = field(init=False)
    """`references` fills it in."""
    role = "tally"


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
    chooser: Meaning | None = None
    """If not the one who acts."""
    anew: bool = False
    """It is picked again for each of the several things that its step goes through."""
    blind: bool = False
    """Chance picks them."""
    sure: bool = False
    """The words take it that there is only one, so nobody is asked unless there are more."""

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
    whose: Meaning | None = None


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
    chooser: Meaning | None = None


@dataclass(eq=False)
class Pick(Meaning):
    """Picks something for later steps to use."""

    thing: Meaning
    by_name: bool = False
    """Only a card's name is picked, wherever its copies are."""


@dataclass(eq=False)
class Fact(Meaning):
    """Fills in fields of the card."""

    fields: Mapping[Text, Value]


@dataclass(eq=False)
class Permit(Meaning):
    """The card can be played only when this holds."""

    test: Meaning


@dataclass(eq=False)
class Governed(Meaning):
    """A step that happens only as other words allow."""

    effect: Meaning

    @property
    def trailing(self) -> bool:
        """Whether those words come after it, as in "A if B", where they can refer to what is in it."""
        return False


@dataclass(eq=False)
class As(Governed):
    """Done by another player, or by each of several in turn."""

    who: Meaning


@dataclass(eq=False)
class Power(Governed):
    """The player sets it off, as one of a turn's options."""

    how: Literal["always", "once_a_turn", "once_a_game"]


@dataclass(eq=False)
class Held(Governed):
    """Standing text on a played card. It holds `anywhere`, in a `zone`, or in the hand.

    There it is a `reaction`, or it is `played` at that moment and so discarded.
    """

    how: Literal["anywhere", "zone", "reaction", "played"]
    zone: DeclaredZone | None

    @property
    def reacts(self) -> bool:
        return self.how in ("reaction", "played")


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
    how: Literal["whenever", "once_a_turn", "once_a_game", "first_time", "next_time"]
    event: Use
    span: Span | None = None
    """None in standing text."""


@dataclass(eq=False)
class Modifier(Governed):
    """A change that lasts for a while. One in standing text needs no node."""

    span: Span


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
    """Whether a played card leaves it behind for a while."""
    return isinstance(node, Modifier | Trigger) and node.span is not None


def repeating(node: Meaning) -> Iterator[Meaning]:
    """All inside it but the groups that things are taken from, for which no step is repeated."""
    yield node
    for part in node.parts:
        if not (
            (isinstance(node, From) and part is node.group) or (node.role == "noun" and is_together(part))
        ):
            yield from repeating(part)


def is_together(inner: Meaning) -> bool:
    """Inside a noun: "2 pieces in nearby towns" and "2 red or blue pieces" are 2 in all."""
    return isinstance(inner, Select) and (
        inner.words.role == "bare" if inner.how == "every" else inner.how == "one" and bool(inner.listed)
    )


def root(node: Meaning) -> Meaning:
    """What it stands for, if it refers back."""
    return root(node.meant.source) if isinstance(node, Ref) and not node.meant.value else node


def other_player(who: Meaning) -> Meaning | None:
    """Whom it stands for. None is the card's player."""
    return None if isinstance(who, Particular) and who.how == "you" else root(who)


@dataclass(frozen=True)
class Reading:
    book: Phrasebook
    """The one that read it."""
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

    fields: Mapping[Text, Value] = field(default_factory=dict)
    """Those of its component that the text fills in."""

    def walk(self) -> Iterator[Meaning]:
        return (node for step in self.steps for node in step.walk())

    @cached_property
    def mentions(self) -> list[Mention]:
        """All that is referred back to."""
        found = [*dict.fromkeys(node.meant for node in self.walk() if isinstance(node, Ref))]
        for mention in found:  # Its source may be words that are only implied.
            found += {
                each.meant: None
                for each in mention.source.walk()
                if isinstance(each, Ref) and each.meant not in found
            }
        return found
