"""One game between bots, taken a turn at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from rulekit.api import Rules
from rulekit.bots.brief import Briefing
from rulekit.bots.picks import Manner
from rulekit.engine.happenings import Moved, happenings
from rulekit.engine.log import entries
from rulekit.engine.machine import Machine
from rulekit.engine.program import Zone, verb_of
from rulekit.engine.spotlight import Spotlight
from rulekit.problems import RuleError, limits
from rulekit.workshop.lineup import lineup
from rulekit.workshop.simulation.tallies import FailedGame, failed_game, way_of

Chooser = Callable[[Machine], str]
Verb = tuple[str, str]
"""A decision's name, and a verb in it."""

_MANNER = Manner(paired=True, hasty=True)


class Bots:
    """Chooses for every seat."""

    def __init__(self, rules: Rules, seats: Sequence[str], seed: int, favourite: str | None = None) -> None:
        """Whoever is offered the favourite during setup takes it."""
        self._players, self._favourite = lineup(rules, seats, seed, _MANNER), favourite
        self._rules, self._seed, self.guesses = rules, seed, 0
        self._asked: tuple[Machine | None, str | None] = None, None

    def briefed(self, bookmarks: Sequence[Callable[[], Briefing]]) -> Bots:
        for player, bookmark in zip(self._players, bookmarks, strict=False):
            player.brief(bookmark())
        return self

    def __call__(self, machine: Machine) -> str:
        self._asked = machine, None
        wanted = (o for o, value in machine.menu.items() if value == self._favourite)
        if not (option := next(wanted, None) if self._favourite and not machine.turn else None):
            pick = self._players[machine.seat].pick(machine)
            option, self.guesses = pick.option, self.guesses + (pick.basis == "guess")
        self._asked = machine, option
        return option

    def failure(self, error: RuleError) -> dict[str, FailedGame]:
        """Of the last choice that they made."""
        return {way_of(error.problem): failed_game(self._rules, error.problem, self._seed, *self._asked)}


@dataclass
class TurnSeen:
    """From the first decision of a turn to the first of the next."""

    start: Machine
    options: list[str] = field(default_factory=list)
    offered: dict[tuple[Verb, Zone], None] = field(default_factory=dict)
    """Where the cards lay that the active seat could choose, in the order in which that came up."""
    played: list[tuple[Verb, Zone, str, bool]] = field(default_factory=list)
    """Each card that was chosen, with where it lay, and whether it was resolved there and then."""
    picked: dict[str, list[int]] = field(default_factory=dict)
    """Each other component that was chosen, with the seats that did."""
    acted: dict[str, int] = field(default_factory=dict)
    """With the seat that each acted for. That may be the next one, whose turn had just begun."""
    moves: list[Moved] = field(default_factory=list)


def turns_of(machine: Machine, choose: Chooser) -> Iterator[TurnSeen]:
    """Plays the match on, to its end or the limit on decisions. Raises RuleError."""
    cards, left, resolved = machine.program.cards, limits.DECISIONS, list[str]()
    machine.observer = lambda origin: resolved.append(origin.id)
    while machine.menu and left:
        seen = TurnSeen(machine.copy())
        with Spotlight(match=machine, acted=seen.acted).on():
            while machine.menu and machine.turn == seen.start.turn and left:
                name, left = machine.question.name, left - 1
                for option, value in machine.menu.items() if machine.seat == machine.active else ():
                    if value in cards:
                        seen.offered[(name, verb_of(option)), machine.zone_of(value)] = None
                option = choose(machine)
                value, seat = machine.menu[option], machine.seat
                zone = machine.zone_of(value) if value in cards else None
                resolved.clear()
                machine.choose(option)
                seen.options.append(option)
                if zone:
                    seen.played.append(((name, verb_of(option)), zone, value, cards[value].face in resolved))
                elif value in machine.program.rank:
                    seen.picked.setdefault(value, []).append(seat)
        seen.moves = [it for it in happenings(entries(machine.log, seen.start.log)) if isinstance(it, Moved)]
        yield seen
