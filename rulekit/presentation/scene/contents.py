"""Every variable and zone that the viewer sees, and the lines for them that need no hints."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Set
from dataclasses import replace
from functools import cached_property, lru_cache

from rulekit.compiler import Compiled
from rulekit.engine.position import frozen
from rulekit.engine.program import EVERYONE, Datum, Program, Variable, Zone, is_internal
from rulekit.engine.sight import UNSEEN, Sight
from rulekit.engine.veils import slot_name
from rulekit.presentation.display.readout import Fact
from rulekit.presentation.display.section import Display
from rulekit.presentation.narration.card_events import name_cards
from rulekit.presentation.scene.faces import Faces
from rulekit.presentation.scene.looks import Looks, Token
from rulekit.presentation.scene.memory import Memory
from rulekit.presentation.scene.scenes import Belonging, Panel, SceneCard, SceneVariable, SceneZone
from rulekit.presentation.words import Words

_MOST_WITH_TEXT = 8
_MOST_NAMED = 30


class Contents:
    def __init__(
        self, compiled: Compiled, words: Words, display: Display, sight: Sight, looks: Looks
    ) -> None:
        self._compiled, self._program = compiled, compiled.program
        self._words, self._display, self._sight, self._looks = words, display, sight, looks
        self._pictured = display.pictured
        self._skipped = {*display.drawn, *display.quiet, "box"}
        board = compiled.definition.open_board
        self._tiles = compiled.catalog.members[board.tiles] if board else ()

    @cached_property
    def _places(self) -> Set[str]:
        laid = {id for id in self._tiles if self._sight.view["variables"].get(f"at[{id}]")}
        return _places(self._compiled) | laid if laid else _places(self._compiled)

    @cached_property
    def _zones(self) -> dict[Belonging, list[Zone]]:
        found: dict[Belonging, list[Zone]] = {}
        for zone in map(self._program.zones.__getitem__, self._sight.view["zones"]):
            found.setdefault(zone.owner, []).append(zone)
        return found

    @cached_property
    def _values(self) -> dict[Belonging, list[tuple[Variable, Datum]]]:
        """A face-down card's variables go by its slot."""
        declared = self._program.variables
        found: dict[Belonging, list[tuple[Variable, Datum]]] = {}
        for name, value in self._sight.view["variables"].items():
            if variable := declared.get(name):
                owner = variable.owner
            else:
                id, _, slot = name.partition("[")
                variable, owner = next(v for v in declared.values() if v.id == id), slot[:-1]
            if not is_internal(variable.id):
                found.setdefault(owner, []).append((variable, value))
        return found

    def variables(self) -> Iterator[SceneVariable]:
        for owner, values in self._values.items():
            for variable, value in values:
                name, text = self._words.label("variables", variable.id), self._text(variable, value)
                yield SceneVariable(variable.id, owner, name, frozen(value), text)

    def _text(self, variable: Variable, value: Datum) -> str:
        return self._words.by_seat(value) if variable.per_seat else self._words.name(value, variable.sort)

    def zones(self, faces: Faces | None, memory: Memory) -> tuple[SceneZone, ...]:
        def drawn(zone: Zone) -> SceneZone:
            cards = faces.lay_out(zone, self.states, memory) if faces else (*self._plain_cards(zone),)
            return SceneZone(
                zone.name,
                zone.owner,
                self._words.label("zones", zone.id),
                zone.layout,
                cards,
                self._sight.view["zones"][zone.name]["count"],
                None if zone.owner is None else self._looks.of(zone.owner),
                zone.id in self._display.quiet and zone.id not in self._display.browser.spread,
                zone.seen == EVERYONE,
                faces.gaps(zone, cards) if faces else (),
            )

        zones = (zone for zones in self._zones.values() for zone in zones if not (faces and zone.id == "box"))
        return tuple([memory.recall(zone, drawn, zone) for zone in zones])

    def panels(self) -> Iterator[Panel]:
        """For the game, for each component that is neither a card nor a place, and for each seat."""
        words, program = self._words, self._program
        self._sight.reads |= _panel_cells(self._compiled)
        if facts := self.facts(None):
            yield Panel("", facts, "", facts)
        brief: tuple[Fact, ...] = ()
        for owner in dict.fromkeys([*self._values, *self._zones]):
            loose = owner in program.rank and owner not in program.cards and owner not in self._places
            if loose and owner and (facts := self.facts(owner)):
                title = words.name(owner, "component")
                if len(facts) == 1 and not facts[0].card_text:
                    brief += (
                        replace(facts[0], lead=title, colour=self._looks.of(owner).colour * self._pictured),
                    )
                else:
                    yield Panel(title, facts, title, facts, owner=self._looks.of(owner))
        if brief:
            yield Panel("", brief, "", brief)
        for seat in range(self._sight.view["players"]):
            title, facts = words.name(seat, "seat"), self.facts(seat)
            yield Panel(title, facts, title, facts, seat, owner=self._looks.of(seat))

    def facts(self, owner: Belonging) -> tuple[Fact, ...]:
        zones = () if self._pictured else self._zones.get(owner, ())
        cards = (fact for zone in zones for fact in self._zone(zone))
        return *map(Fact, self.states(owner)), *cards

    def states(self, owner: Belonging, everything: bool = False) -> list[str]:
        """Its variables. `everything` adds those that hints or boards show, and a card's untouched ones."""
        words, states = self._words, []
        for variable, value in self._read(owner):
            start = self._program.starting_value(variable)
            unchanged = value == start and variable.owner in self._program.cards
            unset = value is None or value == [] or (value is False and not start)
            unset = unset or (variable.per_seat and not any(value))
            on_a_board = owner is not None and isinstance(value, str) and value in self._places
            written = variable.id if owner is None else f".{variable.id}"
            hinted = written in self._skipped or variable.id in self._display.quiet
            if not unset and (everything or not (hinted or unchanged or on_a_board)):
                name = words.label("variables", variable.id)
                states.append(name if value is True else f"{name}: {self._text(variable, value)}")
        return states

    def pieces(self) -> dict[str, list[str | int]]:
        """By place: the seats and the components that have a variable which says they are there."""
        self._sight.reads |= _placing_cells(self._program)
        wanted = self._display.pieces and self._sight.attempt(self._display.pieces)
        drawn = [each for each in wanted if each is not UNSEEN] if isinstance(wanted, tuple) else None
        found: dict[str, list[str | int]] = defaultdict(list)
        for owner, values in self._values.items():
            known = isinstance(owner, int) or owner in self._program.rank
            if owner is None or not known or owner in self._places:
                continue
            for variable, value in values:
                placed = variable.sort in ("component", "card") and isinstance(value, str)
                shown = owner in drawn if drawn is not None else variable.id not in self._display.quiet
                if placed and shown and value in self._places and owner not in found[value]:
                    found[value].append(owner)
        return found

    def tokens(self, place: str) -> Iterator[Token]:
        for variable, value in self._read(place):
            if variable.per_seat and variable.id not in self._display.quiet:
                for seat, number in enumerate(value):
                    if number:
                        yield self._looks.of(seat)
                    if number not in (0, 1):
                        yield str(number)
                continue
            for item in value if isinstance(value, list) else [value]:
                if variable.id in self._display.quiet or item is None:
                    continue
                if variable.sort == "seat" or item in self._program.rank:
                    yield self._looks.of(item)
                elif item:
                    yield True if item is True else str(item)
        for zone in self._zones.get(place, ()):
            if zone.id not in self._display.quiet:
                yield from (self._looks.of(card) if card else None for card in self._sight.slots(zone.name))

    def tiles(self) -> dict[str, tuple[Token, ...]]:
        """For a game with an open grid: each tile that is in sight, with what stands or lies on it."""
        seen = (id for id in self._tiles if f"at[{id}]" in self._sight.view["variables"])
        pieces = self.pieces()
        return {id: (*map(self._looks.of, pieces.get(id, ())), *self.tokens(id)) for id in seen}

    def _read(self, owner: Belonging) -> list[tuple[Variable, Datum]]:
        """Its variables, noted in the sight, so that what is made of them can be remembered."""
        values = self._values.get(owner, [])
        self._sight.reads.update([variable.cell for variable, _ in values])
        return values

    def _plain_cards(self, zone: Zone) -> Iterator[SceneCard]:
        for id, card in self._cards(zone).items():
            yield SceneCard(id, self._looks.of(card) if card else None, self._words.card_line(card))

    def _cards(self, zone: Zone) -> dict[str, str | None]:
        """By the id that each goes by, and None for one that is hidden."""
        slots = enumerate(self._sight.slots(zone.name), 1)
        return {card or slot_name(zone.name, slot): card for slot, card in slots}

    def _zone(self, zone: Zone) -> list[Fact]:
        if zone.id in self._skipped or not (by_id := self._cards(zone)):
            return []
        words, name, cards = self._words, self._words.label("zones", zone.id), [*by_id.values()]
        states = [", ".join(self.states(id)) for id in by_id]
        texts = [words.card_line(card) if len(cards) <= _MOST_WITH_TEXT else "" for card in cards]
        one_by_one = any(states) or any(texts) or (zone.layout == "row" and any(cards))
        if not one_by_one or len(cards) > (_MOST_NAMED if zone.layout == "row" else _MOST_WITH_TEXT):
            return [Fact(f"{name}: {name_cards(words, cards, _MOST_NAMED)}")]
        facts = []
        for slot, (id, state, text) in enumerate(zip(by_id, states, texts, strict=True), 1):
            label = words.name(id, "card") if by_id[id] else "?"
            label = f"[{slot}] {label}" if zone.layout == "row" else label
            label = f"{label} ({state})" if state else label
            lead, under = (f"{name}: ", "") if slot == 1 else ("", f"{name}: ")
            facts.append(Fact(lead + label, card_text=text, about=id, under=under * bool(texts[0])))
        return facts


@lru_cache(16)
def _places(compiled: Compiled) -> frozenset[str]:
    return frozenset(place for board in compiled.definition.boards.values() for place in board.neighbours)


@lru_cache(16)
def _placing_cells(program: Program) -> frozenset[int]:
    """Those that can say where something stands."""
    return frozenset(v.cell for v in program.variables.values() if v.sort in ("component", "card", "spot"))


@lru_cache(16)
def _panel_cells(compiled: Compiled) -> frozenset[int]:
    """Those that a panel could tell of, whether or not this viewer sees them."""
    elsewhere, variables = {*compiled.program.cards, *_places(compiled)}, compiled.program.variables.values()
    return frozenset(v.cell for v in variables if v.owner not in elsewhere or v.sort == "spot")
