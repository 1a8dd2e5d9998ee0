"""The games that the lobby offers, and the choices that each leaves to the host."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from dataclasses import dataclass

from rulekit.api import Rules
from rulekit.api.rules import rules_for
from rulekit.definition.files.finder import bundled_games, bundled_mods, gather
from rulekit.definition.files.tree import one_line, title
from rulekit.definition.model import Option, Players
from rulekit.presentation.locales.locale_files import Locale, load_locale
from rulekit.presentation.words import words_in
from rulekit.problems import Problems
from rulekit.workshop.game_list import listed_definitions


@dataclass(frozen=True)
class ShelfMod:
    id: str
    name: str
    about: str


@dataclass(frozen=True)
class ShelfGame:
    id: str
    name: str
    about: str
    players: Players
    mods: tuple[ShelfMod, ...]
    emblem: str


@dataclass(frozen=True)
class Setting:
    id: str
    name: str
    about: str
    default: str | int | bool
    values: tuple[tuple[str | int, str], ...]
    """Each with its name. Without any, it is a truth or a number from `min` to `max`, as its default is."""
    min: int
    max: int


@dataclass(frozen=True)
class Setup:
    name: str
    players: Players
    settings: tuple[Setting, ...]
    notices: tuple[str, ...]


def rules_of(game: str, mods: Sequence[str], drafts: bool) -> Rules:
    """Raises DefinitionError. A path may be in the quotes that a file manager copies with it."""
    names = [name.strip().strip("\"'") for name in (game, *mods)]
    return rules_for(gather(names[0], names[1:], (), drafts))


def setup(rules: Rules, language: str) -> Setup:
    words = words_in(language, rules.compiled, rules.bundle)

    def setting(option: Option) -> Setting:
        values = tuple((each, title(words.text(str(each)))) for each in option.values)
        about = one_line(words.text(option.about or ""))
        return Setting(
            option.id,
            words.label("options", option.id),
            about,
            option.default,
            values,
            option.min,
            option.max,
        )

    settings = tuple(map(setting, rules.definition.options.values()))
    return Setup(words.game_name, rules.definition.players, settings, tuple(map(str, rules.notices)))


_listed = functools.cache(listed_definitions)


@functools.cache
def shelf(language: str) -> tuple[ShelfGame, ...]:
    games = []
    for game, definition in _listed():
        id = game["id"]
        locale = load_locale(language, gather(id, [*bundled_mods(bundled_games()[id])]), Problems())
        mods = (
            ShelfMod(mod["id"], _said(locale, mod["name"]), _said(locale, mod["about"]))
            for mod in game["mods"]
        )
        name, about = _said(locale, game["name"]), _said(locale, game["about"])
        emblem = definition.sections.get("display", {}).get("emblem", "")
        games.append(ShelfGame(id, name, about, definition.players, tuple(mods), emblem))
    return tuple(games)


def _said(locale: Locale, original: str) -> str:
    entry = locale.find("sentences", str(original))
    return str(entry.text if entry else original)
