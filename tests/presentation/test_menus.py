"""What a menu says of its options: subjects, numbers, labels, warnings and what tells them apart."""

import pytest

import rulekit
from rulekit.presentation.menu.menus import Subject


def items(match):
    return {item.option: item for item in match.seat(match.deciding).menu().items}


def choose(match, option):
    assert match.referee().choose(option, match.decision)


def test_each_option_names_its_subject_as_the_scene_does(small_game, seated):
    rules = small_game("""
        components: {town: [ash, birch], cart: [wagon]}
        kinds: {card: {starts_in: deck}}
        cards: {rope: {copies: 2}, lamp: {}, key: {}}
        boards: {roads: {edges: [[ash, birch]]}}
        zones:
          deck: {holds: card, seen_by: nobody}
          hand: {holds: card, seen_by: everyone}
          rack: {holds: card, layout: row, seen_by: nobody}
        setup: |
          move [first(copies(rope)), lamp, key] to rack
          move last(copies(rope)) to hand
          show key to me
        actions:
          use: {pick: card in hand + rack}
          go: {pick: town in every town}
          push: {pick: cart in every cart}
          greet: {pick: other in seats}
          bid: {pick: n in 0..0}
          rest: {}
    """)
    match = seated(rules.start())
    assert {option: item.subject for option, item in items(match).items()} == {
        "use:rope": Subject("card", "rope#2"),
        "use:rack.1": Subject("card", "rack.1"),
        "use:rack.2": Subject("card", "rack.2"),
        "use:rack.3": Subject("card", "key"),
        "go:ash": Subject("place", "ash"),
        "go:birch": Subject("place", "birch"),
        "push:wagon": Subject("piece", "wagon"),
        "greet:seat0": Subject("seat", 0),
        "greet:seat1": Subject("seat", 1),
        "bid:0": None,
        "rest": None,
    }
    assert [item.amount for item in items(match).values() if item.amount is not None] == [0]
    cards = [card.id for zone in match.seat(0).scene().zones for card in zone.cards]
    assert cards == ["rope#2", "rack.1", "rack.2", "key"]


@pytest.mark.parametrize(("difficulty", "mega"), [("month", False), ("year", True)])
def test_a_mega_vortex_is_drawn_as_one_and_passing_in_it_is_warned_of(bundled, seated, difficulty, mega):
    match = seated(bundled("the_loop").start(2, 3, {"difficulty": difficulty}), "pick:mr_time", "pick:v_girl")
    assert not items(match)["pass"].warning
    match.sandbox().run("renaissance.vortex = true")
    shown = " ".join(fact.text for fact in match.seat(0).scene().boards[0].places["renaissance"].facts)
    warned = [option for option, item in items(match).items() if "loses the game" in item.warning]
    assert ("VORTEX" in shown, "MEGA VORTEX" in shown, warned) == (True, mega, ["pass"] * mega)
    choose(match, "pass")
    while not match.result and match.referee().scene().turn == 1:
        choose(match, "pass")
    assert bool(match.result) == mega


def test_squares_that_are_chosen_on_the_map_use_up_no_numbers(small_game, seated):
    rules = small_game("""
        boards: {field: {grid: ".............", legend: {".": {each: plot}}}}
        variables: {sown: {start: false, seen_by: everyone}}
        phases: {main: {repeat: true, may_pass: true}}
        actions:
          sow: {when: not sown, pick: plot in every plot, do: sown = true}
          reap: {when: sown}
    """)
    match = seated(rules.start())
    assert [items(match)[option].number for option in ("pass", "sow:a1", "sow:m1")] == ["1", "2", "14"]
    choose(match, "sow:a1")
    assert [items(match)[option].number for option in ("pass", "reap")] == ["1", "2"]


@pytest.mark.filterwarnings("ignore:.*two cards are called")
def test_two_options_never_read_the_same(small_game, seated):
    rules = small_game("""
        kinds: {card: {starts_in: left, variables: {wear: {start: 0, seen_by: everyone}}}}
        cards: {kit: {}, kit_b: {name: KIT}, rope: {copies: 2}, lamp: {copies: 2}}
        zones: {left: {holds: card, seen_by: everyone}, right: {holds: card, seen_by: everyone}}
        setup: |
          move first(copies(rope)) to right
          first(copies(lamp)).wear = 2
        actions:
          use: {pick: card in left + right}
          rest: {}
          nap: {name: Rest}
    """)
    match = seated(rules.start())
    assert sorted(item.name for item in items(match).values()) == [
        "Rest (nap)",
        "Rest (rest)",
        "Use KIT (kit_b)",
        "Use Kit (kit)",
        "Use Lamp (Wear: 0)",
        "Use Lamp (Wear: 2)",
        "Use Rope (Left)",
        "Use Rope (Right)",
    ]


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("Remove 1 rift from any era.", "0 rifts"),
        ("Add 1 energy to any era.", "1 energy"),
        ("Choose an era. Destroy each clone there.", "2 clones"),
    ],
)
def test_an_option_that_picks_an_era_shows_what_the_card_acts_on(seated, tmp_path, text, label):
    card = f"{{name: Rift Energy Clone, kind: artifact, era: medieval, dimension: star, text: {text}}}"
    (tmp_path / "m.yaml").write_text(f"format: 1\nfor: the_loop\ncards: {{probe: {card}}}\n")
    match = seated(rulekit.load("the_loop", [tmp_path / "m.yaml"]).start(2, 3), "pick:mr_time", "pick:v_girl")
    change = "move probe to hand[you]\nindustrial.rifts = 0\nindustrial.energy = 1\n"
    match.sandbox().run(
        change + "move clones[industrial] to clone_bag\nmove [cave_foo, doge_foo] to clones[industrial]"
    )
    choose(match, "use:probe")
    assert [item.label for item in items(match).values() if item.option.endswith("industrial")] == [label]


def test_a_kid_is_offered_with_their_power(bundled, seated):
    stanley = items(seated(bundled("clue_it").start(2, 3)))["pick:stanley"]
    assert stanley.label == "Sharp Eyes, as another player is shown a card, needs 3 players"
    assert stanley.card_text == "Look at the card that was shown."


@pytest.mark.parametrize("players", [2, 4])
def test_menus_mark_just_the_cards_that_the_seat_has_seen(bundled, seated, play_on, players):
    match, marks = seated(bundled("clue_it").start(players, 3)), set()

    def check(seat):
        if seat.bare_menu().name == "name":
            zones = seat.view()["zones"].values()
            known = {card for zone in zones for card in zone["cards"]}
            for item in items(match).values():
                assert bool(item.label) == (f"{item.subject.id}_rumor" in known)
                marks.add(item.label.partition(":")[0])
        return "seen" in marks and seat.view()["turn"] > 40

    play_on(match, until=check)
    assert {"", "seen", "in your hand"} <= marks


def test_a_label_does_not_hide_its_variable(small_game, seated):
    rules = small_game("""
        components: {town: [ash]}
        kinds: {town: {variables: {gold: {start: 3, seen_by: everyone}}}}
        actions: {visit: {pick: town in every town}}
        display: {labels: {town: "{it.gold} gold"}}
    """)
    match = seated(rules.start())
    assert items(match)["visit:ash"].label == "3 gold"
    assert [(fact.lead, fact.text) for fact in match.seat(0).scene().panels[0].facts] == [("Ash", "Gold: 3")]
