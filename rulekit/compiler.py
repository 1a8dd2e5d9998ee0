"""Joins the stages: files to a definition, its text and code to the typed form, and that to a program."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from rulekit.cardtext.drafts import expand_with_drafts
from rulekit.cardtext.expansion import Expansion, with_facts
from rulekit.definition.files.bundle import Bundle
from rulekit.definition.files.kits import with_needs_of_kits
from rulekit.definition.loader import build
from rulekit.definition.model import Definition
from rulekit.engine.machine import Machine
from rulekit.engine.program import Code, Datum, Sort
from rulekit.language import ir
from rulekit.language import types as t
from rulekit.language.check.context import Context, Vocabulary
from rulekit.language.check.game import check_code, check_game, check_value
from rulekit.language.python.program_builder import link, link_beside
from rulekit.problems import DefinitionError, Place, Problem, ProblemCode, Problems, Text

_AFTER_A_GAP: tuple[ProblemCode, ...] = (
    *("unknown-name", "wrong-type", "never-true", "not-allowed", "bad-board"),
    *("unreadable-text", "unclear-text", "unplayable-text", "missing-phrases"),
)
"""What sound code and text can seem to have once an entry is left out for a slip in its YAML."""


@dataclass(frozen=True)
class Analysis:
    """Every problem, and all that could be understood in spite of them.

    A stage is None only if the files cannot be read at all, or are past a limit.
    """

    failure: DefinitionError | None
    """Holds the errors, if there are any."""
    notices: list[Problem]
    quiet_notices: list[Problem]
    definition: Definition | None
    """Without the entries that have a problem."""
    expansion: Expansion | None
    typed: ir.TypedGame | None
    vocabulary: Vocabulary | None


def analyse(bundle: Bundle, traced: bool = False, blankable: bool = False) -> Analysis:
    problems = Problems()
    failure = definition = expansion = typed = vocabulary = None
    try:
        definition = build(bundle, problems)
        if any(problem.code == "bad-yaml" for problem in problems.errors):
            problems.doubted = _AFTER_A_GAP
        expansion = expand_with_drafts(definition, problems, bundle.drafts)
        definition = with_facts(definition, expansion)
        typed, vocabulary = check_game(definition, expansion, problems, traced, blankable)
        problems.raise_errors()
    except DefinitionError as error:
        failure = with_needs_of_kits(error, bundle)
    return Analysis(
        failure, problems.notices, problems.quiet_notices, definition, expansion, typed, vocabulary
    )


@dataclass(frozen=True)
class Fragment:
    """Code from outside the definition, such as a scenario's. Call it with a machine and its values."""

    function: Code
    type: t.Type
    sort: Sort | None
    lines: tuple[Place, ...] = ()

    def __call__(self, machine: Machine, *values: Datum) -> Datum:
        return machine.evaluate(self.function, *values, lines=self.lines)


class Compiled:
    """A game with no errors. Nothing in it changes afterwards."""

    def __init__(self, analysis: Analysis) -> None:
        """Raises the analysis's failure, if it has one."""
        if analysis.failure:
            raise analysis.failure
        assert analysis.expansion and analysis.typed and analysis.vocabulary
        self.program, self.expansion = link(analysis.typed), analysis.expansion
        self._vocabulary = vocabulary = analysis.vocabulary
        self.catalog = vocabulary.names.catalog
        self.definition = self.catalog.definition
        self.variables = tuple(vocabulary.names.layout.variables)
        self.signatures = {id: (verb.core.takes, verb.core.gives) for id, verb in vocabulary.verbs.items()}
        """What each thing that hooks can name takes, and what it gives."""

    def value(
        self, text: Text, takes: Mapping[str, t.Type] | None = None, gives: t.Type | None = None
    ) -> Fragment:
        """An expression with no effects. A zone gives its cards. Raises DefinitionError."""
        return self._fragment(partial(check_value, text, takes or {}, gives))

    def code(self, text: Text, takes: Mapping[str, t.Type] | None = None) -> Fragment:
        """Statements that do not ask. Ending the game raises GameOver when they run."""
        return self._fragment(partial(check_code, text, takes or {}))

    def _fragment(self, check: Callable[[Context], ir.Routine]) -> Fragment:
        problems = Problems()
        routine = check(Context(self._vocabulary, problems, first=len(self.program.functions)))
        problems.raise_errors()
        function, lines = link_beside(self.program, routine)
        type = routine.gives or t.NOTHING
        return Fragment(function, type, self.catalog.sort(type), lines)
