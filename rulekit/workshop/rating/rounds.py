"""Runs a rating: the sample games, and then rounds of tries for the cards whose verdict is still open."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import partial

from rulekit.problems import RulekitError
from rulekit.workshop.rating.entrants import Entrant
from rulekit.workshop.rating.ranking import Rating, peer_groups, ranking
from rulekit.workshop.rating.survey import Brief, Sample, Survey, blankable, play_sample, survey_for
from rulekit.workshop.rating.tries import Tries, try_card
from rulekit.workshop.simulation.intervals import ALPHA, Estimate
from rulekit.workshop.simulation.jobs import Job
from rulekit.workshop.simulation.tallies import FailedGame, joined_failures
from rulekit.workshop.simulation.workers import Done, Progress, Stop, Workers, WorkersLost

_FIRST_SAMPLES, _MOST_SAMPLES = 12, 100
_DECISIONS_IN_SAMPLES = 5_000
_TRIES = 150
_DECISIONS_A_CARD, _MOST_WHOLE_GAMES = 40_000, 2_400
"""Where each try is a whole game, a card gets more of them the shorter they are."""
SAMPLING = "Playing sample games"
_PEERS = 10
_FEW_CARDS = 12
_LOOKS = (1 / 3, 2 / 3, 1)
"""The share of its tries after which each card's verdict is looked at."""
_SHARE_OF_A_PEER = 1 / 7
_TRIES_A_TASK = 10
_TASKS_A_WORKER = 4


@dataclass
class Rated:
    job: Job
    most_tries: int = 0
    survey: Survey | None = None
    samples: int = 0
    ratings: list[Rating] = field(default_factory=list)
    before: dict[str, Estimate] = field(default_factory=dict)
    """The strengths that changed cards had in the original, if those were asked for."""
    failures: dict[str, FailedGame] = field(default_factory=dict)
    interrupted: bool = False
    trouble: str = ""
    """Why it could not go on."""


def rate(
    job: Job,
    cards: Sequence[Entrant],
    most_tries: int | None,
    hire: AbstractContextManager[Workers],
    progress: Progress = lambda *_: None,
    whole_games: bool = False,
    scale: tuple[float, float] | None = None,
) -> Rated:
    """Ctrl-C, `Stop` and lost workers end it early, with what was finished."""
    rated, tries = Rated(job.portable()), dict[str, Tries]()
    try:
        with hire as workers:
            run = _Rounds(rated, cards, tries, workers, progress)
            if samples := run.sample(most_tries):
                run.try_all(Brief(rated.job, samples, whole_games, scale), most_tries)
            else:
                rated.trouble = "None of the sample games came to an ending, so there is nothing to judge by."
    except (KeyboardInterrupt, Stop):
        rated.interrupted = True
    except (WorkersLost, RulekitError) as error:
        rated.trouble = str(error)
    for each in tries.values():
        rated.failures = joined_failures(rated.failures, each.failures)
    rated.ratings = ranking(cards, tries, rated.survey) if rated.survey else []
    return rated


@dataclass
class _Rounds:
    rated: Rated
    cards: Sequence[Entrant]
    tries: dict[str, Tries]
    workers: Workers
    progress: Progress

    def sample(self, most_tries: int | None) -> tuple[Sample, ...]:
        """Each power in turn is taken by whoever can, so that all of them come up."""
        job, samples = self.rated.job, list[Sample]()
        in_zones = {card.face for card in blankable(job.variants[0].bundle).program.cards.values()}
        powers = [
            card.id for card in self.cards if card.id not in in_zones and card.asked and not card.is_blank
        ]

        def play(count: int) -> None:
            numbers = range(len(samples), count)
            tasks = [
                partial(play_sample, job, n, powers[n % len(powers)] if powers else None) for n in numbers
            ]
            for sample, failures in self._in_order(tasks):
                samples.append(sample)
                self.rated.failures = joined_failures(self.rated.failures, failures)
                self.progress(SAMPLING, len(samples), count)

        play(min(_FIRST_SAMPLES, max(most_tries or _FIRST_SAMPLES, 2)))
        if decisions := sum(len(sample.options) for sample in samples):
            wanted = min(_DECISIONS_IN_SAMPLES * len(samples) // decisions, _MOST_SAMPLES)
            if most_tries:
                wanted = min(wanted * most_tries // _TRIES, most_tries, 10 * _MOST_SAMPLES)
            play(max(wanted, 2 * len(powers)))
        return tuple(sample for sample in samples if sample.options)

    def try_all(self, brief: Brief, most_tries: int | None) -> None:
        rated, cards = self.rated, self.cards
        rated.survey, rated.samples = survey, _ = survey_for(brief), len(brief.samples)
        whole = max(_TRIES, min(int(_DECISIONS_A_CARD / survey.decisions), _MOST_WHOLE_GAMES))
        rated.most_tries = most = most_tries or (_TRIES if survey.umpire else whole)
        groups = peer_groups(cards, survey)
        open = [card.id for card in cards if card.asked and card.id in groups and not card.is_blank]
        peers = [peer.id for peer in _peers_for([card for card in cards if card.asked], groups)]
        done = dict.fromkeys([*open, *peers], 0)
        # A few cards are likely to be set beside each other, which takes more tries than a verdict does.
        for share in _LOOKS[len(open) <= _FEW_CARDS :]:
            goals = dict.fromkeys(open, max(round(most * share), 1))
            goals |= dict.fromkeys(peers, max(round(most * _SHARE_OF_A_PEER), min(most, 10)))
            self._try(brief, {id: range(done[id], goal) for id, goal in goals.items()})
            done |= goals
            ratings = ranking(cards, self.tries, survey, ALPHA / len(_LOOKS))
            settled = {r.card.id for r in ratings if r.untried or (r.band and r.band.settles(r.strength))}
            open = [id for id in open if id not in settled]

    def _try(self, brief: Brief, numbers: dict[str, range]) -> None:
        """A few tries of each card in turn, so that a run which is cut short has some for all."""
        size = max(_TRIES_A_TASK, self.rated.most_tries // 20)
        parts = [
            (at, id, each[at : at + size]) for id, each in numbers.items() for at in range(0, len(each), size)
        ]
        parts.sort(key=lambda part: part[0])
        tasks = (partial(try_card, brief, id, part) for _, id, part in parts)
        tried, total = 0, sum(map(len, numbers.values()))
        words = f"Trying {sum(map(bool, numbers.values()))} of the cards"
        for (_, id, part), found in zip(parts, self._in_order(tasks), strict=True):
            self.tries[id] = self.tries.get(id, Tries()) + found
            self.progress(words, tried := tried + len(part), total)

    def _in_order(self, tasks: Iterable[Callable[[], Done]]) -> Iterator[Done]:
        waiting: deque[Callable[[], Done]] = deque()
        for task in tasks:
            waiting.append(self.workers.submit(task))
            if len(waiting) >= _TASKS_A_WORKER * self.workers.count():
                yield waiting.popleft()()
        while waiting:
            yield waiting.popleft()()


def _peers_for(asked: Sequence[Entrant], groups: dict[str, list[Entrant]]) -> list[Entrant]:
    """Some unchanged cards of each group, spread evenly over its costs."""
    found: dict[Entrant, None] = {}
    for group in {id(groups[card.id]): groups[card.id] for card in asked if card.id in groups}.values():
        fitting = [card for card in group if not (card.asked or card.is_blank)]
        fitting = sorted([card for card in fitting if not card.changed] or fitting, key=lambda c: c.cost or 0)
        count = min(len(fitting), _PEERS)
        found |= dict.fromkeys(fitting[(2 * n + 1) * len(fitting) // (2 * count)] for n in range(count))
    return [*found]
