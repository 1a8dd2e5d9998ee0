"""Compiles a game's `advice`: tips for bots, which may read a seat's notebook and may change nothing."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from rulekit.definition import model
from rulekit.definition.tree import listed
from rulekit.engine.program import Code, Datum, Origin, Sort, Zone
from rulekit.language import pycode as py
from rulekit.language import rules
from rulekit.language import syntax as s
from rulekit.language import types as t
from rulekit.language.body import Body
from rulekit.language.catalog import plain
from rulekit.language.emitting import Val
from rulekit.language.functions import FUNCTIONS, card, function
from rulekit.language.lexer import RESERVED
from rulekit.language.routines import Ban, Routine
from rulekit.language.unit import Unit
from rulekit.problems import Text

NOTEBOOK: ContextVar[Callable[[str, str], bool]] = ContextVar("notebook")
"""Set by the bot that takes the advice: whether a card may be in the zone of that name."""

ANY_DECISION = ""

Fits = Callable[[Sort, Datum], bool]
"""Whether a tip is about an option of this sort that stands for this value."""

_SECTION = "advice"
_BAN = Ban("advice")


@dataclass(frozen=True)
class OptionTip:
    worth: Code
    """Takes what the option stands for."""
    fits: Fits


@dataclass(frozen=True)
class Advice:
    effort: int | None = None
    options: Mapping[str, list[OptionTip]] = field(default_factory=dict)
    """By the id of an action or the name of an ask, or under ANY_DECISION."""
    positions: tuple[Code, ...] = ()


def write_advice(unit: Unit) -> Callable[[], Advice]:
    """Call it after the game's own code is written. Gives what makes the advice once the unit is finished."""
    section: Mapping[str, Any] = unit.definition.sections.get(_SECTION) or {}
    terms = _write_terms(section.get("terms") or {}, unit)
    positions = [_write_tip(id, tip, {}, unit) for id, tip in (section.get("positions") or {}).items()]
    options = [_write_option_tip(id, tip, unit) for id, tip in (section.get("options") or {}).items()]
    for id in terms:
        del unit.names.meanings[id], unit.verbs[id]

    def advice() -> Advice:
        by_name: dict[str, list[OptionTip]] = {}
        for names, routine, fits in options:
            for name in names:
                by_name.setdefault(name, []).append(OptionTip(unit.function(routine), fits))
        return Advice(section.get("effort"), by_name, tuple(map(unit.function, positions)))

    return advice


def _write_terms(written: Mapping[Text, Any], unit: Unit) -> list[str]:
    terms = []
    for id, term in written.items():
        rule = model.Rule(id, term.get("takes") or {}, term.get("gives"), term.get("do"), term.get("is"))
        if id in unit.names.meanings or id in unit.verbs or id in FUNCTIONS or id in RESERVED:
            unit.problems.add(id.place, f'"{id}" already means something, so it cannot name a term')
        elif (rule.value is None) == (rule.do is None) or (rule.do is not None and not rule.gives):
            unit.problems.add(id.place, f'the term "{id}" needs either "is", or "gives" and "do"')
        else:
            unit.names.meanings[plain(id)] = rule
            rules.declare_rule(rule, _SECTION, unit)
            terms.append(rule)
    for rule in terms:
        rules.write_rule(rule, unit)
    return [plain(rule.id) for rule in terms]


def _write_tip(id: Text, tip: Mapping[str, Any], takes: dict[str, t.Type], unit: Unit) -> Routine:
    body = Body(unit, unit.routine(Origin(_SECTION, plain(id), id.place), takes, t.NUMBER))
    with body.banning(_BAN):
        for text in listed(tip.get("when")):
            with body.when(py.negate(body.test(body.read(text)))):
                body.leave(py.constant(0))
        worth = body.expect(body.read(tip["worth"]) if "worth" in tip else None, t.NUMBER)
        body.leave(body.bounded(worth.node).node)  # Refuses `nothing`.
    return body.routine


def _write_option_tip(id: Text, tip: Mapping[str, Any], unit: Unit) -> tuple[list[str], Routine, Fits]:
    takes = {plain(name): unit.catalog.read_type(type) for name, type in (tip.get("takes") or {}).items()}
    if len(takes) > 1:
        unit.problems.add(id.place, f'an option stands for one value, so "{id}" cannot take {len(takes)}')
    type = next(iter(takes.values()), None)
    names = listed(tip.get("for"))
    if not names and not takes:
        unit.problems.add(id.place, f'"{id}" needs "for" or "takes", to say which options it is about')
    for name in names:
        _check_target(name, type, unit)
    routine = _write_tip(id, tip, takes or {"~option": t.NOTHING}, unit)
    return [*dict.fromkeys(map(plain, names))] or [ANY_DECISION], routine, _fits(type, unit)


def _fits(type: t.Type | None, unit: Unit) -> Fits:
    if type is None:
        return lambda sort, value: True
    test, own = unit.catalog.test_for(type), unit.catalog.sort(type)
    sorts = ("card", "component") if isinstance(type, t.Thing) else (own,)
    return lambda sort, value: sort in sorts and value is not None and test(value)


def _check_target(name: Text, type: t.Type | None, unit: Unit) -> None:
    asks = [question.name for question in unit.program.asks]
    if name in asks or name in unit.definition.removed:
        return
    if name not in unit.definition.actions:
        unit.catalog.unknown(name.place, "there is no action or ask", name, [*unit.definition.actions, *asks])
        return
    picked = next(iter(unit.verbs[f"actions.{name}"].core.takes.values()), None)
    if type and not (picked and unit.catalog.comparable(type, picked)):
        unit.problems.add(name.place, f'the action "{name}" picks {picked or "nothing"}, not {type}')


@function("may_be_in", "card, zone")
def _may_be_in(node: s.Call, body: Body) -> Val:
    if body.routine.origin.section != _SECTION:
        return body.fail(node.at, 'only advice can use "may_be_in"', "A rule never depends on a notebook.")
    one, zone = body.in_order(*(partial(body.value, argument) for argument in node.arguments))
    one = body.convert(card(node.arguments[0], body, one), t.Thing(t.ANY_KIND), node.arguments[0].at)
    if not isinstance(zone.type, t.ZoneOf) and zone.type != t.UNKNOWN:
        return body.fail(node.arguments[1].at, f"I expected a zone here, not {zone.type}")
    return Val(body.helper(_look_up, one.node, zone.node), t.TRUTH)


def _look_up(card: str, zone: Zone) -> bool:
    return NOTEBOOK.get()(card, zone.name)
