import random

import pytest

import rulekit
from rulekit.definition.loader import bundled_games, bundled_mods
from rulekit.frontends.terminal.drawing.notes import notes
from rulekit.frontends.terminal.drawing.screen import News, Screen
from rulekit.frontends.terminal.match import Match, Sitting
from rulekit.frontends.terminal.reading import Reader
from rulekit.frontends.terminal.sandbox import Sandbox
from rulekit.language.types import Thing
from rulekit.presentation.digest import Sentence
from rulekit.presentation.locales.locale_files import languages
from rulekit.problems import RulekitError, Text

CASES = [(game, ()) for game in bundled_games()]
CASES += [
    (game, tuple(bundled_mods(folder))) for game, folder in bundled_games().items() if bundled_mods(folder)
]


def lines_of(match, seat, width=100):
    return [line.plain for line in Screen(match.scene(seat), None, [""] * 9, width, True).whole()]


@pytest.fixture
def clue_after(bundled):
    def after(*options):
        match = Match(bundled("clue_it").start(2, 7), Sitting(["human"] * 2))
        for option in options:
            match.game.choose(option)
        return match

    return after


@pytest.mark.parametrize(("name", "mods"), CASES)
def test_screens_fit_and_every_option_can_be_typed(name, mods):
    rules, chance = rulekit.load(name, mods), random.Random(1)
    players = rules.definition.players.max
    language = "ko" if "ko" in languages(rules.bundle) and not mods else None
    match = Match(rules.start(players, 1), Sitting(["human"] * players, language))
    assert match.display.problems == []
    seen = set()
    while not match.game.over and len(seen) < 8:
        decision = match.game.decision
        if decision.name not in seen or chance.random() < 0.02:
            seen.add(decision.name)
            scene = match.scene(decision.seat)
            menu, news = match.menu(scene), News(match.narrator.tell(match.events(decision.seat))[-30:])
            for width, height in ((100, 39), (80, 23)):
                lines = Screen(scene, menu, [""] * players, width, True).fit(height, news)
                assert len(lines) <= height
                assert max(line.cell_len for line in lines) <= width
            reader = Reader(match.words, menu, {})
            for entry in menu.entries[:20]:
                assert reader.read(entry.number or entry.name) == reader.read(entry.option) == entry.option
        match.game.choose(chance.choice(decision.options))
    assert seen


def test_the_map_shows_pawns_doors_and_where_one_can_walk(clue_after):
    match = clue_after("pick:ben", "pick:richie", "roll")
    scene = match.scene(match.machine.seat)
    menu = match.menu(scene)
    rows = [line.plain[3:51] for line in Screen(scene, menu, ["", ""], 100, True).whole()[2:27]]
    marked = {(x // 2 + 1, y + 1) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "+"}
    offered = {entry.square for entry in menu.entries if entry.square}
    assert marked == {(x, y) for x, y in offered if rows[y - 1][2 * x - 1] != "?"} != set()
    assert rows[5][10:12] == "[]"
    assert "Bn Ri" in "".join(rows)
    assert [bool(entry.square) for entry in menu.entries if entry.option.startswith("walk")][0] is False


def test_a_hint_cannot_show_a_secret(small_game):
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
    match = Match(rules.start(), Sitting(["human"] * 2))
    assert lines_of(match, 0)[1] == "A a card · B ? · C ? · D ? · E 1"
    assert lines_of(match, 1)[1] == "A King · B 44 · has it · C Seat 1 · D ? · E 1"


def test_what_a_mod_adds_is_shown_without_a_hint(tmp_path):
    (tmp_path / "luck.yaml").write_text(
        "format: 1\nfor: the_loop\nvariables: {doom: {start: 3, seen_by: everyone}}\n"
        "add: {kinds.era.variables.fog: {start: 2, seen_by: everyone}}\n"
    )
    match = Match(rulekit.load("the_loop", [tmp_path / "luck.yaml"]).start(), Sitting(["human"] * 2))
    shown = "\n".join(lines_of(match, 0))
    assert "Doom: 3" in shown
    assert shown.count("Fog: 2") == 7


def test_a_board_of_edges_lists_its_places_with_pieces_and_neighbours(small_game):
    rules = small_game("""
        components: {town: [ash, birch, cedar]}
        kinds: {seat: {variables: {at: {type: town, start: birch, seen_by: everyone}}}}
        boards: {roads: {edges: [[ash, birch], [birch, cedar]]}}
        actions: {wait: {}}
    """)
    shown = [line.split() for line in lines_of(Match(rules.start(), Sitting(["human"] * 2)), 0)]
    assert " ".join(shown[2]) == "Birch @Seat 0 @Seat 1 → Ash and Cedar"


@pytest.mark.parametrize("size", [(100, 39), (80, 23)])
def test_the_answer_to_ones_own_choice_outlasts_the_turns_after_it(clue_after, size):
    match = clue_after("pick:ben", "pick:richie", "roll")
    told = [Sentence("I ask.", 0), Sentence("Richie shows Quarry to Ben.", 1, informs=True)]
    told += [Sentence(f"Turn {n}", n, heading=True) for n in range(2, 40)]
    scene = match.scene(match.machine.seat)
    screen = Screen(scene, match.menu(scene), ["", ""], size[0], True)
    lines = [line.plain for line in screen.fit(size[1], News(told))]
    assert len(lines) <= size[1]
    assert {"Richie shows Quarry to Ben. …", "Turn 39."} <= set(lines)
    assert not any("Richie shows" in line.plain for line in screen.fit(size[1], News(told, seen=2)))


def test_a_place_out_of_reach_gets_the_nearest_square(clue_after):
    match = clue_after("pick:ben", "pick:richie", "roll")
    reader = Reader(match.words, match.menu(match.scene(match.machine.seat)), {})
    code = Text("distance(place, quarry)", match.rules.definition.name.place)
    distance = match.rules.compiled.value(code, {"place": Thing("place")})
    steps = {
        option: distance(match.machine, place)
        for option, place in match.machine.menu.items()
        if "walk" in option
    }
    for typed in ("quarry", "walk quar"):
        with pytest.raises(RulekitError, match="You cannot choose Quarry now") as slip:
            reader.read(typed)
        assert steps[reader.read(str(slip.value).split()[-1])] == min(steps.values())


@pytest.mark.parametrize("height", [12, 24, 40])
def test_the_notes_keep_their_heads_on_a_short_screen(clue_after, height):
    match = clue_after("pick:ben", "pick:richie")
    lines = notes(match.scene(0), match.game.notebook(0), 80, height)
    assert any("Envelope" in line.plain for line in lines[1 - height :])


def test_a_card_under_the_board_is_listed_for_whoever_has_looked_at_it(play_at_random, clue_after):
    match = clue_after()
    play_at_random(match.game, until=lambda: "look:4" in match.game.decision.options)
    seat = match.machine.seat
    match.game.choose("look:4")
    assert ["[4]" in "".join(lines_of(match, each)) for each in (seat, 1 - seat)] == [True, False]


def test_a_foo_card_stays_on_the_screen_once_it_is_revealed(bundled, play_at_random):
    match = Match(bundled("the_loop").start(2, 3), Sitting(["human"] * 2))
    match.game.choose("pick:mr_time")
    match.game.choose("pick:v_girl")
    assert "Seen in" not in "".join(lines_of(match, 0))
    play_at_random(match.game, until=lambda: match.game.view(0)["zones"]["foo_deck"]["cards"])
    era = match.words.name(match.game.view(0)["zones"]["foo_deck"]["cards"][0], "card")
    assert f"Seen in the Foo deck: {era}" in "".join(lines_of(match, 0))


@pytest.mark.parametrize(("players", "language"), [(1, None), (4, None), (2, "ko")])
def test_a_small_screen_keeps_every_clone_and_mission_in_its_row(bundled, play_at_random, players, language):
    game = bundled("the_loop").start(players, 5, options={"difficulty": "eternity"})
    match = Match(game, Sitting(["human"] * players, language))

    def check():
        scene, zones = match.scene(match.machine.seat), game.view(0)["zones"]
        news = News(match.narrator.tell(match.events(0))[-30:])
        lines = Screen(scene, match.menu(scene), [""] * players, 80, True).fit(23, news)
        rows = " ".join(line.plain[1:].strip() for line in lines if line.plain[0] in "╭│╰")
        assert "…" not in rows
        missions = [card for name, zone in zones.items() if "face_up" in name for card in zone["cards"]]
        assert all(match.words.name(mission, "card") in rows for mission in missions)

    play_at_random(game, until=lambda: game.turn)
    play_at_random(game, decisions=40, until=check)
    assert game.turn > 2


def test_the_map_shows_passages_and_items(clue_after):
    match = clue_after("pick:ben", "pick:richie")
    Sandbox(match).run("raincoat.at = quarry")
    quarry = " ".join(line[3:15] for line in lines_of(match, 0)[22:27]).split()
    assert [word for word in quarry if word != "[]"] == ["Quarry", "→Library", "Raincoat"]


def test_columns_are_numbered_only_for_a_choice_of_column(bundled, play_at_random, clue_after):
    def heads(match):
        scene = match.scene(match.machine.seat)
        return Screen(scene, match.menu(scene), ["", ""], 100, True).whole()[1].plain.split()[:3]

    match = clue_after()
    play_at_random(match.game, until=lambda: "look:4" in match.game.decision.options)
    assert heads(match) == ["A", "B", "C"]
    assert heads(Match(bundled("connect_four").start(), Sitting(["human"] * 2))) == ["1", "2", "3"]


def test_a_mod_changes_help_and_labels_and_a_new_name_outdates_the_short_one(tmp_path):
    (tmp_path / "m.yaml").write_text(
        "format: 1\nfor: the_loop\nchange:\n  components.era.dawn_of_time.name: Big Bang\n"
        "  display.help: Good luck.\n  display.labels.era: '{it.energy} sparks'\n"
    )
    hints = (
        Match(rulekit.load("the_loop", [tmp_path / "m.yaml"]).start(), Sitting(["human"] * 2)).scene(0).hints
    )
    assert [hints.short_name(era) for era in ("dawn_of_time", "end_of_times")] == ["Big Bang", "End"]
    assert (hints.help(), hints.label("medieval")[0].text) == (["Good luck."], "0 sparks")


def test_a_short_line_says_its_opening_once_only_where_that_keeps_its_sense(small_game):
    rules = small_game("""
        actions: {wait: {}}
        display:
          panels:
            a: {lines: {b: {for: "n in [1, 2, 2]", text: "Boat {n}"}, c: {for: n in 1..2, text: "[{n}]"}}}
    """)
    scene = Match(rules.start(), Sitting(["human"] * 2)).scene(0)
    assert [item.text.plain for item in next(scene.panels(short=True)).items] == ["Boat 1, 2×2", "[1]", "[2]"]
