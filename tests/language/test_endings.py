"""Breaking ties, and hooking several endings at once."""

import pytest

from rulekit import DefinitionError

SEATS = """
kinds:
  seat: {variables: {a: {start: 0, seen_by: everyone}, b: {start: 0, seen_by: everyone}}}
tables: {points: {0: 5, 1: 5, 2: 5, 3: 1}, coins: {0: 2, 1: 2, 2: 1, 3: 9}, age: {0: 1, 1: 3, 2: 9, 3: 9}}
actions: {early: {do: end game early}, late: {do: end game late}}
"""


def ended(small_game, ending, *pieces):
    game = small_game(SEATS, *pieces, players=4).start(seed=1)
    game.choose(ending)
    return game.result


@pytest.mark.parametrize(
    ("keys", "winners"),
    [
        ('score: "points[seat]", tiebreak: "coins[seat]"', [0, 1]),
        ('score: "points[seat]", tiebreak: ["coins[seat]", "age[seat]"]', [1]),
        ('score: "points[seat]", tiebreak: "-coins[seat]"', [2]),
        ('winners: "[0, 2]", tiebreak: "age[seat]"', [2]),
        ('winners: nobody, tiebreak: "age[seat]"', []),
    ],
)
def test_a_tiebreak_chooses_among_the_winners(small_game, keys, winners):
    result = ended(small_game, "late", f"endings: {{early: {{}}, late: {{{keys}}}}}")
    assert list(result.winners) == winners
    assert "score" not in keys or list(result.scores) == [5, 5, 5, 1]


def test_a_tiebreak_needs_winners(small_game):
    with pytest.raises(DefinitionError, match="no tie to break"):
        small_game(SEATS, "endings: {early: {}, late: {tiebreak: seat.a}}")


@pytest.mark.parametrize("ending", ["early", "late"])
@pytest.mark.parametrize("target", ["endings", "[endings.early, endings.late]", "[endings, endings.late]"])
def test_one_hook_runs_once_before_any_of_several_endings(small_game, target, ending):
    endings = "endings: {early: {score: seat.a}, late: {score: seat.a}}"
    hook = f"hooks: {{bonus: {{before: {target}, do: me.a += 7}}}}"
    assert list(ended(small_game, ending, endings, hook).scores) == [7, 0, 0, 0]


@pytest.mark.parametrize(
    ("target", "code", "culprit"),
    [("[endings.early, endings.lat]", "me.a += 1", "endings.lat"), ("endings", "me.c += 1", "c")],
)
def test_a_slip_in_such_a_hook_is_reported_once(small_game, target, code, culprit):
    hook = f"hooks: {{bonus: {{before: {target}, do: {code}}}}}"
    with pytest.raises(DefinitionError) as caught:
        small_game(SEATS, "endings: {early: {}, late: {}}", hook)
    assert [problem.place.content for problem in caught.value.problems] == [culprit]
