"""A game with people and bots in its seats. A front end takes handles from it, and drives it like this:

while match.running:
    if thought := match.unasked():
        match.apply(thought, thought.think())
    else:
        ...  # Show `match.seat(match.deciding)` its menu, and choose through it.
    match.autosave.update()
"""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, cast

from rulekit.api import Game, Result, Rules, save_files
from rulekit.api.backstage import machine_of, rulebook_of
from rulekit.api.game import NoSuchSeat
from rulekit.api.rulebook import Rulebook
from rulekit.engine import views
from rulekit.engine.chance import Misfit
from rulekit.engine.log import Trail
from rulekit.engine.program import EVERYONE, PASS
from rulekit.match import save_folder
from rulekit.match.autosave import Autosave
from rulekit.match.carrying import carried_over
from rulekit.match.handle import Chooser, Handle
from rulekit.match.history import History
from rulekit.match.onlooker import Onlooker
from rulekit.match.sandbox import Sandbox
from rulekit.match.seats import Sitting, usual_seats
from rulekit.match.thinkers import Thinkers, Thought
from rulekit.match.trace import Episode, episodes
from rulekit.presentation.display.section import Display
from rulekit.presentation.locales.locale_files import ORIGINAL, languages
from rulekit.presentation.menu.option_numbers import Numbering
from rulekit.presentation.words import Words, words_in
from rulekit.problems import SaveError, limits


@dataclass(frozen=True)
class Replay:
    steps: Sequence[tuple[Episode, Callable[[], Onlooker]]]
    """Each with what gives a handle on the position that it led to."""
    complete: bool
    """False if the record stops fitting the rules."""


# Tables that play by the same rules share these, which take long to make and never change.
@functools.lru_cache(16)
def _display(rules: Rulebook, pictured: bool) -> Display:
    return Display(rules.compiled, pictured)


@functools.lru_cache(32)
def _words(rules: Rulebook, language: str | None) -> Words:
    return words_in(language, rules.compiled, rules.bundle)


class Match:
    """Whoever hosts holds it, and a seat gets only a handle. It waits for nothing but the disk, and for that
    only in `autosave` and `save_copy`. Apart from `Thought.think`, it is for one thread at a time."""

    def __init__(self, game: Game, sitting: Sitting, pictured: bool = False) -> None:
        """`pictured` is for the browser: scenes then have the faces of cards, and no lines that list them."""
        sitting.seats = sitting.seats or usual_seats(machine_of(game).players)
        self.sitting, self._rules = sitting, rulebook_of(game)
        self._history = History(game, sitting)
        self.words = _words(self._rules, sitting.language)
        """In the sitting's language, with seats by number."""
        self._display = _display(self._rules, pictured)
        self.notices, self.hint_problems = self._rules.notices, self._display.problems
        self.autosave = Autosave(None, self._to_save)
        self._thinkers, self._numbering = Thinkers(self._history), Numbering()
        self._handles: dict[tuple[Chooser, str | None], Handle] = {}
        self._names: Sequence[str] | None = None
        self._calling: dict[Words, Words] = {}
        self._private = False
        self._compared = Trail()
        """The part of the log in which `keeps_secrets` has looked for a secret."""

    def seat(self, number: int, language: str | None = None) -> Handle:
        """In the sitting's language, unless another is given. Raises RulekitError."""
        if type(number) is not int or not 0 <= number < len(self.sitting.seats):
            raise NoSuchSeat(f"A seat is 0 to {len(self.sitting.seats) - 1}, not {number!r}.")
        return self._handle(number, language)

    def call_seats(self, names: Sequence[str]) -> None:
        """In the handles taken from now on, seats go by these names, or else as players counted from 1."""
        self._names, self._handles, self._calling = [*names], {}, {}

    @property
    def languages(self) -> list[str]:
        return list(dict.fromkeys([ORIGINAL, *languages(self._rules.bundle)]))

    def again(self) -> Match:
        """A new game with the same rules, options and seats, and as yet no file. Raises RuleError."""
        machine, sitting = self._history.machine, self.sitting
        game = cast(Rules, self._rules).start(machine.players, None, machine.options)
        fresh = Sitting(
            [*sitting.seats], sitting.language, sandbox=sitting.sandbox, decision=self.decision + 1
        )
        return Match(game, fresh, self._display.pictured)

    def under(self, rules: Rules) -> tuple[Match, bool]:
        """This match with other rules, as yet with no file, and whether a waiting rule had to begin again.

        Raises Unfit.
        """
        machine, began_again = carried_over(self._history.machine, rules)
        sitting = replace(self.sitting, edits=[*self.sitting.edits], decision=self.decision + 1)
        return Match(Game(rules, machine), sitting, self._display.pictured), began_again

    def referee(self, language: str | None = None) -> Handle:
        return self._handle(views.REFEREE, language)

    def watcher(self, language: str | None = None) -> Onlooker:
        """Sees what all of the seats do."""
        everyone = tuple(range(len(self.sitting.seats)))
        return Onlooker(self._history, self._display, self._words_in(language), everyone)

    def sandbox(self) -> Sandbox:
        """For the position as it is. Like the referee, it sees all."""
        return Sandbox(self._history, self.referee().words)

    def replay(self, onlooker: Onlooker, trace: bool = False) -> Replay:
        """As that handle saw it. `trace` is for designers: which rules ran can tell what it did not see."""
        steps: list[tuple[Episode, Callable[[], Onlooker]]] = []
        try:
            for episode, moment in episodes(self._history, onlooker.viewer, trace):
                steps.append((episode, functools.partial(onlooker.at, moment)))
        except Misfit:
            return Replay(steps, complete=False)
        return Replay(steps, complete=True)

    @property
    def decision(self) -> int:
        """The number of the decision that waits. It changes whenever the position does."""
        return self._history.decision

    @property
    def deciding(self) -> int:
        """The seat that the match waits for, until it is over."""
        return self._history.deciding

    @property
    def is_formality(self) -> bool:
        """Whether the decision is no move of a turn: an answer to a rule's question, or a chance to pass."""
        return self._history.machine.in_a_rule or PASS in self._history.machine.menu

    @property
    def result(self) -> Result | None:
        return self._history.game.result

    @property
    def running(self) -> bool:
        """False at the end, and at the cap on choices in a row that no person made."""
        return not self._history.game.over and self._history.unattended < limits.DECISIONS

    def unasked(self, takes_forced: Callable[[int], bool] = lambda seat: True) -> Thought | None:
        """The next choice, unless a person must be asked: a bot's, a pass by a seat that waits for its turn,
        or the only option of a seat that `takes_forced`. One with a warning is always put to its person."""
        history, machine = self._history, self._history.machine
        seat, waiting = history.deciding, history.waiting
        if machine.menu and seat not in self.sitting.people:
            return self._thinkers.thought()
        if history.went_back:
            return None
        if machine.active == seat and machine.turn > waiting.get(seat, 0):
            waiting.pop(seat, None)
        if seat in waiting and machine.active != seat and PASS in machine.menu:
            option, forced = PASS, False
        elif len(machine.menu) == 1 and takes_forced(seat):
            option, forced = next(iter(machine.menu)), True
        else:
            return None
        handle = self.referee() if self.sitting.sandbox else self.seat(seat)
        return None if handle.warning(option) else Thought(history.decision, lambda: option, forced)

    def apply(self, thought: Thought, option: str) -> bool:
        """Does nothing, and gives False, if the match has moved on since. Raises RuleError."""
        if thought.decision != self.decision:
            return False
        self._history.choose(option, by_hand=False)
        return True

    def keeps_secrets(self) -> bool:
        """Whether the people must not see each other's screens: from their first secret on."""
        people, machine = self.sitting.people, self._history.machine
        if len(people) < 2 or self.sitting.sandbox:
            return False
        if not self._private:
            compared = self._compared.follow(machine.log)
            fresh = self._compared.entries[compared:]
            first, *others = (
                (views.witnessed(machine.program, fresh, s), views.view(machine, s)) for s in people
            )
            self._private = self._asks_in_secret() or any(seen != first for seen in others)
        return self._private

    def recall_numbers(self) -> None:
        """After a resume, gives the options the numbers that they have had this turn."""
        history = self._history
        with contextlib.suppress(Misfit):
            for moment in history.moments():
                if moment.machine.turn == history.machine.turn and history.asks_a_person(moment):
                    self._new_handle(history.at(moment), moment.machine.seat, None).menu()

    def keep_in(self, path: Path, seen: save_files.Stamp | None = None) -> None:
        """Has `autosave` use this file. `seen` is the stamp of the save there that the game came from."""
        self.autosave = Autosave(path, self._to_save, seen)

    def keep_in_own_folder(self) -> None:
        try:
            self.keep_in(save_folder.fresh_path(self._rules.definition.id))
        except SaveError:
            self.autosave.failure = self.words.say("There is no home folder to keep saves in.")

    def save_copy(self, path: Path) -> None:
        """Raises SaveError."""
        save_files.write(self._rules, self._history.machine, path, self._to_save()[1])

    def _to_save(self) -> tuple[Game, dict[str, Any]]:
        game = self._history.game
        summary = {"game": str(self._rules.definition.name), "turn": game.turn, "over": game.over}
        return game, self.sitting.as_json() | {"decision": self.decision, "summary": summary}

    def _asks_in_secret(self) -> bool:
        machine = self._history.machine
        if not machine.menu or machine.seat not in self.sitting.people:
            return False
        moves = [machine.question.answer] if machine.question.answer else machine.question.actions.values()
        return any(move.heard != EVERYONE for move in moves)

    def _words_in(self, language: str | None) -> Words:
        words = _words(self._rules, language) if language else self.words
        if self._names is None:
            return words
        if words not in self._calling:
            names = [name or words.say("Player {number}", number=n) for n, name in enumerate(self._names, 1)]
            self._calling[words] = words.calling(names)
        return self._calling[words]

    def _handle(self, viewer: Chooser, language: str | None) -> Handle:
        if (viewer, language) not in self._handles:
            self._handles[viewer, language] = self._new_handle(self._history, viewer, language)
        return self._handles[viewer, language]

    def _new_handle(self, history: History, viewer: Chooser, language: str | None) -> Handle:
        return Handle(
            history, self._display, self._words_in(language), viewer, self._thinkers, self._numbering
        )
