"""A zone's cards as the browser draws them: by the game's `faces`, or else from their fields."""

from __future__ import annotations

import bisect
import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from rulekit.compiler import Compiled
from rulekit.definition.files.tree import as_number
from rulekit.definition.kinds import is_a
from rulekit.definition.model import Component
from rulekit.engine.program import EVERYONE, Zone
from rulekit.engine.sight import Sight
from rulekit.engine.veils import slot_name
from rulekit.presentation.display.browser_hints import FaceHint
from rulekit.presentation.display.readout import Fact, Readout
from rulekit.presentation.display.section import Display
from rulekit.presentation.scene.fields import printed_fields
from rulekit.presentation.scene.looks import Look, Looks
from rulekit.presentation.scene.memory import Memory
from rulekit.presentation.scene.scenes import Face, Gap, SceneCard
from rulekit.presentation.words import Words

_MOST_APART = 13
"""Where a bag or a pile has more, its hidden cards are only counted, and a bag's copies are stacked."""
_LEAST_STACKED = 4
_WRAPPED = re.compile(r"\s*\n\s*(?=[a-z])")
"""A line of a card's text that only goes on with the one before."""


class Faces:
    def __init__(
        self, compiled: Compiled, words: Words, display: Display, readout: Readout, looks: Looks, sight: Sight
    ) -> None:
        self._catalog, self._game, self._hints = compiled.catalog, compiled.definition, display.browser.faces
        self._program = compiled.program
        self._words, self._readout, self._looks, self._sight = words, readout, looks, sight

    def lay_out(
        self, zone: Zone, states: Callable[[str], list[str]], memory: Memory
    ) -> tuple[SceneCard, ...]:
        """`states` gives the lines for the variables of a card, or of a face-down card's slot."""
        slots = self._sight.slots(zone.name)
        is_crowded = zone.layout != "row" and len(slots) > _MOST_APART
        stacks: dict[object, tuple[str, str | None, list[str], list[str]]] = {}
        for slot, card in enumerate(slots, 1):
            if card or not is_crowded or (slot == 1 and zone.layout == "pile"):
                id = card or slot_name(zone.name, slot)
                lines = states(id)
                key = (self._catalog.faces[card], *lines) if card and is_crowded and not zone.ordered else id
                stacks.setdefault(key, (id, card, lines, []))[3].append(id)
        laid = sorted(stacks.values(), key=lambda stack: 0 if zone.ordered else self._order(stack[1]))
        return tuple(
            memory.recall(("card", id), self._card, id, card, lines, ids[1:]) for id, card, lines, ids in laid
        )

    def gaps(self, zone: Zone, laid: Sequence[SceneCard]) -> tuple[Gap, ...]:
        """A stock is a common, open bag that starts with many cards. What lies in the box leaves no gap."""
        stock = self._program.starting_cards(zone)
        if zone.owner is not None or zone.ordered or zone.seen != EVERYONE or len(stock) <= _MOST_APART:
            return ()
        faces, boxed = self._catalog.faces, set(self._sight.slots("box"))
        left = {faces.get(card.id) for card in laid}
        gone = {faces[card]: card for card in stock if faces[card] not in left and card not in boxed}
        places = [self._place(card.id) for card in laid] if gone else []
        return tuple(
            Gap(self._looks.of(card), bisect.bisect(places, self._place(card)))
            for card in sorted(gone.values(), key=self._place)
            if len(self._catalog.copies[faces[card]]) >= _LEAST_STACKED
        )

    def _place(self, card: str) -> tuple[float, int]:
        return self._order(card), self._program.rank[card]

    def _order(self, card: str | None) -> float:
        """By the game's hint, or else by cost. Hidden cards lie last."""
        if not card:
            return math.inf
        component, hint = self._described(card)
        cost = next((value for id, value in component.fields.items() if id == "cost"), 0)
        order = self._sight.attempt(hint.order, card) if hint and hint.order else cost
        return as_number(str(order)) or 0

    def _described(self, card: str) -> tuple[Component, FaceHint | None]:
        component = self._game.components[self._catalog.faces[card]]
        kinds = self._catalog.lineages.get(component.kind, ())
        return component, next((self._hints[kind] for kind in kinds if kind in self._hints), None)

    def _card(self, id: str, card: str | None, states: list[str], alike: list[str]) -> SceneCard:
        face = self._face(card) if card else Face()
        face = replace(face, facts=(*face.facts, *map(Fact, states))) if states else face
        look = self._looks.of(card) if card else None
        text = _WRAPPED.sub(" ", self._words.card_text(card).strip()) if card else ""
        return SceneCard(id, look, text, face, tuple(alike))

    def _face(self, card: str) -> Face:
        component, hint = self._described(card)
        return self._hinted(card, hint) if hint else self._plain(component)

    def _hinted(self, card: str, hint: FaceHint) -> Face:
        readout, like = self._readout, hint.like and self._sight.attempt(hint.like, card)
        return Face(
            self._looks.of(like) if isinstance(like, str) else None,
            readout.fill(hint.corner, (card,)),
            hint.token is not None,
            readout.fill(hint.token, (card,)),
            bool(hint.turned and self._sight.attempt(hint.turned, card) is True),
            readout.facts(hint.lines, (card,)),
            readout.fill(hint.foot, (card,)),
        )

    def _plain(self, component: Component) -> Face:
        """The corner has the number that it was made for, or its cost. Its other fields are lines."""
        fields = printed_fields(self._game, self._words, component)
        corner = next((part for part in component.parts if part.isdigit()), "") or fields.pop("cost", "")
        for id, value in component.fields.items():
            if isinstance(value, str) and value in component.parts:  # Its name says so already.
                fields.pop(id, None)
        if self._game.open_board and is_a(self._game.kinds, component.kind, self._game.open_board.tiles):
            fields.pop("edges", None)  # They are drawn.
            return Face(facts=self._lines(fields))
        return Face(self._suit(component), str(corner), facts=self._lines(fields))

    def _lines(self, fields: Mapping[str, str]) -> tuple[Fact, ...]:
        return tuple(Fact(f"{self._words.label('fields', name)}: {text}") for name, text in fields.items())

    def _suit(self, component: Component) -> Look | None:
        """The first component in its fields that has a colour or an icon."""
        values = (
            each
            for value in component.fields.values()
            for each in (value if isinstance(value, tuple) else (value,))
        )
        named = (each for each in values if isinstance(each, str) and each in self._game.components)
        looks = (self._looks.of(str(each)) for each in named if each not in component.parts)
        return next((look for look in looks if look.colour or look.icon), None)
