"""The scores as they would stand if the game ended now, turned so that more is better."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from statistics import fmean, pstdev

from rulekit.bots.trial import toil
from rulekit.engine.flow import ended_now
from rulekit.engine.machine import Machine

_WIN = 0.5
"""In standard deviations of a final lead."""


class Scoreboard:
    """It goes by how some finished games ended."""

    def __init__(self, finished: Sequence[Machine]) -> None:
        results = [machine.result for machine in finished if machine.result]
        self.together = all(len(set(s)) == 1 and len(w) in (0, len(s)) for _, w, s in results) and bool(
            results
        )
        scored = [
            result for result in results if any(n != (seat in result[1]) for seat, n in enumerate(result[2]))
        ]
        self._ending = Counter(reason for reason, _, _ in scored).most_common(1)[0][0] if scored else None
        ahead = sum(fmean(s[seat] for seat in w) - fmean(s) for _, w, s in scored if w)
        self._sign = -1 if ahead < 0 else 1
        spreads = [s[0] - (0 if self.together else fmean(s)) for _, _, s in scored]
        self.win = _WIN * round(pstdev(spreads), 1) if len(set(spreads)) > 1 else 1.0
        """What a win counts for, beside the score."""
        self.toil = toil(ended_now(finished[0], self._ending)) if self._ending else 0
        """What it takes to work the scores out."""

    @property
    def has_scores(self) -> bool:
        return self._ending is not None

    def of(self, machine: Machine) -> list[float]:
        if machine.result:
            _, winners, scores = machine.result
            return [
                self._sign * score * self.has_scores + self.win * (seat in winners)
                for seat, score in enumerate(scores)
            ]
        standing = ended_now(machine, self._ending).result if self._ending else None
        return [self._sign * score for score in standing[2]] if standing else [0] * machine.players
