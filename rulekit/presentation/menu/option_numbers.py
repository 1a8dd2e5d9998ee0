"""Keeps each option's number through a turn, so that a number which was read a moment ago means the same."""

from __future__ import annotations

import itertools
from collections.abc import Mapping, Sequence

from rulekit.engine.program import Question
from rulekit.engine.sight import Asked


class Numbering:
    """Within a phase, no number is given to two options. A rule's question is numbered from 1, and keeps
    its numbers while it is asked again and again."""

    def __init__(self) -> None:
        self._turn = -1
        self._phases: dict[tuple[int, str], dict[str, int]] = {}
        self._asked: dict[tuple[int, Question], dict[str, int]] = {}

    def numbers(self, asked: Asked, options: Sequence[str]) -> Mapping[str, int]:
        """For the options of this decision, and for those that it has offered before."""
        seat, question = asked.seat, asked.question
        if asked.turn != self._turn:
            self._turn, self._phases, self._asked = asked.turn, {}, {}
        if question.answer:
            given = self._asked.get((seat, question), {})
            self._asked = {(seat, question): given}
        else:
            self._asked = {}
            given = self._phases.setdefault((seat, question.name), {})
            for (whose, _), earlier in self._phases.items():
                taken = set(given.values())
                kept = (o for o in options if whose == seat and o in earlier and o not in given)
                given |= {option: earlier[option] for option in kept if earlier[option] not in taken}
        taken = set(given.values())
        free = (number for number in itertools.count(1) if number not in taken)
        given |= {option: next(free) for option in options if option not in given}
        return given
