"""Two games that differ only in what a seat has not seen must look the same to that seat."""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import chain, islice, zip_longest

from rulekit.engine import views
from rulekit.engine.chance import seeded
from rulekit.engine.log import entries
from rulekit.engine.machine import Machine
from rulekit.engine.program import among, every_seat
from rulekit.problems import Problem, RuleError
from rulekit.workshop.playcheck.findings import Finding
from rulekit.workshop.playcheck.leaks import describe_leak
from rulekit.workshop.playcheck.random_games import Playout
from rulekit.workshop.playcheck.tells import Sequel, Tell, first_tell
from rulekit.workshop.playcheck.twins import Secret, Twin, happened, secrets

_DRAWS, _CHOICES = 4, 2
_TRIES = 3
"""For each of those, since a change that every seat notices at once tests little."""
_RETRIES = 200


def check_secrecy(playout: Playout, luck: random.Random, stride: int = 10) -> Secrecy:
    """Changes a few of the game's hidden outcomes and private choices, one at a time.

    Views take far longer to compare than the events that lead to them. So they are compared at each
    decision for a while after the change, and then at every `stride`-th and at the end.
    """
    check = Secrecy(playout, stride)
    for candidates, count in zip(secrets(playout), (_DRAWS, _CHOICES), strict=True):
        useful = 0
        for secret in islice(_varied(candidates, luck), count * _TRIES):
            before = check.comparisons, len(check.findings)
            check.follow(Twin(playout, secret, luck))
            useful += before != (check.comparisons, len(check.findings))
            if useful == count:
                break
    return check


def _varied(candidates: list[Secret], luck: random.Random) -> Iterator[Secret]:
    """One of each sort in turn, so that a large deal does not crowd out the few draws from another deck."""
    sorts: dict[str, list[Secret]] = {}
    for secret in luck.sample(candidates, len(candidates)):
        sorts.setdefault(secret.sort, []).append(secret)
    return filter(None, chain.from_iterable(zip_longest(*sorts.values())))


class Secrecy:
    """What the twins of one game have shown."""

    def __init__(self, playout: Playout, stride: int) -> None:
        self.playout, self._stride = playout, stride
        self.twins = self.comparisons = 0
        """A comparison is one seat finding one decision of two different games the same."""
        self.findings: list[Finding] = []
        self._view = cache(lambda stretch, seat: views.view(playout.stops[stretch], seat))

    def follow(self, twin: Twin) -> None:
        """Runs the two games side by side until every seat can tell them apart."""
        unaware = every_seat(self.playout.setup.players)
        for stretch in range(twin.secret.stretch, len(self.playout.stops)):
            try:
                if not unaware or not twin.advance(stretch, unaware):
                    return
            except RuleError as error:
                self.findings += self._failure(twin, stretch, error.problem)
                return
            self.twins += stretch == twin.secret.stretch
            unaware = self._compare(twin, stretch, unaware)

    def _compare(self, twin: Twin, stretch: int, unaware: int) -> int:
        """Gives the seats that still cannot tell."""
        playout, change = self.playout, twin.change
        assert change is not None
        sides = (
            Sequel(playout.stops[stretch], happened(playout, stretch), partial(self._view, stretch)),
            Sequel(
                twin.machine, entries(twin.machine.log, twin.start.log), partial(views.view, twin.machine)
            ),
        )
        since = stretch - twin.secret.stretch
        closely = since < self._stride or not since % self._stride or not twin.machine.menu
        for seat in range(playout.setup.players):
            if not among(seat, unaware):
                continue
            tell = first_tell(playout.rules, sides, seat, change.cards, closely)
            if tell is None:
                self.comparisons += 1
                continue
            unaware &= ~(1 << seat)
            if not tell.sanctioned and not self._is_in_the_open(twin, stretch, seat, tell):
                problem = describe_leak(twin, stretch, sides, seat, tell)
                self.findings.append(playout.found_in(stretch, problem))
                return 0
        return unaware

    def _is_in_the_open(self, twin: Twin, stretch: int, seat: int, tell: Tell) -> bool:
        """Rules may act at once on a `random` pick or on the answer to an `ask`. That is how they are
        made public, and it is a leak only where it tells of a card that the seat has not seen."""
        if any(at <= tell.positions[1] and among(seat, seats) for at, seats in twin.open_chance):
            return True
        assert twin.change is not None
        if twin.change.chooser is None or among(seat, twin.change.hidden_from):
            return False
        asked, now = self.playout.stops[twin.secret.stretch - 1], self.playout.stops[stretch - 1]
        return asked.question.answer is not None and now.checkpoint is asked.checkpoint

    def _failure(self, twin: Twin, stretch: int, problem: Problem) -> list[Finding]:
        """The twin's chance was scripted, and a save's is not, so this looks for chance that fails too."""
        if twin.option is None or problem.code == "endless-play":
            return []  # Left to the games that are played from a seed.
        finding = self.playout.found_in(stretch, problem)
        for attempt in range(_RETRIES):
            twin.start.rng = seeded(attempt)
            if _fails(twin.start, twin.option, problem):
                return [replace(finding, before=twin.start, option=twin.option)]
        return []


def _fails(machine: Machine, option: str, problem: Problem) -> bool:
    try:
        machine.copy().choose(option)
    except RuleError as error:
        return error.problem == problem
    return False
