"""What a position is worth to each seat: its lead in score, and what it can expect to add to that lead.

The second part is linear in the census, with weights that change as the game nears its end. It is fitted by
least-squares temporal differences (LSTD), which learns from every turn and not only from who won.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rulekit.bots.study.census import Numbers

_TRACE = 0.8
"""How much of a surprise is put down to the moment before, and so on back (lambda)."""
_LEAST_RIDGE, _RIDGE_FOR_EACH_FACE, _MOST_RIDGE = 10.0, 7.0, 250.0
"""Practice is a hundred games or so. The more cards they are spread over, the less they say of each."""
_DIGITS = 5
_LONGEST = 1.25


@dataclass(frozen=True)
class Course:
    """One practice game, at some of its turns."""

    counts: Numbers
    """By moment, row and column."""
    scores: Numbers
    """By moment and seat, and then once more at the end, where a win counts too."""


@dataclass(frozen=True)
class Worth:
    together: bool
    """Whether the seats win and lose as one."""
    pace: Numbers
    """Gives how much of a game is left, from the column sums."""
    weights: Numbers

    def left(self, counts: Numbers) -> Numbers:
        """From 1 at the start of a game of the usual length to 0 at the end."""
        left: Numbers = np.clip(counts.sum(axis=-2) @ self.pace[1:] + self.pace[0], 0, _LONGEST).round(3)
        return left

    def of(self, counts: Numbers, scores: Numbers) -> Numbers:
        """By seat. Both may have a further axis in front."""
        now, later = np.split(self.weights, 2)
        own = _own(counts, self.together)
        return (leads(scores, self.together) + own @ now + own @ later * self.left(counts)[..., None]).round(
            6
        )

    def to_come(self, seat: int, counts: Numbers) -> float:
        """As `of` with no scores, for one seat at one moment. It is several times as fast."""
        rows = (counts @ self._columns).tolist()
        pace, now, later = map(sum, zip(*rows, strict=True))
        if not self.together:
            table, seats = rows[-1], len(rows) - 1
            now, later = rows[seat][1] - (now - table[1]) / seats, rows[seat][2] - (later - table[2]) / seats
        left = round(min(max(pace + float(self.pace[0]), 0), _LONGEST), 3)
        return round(float(now + later * left), 6)

    @cached_property
    def _columns(self) -> Numbers:
        return np.stack([self.pace[1:], *np.split(self.weights, 2)], axis=1)


def leads(by_seat: Numbers, together: bool) -> Numbers:
    return by_seat if together else by_seat - by_seat.mean(axis=-1, keepdims=True)


def _own(counts: Numbers, together: bool) -> Numbers:
    """For each seat, what it has beyond the others, or what the whole team has."""
    seats = counts[..., :-1, :]
    if together:
        return np.broadcast_to(counts.sum(axis=-2, keepdims=True), seats.shape)
    return leads(seats.swapaxes(-1, -2), together).swapaxes(-1, -2)


def fitted(courses: Sequence[Course], together: bool, faces: int) -> Worth:
    ridge = min(max(_RIDGE_FOR_EACH_FACE * faces, _LEAST_RIDGE), _MOST_RIDGE)
    usual = np.mean([len(course.counts) for course in courses])
    sums = np.concatenate([course.counts.sum(axis=1) for course in courses])
    to_go = np.concatenate([np.arange(len(course.counts), 0, -1) for course in courses]) / usual
    centred = sums - sums.mean(axis=0)
    slopes = _solved(centred, centred, to_go - to_go.mean(), ridge)
    pace = np.concatenate([[round(to_go.mean() - sums.mean(axis=0) @ slopes, _DIGITS)], slopes])
    blank = Worth(together, pace, np.zeros(0))
    owns = [_own(course.counts, together)[:, : 1 if together else None] for course in courses]
    used = np.any([own.any(axis=(0, 1)) for own in owns], axis=0)
    traces, changes, gains = [], [], []
    for course, own in zip(courses, owns, strict=True):
        own = own[..., used]
        rows = np.concatenate([own, own * blank.left(course.counts)[:, None, None]], axis=-1)
        trace = rows.copy()
        for moment in range(1, len(trace)):
            trace[moment] += _TRACE * trace[moment - 1]
        rows[:-1] -= rows[1:].copy()
        traces.append(trace.reshape(-1, trace.shape[-1]))
        changes.append(rows.reshape(-1, rows.shape[-1]))
        gains.append(np.diff(leads(course.scores, together), axis=0)[:, : own.shape[1]].ravel())
    weights = np.zeros(2 * len(used))
    weights[np.tile(used, 2)] = _solved(
        np.concatenate(traces), np.concatenate(changes), np.concatenate(gains), ridge
    )
    return Worth(together, pace, weights)


def _solved(left: Numbers, right: Numbers, target: Numbers, ridge: float) -> Numbers:
    """Ridge regression. Rounded, as the last digits differ between processors."""
    used = left.any(axis=0)
    matrix = left[:, used].T @ right[:, used]
    found = np.zeros(left.shape[1])
    matrix[np.diag_indices_from(matrix)] += ridge + 1e-3 * np.abs(matrix.diagonal())
    found[used] = np.linalg.solve(matrix, left[:, used].T @ target)
    return found.round(_DIGITS)


def surprises(worth: Worth, course: Course) -> Numbers:
    """By moment and seat: how much better things went from there than the worth foretold."""
    values = worth.of(course.counts, course.scores[:-1])
    steps = np.diff(np.concatenate([values, leads(course.scores[-1:], worth.together)]), axis=0)
    for moment in reversed(range(len(steps) - 1)):
        steps[moment] += _TRACE * steps[moment + 1]
    return steps
