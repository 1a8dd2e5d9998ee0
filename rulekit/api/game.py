"""A match as the referee holds it. A player gets only their view, their events and their own decisions."""

from __future__ import annotations

import json
import os
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from rulekit.api import save_files
from rulekit.api.rulebook import Rulebook
from rulekit.disk import user_path
from rulekit.engine import views
from rulekit.engine.machine import Machine
from rulekit.engine.program import Datum, Question
from rulekit.problems import IllegalChoice, RulekitError

if TYPE_CHECKING:
    from rulekit.bots.notebook import Notebooks


@dataclass(frozen=True)
class _Worded:
    """Stands in for the question in a copy of a decision, which carries no rules and no secrets."""

    name: str
    prompt: str


class Decision:
    """Who must choose, and among what. It does not change as the game goes on."""

    __slots__ = ("_details", "_question", "_rules", "options", "seat")

    seat: int
    options: list[str]
    _rules: Rulebook
    _question: Question | _Worded
    _details: tuple[Datum, ...]

    @property
    def name(self) -> str:
        """The id of the phase, or of the ask's verb or rule. The same in every language."""
        return self._question.name

    @property
    def prompt(self) -> str:
        question = self._question
        if isinstance(question, _Worded):
            return question.prompt
        values = views.named(question.prompt.slots if question.prompt else (), self._details, self.seat)
        return self._rules.words.prompt(question, values)

    def _facts(self) -> tuple[int, str, str, list[str]]:
        return self.seat, self.name, self.prompt, self.options

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Decision) and self._facts() == other._facts()

    def __reduce__(self) -> tuple[Any, ...]:
        return _decision, self._facts()

    def __repr__(self) -> str:
        return "Decision(seat={!r}, name={!r}, prompt={!r}, options={!r})".format(*self._facts())


def _decision(seat: int, name: str, prompt: str, options: list[str]) -> Decision:
    decision = Decision()
    decision.seat, decision.options, decision._question = seat, [*options], _Worded(name, prompt)
    return decision


@dataclass(frozen=True)
class Result:
    reason: str
    winners: list[int]
    scores: list[int]


class NoSuchSeat(RulekitError, ValueError):
    pass


class Game:
    """Outside `api/`, rulekit's own tools reach `_rules` and `_machine` through `backstage.py`."""

    __slots__ = ("_machine", "_notebooks", "_rules")

    def __init__(self, rules: Rulebook, machine: Machine) -> None:
        self._rules = rules
        self._machine = machine
        self._notebooks: Notebooks | None = None

    @property
    def over(self) -> bool:
        return self._machine.result is not None

    @property
    def decision(self) -> Decision | None:
        """None once the game is over."""
        machine = self._machine
        if machine.result is not None:
            return None
        decision = Decision()
        decision.seat = machine.seat
        decision.options = [*machine.menu]
        decision._rules = self._rules
        decision._question = machine.question
        decision._details = machine.details
        return decision

    def choose(self, option: str) -> None:
        """Raises IllegalChoice for a non-option, and RuleError if a rule fails. Then nothing changes."""
        try:
            self._machine.choose(option)
        except IllegalChoice:
            if not isinstance(option, str) or (new := self._rules.new_name(option)) not in self._machine.menu:
                raise
            self._machine.choose(new)

    @property
    def result(self) -> Result | None:
        """None until the game is over."""
        result = self._machine.result
        return result and Result(result[0], list(result[1]), list(result[2]))

    @property
    def turn(self) -> int:
        """Turns begun so far: 0 during setup."""
        return self._machine.turn

    def view(self, seat: int | Literal["referee"]) -> dict[str, Any]:
        return views.view(self._machine, self._viewer(seat))

    def events(self, seat: int | Literal["referee"]) -> list[dict[str, Any]]:
        return views.events(self._machine, self._viewer(seat))

    def notebook(self, seat: int | Literal["referee"]) -> dict[str, list[str]]:
        """Each card with the zones where it may be, for all that this seat has witnessed."""
        from rulekit.bots.notebook import Notebooks  # Most programs never ask for one.

        viewer, machine = self._viewer(seat), self._machine
        if viewer == views.REFEREE:
            return {card: [machine.zone_of(card).name] for card in machine.program.cards}
        self._notebooks = self._notebooks or Notebooks()
        return self._notebooks.of(machine, viewer).places()

    def _viewer(self, seat: Any) -> int | Literal["referee"]:
        if seat == views.REFEREE:
            return views.REFEREE
        if isinstance(seat, bool) or not hasattr(seat, "__index__") or not 0 <= seat < self._machine.players:
            raise NoSuchSeat(f'A seat is 0 to {self._machine.players - 1}, or "referee", not {seat!r}.')
        return int(seat)

    def copy(self) -> Game:
        """An independent match, with the same chance to come."""
        return Game(self._rules, self._machine.copy())

    __copy__ = copy

    def __deepcopy__(self, memo: dict[int, Any]) -> Game:
        return self.copy()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the match and its rules to one file, atomically. Raises SaveError."""
        save_files.write(self._rules, self._machine, user_path(path))

    def __reduce__(self) -> tuple[Any, ...]:
        return _game, (self._rules, json.dumps(save_files.progress(self._machine, {})))

    def __repr__(self) -> str:
        return f"<Game of {self._rules.definition.id}, turn {self.turn}{', over' * self.over}>"


def _game(rules: Rulebook, progress: str) -> Game:
    return Game(rules, save_files.restore(rules, json.loads(progress))[0])
