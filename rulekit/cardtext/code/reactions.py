"""Writes the code for standing text on a played card, which may lie in a hand that the others cannot see."""

from __future__ import annotations

from dataclasses import replace

from rulekit.cardtext.code.statement_run import Flow, binary, builtin, count, negated
from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.vocabulary.terms import declared
from rulekit.definition.model import DeclaredZone
from rulekit.language.syntax import nodes as s


def zone_of(held: m.Held, reading: m.Reading) -> DeclaredZone | None:
    named = (node.words.slots.get("source") for node in held.walk() if isinstance(node, m.Particular))
    zone = held.zone or next((each.phrase.usage.zone for each in named if each), None)
    return zone or (reading.book.terms.companion(reading.component.kind, "hand") if held.reacts else None)


def _copies(flow: Flow, held: m.Held) -> s.Expr:
    return builtin("copies", declared(flow.card.at(held), flow.card.reading.component.id))


def each_held(flow: Flow, held: m.Held) -> None:
    """Goes on for each copy that the text holds for, as its player. For a reaction, for each player."""
    card, at = flow.card, flow.card.at(held)
    zone, terms = zone_of(held, card.reading), card.book.terms
    if terms.players.variable:  # During setup, nobody acts yet.
        flow.guard(binary(terms.players.you(at), "is not", None))
    if zone and zone.per == "seat":
        active = s.Name(at, "active")
        seat = flow.loop(binary(s.ListLiteral(at, (active,)), "+", builtin("others", active)))
        flow.wrap(lambda rest: (s.As(at, seat, rest),))
    if not held.reacts:
        copies = _copies(flow, held)
        if zone:
            flow.guard(binary(count(terms.zone_of(zone, at)), ">", 0))
            copies = flow.those_in(copies, terms.zone_of(zone, at))
        card.this = flow.loop(copies)


def offer_reaction(flow: Flow, node: m.Trigger, held: m.Held) -> m.Meaning:
    """Whoever might hold it, for all that the others know, is asked. Gives what is left to do."""
    card, at, zone = flow.card, flow.card.at(held), zone_of(held, flow.card.reading)
    assert zone
    hand, copies = card.book.terms.zone_of(zone, at), _copies(flow, held)
    possible = flow.each(
        copies, lambda each: binary(binary(each, "in", hand), "or", negated(s.Lies(at, each, "openly")))
    )
    again = flow.let(s.Constant(at, True))
    flow.repeat(count(copies))
    flow.guard(binary(again, "and", binary(count(hand), ">", 0)))
    flow.set(again, False)
    flow.guard(binary(count(possible), ">", 0))
    prompt, fitting = (
        card.prompt("may", effect=_without_may(node.effect).words),
        flow.those_in(copies, hand),
    )
    card.this = this = flow.let(s.Ask(at, s.Name(at, "me"), prompt, fitting, may_pass=True))
    flow.guard(binary(this, "is not", None))
    spent = card.book.terms.companion(card.reading.component.kind, "discard_pile")
    if held.how == "played" and spent:
        flow.add(s.MoveCards(at, this, card.book.terms.zone_of(spent, at)))
    elif not any(each.words.phrase.is_marked("shows") for each in node.effect.walk()):
        flow.add(s.Show(at, this, s.Every(at, "seat")))
    # One that has left the hand may be followed by another.
    flow.wrap(lambda rest: (*rest, s.Assign(at, again, "=", binary(this, "not in", hand))))
    return _without_may(node.effect)


def _without_may(step: m.Meaning) -> m.Meaning:
    match step:
        case m.May():
            return step.effect
        case m.Attempt(not_done=None):
            return replace(step, tried=_without_may(step.tried))
        case m.Group(how="in_order"):
            return replace(step, members=[_without_may(step.members[0]), *step.members[1:]])
    return step
