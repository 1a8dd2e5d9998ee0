"""What rules put to the players: questions, their prompts, and announcements."""

from __future__ import annotations

from rulekit.engine.program import EVERYONE, PASS, Labels, Move, Question, Saying, Sort
from rulekit.language import ir
from rulekit.language import types as t
from rulekit.language.catalog import plain
from rulekit.language.check.code.body import Body, check
from rulekit.language.check.code.conversions import expect, list_of, seats_in
from rulekit.language.check.code.lists import flattened
from rulekit.language.check.effects import ANSWERS, Ban
from rulekit.language.syntax import nodes as s
from rulekit.language.syntax.templates import codes_in
from rulekit.problems import Place, Text

_BRACES = Ban("a value in braces")


def saying(template: Text, body: Body, given: s.Blanks = ()) -> tuple[Saying, ir.Value]:
    """The template, and the values in its braces."""
    slots: list[tuple[str, Sort]] = []
    values = []
    for code in codes_in(template):
        with body.banning(_BRACES):
            value = body.value(dict(given).get(code) or body.context.parser.value(code))
        sort = body.catalog.sort(value.type)
        if sort is None or (sort == "zone" and not isinstance(value.type, t.ZoneOf)):
            body.fail("wrong-type", code.place, f"{value.type} cannot be put into words")
        slots.append((plain(code), sort or "text"))
        values.append(ir.operation(t.TEXT, "zone_name", value) if sort == "zone" else veiled(value, body))
    return Saying(template, tuple(slots)), ir.operation(t.OPAQUE, "list", *values)


def veiled(value: ir.Value, body: Body) -> ir.Value:
    """As the log holds it: a card goes with who may know it."""
    return ir.operation(t.OPAQUE, "veil", value) if body.catalog.sort(value.type) == "card" else value


def announce(id: str, template: Text, heard_by: Text | None, body: Body, given: s.Blanks = ()) -> None:
    body.effect(ir.Effect.CHANGE, template.place)
    heard: ir.Value = ir.known(EVERYONE)
    if heard_by is not None:
        with body.banning(Ban('"heard_by"')):
            heard = body.hold(ir.operation(t.NUMBER, "mask", seats_in(body.read(heard_by), body)))
    body.at = template.place
    body.context.sayings[plain(id)], values = saying(template, body, given)
    body.do("record", ir.known("said", t.TEXT), ir.known(plain(id), t.TEXT), values, heard)


@check.register
def _say(node: s.Say, body: Body) -> None:
    announce(node.id, node.sentence, None, body, node.blanks)


def move_for(verb: str | None, type: t.Type, openly: bool, at: Place, body: Body) -> Move:
    """How values of this type become options."""
    sort = body.catalog.sort(type)
    if sort in (None, "zone") or isinstance(type, t.ListOf | t.BySeat):
        message = f"an option cannot be {type}"
        body.fail("wrong-type", at, message, "Offer components, seats, numbers or text.")
    labels = Labels(verb and plain(verb), sort or "text", body.catalog.faces)
    return Move(labels, EVERYONE if openly else 0, cards=sort == "card")


@check.register
def _ask(node: s.Ask, body: Body) -> ir.Value:
    body.effect(ir.Effect.ASK, node.at)
    if node.how_many and node.each:
        hint = 'Go through the seats with "for", and ask each in turn.'
        return body.fail("not-allowed", node.how_many.at, '"ask each" takes one thing from each seat', hint)
    if node.how_many:
        return _ask_several(node, node.how_many, body)
    if node.each is None:
        return _ask_one(node, expect(node.who, t.SEAT, body), body)
    if node.openly or node.options is None:
        return body.fail("not-allowed", node.at, '"ask each" needs "from", and is never "openly"')
    with body.block() as steps:
        with body.banning(ANSWERS):
            seats = body.keep(ir.operation(t.SEATS, "in_seat_order", expect(node.who, t.SEATS, body)))
        answers = body.keep(ir.known((), t.OPAQUE))
        with body.each(node.each, seats) as seat:
            answer = _ask_one(node, seat, body)
            body.set(answers, ir.operation(t.OPAQUE, "appended", answers, answer))
    revealed = ir.operation(
        t.BySeat(answer.type), "reveal", ir.known(answer.question, t.OPAQUE), seats, answers
    )
    return ir.BROKEN if answer.type == t.UNKNOWN else ir.After(revealed.type, steps, revealed)


def _ask_one(node: s.Ask, seat: ir.Value, body: Body) -> ir.Answer:
    type: t.Type = t.TRUTH
    options: ir.Value
    if node.options is None:
        if node.verb == PASS:
            message = '"pass" already means no, so it cannot also mean yes'
            body.fail("not-allowed", node.at, message, "Use another verb.")
        if node.unless_forced:
            body.fail("no-effect", node.at, "a question of yes or no is never forced")
        options = ir.known({plain(node.verb or "yes"): True, PASS: False}, t.OPAQUE)
    else:
        options = options_from(node.options, body)
        type = t.item_of(options.type)
    question, details = _question(node, type, body)
    return ir.Answer(type, question, seat, options, details)


def _ask_several(node: s.Ask, how_many: s.HowMany, body: Body) -> ir.Value:
    assert node.options is not None
    with body.block() as steps:
        seat = body.keep(expect(node.who, t.SEAT, body))
        with body.banning(ANSWERS):
            least = how_many.least and body.keep(expect(how_many.least, t.NUMBER, body))
            most = body.keep(expect(how_many.most, t.NUMBER, body)) if how_many.most else ir.NOTHING
        options = body.keep(options_from(node.options, body))
        type = t.item_of(options.type)
        question, details = _question(node, type, body)
        details, ordered = body.keep(details), ir.known(how_many.in_order, t.TRUTH)
        given = ir.known(question, t.OPAQUE), seat, options, least or most, most, ordered
        selection = body.keep(ir.operation(t.OPAQUE, "selection", *given))
        with body.block() as asking:
            answer = body.keep(ir.Answer(type, question, seat, selection, details))
            with body.when(ir.negated(ir.operation(t.TRUTH, "exists", answer))):
                body.steps.append(ir.Break(node.at))
            body.set(selection, ir.operation(t.OPAQUE, "selecting", selection, answer))
        body.steps.append(ir.LoopWhile(node.at, ir.TRUE, asking))
    chosen = ir.operation(options.type, "selected", selection)
    return ir.BROKEN if type == t.UNKNOWN else ir.After(chosen.type, steps, chosen)


def _question(node: s.Ask, type: t.Type, body: Body) -> tuple[Question, ir.Value]:
    """With the values for its prompt."""
    prompt, details = saying(node.prompt, body, node.blanks)
    question = Question(
        name=plain(node.verb or body.routine.origin.id or body.routine.origin.section or "choose"),
        prompt=prompt if node.prompt or not node.how_many else None,
        place=node.at,
        answer=move_for(node.verb, type, node.openly, node.at, body),
        may_pass=node.may_pass,
        captions=dict(node.captions),
        several=node.how_many is not None,
        unless_forced=node.unless_forced,
    )
    body.context.asks.append(question)
    return question, details


def options_from(node: s.Expr, body: Body) -> ir.Value:
    """The engine puts cards in an order of its own, so a pile need not be settled for this."""
    with body.banning(ANSWERS):
        return list_of(flattened(node), body, ordered=False)
