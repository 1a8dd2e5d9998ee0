import pytest

from rulekit import DefinitionError, RuleError

GAME = """
variables:
  story: {type: list of text, seen_by: everyone}
  steps: {start: 0, resets: round, seen_by: everyone}
actions:
  go: {do: steps += 1}
  leave: {do: end round}
turns: {end: 'story += "turn"'}
"""


def begun(game):
    return [
        (e["type"], e.get("seat", e.get("round"))) for e in game.events(0) if e["type"] in ("round", "turn")
    ]


def played(rules, *choices):
    game = rules.start(seed=1)
    for choice in choices:
        game.choose(choice)
    return game


def test_by_default_a_round_is_a_turn_for_each_player(small_game):
    rules = small_game(GAME, """rounds: {start: 'story += "start"', end: 'story += "end"'}""")
    game = played(rules, "go", "go", "go")
    assert begun(game) == [("round", 1), ("turn", 0), ("turn", 1), ("round", 2), ("turn", 0), ("turn", 1)]
    view = game.view(0)
    assert view["variables"]["story"] == ["start", "turn", "turn", "end", "start", "turn"]
    assert (view["round"], view["variables"]["steps"]) == (2, 1)


def test_a_round_has_its_own_first_seat_and_its_own_length(small_game):
    game = played(small_game(GAME, "rounds: {first: 1, until: steps is round}"), "go", "go", "go")
    assert begun(game) == [
        ("round", 1),
        ("turn", 1),
        ("round", 2),
        ("turn", 1),
        ("turn", 0),
        ("round", 3),
        ("turn", 1),
    ]


def test_end_round_ends_the_turn_too_and_the_turn_passes_on(small_game):
    game = played(small_game(GAME, "rounds: {until: false}"), "leave", "go")
    assert begun(game) == [("round", 1), ("turn", 0), ("round", 2), ("turn", 1), ("turn", 0)]
    assert game.view(0)["variables"]["story"] == ["turn", "turn"]


def test_a_round_that_is_ended_as_it_starts_has_no_turn(small_game):
    game = played(small_game(GAME, "rounds: {start: 'if round is 1: end round', first: 0}"))
    assert begun(game) == [("round", 1), ("round", 2), ("turn", 0)]
    with pytest.raises(RuleError, match="round follows round") as caught:
        played(small_game(GAME, "rounds: {start: end round}"))
    assert "rounds: {start: end round}" in str(caught.value)


def test_hooks_can_name_each_part(small_game):
    hooks = """
    rounds:
    hooks:
      short: {adjust: rounds.until, is: true}
      late: {instead: rounds.first, is: 1}
      note: {after: rounds.end, do: 'story += "hook"'}
    """
    game = played(small_game(GAME, hooks), "go")
    assert begun(game) == [("round", 1), ("turn", 1), ("round", 2), ("turn", 1)]
    assert game.view(0)["variables"]["story"] == ["turn", "hook"]


def test_a_game_without_rounds_cannot_end_or_reset_one(small_game):
    with pytest.raises(DefinitionError) as raised:
        small_game(GAME)
    assert [problem.message for problem in raised.value.problems] == ["this game has no rounds"] * 2
