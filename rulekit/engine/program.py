"""A compiled game: all that stays fixed while it is played, shared by every match and copy.

What changes is one flat list of immutable values, the *cells*, so copying a match is copying a list.
At run time a component is its id, a seat is its number, a list is a tuple and `nothing` is None.
A set of seats is a bit mask.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, TypeAlias

from rulekit.problems import Place, ProblemCode, Text, line_json

Datum: TypeAlias = Any
"""A value of the rule language. Its type was checked when the game loaded."""

Code: TypeAlias = Callable[..., Datum]
"""A compiled rule. It takes the machine, the cells, and then its own values."""

Sort: TypeAlias = Literal["number", "truth", "text", "seat", "component", "card", "zone", "spot"]
"""What a value is, or what its items are. A `card` is a component that lies in a zone."""

Fits: TypeAlias = Callable[[Sort, Datum], bool]
"""Whether a tip is about an option of this sort that stands for this value."""

TURN, ACTIVE, PHASE, ME, PLAYERS, SEATS, FIRST_FREE_CELL = range(7)
EVERYONE = -1
PASS = "pass"
ANY_DECISION = ""
ROUND = "round~number"
"""The variable that counts the rounds begun. Only a game with rounds has it."""
FILENAME = "<rulekit rules>"


class _Pause:
    def __reduce__(self) -> str:
        return "PAUSE"


PAUSE = _Pause()
"""What a rule returns when it waits for a choice. Its frame is then on the machine's stack."""


@dataclass(frozen=True, slots=True, eq=False)
class Zone:
    """`cells[cell]` holds its cards, top or first slot first.

    In a pile, `cells[cell + 1]` is the span `(start, end)` whose order chance has yet to settle, or None.
    A bag, and that span, are kept in the order of the definition, so that order hides no information.
    """

    name: str
    id: str
    owner: str | int | None
    layout: Literal["bag", "pile", "row"]
    ordered: bool
    seen: int
    cell: int
    accepts: frozenset[str] = field(repr=False)


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """`cells[cell]` is its zone, and `cells[cell + 1]` the seats that know it is there."""

    face: str
    cell: int
    public_cells: tuple[int, ...]
    """Its variables and its own zones, which can tell it from another copy."""


@dataclass(frozen=True, slots=True, eq=False)
class Variable:
    name: str
    """`round`, `gold[harbour]` or `coins[0]`."""
    id: str
    owner: str | int | None
    seen: int
    cell: int
    sort: Sort
    accepts: Callable[[Datum], bool] = field(repr=False)
    per_seat: bool = False
    """Its value is a tuple, with a number for each seat that the game can have."""


@dataclass(frozen=True, slots=True, eq=False)
class Saying:
    """A prompt or an announcement, and for each pair of braces in it, the code there and its sort."""

    template: Text
    slots: tuple[tuple[str, Sort], ...] = ()


def no_effect(*_: object) -> None:
    """What `resolve` runs for a component that does nothing."""


def every_seat(players: int) -> int:
    """A set of seats is a number, with one bit for each."""
    return (1 << players) - 1


def among(seat: int, seats: int) -> bool:
    return bool(seats >> seat & 1)


def verb_of(option: str) -> str:
    """`use` of `use:lamp`. An option with no verb is given whole."""
    return option.partition(":")[0]


class Labels(dict[Datum, str]):
    """The option that stands for each value, made when first needed."""

    def __init__(self, verb: str | None, sort: Sort, faces: Mapping[str, str]) -> None:
        self.prefix = f"{verb}:" if verb else ""
        self.sort = sort
        self._faces = faces

    def __missing__(self, value: Datum) -> str:
        if value is None:
            raise Failure(
                "rule-failed", 'one of the options is "nothing"', 'To let the player decline, add "or pass".'
            )
        if self.sort == "seat":
            word = f"seat{value}"
        elif self.sort == "truth":
            word = "true" if value else "false"
        else:
            word = self._faces.get(value, value) if self.sort == "card" else value
        label = f"{self.prefix}{word}"
        if len(self) < 50_000:
            self[value] = label
        return label


@dataclass(frozen=True, slots=True, eq=False)
class Move:
    """What follows from an option: one of a phase's actions, or the answer to an `ask`."""

    labels: Labels
    heard: int
    """Who learns the choice, besides the chooser."""
    run: Code | None = None
    cards: bool = False
    parts: tuple[Move, ...] = ()
    """For an action that picks several things at once. Its option has a word for each, between colons."""


@dataclass(frozen=True, slots=True, eq=False)
class Question:
    name: str
    prompt: Saying | None
    place: Place
    answer: Move | None = None
    """Set for an `ask`. A phase has `actions`, by the part of the option before the colon."""
    actions: Mapping[str, Move] = field(default_factory=dict)
    may_pass: bool = False
    captions: Mapping[str, Text] = field(default_factory=dict)
    several: bool = False
    """It is asked again and again, for one thing at a time: see `selections`."""
    unless_forced: bool = False
    """An only answer is taken without asking."""

    def move(self, option: str) -> Move:
        return self.answer or self.actions[option.partition(":")[0]]


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """One stop on the way through a game. `run` says which comes next by setting `machine.step`."""

    id: str
    run: Code


@dataclass(frozen=True, slots=True)
class Origin:
    """What a compiled function was in the YAML."""

    section: str
    """`rules`, `hooks`, `actions`, `cards`, `phases`, `endings`, `turns` or `setup`; empty for glue."""
    id: str
    place: Place

    @property
    def name(self) -> str:
        return ".".join(filter(None, [self.section, self.id]))

    def as_json(self) -> dict[str, Any]:
        return {"section": self.section, "id": self.id, **line_json(self.place)}


@dataclass(frozen=True)
class Measure:
    """What a simulation reads off each finished game."""

    name: str
    value: Code
    is_share: bool
    """It is true or false, not a number."""


@dataclass(frozen=True)
class OptionTip:
    worth: Code
    """Takes what the option stands for."""
    fits: Fits


@dataclass(frozen=True)
class Advice:
    effort: int | None
    options: Mapping[str, Sequence[OptionTip]]
    """By the id of an action or the name of an ask, or under ANY_DECISION."""
    positions: tuple[Code, ...]


@dataclass(frozen=True, eq=False)
class Shape:
    """Where each piece of a game's state lies among the cells."""

    initial: tuple[Datum, ...]
    fresh_each_turn: slice
    fresh_each_round: slice
    options: Mapping[str, int]
    zones: Mapping[str, Zone]
    cards: Mapping[str, Card]
    rank: Mapping[str, int]
    """Each component's place in the definition."""
    face_rank: Mapping[str, int]
    """The same, but equal for copies."""
    variables: Mapping[str, Variable]
    pointers: tuple[Variable, ...]
    """Those that can name one copy of a card and not another."""


@dataclass(frozen=True, eq=False)
class Program(Shape):
    sayings: Mapping[str, Saying]
    asks: tuple[Question, ...]
    steps: tuple[Step, ...]
    phase_ends: Mapping[str, int]
    turn_end: int
    functions: tuple[Code, ...]
    origins: tuple[Origin, ...]
    """One for each function."""
    lines: tuple[Place, ...]
    """A line number in compiled code is an index into this."""
    effects: Mapping[str | None, Code]
    """What `resolve` runs for each component."""
    resolvable: Mapping[str | None, Origin]
    """The components for which that does something, each with the entry that it is a copy of."""
    requirements: tuple[tuple[Code, Text], ...]
    """What must hold of the players and options, each with the message for when it does not."""
    measures: Mapping[str, Measure]
    advice: Advice
    operations: frozenset[str]
    """What its rules can do to a game, such as `shuffle`, `deal`, `roll` and `random`."""
    traced: bool
    """Every rule tells `Machine.observer` when it starts, and none is optimised away."""

    @cached_property
    def endings(self) -> Mapping[str, Code]:
        """Each ends the game."""
        both = zip(self.origins, self.functions, strict=True)
        return {origin.id: function for origin, function in both if origin.section == "endings"}

    @cached_property
    def plain_cards(self) -> frozenset[str]:
        """Those with no variables and no zones of their own."""
        return frozenset(id for id, card in self.cards.items() if not card.public_cells)

    def options_in(self, cells: list[Datum]) -> dict[str, Datum]:
        """The game's options, as one match has them."""
        return {name: cells[cell] for name, cell in self.options.items()}

    def starting_cards(self, zone: Zone) -> tuple[str, ...]:
        cards: tuple[str, ...] = self.initial[zone.cell]
        return cards

    def starting_value(self, variable: Variable) -> Datum:
        return self.initial[variable.cell]

    def resets_each_turn(self, variable: Variable) -> bool:
        return variable.cell in range(len(self.initial))[self.fresh_each_turn]


def is_internal(id: str) -> bool:
    """Whether the compiler made the name up, as for what lasting card text keeps. Nobody can write one."""
    return "~" in id


def written_name(id: str) -> str:
    """An internal name's readable part, such as the card that it serves. Any other name as it is."""
    return id.partition("~")[0]


class Failure(Exception):
    """A rule did something impossible. The message never names a card, which might be a secret."""

    def __init__(self, code: ProblemCode, message: str, hint: str = "", place: Place | None = None) -> None:
        super().__init__(message)
        self.code, self.message, self.hint, self.place = code, message, hint, place


class GameOver(Exception):
    """Unwinds the rules that are running when the game ends."""
