"""The log's entries as typed values, for whatever reads them from outside the engine.

Each class has the fields of its entry, in the entry's order. A slot counts from 1, and is 0 where there is
none. `seen` and `heard` are masks of seats. A card in an owner or a value may be veiled: see `veils`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from rulekit.engine.log import Entry
from rulekit.engine.program import Datum


@dataclass(frozen=True, slots=True)
class TurnBegan:
    turn: int
    seat: int


@dataclass(frozen=True, slots=True)
class RoundBegan:
    round: int


@dataclass(frozen=True, slots=True)
class Chose:
    seat: int
    decision: str
    option: str
    heard: int
    """Who hears the option, besides the chooser."""
    blurred: str | None
    """What the rest hear."""


@dataclass(frozen=True, slots=True)
class Drew:
    """Chance gave an outcome."""

    outcome: Datum


@dataclass(frozen=True, slots=True)
class Moved:
    card: str
    source: str
    from_slot: int
    target: str
    to_slot: int
    seen: int


@dataclass(frozen=True, slots=True)
class Shuffled:
    zone: str
    order: tuple[str, ...]
    seen: int


@dataclass(frozen=True, slots=True)
class Showed:
    card: str
    zone: str
    slot: int
    seats: tuple[int, ...]
    seen: int


@dataclass(frozen=True, slots=True)
class Declared:
    zone: str
    slot: int
    has: Literal["none", "some", "not_all"]
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Stated:
    """A condition was declared to hold."""

    fact: str
    about: tuple[Datum, ...]
    """The seats and components that its names stood for, which only the referee learns."""
    heard: int


@dataclass(frozen=True, slots=True)
class Disclosed:
    """A variable was shown."""

    variable: str
    owner: Datum
    value: Datum
    seats: tuple[int, ...]
    seen: int


@dataclass(frozen=True, slots=True)
class Rolled:
    die: str
    face: str


@dataclass(frozen=True, slots=True)
class RolledFor:
    """A roll that only some seats see."""

    die: str
    face: str
    seen: int


@dataclass(frozen=True, slots=True)
class Assigned:
    variable: str
    owner: Datum
    value: Datum
    was: int | tuple[int, ...] | None
    """Only for a number, or a number for each seat."""
    seen: int


@dataclass(frozen=True, slots=True)
class Said:
    rule: str
    values: tuple[Datum, ...]
    heard: int


@dataclass(frozen=True, slots=True)
class Revealed:
    decision: str
    choices: tuple[tuple[int, str], ...]
    """Each seat with its option."""


@dataclass(frozen=True, slots=True)
class Ended:
    reason: str
    winners: tuple[int, ...]
    scores: tuple[int, ...]


Happening: TypeAlias = (
    TurnBegan
    | RoundBegan
    | Chose
    | Drew
    | Moved
    | Shuffled
    | Showed
    | Declared
    | Stated
    | Disclosed
    | Rolled
    | RolledFor
    | Assigned
    | Said
    | Revealed
    | Ended
)

_CLASSES: dict[str, Callable[..., Happening]] = {
    "turn": TurnBegan,
    "round": RoundBegan,
    "chose": Chose,
    "chance": Drew,
    "moved": Moved,
    "shuffled": Shuffled,
    "shown": Showed,
    "declared": Declared,
    "stated": Stated,
    "disclosed": Disclosed,
    "rolled": Rolled,
    "rolled_for": RolledFor,
    "set": Assigned,
    "said": Said,
    "revealed": Revealed,
    "ended": Ended,
}
_TYPES = {made_by: type for type, made_by in _CLASSES.items()}


def happenings(record: Iterable[Entry]) -> list[Happening]:
    return [_CLASSES[entry[0]](*entry[1:]) for entry in record]


def as_entry(happening: Happening) -> Entry:
    return _TYPES[type(happening)], *(getattr(happening, name) for name in happening.__match_args__)


def choices(record: Iterable[Entry]) -> list[Chose]:
    """Far quicker than reading every entry."""
    return [Chose(*entry[1:]) for entry in record if entry[0] == "chose"]


def this_turn(record: Sequence[Entry]) -> Sequence[Entry]:
    """The entries after the last that begins a turn, or else all."""
    began = next((index for index in reversed(range(len(record))) if record[index][0] == "turn"), -1)
    return record[began + 1 :]


def count_choices(record: Iterable[Entry], seat: int) -> int:
    return len([entry for entry in record if entry[0] == "chose" and entry[1] == seat])
