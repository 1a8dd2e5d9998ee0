"""Plays many games and gathers what they show, each fault once, with the shortest game that has it."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rulekit.api import Rules
from rulekit.engine.program import Origin
from rulekit.workshop.playcheck.coverage import Coverage
from rulekit.workshop.playcheck.findings import Finding
from rulekit.workshop.playcheck.giveaways import find_giveaway
from rulekit.workshop.playcheck.notebook_check import check_notebooks
from rulekit.workshop.playcheck.random_games import Playout, curious, play, seated, shortened
from rulekit.workshop.playcheck.repeats import Repeats
from rulekit.workshop.playcheck.secrecy import check_secrecy
from rulekit.workshop.playcheck.setups import Setup

_MOST_ENDLESS = 3
"""A game that does not end takes seconds to find out, so the check stops after so many in a row."""


@dataclass
class Checkup:
    games: int = 0
    ended: int = 0
    decisions: int = 0
    twins: int = 0
    comparisons: int = 0
    notebooks: int = 0
    findings: list[Finding] = field(default_factory=list)
    times: Counter[tuple[object, ...]] = field(default_factory=Counter)
    """In how many games each finding turned up, by its identity."""
    never_ran: list[Origin] = field(default_factory=list)
    """Only for rules that were compiled with `trace`."""

    def idle(self) -> dict[str, list[str]]:
        """The ids of what never ran, by section."""
        found: dict[str, list[str]] = {}
        for origin in self.never_ran:
            found.setdefault(origin.section, []).append(origin.id)
        return found

    def as_json(self) -> dict[str, Any]:
        keys = ("games", "ended", "decisions", "comparisons", "notebooks")
        return {key: vars(self)[key] for key in keys} | {"never_ran": [o.as_json() for o in self.never_ran]}


def check_play(
    rules: Rules,
    mixes: Sequence[Setup],
    games: int,
    seed: int = 0,
    seats: Sequence[str] | None = None,
    watch: Callable[[Playout], None] | None = None,
) -> Checkup:
    """Goes round the mixes, at random unless `seats` names bots. `watch` is given each game afterwards."""
    report, coverage, repeats, endless = Checkup(), Coverage(rules), Repeats(), 0
    shortest: dict[tuple[object, ...], Finding] = {}
    tried: Counter[str] = Counter()
    while report.games < games and endless < _MOST_ENDLESS:
        luck = random.Random(f"{seed} {report.games}")
        setup, game_seed = mixes[report.games % len(mixes)], luck.randrange(10**6)
        if seats or luck.random() < 0.5:
            choose = seated(rules, seats or ["random"] * setup.players, game_seed)
        else:
            choose = curious(luck, tried)
        playout = play(rules, setup, game_seed, choose, coverage.note)
        for finding in _examine(playout, luck, repeats, report):
            known = shortest.get(finding.identity)
            if known is None and finding.kind in ("failing_rule", "dead_end"):
                finding = shortened(playout, finding)
            if known is None or _length(finding) < _length(known):
                shortest[finding.identity] = finding
        stuck = playout.finding and playout.finding.kind in ("endless_turn", "unfinished")
        endless = endless + 1 if stuck else 0
        if watch:
            watch(playout)
    report.findings = [_judged(finding, report) for finding in shortest.values()]
    report.never_ran = coverage.never_ran() if rules.program.traced else []
    return report


def _examine(playout: Playout, luck: random.Random, repeats: Repeats, report: Checkup) -> list[Finding]:
    secrecy = check_secrecy(playout, luck)
    notebooks, misled = check_notebooks(playout, luck)
    # A phase with no way out is at fault itself, whatever is repeated in it.
    trapped = playout.finding and playout.finding.kind == "endless_turn"
    repeated = None if trapped else repeats.find(playout, luck)
    findings = [*filter(None, [playout.finding, misled, repeated, find_giveaway(playout)]), *secrecy.findings]
    report.notebooks += notebooks
    report.games += 1
    report.ended += playout.finding is None
    report.decisions += len(playout.choices)
    report.twins += secrecy.twins
    report.comparisons += secrecy.comparisons
    report.times.update({finding.identity for finding in findings})
    return findings


def _length(finding: Finding) -> tuple[bool, int]:
    """A fault that has a save beats one that has only a seed."""
    return finding.before is None, finding.decisions


def _judged(finding: Finding, report: Checkup) -> Finding:
    """Random play can be slow to end a sound game. If it ends none, that is a problem."""
    if finding.kind != "unfinished" or report.ended:
        return finding
    return replace(finding, problem=replace(finding.problem, notice=False))
