"""How strong changed cards were before the change."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Collection
from contextlib import AbstractContextManager
from typing import Literal

from rulekit.api import Rules
from rulekit.problems import RulekitError
from rulekit.workshop.rating.entrants import entrants
from rulekit.workshop.rating.rounds import Rated, rate
from rulekit.workshop.simulation.intervals import Estimate
from rulekit.workshop.simulation.jobs import Job
from rulekit.workshop.simulation.workers import Progress, Workers


def rate_as_they_were(
    rated: Rated,
    original: Rules,
    changed: Collection[str],
    most_tries: int | None,
    hire: AbstractContextManager[Workers],
    progress: Progress,
) -> None:
    """Fills in `rated.before`, unless the original cannot be played with those seats and options."""
    was, job = original.definition.components, rated.job
    asked = (each.card.id for each in rated.ratings if each.card.asked and not each.untried)
    wanted = [id for id in asked if id in changed and id in was and was[id].copies]
    if wanted and rated.survey and not rated.interrupted:
        with contextlib.suppress(RulekitError):
            cards = [each for each in entrants(original, wanted, False) if each.asked]
            options = {id: it for id, it in job.variants[0].options if id in original.definition.options}
            same = Job.of([original], len(job.seats), job.seats, options, job.seed)
            then = rate(same, cards, most_tries, hire, progress, not rated.survey.umpire, rated.survey.scale)
            rated.interrupted = then.interrupted
            rated.before = {each.card.id: each.strength for each in then.ratings if not each.untried}


def what_changed(before: Estimate, now: Estimate) -> Literal["stronger", "weaker", "unclear"]:
    """The two runs are taken as independent, which errs on the side of "unclear"."""
    reaches = [1 if it.low is None or it.high is None else (it.high - it.low) / 2 for it in (before, now)]
    if abs(now.value - before.value) <= math.hypot(*reaches):
        return "unclear"
    return "stronger" if now.value > before.value else "weaker"
