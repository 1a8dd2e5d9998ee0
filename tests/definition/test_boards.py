import pytest


def drawn(*rows, legend='{".": {each: square}, H: {area: hall, door: h}}'):
    drawing = "".join(f"      {row}\n" for row in rows)
    return f"components: {{room: [hall]}}\nboards:\n  map:\n    grid: |\n{drawing}    legend: {legend}\n"


def test_a_ring_goes_round_in_the_order_listed(load):
    board = load("components: {stop: [a, b, c]}\nboards: {line: {ring: stop}}").game.boards["line"]
    assert board.neighbours == {"a": ("c", "b"), "b": ("a", "c"), "c": ("b", "a")}


def test_edges_join_both_ways(load):
    board = load("components: {stop: [a, b, c]}\nboards: {map: {edges: [[a, b], [c, b]]}}").game.boards["map"]
    assert board.neighbours == {"a": ("b",), "b": ("a", "c"), "c": ("b",)}


def test_an_area_is_entered_by_its_door(load):
    game = load(drawn("Hh.", "...")).game
    assert game.boards["map"].neighbours["hall"] == ("c1", "b2")
    assert game.boards["map"].neighbours["a2"] == ("b2",)
    assert game.components["c2"].fields == {"column": "3", "row": "2"}
    assert game.kinds["square"].fields["row"].type == "number"


def test_an_area_with_no_door_is_open_on_every_side(load):
    game = load(drawn("H.", "..", legend='{".": {each: square}, H: {area: hall}}')).game
    assert game.boards["map"].neighbours["hall"] == ("b1", "a2")


def test_a_drawing_may_begin_with_a_line_that_is_set_in(load):
    board = load(drawn("  .", "#h.", " H.")).game.boards["map"]
    assert board.squares == {"c1": (3, 1), "c2": (3, 2), "c3": (3, 3)}
    assert ["".join(cell.symbol for cell in row) for row in board.cells] == ["  .", "#h.", " H."]


def test_columns_go_on_after_z(load):
    assert load(drawn("h" + "." * 27)).game.boards["map"].squares["ab1"] == (28, 1)


@pytest.mark.parametrize(
    ("text", "at", "words"),
    [
        (drawn("h..#", "..#."), ".\n    legend", ["game.yaml:8:10", '"d2" is cut off']),
        (drawn("H..", "..."), "H..", ['"hall" is cut off']),
        (drawn("h.x", "..x"), "x\n      ..x", ["not in the legend"]),
        (drawn(".."), "hall, door", ["not in the drawing"]),
        (drawn("h.", legend='{".": {each: square}, h: {area: hal}}'), "hal}", ['Did you mean "hall"']),
        (drawn("h.").replace("|", ">"), ">", ['"|"']),
        (
            "components: {s: [a, b, c, d, e]}\nboards: {m: {edges: [[a, b], [b, c], [d, e]]}}",
            "d, e]]",
            ["cut off"],
        ),
        ("boards: {m: {}}", "m:", ["needs one of"]),
    ],
)
def test_a_faulty_board_is_reported_at_the_cell(load, text, at, words):
    load(text).only(at, *words)
