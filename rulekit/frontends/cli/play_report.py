"""What `check --play` found, as lines and as JSON."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rulekit.api import Rules
from rulekit.frontends.cli import faults, output
from rulekit.problems import Problem, counted, printable
from rulekit.workshop import fault_saves
from rulekit.workshop.cards.card_list import blanks_note, blanks_record
from rulekit.workshop.playcheck.checker import Checkup
from rulekit.workshop.playcheck.findings import Finding


class PlayReport:
    def __init__(self, rules: Rules, report: Checkup, mixes: int, args: argparse.Namespace) -> None:
        """Writes a save for each finding."""
        self._report, self._mixes, self._asked = report, mixes, args.play
        self._rules = rules
        self._saved: list[tuple[Finding, Path | None]] = []
        for finding in report.findings:
            save = fault_saves.encode(rules, finding.before)
            self._saved.append((finding, faults.kept(save, rules.definition.id, args)))

    def entries(self) -> list[tuple[Problem, dict[str, Any]]]:
        return [
            (
                finding.problem,
                finding.problem.as_json()
                | {
                    "kind": finding.kind,
                    "games": self._report.times[finding.identity],
                    "players": finding.setup.players,
                    "options": dict(finding.setup.options),
                    "seed": finding.seed,
                    "decisions": finding.decisions,
                    "save": path and str(path),
                    "choice": finding.option,
                },
            )
            for finding, path in self._saved
        ]

    def as_json(self) -> dict[str, Any]:
        return self._report.as_json() | blanks_record(self._rules)

    def lines(self) -> Iterator[str]:
        for finding, path in self._saved:
            yield str(finding.problem)
            yield printable(f"  {self._where(finding)}")
            yield from faults.directions(path, finding.option, finding.seat)
            yield ""
        yield from self._summary()
        yield from map(printable, blanks_note(self._rules))
        if self._report.never_ran:
            yield "Never ran (more games, or other bots with --seats, may reach them):"
        for section, ids in self._report.idle().items():
            yield from output.wrapped(f"{section}: {', '.join(ids)}", 2, 4)

    def _where(self, finding: Finding) -> str:
        report = self._report
        when = (
            f"after {counted(finding.decisions, 'decision')}"
            if finding.before
            else "before the first decision"
        )
        often = f"In {report.times[finding.identity]:,} of {counted(report.games, 'game')}"
        return f"{often}; soonest {when}, with {finding.setup} --seed {finding.seed}."

    def _summary(self) -> Iterator[str]:
        report, mixes = self._report, min(self._mixes, self._report.games)
        across = f", at {mixes} of {self._mixes} mixes of players and options" * (self._mixes > 1)
        yield f"Played {counted(report.games, 'game')} ({counted(report.decisions, 'decision')}){across}."
        if report.games < self._asked:
            yield "Stopped early, since game after game did not end."
        if report.twins:
            yield f"Looked for leaks in {counted(report.twins, 'replay')}, each with one secret changed."
        if report.notebooks:
            yield f"Held {counted(report.notebooks, 'notebook')} against where the cards really were."
