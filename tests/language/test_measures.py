import pytest

import rulekit

GAME = """
dice: {die: {faces: [1, 2]}}
variables: {points: {start: 0, seen_by: everyone}}
actions: {go: {do: points += 9}}
measures:
  quick: {is: turn < 9}
"""


@pytest.mark.parametrize(
    ("code", "words"), [("trun", 'Did you mean "turn"'), ("seats", "count of"), ("roll(die)", "cannot")]
)
def test_a_measure_is_checked_when_the_game_loads(small_game, code, words):
    with pytest.raises(rulekit.DefinitionError, match=words) as caught:
        small_game(GAME.replace("turn < 9", code))
    assert caught.value.problems[0].place.line == 7


def test_faulty_measures_are_reported_in_one_go_with_other_problems(small_game):
    with pytest.raises(rulekit.DefinitionError) as caught:
        small_game(GAME.replace("turn < 9", "trun").replace("+= 9", "+= nine") + "  empty: {}\n  blank:")
    assert [problem.place.line for problem in caught.value.problems] == [5, 7, 8, 9]
