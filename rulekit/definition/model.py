"""A validated definition. Code and card text are still text here, and every `Text` knows its place.

Maps keep the order in which they were written. docs/format.md describes each key.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from rulekit.problems import Place, Source, Text

Value: TypeAlias = "Text | tuple[Value, ...] | Mapping[Text, Value]"
"""Data whose type only the language knows: a field's value, a table, a variable's start."""

OWN_COLUMNS = "own columns"
"""A component's key. With its space, it cannot take the name of a game's field."""

YIELDING_KEYS = ("printed", "by_hand")
"""A component's keys that give way to a field of the same name, which the first release allowed."""

Audience: TypeAlias = Literal["everyone", "owner", "others", "nobody"]
Layout: TypeAlias = Literal["bag", "pile", "row"]
Moment: TypeAlias = Literal["before", "instead", "adjust", "after"]


@dataclass(frozen=True)
class Players:
    min: int
    max: int
    default: int


@dataclass(frozen=True)
class Option:
    """A choice among `values`, a number from `min` to `max`, or true or false."""

    id: Text
    default: str | int | bool
    values: tuple[str | int, ...] = ()
    """All text, or all numbers."""
    min: int = 0
    max: int = 0
    about: Text | None = None


@dataclass(frozen=True)
class Requirement:
    id: Text
    that: Text
    message: Text


@dataclass(frozen=True)
class Field:
    id: Text
    type: Text
    default: Value | None = None
    choices: tuple[Text, ...] = ()
    """For a text that `one_for_each` goes through: all that it can be."""


@dataclass(frozen=True)
class DeclaredVariable:
    id: Text
    seen_by: Audience
    type: Text | None = None
    start: Value | None = None
    resets: bool = False
    """Goes back to `start` when a turn begins."""
    name: Text | None = None
    says: Text | None = None
    resets_each_round: bool = False
    per_seat: bool = False
    """It holds a number for each seat."""


@dataclass(frozen=True)
class Kind:
    id: Text
    parent: Text | None = None
    fields: Mapping[str, Field] = field(default_factory=dict)
    variables: Mapping[str, DeclaredVariable] = field(default_factory=dict)
    name: Text | None = None
    starts_in: Text | None = None
    in_play: Text | None = None
    you: Text | None = None
    text: Literal["played", "standing", "plain"] | None = None
    """None when the kind leaves it to its parent."""
    copies: int | None = None
    """For each entry that does not say."""
    made_from: Text | None = None
    """The field, when `one_for_each` has just one and it goes through kinds."""
    made_for: tuple[Text, ...] = ()
    """Those kinds. Each component of one leads back to what was made from it, under this kind's id."""


@dataclass(frozen=True)
class Hook:
    id: Text
    moment: Moment
    targets: tuple[Text, ...]
    when: tuple[Text, ...] = ()
    do: Text | None = None
    value: Text | None = None
    """The `is:` form."""
    order: int = 0


@dataclass(frozen=True)
class Component:
    """An entry of `components` or `cards`, a product of `one_for_each`, or a square of a grid."""

    id: Text
    kind: Text
    name: Text
    fields: Mapping[Text, Value] = field(default_factory=dict)
    """Every field of its kind and of the wider ones, with defaults filled in."""
    copies: int = 1
    """May be 0: the entry is then known, but not in the game."""
    is_card: bool = False
    """Listed under `cards`."""
    text: Text | None = None
    printed: Text | None = None
    """What people are shown in place of the text."""
    by_hand: bool = False
    effect: Text | None = None
    numbers: Mapping[Text, int] = field(default_factory=dict)
    hooks: Mapping[str, Hook] = field(default_factory=dict)
    flavor: Text | None = None
    notes: Text | None = None
    own_columns: Mapping[Text, Text] = field(default_factory=dict)
    """What the designer keeps with it and no rule reads, such as its art, by a sheet's heading."""
    parts: tuple[Text, ...] = ()
    """For a product of `one_for_each` with no name of its own: the values whose names make its name."""


@dataclass(frozen=True)
class DeclaredZone:
    id: Text
    holds: Text
    seen_by: Audience
    layout: Layout = "bag"
    per: Text | None = None
    name: Text | None = None


@dataclass(frozen=True)
class Cell:
    """One character of a grid."""

    symbol: str
    component: str | None
    """The square or the area drawn here; None for a wall."""
    door: bool = False


@dataclass(frozen=True)
class Board:
    id: Text
    neighbours: Mapping[str, tuple[str, ...]]
    """Every place on the board, in order: as listed for a ring or edges; areas, then squares, for a grid."""
    ring: bool = False
    cells: tuple[tuple[Cell, ...], ...] = ()
    """A grid's rows from the top, all of one length."""
    squares: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """Column and row, from 1, of each square of a grid, or of each hex in its drawing."""
    layers: tuple[tuple[str, ...], ...] = ()
    """For hexes: those, and then any corners and sides. A place has neighbours only in its own layer."""
    lattice: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """The middle of each of these, where a hex is 4 wide and 8 tall."""


@dataclass(frozen=True)
class OpenBoard:
    """A grid that grows as tiles are laid. Each of that kind has the variables `at` and `turned`."""

    id: Text
    tiles: Text


@dataclass(frozen=True)
class Die:
    id: Text
    faces: tuple[tuple[str, int], ...]
    """What each side shows, and what it counts."""
    name: Text | None = None


@dataclass(frozen=True)
class Turns:
    first: Text | None = None
    next: Text | None = None
    start: Text | None = None
    end: Text | None = None


@dataclass(frozen=True)
class Rounds:
    place: Place
    start: Text | None = None
    first: Text | None = None
    until: Text | None = None
    end: Text | None = None


@dataclass(frozen=True)
class Phase:
    id: Text
    name: Text | None = None
    when: tuple[Text, ...] = ()
    do: Text | None = None
    who: Text | None = None
    prompt: Text | None = None
    repeat: bool = False
    may_pass: Text | None = None
    """A condition; `true` is the usual one."""


@dataclass(frozen=True)
class Action:
    id: Text
    during: tuple[Text, ...]
    """Never empty: filled in when the game has one phase."""
    name: Text | None = None
    about: Text | None = None
    when: tuple[Text, ...] = ()
    pick: Text | None = None
    cost: Text | None = None
    do: Text | None = None
    says: Text | None = None
    secret: bool = False


@dataclass(frozen=True)
class Rule:
    id: Text
    takes: Mapping[Text, Text] = field(default_factory=dict)
    gives: Text | None = None
    do: Text | None = None
    value: Text | None = None
    """The `is:` form."""
    about: Text | None = None
    says: Text | None = None
    heard_by: Text | None = None
    reads: tuple[Text, ...] = ()
    whenever: tuple[Text, ...] = ()
    changes: tuple[Text, ...] = ()
    example: Text | None = None
    reads_as: Literal["action", "price", "value", "noun"] | None = None
    adjusts: Text | None = None
    twice: Literal["same", "anew"] | None = None


@dataclass(frozen=True)
class Ending:
    id: Text
    when: tuple[Text, ...] = ()
    winners: Text | None = None
    score: Text | None = None
    tiebreak: tuple[Text, ...] = ()
    says: Text | None = None


@dataclass(frozen=True)
class Definition:
    id: str
    name: Text
    players: Players
    about: Text | None = None
    options: Mapping[str, Option] = field(default_factory=dict)
    requirements: Mapping[str, Requirement] = field(default_factory=dict)
    kinds: Mapping[str, Kind] = field(default_factory=dict)
    """`seat`, and every kind that is declared or has components. Parents exist and form no circle."""
    components: Mapping[str, Component] = field(default_factory=dict)
    variables: Mapping[str, DeclaredVariable] = field(default_factory=dict)
    zones: Mapping[str, DeclaredZone] = field(default_factory=dict)
    boards: Mapping[str, Board] = field(default_factory=dict)
    open_board: OpenBoard | None = None
    dice: Mapping[str, Die] = field(default_factory=dict)
    tables: Mapping[Text, Value] = field(default_factory=dict)
    setup: Text | None = None
    rounds: Rounds | None = None
    turns: Turns = Turns()
    phases: Mapping[str, Phase] = field(default_factory=dict)
    """Never empty: a game that declares none has one called `play`."""
    actions: Mapping[str, Action] = field(default_factory=dict)
    rules: Mapping[str, Rule] = field(default_factory=dict)
    hooks: Mapping[str, Hook] = field(default_factory=dict)
    endings: Mapping[str, Ending] = field(default_factory=dict)
    sections: Mapping[str, Any] = field(default_factory=dict)
    """The sections that other packages read (phrases, display, advice, measures), validated by their
    schemas: dicts keyed by `Text`, lists, `Text`, and ints and bools where the schema asks for them."""
    renamed: Mapping[str, str] = field(default_factory=dict)
    """The present id for each old one that still works."""
    words: tuple[Source, ...] = ()
    """The files of standard words, which are not read yet."""
    removed: Mapping[str, Place] = field(default_factory=dict)
    """Where a mod removed each id, for the message when something still uses it."""
    removed_names: Mapping[tuple[str, ...], Place] = field(default_factory=dict)
    """The same by the words of each id and name, as card text has them."""
    removed_phrases: Mapping[str, Place] = field(default_factory=dict)
    """The same for each rule's wordings, by the rule's id."""
    broken: frozenset[str] = frozenset()
    """Ids of entries that were left out for a problem already reported. Using one is no further problem."""

    def hooked_by(self, hook: Hook) -> list[Text]:
        """Each thing once. `endings` stands for all of them, unless a rule has that name."""
        found: list[Text] = []
        for target in hook.targets:
            if target == "endings" and target not in self.rules and self.endings:
                found += (Text(f"endings.{id}", target.place) for id in self.endings)
            else:
                found.append(target)
        return [*dict.fromkeys(found)]

    @property
    def all_variables(self) -> list[DeclaredVariable]:
        """The game's, then each kind's."""
        return [
            *self.variables.values(),
            *(v for kind in self.kinds.values() for v in kind.variables.values()),
        ]
