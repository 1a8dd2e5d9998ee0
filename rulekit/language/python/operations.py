"""The Python for each operator of the typed form, and for the values that go through a list."""

from __future__ import annotations

import ast
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from rulekit.engine import cards, flow, primitives, questions, selections, spotlight, spots, veils
from rulekit.language import ir
from rulekit.language import types as t
from rulekit.language.python import pycode as py
from rulekit.language.python.writer import RoutineWriter, write
from rulekit.problems import limits

_Table = Mapping[ir.Operator, Callable[..., Any]]

_SPELT: _Table = {
    "not": py.negate,
    "exists": py.is_something,
    "is": lambda a, b: py.compare(a, ast.Eq, b),
    "<": lambda a, b: py.compare(a, ast.Lt, b),
    "<=": lambda a, b: py.compare(a, ast.LtE, b),
    ">": lambda a, b: py.compare(a, ast.Gt, b),
    ">=": lambda a, b: py.compare(a, ast.GtE, b),
    "+": lambda a, b: py.arithmetic(a, ast.Add, b),
    "-": lambda a, b: py.arithmetic(a, ast.Sub, b),
    "*": lambda a, b: py.arithmetic(a, ast.Mult, b),
    "/": lambda a, b: py.arithmetic(a, ast.FloorDiv, b),
    "mod": lambda a, b: py.arithmetic(a, ast.Mod, b),
    "negative": lambda number: ast.UnaryOp(ast.USub(), number),
    "list": py.row,
    "appended": lambda items, item: py.arithmetic(items, ast.Add, py.row(item)),
    "reversed": lambda items: py.item(items, ast.Slice(None, None, py.constant(-1))),
    "zone_name": lambda zone: py.attribute(zone, "name"),
    "holder": lambda card: py.attribute(py.cell(py.attribute(card, "cell")), "owner"),
    "menu": lambda: ast.Dict([], []),
    "unknown": lambda: py.constant(None),
}
_SPELT_TWICE: _Table = {
    "smaller": lambda a, b: ast.IfExp(py.compare(a, ast.Lt, b), a, b),
    "larger": lambda a, b: ast.IfExp(py.compare(a, ast.Gt, b), a, b),
    "just": lambda item: ast.IfExp(py.is_something(item), py.row(item), py.constant(())),
    "first": lambda items: ast.IfExp(items, py.item(items, py.constant(0)), py.constant(None)),
    "last": lambda items: ast.IfExp(items, py.item(items, py.constant(-1)), py.constant(None)),
}
"""These use an operand more than once."""
_STATEMENTS: _Table = {
    "record": py.log,
    "offer": py.store,
    "required": lambda number: ast.Expr(ast.UnaryOp(ast.UAdd(), number)),
}
_HELPERS: _Table = {
    "abs": abs,
    "count": len,
    "sum": sum,
    "rounds": range,
    "min": partial(primitives.extreme, min),
    "max": partial(primitives.extreme, max),
    "without": primitives.without,
    "item": primitives.item,
    "replaced": primitives.replaced,
    "front": primitives.front,
    "position": primitives.position,
    "distinct": primitives.distinct,
    "narrowed": primitives.narrowed,
    "seat_number": primitives.seat_number,
    "others": primitives.others,
    "in_seat_order": questions.in_seat_order,
    "mask": cards.mask_of,
    "spot_at": spots.spot_at,
    "spot_position": spots.position,
    "spots_around": spots.around,
    "spots_apart": spots.apart,
    "best": flow.best,
    "best_among": flow.best_among,
    "selecting": selections.taking,
    "selected": selections.chosen,
    "may_be_in": primitives.may_be_in,
    "printed_number": spotlight.printed_number,
}
_READERS: _Table = {
    "joined": primitives.joined,
    "span": primitives.span,
    "veil": veils.veil,
    "tile_at": spots.tile_at,
    "frontier": spots.frontier,
    "part_options": questions.part_options,
    "acts": spotlight.acts,
    "selection": selections.begin,
    "lies_openly": cards.lies_openly,
    "lies_in_a_slot": cards.lies_in_a_slot,
}
"""These take the machine, as do the next."""
_EFFECTS: _Table = {
    "roll": primitives.roll,
    "roll_for": primitives.roll_for,
    "random": primitives.random_item,
    "top": cards.top,
    "in_order": cards.in_order,
    "slot": cards.slot_of,
    "reveal": questions.reveal,
    "move": cards.move,
    "move_all": cards.move_all,
    "sweep": cards.sweep,
    "deal": cards.deal,
    "shuffle": cards.shuffle,
    "show": cards.show,
    "disclose": primitives.disclose,
    "state": primitives.state,
    "declare": cards.declare,
    "declare_slot": cards.declare_slot,
    "end_phase": flow.end_phase,
    "end_turn": flow.end_turn,
    "end_game": flow.end_game,
    "offer_parts": questions.offer_parts,
    "offer_cards": questions.offer_cards,
}


@write.register
def _operation(node: ir.Operation, writer: RoutineWriter) -> ast.expr:
    operator = node.operator
    if operator in _SPECIAL:
        special: ast.expr = _SPECIAL[operator](writer, *node.operands)
        return special
    operands = writer.values(node.operands)
    spelt: ast.expr
    if operator in _SPELT:
        spelt = _SPELT[operator](*operands)
    elif operator in _SPELT_TWICE:
        spelt = _SPELT_TWICE[operator](*map(writer.held, operands))
    elif operator in _HELPERS:
        spelt = writer.helper(_HELPERS[operator], *operands)
    elif operator in _READERS:
        spelt = writer.engine(_READERS[operator], *operands)
    elif operator in _STATEMENTS:
        writer.emit(_STATEMENTS[operator](*operands))
        spelt = py.constant(None)
    else:
        writer.effects += 1
        writer.symbols.operations.add(operator)
        spelt = writer.temporary(writer.engine(_EFFECTS[operator], *operands))
    return spelt


def _logic(both: bool, writer: RoutineWriter, left: ir.Value, right: ir.Value) -> ast.expr:
    first = writer.value(left)
    with writer.block([]) as steps:
        second = writer.value(right)
    if not steps:
        return ast.BoolOp(ast.And() if both else ast.Or(), [first, second])
    result = writer.temporary(first)
    with writer.when(result if both else py.negate(result)):
        writer.out += steps
        writer.emit(py.assign(result.id, second))
    return result


def _contains(writer: RoutineWriter, item: ir.Value, items: ir.Value) -> ast.expr:
    if isinstance(items.fixed, tuple) and len(items.fixed) > 3 and isinstance(item.type, t.Thing):
        items = ir.Known(items.type, frozenset(items.fixed))
    left, right = writer.values((item, items))
    return py.compare(left, ast.In, right)


def _entry(writer: RoutineWriter, table: ir.Value, key: ir.Value) -> ast.expr:
    owner, at = writer.values((table, key))
    if isinstance(table.fixed, dict) and isinstance(at, ast.Constant) and at.value is not None:
        with suppress(KeyError):
            return writer.symbols.constant(table.fixed[at.value])
    return py.item(owner, at)


def _unbounded(number: ir.Value) -> ir.Value:
    """Within one sum or product, it is enough to bound the whole."""
    match number:
        case ir.Operation(operator="bounded", operands=[ir.Operation(operator="+" | "-" | "*") as inner]):
            return _unbounded(inner)
        case ir.Operation(operator="+" | "-" | "*"):
            return ir.Operation(number.type, number.operator, (*map(_unbounded, number.operands),))
    return number


def _bounded(writer: RoutineWriter, number: ir.Value) -> ast.expr:
    value, local = writer.value(_unbounded(number)), writer.local()
    bounds = [ast.NamedExpr(py.target(local), value), py.constant(limits.NUMBER)]
    within = ast.Compare(py.constant(-limits.NUMBER), [ast.LtE(), ast.LtE()], bounds)
    return ast.IfExp(within, py.name(local), writer.helper(primitives.too_large))


def _contents(writer: RoutineWriter, zone: ir.Value) -> ast.expr:
    return py.cell(py.attribute(writer.value(zone), "cell") if zone.fixed is ir.VARIES else zone.fixed.cell)


def _on_graph(method: str, writer: RoutineWriter, graph: ir.Value, *operands: ir.Value) -> ast.expr:
    return writer.helper(getattr(graph.fixed, method), *writer.values(operands))


_SPECIAL: _Table = {
    "and": partial(_logic, True),
    "or": partial(_logic, False),
    "in": _contains,
    "entry": _entry,
    "bounded": _bounded,
    "contents": _contents,
    "distance": partial(_on_graph, "distance"),
    "within": partial(_on_graph, "within"),
    "route": partial(_on_graph, "route"),
    "square_at": partial(_on_graph, "square_at"),
    "lines": partial(_on_graph, "lines"),
}
"""These are given their operands still in the typed form."""


@write.register
def _any_order(node: ir.AnyOrder, writer: RoutineWriter) -> ast.expr:
    settles = ir.Effect.CHANCE in node.routine.effects
    return writer.value(ir.operation(node.type, "in_order" if settles else "contents", node.zone))


@write.register
def _either(node: ir.Either, writer: RoutineWriter) -> ast.expr:
    test, sides = writer.value(node.test), []
    blocks: tuple[list[ast.stmt], ...] = ([], [])
    for side, into in zip((node.then, node.otherwise), blocks, strict=True):
        with writer.block(into):
            sides.append(writer.value(side))
    if not any(blocks):
        return ast.IfExp(test, *sides)
    local = writer.local()
    for value, into in zip(sides, blocks, strict=True):
        with writer.block(into):
            writer.emit(py.assign(local, value))
    writer.emit(ast.If(test, *blocks))
    return py.name(local)


def _is_local(value: ir.Value, local: ir.Local) -> bool:
    return isinstance(value, ir.Local) and value.number == local.number


def _zones_of(item: ir.Local, test: ir.Value) -> list[ir.Value]:
    """The contents of some zones, if the test is only whether the item lies in one of them."""
    match test:
        case ir.Operation(operator="or", operands=[left, right]):
            first, rest = _zones_of(item, left), _zones_of(item, right)
            return first + rest if first and rest else []
        case ir.Operation(operator="in", operands=[one, ir.Operation(operator="contents") as cards]):
            return [cards] if _is_local(one, item) and _is_apart_from(item, cards.operands[0]) else []
    return []


def _is_apart_from(item: ir.Local, value: ir.Value) -> bool:
    match value:
        case ir.Operation(operator="entry", operands=[ir.Known(), inner]) | ir.ReadCell(index=inner):
            return _is_apart_from(item, inner)
    return isinstance(value, ir.Known | ir.Local) and not _is_local(value, item)


def _table_of(item: ir.Local, value: ir.Value) -> dict[Any, Any] | None:
    """The value for each item, if it is only a matter of looking that up."""
    match value:
        case ir.Operation(operator="entry", operands=[ir.Known(datum=dict(table)), key]):
            return table if _is_local(key, item) else None
        case ir.Operation(operator="first", operands=[inner]) if lists := _table_of(item, inner):
            return {key: items[0] if items else None for key, items in lists.items()}
    return None


@write.register
def _gather(node: ir.Gather, writer: RoutineWriter) -> ast.expr:
    items, how = writer.value(node.items), node.how
    if (
        how == "list"
        and node.where
        and _is_local(node.value, node.item)
        and (zones := _zones_of(node.item, node.where))
    ):
        items = writer.held(items)
        lying = writer.helper(primitives.lying_in, items, *writer.values(zones))
        return writer.temporary(ast.IfExp(items, lying, py.constant(())))
    if how == "list" and not node.where and (table := _table_of(node.item, node.value)):
        return writer.temporary(
            writer.helper(tuple, writer.helper(map, writer.symbols.refer(table.__getitem__), items))
        )
    starts = {"count": 0, "sum": 0, "any": False, "all": True}
    # A Python list must be a tuple again before anything can pause, since copies share frames.
    result = writer.temporary(ast.List([], ast.Load()) if how == "list" else py.constant(starts[how]))
    with writer.each(node.item, items, node.where):
        value = writer.value(node.value)
        if how == "list":
            writer.emit(py.append(result, value))
        elif how in ("count", "sum"):
            more = value if how == "sum" else py.constant(1)
            writer.emit(py.assign(result.id, py.arithmetic(result, ast.Add, more)))
        else:
            with writer.when(value if how == "any" else py.negate(value)):
                writer.emit(py.assign(result.id, py.constant(how == "any")))
                writer.emit(ast.Break())
    return writer.temporary(writer.helper(tuple, result)) if how == "list" else result


@write.register
def _ranked(node: ir.Ranked, writer: RoutineWriter) -> ast.expr:
    items = writer.value(node.items)
    if node.how == "sorted":
        found, keys = (writer.temporary(ast.List([], ast.Load())) for _ in range(2))
        with writer.each(node.item, items, node.where) as item:
            writer.emit(py.append(keys, writer.value(node.key)))
            writer.emit(py.append(found, item))
        return writer.temporary(writer.helper(primitives.sorted_by, found, keys))
    found, best = writer.temporary(py.constant(())), writer.temporary(py.constant(0))
    with writer.each(node.item, items, node.where) as item:
        key = writer.held(writer.value(node.key))
        better = py.compare(key, ast.Gt if node.how == "highest" else ast.Lt, best)
        with writer.when(ast.BoolOp(ast.Or(), [better, py.negate(found)])):
            writer.emit(py.assign(found.id, py.constant(())))
            writer.emit(py.assign(best.id, key))
        with writer.when(py.compare(key, ast.Eq, best)):
            writer.emit(py.assign(found.id, py.arithmetic(found, ast.Add, py.row(item))))
    return found
