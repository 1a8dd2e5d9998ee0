"""Several things as one choice, hexes, the open grid and crowded squares, in the terminal."""

import pytest

from rulekit import IllegalChoice, RulekitError
from rulekit.frontends.terminal.drawing.screen import Screen
from rulekit.frontends.terminal.line_reader import LineReader
from rulekit.frontends.terminal.ticks import Ticks


def drawn(match, width=80):
    seat = match.seat(match.deciding)
    screen = Screen(seat.scene(), seat.menu(), match.words, width, shading=False)
    return "\n".join(line.plain.rstrip() for line in (*screen.whole(), *screen.question()))


def typed(match, *lines):
    """What the last line comes to: the options, or None while there are too few."""
    seat = match.seat(match.deciding)
    menu = seat.menu()
    interpreter, ticks = (
        LineReader(match.words, menu, {}, seat.glossary(), ()),
        Ticks(menu.several, match.words),
    )
    answers = [ticks.add(interpreter.read_several(line)) for line in lines]
    return answers[-1] and [item.option.partition(":")[2] for item in answers[-1]]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["1 2 13"], ["clubs_five", "clubs_six", "hearts_ten"]),
        (["♣5, spades two ♥10"], ["clubs_five", "spades_two", "hearts_ten"]),
        (["1", "2"], None),
        (["1", "1 2 13"], ["clubs_five", "clubs_six", "hearts_ten"]),
        (["1 2", "1", "3,13"], ["clubs_six", "clubs_nine", "hearts_ten"]),
    ],
)
def test_several_things_are_typed_together_or_ticked_one_by_one(bundled, seated, lines, expected):
    assert typed(seated(bundled("hearts").start(seed=1)), *lines) == expected


@pytest.mark.parametrize(
    ("line", "message"), [("1 2 3 4", "Choose 3."), ("1 1 2", "not that much"), ("1 2 99", "99")]
)
def test_a_line_that_cannot_be_the_answer_is_refused(bundled, seated, line, message):
    with pytest.raises(RulekitError, match=message):
        typed(seated(bundled("hearts").start(seed=1)), line)


def test_they_are_one_choice_in_the_log_and_for_undo(small_game, seated):
    rules = small_game(
        "variables: {kept: {type: list of number, seen_by: everyone}}",
        "actions: {go: {do: 'kept = ask me openly to keep for up to 3 from [2, 3, 3, 6]'}}",
        players=1,
    )
    match = seated(rules.start(), "go")
    assert "Choose up to 3." in drawn(match) and "2  3  3  6  None" in drawn(match)
    assert (typed(match, "3 3"), typed(match, "none")) == (["3", "3"], [])
    seat = match.seat(0)
    for wrong in (["keep:2", "keep:2"], ["keep:2", "keep:3", "keep:3", "keep:6"], ["pass"]):
        with pytest.raises(IllegalChoice):
            seat.choose_several(wrong, match.decision)
    seat.choose_several(["keep:3", "keep:3"], match.decision)
    assert "You choose: Keep 3 and 3." in [line.text for line in seat.log()]
    seat.undo(match.decision)
    assert seat.menu().several.quota.stock == {"keep:2": 1, "keep:3": 2, "keep:6": 1}


def test_hexes_show_what_is_on_them_and_the_numbers_of_the_options(small_game, seated):
    rules = small_game(
        """
        boards: {isle: {hexes: f h, legend: {f: {each: forest}, h: {each: hill}}, corners: site, sides: road}}
        kinds:
          hill: {variables: {ore: {start: 4, seen_by: everyone}}}
          site: {variables: {owner: {type: seat, seen_by: everyone}}}
        setup: a1_2.owner = 1
        actions: {build: {pick: road in a1_2.sides}}
        """
    )
    assert [line[:26].rstrip() for line in drawn(seated(rules.start())).split("\n")[1:8]] == [
        "       ·           ·",
        "    ╱     1     3     ╲",
        " ·     A1    O     C1    ·",
        " │   Forest  2   Hill 4  │",
        " ·           ·           ·",
        "    ╲     ╱     ╲     ╱",
        "       ·           ·",
    ]


def test_tiles_are_drawn_as_they_lie_and_as_they_would(bundled, seated):
    rules = bundled("tile_trails")
    game = rules.explore().after("bend#1").after("lay:bend:n1:1").after("yes").after("spring#1").game
    lines = drawn(seated(game)).split("\n")
    assert [line[:16].rstrip() for line in lines[1:4]] == [
        "     W1  ·   E1",
        "N1       ┌A─",
        "·    1  ━┿━━ 2",
    ]
    assert any(line.endswith("── Trail  ━━ Stream") for line in lines)
    assert lines[-1] == "  Lay Spring: W1: 1  ╺━  E1: 2 ━╸"


def test_a_square_shows_all_that_is_on_it_or_lists_it_below(small_game, seated):
    game = """
    boards: {field: {grid: ROW, legend: {".": {each: plot}}}}
    kinds: {plot: {variables: {owner: {type: seat, seen_by: everyone}, sheep: {start: 0, seen_by: everyone}}}}
    setup: |
      a1.owner = 0
      a1.sheep = 12
    actions: {wait: {}}
    """
    assert " 1  X 12 ·" in drawn(seated(small_game(game.replace("ROW", '".."')).start()))
    assert "A1: X 12" in drawn(seated(small_game(game.replace("ROW", '"' + "." * 20 + '"')).start()))


def test_an_offer_is_numbered_as_it_is_read_and_told_once_with_its_answer(small_game, seated):
    rules = small_game(
        """
        include: [standard/trading]
        components: {good: [tea, silk]}
        zones: {wares: {holds: ware, per: seat, seen_by: everyone}}
        setup: |
          move silk_ware to wares[0]
          move tea_ware to wares[1]
        actions: {haggle: {do: trade(next of me)}}
        """
    )
    match = seated(rules.start(), "haggle")
    assert "Wares (Seat 0): 1 Silk\n  Asking for: 2 Tea ×3  3 Silk ×3\n  4 None" in drawn(match)
    match.seat(0).choose_several(["offer:silk_ware", "offer:tea"], match.decision)
    assert "1 Accept  2 Decline  3 Counter" in drawn(match)
    match.seat(1).choose("decline", match.decision)
    assert [line.text for line in match.seat(0).log()][-4:-1] == [
        "Seat 0 chooses: Haggle.",
        "Seat 0 offers Silk to Seat 1, and asks for Tea.",
        "Seat 1 chooses: Decline.",
    ]


@pytest.mark.parametrize(
    ("line", "option"),
    [("1 11", "bid:1:11"), ("Bid 11 1", "bid:11:1"), ("oak 4", "fell:oak:4"), ("1", "rest")],
)
def test_an_option_that_ends_in_an_amount_is_typed_in_words(small_game, seated, line, option):
    rules = small_game(
        """
        components: {tree: [oak]}
        actions:
          bid: {pick: "count in [1, 11], face in 1..11"}
          fell: {pick: "tree in every tree, logs in [2, 4, 8]"}
          rest: {}
        """
    )
    match = seated(rules.start())
    assert drawn(match).split("\n")[-5:] == [
        "  Bid: count 1: face 1…11   count 11: face 1…11",
        '    Type it as in "Bid 1 1".',
        "  Fell: Oak: logs 2, 4, 8",
        '    Type it as in "Fell Oak 2".',
        "  1 Rest",
    ]
    seat = match.seat(0)
    assert LineReader(match.words, seat.menu(), {}, seat.glossary(), ()).read(line).option == option


def test_a_wide_board_of_hexes_alone_has_a_line_for_each_row(small_game, seated):
    rows = [" " * row + " ".join("o" * 11) for row in range(11)]
    rules = small_game(
        f"boards: {{field: {{hexes: {rows}, legend: {{o: {{each: cell}}}}}}}}",
        "kinds: {cell: {variables: {stone: {type: seat, seen_by: everyone}}}}",
        "actions: {put: {pick: cell in every cell where not cell.stone, do: cell.stone = me}}",
    )
    lines = drawn(seated(rules.start(), "put:c1")).split("\n")[1:12]
    assert lines[0].split()[:3] == ["1", "X", "2"] and lines[-1].split()[-1] == "120"
    assert max(map(len, lines)) <= 80


def test_cards_with_text_line_up_under_their_zone(small_game, seated):
    game = small_game(
        "kinds: {card: {starts_in: row, text: plain}}",
        "cards: {axe: {text: Chop.}, bow: {text: Shoot.}}",
        "zones: {row: {holds: card, seen_by: everyone}}",
        "actions: {wait: {}}",
    ).start(seed=1)
    assert "\n  Row: Axe  Chop.\n       Bow  Shoot.\n" in drawn(seated(game))
