"""The work of the bots' process, and its results as figures that the page puts into words."""

from __future__ import annotations

import contextlib
import signal
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from multiprocessing.connection import Connection

from rulekit.api.rules import Rules, rules_in
from rulekit.definition.files.tree import title
from rulekit.frontends.web.studio import requests
from rulekit.presentation.words import Words, words_in
from rulekit.problems import RulekitError
from rulekit.workshop.rating.entrants import entrants
from rulekit.workshop.rating.former_selves import rate_as_they_were, what_changed
from rulekit.workshop.rating.ranking import Rating
from rulekit.workshop.rating.rounds import SAMPLING, Rated, rate
from rulekit.workshop.reports.document import Document
from rulekit.workshop.reports.ratings import rating_report
from rulekit.workshop.reports.summaries import comparison_report
from rulekit.workshop.reports.web_page import page
from rulekit.workshop.simulation.batches import run_job
from rulekit.workshop.simulation.comparison import MARGIN, Shift, matters, shifts, until_clear
from rulekit.workshop.simulation.figures import figures
from rulekit.workshop.simulation.intervals import Estimate
from rulekit.workshop.simulation.jobs import Job
from rulekit.workshop.simulation.processes import begin_work, cores, local_workers
from rulekit.workshop.simulation.tallies import FailedGame
from rulekit.workshop.simulation.workers import Progress

_SEED = 1
_TRIES = {False: 150, True: 900}
"""Of a card. Where each is a whole game, the usual number would keep a designer waiting for many minutes."""


@dataclass(frozen=True)
class Strength:
    id: str
    asked: bool
    strength: Estimate
    usual: Estimate | None
    verdict: str
    like: str
    before: Estimate | None
    """The strength of the original card, for one that was changed."""
    shift: str


@dataclass(frozen=True)
class Movement:
    group: str
    id: str
    label: str
    is_share: bool
    before: Estimate | None
    after: Estimate | None
    difference: Estimate | None
    moved: bool


@dataclass(frozen=True)
class Findings:
    plays: int
    stopped: bool
    failures: tuple[str, ...]
    strengths: tuple[Strength, ...] = ()
    movements: tuple[Movement, ...] = ()
    verdict: str = ""


@dataclass(frozen=True)
class _End:
    findings: Findings | None
    report: Document | None
    trouble: str


@dataclass(frozen=True)
class Case:
    asked: requests.Judge
    language: str
    original: object
    edited: object
    """Both are bundles, as JSON."""
    changed: frozenset[str]
    """The cards that the original has in another form."""


def work(pipe: Connection, case: Case) -> None:
    """Sends fields of a `Judgement`, and last a `page`. Told to end, it sends what it has so far."""
    begin_work()
    signal.signal(signal.SIGTERM, signal.default_int_handler)

    def progress(doing: str, done: int, total: int) -> None:
        pipe.send({"sampling": doing == SAMPLING, "done": done, "total": total})

    try:
        asked, rules = case.asked, rules_in(case.edited)
        if asked.how == "rate":
            end = _rate(case, rules, pipe, progress)
        else:
            words = words_in(case.language, rules.compiled, rules.bundle)
            end = _compare(asked, [rules_in(case.original), rules], words, progress)
    except RulekitError as error:
        end = _End(None, None, str(error))
    except KeyboardInterrupt:
        end = _End(None, None, "")
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    report = page(end.report).encode() if end.report else b""
    pipe.send({"result": end.findings, "trouble": end.trouble, "page": report})


def _rate(case: Case, rules: Rules, pipe: Connection, progress: Progress) -> _End:
    """The new figures are shown while the original's are worked out."""
    asked, most = case.asked, _TRIES[case.asked.closely]
    job = Job.of([rules], asked.players, None, {}, _SEED)
    rated = rate(job, entrants(rules, asked.cards, False), most, local_workers(cores()), progress)
    if not rated.ratings:
        return _End(None, None, rated.trouble)
    changed = {each.card.id for each in rated.ratings if each.card.asked and not each.untried} & case.changed
    if changed:
        pipe.send({"result": _found(rated), "on_original": True, "done": 0, "total": 0})
        with contextlib.suppress(RulekitError, KeyboardInterrupt):
            rate_as_they_were(rated, rules_in(case.original), changed, most, local_workers(cores()), progress)
    return _End(_found(rated), rating_report(rated, rules), rated.trouble)


def _found(rated: Rated) -> Findings:
    tries = sum(each.tries.gains.count for each in rated.ratings)
    strengths = (_strength(each, rated.before.get(each.card.id)) for each in rated.ratings)
    return Findings(tries, rated.interrupted, _failures([rated.failures]), (*strengths,))


def _strength(rating: Rating, before: Estimate | None) -> Strength:
    card, band = rating.card, rating.band
    verdict = "blank" if card.is_blank else "untried" if rating.untried else "unused" if rating.unused else ""
    usual = Estimate(band.middle, band.low, band.high) if band else None
    like = rating.like.id if rating.like else ""
    told = what_changed(before, rating.strength) if before else ""
    return Strength(
        card.id, card.asked, rating.strength, usual, verdict or rating.verdict, like, before, told
    )


def _compare(asked: requests.Judge, variants: list[Rules], words: Words, progress: Progress) -> _End:
    job = Job.of(variants, asked.players, None, {}, _SEED)
    stopping = until_clear(variants, job.seats)

    def tell(done: int) -> None:
        progress("", done, next((look for look in stopping.looks if look > done), done))

    run = run_job(job, stopping.looks[-1], local_workers(cores()), tell, stopping)
    if not run.games:
        return _End(None, None, run.trouble)
    [found] = shifts(figures(variants, job.seats, run.tallies), run.tallies, run.alpha)
    verdict = {True: "matters", False: "slight", None: "unclear"}[matters(found, run.tallies[0], MARGIN)]
    told = (each for each in found if each.moved or (each.figure.key.group != "uses" and _came_up(each)))
    findings = Findings(
        run.games,
        run.interrupted,
        _failures(each.failures for each in run.tallies),
        movements=tuple(_movement(each, words) for each in told),
        verdict="same" if run.tallies[1].alike == run.games else verdict,
    )
    return _End(findings, comparison_report(run, variants), run.trouble)


def _came_up(shift: Shift) -> bool:
    return shift.figure.key.group == "wins" or any(
        each and each.value for each in (shift.before, shift.after)
    )


def _movement(shift: Shift, words: Words) -> Movement:
    figure, (group, id) = shift.figure, (shift.figure.key.group, shift.figure.key.id)
    label = title(words.label("endings", id)) if group == "endings" else words.text(figure.label)
    estimates = shift.before, shift.after, shift.difference
    return Movement(group, str(id), str(label), figure.is_share, *estimates, shift.moved)


def _failures(found: Iterable[Mapping[str, FailedGame]]) -> tuple[str, ...]:
    problems = (game.problem for each in found for game in each.values())
    return tuple(dict.fromkeys(f"{each.message} ({each.place})" for each in problems))
