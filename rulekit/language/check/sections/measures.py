"""Checks a game's `measures`: what a simulation reads off each finished game."""

from __future__ import annotations

from collections.abc import Mapping

from rulekit.definition.files.tree import title
from rulekit.engine.program import Origin
from rulekit.language import ir
from rulekit.language import types as t
from rulekit.language.catalog import plain
from rulekit.language.check.code.body import Body
from rulekit.language.check.context import Context
from rulekit.language.check.effects import Ban
from rulekit.problems import Text

_SECTION = "measures"


def check_measures(context: Context) -> dict[str, tuple[str, ir.Routine]]:
    section: Mapping[Text, Mapping[str, Text]] = context.definition.sections.get(_SECTION) or {}
    return {
        plain(id): (str(entry.get("name") or title(id)), _measure(id, entry["is"], context))
        for id, entry in section.items()
    }


def _measure(id: Text, text: Text, context: Context) -> ir.Routine:
    body = Body(context, context.routine(Origin(_SECTION, plain(id), id.place), {}))
    with body.banning(Ban("a measure")):
        value = body.value(body.read(text))
    if value.type not in (t.NUMBER, t.TRUTH, t.UNKNOWN):
        hint = 'Put "count of" before it.' if isinstance(value.type, t.ListOf | t.ZoneOf) else ""
        message = f"a measure is a number or a condition, not {value.type}"
        context.problems.add("wrong-type", text.place, message, hint)
    body.routine.gives = value.type
    body.leave(value)
    return body.routine
