"""A decision's options as the deciding seat is offered them: named, numbered, labelled and warned of."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from rulekit.engine.program import PASS
from rulekit.engine.selections import Quota

MOST_LISTED = 12
"""More squares than this are chosen on the map, so their numbers are not read and need not last."""


@dataclass(frozen=True)
class Subject:
    """What an option is about. Any component that is neither a card nor a place counts as a piece."""

    kind: Literal["card", "place", "piece", "seat", "spot"]
    id: str | int
    """As the scene has it: one copy of a card, or the slot of a card that is face down."""


@dataclass(frozen=True)
class OptionPart:
    """One of the things that an option picks together."""

    name: str
    subject: Subject | None
    amount: int | None = None
    """For a part that is a number. Its name ends in it."""


@dataclass(frozen=True)
class Placing:
    """Where on the open grid an option leads. If it also picks a tile, this is how that would lie there."""

    spot: str
    column: int
    row: int
    tile: str | None
    edges: tuple[int, ...] | None
    """As in a `TileMap`, turned by the option's number `turned`."""


@dataclass(frozen=True)
class MenuItem:
    option: str
    verb: str
    noun: str
    """Either this or `verb` may be empty."""
    group: str
    """The action, or nothing for an answer to a rule's question."""
    subject: Subject | None
    amount: int | None
    """For an option that is a number."""
    square: tuple[int, int] | None
    """The column and row, for a square of a grid."""
    about: str = ""
    """What the game says of the action."""
    number: str = ""
    """Empty where the options are numbers themselves, or end in one."""
    label: str = ""
    card_text: str = ""
    distinction: str = ""
    """What tells it from another option of the same name."""
    warning: str = ""
    """A person who chooses it must be told this, and confirm."""
    heading: str = ""
    """Where it comes from, in a choice of several things that come from several places."""
    parts: tuple[OptionPart, ...] = ()
    """Its `subject` is then that of the first."""
    placing: Placing | None = None
    on_a_map: bool = False
    """It is nothing but a place on a board of hexes."""

    @property
    def name(self) -> str:
        name = f"{self.verb} {self.noun}".strip()
        return f"{name} ({self.distinction})" if self.distinction else name

    @property
    def passes(self) -> bool:
        return self.option == PASS

    @property
    def bare_parts(self) -> str:
        """As they are typed, with no word before a number."""
        return " ".join(part.name if part.amount is None else str(part.amount) for part in self.parts)

    @property
    def ends_in_amount(self) -> bool:
        """A tile's quarter turns are drawn, and so are no amount."""
        is_drawn = self.placing and self.placing.edges
        return bool(self.parts) and self.parts[-1].amount is not None and not is_drawn


@dataclass(frozen=True)
class Several:
    """The items are ticked, and go back together through `choose_several`."""

    quota: Quota
    how_many: str
    """The quota as a sentence."""


@dataclass(frozen=True)
class Menu:
    decision: int
    """Goes back with the answer."""
    seat: int
    prompt: str
    """It begins with whom it asks, unless they play alone."""
    items: tuple[MenuItem, ...]
    in_a_rule: bool
    gone: Mapping[str, str]
    """By number, the name of each option that was offered earlier and is not now."""
    picks_a_column: bool
    """Whether options that are numbers stand for the columns of a grid."""
    several: Several | None = None

    def item(self, option: str) -> MenuItem:
        return next(item for item in self.items if item.option == option)


@dataclass(frozen=True)
class BareMenu:
    """For a program: the options as the rules list them, and seats by number in the prompt."""

    seat: int
    name: str
    prompt: str
    options: tuple[str, ...]
