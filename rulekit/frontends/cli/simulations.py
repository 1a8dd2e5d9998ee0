"""What `simulate`, `compare` and `rate` share: their flags, running the games, and putting out the report."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rich.cells import cell_len

from rulekit.api import Rules
from rulekit.disk import check_folder, write_atomically, writing
from rulekit.frontends.cli import arguments, faults, output
from rulekit.frontends.cli.progress import progress
from rulekit.problems import RulekitError, SaveError, counted, printable
from rulekit.workshop.lineup import BOT_NAMES
from rulekit.workshop.reports.document import Document, ReportTable
from rulekit.workshop.reports.web_page import page
from rulekit.workshop.simulation.batches import Run, Stopping, run_job
from rulekit.workshop.simulation.cluster import cluster_workers
from rulekit.workshop.simulation.jobs import Job
from rulekit.workshop.simulation.processes import cores, local_workers
from rulekit.workshop.simulation.tallies import FailedGame
from rulekit.workshop.simulation.workers import Workers


@dataclass(frozen=True)
class Finish:
    """How a run came to its end."""

    job: Job
    failures: Sequence[Mapping[str, FailedGame]]
    """For each version."""
    has_results: bool
    interrupted: bool
    trouble: str

    @classmethod
    def of(cls, run: Run) -> Finish:
        return cls(
            run.job, [each.failures for each in run.tallies], run.games > 0, run.interrupted, run.trouble
        )


def add_arguments(parser: argparse.ArgumentParser, games: int | None, about_games: str) -> None:
    arguments.add_game(parser)
    arguments.add_setup(parser)
    arguments.add_seats(parser, "smart,random")
    number = arguments.whole_number(1)
    parser.add_argument("--games", metavar="N", type=number, default=games, help=about_games)
    arguments.add_seed(parser, default=1)
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "--jobs", metavar="N", type=number, help="how many processes play (default: one a core)"
    )
    where.add_argument("--scheduler", metavar="ADDRESS", help="play on the Dask cluster at this address")
    parser.add_argument("--html", metavar="FILE", help="also write the report as a page with charts")
    faults.add_keep(parser)
    arguments.add_json(parser)


def job(args: argparse.Namespace, variants: Sequence[Rules]) -> Job:
    """Whatever can be refused is refused here, before the first game."""
    made = Job.of(variants, arguments.players(args, BOT_NAMES), args.seats, dict(args.options), args.seed)
    if args.html is not None:
        _check_writable(arguments.page_path(args.html))
    return made


def workers(args: argparse.Namespace, most: int = sys.maxsize) -> AbstractContextManager[Workers]:
    if args.scheduler is not None:
        return cluster_workers(args.scheduler)
    return local_workers(min(args.jobs or cores(), most))


def play(args: argparse.Namespace, job: Job, games: int, stopping: Stopping | None = None) -> Run:
    with progress() as advance:

        def tell(done: int) -> None:
            if stopping:
                advance(
                    "Playing to the next look", done, next((n for n in stopping.looks if n > done), games)
                )
            else:
                advance("Playing", done, games)

        return run_job(job, games, workers(args, games), tell, stopping)


def _check_writable(path: Path) -> None:
    if path.is_dir():
        raise RulekitError(printable(f"{path} is a folder. Give --html the name of a file."))
    if not path.parent.is_dir():
        raise RulekitError(printable(f"{path} cannot be written: there is no folder {path.parent}."))
    with writing(path):
        check_folder(path)
    if path.exists() and not os.access(path, os.W_OK):
        raise RulekitError(printable(f"{path} cannot be written: permission denied."))


def report(
    args: argparse.Namespace,
    run: Finish,
    document: Callable[[], Document],
    record: Callable[[], dict[str, Any]],
) -> int:
    """Gives the exit status."""
    if run.trouble or not run.has_results:
        output.warn(run.trouble or "Stopped before there was anything to report.")
    if not run.has_results and any(run.failures):
        output.warn("\n".join(_failures(args, run)[1]))
    written, remark = True, ""
    if run.has_results:
        # Files first: a pipe that closes early must not cost the user a long run.
        failures, lines = _failures(args, run)
        if args.html is not None:
            written, remark = _write_page(arguments.page_path(args.html), document())
        if args.json:
            output.print_json(record() | {"failures": failures})
        else:
            print(*_lines(document()), *lines, sep="\n", flush=True)
    if remark:
        output.warn(printable(remark))
    if run.interrupted:
        return output.INTERRUPTED
    return 1 if run.trouble or not written or any(run.failures) else 0


def _write_page(path: Path, document: Document) -> tuple[bool, str]:
    try:
        with writing(path):
            write_atomically(path, page(document).encode())
    except SaveError as error:
        return False, str(error)
    return True, f"Wrote {path}"


def _failures(args: argparse.Namespace, run: Finish) -> tuple[list[dict[str, Any]], list[str]]:
    records, lines = [], []
    for index, (variant, failures) in enumerate(zip(run.job.variants, run.failures, strict=True)):
        for failure in failures.values():
            path = faults.kept(failure.save, variant.bundle.game.id, args)
            found = {"version": index, "games": failure.games, "seed": failure.seed, "choice": failure.option}
            records.append(failure.problem.as_json() | found | {"save": path and str(path)})
            version = f" of version {index + 1}" * (len(run.failures) > 1)
            often = (
                f"  In {counted(failure.games, 'game')}{version}, first in the one with seed {failure.seed}."
            )
            lines += ["", str(failure.problem), often, *faults.directions(path, failure.option, failure.seat)]
    return records, lines


def _lines(document: Document) -> list[str]:
    lines = [document.title, *document.about, *[""] * bool(document.verdict), *document.verdict]
    for table in document.tables:
        lines += ["", *_table(table)]
    return [printable(line) for line in lines]


def _table(table: ReportTable) -> list[str]:
    """Plain columns, which no narrow terminal or pipe cuts a number from."""
    grid = [
        [printable(cell) for cell in cells] for cells in (table.columns, *(row.cells for row in table.rows))
    ]
    widths = [max(map(cell_len, column)) for column in zip(*grid, strict=True)]
    lines = []
    for cells in grid:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(cells, widths, strict=True)]
        rest = [gap + cell for gap, cell in zip(gaps[1:], cells[1:], strict=True)]
        lines.append("  ".join([cells[0] + gaps[0], *rest]).rstrip())
    return [lines[0], "-" * max(map(cell_len, lines)), *lines[1:], *output.wrapped(table.note, 0, 0)]
