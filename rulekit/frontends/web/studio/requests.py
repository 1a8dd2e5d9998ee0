"""What the studio's page can ask for. Each goes by its name in small letters, under `type`."""

from __future__ import annotations

from typing import Annotated, Any, Literal

import msgspec

from rulekit.frontends.web.network.line import Request

KeyPath = Annotated[tuple[str, ...], msgspec.Meta(min_length=1, max_length=20)]


class Type(Request):
    """The answer means that it is on the disk."""

    path: KeyPath
    value: str | list[Any] | dict[str, Any]


class Resolve(Request):
    """A draft: with `keep` it goes in over an outside edit, and otherwise it is thrown away."""

    path: KeyPath
    keep: bool


class Add(Request):
    like: str
    name: str
    whole: bool = False


class Remove(Request):
    card: str


class Revert(Request):
    path: KeyPath
    order: bool = False


class Undo(Request):
    forwards: bool = False


class Changes(Request):
    pass


class Afresh(Request):
    """The designer's own game becomes the original, as it is now."""


class Review(Request):
    """It is answered at once, and so perhaps roughly, unless it is asked for `in_full`."""

    card: str
    text: str
    in_full: bool = False


class Complete(Request):
    card: str
    text: str
    index: int = 0


class Examples(Request):
    """With `more`, one for every phrase, which takes some seconds."""

    card: str
    more: bool = False


class Preview(Request):
    card: str
    typed: dict[str, str] = {}


class Wish(msgspec.Struct, frozen=True):
    """What to print. The links to the downloads carry it too."""

    paper: Literal["a4", "letter"] = "a4"
    size: str = ""
    kind: str = ""
    changed: bool = False
    backs: bool = False
    bleed: bool = False


class Print(Request):
    wish: Wish = Wish()


class Deal(Request):
    card: str = ""
    players: int | None = None
    options: dict[str, str] = {}
    sandbox: bool = False


class Seat(Request):
    seat: int
    kind: str


class Invite(Request):
    pass


class Judge(Request):
    """With no cards, `rate` takes them all."""

    how: Literal["rate", "compare"]
    cards: list[str] = []
    players: int | None = None
    closely: bool = False
    """For `rate`: with several times the tries."""


class Stop(Request):
    pass


AtTheDesk = Type | Resolve | Add | Remove | Revert | Undo | Changes | Afresh
StudioRequest = (
    AtTheDesk | Review | Complete | Examples | Preview | Print | Deal | Seat | Invite | Judge | Stop
)
