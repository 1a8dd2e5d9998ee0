"""What rules put to the players: questions, their prompts, and announcements."""

from __future__ import annotations

import ast

from rulekit.engine import asking, cards, veils
from rulekit.engine.program import EVERYONE, PASS, Labels, Move, Question, Sort, Wording
from rulekit.language import pycode as py
from rulekit.language import syntax as s
from rulekit.language import types as t
from rulekit.language.body import OPTIONS, Body, translate
from rulekit.language.catalog import plain
from rulekit.language.emitting import BROKEN, Val, item_type
from rulekit.language.routines import Ban, Effect
from rulekit.language.templates import blanks
from rulekit.problems import Place, Text

_BRACES = Ban("a value in braces")


def wording(template: Text, body: Body) -> tuple[Wording, ast.expr]:
    """The template, and a node for the values in its braces."""
    slots: list[tuple[str, Sort]] = []
    nodes = []
    for blank in blanks(template):
        code = template.part(blank.offset, blank.offset + len(blank.code))
        with body.banning(_BRACES):
            value = body.value(body.unit.parser.value(code))
        sort = body.catalog.sort(value.type)
        if sort is None or (sort == "zone" and not isinstance(value.type, t.ZoneOf)):
            body.fail(code.place, f"{value.type} cannot be put into words")
        slots.append((plain(code), sort or "text"))
        if sort == "zone":
            nodes.append(py.attribute(value.node, "name"))
        else:
            nodes.append(body.engine(veils.veil, value.node) if sort == "card" else value.node)
    return Wording(template, tuple(slots)), py.row(*nodes)


def announce(id: str, template: Text, heard_by: Text | None, body: Body) -> None:
    body.at = template.place
    body.effect(Effect.CHANGE, template.place)
    heard = py.constant(EVERYONE)
    if heard_by is not None:
        with body.banning(Ban('"heard_by"')):
            heard = body.helper(cards.mask_of, body.some(body.read(heard_by), t.SEAT).node)
    body.unit.program.sayings[plain(id)], values = wording(template, body)
    body.emit(py.log(py.constant("said"), py.constant(plain(id)), values, heard), template.place)


def move_for(verb: str | None, type: t.Type, openly: bool, at: Place, body: Body) -> Move:
    """How values of this type become options."""
    sort = body.catalog.sort(type)
    if sort in (None, "zone") or isinstance(type, t.ListOf | t.BySeat):
        body.fail(at, f"an option cannot be {type}", "Offer components, seats, numbers or text.")
    labels = Labels(verb and plain(verb), sort or "text", body.catalog.faces)
    return Move(labels, EVERYONE if openly else 0, cards=sort == "card")


@translate.register
def _ask(node: s.Ask, body: Body) -> Val:
    body.effect(Effect.ASK, node.at)
    if node.each is None:
        return _ask_one(node, body.held(body.expect(node.who, t.SEAT)), body)[1]
    if node.openly or node.options is None:
        return body.fail(node.at, '"ask each" needs "from", and is never "openly"')
    with body.banning(OPTIONS):
        who = body.expect(node.who, t.ListOf(t.SEAT))
    seats = Val(body.temporary(body.helper(asking.in_seat_order, who.node)), t.ListOf(t.SEAT))
    answers = body.temporary(py.constant(()))
    with body.each(seats, node.each) as seat:
        question, answer = _ask_one(node, seat, body)
        body.emit(py.assign(answers.id, py.arithmetic(answers, ast.Add, py.row(answer.node))))
    revealed = body.temporary(body.engine(asking.reveal, question, seats.node, answers))
    return BROKEN if answer.type == t.UNKNOWN else Val(revealed, t.BySeat(answer.type))


def _ask_one(node: s.Ask, seat: Val, body: Body) -> tuple[ast.expr, Val]:
    type: t.Type = t.TRUTH
    if node.options is None:
        if node.verb == PASS:
            body.fail(node.at, '"pass" already means no, so it cannot also mean yes', "Use another verb.")
        menu = {plain(node.verb or "yes"): True, PASS: False}
        options = body.fixed(menu, t.UNKNOWN)
    else:
        options = body.held(options_from(node.options, body))
        type = item_type(options)
    prompt, details = wording(node.prompt, body)
    asked = Question(
        name=plain(node.verb or body.routine.origin.id or body.routine.origin.section or "choose"),
        prompt=prompt,
        place=node.at,
        answer=move_for(node.verb, type, node.openly, node.at, body),
        may_pass=node.may_pass,
        captions=dict(node.captions),
    )
    body.unit.program.asks.append(asked)
    question = body.unit.refer(asked)
    call = body.engine(
        asking.ask if node.options else asking.ask_menu, question, seat.node, options.node, details
    )
    return question, Val(body.invoke(call, (), node.at, asks=True), type)


def options_from(node: s.Expr, body: Body) -> Val:
    """The engine puts cards in an order of its own, so a pile need not be settled for this."""
    with body.banning(OPTIONS):
        return body.list_of(node, ordered=False)
