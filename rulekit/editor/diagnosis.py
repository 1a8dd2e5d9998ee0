"""What is wrong with a game, its mods and its scenarios, and what was understood in spite of it."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from rulekit.api import Rules
from rulekit.compiler import Analysis, analyse
from rulekit.definition.files.bundle import Bundle
from rulekit.definition.files.finder import gather
from rulekit.definition.files.sources import Unsaved
from rulekit.editor.projects import Project
from rulekit.language import types as t
from rulekit.language.syntax import nodes as s
from rulekit.presentation.completeness import check_locales
from rulekit.presentation.display.section import Display
from rulekit.problems import DefinitionError, Place, Problem, Problems
from rulekit.problems.listener import Listener, listening
from rulekit.workshop.printing.styles import style_problems


def remarks(rules: Rules, language: str | None = None) -> list[Problem]:
    """All that can be said of a game that loads, short of playing it."""
    translations = check_locales(rules.compiled, rules.bundle, language)
    hints, looks = Display(rules.compiled, pictured=True).problems, style_problems(rules)
    return [*rules.notices, *rules.quiet_notices, *hints, *translations, *looks, *_faulty_wordings(rules)]


def _faulty_wordings(rules: Rules) -> list[Problem]:
    """A load reads the user's rephrasings only once some card needs the wider words."""
    expansion, problems = rules.compiled.expansion, Problems()
    if any(each.book.is_wider for each in expansion.readings.values()):
        return []
    written = (
        key for name in ("rephrasings", "reminders") for key in expansion.phrasebook.section.get(name, ())
    )
    if any(key.place.source.own for key in written) and expansion.phrasebook.newer:
        from rulekit.cardtext.derived.wider_book import WiderBook

        WiderBook(expansion.phrasebook, problems)
    return [replace(problem, notice=True) for problem in problems.errors]


@dataclass(frozen=True)
class Use:
    """A name in code."""

    name: str
    place: Place
    type: t.Type | None
    is_local: bool = False
    owner: t.Type | None = None
    """Of what stands before its dot."""


class Uses(Listener):
    def __init__(self) -> None:
        self.found: list[Use] = []
        self._last: t.Type | None = None

    def checked(self, node: Any, result: Any, scope: Mapping[str, Any]) -> None:
        type = getattr(result, "type", None)
        if isinstance(node, s.Name):
            self.found.append(Use(node.id, node.at, type, node.id in scope))
        elif isinstance(node, s.Dot):
            self.found.append(Use(node.name, node.at, type, owner=self._last))
        elif isinstance(node, s.Assign) and isinstance(target := node.target, s.Name) and target.id in scope:
            self.found.append(Use(target.id, target.at, scope[target.id].type, is_local=True))
        self._last = type


@dataclass(frozen=True)
class Diagnosis:
    problems: list[Problem]
    bundle: Bundle | None = None
    analysis: Analysis | None = None
    rules: Rules | None = None
    """None unless the game loads."""
    uses: list[Use] = field(default_factory=list)


def diagnose(
    project: Project, unsaved: Unsaved, last: Diagnosis | None = None, ear: Uses | None = None
) -> Diagnosis:
    """Gives `last` again if no file has changed since."""
    try:
        bundle = gather(project.game, project.mods, unsaved=unsaved)
    except DefinitionError as error:
        return Diagnosis([*error.clues, *error.problems])
    if last and last.bundle == bundle:
        return last
    with listening(ear := ear or Uses()):
        analysis = analyse(bundle)
        if failure := analysis.failure:
            problems = [*failure.clues, *failure.problems, *analysis.notices]
            return Diagnosis([*dict.fromkeys(problems)], bundle, analysis, None, ear.found)
        try:
            rules = Rules(bundle, analysis=analysis)
        except DefinitionError as error:
            return Diagnosis(error.problems, bundle, analysis, None, ear.found)
        return Diagnosis(remarks(rules), bundle, analysis, rules, ear.found)


def scenario_problems(rules: Rules | None, paths: Collection[Path], unsaved: Unsaved) -> Iterator[Problem]:
    """Runs the scenarios of these files. While the game does not load, it only reads them."""
    from rulekit.workshop.scenarios import Suite, scenario_files

    if not rules:
        problems = Problems()
        for path in paths:
            scenario_files.read_file(path, path.name, problems, unsaved)
        yield from problems
    elif paths:
        suite = Suite(rules, unsaved=unsaved)
        yield from (problem for problem in suite.problems if problem.place.source.path in paths)
        for scenario in suite.scenarios:
            for problem in suite.run(scenario) if scenario.name.place.source.path in paths else ():
                yield (
                    problem
                    if problem.place.source.path in paths
                    else _at_scenario(problem, scenario.name.place)
                )


def _at_scenario(problem: Problem, place: Place) -> Problem:
    return Problem(
        problem.code, place, f"this fails at {problem.place}: {problem.message}", str(problem.hint)
    )
