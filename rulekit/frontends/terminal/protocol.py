"""`--json`: one object a line for another program, which answers each decision with one option a line."""

from __future__ import annotations

import contextlib
import json
from typing import Any

from rulekit.api.autosave import Autosave
from rulekit.engine import views
from rulekit.frontends.cli import output
from rulekit.frontends.terminal.match import Match
from rulekit.frontends.terminal.terminal import read_line
from rulekit.problems import IllegalChoice, RuleError, limits


class Protocol:
    def __init__(self, match: Match, autosave: Autosave) -> None:
        self._match, self.autosave = match, autosave
        self._told: dict[int, int] = {}
        self._failure = ""

    def play(self) -> None:
        match, unattended = self._match, 0
        try:
            while not match.game.over and unattended < limits.DECISIONS:
                if match.machine.seat in match.people:
                    self._save()
                    self._ask()
                    unattended = 0
                else:
                    self._let_a_bot_choose()
                    unattended += 1
                self.autosave.update(unless_within=0.5 if unattended else 0)
        except EOFError:
            return
        finally:
            self.autosave.update()
        result = vars(match.game.result) if match.game.result else {"reason": "unfinished"}
        news = {str(seat): self._events(seat) for seat in match.people}
        _send({"type": "result", "winners": [], "scores": [], **result, "events": news})

    def _save(self) -> None:
        """A program learns at once that its choices are not being kept."""
        self.autosave.update()
        if self.autosave.failure not in ("", self._failure):
            output.warn(self.autosave.failure)
        self._failure = self.autosave.failure

    def _decision(self) -> dict[str, Any]:
        machine = self._match.machine
        return {
            "type": "decision",
            "seat": machine.seat,
            "name": machine.question.name,
            "prompt": self._match.prompt(),
            "options": [*machine.menu],
        }

    def _events(self, seat: int) -> list[views.Json]:
        events, told = self._match.events(seat), self._told.get(seat, 0)
        self._told[seat] = len(events)
        return events[told:]

    def _let_a_bot_choose(self) -> None:
        """A bot's options can be secrets, so they are sent only when nobody else is playing."""
        option = self._match.bots_choice()
        if not self._match.people:
            _send(self._decision() | {"chosen": option})
        self._match.game.choose(option)

    def _ask(self) -> None:
        game, seat = self._match.game, self._match.machine.seat
        _send(self._decision() | {"events": self._events(seat), "view": game.view(seat)})
        while not (option := read_line()):
            pass
        if option.startswith('"'):
            with contextlib.suppress(ValueError):
                option = json.loads(option)
        try:
            game.choose(option)
        except (IllegalChoice, RuleError) as error:
            _send({"type": "error", "message": str(error)})


def _send(message: dict[str, Any]) -> None:
    output.print_json(message, indent=None)
