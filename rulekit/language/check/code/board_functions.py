"""The built-in functions that ask about a board, and `next` and `previous`, which also take a seat."""

from __future__ import annotations

from dataclasses import replace
from typing import cast

from rulekit.engine.program import PLAYERS
from rulekit.language import ir
from rulekit.language import types as t
from rulekit.language.check.code.body import Body
from rulekit.language.check.code.conversions import convert, expect
from rulekit.language.check.code.functions import function
from rulekit.language.check.declarations.namespace import BoardGraph
from rulekit.language.syntax import nodes as s


def _on_board(
    node: s.Call, body: Body, count: int, needs: str = ""
) -> tuple[BoardGraph | None, list[ir.Value]]:
    """The call's first `count` values, and the board: the one named next, or else the first that fits."""
    values = [body.value(argument) for argument in node.arguments]
    if values[0].type == t.SEAT and needs != "ring":
        body.fail("wrong-type", node.arguments[0].at, "a seat is not on a board")
    if any(value.type == t.UNKNOWN for value in values) or values[0].type == t.SEAT:
        return None, values
    if _is_on_the_open_grid(node, values, body):
        return None, values
    boards = body.names.boards
    if len(values) > count:
        boards = [board for board in boards if board is values[-1].fixed]
    place = values[0].type if node.name != "square_at" else t.NOTHING
    boards = [
        board
        for board in boards
        if {"ring": board.declared.ring, "grid": bool(board.declared.squares), "": True}[needs]
        and body.catalog.comparable(place, board.place)
    ]
    if isinstance(values[0].fixed, str):
        boards = [board for board in boards if values[0].fixed in board.graph.neighbours] or boards
    if boards:
        first, *others = (board.declared.id for board in boards)
        # A board that a mod adds is no concern of the game's own code.
        if rivals := [id for id in others if id.place.source in (first.place.source, node.at.source)]:
            hint = f'Name the one that you mean as a last value: "{node.name}(..., {first})".'
            message = f'this uses the board "{first}", but "{rivals[0]}" fits too'
            body.context.problems.notice("unclear-name", node.at, message, hint)
        layers = [each for each in boards[0].layers if body.catalog.comparable(place, each)]
        only = layers[:1] if needs == "grid" or len(layers) == 1 else []
        return replace(boards[0], place=only[0]) if only else boards[0], values
    if not body.context.definition.broken:
        message = f"there is no {needs or 'board'}{'' if place == t.NOTHING else f' with {place} on it'}"
        body.fail("bad-board", node.at, message)
    return None, values


def _is_on_the_open_grid(node: s.Call, values: list[ir.Value], body: Body) -> bool:
    if node.name != "square_at":
        return values[0].type == t.SPOT and node.name in ("neighbours", "distance")
    is_named = len(values) > 2 and values[-1].fixed is body.names.open_grid
    is_only = len(values) == 2 and not any(board.declared.squares for board in body.names.boards)
    return body.names.open_grid is not None and (is_named or is_only)


@function("tile_at", "spot")
@function("frontier", "board")
def _of_tiles(node: s.Call, body: Body) -> ir.Value:
    grid, declared = ir.known(body.names.open_grid, t.BOARD), body.context.definition.open_board
    given = expect(node.arguments[0], t.SPOT if node.name == "tile_at" else t.BOARD, body)
    if not declared or (node.name == "frontier" and given.fixed is not grid.fixed):
        if given is not ir.BROKEN and not body.context.definition.broken:
            body.fail(
                "bad-board", node.at, f'"{node.name}" needs an open grid', 'That is a board with "tiles".'
            )
        return ir.BROKEN
    if node.name == "frontier":
        return ir.operation(t.ListOf(t.SPOT), "frontier", grid)
    return ir.operation(t.Thing(str(declared.tiles)), "tile_at", grid, given)


def beside(seat: ir.Value, step: int) -> ir.Value:
    onward = ir.operation(t.NUMBER, "+", seat, ir.known(step))
    return ir.operation(t.SEAT, "mod", onward, ir.cell(PLAYERS, t.NUMBER))


@function("next previous", "seat or place", "place, board")
def _beside(node: s.Call, body: Body) -> ir.Value:
    board, (place, *_) = _on_board(node, body, 1, "ring")
    step = 1 if node.name == "next" else -1
    if place.type == t.SEAT:
        return beside(place, step)
    return ir.looked_up(board.graph.around[step], place, board.place) if board else ir.BROKEN


@function("neighbours", "place", "place, board")
def _neighbours(node: s.Call, body: Body) -> ir.Value:
    board, (place, *_) = _on_board(node, body, 1)
    if place.type == t.SPOT:
        return ir.operation(t.ListOf(t.SPOT), "spots_around", place)
    return ir.looked_up(board.graph.neighbours, place, t.ListOf(board.place)) if board else ir.BROKEN


@function("distance", "place, place", "place, place, board")
@function("within", "start, steps, stops", "start, steps, stops, board")
@function("route", "start, end, stops", "start, end, stops, board")
@function("square_at", "column, row", "column, row, board")
@function("lines", "square, length", "square, length, board")
def _on_graph(node: s.Call, body: Body) -> ir.Value:
    needs = "grid" if node.name in ("square_at", "lines") else ""
    board, values = _on_board(node, body, 3 if node.name in ("within", "route") else 2, needs)
    if _is_on_the_open_grid(node, values, body):
        type, result = (t.NUMBER, t.SPOT) if node.name == "square_at" else (t.SPOT, t.NUMBER)
        pair = (
            convert(value, type, each.at, body)
            for value, each in zip(values[:2], node.arguments, strict=False)
        )
        return ir.operation(result, "spot_at" if node.name == "square_at" else "spots_apart", *pair)
    if not board:
        return ir.BROKEN
    place, places = board.place, t.ListOf(board.place)
    signatures: dict[ir.Operator, tuple[tuple[t.Type, ...], t.Type]] = {
        "distance": ((place, place), t.NUMBER),
        "within": ((place, t.NUMBER, places), places),
        "route": ((place, place, places), places),
        "square_at": ((t.NUMBER, t.NUMBER), place),
        "lines": ((place, t.NUMBER), t.ListOf(places)),
    }
    operator = cast(ir.Operator, node.name)
    takes, gives = signatures[operator]
    given = zip(values, takes, node.arguments, strict=False)
    operands = (convert(value, type, argument.at, body) for value, type, argument in given)
    return ir.operation(gives, operator, ir.known(board.graph, t.BOARD), *operands)
