"""Scripted chance and choices."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence

from rulekit.definition.files.tree import one_line
from rulekit.engine.machine import Machine
from rulekit.engine.program import Datum
from rulekit.problems import Text, did_you_mean, respelling
from rulekit.workshop.scenarios.names import Failed, face, fits, unmet

_MOST_LISTED = 30


class Chance:
    """An oracle that gives the next scripted outcome as soon as a draw or a roll can give it."""

    def __init__(self) -> None:
        self.waiting: deque[Text] = deque()
        self._passed_over: dict[str, None] = {}

    def __call__(self, source: str, outcomes: Sequence[Datum]) -> int | None:
        if not self.waiting:
            return None
        index = next((n for n, outcome in enumerate(outcomes) if fits(self.waiting[0], outcome)), None)
        if index is None:
            self._passed_over.update(dict.fromkeys(face(one_line(outcome)) for outcome in outcomes))
        else:
            self.waiting.popleft()
            self._passed_over.clear()
        return index

    def require_used(self) -> None:
        if self.waiting:
            outcome = self.waiting[0]
            hint = did_you_mean(outcome, self._passed_over) or "No later roll or draw could give it."
            raise Failed("unmet-expectation", outcome.place, f'chance never gave "{outcome}"', hint)


def choose(machine: Machine, option: Text) -> None:
    if option not in machine.menu:
        raise not_on_offer(machine, option)
    machine.choose(str(option))


def not_on_offer(machine: Machine, option: Text) -> Failed:
    hint = respelling(option, machine.menu)
    return unmet(option.place, f'"{option}" is not an option', option, situation(machine), hint)


def situation(machine: Machine) -> str:
    if machine.result:
        return f"the game is over: {machine.result[0]}"
    options = list(machine.menu)
    more = f" and {len(options) - _MOST_LISTED} more" if len(options) > _MOST_LISTED else ""
    return f"seat {machine.seat} chooses from {one_line(options[:_MOST_LISTED])}{more}"
