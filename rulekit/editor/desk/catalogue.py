"""The cards, powers and missions of a game, and its setup, as data for forms."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from rulekit.api import Rules
from rulekit.cardtext.expansion import text_setting
from rulekit.definition.files.kits import is_kit
from rulekit.definition.files.tree import one_line, title
from rulekit.definition.merged import Steps
from rulekit.definition.model import Component, Definition, Option, Value
from rulekit.editor import card_text
from rulekit.editor.desk.card_properties import Column, cells_of, columns_of, path_of
from rulekit.editor.desk.rewriting import Plain, plain
from rulekit.presentation.words import Words
from rulekit.problems import Text
from rulekit.workshop.printing.prototype import other_cards, usual_cards


@dataclass(frozen=True)
class Profile:
    """One card."""

    id: str
    path: Steps
    kind: str
    name: str
    """In the page's language, like `says`. The cells are as they are written."""
    says: str
    cells: Mapping[str, Plain]
    runs: Literal["text", "hand", "code", "shown"]
    """What decides what it does."""
    unread: bool
    status: Literal["", "new", "changed"]
    is_made: bool
    """The game makes one for each of something, so it can be neither copied nor removed."""


@dataclass(frozen=True)
class Family:
    """The cards of one kind."""

    id: str
    name: str
    columns: tuple[Column, ...]
    grows: bool


@dataclass(frozen=True)
class Dial:
    """A table, an option or the number of players."""

    path: Steps
    label: str
    about: str
    value: Plain
    original: Plain | None
    choices: tuple[tuple[str, str], ...] = ()
    """For an option's default."""
    names: Mapping[str, str] = field(default_factory=dict)
    """For those of a table's keys that have a translation."""


@dataclass(frozen=True)
class Catalogue:
    cards: tuple[Profile, ...]
    families: tuple[Family, ...]
    dials: tuple[Dial, ...]


def catalogue(rules: Rules, original: Definition, words: Words, is_mod: bool = True) -> Catalogue:
    """Only a mod can change the tables of a kit."""
    game, unread = rules.definition, card_text.unread(rules.compiled.expansion)
    by_kind: dict[str, list[Component]] = {}
    for card in _shown(game):
        by_kind.setdefault(str(card.kind), []).append(card)
    # Those that have a text come first, as a designer is most likely after them.
    kinds = sorted(by_kind, key=lambda kind: not any(card.text or card.is_card for card in by_kind[kind]))
    families = (
        Family(
            kind,
            title(words.label("kinds", kind)),
            columns_of(kind, by_kind[kind], game, words),
            not all(card.parts for card in by_kind[kind]),
        )
        for kind in kinds
    )
    cards = (
        _profile(card, rules, original, words, card.id in unread) for kind in kinds for card in by_kind[kind]
    )
    return Catalogue((*cards,), (*families,), (*_dials(game, original, words, is_mod),))


def _shown(game: Definition) -> list[Component]:
    """All that would be printed, and the others of their kinds, which have no copies."""
    printed = [*(cards := usual_cards(game)), *other_cards(game, cards)]
    kinds, ids = {card.kind for card in printed}, {card.id for card in printed}
    shown = (c for c in game.components.values() if c.id in ids or c.is_card or c.kind in kinds)
    return sorted(shown, key=lambda card: not card.is_card)


def _profile(card: Component, rules: Rules, original: Definition, words: Words, unread: bool) -> Profile:
    old, cells = original.components.get(card.id), cells_of(card)
    is_plain = text_setting(rules.definition, card) == "plain"
    written = rules.compiled.expansion.phrasebook.definition.components[card.id]  # Its text may fill fields.
    return Profile(
        id=str(card.id),
        path=path_of(card),
        kind=str(card.kind),
        name=words.label("components", card.id),
        says=words.card_line(card.id) if card.copies else "",
        cells=cells,
        runs="hand"
        if card.by_hand
        else "code"
        if card.effect or card.hooks
        else "shown"
        if is_plain
        else "text",
        unread=unread,
        status="new" if not old else "changed" if cells_of(old) != cells_of(written) else "",
        is_made=bool(card.parts or (old and old.parts)),
    )


def _dials(game: Definition, original: Definition, words: Words, with_kits: bool) -> Iterator[Dial]:
    counts = [{key: str(count) for key, count in vars(each.players).items()} for each in (game, original)]
    yield Dial(("players",), words.say("Players"), "", plain(counts[0]), plain(counts[1]))
    for id, option in game.options.items():
        old = original.options.get(id)
        yield Dial(
            ("options", str(id)),
            words.label("options", id),
            one_line(words.text(option.about or "")),
            _settable(option),
            _settable(old) if old else None,
            tuple((str(each), title(words.text(str(each)))) for each in option.values),
        )
    for id, table in game.tables.items():
        if is_kit(id.place.source) and not with_kits:
            continue
        was = plain(original.tables[id]) if id in original.tables else None
        names = {key: name for key in _keys(table) for k in (key, title(key)) if (name := words.text(k)) != k}
        about = words.text(_comment(id))
        yield Dial(("tables", str(id)), words.text(title(id)), about, plain(table), was, names=names)


def _keys(table: Value) -> Iterator[str]:
    for key, inner in table.items() if isinstance(table, Mapping) else ():
        yield from (str(key), *_keys(inner))


def _settable(option: Option) -> Plain:
    is_range = not option.values and not isinstance(option.default, bool)
    return {key: one_line(getattr(option, key)) for key in ("default", "min", "max")[: 3 if is_range else 1]}


def _comment(key: Text) -> str:
    """The one on its line, or else those right above it."""
    text, at = key.place.source.text, key.place.start
    start = text.rfind("\n", 0, at) + 1
    if beside := re.compile(r"[^\n#\"']* # +(.*)").match(text, at):
        return beside[1].strip()
    lines = []
    for line in reversed(text[max(0, start - 1000) : start].splitlines()):
        if not line.startswith(f"{text[start:at]}#"):
            break
        lines.append(line.strip(" #"))
    return " ".join(reversed(lines))
