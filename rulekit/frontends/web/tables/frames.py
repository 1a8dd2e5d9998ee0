"""All that a table's page shows. `web/src/protocol.ts` has the same shapes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from rulekit.frontends.web.tables.records import Mark
from rulekit.match.onlooker import Onlooker
from rulekit.presentation.menu.aids import Form, Preview
from rulekit.presentation.menu.menus import Menu
from rulekit.presentation.messages import Messages
from rulekit.presentation.narration.digest import LogLine
from rulekit.presentation.scene.notepad import Notepad
from rulekit.presentation.scene.rolls import Roll
from rulekit.presentation.scene.scenes import Scene


@dataclass(frozen=True)
class Play:
    """One position. A page that is sent several in a row shows them one by one."""

    decision: int
    scene: Scene
    log: tuple[LogLine, ...]
    roll: Roll | None
    verdict: str
    notepad: Notepad | None = None
    menu: Menu | None = None
    previews: Mapping[str, Preview] = field(default_factory=dict)
    forms: tuple[Form, ...] = ()


@dataclass(frozen=True)
class Person:
    name: str
    bot: bool
    present: bool
    wants_rematch: bool


@dataclass(frozen=True)
class Party:
    table: str
    people: tuple[Person, ...]
    watchers: int
    sandbox: bool
    languages: tuple[str, ...]
    trouble: str
    """Why play has stopped, if it has."""


@dataclass(frozen=True)
class Own:
    seat: int | None
    """None for a watcher."""
    language: str
    waits: bool
    deduces: bool
    marks: Mapping[str, Mapping[str, Mark]]


@dataclass(frozen=True)
class Frame:
    play: Play
    party: Party
    own: Own
    messages: Mapping[str, str]


def translations(words: Messages) -> dict[str, str]:
    """By the English, for the words that a page says itself."""
    return {
        key: str(entry.text)
        for (section, key), entry in words.locale.entries.items()
        if section == "messages"
    }


class Diary:
    """A viewer's log. Each turn is told whole, so that it reads the same whenever a page was opened."""

    def __init__(self) -> None:
        self._closed: tuple[LogLine, ...] = ()
        """The lines of the turns that are over."""
        self._turn_began = 0
        """The index of the event with which the next turn begins."""

    def lines(self, onlooker: Onlooker) -> tuple[LogLine, ...]:
        """After anything but a choice, begin a new diary."""
        told = tuple(onlooker.log(self._turn_began))
        last = max((n for n, line in enumerate(told) if line.heading), default=0)
        lines = self._closed + told
        if last:
            self._closed, self._turn_began = self._closed + told[:last], told[last].event
        return lines
