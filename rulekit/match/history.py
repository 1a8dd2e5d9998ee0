"""A match's present and the way back from it. Every change to the game goes through here."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from rulekit.api import Game
from rulekit.api.backstage import machine_of, replace_machine, rulebook_of
from rulekit.api.rulebook import Rulebook
from rulekit.engine import views
from rulekit.engine.chance import Misfit, Recording
from rulekit.engine.happenings import choices
from rulekit.engine.log import Entry, Log, Trail, entries, linked, outcomes
from rulekit.engine.machine import Machine
from rulekit.engine.position import Position, arrange
from rulekit.engine.program import Datum, Origin
from rulekit.engine.selections import complete, selection_of
from rulekit.engine.sight import Sight
from rulekit.match.seats import SandboxEdit, Sitting
from rulekit.presentation.presenter import Presenter
from rulekit.presentation.words import Words
from rulekit.problems import RuleError


@dataclass(frozen=True)
class Moment:
    """The match at a decision or at its end, after so many edits."""

    machine: Machine
    edits: int


class _UpToAnEdit(Recording):
    """The last step before an edit ran on into chance that the edit then struck from the log."""

    def ran_out(self, source: str, outcomes: Sequence[Datum]) -> int | None:
        return None


class History:
    def __init__(self, game: Game, sitting: Sitting) -> None:
        self.game, self.rules, self.sitting = game, rulebook_of(game), sitting
        self.decision = sitting.decision
        """Grows with every change, an undo too, so that it names one decision and no other."""
        self.unattended = 0
        """How many choices have been made since a person made one."""
        self.went_back = False
        """Whether the last change was an undo or an edit."""
        self.waiting: dict[int, int] = {}
        """The turn in which each seat said "pass until my turn"."""
        self.common_events: dict[int, views.Json] = {}
        """For the handles' chronicles."""
        self._past: list[Moment] = []
        self._edited = Trail()
        self._sights: tuple[int, dict[views.Viewer, Sight]] = self.decision, {}
        self._presenters: tuple[int, dict[Words, Presenter]] = self.decision, {}

    @property
    def machine(self) -> Machine:
        return machine_of(self.game)

    @property
    def deciding(self) -> int:
        """Once the game is over, the seat whose turn it was."""
        return self.machine.seat if self.machine.menu else self.machine.active

    def sight(self, viewer: views.Viewer) -> Sight:
        """Made once for each position, however many handles need it."""
        if self._sights[0] != self.decision:
            self._sights = self.decision, {}
        if viewer not in (sights := self._sights[1]):
            sights[viewer] = Sight(self.rules.program, views.view(self.machine, viewer), viewer)
        return sights[viewer]

    def presenters(self) -> dict[Words, Presenter]:
        """The first that was made for this position in each language, for the other handles to build on."""
        if self._presenters[0] != self.decision:
            self._presenters = self.decision, {}
        return self._presenters[1]

    def choose(self, option: str, by_hand: bool) -> None:
        """`undo` can come back to a choice that was made by hand."""
        past = [self._now()] if by_hand else []
        self.game.choose(option)
        self._past += past
        self.unattended = 0 if by_hand else self.unattended + 1
        self.decision += 1
        self.went_back = False

    def choose_several(self, options: Sequence[str]) -> None:
        """By hand, and as one choice: `undo` takes all of them back, and after an error none is made."""
        machine = self.machine.copy()
        complete(machine, options)
        self._past.append(self._now())
        replace_machine(self.game, machine)
        self.unattended, self.went_back = 0, False
        self.decision += 1

    def edit(self, machine: Machine, position: Position, log: Log) -> None:
        """Goes on as `machine`. The sandbox changed the last checkpoint to this position, with this log."""
        self._past.append(self._now())
        self._edited.follow(log)
        start = self._edited.length(self.machine.log_at_checkpoint)
        self.sitting.edits.append(SandboxEdit(start, self._edited.length(log), position))
        self._jump(machine, self.deciding)

    def last_choice(self) -> Moment | None:
        """Where a person last chose. For choices from before a resume, the log is played again."""
        if not self._past:
            with contextlib.suppress(Misfit):
                self._past = [each for each in list(self.moments())[:-1] if self.asks_a_person(each)]
        return self._past[-1] if self._past else None

    def undo(self, seat: int) -> None:
        """Goes back to `last_choice`, at this seat's wish."""
        moment = self._past.pop()
        del self.sitting.edits[moment.edits :]
        self._jump(moment.machine, seat)

    def at(self, moment: Moment) -> History:
        """Another history, which stands there, to be looked at."""
        return History(Game(self.rules, moment.machine), self.sitting)

    def asks_a_person(self, moment: Moment) -> bool:
        machine = moment.machine
        midway = (selection := selection_of(machine)) and selection.chosen
        return len(machine.menu) > 1 and machine.seat in self.sitting.people and not midway

    def moments(
        self, rules: Rulebook | None = None, observer: Callable[[Machine, Origin], None] | None = None
    ) -> Iterator[Moment]:
        """The log played again, each with the chance that is now to come. Raises Misfit."""
        now, rules = self.machine, rules or self.rules
        record, checkpoint, start = entries(now.log), rules.opening(now.players, now.options), 0
        try:
            for count, edit in enumerate([*self.sitting.edits, None]):
                stretch = record[start : edit.start if edit else None]
                oracle = (_UpToAnEdit if edit else Recording)(outcomes(stretch))
                again = Machine(rules.program, checkpoint, now.rng, oracle)
                again.observer = observer and functools.partial(observer, again)
                for copy in _steps(again, stretch):
                    copy.rng = now.rng
                    yield Moment(copy, count)
                if edit:
                    checkpoint = arrange(rules.program, edit.position, linked(record[: edit.end]))
                    start = edit.end
        except (RuleError, ValueError, TypeError, LookupError, AttributeError) as error:
            raise Misfit(str(error)) from None

    def _now(self) -> Moment:
        return Moment(self.machine.copy(), len(self.sitting.edits))

    def _jump(self, machine: Machine, seat: int) -> None:
        # The bots and the notebooks start again by themselves, if they had read past this moment.
        replace_machine(self.game, machine)
        self.waiting.pop(seat, None)
        self.decision += 1
        self.went_back = True


def _steps(machine: Machine, stretch: list[Entry]) -> Iterator[Machine]:
    yield machine.begin().copy()
    for chose in choices(stretch):
        machine.choose(chose.option)
        yield machine.copy()
