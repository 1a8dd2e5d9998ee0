"""Actions that can be taken for ever: `smart` ends its turn all the same, and the play check names them."""

import pytest

import rulekit
from rulekit.bots.players import Player
from rulekit.workshop.playcheck.checker import check_play
from rulekit.workshop.playcheck.setups import Setup

GAME = """
name: Yard
variables:
  taps: {start: 0, seen_by: everyone}
  locked: {start: false, seen_by: everyone}
  gold: {start: 0, seen_by: everyone}
  fuel: {start: %d, seen_by: everyone}
  dug: {start: false, seen_by: everyone, resets: turn}
phases: {work: {repeat: true, may_pass: true}}
endings: {dusk: {when: turn is 4, score: gold}}
actions:
  dig: {when: not dug, do: "dug = true\\ngold += 1"}
"""
ENDLESS = {
    "nothing": "tap: {}",
    "counter": "tap: {do: taps += 1}",
    "countdown": "tap: {do: taps -= 1}",
    "gain": "tap: {do: gold += 1}",
    "chance": "tap: {do: taps = random(1..1000)}",
    "picks": "tap: {pick: n in 1..30, do: taps += n}",
    "asks": """tap: {do: 'taps = ask me "How many?" from 1..3'}""",
    "cycle": "tap: {when: not locked, do: locked = true}\n  untap: {when: locked, do: locked = false}",
}
ADVICE = {
    "none": "{effort: 50}",
    "for it": "{options: {a: {for: tap, worth: 2}, b: {for: dig, worth: 1}}}",
    "positions": "{effort: 50, positions: {a: {worth: gold}}}",
    "mid-turn": '{effort: 50, positions: {a: {worth: gold}, b: {when: phase is "work", worth: 5}}}',
    "the counter": "{effort: 50, positions: {a: {worth: gold + taps}}}",
}


@pytest.fixture
def yard(small_game):
    def load(actions, advice="{}", fuel=0):
        return small_game(f"{GAME % fuel}  {actions}\nadvice: {advice}", players=1)

    return load


def smart_choices(rules, players=1, most=400):
    game, made = rules.start(players, 1), []
    bots = [Player("smart", rules.program, seat, 1) for seat in range(players)]
    while not game.over and len(made) < most:
        made.append(bots[game.decision.seat].choose(game._machine))
        game.choose(made[-1])
    assert game.over
    return made


@pytest.mark.parametrize("advice", ADVICE)
@pytest.mark.parametrize("actions", ENDLESS)
def test_smart_ends_its_turn(yard, actions, advice):
    made = smart_choices(yard(ENDLESS[actions], ADVICE[advice]))
    assert advice == "none" or made.count("dig") >= 3


@pytest.mark.parametrize("actions", ["nothing", "counter", "cycle"])
def test_a_plan_has_no_step_that_gains_nothing(yard, actions):
    assert "tap" not in smart_choices(yard(ENDLESS[actions], ADVICE["mid-turn"]))


def test_smart_goes_on_while_a_store_lasts_or_its_advice_says_so(yard):
    bounded = yard("tap: {cost: 1 from fuel, do: gold += 1}", ADVICE["for it"], fuel=150)
    assert smart_choices(bounded).count("tap") == 150
    advised = yard(ENDLESS["counter"], "{options: {a: {for: tap, worth: 1 if taps < 30 else -1}}}")
    assert smart_choices(advised).count("tap") == 30


def test_smart_saves_up_by_steps_that_gain_nothing_yet(yard):
    actions = (
        "tap: {when: turn is 1, do: taps += 1}\n  build: {when: gold < 9, cost: 5 from taps, do: gold += 9}"
    )
    assert "build" in smart_choices(yard(actions, "{positions: {a: {worth: gold}}}"))


def test_smart_finishes_a_bundled_game_in_which_a_step_is_free(tmp_path):
    (tmp_path / "free.yaml").write_text("format: 1\nfor: the_loop\nchange: {tables.energy_costs.step: 0}")
    made = smart_choices(rulekit.load("the_loop", mods=[tmp_path / "free.yaml"]), 2, most=1_500)
    assert made.count("pass") > 5


def findings(rules):
    return check_play(rules, [Setup(1, {})], 2).findings


@pytest.mark.parametrize("actions", ["counter", "countdown", "chance", "picks", "asks", "cycle"])
def test_the_check_names_an_action_that_repeats_without_end(yard, actions):
    rules = yard(ENDLESS[actions])
    [finding] = findings(rules)
    assert finding.kind == "endless_turn" and not finding.problem.notice
    assert finding.problem.place == rules.definition.actions["tap"].id.place
    assert ('"untap"' in finding.problem.message) == (actions == "cycle")
    assert "dig" not in finding.problem.message


@pytest.mark.parametrize(
    ("actions", "fuel"),
    [
        ("tap: {cost: 1 from fuel}", 5),
        ("tap: {cost: 1 from fuel}", 1_000_000),
        ("tap: {when: fuel is not 0, do: fuel -= 1}", 3_000),
        ("tap: {when: taps < fuel, do: taps += 1}", 50_000),
        ("tap: {do: 'if random(1..6) is 1: end phase'}", 0),
        ("tap: {cost: 2 from fuel, do: taps += 1}\n  untap: {cost: 1 from taps, do: fuel += 1}", 100_000),
    ],
)
def test_the_check_lets_an_action_be_that_runs_out(yard, actions, fuel):
    assert not findings(yard(actions, fuel=fuel))
