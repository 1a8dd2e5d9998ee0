"""The referee's log of everything that happened, including what nobody saw.

It is a linked list, newest first, so adding to it is cheap and copies share their past. An entry is a
tuple of plain data that starts with its type. Saves store entries as they are, so their shapes are fixed:

    ("turn", turn, seat)
    ("chose", seat, decision, option, who else hears it, what the rest hear)
    ("chance", outcome)
    ("moved", card, from, slot or 0, to, slot or 0, who sees the card)
    ("shuffled", zone, the new order, who sees it)
    ("shown", card, zone, slot or 0, to which seats, who sees the card)
    ("declared", zone, slot or 0, "none" | "some" | "not_all", cards)
    ("rolled", die, face)
    ("set", variable, owner, value, the number before, who sees it)
    ("said", rule, values, who hears it)
    ("revealed", decision, ((seat, option), ...))
    ("ended", reason, winners, scores)

A card in an owner or a value may be veiled: see `veils`.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeAlias

Entry: TypeAlias = tuple[Any, ...]
Log: TypeAlias = "tuple[Log, Entry] | None"


def entries(log: Log, since: Log = None) -> list[Entry]:
    """Oldest first. `since` is an earlier state of the same log."""
    found = []
    while log is not None and log is not since:
        log, entry = log
        found.append(entry)
    found.reverse()
    return found


def linked(record: Iterable[Entry], log: Log = None) -> Log:
    for entry in record:
        log = (log, entry)
    return log
