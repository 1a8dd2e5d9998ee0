"""Boards and tiles keep the shape that the rules give them."""

import math
from itertools import combinations

import pytest
from PIL import Image

from rulekit.problems import Problems
from rulekit.workshop.printing.prototype import Request, prototype
from rulekit.workshop.printing.runs import spelt

REST = "actions: {wait: {}}\nendings: {dusk: {when: turn > 1}}"


def drawn(rules, problems=None):
    return prototype(
        rules, rules.words, Request(whole=True), Problems() if problems is None else problems
    ).boards


def test_hexes_touch_just_where_they_are_neighbours_and_each_corner_has_a_ring(bundled):
    rules = bundled("hex_traders")
    (drawing,), board = drawn(rules), rules.definition.boards["island"]
    middles = {spelt(label.words).lower(): label.middle for label in drawing.labels}
    width = min(math.dist(*pair) for pair in combinations(middles.values(), 2))
    for id, middle in middles.items():
        beside = {other for other, at in middles.items() if math.dist(at, middle) == pytest.approx(width)}
        assert beside == set(board.neighbours[id])
    assert len(drawing.shapes) == len(board.layers[0]) + len(board.layers[1])


def test_a_map_keeps_its_places_apart_at_the_width_that_is_asked_for(small_game):
    (drawing,) = drawn(
        small_game(
            "components: {town: [ash, bay, cove, dale]}",
            "boards: {roads: {edges: [[ash, bay], [bay, cove], [cove, ash], [cove, dale]]}}",
            "print: {boards: {roads: {width: 10 in}}}",
            REST,
        )
    )
    at = {label.middle: spelt(label.words) for label in drawing.labels}
    roads = {frozenset(map(at.get, shape.points)) for shape in drawing.shapes if len(shape.points) == 2}
    assert sorted(map(sorted, roads)) == [["Ash", "Bay"], ["Ash", "Cove"], ["Bay", "Cove"], ["Cove", "Dale"]]
    assert drawing.size.width == pytest.approx(254)
    assert all(math.dist(*pair) > drawing.labels[0].room.width for pair in combinations(at, 2))


def test_an_outsize_board_is_named_and_left_out(small_game):
    rules = small_game(
        f"boards: {{field: {{grid: {['.' * 51] * 50}, legend: {{.: {{each: square}}}}}}}}", REST
    )
    assert drawn(rules, problems := Problems()) == ()
    assert [problem.code for problem in problems] == ["too-large"]


def test_each_side_of_a_tile_shows_its_edge_right_up_to_the_cut(printed):
    assert printed("--png", "out", "--bleed", game="tile_trails") == ""
    landing = Image.open("out/landing.png")
    middle, last = landing.width // 2, landing.width - 2
    north, east, south, west = map(
        landing.getpixel, [(middle, 1), (last, middle), (middle, last), (1, middle)]
    )
    assert (north, south) == ((0x6D, 0x4C, 0x41), (0x1F, 0x5F, 0xA8))
    assert east == west == landing.getpixel((1, 1))
