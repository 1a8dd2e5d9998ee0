"""Collects problems, so that all of them can be reported in one go."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

from rulekit.problems.codes import ProblemCode
from rulekit.problems.errors import DefinitionError
from rulekit.problems.hints import Hint
from rulekit.problems.places import Place
from rulekit.problems.problem import Problem

_MOST = 200


class Problems:
    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}
        self._clues: dict[Problem, None] = {}
        self.doubted: Collection[ProblemCode] = ()
        """These may only follow from an earlier problem. One is kept if its hint names a repair."""

    def add(self, code: ProblemCode, place: Place, message: str, hint: str = "") -> None:
        if code in self.doubted and not (isinstance(hint, Hint) and hint.repairs):
            return
        self._found[Problem(code, place, message, hint)] = None
        if len(self._found) >= _MOST and len(self.errors) >= _MOST:
            raise self.failure(Problem("too-many-problems", place, f"I stopped here, after {_MOST} problems"))

    def extend(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self.add(problem.code, problem.place, problem.message, problem.hint)

    def notice(
        self, code: ProblemCode, place: Place, message: str, hint: str = "", *, quiet: bool = False
    ) -> None:
        if len(self._found) < 2 * _MOST:
            self._found[Problem(code, place, message, hint, notice=True, quiet=quiet)] = None

    def clue(self, code: ProblemCode, place: Place, message: str, hint: str = "") -> None:
        """A notice that is given even if the load fails, since it may be the cause."""
        self.notice(code, place, message, hint)
        if len(self._clues) < _MOST:
            self._clues[Problem(code, place, message, hint, notice=True)] = None

    def __iter__(self) -> Iterator[Problem]:
        return iter(sorted(self._found, key=lambda p: (p.place.source.name, p.place.line, p.place.column)))

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self if not problem.notice]

    @property
    def notices(self) -> list[Problem]:
        return [problem for problem in self if problem.notice and not problem.quiet]

    @property
    def quiet_notices(self) -> list[Problem]:
        return [problem for problem in self if problem.quiet]

    def failure(self, *more: Problem) -> DefinitionError:
        return DefinitionError([*self.errors, *more], self._clues)

    def raise_errors(self) -> None:
        if self.errors:
            raise self.failure()
