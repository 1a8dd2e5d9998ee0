"""Makes a scene from the game's hints, and from the contents that they leave out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulekit.definition.model import Board, Definition
from rulekit.engine.sight import Sight
from rulekit.language import types as t
from rulekit.presentation.hints.display import Display
from rulekit.presentation.hints.readout import Readout
from rulekit.presentation.scene.contents import Contents
from rulekit.presentation.scene.looks import Looks, roles
from rulekit.presentation.scene.scenes import Outcome, Panel, Scene, SceneBoard, ScenePlace, SceneSeat
from rulekit.presentation.words import Words


class SceneMaker:
    def __init__(
        self,
        game: Definition,
        words: Words,
        display: Display,
        readout: Readout,
        looks: Looks,
        contents: Contents,
    ) -> None:
        self._game, self._words, self._display = game, words, display
        self._readout, self._looks, self._contents = readout, looks, contents

    def scene(self, sight: Sight, players: Sequence[str]) -> Scene:
        """`players` has a word on who plays each seat."""
        words, view = self._words, sight.view
        stage, phase, outcome = words.say("Setup"), "", None
        if result := view["result"]:
            stage, reason = words.say("Game over"), words.label("endings", result["reason"])
            outcome = Outcome(reason, tuple(result["winners"]), tuple(result["scores"]))
        elif view["turn"]:
            stage = words.turn(view["turn"], view["active"])
            if view["phase"] and len(self._game.phases) > 1:
                phase = words.label("phases", view["phase"])
        return Scene(
            game=words.game_name,
            stage=stage,
            phase=phase,
            turn=view["turn"],
            active=view["active"],
            deciding=view["deciding"],
            outcome=outcome,
            seats=tuple(SceneSeat(self._looks.of(seat), player) for seat, player in enumerate(players)),
            focus=roles(self._display, sight)[sight.me] or sight.me,
            boards=tuple(map(self._board, self._game.boards.values())),
            zones=tuple(self._contents.zones()),
            variables=tuple(self._contents.variables()),
            panels=self._panels(),
            tints=self._looks.tints(),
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
                    short = readout.fill(panel.text, values, True), readout.facts(panel.lines, values, True)
                    seat = values[0] if per_seat else None
                    yield Panel(readout.fill(panel.text, values), facts, *short, seat, repeat)

    def _board(self, board: Board) -> SceneBoard:
        lines, pieces, places = self._display.places.get(board.id, ()), self._contents.pieces(), {}
        for place, neighbours in board.neighbours.items():
            own = () if place in board.squares else lines  # A square has no room for any.
            held = () if board.cells else self._contents.facts(place)
            named = (str(value) for value in self._game.components[place].fields.values())
            places[place] = ScenePlace(
                look=self._looks.of(place),
                neighbours=neighbours,
                passages=tuple(each for each in named if each in board.neighbours and each != place),
                pieces=tuple(map(self._looks.of, pieces.get(place, ()))),
                tokens=tuple(self._contents.tokens(place)) if board.cells else (),
                facts=self._readout.facts(own, (place,)) + held,
                short_facts=self._readout.facts(own, (place,), short=True) + held,
            )
        return SceneBoard(str(board.id), places, board.ring, board.cells, board.squares, bool(lines))
