"""Compiles the shape of a game (setup, turns, phases and endings) into the engine's plan."""

from __future__ import annotations

import ast
from collections.abc import Callable, Sequence
from contextlib import ExitStack

from rulekit.definition import model
from rulekit.engine import cards, flow
from rulekit.engine.program import ACTIVE, PLAYERS, SEATS, Origin
from rulekit.language import pycode as py
from rulekit.language import syntax as s
from rulekit.language import types as t
from rulekit.language.actions import set_who, write_action, write_offer
from rulekit.language.body import CONDITION, Body
from rulekit.language.catalog import plain
from rulekit.language.emitting import Val
from rulekit.language.lists import append, collector
from rulekit.language.routines import Ban, Effect, Routine
from rulekit.language.speech import announce
from rulekit.language.unit import Unit, Verb
from rulekit.problems import Place, Text

_SEATS = t.ListOf(t.SEAT)


def declare_endings(unit: Unit) -> None:
    for ending in unit.definition.endings.values():
        unit.verb(f"endings.{ending.id}", Origin("endings", plain(ending.id), ending.id.place), {})


def all_hold(conditions: Sequence[Text], at: Place, unit: Unit) -> Routine:
    body = Body(unit, unit.glue(at, gives=t.TRUTH))
    for text in conditions:
        with body.when(py.negate(body.condition(body.read(text)))):
            body.leave(py.constant(False))
    body.leave(py.constant(True))
    return body.routine


class Structure:
    """Writes the routines when it is made. `plan` is for after the unit is finished."""

    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        definition, turns = unit.definition, unit.definition.turns
        self.at = definition.name.place
        for ending in definition.endings.values():
            self._ending(ending)
        self.endings = self._test_for_endings()
        self.actions = [
            write_action(action, self._afterwards, unit) for action in definition.actions.values()
        ]
        self.setup = self._setup()
        self.first = self._turn_order("first", turns.first, py.constant(0))
        clockwise = py.arithmetic(
            py.arithmetic(py.cell(ACTIVE), ast.Add, py.constant(1)), ast.Mod, py.cell(PLAYERS)
        )
        self.next = self._turn_order("next", turns.next, clockwise)
        self.start = self._script(self._verb("turns", "start", turns.start, self.at))
        self.end = self._script(self._verb("turns", "end", turns.end, self.at))
        self.phases = [self._phase(phase) for phase in definition.phases.values()]

    def plan(self) -> flow.Plan:
        setup, first, start, end, next = map(
            self._finished, (self.setup, self.first, self.start, self.end, self.next)
        )
        return flow.Plan(self.at, setup, first, start, [phase() for phase in self.phases], end, next)

    def _finished(self, routine: Routine | None) -> flow.Script | None:
        return flow.Script(self.unit.function(routine), Effect.ASK in routine.effects) if routine else None

    def _verb(self, section: str, id: str, code: Text | None, at: Place) -> Verb:
        name = ".".join(filter(None, [section, id]))
        verb = self.unit.verb(name, Origin(section, id, code.place if code else at), {})
        verb.idle = not (code or verb.hooks)
        Body(self.unit, verb.core).statements(self.unit.parser.code(code) if code else ())
        return verb

    def _script(self, verb: Verb, first: Callable[[Body], None] | None = None) -> Routine | None:
        if verb.idle:
            return None
        body = Body(self.unit, self.unit.glue(verb.core.origin.place))
        if first:
            first(body)
        body.run(verb.entry, (), body.at)
        self._afterwards(body)
        return body.routine

    def _afterwards(self, body: Body) -> None:
        if self.endings:
            body.run(self.endings, (), body.at)

    def _setup(self) -> Routine | None:
        def shuffle(body: Body) -> None:
            for zone in self.unit.layout.shuffled_at_start:
                body.emit(ast.Expr(body.engine(cards.shuffle, self.unit.refer(zone))))

        verb = self._verb("setup", "", self.unit.definition.setup, self.at)
        verb.idle = verb.idle and not self.unit.layout.shuffled_at_start
        return self._script(verb, shuffle)

    def _turn_order(self, id: str, text: Text | None, default: ast.expr) -> Routine | None:
        at = text.place if text else self.at
        verb = self.unit.verb(f"turns.{id}", Origin("turns", id, at), {}, t.SEAT)
        body = Body(self.unit, verb.core)
        body.leave(body.expect(body.read(text), t.SEAT).node if text else default)
        if not (text or verb.hooks):
            return None
        body = Body(self.unit, self.unit.glue(at))
        seat = body.run(verb.entry, (), at)
        body.emit(py.set_cell(ACTIVE, py.real_seat(seat)))
        return body.routine

    def _phase(self, phase: model.Phase) -> Callable[[], flow.PhasePlan]:
        unit, id, at = self.unit, plain(phase.id), phase.id.place

        def who(body: Body) -> None:
            with body.banning(CONDITION):
                set_who(phase, body)

        hooks = unit.hooks.get(f"phases.{id}", [])
        unit.hooks[f"phases.{id}.end"] = [hook for hook in hooks if hook.moment == "after"]
        unit.hooks[f"phases.{id}"] = [hook for hook in hooks if hook.moment != "after"]
        for text in phase.when if phase.who else ():
            if me := s.mention(unit.parser.value(text), "me"):
                hint = 'Write "active", or spell out the seat as "who" does.'
                unit.problems.add(me.at, '"when" is tested before "who", so "me" is not yet that seat', hint)
        when = all_hold(phase.when, at, unit) if phase.when else None
        start = self._script(self._verb("phases", id, phase.do, at), who)
        end = self._script(self._verb("phases", f"{id}.end", None, at), who)
        actions = [action for action in self.actions if id in action.declared.during]
        offer = write_offer(phase, actions, self._afterwards, unit) if actions else None
        if not actions and (idle := phase.may_pass or phase.prompt) and not unit.definition.broken:
            message = f'no action is "during" the phase "{id}", so nobody is asked anything in it'
            unit.problems.notice(idle.place, message)
        return lambda: flow.PhasePlan(
            id,
            unit.function(when) if when else None,
            self._finished(start),
            offer() if offer else None,
            self._finished(end),
        )

    def _test_for_endings(self) -> Routine | None:
        endings = [ending for ending in self.unit.definition.endings.values() if ending.when]
        if not endings:
            return None
        body = Body(self.unit, self.unit.glue(self.at))
        for ending in endings:
            with ExitStack() as stack:
                for text in ending.when:
                    stack.enter_context(body.when(body.condition(body.read(text))))
                body.run(self.unit.verbs[f"endings.{ending.id}"].entry, (), ending.id.place)
        return body.routine

    def _ending(self, ending: model.Ending) -> None:
        verb = self.unit.verbs[f"endings.{ending.id}"]
        body = Body(self.unit, verb.core)
        for hook in verb.hooks:
            if hook.moment == "after":
                body.fail(
                    hook.target.place,
                    "nothing runs after an ending",
                    'Use "before", which comes ahead of the scores.',
                )
        scores, winners = py.constant(None), py.constant(())
        with body.banning(Ban("an ending")):
            if ending.score:
                score = body.read(ending.score)
                if (me := s.mention(score, "me")) and s.mention(score, "seat"):
                    hint = 'For the seat whose turn it is, write "active".'
                    body.fail(me.at, 'in a score, "me" is the same as "seat"', hint)
                found = collector(body)
                with (
                    body.each(Val(py.cell(SEATS), _SEATS), "seat", metered=False) as seat,
                    body.acting(seat.node),
                ):
                    append(found, body.expect(score, t.NUMBER).node, body)
                scores = body.temporary(body.helper(tuple, found))
                winners = body.helper(flow.best, scores)
            if ending.winners:
                winners = body.some(body.read(ending.winners), t.SEAT).node
        body.scope["winners"] = Val(body.temporary(winners), _SEATS)
        if ending.says:
            announce(verb.id, ending.says, None, body)
        body.effect(Effect.CHANGE, ending.id.place)
        reason = py.constant(plain(ending.id))
        body.emit(ast.Expr(body.engine(flow.end_game, reason, body.scope["winners"].node, scores)))
