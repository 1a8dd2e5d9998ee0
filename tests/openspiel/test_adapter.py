import pickle

import pytest

import rulekit
from rulekit.definition.loading import bundled_games

pyspiel = pytest.importorskip("pyspiel")

from open_spiel.python.algorithms import cfr, expected_game_score, exploitability  # noqa: E402

from rulekit.openspiel import as_game  # noqa: E402


def kuhn(**changes):
    bounds = {"max_length": 3, "max_options": 2, "min_score": -2, "max_score": 2, "zero_sum": True}
    return as_game(rulekit.load("kuhn_poker"), **bounds | changes)


@pytest.mark.parametrize("name", sorted(bundled_games()))
def test_passes_openspiels_random_simulation_test(name):
    game = as_game(rulekit.load(name), max_length=100, max_options=400, min_score=-13, max_score=25)
    pyspiel.random_sim_test(
        game, num_sims=1 if name in ("clue_it", "the_loop") else 4, serialize=False, verbose=False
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
