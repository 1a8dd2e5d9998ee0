import itertools
import math

import pytest

from rulekit import DefinitionError
from rulekit.engine import spots
from rulekit.problems import Text

ISLAND = """
boards:
  island:
    hexes: [" f h", "h f f", " f f"]
    legend: {f: {each: forest}, h: {each: hill}}
    corners: site
    sides: road
kinds: {land: {}, forest: {is: land}, hill: {is: land}}
actions: {wait: {}}
"""
TILES = """
boards: {table: {tiles: tile}}
components: {tile: {plain: {copies: 3}}}
actions:
  lay:
    pick: spot in frontier(table)
    do: first(each tile in every tile where not tile.at).at = spot
"""


def value(rules, code, game=None):
    return rules.compiled.value(Text.loose(code, "test"))((game or rules.start())._machine)


def test_seven_hexes_have_24_corners_and_30_sides_which_touch_as_on_paper(small_game):
    rules = small_game(ISLAND)
    board = rules.definition.boards["island"]
    hexes, corners, sides = board.layers
    assert (len(hexes), len(corners), len(sides)) == (7, 24, 30)
    at = {id: (x * math.sqrt(3) / 4, y / 4) for id, (x, y) in board.lattice.items()}

    def within(one, others, distance):
        return {other for other in others if 0 < math.dist(at[one], at[other]) < distance + 0.01}

    for layer, distance in ((hexes, math.sqrt(3)), (corners, 1), (sides, math.sqrt(3) / 2)):
        assert all(set(board.neighbours[id]) == within(id, layer, distance) for id in layer)
    layers = {"hexes": hexes, "corners": corners, "sides": sides}
    for own, other in itertools.permutations(layers, 2):
        for id in layers[own]:
            fields = rules.definition.components[id].fields
            assert set(fields[other]) == within(id, layers[other], 1 if "hexes" in (own, other) else 0.5)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("b1.corners", ("b1_12", "b1_2", "b1_4", "b1_6", "b1_8", "b1_10")),
        ("count of each land in b1_4.hexes where land is a hill", 1),
        ("first(neighbours(b1_12)).hexes", ("b1", "d1")),
        ("distance(a2, e2)", 2),
        ("count of lines(c2, 3)", 3),
        ("square_at(3, 2).row", 2),
    ],
)
def test_rules_can_ask_about_hexes(small_game, code, expected):
    assert value(small_game(ISLAND), code) == expected


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('" f h", "h f f"', '"f h", "h f f"', "out of line"),
        ('" f f"]', '"       f"]', "cut off"),
        ("{each: hill}", "{area: peak}", 'no "area"'),
    ],
)
def test_a_drawing_that_is_no_map_of_hexes_is_refused(small_game, old, new, message):
    with pytest.raises(DefinitionError, match=message) as raised:
        small_game(ISLAND.replace(old, new))
    assert len(raised.value.problems) == 1


def test_corners_or_sides_can_be_left_out(small_game):
    for line, left in (("    corners: site\n", 30), ("    sides: road\n", 24)):
        assert [*map(len, small_game(ISLAND.replace(line, "")).definition.boards["island"].layers)] == [
            7,
            left,
        ]


def test_an_open_grid_grows_from_its_centre(small_game):
    rules = small_game(TILES)
    game = rules.start()
    assert game.decision.options == ["lay:centre"]
    game.choose("lay:centre")
    assert game.decision.options == ["lay:n1", "lay:w1", "lay:e1", "lay:s1"]
    game.choose("lay:w1")
    assert game.decision.options == [f"lay:{spot}" for spot in ("n1w1", "n1", "w2", "e1", "s1w1", "s1")]
    assert value(rules, "tile_at(square_at(-1, 0)).at.column", game) == -1
    assert value(rules, "tile_at(square_at(1, 0))", game) is None
    assert value(rules, "distance(square_at(-1, 2), neighbours(square_at(4, 0))[1])", game) == 8


def test_every_spot_has_one_name():
    for column, row in itertools.product((-(10**15), -10, -1, 0, 1, 7), repeat=2):
        name = spots.spot_at(column, row)
        assert spots.is_spot(name) and spots.position(name) == (column, row)
    assert not any(map(spots.is_spot, ["", "n0", "e1n1", "n01", 3]))


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("kinds: {tile: {variables: {at: {start: 0, seen_by: everyone}}}}", 'already has "at"'),
        ("kinds: {tile: {fields: {edges: {type: list of text, default: [a, b]}}}}", "needs four edges"),
    ],
)
def test_slips_in_tiles_are_named(small_game, more, message):
    with pytest.raises(DefinitionError, match=message):
        small_game(TILES, more)


def test_every_line_of_a_scene_follows_the_open_grid(small_game, seated):
    panels = """
    display:
      panels: {a: {lines: {n: "{count of frontier(table)}"}}, b: {lines: {n: "{frontier(table)}"}}}
    """
    match = seated(small_game(TILES, panels).start())
    assert [panel.facts[0].text for panel in match.seat(0).scene().panels] == ["1", "Centre"]
    match.seat(0).choose("lay:centre", match.decision)
    assert [panel.facts[0].text for panel in match.seat(0).scene().panels] == ["4", "N1, W1, E1 and S1"]
