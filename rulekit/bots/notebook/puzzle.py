"""Facts that are true or false, what is known about them, and the SAT solver that says what follows."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

Fact: TypeAlias = int
"""A literal, as SAT solvers number them: its negative is its denial."""

TRUE: Fact = 1

_CONFLICTS = 20_000
"""How hard the solver tries on one question. What it cannot refute by then counts as possible."""


class Puzzle:
    """Knowledge only grows, so what has been refuted stays refuted. No solver is made until one is needed."""

    def __init__(self) -> None:
        self._facts = TRUE
        self._solver: Any = None
        self._clauses: list[Sequence[Fact]] = [[TRUE]]
        self._limits: list[tuple[Sequence[Fact], int]] = []
        self._solutions: list[set[Fact]] = []
        """Some that still hold. They answer most questions without the solver."""
        self._refuted: set[Fact] = set()

    @property
    def size(self) -> int:
        return self._facts

    def fact(self) -> Fact:
        self._facts += 1
        self._solutions = []
        return self._facts

    def require(self, *any_of: Fact) -> None:
        if TRUE in any_of:
            return
        self._clauses.append(any_of)
        if self._solutions:
            self._solutions = [solution for solution in self._solutions if not solution.isdisjoint(any_of)]

    def exactly(self, count: int, facts: Sequence[Fact]) -> None:
        unsure = [fact for fact in facts if fact != TRUE]
        count -= len(facts) - len(unsure)
        self._solutions = []
        if unsure:
            self._limits += [(unsure, count), ([-fact for fact in unsure], len(unsure) - count)]

    def either(self, facts: Sequence[Fact]) -> Fact:
        """The fact that at least one of these is true."""
        if TRUE in facts:
            return TRUE
        if len(facts) < 2:
            return facts[0] if facts else -TRUE
        result = self.fact()
        self._clauses += [(-result, *facts), *((result, -fact) for fact in facts)]
        return result

    def fork(self, whole: Fact) -> tuple[Fact, Fact]:
        """Two facts, of which one is true if `whole` is, and neither otherwise."""
        one = self.fact()
        if whole == TRUE:
            return one, -one
        other = self.fact()
        self._clauses += [(-one, whole), (-other, whole), (-one, -other), (-whole, one, other)]
        return one, other

    def possible(self, fact: Fact, also_asked: Iterable[Fact] = ()) -> bool:
        """The solver leans toward `also_asked`, so that one solution answers many questions."""
        if fact == TRUE or any(fact in solution for solution in self._solutions):
            return True
        if fact in self._refuted:
            return False
        solver = self._ready()
        solver.set_phases([f for f in also_asked if not any(f in solution for solution in self._solutions)])
        verdict = self._solve([fact])
        if verdict:
            self._solutions.append(set(solver.get_model()))
        elif verdict is False:
            self._refuted.add(fact)
            solver.add_clause([-fact])
        return verdict is not False

    def allows(self, facts: Sequence[Fact]) -> bool:
        """Whether these can all be true at once."""
        return facts[-1] not in self._refuted and self._solve(facts) is not False

    def _solve(self, facts: Sequence[Fact]) -> bool | None:
        solver = self._ready()
        solver.conf_budget(_CONFLICTS)
        # Otherwise the solver takes SIGINT over, and jumps out of its search with an error of its own. This
        # way Python's handler stays, and runs when the search is over, which the budget keeps short.
        verdict: bool | None = solver.solve_limited(facts, expect_interrupt=True)
        return verdict

    def _ready(self) -> Any:
        if self._solver is None:
            from pysat.solvers import Minicard  # Counts natively, and keeps what it learns between questions.

            self._solver = Minicard()
        if self._clauses or self._limits:
            for clause in self._clauses:
                self._solver.add_clause(clause)
            for facts, most in self._limits:
                self._solver.add_atmost(facts, most)
            self._clauses, self._limits = [], []
        return self._solver
