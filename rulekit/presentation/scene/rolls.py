"""The dice that lie on the table."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from rulekit.engine.views import Json
from rulekit.presentation.words import Words


@dataclass(frozen=True)
class RolledDie:
    name: str
    face: str


@dataclass(frozen=True)
class Roll:
    event: int
    """The index of its last die's event, which tells it from an equal roll before it."""
    dice: tuple[RolledDie, ...]


def last_roll(words: Words, quiet: Collection[str], events: Sequence[Json]) -> Roll | None:
    """The last run of dice since the turn began."""
    run: list[int] = []
    for index in reversed(range(len(events))):
        event = events[index]
        if event["type"] == "rolled" and event["face"] is not None and event["die"] not in quiet:
            run.insert(0, index)
        elif event["type"] == "turn" or (run and event["type"] not in ("chance", "set")):
            break
    dice = (RolledDie(words.label("dice", events[n]["die"]), words.text(events[n]["face"])) for n in run)
    return Roll(run[-1], tuple(dice)) if run else None
