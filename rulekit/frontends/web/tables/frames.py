"""All that a table's page shows. `web/protocol.py` makes the client's types of these."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from rulekit.frontends.web.tables.table_records import Mark
from rulekit.presentation.menu.aids import Form, OptionPreview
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
    previews: Mapping[str, OptionPreview] = field(default_factory=dict)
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
