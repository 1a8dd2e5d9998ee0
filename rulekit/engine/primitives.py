"""The small operations on numbers, lists, seats and dice that compiled rules call."""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar
from itertools import filterfalse

from rulekit.engine.cards import audience_of
from rulekit.engine.machine import Machine
from rulekit.engine.program import Datum, Failure, Zone
from rulekit.problems import limits

Items = tuple[Datum, ...]

NOTEBOOK: ContextVar[Callable[[str, str], bool]] = ContextVar("notebook")
"""Set by the bot that takes a game's advice: whether a card may be in the zone of that name."""


def too_large() -> int:
    raise Failure("rule-failed", f"a number has grown past {limits.NUMBER:,}")


def _pay_for_list(machine: Machine, length: int) -> None:
    if length > limits.LIST_ITEMS:
        raise Failure("rule-failed", f"a list has grown past {limits.LIST_ITEMS:,} items")
    machine.charge(length // 10)


def joined(machine: Machine, left: Items, right: Items) -> Items:
    both = left + right
    if len(both) > 100:
        _pay_for_list(machine, len(both))
    return both


def without(items: Items, unwanted: Items) -> Items:
    if items == unwanted:
        return ()
    return tuple(filterfalse(set(unwanted).__contains__, items)) if unwanted else items


def lying_in(cards: Items, *zones: Items) -> Items:
    """Those of the cards that are in any of the zones. It takes their sum of steps, not their product."""
    if not any(zones):
        return ()
    latest = _LATEST[0]
    if latest[0] != zones:
        _LATEST[0] = latest = zones, set().union(*zones)
    return tuple(filter(latest[1].__contains__, cards))


_LATEST: list[tuple[tuple[Items, ...], set[Datum]]] = [((), set())]
"""The zones that were last asked about, and their cards. A supply is asked about one pile after another."""


def span(machine: Machine, low: int, high: int) -> Items:
    if high - low >= 100:
        _pay_for_list(machine, high - low + 1)
    return tuple(range(low, high + 1))


def item(items: Items, position: int) -> Datum:
    return items[position - 1] if 0 < position <= len(items) else None


def replaced(items: Items, index: int, new: Datum) -> Items:
    return (*items[:index], new, *items[index + 1 :])


def front(items: Items, count: int) -> Items:
    return items[: max(count, 0)]


def position(wanted: Datum, items: Items) -> int | None:
    return items.index(wanted) + 1 if wanted in items else None


def distinct(items: Items) -> Items:
    return tuple(dict.fromkeys(items))


def extreme(choose: Callable[[Items], int], items: Items) -> int | None:
    return choose(items) if items else None


def sorted_by(items: list[Datum], keys: list[int]) -> Items:
    return tuple([items[index] for index in sorted(range(len(items)), key=keys.__getitem__)])


def others(seat: int, everyone: Items) -> Items:
    return everyone[seat + 1 :] + everyone[:seat]


def seat_number(number: int, players: int) -> int:
    if number >= players:
        raise Failure(
            "rule-failed", f"there is no seat {number} with {players} players", "Seats count from 0."
        )
    return number


def narrowed(value: Datum, allowed: frozenset[str], kind: str) -> Datum:
    """The value, once each component in it is known to be of the narrower kind."""
    if isinstance(value, tuple):
        for part in value:
            narrowed(part, allowed, kind)
    elif value is not None and value not in allowed:
        raise Failure(
            "wrong-type",
            f'this must be of the kind "{kind}", and it is not',
            'A variable with no "type" takes the kind of its "start". Does it need a wider one?',
        )
    return value


def random_item(machine: Machine, items: Items) -> Datum:
    return items[machine.pick("random", items)] if items else None


def roll(machine: Machine, die: tuple[str, tuple[str, ...], tuple[int, ...]]) -> int:
    name, faces, counts = die
    index = machine.pick(name, faces)
    machine.log = (machine.log, ("rolled", name, faces[index]))
    return counts[index]


def roll_for(machine: Machine, die: tuple[str, tuple[str, ...], tuple[int, ...]], seats: Items) -> int:
    name, faces, counts = die
    index = machine.pick(name, faces)
    machine.log = (machine.log, ("rolled_for", name, faces[index], audience_of(machine, seats)))
    return counts[index]


def state(machine: Machine, holds: bool, fact: str, about: Items, seats: Items) -> None:
    if not holds:
        raise Failure("rule-failed", "this declares something that is not true")
    machine.log = (machine.log, ("stated", fact, about, audience_of(machine, seats)))


def disclose(machine: Machine, variable: str, owner: Datum, value: Datum, seats: Items, seen: int) -> None:
    """`seen` are those who see the variable anyway."""
    entry = "disclosed", variable, owner, value, seats, seen | audience_of(machine, seats)
    machine.log = (machine.log, entry)


def may_be_in(card: str, zone: Zone) -> bool:
    return NOTEBOOK.get()(card, zone.name)


def trace(machine: Machine, function: int) -> None:
    if machine.observer:
        machine.observer(machine.program.origins[function])


def note_effect(machine: Machine, component: str | None) -> None:
    if machine.observer and (origin := machine.program.resolvable.get(component)):
        machine.observer(origin)
