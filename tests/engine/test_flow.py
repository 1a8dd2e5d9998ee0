"""Turns, phases, actions and endings."""

import pytest

import rulekit

STATE = """
variables:
  trail: {type: list of number, seen_by: everyone}
  energy: {start: 3, seen_by: everyone, resets: turn}
"""


def play(rules, *choices):
    game = rules.start(seed=1)
    for choice in choices:
        game.choose(choice)
    return game


PHASES = """
turns: {first: 1, start: trail += 1, end: trail += 9}
phases:
  skipped: {when: turn > 5, do: trail += 2}
  act: {do: trail += 3, repeat: true, may_pass: energy < 3}
  reply: {who: next of active, do: trail += 4}
actions:
  buy: {during: act, pick: n in 1..4 where n is not 2, cost: n from energy}
  rest: {during: act, when: [energy is 3], do: end phase}
  leave: {during: act, do: end turn}
  nod: {during: reply}
"""


def test_an_action_is_offered_when_it_is_allowed_and_can_be_paid_for(small_game):
    rules = small_game(STATE, PHASES)
    assert play(rules).decision.options == ["buy:1", "buy:3", "rest", "leave"]
    assert play(rules, "buy:1").decision.options == ["buy:1", "leave", "pass"]


@pytest.mark.parametrize(
    ("choices", "trail", "turn", "seat"),
    [
        ((), [1, 3], 1, 1),
        (("rest",), [1, 3, 4], 1, 0),
        (("buy:3", "pass", "nod"), [1, 3, 4, 9, 1, 3], 2, 0),
        (("leave",), [1, 3, 9, 1, 3], 2, 0),
    ],
)
def test_a_turn_goes_through_its_phases(small_game, choices, trail, turn, seat):
    game = play(small_game(STATE, PHASES), *choices)
    assert game.view(0)["variables"] == {"trail": trail, "energy": 3}
    assert (game.turn, game.decision.seat) == (turn, seat)


def test_the_highest_scores_win_unless_winners_are_named(small_game):
    ending = "actions: {go: {}}\nendings: {over: {when: turn is 2, score: 0 if seat is 1 else 4%s}}"
    assert play(small_game(ending % "", players=3), "go", "go").result == rulekit.Result(
        "over", [0, 2], [4, 0, 4]
    )
    assert play(small_game(ending % ", winners: 1", players=3), "go", "go").result.winners == [1]


def test_a_phase_with_no_possible_action_is_an_error_not_a_silent_skip(small_game):
    game = play(small_game("phases: {act: {}}\nactions: {go: {when: turn is 1}}"))
    with pytest.raises(rulekit.RuleError, match='3:10: dead end: no action is possible in the phase "act"'):
        game.choose("go")
    assert game.decision.options == ["go"]


def test_turns_with_no_decision_and_no_ending_are_stopped(small_game):
    with pytest.raises(rulekit.RuleError, match="turn follows turn"):
        small_game("phases: {idle: {}}").start()


def test_a_score_is_worked_out_as_the_seat_that_gets_it(small_game):
    game = small_game(
        "kinds: {seat: {variables: {coins: {start: 1, seen_by: everyone}}}}",
        "actions: {earn: {do: me.coins += 2}}",
        "rules: {wealth: {is: me.coins}}",
        'endings: {rich: {when: wealth > 2, score: wealth, says: "{me} ends it."}}',
    ).start()
    game.choose("earn")
    assert (game.result.scores, game.result.winners) == ([3, 1], [0])
    assert game.events(0)[-2]["values"] == {"me": 0}


def test_the_endings_are_tested_after_a_pass(small_game):
    game = small_game(
        "phases: {day: {may_pass: true}}", "actions: {go: {}}", "endings: {dusk: {when: turn is 2}}"
    ).start()
    game.choose("pass")
    game.choose("pass")
    assert game.over
