"""A match together with who sits where, in which language, and the way back through its choices."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rulekit.api import Game
from rulekit.bots.players import BOTS, DEFAULT_BOT, Player
from rulekit.engine import views
from rulekit.engine.chance import Misfit
from rulekit.engine.log import Log, Trail
from rulekit.engine.machine import Machine
from rulekit.engine.position import Position
from rulekit.engine.program import EVERYONE, TURN
from rulekit.frontends.terminal.drawing.menu import Menu
from rulekit.frontends.terminal.drawing.palette import Palette
from rulekit.frontends.terminal.drawing.scene import Scene, roles
from rulekit.frontends.terminal.record import Chronicle, Edit, Moment, moments
from rulekit.presentation.display import Display
from rulekit.presentation.events import Narrator
from rulekit.presentation.hints import Hints
from rulekit.presentation.menu_items import choice, in_order, listed
from rulekit.presentation.numbering import Numbering
from rulekit.presentation.sight import Sight
from rulekit.presentation.words import words_in

HUMAN = "human"


def seat_kinds() -> list[str]:
    return [HUMAN, *BOTS]


@dataclass
class Sitting:
    """What a save holds for the table."""

    seats: list[str]
    language: str | None = None
    bot_seed: int = field(default_factory=lambda: int.from_bytes(os.urandom(6)))
    sandbox: bool = False
    edits: list[Edit] = field(default_factory=list)

    @staticmethod
    def default_seats(players: int) -> list[str]:
        return [HUMAN, *[DEFAULT_BOT] * (players - 1)]

    def as_json(self) -> dict[str, Any]:
        return vars(self) | {"seats": [*self.seats], "edits": [edit.as_json for edit in self.edits]}

    @classmethod
    def from_json(cls, data: Mapping[str, Any], players: int) -> Sitting:
        """A save from the Python API has none of this, and gets the defaults."""
        sitting = cls(cls.default_seats(players), sandbox=data.get("sandbox") is True)
        seats = data.get("seats")
        if isinstance(seats, list) and len(seats) == players:
            sitting.seats = [seat if seat in seat_kinds() else DEFAULT_BOT for seat in seats]
        if isinstance(data.get("language"), str):
            sitting.language = data["language"]
        if type(data.get("bot_seed")) is int:
            sitting.bot_seed = data["bot_seed"]
        with contextlib.suppress(TypeError, KeyError, ValueError, OverflowError):
            edits = data["edits"]
            sitting.edits = [Edit(int(e["start"]), int(e["end"]), Position(**e["position"])) for e in edits]
        return sitting


class Match:
    def __init__(self, game: Game, sitting: Sitting) -> None:
        self.game, self.sitting, self.rules = game, sitting, game._rules
        self.words = words_in(sitting.language, self.rules.compiled, self.rules.bundle)
        self.display = Display(self.rules.compiled)
        self.narrator = Narrator(self.words, self.display, brief=True)
        self._numbering = Numbering()
        self.people = [seat for seat, kind in enumerate(sitting.seats) if kind == HUMAN]
        self._bots: dict[int, Player] = {}
        self._past: list[Moment] = []
        self._private = False
        self._compared = Trail()
        """The part of the log in which `keeps_secrets` has looked for a secret."""
        self._edited = Trail()
        self._chronicle = Chronicle()

    @property
    def machine(self) -> Machine:
        return self.game._machine

    def bots_choice(self) -> str:
        """In a person's seat, that of the default bot."""
        seat = self.machine.seat
        if seat not in self._bots:
            name = DEFAULT_BOT if seat in self.people else self.sitting.seats[seat]
            self._bots[seat] = Player(name, self.rules.program, seat, self.sitting.bot_seed)
        return self._bots[seat].choose(self.machine)

    def keeps_secrets(self) -> bool:
        """Whether the people must not see each other's screens: from their first secret on."""
        if len(self.people) < 2 or self.sitting.sandbox:
            return False
        if not self._private:
            compared = self._compared.follow(self.machine.log)
            fresh, program = self._compared.entries[compared:], self.rules.program
            first, *others = ((views.witnessed(program, fresh, s), self.game.view(s)) for s in self.people)
            self._private = self._asks_in_secret() or any(seen != first for seen in others)
        return self._private

    def _asks_in_secret(self) -> bool:
        machine = self.machine
        if not machine.menu or machine.seat not in self.people:
            return False
        moves = [machine.question.answer] if machine.question.answer else machine.question.actions.values()
        return any(move.heard != EVERYONE for move in moves)

    def events(self, viewer: int | None) -> list[views.Json]:
        """Not to be changed, and good only until the match moves."""
        return self._chronicle.events(self.machine, viewer)

    def to_save(self) -> tuple[Game, dict[str, Any]]:
        """The game, and what its save holds for the table."""
        summary = {"game": str(self.rules.definition.name), "turn": self.game.turn, "over": self.game.over}
        return self.game, self.sitting.as_json() | {"summary": summary}

    def scene(self, viewer: int | None) -> Scene:
        """Also gives the seats their names, from what every one of them sees."""
        sight, players = Sight(self.machine, viewer), self.machine.players
        cast = roles(self.display, sight)
        if self.display.seat and any(cast):
            casts = [roles(self.display, Sight(self.machine, seat)) for seat in range(players)]
            cast = [each[0] if len(set(each)) == 1 else None for each in zip(*casts, strict=True)]
        names = [role and self.words.name(role, "component") for role in cast]
        self.words.seat_names = {
            seat: name for seat, name in enumerate(names) if name and names.count(name) == 1
        }
        self.words.solo = players == 1
        return Scene(Hints(self.words, self.display, sight), Palette(self.words, self.display, cast))

    def menu(self, scene: Scene) -> Menu:
        return Menu(scene, choice(scene.hints, self.machine, self._numbering))

    def recall_numbers(self) -> None:
        """After a resume, gives the options the numbers that they have had this turn."""
        with contextlib.suppress(Misfit):
            for moment in moments(self.rules, self.machine, self.sitting.edits):
                then = moment.machine
                if then.cells[TURN] == self.game.turn and len(then.menu) > 1 and then.seat in self.people:
                    self._numbering.numbers(then, listed(in_order(self.words, then)))

    def prompt(self) -> str:
        return self.words.prompt(self.machine.question, views.prompted(self.machine))

    def seat_notes(self, viewer: int | None) -> Sequence[str]:
        """A word on who plays each seat."""
        you = self.words.say("you")
        return [
            you if seat == viewer else "" if kind == HUMAN else self.words.say("bot")
            for seat, kind in enumerate(self.sitting.seats)
        ]

    def choose(self, option: str) -> None:
        """A person's own choice, which `undo` can come back to."""
        moment = self.moment()
        self.game.choose(option)
        self._past.append(moment)

    def edit(self, machine: Machine, position: Position, log: Log) -> None:
        """Goes on as `machine`. The sandbox changed the last checkpoint to this position, with this log."""
        self._past.append(self.moment())
        self._edited.follow(log)
        start = self._edited.length(self.machine.checkpoint[2])
        self.sitting.edits.append(Edit(start, self._edited.length(log), position))
        self.game._machine = machine

    def moment(self) -> Moment:
        return Moment(self.machine.copy(), len(self.sitting.edits))

    def last_choice(self) -> Moment | None:
        """Where a person last chose. For choices from before a resume, the log is played again."""
        if not self._past:
            with contextlib.suppress(Misfit):
                earlier = list(moments(self.rules, self.machine, self.sitting.edits))[:-1]
                self._past = [m for m in earlier if len(m.machine.menu) > 1 and m.machine.seat in self.people]
        return self._past[-1] if self._past else None

    def undo(self) -> None:
        """Goes back to `last_choice`."""
        moment = self._past.pop()
        del self.sitting.edits[moment.edits :]
        # The bots and the notebooks start again by themselves, if they had read past this moment.
        self.game._machine = moment.machine
