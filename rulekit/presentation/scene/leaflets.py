"""What a player can look up: the names of things, how to play, and what a card or a piece is and does."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rulekit.definition.files.tree import one_line
from rulekit.definition.model import Definition
from rulekit.engine.sight import Sight
from rulekit.language.catalog import Catalog
from rulekit.presentation.display.conditions import spaced
from rulekit.presentation.scene.contents import Contents
from rulekit.presentation.scene.fields import printed_fields
from rulekit.presentation.words import Words


@dataclass(frozen=True)
class Glossary:
    """Names, by id."""

    components: Mapping[str, str]
    actions: Mapping[str, str]


@dataclass(frozen=True)
class RulesLeaflet:
    game: str
    paragraphs: tuple[str, ...]
    settings: str
    """The mods and options in force, as a sentence, if there are any."""
    phases: tuple[tuple[str, tuple[tuple[str, str], ...]], ...]
    """The name of each, unless it is the only one, with the name of each action and what it does."""


@dataclass(frozen=True)
class CardLeaflet:
    name: str
    facts: tuple[str, ...]
    text: str
    flavor: str


def glossary(game: Definition, words: Words) -> Glossary:
    return Glossary(
        {str(id): words.label("components", id) for id, each in game.components.items() if each.copies},
        {str(id): words.label("actions", id) for id in game.actions},
    )


def rules_leaflet(
    game: Definition, words: Words, help: Sequence[str], mods: Sequence[str], options: Mapping[str, object]
) -> RulesLeaflet:
    blurb = words.text(game.about).strip().split("\n") if game.about else []
    chosen = [
        *mods,
        *(f"{words.label('options', id)}: {words.text(one_line(v))}" for id, v in options.items()),
    ]
    settings = words.say("Playing with: {settings}", settings=", ".join(chosen)) if chosen else ""
    phases = []
    for phase in game.phases:
        if actions := [action for action in game.actions.values() if phase in action.during]:
            told = (
                (words.label("actions", each.id), spaced(words.text(each.about or ""))) for each in actions
            )
            phases.append((words.label("phases", phase) * (len(game.phases) > 1), tuple(told)))
    return RulesLeaflet(words.game_name, tuple(map(spaced, (*blurb, *help))), settings, tuple(phases))


def card_leaflet(catalog: Catalog, words: Words, sight: Sight, contents: Contents, id: str) -> CardLeaflet:
    """For a component, or for one copy of it."""
    game = catalog.definition
    component = game.components[catalog.faces.get(id, id)]
    facts = [words.label("kinds", component.kind) + f" ×{component.copies}" * (component.copies > 1)]
    for name, value in printed_fields(game, words, component).items():
        facts.append(f"{words.label('fields', name)}: {value}")
    copies, zones = catalog.copies[component.id], sight.view["zones"]
    facts += contents.states(copies[0], everything=True) if len(copies) == 1 else []
    if seen_in := [words.zone(name) for name in zones if not set(copies).isdisjoint(zones[name]["cards"])]:
        facts.append(words.say("Now in: {zones}", zones=words.join(seen_in)))
    text, flavor = words.card_line(component.id), words.text(component.flavor or "")
    return CardLeaflet(words.label("components", component.id), tuple(facts), text, flavor)
