"""`--json`: one object a line for another program, which answers each decision with one option a line."""

from __future__ import annotations

import contextlib
import json
from typing import Any

from rulekit.frontends.cli import output
from rulekit.frontends.terminal.terminal import read_line
from rulekit.match.match import Match
from rulekit.match.thinkers import Thought
from rulekit.problems import IllegalChoice, RuleError


class JsonTable:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._told: dict[int, int] = {}
        self._failure = ""

    def takes_forced(self, seat: int) -> bool:
        return False

    def note(self, thought: Thought, option: str) -> None:
        """A bot's options can be secrets, so they are sent only when nobody else is playing."""
        if not self._match.sitting.people:
            _send("decision", **vars(self._match.referee().bare_menu()), chosen=option)

    def ask(self) -> None:
        match, seat = self._match, self._match.seat(self._match.deciding)
        if match.autosave.failure not in ("", self._failure):  # It learns at once that choices are not kept.
            output.warn(match.autosave.failure)
        self._failure = match.autosave.failure
        _send("decision", **vars(seat.bare_menu()), events=self._news(match.deciding), view=seat.view())
        while not (option := read_line()):
            pass
        if option.startswith('"'):
            with contextlib.suppress(ValueError):
                option = json.loads(option)
        try:
            seat.choose(option, match.decision)
        except (IllegalChoice, RuleError) as error:
            _send("error", message=str(error))

    def leave(self, failed: bool) -> None:
        """There is no screen to put in order."""

    def finish(self) -> None:
        result = vars(self._match.result) if self._match.result else {"reason": "unfinished"}
        news = {str(seat): self._news(seat) for seat in self._match.sitting.people}
        _send("result", **{"winners": [], "scores": [], **result}, events=news)

    def _news(self, seat: int) -> object:
        events, told = self._match.seat(seat).events(), self._told.get(seat, 0)
        self._told[seat] = len(events)
        return events[told:]


def _send(type: str, **keys: Any) -> None:
    output.print_json({"type": type, **keys}, indent=None)
