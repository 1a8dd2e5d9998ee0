import random
from dataclasses import replace

import pytest

import rulekit
from rulekit.definition.files.finder import bundled_games, bundled_mods
from rulekit.frontends.terminal.drawing.notes_grid import notes
from rulekit.frontends.terminal.drawing.palette import Palette
from rulekit.frontends.terminal.drawing.screen import News, Screen
from rulekit.frontends.terminal.line_reader import LineReader
from rulekit.language.types import Thing
from rulekit.presentation.locales.locale_files import languages
from rulekit.presentation.narration.digest import LogLine
from rulekit.problems import RulekitError, Text

CASES = [(game, ()) for game in bundled_games()]
CASES += [
    (game, tuple(bundled_mods(folder))) for game, folder in bundled_games().items() if bundled_mods(folder)
]


def screen_of(seat, width=100):
    return Screen(seat.scene(), seat.menu(), seat.words, width, True)


def lines_of(match, seat):
    return [line.plain for line in screen_of(match.seat(seat)).whole()]


def interpreter_of(seat):
    return LineReader(seat.words, seat.menu(), {}, seat.glossary(), seat.scene().boards)


@pytest.fixture
def clue_after(bundled, seated):
    return lambda *options: seated(bundled("clue_it").start(2, 7), *options)


@pytest.mark.parametrize(("name", "mods"), CASES)
def test_screens_fit_and_every_option_can_be_typed(seated, name, mods):
    rules, chance = rulekit.load(name, mods), random.Random(1)
    players = rules.definition.players.max
    language = "ko" if "ko" in languages(rules.bundle) and not mods else None
    match = seated(rules.start(players, 1), language=language)
    assert match.hint_problems == []
    seen, last_news = set(), 0
    while not match.result and len(seen) < 8 and match.decision < last_news + 100:
        seat = match.seat(match.deciding)
        decision = seat.bare_menu()
        if decision.name not in seen or chance.random() < 0.02:
            last_news = last_news if decision.name in seen else match.decision
            seen.add(decision.name)
            for width, height in ((100, 39), (80, 23)):
                lines = screen_of(seat, width).fit(height, News(seat.log()[-30:]))
                assert len(lines) <= height
                assert max(line.cell_len for line in lines) <= width
            interpreter = interpreter_of(seat)
            for item in seat.menu().items[:20]:
                assert interpreter.read(item.number or item.name) == interpreter.read(item.option) == item
        seat.choose(chance.choice(decision.options), match.decision)
    assert seen


def test_the_map_shows_pawns_doors_and_where_one_can_walk(clue_after):
    match = clue_after("pick:ben", "pick:richie", "roll")
    menu = match.seat(match.deciding).menu()
    rows = [line[3:51] for line in lines_of(match, match.deciding)[2:27]]
    marked = {(x // 2 + 1, y + 1) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "+"}
    offered = {entry.square for entry in menu.items if entry.square}
    assert marked == {(x, y) for x, y in offered if rows[y - 1][2 * x - 1] != "?"} != set()
    assert rows[5][10:12] == "[]"
    assert "Bn Bv Bl" in "".join(rows)
    assert [bool(entry.square) for entry in menu.items if entry.option.startswith("walk")][0] is False


def test_a_hint_cannot_show_a_secret(small_game, seated):
    rules = small_game("""
        kinds: {card: {starts_in: deck, fields: {worth: number}}}
        cards: {ace: {worth: 11}, king: {worth: 44}}
        zones: {deck: {holds: card, seen_by: nobody}, hand: {holds: card, per: seat, seen_by: owner}}
        variables: {code: {start: 77, seen_by: nobody}}
        setup: move king to hand[1]
        actions: {wait: {}}
        display:
          panels:
            spy:
              lines:
                name: "A {hand[1]}"
                field: "B {first(hand[1]).worth}"
                test: {when: "king in hand[1]", text: has it}
                holder: "C {holder(king)}"
                code: "D {code}"
                count: "E {count of hand[1]}"
    """)
    match = seated(rules.start())
    assert lines_of(match, 0)[1] == "A a card · B ? · C ? · D ? · E 1"
    assert lines_of(match, 1)[1] == "A King · B 44 · has it · C Seat 1 · D ? · E 1"


def test_what_a_mod_adds_is_shown_without_a_hint(seated, tmp_path):
    (tmp_path / "luck.yaml").write_text(
        "format: 1\nfor: the_loop\nvariables: {doom: {start: 3, seen_by: everyone}}\n"
        "add: {kinds.era.variables.fog: {start: 2, seen_by: everyone}}\n"
    )
    match = seated(rulekit.load("the_loop", [tmp_path / "luck.yaml"]).start())
    shown = "\n".join(lines_of(match, 0))
    assert "Doom: 3" in shown
    assert shown.count("Fog: 2") == 7


def test_a_board_of_edges_lists_its_places_with_pieces_and_neighbours(small_game, seated):
    rules = small_game("""
        components: {town: [ash, birch, cedar]}
        kinds: {seat: {variables: {at: {type: town, start: birch, seen_by: everyone}}}}
        boards: {roads: {edges: [[ash, birch], [birch, cedar]]}}
        actions: {wait: {}}
    """)
    shown = [line.split() for line in lines_of(seated(rules.start()), 0)]
    assert " ".join(shown[2]) == "Birch @Seat 0 @Seat 1 → Ash and Cedar"


@pytest.mark.parametrize("size", [(100, 39), (80, 23)])
def test_the_answer_to_ones_own_choice_outlasts_the_turns_after_it(clue_after, size):
    match = clue_after("pick:ben", "pick:richie", "roll")
    told = [LogLine("I ask.", 0), LogLine("Richie shows Quarry to Ben.", 1, informs=True)]
    told += [LogLine(f"Turn {n}", n, heading=True) for n in range(2, 40)]
    screen = screen_of(match.seat(match.deciding), size[0])
    lines = [line.plain for line in screen.fit(size[1], News(told))]
    assert len(lines) <= size[1]
    assert {"Richie shows Quarry to Ben. …", "Turn 39."} <= set(lines)
    assert not any("Richie shows" in line.plain for line in screen.fit(size[1], News(told, seen=2)))


def test_a_place_out_of_reach_gets_the_nearest_square(bundled, seated):
    rules = bundled("clue_it")
    match = seated(game := rules.start(2, 7), "pick:ben", "pick:richie", "roll")
    interpreter = interpreter_of(match.seat(match.deciding))
    distance = rules.compiled.value(Text.loose("distance(place, quarry)", "test"), {"place": Thing("place")})
    steps = {o: distance(game._machine, place) for o, place in game._machine.menu.items() if "walk" in o}
    for typed in ("quarry", "walk quar"):
        with pytest.raises(RulekitError, match="You cannot choose Quarry now") as slip:
            interpreter.read(typed)
        assert steps[interpreter.read(str(slip.value).split()[-1]).option] == min(steps.values())


@pytest.mark.parametrize("height", [12, 24, 40])
def test_the_notes_keep_their_heads_on_a_short_screen(clue_after, height):
    match = clue_after("pick:ben", "pick:richie")
    lines = notes(match.seat(0).notes(), Palette({}), match.words, 80, height)
    assert any("Envelope" in line.plain for line in lines[1 - height :])


def test_a_card_under_the_board_is_listed_for_whoever_has_looked_at_it(play_on, clue_after):
    match = clue_after()
    play_on(match, until=lambda seat: "look:4" in seat.bare_menu().options)
    seat = match.deciding
    match.seat(seat).choose("look:4", match.decision)
    assert ["[4]" in "".join(lines_of(match, each)) for each in (seat, 1 - seat)] == [True, False]


def test_a_foo_card_stays_on_the_screen_once_it_is_revealed(bundled, seated, play_on):
    match = seated(bundled("the_loop").start(2, 3), "pick:mr_time", "pick:v_girl")
    assert "Seen in" not in "".join(lines_of(match, 0))
    play_on(match, until=lambda _: match.seat(0).view()["zones"]["foo_deck"]["cards"])
    era = match.words.name(match.seat(0).view()["zones"]["foo_deck"]["cards"][0], "card")
    assert f"Seen in the Foo deck: {era}" in "".join(lines_of(match, 0))


@pytest.mark.parametrize(("players", "language"), [(1, None), (4, None), (2, "ko")])
def test_a_small_screen_keeps_every_clone_and_mission_in_its_row(bundled, seated, play_on, players, language):
    game = bundled("the_loop").start(players, 5, options={"difficulty": "eternity"})
    match = seated(game, language=language)

    def check(seat):
        lines, zones = screen_of(seat, 80).fit(23, News(seat.log()[-30:])), game.view(0)["zones"]
        rows = " ".join(line.plain[1:].strip() for line in lines if line.plain[0] in "╭│╰")
        assert "…" not in rows
        missions = [card for name, zone in zones.items() if "face_up" in name for card in zone["cards"]]
        assert all(match.words.name(mission, "card") in rows for mission in missions)

    play_on(match, until=lambda _: game.turn)
    play_on(match, decisions=40, until=check)
    assert game.turn > 2


def test_a_long_question_gives_up_its_card_texts_before_the_board_is_cut(bundled, seated, play_on):
    game = bundled("the_loop").start(4, 5)
    match = seated(game)
    play_on(match, until=lambda _: game.turn)
    seat = match.seat(match.deciding)
    card = next(item for item in seat.menu().items if item.card_text)
    items = tuple(replace(card, number=str(number), card_text="Sing a song.") for number in range(1, 17))
    screen = Screen(seat.scene(), replace(seat.menu(), items=items, in_a_rule=True), seat.words, 80, True)
    short, tall = ([line.plain for line in screen.fit(height, News())] for height in (23, 60))
    assert len(short) <= 23
    assert any(line.startswith("╰ End") for line in short)
    assert ["Sing a song." in "".join(lines) for lines in (short, tall)] == [False, True]


def test_the_map_shows_passages_and_items(clue_after):
    match = clue_after("pick:ben", "pick:richie")
    match.sandbox().run("raincoat.at = quarry")
    quarry = " ".join(line[3:15] for line in lines_of(match, 0)[22:27]).split()
    assert [word for word in quarry if word != "[]"] == ["Quarry", "→Library", "Raincoat"]


def test_columns_are_numbered_only_for_a_choice_of_column(bundled, seated, play_on, clue_after):
    match = clue_after()
    play_on(match, until=lambda seat: "look:4" in seat.bare_menu().options)
    assert lines_of(match, match.deciding)[1].split()[:3] == ["A", "B", "C"]
    assert lines_of(seated(bundled("connect_four").start()), 0)[1].split()[:3] == ["1", "2", "3"]
