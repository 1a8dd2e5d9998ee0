"""An action's `pick`, and the options of one that has several parts: `pile in every pile, amount in 1..3`."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import replace

from rulekit.engine.program import ME, Move, Origin
from rulekit.language import ir
from rulekit.language import types as t
from rulekit.language.check.code.body import Body
from rulekit.language.check.code.narrowing import narrowed
from rulekit.language.check.code.speech import move_for, options_from
from rulekit.language.check.context import Context
from rulekit.language.syntax import nodes as s


def parts_of(pick: s.Each) -> list[s.Each]:
    return [replace(pick, more=()), *pick.more]


def picked_types(pick: s.Each, context: Context) -> dict[str, t.Type]:
    trial, takes = Body(context, ir.Routine(-1, Origin("", "", pick.at), {})), {}
    for part in parts_of(pick):
        if part.name in takes:
            trial.fail("name-taken", part.at.only(part.name), f'this already picks a "{part.name}"')
        takes[part.name] = narrowed(t.item_of(options_from(part.items, trial).type), part.name, part.where)
        trial.scope[part.name] = trial.local(takes[part.name])
    return takes


def move_in_parts(move: Move, takes: Mapping[str, t.Type], pick: s.Each, body: Body) -> Move:
    """Such an option stands for all its parts together."""
    parts = tuple(move_for(None, takes[part.name], False, part.at, body) for part in parts_of(pick))
    return replace(move, parts=parts, cards=any(part.cards for part in parts))


def unpack(takes: Mapping[str, t.Type], body: Body) -> list[ir.Value]:
    """Names the parts of the option that the routine is given."""
    for index, (name, type) in enumerate(takes.items()):
        body.scope[name] = body.keep(ir.operation(type, "entry", body.given[0], ir.known(index)))
    return [body.scope[name] for name in takes]


def offer_in_parts(pick: s.Each, move: Move, affordable: s.Expr | None, menu: ir.Value, body: Body) -> None:
    parts, pairs = parts_of(pick), []
    if affordable:
        where = parts[-1].where
        parts[-1] = replace(
            parts[-1], where=s.Binary(pick.at, "and", where, affordable) if where else affordable
        )
    with ExitStack() as stack:
        for part, labelling in zip(parts, move.parts, strict=True):
            body.at = part.at
            values = options_from(part, body)
            given = ir.cell(ME, t.SEAT), values, ir.known(labelling, t.OPAQUE)
            pair = stack.enter_context(
                body.each("~pair", ir.operation(t.ListOf(t.OPAQUE), "part_options", *given))
            )
            body.scope[part.name] = body.keep(
                ir.operation(t.item_of(values.type), "entry", pair, ir.known(1))
            )
            pairs.append(pair)
        body.do("offer_parts", menu, ir.known(move.labels.prefix, t.TEXT), *pairs)
