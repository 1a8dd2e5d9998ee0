"""The match so far, step by step: what a viewer witnessed, and which rules and hooks ran."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rulekit.api.rulebook import Rulebook
from rulekit.engine import views
from rulekit.engine.log import Log, entries, shortened
from rulekit.engine.machine import Machine
from rulekit.engine.program import Origin
from rulekit.match.history import History, Moment
from rulekit.presentation.menu.reasons import file_and_line
from rulekit.presentation.narration.digest import LogLine
from rulekit.presentation.narration.narrator import Narrator


@dataclass(frozen=True)
class RuleRun:
    name: str
    source: str
    times: int


@dataclass(frozen=True)
class Episode:
    """What led up to a decision, or to the end."""

    turn: int
    asks_a_person: bool
    events: Sequence[views.Json]
    ran: Sequence[tuple[int, Origin]]
    """Each rule that began, after so many of the events."""

    def as_json(self, trace: bool) -> views.Json:
        return {"events": self.events} | (
            {"trace": [each.as_json() for _, each in self.ran]} if trace else {}
        )

    def story(self, narrator: Narrator) -> list[LogLine | RuleRun]:
        """Its lines, each after the rules that led to it."""
        in_setup = self.turn == sum(event["type"] == "turn" for event in self.events)
        rows: list[tuple[int, LogLine | RuleRun]] = [
            (place, RuleRun(origin.name, file_and_line(origin.place), times))
            for (place, origin), times in Counter(self.ran).items()
        ]
        rows += [(line.event, line) for line in narrator.tell(self.events, in_setup=in_setup)]
        return [row for _, row in sorted(rows, key=lambda row: row[0])]


def episodes(history: History, viewer: views.Viewer, trace: bool) -> Iterator[tuple[Episode, Moment]]:
    """Raises Misfit where the log no longer fits."""
    rules = Rulebook(history.rules.bundle, trace=True) if trace else history.rules
    ran: list[tuple[Log, Origin]] = []
    since, edited = None, 0

    def observe(machine: Machine, origin: Origin) -> None:
        ran.append((machine.log, origin))

    def witnessed(log: Log) -> list[views.Json]:
        return views.witnessed(rules.program, entries(log, since), viewer)

    for moment in history.moments(rules, observe if trace else None):
        machine = moment.machine
        if moment.edits > edited:
            since = shortened(machine.log, history.sitting.edits[moment.edits - 1].start)
        places = {key: len(witnessed(log)) for key, log in {id(log): log for log, _ in ran}.items()}
        began = [(places[id(log)], origin) for log, origin in ran]
        yield Episode(machine.turn, history.asks_a_person(moment), witnessed(machine.log), began), moment
        since, edited = machine.log, moment.edits
        ran.clear()
