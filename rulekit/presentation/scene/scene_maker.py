"""Makes a scene from the game's hints, and from the contents that they leave out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulekit.compiler import Compiled
from rulekit.definition.model import Board
from rulekit.engine.sight import Sight
from rulekit.language import types as t
from rulekit.presentation.hints.display import Display
from rulekit.presentation.hints.hint_reader import LineHint
from rulekit.presentation.hints.readout import Fact, Readout, Values
from rulekit.presentation.scene.contents import Contents
from rulekit.presentation.scene.faces import Faces
from rulekit.presentation.scene.looks import Looks, roles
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
        bare_squares: dict[str, ScenePlace],
    ) -> None:
        """`bare_squares` is filled in here, and holds for as long as `looks` does."""
        self._compiled, self._game, self._words, self._display = compiled, compiled.definition, words, display
        self._bare_squares = bare_squares
        self._readout, self._looks, self._contents = readout, looks, contents

    def scene(self, sight: Sight, players: Sequence[str]) -> Scene:
        """`players` has a word on who plays each seat."""
        words, view = self._words, sight.view
        stage, phase, outcome = words.say("Setup"), "", None
        if result := view["result"]:
            stage, reason = words.say("Game over"), words.label("endings", result["reason"])
            outcome = Outcome(reason, tuple(result["winners"]), tuple(result["scores"]))
        elif view["turn"] or view.get("round"):
            parts = [words.say("Round {round}", round=view["round"])] if view.get("round") else []
            between_turns = parts and not view["phase"]
            stage = " · ".join(parts + [words.turn(view["turn"], view["active"])] * (not between_turns))
            if view["phase"] and len(self._game.phases) > 1:
                phase = words.label("phases", view["phase"])
        pictured, cast = self._display.pictured, roles(self._display, sight)
        faces = Faces(self._compiled, words, self._display, self._readout, self._looks, sight)
        led = self._display.browser.leads and sight.attempt(self._display.browser.leads)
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
            boards=tuple(self._board(board, sight) for board in self._game.boards.values()),
            zones=tuple(self._contents.zones(faces if pictured else None)),
            variables=() if pictured else tuple(self._contents.variables()),
            panels=self._panels(),
            tints=self._looks.tints,
            tiles=tile_map(self._game, sight, self._looks, self._contents.tiles())
            if self._game.open_board
            else None,
        )

    def _panels(self) -> tuple[Panel, ...]:
        """A seat's default lines join its own panel."""
        panels = list(self._hinted_panels())
        seats = [panel.seat for panel in panels]
        for default in self._contents.panels():
            if default.seat is not None and default.seat in seats:
                own, more = panels[n := seats.index(default.seat)], default.facts
                panels[n] = replace(own, facts=own.facts + more, short_facts=own.short_facts + more)
            elif default.facts or not self._display.panels:
                panels.append(default)
        return tuple(panels)

    def _hinted_panels(self) -> Iterator[Panel]:
        """Those that have something to show."""
        readout = self._readout
        for panel in self._display.panels:
            per_seat = panel.each is not None and panel.each.type == t.SEATS
            for repeat, values in enumerate(readout.instances(panel)):
                if facts := readout.facts(panel.lines, values):
                    short = readout.fill(panel.text, values, True), self._short(panel.lines, values)
                    seat = values[0] if per_seat else None
                    is_owned = per_seat or (panel.each is not None and panel.each.sort == "component")
                    owner = (
                        self._looks.of(values[0]) if is_owned and isinstance(values[0], str | int) else None
                    )
                    yield Panel(readout.fill(panel.text, values), facts, *short, seat, repeat, owner)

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

    def _board(self, board: Board, sight: Sight) -> SceneBoard:
        lines, pieces, places = self._display.places.get(board.id, ()), self._contents.pieces(), {}
        is_drawn = bool(board.cells or board.layers)
        for place, neighbours in board.neighbours.items():
            is_bare = (
                place in board.squares
                and not board.layers
                and place not in pieces
                and not self._contents.has_anything(place)
            )
            if is_bare and place in self._bare_squares:
                places[place] = self._bare_squares[place]
                continue
            # A square has no room for any, nor has the corner or the side of a hex.
            own = lines if (place in board.squares) == bool(board.layers) else ()
            held = () if is_drawn else self._contents.facts(place)
            named = (str(value) for value in self._game.components[place].fields.values())
            places[place] = ScenePlace(
                look=self._looks.of(place),
                neighbours=neighbours,
                passages=tuple(each for each in named if each in board.neighbours and each != place),
                pieces=tuple(map(self._looks.of, pieces.get(place, ()))),
                tokens=tuple(self._contents.tokens(place)) if is_drawn else (),
                facts=self._readout.facts(own, (place,)) + held,
                short_facts=self._short(own, (place,)) + held,
            )
            if is_bare:
                self._bare_squares[place] = places[place]
        pointer = self._pointer(board, sight)
        shapes = dict(self._shapes(board))
        return SceneBoard(
            str(board.id), places, board.ring, board.cells, board.squares, bool(lines), pointer, shapes
        )

    def _shapes(self, board: Board) -> Iterator[tuple[str, HexShape]]:
        kinds = {id: self._game.components[id].kind for id in board.squares if board.layers}
        are_unlike = len(set(kinds.values())) > 1
        for id, (x, y) in board.lattice.items():
            label = self._words.label("kinds", kinds[id]) if id in kinds and are_unlike else ""
            yield id, HexShape("hex" if id in kinds else "corner" if y % 3 else "side", x, y, label)
