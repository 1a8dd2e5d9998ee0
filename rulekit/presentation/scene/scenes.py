"""A position as one viewer is shown it. A seat is its number, and a component is its id."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from rulekit.definition.model import Cell
from rulekit.engine.program import Datum
from rulekit.presentation.display.readout import Fact
from rulekit.presentation.scene.looks import Look, Token
from rulekit.presentation.scene.tile_maps import TileMap

Belonging: TypeAlias = str | int | None
"""A component, the slot of a face-down card, a seat, or None for the game."""


@dataclass(frozen=True)
class SceneVariable:
    id: str
    owner: Belonging
    name: str
    value: Datum
    text: str
    """The value in words."""


@dataclass(frozen=True)
class Face:
    """What the browser draws on a card, besides its name and text."""

    like: Look | None = None
    """What it takes its colour and icon from, such as its suit."""
    corner: str = ""
    token: bool = False
    """Whether it is a small thing, which shows its `label` and no text."""
    label: str = ""
    turned: bool = False
    facts: tuple[Fact, ...] = ()
    foot: str = ""


@dataclass(frozen=True)
class SceneCard:
    id: str
    """For a card that the viewer cannot see, its slot, such as `rack.2`."""
    look: Look | None
    text: str
    face: Face = Face()
    """Blank, except in the browser."""
    alike: tuple[str, ...] = ()
    """In the browser, the other copies that lie in one stack with it."""


@dataclass(frozen=True)
class Gap:
    """Where a stack of copies lay, in a stock that has run out of them."""

    look: Look
    before: int
    """The index of the card that now follows it."""


@dataclass(frozen=True)
class SceneZone:
    id: str
    """Such as `hand[0]`."""
    owner: Belonging
    name: str
    layout: Literal["bag", "pile", "row"]
    cards: tuple[SceneCard, ...]
    """Top or first slot first. In the browser, a bag's or a pile's hidden cards may only be counted."""
    count: int = 0
    holder: Look | None = None
    """That of its owner."""
    heaped: bool = False
    """Whether the browser draws it as a small heap, to be opened on request."""
    public: bool = False
    """Whether everyone sees its cards by right."""
    gaps: tuple[Gap, ...] = ()


@dataclass(frozen=True)
class Panel:
    """The `short` forms say the same in less room."""

    title: str
    facts: tuple[Fact, ...]
    short_title: str
    short_facts: tuple[Fact, ...]
    seat: int | None = None
    repeat: int = 0
    """How many panels its `for` made before this one."""
    owner: Look | None = None
    """The seat or component that it is about."""


@dataclass(frozen=True)
class ScenePlace:
    look: Look
    neighbours: tuple[str, ...]
    passages: tuple[str, ...]
    """The board's other places that its fields name."""
    pieces: tuple[Look, ...]
    tokens: tuple[Token, ...]
    """Only on a grid or on hexes. Other boards have room to tell of them among the facts."""
    facts: tuple[Fact, ...]
    short_facts: tuple[Fact, ...]


@dataclass(frozen=True)
class Pointer:
    """A thing in the middle of a ring that faces one place."""

    at: str | None
    text: str
    icon: str
    colour: str
    reach: tuple[str, ...]
    """The places that its beam covers."""


@dataclass(frozen=True)
class HexShape:
    """Where a place lies on a board of hexes, each of which is 4 wide and 8 tall with its point up."""

    form: Literal["hex", "corner", "side"]
    x: int
    y: int
    label: str
    """Its kind, where the hexes are not all of one."""


@dataclass(frozen=True)
class SceneBoard:
    id: str
    places: Mapping[str, ScenePlace]
    ring: bool
    cells: tuple[tuple[Cell, ...], ...]
    """A grid's rows, with its walls and doors. Empty for any other board."""
    squares: Mapping[str, tuple[int, int]]
    """Column and row, from 1. A grid's other places are areas."""
    hinted: bool
    """Whether the game words its places' facts itself, pieces included."""
    pointer: Pointer | None = None
    shapes: Mapping[str, HexShape] = field(default_factory=dict)
    """Only for hexes."""


@dataclass(frozen=True)
class SceneSeat:
    look: Look
    player: str
    """A word on who plays it: the viewer, a bot, or nothing for another person."""
    role: str | None = None
    """The component that it plays as."""


@dataclass(frozen=True)
class Outcome:
    reason: str
    winners: tuple[int, ...]
    scores: tuple[int, ...]


@dataclass(frozen=True)
class Scene:
    game: str
    stage: str
    """Setup, the turn and whose it is, or the end."""
    phase: str
    """Empty where there is no need to name one."""
    turn: int
    active: int
    deciding: int | None
    outcome: Outcome | None
    seats: tuple[SceneSeat, ...]
    focus: str | int
    """The piece to keep in sight."""
    boards: tuple[SceneBoard, ...]
    zones: tuple[SceneZone, ...]
    variables: tuple[SceneVariable, ...]
    panels: tuple[Panel, ...]
    """The game's own, and then some for the zones and variables that those leave out."""
    tints: Mapping[str, str]
    """The colour of each name that has one, wherever it stands in a text."""
    tiles: TileMap | None = None
    """The open grid."""
    emblem: str = ""
