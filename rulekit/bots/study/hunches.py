"""What a newcomer would guess from watching. It starts practice off from play that goes somewhere.

What opens up other things to do is done first. What is dear is likely to be good. Passing is seldom best,
but better than the cheapest things in a market.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from rulekit.bots.trial import attempt
from rulekit.engine.happenings import Assigned, Moved, happenings
from rulekit.engine.log import entries
from rulekit.engine.machine import Machine
from rulekit.engine.program import PASS, verb_of

_PASSING = -2.0
_OPENING = 24.0
_DEAREST = 16.0
_USUAL_TOP_PRICE = 8
_PRICES_IN_A_MARKET, _JUNK = 4, 0.35
"""Where one verb has so many prices, what costs this share of the dearest is no better than passing."""
_QUOTES = 2
"""How often each option is tried to learn its price."""
_TRIES_A_MENU = 4


@dataclass(frozen=True)
class Hunches:
    verbs: Mapping[tuple[str, str], float]
    """By a decision's name and a verb in it. It is for an option that has not been seen."""
    options: Mapping[tuple[str, str], float]

    def towards(self, decision: str, option: str) -> float:
        if option == PASS:
            return _PASSING
        return self.options.get((decision, option), self.verbs.get((decision, verb_of(option)), 0))


class Watcher:
    def __init__(self) -> None:
        self._taken: Counter[tuple[str, str]] = Counter()
        self._opened: Counter[tuple[str, str]] = Counter()
        self._prices: dict[tuple[str, str], list[int]] = {}
        self._priced: set[tuple[str, tuple[str, ...]]] = set()

    def ask_prices(self, machine: Machine) -> int:
        """Gives how many options it had to try."""
        name, tried = machine.question.name, 0
        if (menu := (name, (*machine.menu,))) in self._priced:
            return 0
        for option, value in machine.menu.items():
            quotes = self._prices.setdefault((name, option), [])
            if len(quotes) < _QUOTES and tried < _TRIES_A_MENU:
                # To name a larger number, as in a bid, is to pay more for the same thing.
                quotes.append(0 if isinstance(value, int) else _price(machine, option))
                tried += 1
        if not tried:
            self._priced.add(menu)
        return tried

    def note(self, before: Machine, option: str, after: Machine) -> None:
        verb = verb_of(option)
        self._taken[before.question.name, verb] += 1
        if after.menu and after.question is before.question and after.turn == before.turn:
            news = after.menu.keys() - before.menu
            self._opened[before.question.name, verb] += any(verb_of(new) != verb for new in news)

    def hunches(self) -> Hunches:
        opens = {verb: _OPENING * min(1, 3 * self._opened[verb] / (n + 3)) for verb, n in self._taken.items()}
        prices = {key: min(quotes) for key, quotes in self._prices.items() if quotes}
        scale = _DEAREST / max([_USUAL_TOP_PRICE, *prices.values()])
        verbs, options, ranges = dict(opens), {}, defaultdict[tuple[str, str], set[int]](set)
        for (decision, option), price in prices.items():
            ranges[decision, verb_of(option)].add(price)
        for (decision, option), price in prices.items():
            verb = decision, verb_of(option)
            if len(ranges[verb]) >= _PRICES_IN_A_MARKET:
                hunch = round(_PASSING + scale * (price - _JUNK * max(ranges[verb])), 2)
            else:
                hunch = round(opens.get(verb, 0) + scale * price, 2)
            options[decision, option] = hunch
            verbs[verb] = max(verbs.get(verb, 0), hunch)
        return Hunches(verbs, options)


def _price(machine: Machine, option: str) -> int:
    """What the seat gives up for it at once, in its numbers and its cards alike."""
    trial, seat, zones, price = machine.copy(), machine.seat, machine.program.zones, 0
    for each in happenings(entries(trial.log, machine.log)) if attempt(trial, option) else ():
        match each:
            case Assigned(owner=owner, value=int(now), was=int(was)) if owner == seat:
                price += max(was - now, 0)
            case Moved(source=source, target=target):
                price += zones[source].owner == seat != zones[target].owner
    return price
