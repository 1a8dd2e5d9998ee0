import copy
import itertools
import json
import pickle
import random
import subprocess
import sys

import pytest

import rulekit
from rulekit.definition.files.finder import bundled_games

pyspiel = pytest.importorskip("pyspiel")

from open_spiel.python.algorithms import cfr, expected_game_score, exploitability, minimax  # noqa: E402
from open_spiel.python.observation import make_observation  # noqa: E402

from rulekit.openspiel import as_game  # noqa: E402


def kuhn(**changes):
    bounds = {"max_length": 3, "max_options": 2, "min_score": -2, "max_score": 2, "zero_sum": True}
    return as_game(rulekit.load("kuhn_poker"), **bounds | changes)


@pytest.mark.parametrize("name", sorted(bundled_games()))
def test_passes_openspiels_random_simulation_test(name):
    game = as_game(rulekit.load(name), max_length=100, max_options=400, min_score=-26, max_score=300)
    pyspiel.random_sim_test(
        game,
        num_sims=1 if name in ("clue_it", "the_loop", "market_town", "hearts", "hex_traders") else 4,
        serialize=False,
        verbose=False,
    )


def test_cfr_finds_the_value_of_kuhn_poker():
    game = kuhn()
    solver = cfr.CFRPlusSolver(game)
    for _ in range(300):
        solver.evaluate_and_update_policy()
    policy = solver.average_policy()
    value = expected_game_score.policy_value(game.new_initial_state(), [policy] * 2)[0]
    assert value == pytest.approx(-1 / 18, abs=1e-4)
    assert exploitability.exploitability(game, policy) < 1e-3


def play_last_options(game):
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(state.legal_actions()[-1])
    return state


def test_a_match_is_cut_off_at_the_bound_on_length():
    assert play_last_options(kuhn(max_length=1)).returns() == [0, 0]


@pytest.mark.parametrize("bound", [{"max_options": 1}, {"max_score": 1}])
def test_passing_another_bound_is_an_error_that_names_it(bound):
    with pytest.raises(rulekit.RulekitError, match=next(iter(bound))):
        play_last_options(kuhn(**bound)).returns()


def test_a_game_survives_pickling():
    assert play_last_options(pickle.loads(pickle.dumps(kuhn()))).returns() == [2, -2]


def roomy(rules, **changes):
    return as_game(
        rules, **{"max_length": 9, "max_options": 400, "min_score": -99, "max_score": 99} | changes
    )


def after(game, *actions):
    state = game.new_initial_state()
    for action in actions:
        state.apply_action(action)
    return state


def test_alpha_beta_finds_that_tic_tac_toe_is_a_draw(bundled):
    game = roomy(bundled("tic_tac_toe"), zero_sum=True)
    assert minimax.alpha_beta_search(game)[0] == 0
    assert minimax.alpha_beta_search(game, after(game, 4, 1))[0] == 1
    assert (game.max_chance_outcomes(), game.max_history_length()) == (0, 9)


CARDS = """
    kinds: {card: {starts_in: one}}
    cards: {a: {}, b: {}}
    zones:
      two: {holds: card, layout: row, seen_by: everyone}
      one: {holds: card, layout: %s, seen_by: %s}
"""
MARKS = "kinds: {seat: {variables: {m: {start: 0, seen_by: %s}}}}"


@pytest.mark.parametrize(
    ("extra", "action", "chance", "secrets"),
    [
        ("", "says: Roll a random shuffle and ask.", False, False),
        ("dice: {die: {faces: [1, 2]}}", "do: n = 1", False, False),
        ("dice: {die: {faces: [1, 2]}}", "do: n = roll(die)", True, False),
        ("", "do: n = random(1..3)", True, False),
        ("", """do: 'n = random(1..3) + (ask me openly "N?" from 1..3)'""", True, True),
        ("", """do: 'n = ask me openly "Which?" from 1..3'""", False, False),
        ("", """do: 'n = ask me "Which?" from 1..3'""", False, True),
        ("", "secret: true", False, True),
        (MARKS % "owner", "do: me.m = 1", False, True),
        (MARKS % "nobody", "do: me.m = 1", False, False),
        (MARKS % "nobody", "do: me.m = random(1..3)", True, True),
        (CARDS % ("bag", "everyone"), "do: move 1 from one to two", True, False),
        (CARDS % ("bag", "everyone"), "do: move a to two", False, False),
        (CARDS % ("row", "everyone"), "do: move a to two", True, False),
        (CARDS % ("pile", "nobody"), "do: move one to two", True, True),
    ],
)
def test_a_game_claims_chance_and_secrets_by_what_its_rules_do(small_game, extra, action, chance, secrets):
    rules = small_game(
        "variables: {n: {start: 0, seen_by: everyone}}", f"actions:\n  go:\n    {action}", extra
    )
    claims, sorts = roomy(rules).get_type(), pyspiel.GameType
    assert (claims.chance_mode != sorts.ChanceMode.DETERMINISTIC) == chance
    assert (claims.information != sorts.Information.PERFECT_INFORMATION) == secrets


def test_a_history_with_much_chance_stays_within_its_bounds(small_game):
    rules = small_game("actions:\n  go:\n    do: |\n      repeat 30 times: let n = random(1..2)")
    for length in (2, 1_000_000):
        game = roomy(rules, max_length=length)
        state = after(game, *[0] * 62)
        assert len(state.history()) <= min(game.max_history_length(), game.max_move_number())
        assert game.max_chance_nodes_in_history() >= 60


@pytest.mark.parametrize(("public", "recall"), [*itertools.product([True, False], repeat=2)])
@pytest.mark.parametrize(
    ("private", "known"), [("NONE", []), ("SINGLE_PLAYER", [1]), ("ALL_PLAYERS", [0, 1])]
)
def test_each_kind_of_observer_shows_what_it_was_asked_for_and_no_more(public, recall, private, known):
    game = kuhn()
    kind = pyspiel.IIGObservationType(public, recall, getattr(pyspiel.PrivateInfoType, private))
    observer = make_observation(game, kind)
    seen = observer.string_from(after(game, 0, 0), 1)
    assert [seat for seat, card in enumerate(["jack", "queen", "king"]) if card in seen] == known
    assert (observer.string_from(after(game, 0, 0, 1), 1) != seen) == public
    assert pyspiel._Observation(game, game.make_observer(kind, {})).string_from(after(game, 0, 0), 1) == seen


def test_a_hand_that_only_the_others_see_is_not_public(bundled):
    game = roomy(bundled("hanabi"))
    observer = make_observation(game, pyspiel.IIGObservationType(True, False, pyspiel.PrivateInfoType.NONE))
    zones = json.loads(observer.string_from(after(game, *[0] * 10), 0))["zones"]
    assert [(zones[name]["count"], zones[name]["cards"]) for name in ("hand[0]", "hand[1]")] == [(5, [])] * 2


def test_the_default_observer_gives_the_observation():
    game = kuhn()
    state = after(game, 0, 0)
    assert pyspiel._Observation(game, game.make_observer({})).string_from(
        state, 0
    ) == state.observation_string(0)


@pytest.mark.parametrize("twin", [copy.copy, copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
def test_a_state_is_copied_and_pickled_at_any_point(bundled, twin):
    state, chooser = roomy(bundled("leduc_poker")).new_initial_state(), random.Random(1)
    while not state.is_terminal():
        other, action = twin(state), chooser.choice(state.legal_actions())
        state.apply_action(action)
        assert other.history() == state.history()[:-1]
        other.apply_action(action)
        assert other.information_state_string(0) == state.information_state_string(0)
    assert twin(state).returns() == state.returns()


def test_a_pickled_state_goes_on_in_another_process():
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).child(1).returns())"
    state = pickle.dumps(after(kuhn(), 0, 0, 1))
    assert subprocess.check_output([sys.executable, "-c", code], input=state).strip() == b"[-2.0, 2.0]"
