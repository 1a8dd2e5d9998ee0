"""One try: deal a card in, and play on with it and with a blank, under the same chance."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from random import Random
from statistics import fmean

from rulekit.engine import cards
from rulekit.engine.chance import Streams
from rulekit.engine.happenings import Moved, happenings
from rulekit.engine.log import entries
from rulekit.engine.machine import Machine
from rulekit.engine.program import Datum, Zone, is_internal, written_name
from rulekit.engine.spotlight import Spotlight
from rulekit.problems import RuleError, limits
from rulekit.workshop.rating.entrants import has_numbers
from rulekit.workshop.rating.holdings import Holding, Opening
from rulekit.workshop.rating.outing import Bots, turns_of
from rulekit.workshop.rating.survey import Brief, Survey, begun, survey_for
from rulekit.workshop.rating.umpire import Reading, Umpire, won
from rulekit.workshop.simulation.intervals import Sums
from rulekit.workshop.simulation.tallies import FailedGame, joined_failures

UNIT = 10_000
"""A gain is kept as a whole number of these parts of a win."""
_FIRST_SEED = 1_000_000
"""Apart from those of the sample games."""
_ROUNDS_TO_CATCH_UP = 2
_SECOND_LOOKS = 4
_ROUNDS_IN_HAND = 3
"""How long a card that stays in hand is waited for."""


@dataclass(frozen=True)
class Tries:
    """What some tries of one card add up to."""

    gains: Sums = Sums()
    used: int = 0
    """In how many the card was put to use, or its being there made a difference."""
    guesses: int = 0
    failures: Mapping[str, FailedGame] = field(default_factory=dict)

    def __add__(self, more: Tries) -> Tries:
        return Tries(
            self.gains + more.gains,
            self.used + more.used,
            self.guesses + more.guesses,
            joined_failures(self.failures, more.failures),
        )


def try_card(brief: Brief, face: str, numbers: range) -> Tries:
    survey, total = survey_for(brief), Tries()
    holding = survey.holdings.of(face)
    for number in numbers:
        total += _Try(survey, face, holding, number).result() if holding else Tries()
    return total


class _Arm:
    """The match that goes on with the card, or the one with the blank."""

    def __init__(self, dealt: Machine, light: Spotlight, bots: Bots, seed: int, rigged: bool) -> None:
        self.light, self._rigged = light, rigged
        self.machine = light.match = machine = dealt.copy()
        self._streams = Streams(seed, lambda: machine.turn)
        machine.oracle = self._draw
        self.bots, self._left = bots, limits.DECISIONS

    def reading(self, umpire: Umpire, seat: int) -> Reading:
        with self.light.on():
            return umpire.reading(self.machine, seat)

    def _draw(self, source: str, outcomes: Sequence[Datum]) -> int:
        if self._rigged and self.light.cards[0] in outcomes:
            self._rigged = False
            return outcomes.index(self.light.cards[0])
        return self._streams(source, outcomes)

    @property
    def over(self) -> bool:
        return not (self.machine.menu and self._left)

    def play_through(self, turn: float) -> None:
        with self.light.on():
            if not (self.machine.menu or self.machine.result):
                self.machine.begin()
            while not self.over and self.machine.turn <= turn:
                self.machine.choose(self.bots(self.machine))
                self._left -= 1


class _Try:
    def __init__(self, survey: Survey, face: str, holding: Holding, number: int) -> None:
        self._survey, self._face, self._holding, self._number = survey, face, holding, number
        self._seed = survey.job.seed_of(_FIRST_SEED + number)
        self._copies = survey.rules.compiled.catalog.copies[face]

    def result(self) -> Tries:
        try:
            if (opening := self._opening()) is None:
                return Tries()
            self._deal(opening)
            try:
                return self._played(keeps_numbers=False)
            except RuleError:
                return self._played(keeps_numbers=True)  # The rules may be unable to do with a 0 there.
        except RuleError as error:
            return Tries(failures=self._latest.failure(error))

    def _bots(self, favourite: str | None = None) -> Bots:
        self._latest = Bots(self._survey.rules, self._survey.job.seats, self._seed, favourite)
        return self._latest

    def _opening(self) -> Opening | None:
        survey, card = self._survey, self._copies[0]
        if survey.umpire:
            openings = survey.openings(self._holding, card)
            return openings[self._number % len(openings)] if openings else None
        bots, own = self._bots(card), self._holding.way in ("hand", "kept", "shared")
        found = survey.holdings.openings(self._holding, card, turns_of(begun(survey.job, self._seed), bots))
        first = [*islice(found, 1 + own * (self._number % len(survey.job.seats)))]
        return first[-1] if first else None

    def _deal(self, opening: Opening) -> None:
        """The card takes the place of one that lies there. Every seat sees as much of this as of any move."""
        answers = self._face in self._survey.hooked and self._holding.way == "hand"
        start = (answers and opening.earlier) or opening.start
        self._dealt = machine = start.at_checkpoint()
        self._bookmarks = self._survey.bookmarks.get(start, [])
        self._seat, self._turn, self._card, zone = (
            opening.seat,
            opening.start.turn,
            self._copies[0],
            opening.zone,
        )
        self._zone = zone
        if zone is None or self._holding.way == "drawn":
            return
        self._card = card = min(self._copies, key=lambda id: machine.zone_of(id).owner is not None)
        source, held = machine.zone_of(card), machine.cards_in(zone)
        if source is not zone and card in zone.accepts:
            spare = Random(self._seed).choice(held) if held else None
            cards.move(
                machine, spare, source if source.id == zone.id else machine.program.zones["box"], False
            )
            cards.move(machine, card, zone, False)
            machine.mark_checkpoint()

    def _played(self, keeps_numbers: bool) -> Tries:
        real, blank = self._arms(keeps_numbers)
        self._resolved = False
        if umpire := self._survey.umpire:
            gains = [self._judged(umpire, real, blank)]
            if (real.over or blank.over) and gains[0]:
                # One ending outweighs many turns, so see how much of it was the card and how much luck.
                for _ in range(_SECOND_LOOKS):
                    self._seed += 1
                    gains.append(self._judged(umpire, *self._arms(keeps_numbers)))
            gain = fmean(gains)
        else:
            self._play(real, blank, math.inf)
            gain = won(real.machine, self._seat) - won(blank.machine, self._seat)
        has_effect = self._card in real.machine.program.resolvable and self._face not in self._survey.hooked
        differs = bool(gain) or not real.machine.same_position(blank.machine)
        used = self._resolved if has_effect and not has_numbers(self._survey.rules, self._face) else differs
        return Tries(Sums.of({round(gain * UNIT): 1}), int(used), real.bots.guesses + blank.bots.guesses)

    def _arms(self, keeps_numbers: bool) -> list[_Arm]:
        """The one with the card, and the one with the blank."""
        common, rigged = self._holding.common, self._holding.way == "drawn"
        lit, only_for = (self._copies, self._seat) if common else ((self._card,), None)
        lights = (Spotlight(lit, is_blank, keeps_numbers or common, only_for) for is_blank in (False, True))
        return [
            _Arm(self._dealt, light, self._bots().briefed(self._bookmarks), self._seed, rigged)
            for light in lights
        ]

    def _play(self, real: _Arm, blank: _Arm, turn: float) -> None:
        real.light.acted.clear()
        for arm in (real, blank):
            self._latest = arm.bots
            arm.play_through(turn)
        self._resolved |= any(card in real.light.acted for card in real.light.cards)
        if self._holding.way == "drawn":  # It may come up as the next seat's turn begins.
            self._seat = real.light.acted.get(self._card, self._seat)

    def _judged(self, umpire: Umpire, real: _Arm, blank: _Arm) -> float:
        """What the card is worth just by being owned, plus what it did here, as often as a game allows."""
        players, stands = self._dealt.players, self._holding.way in ("power", "kept")

        def gain() -> float:
            return umpire.gain(real.reading(umpire, self._seat), blank.reading(umpire, self._seat))

        self._play(real, blank, -1)
        owning, turn, rounds = 0 if self._card in real.light.acted else gain(), self._turn, 0
        self._lay_in: Zone | None = None
        if stands and self._survey.holdings.acts_out_of_turn(self._card):
            turn += players - 1
        self._play(real, blank, turn)
        while not (stands or real.over or blank.over) and self._has_more_to_give(real, blank, rounds):
            turn, rounds = turn + players, rounds + 1
            self._play(real, blank, turn)
        if real.over != blank.over:  # The other may be about to end in the same way.
            self._play(real, blank, turn + _ROUNDS_TO_CATCH_UP * players)
        if real.over or blank.over:
            return gain()
        gone = self._zone is not None and real.machine.zone_of(self._card).owner is None
        comes_again = rounds < _ROUNDS_IN_HAND and not gone
        return owning + (gain() - owning) * (self._survey.times_a_game(self._holding) if comes_again else 1)

    def _has_more_to_give(self, real: _Arm, blank: _Arm, rounds: int) -> bool:
        """Whether text of its own still lasts, it is in play or waits in hand, or it has changed a hand."""
        one, other, program = real.machine, blank.machine, real.machine.program
        own = (
            v for v in program.variables.values() if is_internal(v.id) and written_name(v.id) == self._face
        )
        if any(one.value_of(variable) != other.value_of(variable) for variable in own):
            return True
        if self._zone is None or self._holding.way != "hand":
            return False
        if one.zone_of(self._card) is self._zone:
            return rounds < _ROUNDS_IN_HAND and not self._has_left(one)
        if self._face in self._survey.hooked and self._is_in_play(real):
            return True
        hands = (
            zone for zone in program.zones.values() if zone.id == self._zone.id and zone is not self._zone
        )
        return not rounds and any(len(one.cards_in(zone)) != len(other.cards_in(zone)) for zone in hands)

    def _is_in_play(self, real: _Arm) -> bool:
        """It is, if it lies still for a round and its hooks are still reached."""
        zone, self._lay_in = self._lay_in, real.machine.zone_of(self._card)
        return self._card in real.light.acted and zone in (None, self._lay_in)

    def _has_left(self, machine: Machine) -> bool:
        since = happenings(entries(machine.log, self._dealt.log))
        return any(isinstance(each, Moved) and each.card == self._card for each in since)
