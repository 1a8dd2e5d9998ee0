"""Checks the structure of a game (setup, rounds, turns, phases and endings), and makes the engine's plan."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import ExitStack

from rulekit.definition import model
from rulekit.engine import flow
from rulekit.engine.program import ACTIVE, ME, PLAYERS, SEATS, Origin
from rulekit.language import ir
from rulekit.language import types as t
from rulekit.language.catalog import plain
from rulekit.language.check.code.board_functions import beside
from rulekit.language.check.code.body import Body
from rulekit.language.check.code.conversions import condition, expect, retyped, seats_in
from rulekit.language.check.code.speech import announce
from rulekit.language.check.context import Context, Verb
from rulekit.language.check.declarations.layout import CALLED_OFF, TURNS_TAKEN
from rulekit.language.check.effects import CONDITION, Ban
from rulekit.language.check.sections.actions import (
    check_action,
    check_free_action,
    check_offer,
    real_seat,
    set_who,
    test_endings,
)
from rulekit.language.syntax import nodes as s
from rulekit.problems import Place, Text


def declare_endings(context: Context) -> None:
    for ending in context.definition.endings.values():
        context.verb(f"endings.{ending.id}", Origin("endings", plain(ending.id), ending.id.place), {})


def all_hold(conditions: Sequence[Text], at: Place, context: Context) -> ir.Routine:
    body = Body(context, context.glue(at, gives=t.TRUTH))
    for text in conditions:
        with body.when(ir.negated(condition(body.read(text), body))):
            body.leave(ir.FALSE)
    body.leave(ir.TRUE)
    return body.routine


class Structure:
    def __init__(self, context: Context, free: Sequence[s.FreeAction]) -> None:
        self.context, definition = context, context.definition
        self.at = definition.name.place
        for ending in definition.endings.values():
            self._ending(ending)
        self.endings = self._test_for_endings()
        self.actions = [check_action(action, self.endings, context) for action in definition.actions.values()]
        self.free = [check_free_action(action, self.endings, context) for action in free]

    def plan(self) -> flow.Plan:
        definition, turns = self.context.definition, self.context.definition.turns
        return flow.Plan(
            place=self.at,
            setup=self._setup(),
            first=self._turn_order("turns", "first", turns.first, ir.known(0, t.SEAT)),
            next=self._turn_order("turns", "next", turns.next, beside(ir.cell(ACTIVE, t.SEAT), 1)),
            start=self._script(self._verb("turns", "start", turns.start, self.at)),
            end=self._script(self._verb("turns", "end", turns.end, self.at)),
            phases=[self._phase(phase) for phase in definition.phases.values()],
            rounds=self._rounds(definition.rounds) if definition.rounds else None,
        )

    def _rounds(self, rounds: model.Rounds) -> flow.RoundPlan:
        variables = {str(each.declared.id): each for each in self.context.names.layout.variables}
        called_off = ir.cell(variables[CALLED_OFF].cells[None], t.TRUTH)
        taken = variables[TURNS_TAKEN].cells[None]
        begun = Body(self.context, self.context.glue(self.at, gives=t.TRUTH))
        begun.leave(called_off)

        until = self.context.verb("rounds.until", Origin("rounds", "until", self.at), {}, t.TRUTH)
        body = Body(self.context, until.core)
        everyone_has = ir.operation(t.TRUTH, ">=", ir.cell(taken, t.NUMBER), ir.cell(PLAYERS, t.NUMBER))
        body.leave(condition(body.read(rounds.until), body) if rounds.until else everyone_has)
        over = Body(self.context, self.context.glue(self.at, gives=t.TRUTH))
        over.set_cell(taken, ir.operation(t.NUMBER, "+", ir.cell(taken, t.NUMBER), ir.known(1)))
        with over.banning(CONDITION):
            over.leave(ir.operation(t.TRUTH, "or", called_off, over.invoke(until.entry, (), self.at)))
        return flow.RoundPlan(
            place=rounds.place,
            start=self._script(self._verb("rounds", "start", rounds.start, self.at)),
            called_off=begun.routine.index,
            first=self._turn_order("rounds", "first", rounds.first, ir.cell(ME, t.SEAT)),
            over=over.routine.index,
            end=self._script(self._verb("rounds", "end", rounds.end, self.at)),
            passes_on=rounds.first is None,
        )

    def _verb(self, section: str, id: str, code: Text | None, at: Place) -> Verb:
        name = ".".join(filter(None, [section, id]))
        verb = self.context.verb(name, Origin(section, id, code.place if code else at), {})
        verb.idle = not (code or verb.hooks)
        Body(self.context, verb.core).statements(self.context.parser.code(code) if code else ())
        return verb

    def _script(self, verb: Verb, first: Callable[[Body], None] | None = None) -> int | None:
        if verb.idle:
            return None
        body = Body(self.context, self.context.glue(verb.core.origin.place))
        if first:
            first(body)
        body.perform(body.invoke(verb.entry, (), body.at))
        test_endings(self.endings, body)
        return body.routine.index

    def _setup(self) -> int | None:
        def shuffle(body: Body) -> None:
            for zone in self.context.names.layout.shuffled_at_start:
                body.do("shuffle", ir.known(zone, t.ZoneOf(t.ANY_KIND, False)))

        verb = self._verb("setup", "", self.context.definition.setup, self.at)
        verb.idle = verb.idle and not self.context.names.layout.shuffled_at_start
        return self._script(verb, shuffle)

    def _turn_order(self, section: str, id: str, text: Text | None, default: ir.Value) -> int | None:
        at = text.place if text else self.at
        verb = self.context.verb(f"{section}.{id}", Origin(section, id, at), {}, t.SEAT)
        body = Body(self.context, verb.core)
        body.leave(expect(body.read(text), t.SEAT, body) if text else default)
        if not (text or verb.hooks or (id == "next" and self.context.definition.rounds)):
            return None
        body = Body(self.context, self.context.glue(at))
        body.set_cell(ACTIVE, real_seat(body.invoke(verb.entry, (), at)))
        return body.routine.index

    def _phase(self, phase: model.Phase) -> flow.PhasePlan:
        context, id, at = self.context, plain(phase.id), phase.id.place

        def who(body: Body) -> None:
            with body.banning(CONDITION):
                set_who(phase, body)

        hooks = context.hooks.get(f"phases.{id}", [])
        context.hooks[f"phases.{id}.end"] = [hook for hook in hooks if hook.moment == "after"]
        context.hooks[f"phases.{id}"] = [hook for hook in hooks if hook.moment != "after"]
        for text in phase.when if phase.who else ():
            if me := s.mention(context.parser.value(text), "me"):
                hint = 'Write "active", or spell out the seat as "who" does.'
                message = '"when" is tested before "who", so "me" is not yet that seat'
                context.problems.add("not-allowed", me.at, message, hint)
        when = all_hold(phase.when, at, context).index if phase.when else None
        start = self._script(self._verb("phases", id, phase.do, at), who)
        end = self._script(self._verb("phases", f"{id}.end", None, at), who)
        actions = [action for action in self.actions if id in action.declared.during]
        offer = check_offer(phase, actions, self.free, self.endings, context) if actions else None
        if not actions and (idle := phase.may_pass or phase.prompt) and not context.definition.broken:
            message = f'no action is "during" the phase "{id}", so nobody is asked anything in it'
            context.problems.notice("no-effect", idle.place, message)
        return flow.PhasePlan(id, when, start, offer, end)

    def _test_for_endings(self) -> ir.Routine | None:
        endings = [ending for ending in self.context.definition.endings.values() if ending.when]
        if not endings:
            return None
        body = Body(self.context, self.context.glue(self.at))
        for ending in endings:
            with ExitStack() as stack:
                for text in ending.when:
                    stack.enter_context(body.when(condition(body.read(text), body)))
                body.perform(
                    body.invoke(self.context.verbs[f"endings.{ending.id}"].entry, (), ending.id.place)
                )
        return body.routine

    def _ending(self, ending: model.Ending) -> None:
        verb = self.context.verbs[f"endings.{ending.id}"]
        body = Body(self.context, verb.core)
        for hook in verb.hooks:
            if hook.moment == "after":
                hint = 'Use "before", which comes ahead of the scores.'
                body.fail("not-allowed", hook.target.place, "nothing runs after an ending", hint)
        scores: ir.Value = ir.NOTHING
        winners: ir.Value = ir.known((), t.SEATS)
        with body.banning(Ban("an ending")):
            if ending.score:
                scores = _scores(body.read(ending.score), body)
                winners = ir.operation(t.SEATS, "best", scores)
            if ending.winners:
                winners = seats_in(body.read(ending.winners), body)
            for text in ending.tiebreak:
                if not (ending.score or ending.winners):
                    message = 'without "score" or "winners", there is no tie to break'
                    body.fail("no-effect", text.place, message)
                winners = ir.operation(
                    t.SEATS, "best_among", body.keep(winners), _scores(body.read(text), body)
                )
        body.scope["winners"] = winners = body.keep(retyped(winners, t.SEATS))
        if ending.says:
            announce(verb.id, ending.says, None, body)
        body.effect(ir.Effect.CHANGE, ending.id.place)
        body.do("end_game", ir.known(plain(ending.id), t.TEXT), winners, scores)


def _scores(score: s.Expr | None, body: Body) -> ir.Value:
    if (me := s.mention(score, "me")) and s.mention(score, "seat"):
        hint = 'For the seat whose turn it is, write "active".'
        body.fail("unclear-code", me.at, 'in a score, "me" is the same as "seat"', hint)
    scores = body.keep(ir.known((), t.NUMBERS))
    with body.each("seat", ir.cell(SEATS, t.SEATS), glance=True) as seat, body.acting(seat):
        body.set(scores, ir.operation(t.NUMBERS, "appended", scores, expect(score, t.NUMBER, body)))
    return scores
