"""A handle that also chooses: for one seat, or as the referee, for whichever seat decides."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from rulekit.engine import views
from rulekit.engine.program import PASS, Datum
from rulekit.engine.sight import Asked
from rulekit.match.history import History
from rulekit.match.onlooker import Onlooker
from rulekit.match.suggestions import PendingHint, suggestion
from rulekit.match.thinkers import Thinkers
from rulekit.match.undo import obstacle
from rulekit.presentation.display.section import Display
from rulekit.presentation.menu.aids import Aids, Form, OptionPreview
from rulekit.presentation.menu.menus import BareMenu, Menu
from rulekit.presentation.menu.option_numbers import Numbering
from rulekit.presentation.menu.reasons import Reason, Reasons
from rulekit.presentation.scene.note_grids import NoteGrid, note_grids
from rulekit.presentation.words import Words
from rulekit.problems import IllegalChoice, RulekitError

Chooser = int | Literal["referee"]


class Handle(Onlooker):
    """What changes the match takes the number of the decision that it answers. If the match has moved on,
    it does nothing and gives False. A refusal is a RulekitError, in the handle's language."""

    viewer: Chooser

    def __init__(
        self,
        history: History,
        display: Display,
        words: Words,
        viewer: Chooser,
        thinkers: Thinkers,
        numbering: Numbering,
    ) -> None:
        super().__init__(history, display, words, viewer)
        self._thinkers, self._numbering = thinkers, numbering

    @property
    def decides(self) -> bool:
        machine = self._history.machine
        return bool(machine.menu) and self.viewer in (machine.seat, views.REFEREE)

    def menu(self) -> Menu | None:
        """None unless it decides."""
        if not self.decides:
            return None
        return self._presenter().menu_maker(self._asked()).menu(self._history.decision, self._numbering)

    def previews(self) -> dict[str, OptionPreview]:
        """By option."""
        return self._aids().previews() if self.decides else {}

    def forms(self) -> tuple[Form, ...]:
        return self._aids().forms() if self.decides else ()

    def fill_in(self, form: int, answers: Sequence[str], decision: int) -> bool:
        """Takes the option of one of the `forms`, then answers its questions for as long as they come."""
        history = self._history
        if decision != history.decision:
            return False
        forms = self._aids().forms()
        if not 0 <= form < len(forms) or not forms[form].accepts(answers):
            raise IllegalChoice(self._words.say("That is not an option now."))
        left = {part.question: answer for part, answer in zip(forms[form].parts, answers, strict=True)}
        if forms[form].option:
            history.choose(forms[form].option, by_hand=True)
        while self.decides and (option := self._aids().answer(left)):
            history.choose(option, by_hand=True)
        return True

    @property
    def waits(self) -> bool:
        """Whether it passes until its own next turn."""
        return self.viewer in self._history.waiting

    def stop_waiting(self) -> None:
        self._history.waiting.pop(self._seat(), None)

    def bare_menu(self) -> BareMenu:
        asked = self._asked()
        prompt = self._words.prompt(asked.question, asked.values)
        return BareMenu(asked.seat, asked.question.name, prompt, (*asked.options,))

    def warning(self, option: str) -> str:
        """That of the option's item, without the cost of a menu."""
        return self._presenter().menu_maker(self._asked()).warning(option) if self._display.warnings else ""

    def notes(self) -> tuple[NoteGrid, ...]:
        """Where each card can be, from all that it has seen. That takes deducing, so no scene holds it."""
        notebook = self._history.game.notebook(self.viewer)
        return note_grids(self._history.rules.compiled, self.words, self._display.notes, notebook)

    def hint(self) -> PendingHint:
        self.must_decide()
        pick, menu, words = self._thinkers.picker(), self.menu(), self.words
        assert menu is not None
        advice = self._history.rules.definition.sections.get("advice") or {}
        return PendingHint(lambda: suggestion(pick(), menu, words, advice))

    def picks(self, action: str) -> dict[Datum, str]:
        """The name of each thing that `why` can be asked about."""
        return self._reasons().picks(self._history.rules.definition.actions[action])

    def why(self, action: str, picks: Sequence[Datum] | None = None) -> list[Reason]:
        """What forbids an action or `pass`, or these of the action's picks. Nothing if it is on offer."""
        actions = self._history.rules.definition.actions
        if action == PASS and PASS not in actions:
            return self._reasons().against_passing()
        return self._reasons().against(actions[action], picks)

    def choose(self, option: str, decision: int) -> bool:
        """Raises IllegalChoice for what is no option, and RuleError if a rule fails. Then nothing changes."""
        if decision != self._history.decision:
            return False
        self.must_decide()
        self._history.choose(option, by_hand=True)
        return True

    def choose_several(self, options: Sequence[str], decision: int) -> bool:
        """The whole answer to a menu that has `several`, without `pass`. Raises as `choose` does."""
        if decision != self._history.decision:
            return False
        if not (quota := self._asked().quota) or not quota.allows(options):
            raise IllegalChoice(self._words.say("These cannot be chosen together."))
        self._history.choose_several(options)
        return True

    def wait(self, decision: int) -> bool:
        """Passes now if it may, and whenever it may until its own next turn."""
        history = self._history
        if decision != history.decision:
            return False
        seat, turn = self._seat(), history.machine.turn
        if self.decides and PASS in history.machine.menu:
            history.choose(PASS, by_hand=True)
        history.waiting[seat] = turn
        return True

    def undo(self, decision: int) -> bool:
        """Takes back the last choice by a person. Only the referee may do so whatever came of it."""
        history = self._history
        if decision != history.decision:
            return False
        if (moment := history.last_choice()) is None:
            raise RulekitError(self._words.say("There is nothing to undo."))
        if self.viewer != views.REFEREE and (
            found := obstacle(self.viewer, moment.machine, history.machine, history.sitting.people)
        ):
            raise RulekitError(self._words.say(found))
        history.undo(self._seat())
        return True

    def _seat(self) -> int:
        return self._history.deciding if self.viewer == views.REFEREE else self.viewer

    def must_decide(self) -> None:
        if not self.decides:
            raise RulekitError(self._words.say("It is not your decision."))

    def _asked(self) -> Asked:
        self.must_decide()
        return Asked.of(self._history.machine, self.viewer)

    def _aids(self) -> Aids:
        return self._presenter().aids(self._asked())

    def _reasons(self) -> Reasons:
        return self._presenter().reasons(self._asked())
