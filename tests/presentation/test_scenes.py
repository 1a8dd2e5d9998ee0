import random

import pytest

import rulekit
from rulekit.definition.files.finder import bundled_games
from rulekit.frontends.web.tables.viewpoints import Viewpoint
from rulekit.match.match import Match
from rulekit.match.seats import Sitting


def test_a_grid_has_its_doors_passages_and_pieces(bundled, seated):
    scene = seated(bundled("clue_it").start(2, 7), "pick:ben", "pick:richie").seat(0).scene()
    (town,) = scene.boards
    assert (town.cells[5][5].component, town.cells[5][5].door) == ("neibolt_house", True)
    assert "g6" in town.places["neibolt_house"].neighbours
    assert {id: place.passages for id, place in town.places.items() if place.passages} == {
        "sewer": ("neibolt_house",),
        "neibolt_house": ("sewer",),
        "library": ("quarry",),
        "quarry": ("library",),
    }
    ben = next(piece for place in town.places.values() for piece in place.pieces if piece.id == "ben")
    seat = scene.seats[0]
    assert (seat.look.name, seat.look.mark, seat.player, scene.focus) == ("Ben", "Bn", "you", "ben")
    assert scene.tints["Ben"] == seat.look.colour == ben.colour != ""


def test_a_face_down_card_and_its_variables_go_by_its_slot(small_game, seated):
    rules = small_game("""
        kinds: {card: {starts_in: deck, text: plain, variables: {wear: {start: 0, seen_by: everyone}}}}
        cards: {lamp: {}, key: {text: It opens.}}
        zones: {deck: {holds: card, seen_by: nobody}, rack: {holds: card, layout: row, seen_by: nobody}}
        setup: |
          move [lamp, key] to rack
          show key to me
          lamp.wear = 2
        actions: {rest: {}}
    """)
    scene = seated(rules.start()).seat(0).scene()
    (rack,) = (zone for zone in scene.zones if zone.id == "rack")
    assert [(card.id, card.look and card.look.name, card.text) for card in rack.cards] == [
        ("rack.1", None, ""),
        ("key", "Key", "It opens."),
    ]
    assert {each.owner: each.value for each in scene.variables} == {"rack.1": 2, "key": 0}
    assert [(fact.about, fact.text) for fact in scene.panels[0].facts] == [
        ("rack.1", "Rack: [1] ? (Wear: 2)"),
        ("key", "[2] Key"),
    ]


def test_a_mod_changes_help_and_labels_and_a_new_name_outdates_the_short_one(seated, tmp_path):
    (tmp_path / "m.yaml").write_text(
        "format: 1\nfor: the_loop\nchange:\n  components.era.dawn_of_time.name: Big Bang\n"
        "  display.help: Good luck.\n  display.labels.era: '{it.energy} sparks'\n"
    )
    game = rulekit.load("the_loop", [tmp_path / "m.yaml"]).start(2, 3)
    seat = seated(game, "pick:mr_time", "pick:v_girl").referee()
    places = seat.scene().boards[0].places
    assert [places[era].look.short_name for era in ("dawn_of_time", "end_of_times")] == ["Big Bang", "End"]
    assert seat.rules().paragraphs[-1] == "Good luck."
    labels = [item.label for item in seat.menu().items if item.subject and item.subject.kind == "place"]
    assert labels
    assert all("sparks" in label for label in labels)


def test_a_short_line_says_its_opening_once_only_where_that_keeps_its_sense(small_game, seated):
    rules = small_game("""
        actions: {wait: {}}
        display:
          panels:
            a: {lines: {b: {for: "n in [1, 2, 2]", text: "Boat {n}"}, c: {for: n in 1..2, text: "[{n}]"}}}
    """)
    (panel,) = seated(rules.start()).seat(0).scene().panels
    assert [fact.text for fact in panel.short_facts] == ["Boat 1, 2×2", "[1]", "[2]"]


def builds_on_others(game, steps):
    """Each seat's scene draws on its last one and on the first seat's. One is compared at each step."""
    players, luck = game.view(0)["players"], random.Random(4)
    match = Match(game, Sitting(["human"] * players), pictured=True)
    looks, log = [*map(match.seat, range(players)), match.watcher()], Viewpoint(match, 0, "en")
    for step in range(steps):
        start = len(looks[0].events()) - 5
        shown = [(look.scene(), look.notepad(), look.log(start)) for look in looks]
        again = Match(game.copy(), match.sitting, pictured=True)
        fresh = again.seat(n) if (n := step % len(looks)) < players else again.watcher()
        assert shown[n] == (fresh.scene(), fresh.notepad(), fresh.log(start))
        assert [*log.play(False, False).log] == again.seat(0).log()
        if game.over:
            break
        match.seat(match.deciding).choose(luck.choice(game.decision.options), match.decision)


@pytest.mark.parametrize("name", bundled_games())
def test_a_scene_that_builds_on_others_is_the_same_as_one_made_afresh(bundled, name):
    builds_on_others(bundled(name).start(seed=4), 40)


def test_a_scene_that_builds_on_another_seats_has_its_own_secrets_and_no_others(small_game):
    caves = """
        kinds:
          cave: {variables: {gold: {start: 0, seen_by: everyone}}}
          seat: {variables: {hoard: {start: 0, seen_by: owner}}}
        components: {cave: [east, west]}
        boards: {hill: {edges: [[east, west]]}}
        actions:
          dig: {pick: cave in every cave, do: "cave.gold += 1"}
          hide: {do: me.hoard += 1}
        display:
          places: {hill: {both: "{it.gold + me.hoard}"}}
          panels: {hoards: {for: player in seats, lines: {hoard: "{player.hoard}"}}}
    """
    builds_on_others(small_game(caves).start(), 18)
