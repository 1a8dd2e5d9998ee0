"""Which rules and hooks ran between one moment of a match and the next."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rich.text import Text

from rulekit.api import Rules
from rulekit.engine import views
from rulekit.engine.log import Log, entries
from rulekit.engine.machine import Machine
from rulekit.engine.program import TURN, Origin
from rulekit.frontends.terminal.drawing.lines import FAINT, plain
from rulekit.frontends.terminal.drawing.scene import Scene
from rulekit.frontends.terminal.match import Match
from rulekit.frontends.terminal.record import Moment, moments


@dataclass(frozen=True)
class TraceStep:
    """What led to a moment, from the log as it was at `since`."""

    moment: Moment
    since: Log
    ran: Sequence[tuple[Log, Origin]]
    """Each rule that began, with the log as it was then."""


def steps(match: Match, trace: bool) -> Iterator[TraceStep]:
    """Raises Misfit where the log no longer fits."""
    ran: list[tuple[Log, Origin]] = []

    def observe(machine: Machine, origin: Origin) -> None:
        ran.append((machine.log, origin))

    rules, edits = Rules(match.rules.bundle, trace=True) if trace else match.rules, match.sitting.edits
    since, edited = None, 0
    for moment in moments(rules, match.machine, edits, observe if trace else None):
        if moment.edits > edited:
            since = _earlier(moment.machine.log, edits[moment.edits - 1].start)
        yield TraceStep(moment, since, ran[:])
        since, edited = moment.machine.log, moment.edits
        ran.clear()


def _earlier(log: Log, length: int) -> Log:
    for _ in range(len(entries(log)) - length):
        log = log and log[0]
    return log


def story(match: Match, scene: Scene, step: TraceStep) -> list[Text]:
    """The step's sentences, each after the rules that led to it."""
    machine = step.moment.machine

    def witnessed(log: Log) -> list[views.Json]:
        return views.witnessed(machine.program, entries(log, step.since), scene.sight.seat)

    events = witnessed(machine.log)
    in_setup = machine.cells[TURN] == sum(event["type"] == "turn" for event in events)
    rows: list[tuple[int, int, Text]] = []
    for sentence in match.narrator.tell(events, in_setup=in_setup):
        rows.append((sentence.event, 1, scene.told(sentence)))
    logs = {id(log): log for log, _ in step.ran}
    places = {key: len(witnessed(log)) for key, log in logs.items()}
    for (place, origin), count in Counter((places[id(log)], origin) for log, origin in step.ran).items():
        name = origin.name + f" ×{count}" * (count > 1)
        rows.append((place, 0, plain(f"      {name}  {origin.place.source.name}:{origin.place.line}", FAINT)))
    return [text for _, _, text in sorted(rows, key=lambda row: row[:2])]
