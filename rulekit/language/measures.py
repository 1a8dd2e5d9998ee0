"""Compiles the `measures` section: what a simulation reads off each finished game."""

from __future__ import annotations

from dataclasses import dataclass

from rulekit.definition.tree import title
from rulekit.language import types as t
from rulekit.language.compiler import Compiled, Fragment
from rulekit.problems import DefinitionError, Problems


@dataclass(frozen=True)
class Measure:
    name: str
    value: Fragment
    is_share: bool
    """It is true or false, not a number."""


def compile_measures(compiled: Compiled, problems: Problems) -> dict[str, Measure]:
    measures = {}
    for id, entry in compiled.definition.sections.get("measures", {}).items():
        try:
            value = compiled.value(entry["is"])
        except DefinitionError as error:
            for problem in error.problems:
                problems.add(problem.place, problem.message, problem.hint)
            continue
        if value.type not in (t.NUMBER, t.TRUTH):
            hint = 'Put "count of" before it.' if isinstance(value.type, t.ListOf) else ""
            problems.add(entry["is"].place, f"a measure is a number or a condition, not {value.type}", hint)
        measures[str(id)] = Measure(str(entry.get("name") or title(id)), value, value.type == t.TRUTH)
    return measures
