"""A recorded game, played again with one secret changed and all else kept as it was."""

from __future__ import annotations

import random
from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from rulekit.engine import happenings
from rulekit.engine.blanks import unaided
from rulekit.engine.happenings import Chose, Drew, Rolled
from rulekit.engine.log import Entry, entries, outcomes
from rulekit.engine.machine import Machine
from rulekit.engine.program import EVERYONE, Datum, among, every_seat, verb_of
from rulekit.workshop.playcheck.random_games import Playout, run


@dataclass(frozen=True)
class Secret:
    """An outcome of chance, or a choice, that some seat did not see."""

    stretch: int
    draw: int | None
    """Which of the stretch's outcomes. None for the choice that begins it."""
    sort: str
    """The kind of the card, or the name of the decision. Empty for another outcome."""


@dataclass(frozen=True)
class Substitution:
    """What the recorded game had, and what the twin has in its place: outcomes, or options."""

    recorded: Datum
    instead: Datum
    chooser: int | None = None
    cards: tuple[str, ...] = ()
    """The two cards that change places, if some seat knows neither."""
    hidden_from: int = 0
    """Those seats."""


def happened(playout: Playout, stretch: int) -> list[Entry]:
    return entries(playout.stops[stretch].log, playout.stops[stretch - 1].log if stretch else None)


def secrets(playout: Playout) -> tuple[list[Secret], list[Secret]]:
    """The outcomes and the choices that were still hidden from some seat at the next decision."""
    draws, choices, components = [], [], playout.rules.definition.components
    cards, everyone = playout.rules.program.cards, every_seat(playout.setup.players)
    for stretch, stop in enumerate(playout.stops):
        record = happenings.happenings(happened(playout, stretch))
        if stretch and len(unaided(playout.stops[stretch - 1])) > 1:
            chose = record[0]
            if isinstance(chose, Chose) and everyone & ~(chose.heard | 1 << chose.seat):
                choices.append(Secret(stretch, None, chose.decision))
        drawn = [(one, then) for one, then in zip_longest(record, record[1:]) if isinstance(one, Drew)]
        for draw, (drew, then) in enumerate(drawn):
            hidden = drew.outcome not in cards or everyone & ~stop.knowers(drew.outcome)
            if hidden and not isinstance(then, Rolled):
                kind = components[cards[drew.outcome].face].kind if drew.outcome in cards else ""
                draws.append(Secret(stretch, draw, kind))
    return draws, choices


class Twin:
    """Any twin is a game that the rules allow, however far it strays from the recorded one."""

    def __init__(self, playout: Playout, secret: Secret, luck: random.Random) -> None:
        self.playout, self.secret, self._luck = playout, secret, luck
        self.machine = playout.before(secret.stretch)
        self.change: Substitution | None = None
        """None until the secret's stretch has run, and after it if nothing else could have happened."""
        self.start: Machine = self.machine
        self.option: str | None = None
        """With `start`, how the last stretch began."""
        self.open_chance: list[tuple[int, int]] = []
        """Each outcome of the last stretch that differs and is no hidden card: its place among the
        stretch's entries, and the seats to which the rules may simply announce it."""
        self._swap: dict[Datum, Datum] = {}
        self._outcomes: dict[str, deque[Datum]] = {}
        self._draws_to_go = -1

    def advance(self, stretch: int, unaware: int) -> bool:
        """Runs that stretch, unless its choice is not on offer. Raises RuleError.

        Seats in `unaware` cannot tell the two games apart, so they choose just as they did.
        """
        self.start, self.open_chance = self.machine.copy(), []
        changing, draw = stretch == self.secret.stretch, self.secret.draw
        if stretch:
            other = changing and draw is None
            self.option = self._other_option(stretch) if other else self._same_option(stretch, unaware)
            if self.option is None:
                return False
        self._draws_to_go = draw if changing and draw is not None else -1
        self._outcomes = self._recorded_outcomes(stretch)
        self.machine.oracle = self._draw
        run(self.machine, self.option)
        return self.change is not None

    def _recorded_outcomes(self, stretch: int) -> dict[str, deque[Datum]]:
        """By source, which the log leaves out, so the stretch is run again to hear it."""
        recorded = outcomes(happened(self.playout, stretch))
        by_source: dict[str, deque[Datum]] = defaultdict(deque)
        if recorded:
            left, again = iter(recorded), self.playout.before(stretch)
            again.oracle = lambda source, _: by_source[source].append(next(left))
            run(again, self.playout.choices[stretch - 1] if stretch else None)
        return by_source

    def _draw(self, source: str, outcomes: Sequence[Datum]) -> int | None:
        if not self._outcomes[source]:
            return None
        recorded = self._outcomes[source].popleft()
        wanted = self._swap.get(recorded, recorded)
        if self._draws_to_go == 0 and (others := self._unlike(recorded, outcomes)):
            wanted = self._luck.choice(others)
            self._settle(Substitution(recorded, wanted), recorded, wanted)
        self._draws_to_go -= 1
        if wanted not in outcomes:
            wanted = recorded if recorded in outcomes else self._luck.choice(outcomes)
        if wanted != recorded:
            position = len(entries(self.machine.log, self.start.log))
            self.open_chance.append((position, self._knowers(recorded) | self._knowers(wanted)))
        return outcomes.index(wanted)

    def _unlike(self, value: Datum, values: Sequence[Datum]) -> list[Datum]:
        return [other for other in values if self._face(other) != self._face(value)]

    def _face(self, value: Datum) -> Datum:
        card = self.machine.program.cards.get(value)
        return card.face if card else value

    def _knowers(self, value: Datum) -> int:
        return self.machine.knowers(value) if value in self.machine.program.cards else EVERYONE

    def _settle(self, change: Substitution, one: Datum, other: Datum) -> None:
        self.change = change
        if hidden_from := every_seat(self.machine.players) & ~(self._knowers(one) | self._knowers(other)):
            self.change = replace(change, cards=(one, other), hidden_from=hidden_from)
            self._swap = {one: other, other: one}

    def _other_option(self, stretch: int) -> str:
        machine, recorded = self.machine, self.playout.choices[stretch - 1]
        option = self._luck.choice([option for option in unaided(machine) if option != recorded])
        self.change = Substitution(recorded, option, machine.seat)
        values, cards = (machine.menu[recorded], machine.menu[option]), machine.program.cards
        if all(value in cards for value in values) and _verb(option) == _verb(recorded):
            one, other = map(machine.zone_of, values)
            if one is other and not one.ordered:  # Everyone sees from which zone or slot a card comes.
                self._settle(self.change, *values)
        return option

    def _same_option(self, stretch: int, unaware: int) -> str | None:
        recorded, then, now = self.playout.choices[stretch - 1], self.playout.stops[stretch - 1], self.machine
        if not now.menu or (now.seat, now.question.name) != (then.seat, then.question.name):
            return None
        value = then.menu[recorded]
        if value in self._swap and not among(now.seat, unaware):
            for option, offered in now.menu.items():
                if _verb(option) == _verb(recorded) and self._face(offered) == self._face(self._swap[value]):
                    return option
        return recorded if recorded in now.menu else None


def _verb(option: str) -> str:
    return verb_of(option) if ":" in option else ""
