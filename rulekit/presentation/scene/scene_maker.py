"""Makes a scene from the game's hints, and from the contents that they leave out."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rulekit.compiler import Compiled
from rulekit.definition.model import Board
from rulekit.engine.sight import Sight
from rulekit.language import types as t
from rulekit.presentation.display.hint_reader import LineHint
from rulekit.presentation.display.readout import Fact, Readout, Values
from rulekit.presentation.display.section import Display
from rulekit.presentation.scene.contents import Contents
from rulekit.presentation.scene.faces import Faces
from rulekit.presentation.scene.looks import Look, Looks, roles
from rulekit.presentation.scene.memory import Memory
from rulekit.presentation.scene.scenes import (
    HexShape,
    Outcome,
    Panel,
    Pointer,
    Scene,
    SceneBoard,
    ScenePlace,
    SceneSeat,
)
from rulekit.presentation.scene.tile_maps import tile_map
from rulekit.presentation.scores import as_counted
from rulekit.presentation.words import Words


class SceneMaker:
    def __init__(
        self,
        compiled: Compiled,
        words: Words,
        display: Display,
        readout: Readout,
        looks: Looks,
        contents: Contents,
        memory: Memory,
    ) -> None:
        self._compiled, self._game, self._words, self._display = compiled, compiled.definition, words, display
        self._memory = memory
        self._readout, self._looks, self._contents = readout, looks, contents

    def scene(self, sight: Sight, players: Sequence[str]) -> Scene:
        """`players` has a word on who plays each seat."""
        words, view = self._words, sight.view
        stage, phase, outcome = words.say("Setup"), "", None
        if result := view["result"]:
            stage, reason = words.say("Game over"), words.label("endings", result["reason"])
            scores = as_counted(self._game.endings[result["reason"]], result["scores"])
            outcome = Outcome(reason, tuple(result["winners"]), scores)
        elif view["turn"] or view.get("round"):
            parts = [words.say("Round {round}", round=view["round"])] if view.get("round") else []
            between_turns = parts and not view["phase"]
            stage = " · ".join(parts + [words.turn(view["turn"], view["active"])] * (not between_turns))
            if view["phase"] and len(self._game.phases) > 1:
                phase = words.label("phases", view["phase"])
        pictured, cast = self._display.pictured, roles(self._display, sight)
        faces = Faces(self._compiled, words, self._display, self._readout, self._looks, sight)
        led = self._display.browser.leads and sight.attempt(self._display.browser.leads)
        recall, make_board = self._memory.recall, functools.partial(self._board, sight)
        pieces = recall("pieces", self._pieces) if self._game.boards else {}
        return Scene(
            game=words.game_name,
            stage=stage,
            phase=phase,
            turn=view["turn"],
            active=view["active"],
            deciding=view["deciding"],
            outcome=outcome,
            seats=tuple(SceneSeat(self._looks.of(n), player, cast[n]) for n, player in enumerate(players)),
            focus=led if isinstance(led, str) else cast[sight.me] or sight.me,
            boards=tuple(recall(("board", id), make_board, id, pieces) for id in self._game.boards),
            zones=recall("zones", lambda: self._contents.zones(faces if pictured else None, self._memory)),
            variables=() if pictured else tuple(self._contents.variables()),
            panels=recall("panels", self._panels),
            tints=self._looks.tints,
            tiles=tile_map(self._game, sight, self._looks, self._contents.tiles())
            if self._game.open_board
            else None,
            emblem=self._display.browser.emblem,
        )

    def _pieces(self) -> dict[str, tuple[Look, ...]]:
        return {at: tuple(map(self._looks.of, ids)) for at, ids in self._contents.pieces().items()}

    def _panels(self) -> tuple[Panel, ...]:
        """A seat's default lines join its own panel."""
        hints, recall = range(len(self._display.panels)), self._memory.recall
        panels = [panel for n in hints for panel in recall(("panel", n), self._hinted_panels, n)]
        seats = [panel.seat for panel in panels]
        for default in recall("default panels", lambda: [*self._contents.panels()]):
            if default.seat is not None and default.seat in seats:
                own, more = panels[n := seats.index(default.seat)], default.facts
                panels[n] = replace(own, facts=own.facts + more, short_facts=own.short_facts + more)
            elif default.facts or not self._display.panels:
                panels.append(default)
        return tuple(panels)

    def _hinted_panels(self, index: int) -> list[Panel]:
        """Those of one hint that have something to show."""
        readout, hint, panels = self._readout, self._display.panels[index], []
        per_seat = hint.each is not None and hint.each.type == t.SEATS
        is_owned = per_seat or (hint.each is not None and hint.each.sort == "component")
        for repeat, values in enumerate(readout.instances(hint)):
            if facts := readout.facts(hint.lines, values):
                short = readout.fill(hint.text, values, True), self._short(hint.lines, values)
                seat = values[0] if per_seat else None
                owner = self._looks.of(values[0]) if is_owned and isinstance(values[0], str | int) else None
                panels.append(Panel(readout.fill(hint.text, values), facts, *short, seat, repeat, owner))
        return panels

    def _short(self, lines: Sequence[LineHint], values: Values) -> tuple[Fact, ...]:
        return () if self._display.pictured else self._readout.facts(lines, values, short=True)

    def _pointer(self, board: Board, sight: Sight) -> Pointer | None:
        if not (hint := self._display.browser.pointers.get(board.id)):
            return None
        at = sight.attempt(hint.at)
        reach = sight.attempt(hint.reach) if hint.reach and isinstance(at, str) else ()
        return Pointer(
            at if isinstance(at, str) else None,
            self._readout.fill(hint.text, ()),
            hint.icon,
            hint.colour,
            tuple(each for each in reach if isinstance(each, str)) if isinstance(reach, tuple) else (),
        )

    def _board(self, sight: Sight, id: str, pieces: Mapping[str, tuple[Look, ...]]) -> SceneBoard:
        board, recall = self._game.boards[id], self._memory.recall
        make = functools.partial(self._place, board)
        places = {
            place: recall((id, place, "place"), make, place, pieces.get(place, ()))
            for place in board.neighbours
        }
        hinted, pointer = bool(self._display.places.get(id)), self._pointer(board, sight)
        shapes = recall((id, "shapes"), lambda: dict(self._shapes(board)))
        return SceneBoard(str(id), places, board.ring, board.cells, board.squares, hinted, pointer, shapes)

    def _place(self, board: Board, place: str, pieces: tuple[Look, ...]) -> ScenePlace:
        lines = self._display.places.get(board.id, ())
        is_drawn = bool(board.cells or board.layers)
        # A square has no room for any, nor has the corner or the side of a hex.
        own = lines if (place in board.squares) == bool(board.layers) else ()
        held = () if is_drawn else self._contents.facts(place)
        named = (str(value) for value in self._game.components[place].fields.values())
        return ScenePlace(
            look=self._looks.of(place),
            neighbours=board.neighbours[place],
            passages=tuple(each for each in named if each in board.neighbours and each != place),
            pieces=pieces,
            tokens=tuple(self._contents.tokens(place)) if is_drawn else (),
            facts=self._readout.facts(own, (place,)) + held,
            short_facts=self._short(own, (place,)) + held,
        )

    def _shapes(self, board: Board) -> Iterator[tuple[str, HexShape]]:
        kinds = {id: self._game.components[id].kind for id in board.squares if board.layers}
        are_unlike = len(set(kinds.values())) > 1
        for id, (x, y) in board.lattice.items():
            label = self._words.label("kinds", kinds[id]) if id in kinds and are_unlike else ""
            yield id, HexShape("hex" if id in kinds else "corner" if y % 3 else "side", x, y, label)
