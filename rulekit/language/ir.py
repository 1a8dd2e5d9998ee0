"""The typed form: a checked game, ready for any back end.

Every name has become a local, a cell, a routine or a value, every conversion is written out, and hooks are
woven in. Nothing here can be wrong in a way that a designer should be told of before play. A value's parts
are worked out once each, from left to right.
"""

from __future__ import annotations

import enum
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from rulekit.engine.flow import Plan
from rulekit.engine.program import Datum, Fits, Origin, Question, Saying, Shape
from rulekit.language import types as t
from rulekit.problems import Place, Text

Operator: TypeAlias = Literal[
    # Truths. `and` and `or` work out their right side only if it matters.
    "not", "and", "or", "is", "in", "exists", "<", "<=", ">", ">=",
    # Numbers. `bounded` and `required` fail on one that is too large, or is `nothing`.
    "+", "-", "*", "/", "mod", "negative", "abs", "smaller", "larger", "bounded", "required",
    # Lists and tables. `just` is a list of one, or of none for `nothing`. `entry` counts from 0.
    "list", "just", "appended", "joined", "without", "span", "rounds", "entry", "item", "front", "position",
    "first", "last", "reversed", "distinct", "count", "sum", "min", "max", "narrowed", "replaced",
    # Seats, zones and boards.
    "seat_number", "others", "in_seat_order", "mask", "best", "best_among",
    "contents", "zone_name", "holder", "lies_openly", "lies_in_a_slot", "veil", "may_be_in",
    "distance", "within", "route", "square_at", "lines",
    "spot_at", "spot_position", "spots_around", "spots_apart", "tile_at", "frontier",
    # Chance, and what changes the game. `record` adds its operands to the log as one entry.
    "roll", "random", "top", "in_order", "slot", "reveal", "record",
    "roll_for", "move", "move_all", "sweep", "deal", "shuffle",
    "show", "disclose", "declare", "declare_slot", "state",
    "end_phase", "end_turn", "end_game",
    # A choice of several things: its beginning, one more thing, and all that were chosen.
    "selection", "selecting", "selected",
    # A phase's options.
    "menu", "offer", "offer_cards", "part_options", "offer_parts",
    # Whether a component is no blank, and a number on a card, which is 0 on a blank.
    "acts", "printed_number",
    # Stands in for code with a problem.
    "unknown",
]  # fmt: skip

VARIES: Any = object()


class Effect(enum.Enum):
    ASK = "asks for a choice"
    CHANCE = "uses chance or the order of a face-down pile"
    CHANGE = "changes the game or announces something"


# Values


@dataclass(frozen=True, slots=True, eq=False)
class Value:
    type: t.Type

    @property
    def fixed(self) -> Datum:
        """The value itself if it is known at load, and otherwise VARIES."""
        return VARIES


@dataclass(frozen=True, slots=True, eq=False)
class Known(Value):
    datum: Datum

    @property
    def fixed(self) -> Datum:
        return self.datum


@dataclass(frozen=True, slots=True, eq=False)
class Local(Value):
    number: int
    """What a routine takes comes first, from 0."""


@dataclass(frozen=True, slots=True, eq=False)
class Operation(Value):
    operator: Operator
    operands: tuple[Value, ...] = ()


@dataclass(frozen=True, slots=True, eq=False)
class ReadCell(Value):
    index: Value


@dataclass(frozen=True, slots=True, eq=False)
class AnyOrder(Value):
    """A shuffled pile's cards, where their order makes no difference. The first release settled it all
    the same, so that is still done if the routine may use chance."""

    zone: Value
    routine: Routine


@dataclass(frozen=True, slots=True, eq=False)
class Either(Value):
    test: Value
    then: Value
    otherwise: Value


@dataclass(frozen=True, slots=True, eq=False)
class Gather(Value):
    """Works out `value` for each `item` that passes `where`. `any` and `all` stop once they know."""

    how: Literal["list", "count", "sum", "any", "all"]
    item: Local
    items: Value
    where: Value | None
    value: Value


@dataclass(frozen=True, slots=True, eq=False)
class Ranked(Value):
    """The items that pass `where`: sorted by `key`, or those that tie for the highest or the lowest."""

    how: Literal["sorted", "highest", "lowest"]
    item: Local
    items: Value
    where: Value | None
    key: Value


@dataclass(frozen=True, slots=True, eq=False)
class Invoke(Value):
    at: Place
    routine: Routine
    arguments: tuple[Value, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Dispatch(Value):
    """Runs a component's effect, which is one of `routines`, if it has one."""

    at: Place
    component: Value
    routines: Sequence[Routine]


@dataclass(frozen=True, slots=True, eq=False)
class Answer(Value):
    """Waits for a seat to choose among `options`: a list, a selection, or a known table of their meanings."""

    question: Question
    seat: Value
    options: Value
    details: Value


@dataclass(frozen=True, slots=True, eq=False)
class After(Value):
    steps: Steps
    value: Value


# Statements


@dataclass(frozen=True, slots=True, eq=False)
class Statement:
    at: Place
    """What a failure in it points at."""


Steps: TypeAlias = Sequence[Statement]


@dataclass(frozen=True, slots=True, eq=False)
class SetLocal(Statement):
    local: Local
    value: Value
    passing: bool = False
    """It is set just once, and nothing else is set before its last use."""


@dataclass(frozen=True, slots=True, eq=False)
class SetCell(Statement):
    index: Value
    value: Value


@dataclass(frozen=True, slots=True, eq=False)
class Perform(Statement):
    value: Value


@dataclass(frozen=True, slots=True, eq=False)
class Branch(Statement):
    test: Value
    then: Steps
    otherwise: Steps = ()


@dataclass(frozen=True, slots=True, eq=False)
class Loop(Statement):
    item: Local
    items: Value
    where: Value | None
    steps: Steps
    glance: bool = False
    """It only looks at each item, so its length need not count against the limit on steps."""


@dataclass(frozen=True, slots=True, eq=False)
class LoopWhile(Statement):
    test: Value
    steps: Steps


@dataclass(frozen=True, slots=True, eq=False)
class Acting(Statement):
    """`me` is the seat for these steps, however they are left. `before` is who it was."""

    seat: Value
    before: Local
    steps: Steps


@dataclass(frozen=True, slots=True, eq=False)
class Break(Statement):
    pass


@dataclass(frozen=True, slots=True, eq=False)
class Leave(Statement):
    value: Value | None


# A game


@dataclass(eq=False)
class Routine:
    """Filled in while the game is checked, since routines call each other in any order."""

    index: int
    origin: Origin
    takes: Mapping[str, t.Type]
    gives: t.Type | None = None
    steps: list[Statement] = field(default_factory=list)
    effects: dict[Effect, Place] = field(default_factory=dict)
    """Those of what it runs too, each with one place where it happens."""
    settles: Place | None = None
    """Where it has an `AnyOrder`."""
    brief: Value | None = None
    """All that it does, if that is small enough to stand in for a call, and never leads back to it."""

    def __getstate__(self) -> dict[str, Any]:
        """It is cached once it is linked, when only calls to it are still to be checked."""
        return vars(self) | {"steps": []}


@dataclass(frozen=True)
class Tip:
    """A piece of advice about the options of the decisions with these names."""

    names: Sequence[str]
    worth: Routine
    fits: Fits


@dataclass(frozen=True)
class Counsel:
    effort: int | None
    tips: Sequence[Tip]
    positions: Sequence[Routine]


@dataclass(frozen=True)
class TypedGame:
    shape: Shape
    routines: Sequence[Routine]
    plan: Plan
    """Names each routine by its index."""
    effects: Mapping[str, tuple[Origin, Routine]]
    """What `resolve` runs for each component that has an effect, and where that is written."""
    sayings: Mapping[str, Saying]
    asks: Sequence[Question]
    requirements: Sequence[tuple[Routine, Text]]
    """Each with the message for when it does not hold."""
    measures: Mapping[str, tuple[str, Routine]]
    """Each with its name."""
    advice: Counsel
    traced: bool
    """Every rule is to tell the machine's observer when it starts."""


def known(datum: Datum, type: t.Type = t.NUMBER) -> Known:
    return Known(type, datum)


def cell(index: int, type: t.Type) -> Value:
    return ReadCell(type, known(index))


def operation(type: t.Type, operator: Operator, *operands: Value) -> Value:
    return Operation(type, operator, operands)


def looked_up(table: Mapping[Any, Datum], key: Value, type: t.Type) -> Value:
    return Operation(type, "entry", (Known(t.OPAQUE, table), key))


def negated(test: Value) -> Value:
    return Operation(t.TRUTH, "not", (test,))


NOTHING, TRUE, FALSE = Known(t.NOTHING, None), Known(t.TRUTH, True), Known(t.TRUTH, False)
BROKEN = Operation(t.UNKNOWN, "unknown")
