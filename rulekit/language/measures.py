"""Compiles a game's `measures`: what a simulation reads off each finished game."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from rulekit.definition.tree import title
from rulekit.engine.program import Code, Origin
from rulekit.language import types as t
from rulekit.language.body import Body
from rulekit.language.catalog import plain
from rulekit.language.routines import Ban, Routine
from rulekit.language.unit import Unit
from rulekit.problems import Text

_SECTION = "measures"


@dataclass(frozen=True)
class Measure:
    name: str
    value: Code
    is_share: bool
    """It is true or false, not a number."""


def write_measures(unit: Unit) -> Callable[[], dict[str, Measure]]:
    """Call it after the game's own code is written. Gives what makes them once the unit is finished."""
    section: Mapping[Text, Mapping[str, Text]] = unit.definition.sections.get(_SECTION) or {}
    routines = {id: _write(id, entry["is"], unit) for id, entry in section.items()}
    return lambda: {
        plain(id): Measure(str(section[id].get("name") or title(id)), unit.function(r), r.gives == t.TRUTH)
        for id, r in routines.items()
    }


def _write(id: Text, text: Text, unit: Unit) -> Routine:
    body = Body(unit, unit.routine(Origin(_SECTION, plain(id), id.place), {}))
    with body.banning(Ban("a measure")):
        value = body.value(body.read(text))
    if value.type not in (t.NUMBER, t.TRUTH, t.UNKNOWN):
        hint = 'Put "count of" before it.' if isinstance(value.type, t.ListOf | t.ZoneOf) else ""
        unit.problems.add(text.place, f"a measure is a number or a condition, not {value.type}", hint)
    body.routine.gives = value.type
    body.leave(value.node)
    return body.routine
