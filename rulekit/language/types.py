"""The language's types."""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Type:
    def __str__(self) -> str:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Plain(Type):
    words: str

    def __str__(self) -> str:
        return self.words


NUMBER = Plain("a number")
TRUTH = Plain("true or false")
SEAT = Plain("a seat")
SLOT = Plain("a slot")
SPOT = Plain("a spot")
"""A place on an open grid."""
DIE = Plain("a die")
BOARD = Plain("a board")
NOTHING = Plain("nothing")
"""Also the type of an empty list's items."""
OPAQUE = Plain("the engine's own")
"""What the typed form hands to the engine, and no rule can name: a prompt's values, a question."""
UNKNOWN = Plain("a value")
"""What has a problem already reported. It fits everywhere, so that one slip makes one message."""


@dataclass(frozen=True, slots=True)
class TextOf(Type):
    choices: tuple[str, ...] = ()
    """All that it can be, where that is known."""

    def __str__(self) -> str:
        return "text"


TEXT = TextOf()
ANY_KIND = "~component"


@dataclass(frozen=True, slots=True)
class Thing(Type):
    kind: str
    known_as: str = field(default="", compare=False)
    """A narrower kind that a condition has shown it to be."""

    def __str__(self) -> str:
        kind = self.kind.lstrip("~")
        return f"{'an' if kind[0] in 'aeio' else 'a'} {kind}"


@dataclass(frozen=True, slots=True)
class ListOf(Type):
    item: Type

    def __str__(self) -> str:
        return "an empty list" if self.item == NOTHING else f"a list of {_bare(self.item)}"


@dataclass(frozen=True, slots=True)
class ZoneOf(Type):
    kind: str
    unsettled: bool
    """Whether chance may have yet to settle its order."""

    def __str__(self) -> str:
        return f"a zone of {self.kind.lstrip('~')}"


@dataclass(frozen=True, slots=True)
class BySeat(Type):
    item: Type

    def __str__(self) -> str:
        return "a number for each seat" if self.item == NUMBER else "one answer for each seat"


@dataclass(frozen=True, slots=True)
class TableOf(Type):
    entries: tuple[tuple[str | int, Type], ...]
    each: Type | None = None
    """In place of `entries`, for a table that may have any keys."""

    def __str__(self) -> str:
        return f"a table of {_bare(self.each)}" if self.each else "a table"


SEATS, NUMBERS = ListOf(SEAT), ListOf(NUMBER)


def item_of(items: Type) -> Type:
    return items.item if isinstance(items, ListOf) else UNKNOWN


def known_as(type: Type) -> str:
    return (
        known_as(type.item) if isinstance(type, ListOf) else type.known_as if isinstance(type, Thing) else ""
    )


def _bare(type: Type) -> str:
    return "truth" if type == TRUTH else str(type).removeprefix("a ").removeprefix("an ")
