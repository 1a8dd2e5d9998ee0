"""The built-in functions that ask about a board, and `next` and `previous`, which also take a seat."""

from __future__ import annotations

import ast
from functools import partial

from rulekit.engine.program import PLAYERS, Datum
from rulekit.language import names
from rulekit.language import pycode as py
from rulekit.language import syntax as s
from rulekit.language import types as t
from rulekit.language.body import Body
from rulekit.language.emitting import BROKEN, Val
from rulekit.language.functions import function


def _on_board(node: s.Call, body: Body, count: int, needs: str = "") -> tuple[names.Board | None, list[Val]]:
    """The call's first `count` values, and the board: the one named next, or else the first that fits."""
    values = body.in_order(*(partial(body.value, argument) for argument in node.arguments))
    if any(value.type == t.UNKNOWN for value in values) or values[0].type == t.SEAT:
        return None, values
    boards = body.unit.names.boards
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
            body.unit.problems.notice(
                node.at, f'this uses the board "{first}", but "{rivals[0]}" fits too', hint
            )
        return boards[0], values
    if not body.unit.definition.broken:
        body.fail(
            node.at, f"there is no {needs or 'board'}{'' if place == t.NOTHING else f' with {place} on it'}"
        )
    return None, values


def _fit(node: s.Call, body: Body, values: list[Val], *types: t.Type) -> list[ast.expr]:
    return [
        body.convert(v, type, a.at).node for v, type, a in zip(values, types, node.arguments, strict=False)
    ]


def _from_table(table: dict[str, Datum], place: Val, type: t.Type, body: Body) -> Val:
    return Val(py.item(body.unit.refer(table), place.node), type)


@function("next previous", "seat or place", "place, board")
def _beside(node: s.Call, body: Body) -> Val:
    board, (place, *_) = _on_board(node, body, 1, "ring")
    step = 1 if node.name == "next" else -1
    if place.type == t.SEAT:
        return Val(
            py.arithmetic(py.arithmetic(place.node, ast.Add, py.constant(step)), ast.Mod, py.cell(PLAYERS)),
            t.SEAT,
        )
    return _from_table(board.graph.around[step], place, board.place, body) if board else BROKEN


def _board_function(
    node: s.Call, body: Body, count: int, needs: str = ""
) -> tuple[names.Board | None, list[Val]]:
    board, values = _on_board(node, body, count, needs)
    if values[0].type == t.SEAT:
        body.fail(node.arguments[0].at, "a seat is not on a board")
    return board, values


@function("neighbours", "place", "place, board")
def _neighbours(node: s.Call, body: Body) -> Val:
    board, values = _board_function(node, body, 1)
    return _from_table(board.graph.neighbours, values[0], t.ListOf(board.place), body) if board else BROKEN


@function("distance", "place, place", "place, place, board")
def _distance(node: s.Call, body: Body) -> Val:
    board, values = _board_function(node, body, 2)
    if not board:
        return BROKEN
    return Val(
        body.helper(board.graph.distance, *_fit(node, body, values, board.place, board.place)), t.NUMBER
    )


@function("within", "start, steps, stops", "start, steps, stops, board")
@function("route", "start, end, stops", "start, end, stops, board")
def _walk(node: s.Call, body: Body) -> Val:
    board, values = _board_function(node, body, 3)
    if not board:
        return BROKEN
    walk, second = (
        (board.graph.within, t.NUMBER) if node.name == "within" else (board.graph.route, board.place)
    )
    places = t.ListOf(board.place)
    return Val(body.helper(walk, *_fit(node, body, values, board.place, second, places)), places)


@function("square_at", "column, row", "column, row, board")
def _square_at(node: s.Call, body: Body) -> Val:
    board, values = _board_function(node, body, 2, "grid")
    if not board:
        return BROKEN
    return Val(body.helper(board.graph.square_at, *_fit(node, body, values, t.NUMBER, t.NUMBER)), board.place)


@function("lines", "square, length", "square, length, board")
def _lines(node: s.Call, body: Body) -> Val:
    board, values = _board_function(node, body, 2, "grid")
    if not board:
        return BROKEN
    lines = body.helper(board.graph.lines, *_fit(node, body, values, board.place, t.NUMBER))
    return Val(lines, t.ListOf(t.ListOf(board.place)))
