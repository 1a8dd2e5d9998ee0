"""The lines that need no hints: every variable and zone that the seat sees, by what it belongs to."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from rich.text import Text

from rulekit.engine.program import Datum, Variable, Zone
from rulekit.frontends.terminal.drawing.lines import FAINT, plain
from rulekit.frontends.terminal.drawing.scene import Item, Panel, Scene
from rulekit.presentation.card_events import name_cards
from rulekit.presentation.sight import UNSEEN

Owner = str | int | None
_MOST_WITH_TEXT = 8
_MOST_NAMED = 30


class Contents:
    """With `everything`, also what the hints draw themselves or keep quiet."""

    def __init__(self, scene: Scene, everything: bool = False) -> None:
        self._scene, self._words, self._view = scene, scene.words, scene.sight.view
        program = scene.words.program
        self._skipped = set() if everything else {*scene.display.drawn, *scene.display.quiet, "box"}
        self._places = {
            place for board in scene.words.definition.boards.values() for place in board.neighbours
        }
        self._zones: dict[Owner, list[Zone]] = defaultdict(list)
        for name in self._view["zones"]:
            self._zones[program.zones[name].owner].append(program.zones[name])
        # A face-down card's variables go by its slot.
        by_id = {variable.id: variable for variable in program.variables.values()}
        self._values: dict[Owner, list[tuple[Variable, Datum]]] = defaultdict(list)
        for name, value in self._view["variables"].items():
            id, _, slot = name.partition("[")
            variable = program.variables.get(name)
            if "~" not in id:
                self._values[variable.owner if variable else slot[:-1]].append((variable or by_id[id], value))

    def panels(self) -> Iterator[Panel]:
        words, paint = self._words, self._scene.palette.paint
        if items := self.of(None):
            yield Panel(Text(), items)
        brief = []
        for owner in dict.fromkeys([*self._values, *self._zones]):
            loose = owner in words.program.rank and owner not in words.program.cards
            if loose and owner not in self._places and (items := self.of(owner)):
                title = paint(words.name(owner, "component"), "bold")
                if len(items) == 1 and not items[0].detail:
                    brief.append(Item(Text.assemble(title, " ", items[0].text)))
                else:
                    yield Panel(title, items)
        if brief:
            yield Panel(Text(), brief)
        for seat in range(self._view["players"]):
            yield Panel(paint(words.name(seat, "seat"), "bold"), self.of(seat), seat)

    def of(self, owner: Owner) -> list[Item]:
        items = [Item(self._scene.palette.paint(fact)) for fact in self.facts(owner)]
        return items + [item for zone in self._zones[owner] for item in self._zone(zone)]

    def facts(self, owner: Owner) -> list[str]:
        """Its variables. A card's are left out while they are as they began."""
        words, facts = self._words, []
        for variable, value in self._values[owner]:
            start = words.program.initial[variable.cell]
            unchanged = value == start and variable.owner in words.program.cards
            unset = value is None or value == [] or (value is False and not start)
            on_a_board = owner is not None and isinstance(value, str) and value in self._places
            written = variable.id if owner is None else f".{variable.id}"
            hinted = written in self._skipped or variable.id in self._scene.display.quiet
            if unset or (self._skipped and (hinted or unchanged or on_a_board)):
                continue
            name = words.label("variables", variable.id)
            facts.append(name if value is True else f"{name}: {words.name(value, variable.sort)}")
        return facts

    def pieces(self) -> dict[str, list[str | int]]:
        """By place: the seats and the components that have a variable which says they are there."""
        wanted = self._scene.display.pieces and self._scene.sight.attempt(self._scene.display.pieces)
        drawn = [each for each in wanted if each is not UNSEEN] if isinstance(wanted, tuple) else None
        found: dict[str, list[str | int]] = defaultdict(list)
        for owner, values in self._values.items():
            known = isinstance(owner, int) or owner in self._words.program.rank
            if owner is None or not known or owner in self._places:
                continue
            for variable, value in values:
                placed = variable.sort in ("component", "card") and isinstance(value, str)
                shown = owner in drawn if drawn is not None else variable.id not in self._scene.display.quiet
                if placed and shown and value in self._places and owner not in found[value]:
                    found[value].append(owner)
        return found

    def tokens(self, place: str) -> list[Text]:
        """A mark for whatever a place of a grid has or holds."""
        palette, marks = self._scene.palette, []
        for variable, value in self._values[place]:
            for item in value if isinstance(value, list) else [value]:
                if variable.id in self._scene.display.quiet or item is None:
                    continue
                if variable.sort == "seat" or item in self._words.program.rank:
                    marks.append(palette.mark(item))
                elif item:
                    marks.append(plain("●" if item is True else str(item), "bold"))
        for zone in self._zones[place]:
            cards = self._scene.sight.slots(zone.name) if zone.id not in self._scene.display.quiet else []
            marks += [palette.mark(card) if card else plain("▒", FAINT) for card in cards]
        return marks

    def _zone(self, zone: Zone) -> list[Item]:
        scene, words = self._scene, self._words
        cards, name = scene.sight.slots(zone.name), words.label("zones", zone.id)
        if zone.id in self._skipped or not cards:
            return []
        ids = [card or f"{zone.name}.{slot}" for slot, card in enumerate(cards, 1)]
        facts = [", ".join(self.facts(id)) for id in ids]
        texts = [scene.hints.card_text(card) if len(cards) <= _MOST_WITH_TEXT else "" for card in cards]
        one_by_one = any(facts) or any(texts) or (zone.layout == "row" and any(cards))
        if not one_by_one or len(cards) > (_MOST_NAMED if zone.layout == "row" else _MOST_WITH_TEXT):
            return [Item(scene.palette.paint(f"{name}: {name_cards(words, cards, _MOST_NAMED)}"))]
        items = []
        for slot, (card, fact, text) in enumerate(zip(cards, facts, texts, strict=True), 1):
            label = words.name(card, "card") if card else "?"
            label = f"[{slot}] {label}" if zone.layout == "row" else label
            label = f"{label} ({fact})" if fact else label
            items.append(Item(scene.palette.paint(f"{name}: {label}" if slot == 1 else label), text))
        return items
