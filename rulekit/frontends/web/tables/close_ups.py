"""Answers to what a page asks about a card, or about the actions that are not on offer."""

from __future__ import annotations

from dataclasses import dataclass

from rulekit.match.handle import Handle
from rulekit.match.onlooker import Onlooker
from rulekit.match.sandbox import Sandbox
from rulekit.presentation.menu.reasons import Reason
from rulekit.presentation.scene.leaflets import CardLeaflet
from rulekit.problems import RulekitError


@dataclass(frozen=True)
class Obstacle:
    action: str
    reasons: tuple[Reason, ...]


@dataclass(frozen=True)
class CardAnswer:
    leaflet: CardLeaflet
    obstacles: list[Obstacle]
    """For each action that picks among such things, and cannot pick this one now."""
    zones: dict[str, str]
    """In the sandbox, the name of each zone where it can be put."""


def obstacles(handle: Handle) -> list[Obstacle]:
    handle.must_decide()
    actions = dict(handle.glossary().actions)
    actions.setdefault("pass", handle.words.say("Pass"))
    return [Obstacle(name, (*reasons,)) for id, name in actions.items() if (reasons := handle.why(id))]


def card(onlooker: Onlooker, id: str, sandbox: Sandbox | None) -> CardAnswer:
    glossary, face, found = onlooker.glossary(), id.partition("#")[0], []
    if face not in glossary.components:
        raise RulekitError(onlooker.words.say('Nothing in this game is called "{name}".', name=id[:80]))
    if isinstance(onlooker, Handle) and onlooker.decides:
        for action, name in glossary.actions.items():
            if id in onlooker.picks(action) and (reasons := onlooker.why(action, [id])):
                found.append(Obstacle(name, (*reasons,)))
    zones = sandbox.zones(face) if sandbox and face in sandbox.cards() else {}
    return CardAnswer(onlooker.card(face), found, {zone: names[1] for zone, names in zones.items()})
