"""What a menu says of its options: numbers, labels, warnings and the names that tell them apart."""

import json

import pytest

import rulekit
from rulekit.frontends.terminal.drawing.screen import Screen
from rulekit.frontends.terminal.match import Match, Sitting
from rulekit.frontends.terminal.sandbox import Sandbox

CLIFF = """
    components: {spot: [meadow, cliff]}
    variables:
      tired: {start: false, seen_by: everyone}
      trap: {start: true, seen_by: nobody}
    phases: {main: {repeat: true, may_pass: true}}
    actions:
      go: {when: not tired, pick: spot in every spot}
      dig: {when: not tired, do: 'let spot = ask me "Where?" from every spot'}
      run: {when: not tired, do: tired = true}
    display:
      warnings:
        steep: {for: "spot in [cliff]", text: "{spot} is steep."}
        wet: {option: meadow, text: It is wet.}
        asleep: {option: pass, when: tired, text: You will not wake.}
        spoiler: {option: run, when: trap, text: It is a trap.}
"""


def items(match):
    return {item.option: item for item in match.menu(match.scene(match.machine.seat)).entries}


def seated(rules, *options, players=2, seed=3, **settings):
    match = Match(rules.start(players, seed, **settings), Sitting(["human"] * players))
    for option in options:
        match.game.choose(option)
    return match


@pytest.fixture
def play(piped, small_folder, tmp_path, chosen):
    def run(game, *lines, flags=()):
        save = tmp_path / "s"
        folder = small_folder(game, players=1)
        return piped("play", folder, "--save", save, *flags, lines=lines)[1], chosen(save)

    return run


@pytest.mark.parametrize(
    ("lines", "warning", "made"),
    [
        (["go cliff", "n", "go meadow"], "Cliff is steep.", ["go:meadow"]),
        (["go cliff", "y"], "Cliff is steep.", ["go:cliff"]),
        (["go cliff", "", "dig", "cliff", "1"], "Cliff is steep.", ["dig"]),
        (["dig", "meadow", "y"], "It is wet.", ["dig", "meadow"]),
        (["run"], "Pass (!)", ["run"]),
        (["run", "pass", "no", "wait", "no"], "You will not wake.", ["run"]),
        (["run", "wait", "yes"], "You will not wake.", ["run", "pass"]),
    ],
)
def test_a_warned_option_is_only_taken_when_a_person_confirms(play, lines, warning, made):
    printed, chosen = play(CLIFF, *lines)
    assert warning in printed
    assert chosen == made
    assert "trap" not in printed


def test_a_program_confirms_nothing(play):
    printed, chosen = play(CLIFF, "go:cliff", "run", flags=["--json"])
    assert chosen == ["go:cliff", "run"]
    assert "steep" not in printed
    assert set(json.loads(printed.splitlines()[0])) == {
        *["type", "seat", "name", "prompt", "options", "view", "events"]
    }


@pytest.mark.parametrize(("difficulty", "mega"), [("month", False), ("year", True)])
def test_a_mega_vortex_is_drawn_as_one_and_passing_in_it_is_warned_of(bundled, difficulty, mega):
    match = seated(bundled("the_loop"), "pick:mr_time", "pick:v_girl", options={"difficulty": difficulty})
    assert not items(match)["pass"].warning
    Sandbox(match).run("renaissance.vortex = true")
    shown = " ".join(line.plain for line in Screen(match.scene(0), None, ["", ""], 80, True).whole())
    warned = [option for option, item in items(match).items() if "loses the game" in item.warning]
    assert ("VORTEX" in shown, "MEGA VORTEX" in shown, warned) == (True, mega, ["pass"] * mega)
    match.game.choose("pass")
    while not match.game.over and match.game.turn == 1:
        match.game.choose("pass")
    assert match.game.over == mega


HAND = """
    kinds: {card: {starts_in: hand}}
    cards: {ace: {}, king: {}, queen: {}}
    zones: {hand: {holds: card, seen_by: everyone}, pile: {holds: card, seen_by: everyone}}
    phases: {main: {repeat: true, may_pass: true}}
    actions:
      regain: {pick: card in pile, do: move card to hand}
      lay: {pick: card in hand, do: move card to pile}
      shed:
        do: |
          repeat 2 times:
            let card = ask me "Which?" from hand
            move card to pile
"""


@pytest.mark.parametrize(
    ("lines", "made"),
    [
        ("1 2 3", ["lay:ace", "lay:king", "lay:queen"]),
        ("1 1 6 1", ["lay:ace", "regain:ace", "lay:ace"]),
        ("2 undo 3 5", ["lay:queen", "pass"]),
        ("4 1 2", ["shed", "ace", "king"]),
        ("1 5 1", ["lay:ace", "pass", "regain:ace"]),
    ],
)
def test_an_option_keeps_its_number_through_a_turn(play, lines, made):
    assert play(HAND, *lines.split())[1] == made


def test_numbers_outlast_a_resume_and_a_spent_one_says_what_it_was(play, piped, chosen, tmp_path):
    play(HAND, "1")
    printed = piped("resume", tmp_path / "s", lines=["1", "2"])[1]
    assert '1 was "Lay Ace", which is not an option now.' in printed
    assert chosen(tmp_path / "s") == ["lay:ace", "lay:king"]


def test_squares_that_are_chosen_on_the_map_use_up_no_numbers(small_game):
    rules = small_game("""
        boards: {field: {grid: ".............", legend: {".": {each: plot}}}}
        variables: {sown: {start: false, seen_by: everyone}}
        phases: {main: {repeat: true, may_pass: true}}
        actions:
          sow: {when: not sown, pick: plot in every plot, do: sown = true}
          reap: {when: sown}
    """)
    match = seated(rules)
    assert [items(match)[option].number for option in ("pass", "sow:a1", "sow:m1")] == ["1", "2", "14"]
    match.game.choose("sow:a1")
    assert [items(match)[option].number for option in ("pass", "reap")] == ["1", "2"]


@pytest.mark.filterwarnings("ignore:.*two cards are called")
def test_two_options_never_read_the_same(small_game):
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
    match = seated(rules)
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
    scene = match.scene(0)
    assert "KIT (kit_b)" in " ".join(
        line.plain for line in Screen(scene, match.menu(scene), ["", ""], 80, True).question()
    )


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("Remove 1 rift from any era.", "0 rifts"),
        ("Add 1 energy to any era.", "1 energy"),
        ("Choose an era. Destroy each clone there.", "2 clones"),
    ],
)
def test_an_option_that_picks_an_era_shows_what_the_card_acts_on(tmp_path, text, label):
    card = f"{{name: Rift Energy Clone, kind: artifact, era: medieval, dimension: star, text: {text}}}"
    (tmp_path / "m.yaml").write_text(f"format: 1\nfor: the_loop\ncards: {{probe: {card}}}\n")
    match = seated(rulekit.load("the_loop", [tmp_path / "m.yaml"]), "pick:mr_time", "pick:v_girl")
    change = "move probe to hand[you]\nindustrial.rifts = 0\nindustrial.energy = 1\n"
    Sandbox(match).run(
        change + "move clones[industrial] to clone_bag\nmove [cave_foo, doge_foo] to clones[industrial]"
    )
    match.game.choose("use:probe")
    assert [item.label for item in items(match).values() if item.named.value == "industrial"] == [label]


def test_a_kid_is_offered_with_their_power(bundled):
    stanley = items(seated(bundled("clue_it")))["pick:stanley"]
    assert stanley.label == "Sharp Eyes, as another player is shown a card, needs 3 players"
    assert stanley.card_text == "Look at the card that was shown."


@pytest.mark.parametrize("players", [2, 4])
def test_menus_mark_just_the_cards_that_the_seat_has_seen(bundled, play_at_random, players):
    match, marks = seated(bundled("clue_it"), players=players), set()

    def check():
        if match.game.decision.name == "name":
            zones = match.game.view(match.machine.seat)["zones"].values()
            known = {card for zone in zones for card in zone["cards"]}
            for item in items(match).values():
                assert bool(item.label) == (f"{item.named.value}_rumor" in known)
                marks.add(item.label.partition(":")[0])
        return "seen" in marks and match.game.turn > 40

    play_at_random(match.game, until=check)
    assert {"", "seen", "in your hand"} <= marks


def test_a_label_does_not_hide_its_variable(small_game):
    rules = small_game("""
        components: {town: [ash]}
        kinds: {town: {variables: {gold: {start: 3, seen_by: everyone}}}}
        actions: {visit: {pick: town in every town}}
        display: {labels: {town: "{it.gold} gold"}}
    """)
    match = seated(rules)
    assert items(match)["visit:ash"].label == "3 gold"
    assert "Ash Gold: 3" in [line.plain for line in Screen(match.scene(0), None, ["", ""], 80, True).whole()]
