"""The runner passes what is true, and fails at the right word on anything else."""

import random
import textwrap

import pytest

import rulekit
from rulekit.definition.files.finder import bundled_games
from rulekit.workshop.scenarios import Suite, scenario_text

GAME = """
format: 1
name: Market
players: {min: 2, max: 3, default: 2}
options:
  pace: {values: [slow, fast], default: slow}
kinds:
  seat:
    variables:
      coins: {start: 0, seen_by: owner}
  lot: {starts_in: stock}
components:
  lot: {vase: {copies: 2}, clock: {}, lamp: {}, rug: {}}
  stall: [north, south]
variables:
  rolls: {start: 0, resets: turn, seen_by: everyone}
  visited: {type: list of stall, seen_by: everyone}
zones:
  stock: {holds: lot, layout: pile, seen_by: nobody}
  hand: {holds: lot, per: seat, seen_by: owner}
dice:
  die: {faces: [1, 2, 3, 4, 5, 6]}
tables: {goal: 20}
setup: |
  visited += ask me to open "Which stall?" from every stall
  move 1 from stock to hand[0]
phases:
  dawn: {do: me.coins += 1}
  trade: {do: rolls += 10}
actions:
  draw: {during: trade, do: "move 1 from stock to hand[me]"}
  gamble: {during: trade, do: earn(roll(die))}
  blunder: {during: trade, when: pace is "fast", do: me.coins = 1 / (players - 2)}
rules:
  earn: {takes: {amount: number}, says: "{me} earns {amount} coin(s).", do: me.coins += amount}
endings:
  rich: {when: active.coins >= goal, winners: active}
"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text), encoding="utf-8")
    return path


@pytest.fixture
def folder(tmp_path):
    return write(tmp_path / "market" / "game.yaml", GAME).parent


@pytest.fixture(scope="module")
def market(tmp_path_factory):
    return write(tmp_path_factory.mktemp("games") / "market" / "game.yaml", GAME).parent


def problems(suite):
    return [*suite.problems, *(problem for scenario in suite.scenarios for problem in suite.run(scenario))]


@pytest.fixture
def run(market):
    def run(steps, given="setup: skip"):
        write(
            market / "tests" / "a.yaml", f"scenarios:\n  it:\n    given: {{{given}}}\n    steps: [{steps}]\n"
        )
        return problems(Suite(market))

    return run


def assert_located(found, word, *said):
    (problem,) = found
    assert problem.place.source.name == "tests/a.yaml"
    assert problem.place.source.text[problem.place.index :].startswith(word), problem
    for words in said:
        assert words in f"{problem.message}\n{problem.hint}", problem


DRAW = "{chance: lamp, choose: draw}, "
WIN = "setup: skip, variables: {seat_0.coins: 19}"


@pytest.mark.parametrize(
    ("given", "steps"),
    [
        ("", "{options: [open:north, open:south], values: {turn: 0}}"),
        ("", "{chance: rug, choose: open:south}, {zones: {'hand[0]': [rug]}}"),
        ("turn: 5", "{values: {visited: [north], turn: 5, 'count of hand[0]': 1}}"),
        ("setup: {choose: open:south, chance: rug}", "{values: {visited: south, 'hand[0]': [rug]}}"),
        ("setup: skip", "{values: {visited: empty, seat_0.coins: 1, rolls: 10}}"),
        ("phase: trade, active: 1", "{asked: 1, values: {seat_1.coins: 0, rolls: 10}}"),
        ("resume_at: phases.trade.actions", "{values: {rolls: 0}}"),
        ("variables: {rolls: 3, visited: south}", "{values: {rolls: 13, visited: [south]}}"),
        ("players: 3, options: {pace: fast}, turn: 1", "{offered: blunder, values: {players: 3}}"),
        ("set: tables.goal=1, turn: 1", "{result: {reason: rich, winners: 0, scores: [1, 0]}}"),
        ("setup: skip, zones: {stock: [rug, ...]}", "{choose: draw}, {zones: {'hand[0]': rug, box: []}}"),
        ("setup: skip, zones: {stock: [rug]}", "{zones: {box: [vase, vase, clock, lamp]}}"),
        ("setup: skip, zones: {stock: [rug, [clock, lamp]]}", "{chance: lamp, choose: [draw, draw]}"),
        ("setup: skip, zones: {'hand[1]': [vase#2, vase]}", "{zones: {'hand[1]': [vase, vase#1]}}"),
        ("setup: skip, zones: {'hand[1]': rug}, remembers: {0: rug}", "{sees: {0: [rug, 'hand[1]']}}"),
        ("setup: skip", DRAW + "{sees: {0: [lamp, seat_0.coins]}, does_not_see: {1: [lamp, seat_0.coins]}}"),
        ("setup: skip", DRAW + "{events: {1: {type: moved, card: nothing}}, no_events: {1: {card: lamp}}}"),
        ("setup: skip", "{chance: 6, choose: [draw, gamble]}, {events: {0: [{face: 6}, earns 6 coins]}}"),
        ("setup: skip", DRAW + "{events: {0: lamp}, no_events: {1: lamp}}"),
        ("setup: skip", "{choose: gamble}, {choose: draw}, {no_events: {0: {type: rolled}}, result: none}"),
    ],
)
def test_a_true_scenario_passes(run, given, steps):
    assert run(steps, given) == []


@pytest.mark.parametrize(
    ("steps", "word", "said"),
    [
        ("{expect: seat_0.coins is 2}", "seat_0", "actual:   seat_0.coins is 1"),
        ("{expect: [true, not stock]}", "not stock", "actual:   false"),
        ("{values: {rolls: 11}}", "rolls", "expected: 11\nactual:   10"),
        ("{values: {rolls > 0: 1}}", "rolls", "actual:   true"),
        ("{values: {every stall: [south, north]}}", "every", "actual:   [north, south]"),
        ("{zones: {stock: [vase, clock, lamp, rug]}}", "stock", "vase#2"),
        ("{zones: {'hand[0]': [rug, ...]}}", "hand", "actual:   []"),
        ("{asked: 1}", "1", "seat 0 chooses from [draw, gamble]"),
        ("{options: [draw]}", "[draw", "[gamble] extra"),
        ("{options: [draw, gamble, blunder]}", "[draw", "[blunder] missing"),
        ("{offered: [draw, blunder]}", "blunder", "[draw, gamble]"),
        ("{not_offered: [blunder, draw]}", "draw", "is offered"),
        ("{choose: [draw, blunder]}", "blunder", "seat 1 chooses from"),
        ("{result: rich}", "rich", "not over"),
        ("{choose: gamble}, {no_events: {0: rolled}}", "rolled", "{type: rolled}"),
        (DRAW + "{sees: {1: lamp}}", "lamp}", "does not see"),
        (DRAW + "{sees: {1: ['hand[0]']}}", "hand", "does not see"),
        (DRAW + "{does_not_see: {0: lamp}}", "lamp}", "actual:   [lamp]"),
        ("{does_not_see: {0: rolls}}", "rolls", "sees"),
        (DRAW + "{events: {1: {card: lamp}}}", "{card", "card: nothing"),
        (DRAW + "{events: {0: [{type: moved}, {type: chose}]}}", "{type: chose", "earlier"),
        (DRAW + "{no_events: {0: {card: lamp}}}", "{card", "witnessed"),
        ("{chance: 2, choose: gamble}, {events: {0: earns 3}}", "earns", "earns 2 coins"),
        ("{chance: [6, 5], choose: gamble}", "5", "never gave"),
        ("{chance: lampp, choose: draw}", "lampp", 'Did you mean "lamp"'),
        ("{choose: gamble}, {chance: 6}", "6", "never gave"),
    ],
)
def test_a_false_expectation_fails_at_its_word(run, steps, word, said):
    assert_located(run(steps), word, said)


@pytest.mark.parametrize(
    ("steps", "word", "said"),
    [
        ("{result: none}", "none", "rich"),
        ("{result: {winners: [1]}}", "{winners", "winners: [0]"),
        ("{result: {scores: [0, 1]}}", "{scores", "scores: [1, 0]"),
        ("{choose: draw}", "draw", "the game is over"),
        ("{asked: 0}", "0}", "the game is over"),
    ],
)
def test_a_finished_game_fails_what_it_contradicts(run, steps, word, said):
    assert_located(run(steps, WIN), word, said)


@pytest.mark.parametrize(
    ("steps", "word", "said"),
    [
        ("{chose: draw}", "chose", '"choose"'),
        ("{expect: rols is 1}", "rols", '"rolls"'),
        ("{expect: roll(die) is 1}", "roll", "chance"),
        ("{not_offered: gambel}", "gambel", '"gamble"'),
        ("{not_offered: 'open:nort'}", "nort", '"north"'),
        ("{does_not_see: {0: lampp}}", "lampp", '"lamp"'),
        ("{does_not_see: {2: lamp}}", "2", "0 to 1"),
        ("{no_events: {0: {type: movd}}}", "movd", '"moved"'),
        ("{no_events: {0: {crad: lamp}}}", "crad", '"card"'),
        ("{no_events: {0: {card: lampp}}}", "lampp", '"lamp"'),
        ("{zones: {stok: []}}", "stok", '"stock"'),
        ("{result: rick}", "rick", '"rich"'),
        ("{not_offered: 'open: north'}", ": north", "no space"),
        ("{expect: []}", "[]", "at least 1"),
    ],
)
def test_a_slip_in_a_step_is_an_error_even_where_it_would_pass(run, steps, word, said):
    assert_located(run(steps), word, said)


@pytest.mark.parametrize(
    ("given", "word", "said"),
    [
        ("from: nowhere", "nowhere", "no position"),
        ("players: 9", "9", "2 to 3"),
        ("options: {pace: quick}", "{pace", "slow, fast"),
        ("mods: ./absent", "./absent", "no mod"),
        ("zones: {'hand[2]': rug}", "hand", "no zone"),
        ("zones: {'hand[0]': rug, 'hand[seat0]': []}", "hand[seat0]", "hand[0] is given twice"),
        ("zones: {stock: [rugg]}", "rugg", '"rug"'),
        ("zones: {stock: [north]}", "north", "no card"),
        ("zones: {stock: [rug], 'hand[0]': [rug ]}", "rug ]", "too often"),
        ("zones: {'hand[0]': [[rug]]}", "[rug", "not a face-down pile"),
        ("zones: {stock: [..., ...]}", "[...", "only once"),
        ("variables: {seat_0.coin: 1}", "seat_0", '"seat_0.coins"'),
        ("variables: {rolls: many}", "many", "cannot be"),
        ("variables: {rolls: [{a: b}]}", "{a", "not a value"),
        ("variables: {visited: [rug]}", "[rug", "cannot be"),
        ("active: 2", "2", "no seat"),
        ("phase: trad", "trad", '"trade"'),
        ("phase: trade, resume_at: turn", "resume_at", "not both"),
        ("setup: {choose: [open:north, draw]}", "draw", "setup is over"),
        ("setup: {chance: 6}", "6", "never gave"),
    ],
)
def test_a_slip_in_a_position_is_an_error_at_its_word(run, given, word, said):
    assert_located(run("{result: none}", given), word, said)


def test_a_failing_rule_fails_the_scenario_at_the_rule(run):
    (problem,) = run("{choose: blunder}", "turn: 1, options: {pace: fast}")
    assert (problem.place.source.name, problem.message) == ("game.yaml", "this divides by zero")


def test_positions_add_up_across_files_and_from_replaces_the_files_given(folder):
    write(
        folder / "tests" / "z.yaml",
        """
        positions:
          bare: {setup: skip, zones: {"hand[0]": [vase, rug]}}
          rich: {from: bare, variables: {seat_1.coins: 5}}
        """,
    )
    write(
        folder / "tests" / "a.yaml",
        """
        given: {from: rich, active: 1}
        scenarios:
          adds:
            given: {zones: {"hand[1]": [vase, rug]}}
            steps: [{values: {seat_1.coins: 6}, zones: {"hand[0]": [vase], "hand[1]": [vase, rug]}}]
          replaces:
            given: {from: bare}
            steps: [{asked: 0, values: {seat_1.coins: 0}}]
        """,
    )
    suite = Suite(folder)
    assert (len(suite.scenarios), problems(suite)) == (2, [])


def test_a_position_cannot_start_from_itself(folder):
    text = "positions: {a: {from: b}, b: {from: a}}\nscenarios: {it: {given: {from: a}, steps: [{asked: 0}]}}"
    write(folder / "tests" / "a.yaml", text)
    assert_located(problems(Suite(folder)), "a}}", "starts from itself")


def test_a_broken_file_does_not_stop_the_others(folder):
    write(folder / "tests" / "a.yaml", "scenarios: [")
    write(folder / "tests" / "b.yaml", "scenarios: {it: {steps: [{asked: 0}]}}")
    suite = Suite(folder)
    assert [problem.place.source.name for problem in suite.problems] == ["tests/a.yaml"]
    assert [suite.run(scenario) for scenario in suite.scenarios] == [[]]


def test_a_mods_scenarios_run_with_it_and_can_use_the_games_positions(folder):
    write(folder / "tests" / "props" / "mod.yaml", "format: 1\nfor: market\ntables: {tip: 3}")
    write(
        folder / "tests" / "a.yaml",
        "positions: {tipped: {mods: ./props}}\nscenarios: {base: {steps: [{values: {goal: 20}}]}}",
    )
    write(folder / "mods" / "short" / "mod.yaml", "format: 1\nfor: market\nchange: {tables.goal: 5}")
    assert [problem.message for problem in problems(Suite(folder, ["short"]))] == ["goal is wrong"]
    write(
        folder / "mods" / "short" / "tests" / "a.yaml",
        "scenarios: {own: {given: {from: tipped, mods: short}, steps: [{values: {goal: 5, tip: 3}}]}}",
    )
    suite = Suite(folder, ["short"])
    assert ([scenario.name for scenario in suite.scenarios], problems(suite)) == (["own"], [])


@pytest.mark.parametrize("name", bundled_games())
def test_a_written_position_runs_as_a_scenario_and_has_the_same_state(name, tmp_path):
    suite, game, chooser = Suite(name), rulekit.load(name).start(seed=3), random.Random(3)
    for decision in range(150):
        if decision % 29 == 0 or game.over:
            text = scenario_text(game, "여기: 1")
            zones = {zone: shown["cards"] for zone, shown in game.view("referee")["zones"].items()}
            text += f"    - zones: {zones}\n" if zones else ""
            (scenario,) = suite.read(write(tmp_path / "a.yaml", text))
            assert suite.run(scenario) == [], text
        if game.over:
            break
        game.choose(chooser.choice(game.decision.options))


def test_a_part_of_an_option_or_of_a_number_does_not_slip_through(folder):
    write(
        folder / "game.yaml",
        GAME.replace("actions:\n", "actions:\n  buy: {during: trade, pick: n in 14..15, do: earn(n)}\n"),
    )
    cases = [
        "{not_offered: buy}",
        "{choose: 'buy:15', no_events: {0: {option: buy}}}",
        "{choose: 'buy:15', events: {0: earns 1}}",
    ]
    scenarios = "".join(
        f"  case{n}: {{given: {{turn: 1}}, steps: [{steps}]}}\n" for n, steps in enumerate(cases)
    )
    write(folder / "tests" / "parts.yaml", f"scenarios:\n{scenarios}")
    suite = Suite(folder)
    assert [suite.run(scenario)[0].message for scenario in suite.scenarios] == [
        '"buy" is offered',
        '"buy" is only the start of an option',
        "seat 0 did not witness this",
    ]


def test_a_variable_that_was_shown_is_seen_until_it_changes(small_folder):
    folder = small_folder(
        """
        variables: {reef: {start: 3, seen_by: nobody}}
        actions: {sound: {do: show reef to me}, drift: {do: reef += 1}}
        endings: {done: {when: turn is 9}}
        """
    )
    steps = (
        "{choose: sound, sees: {0: reef}, does_not_see: {1: reef}}, {choose: drift, does_not_see: {0: reef}}"
    )
    write(folder / "tests" / "a.yaml", f"scenarios: {{it: {{steps: [{steps}]}}}}")
    assert problems(Suite(folder)) == []
