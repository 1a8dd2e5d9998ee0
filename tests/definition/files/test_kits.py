"""A kit that does not fit the game is reported in the game's own file."""

import pytest

from rulekit import DefinitionError

WAIT = "actions: {wait: {}}"


def problems(small_game, *pieces):
    with pytest.raises(DefinitionError) as caught:
        small_game(*pieces, WAIT)
    return caught.value.problems


@pytest.mark.parametrize(
    ("include", "lacking"),
    [
        ("standard/tricks", '"card", "suit", "hand"'),
        ("standard/deck.yaml", '"deck"'),
        ("standard/dealing", '"card"'),
        ("standard/trading", '"wares"'),
        ("standard/tiles", '"terrain"'),
        ("standard/drafting", '"hand"'),
    ],
)
def test_what_a_kit_needs_is_one_problem_where_it_is_included(small_game, include, lacking):
    (problem,) = problems(small_game, f"include: [{include}]")
    assert (str(problem.place), problem.place.content) == ("game.yaml:3:11", include)
    assert lacking in problem.message and problem.hint


def test_a_name_that_a_kit_has_taken_is_reported_where_the_game_wrote_it(small_game):
    (problem,) = problems(small_game, "include: [standard/deck, standard/dealing]", "rules: {deal: {}}")
    assert (str(problem.place), problem.message) == (
        "game.yaml:4:9",
        'the kit standard/dealing already has "deal"',
    )


@pytest.mark.parametrize(
    ("hook", "receivers"),
    [("", [1, 2, 0]), ("hooks: {back: {instead: passes_to, is: previous of player}}", [2, 0, 1])],
)
def test_a_draft_keeps_in_secret_and_passes_every_hand_at_once(small_game, hook, receivers):
    kits = "include: [standard/deck, standard/dealing, standard/drafting]"
    game = small_game(kits, "setup: |\n  deal(3)\n  draft(1)", hook, WAIT, players=3).start(seed=1)
    dealt = [game.view(seat)["zones"][f"hand[{seat}]"]["cards"] for seat in range(3)]
    for hand in dealt:
        game.choose(f"keep:{hand[0]}")
    for seat, receiver in enumerate(receivers):
        assert game.view(seat)["zones"][f"kept[{seat}]"]["cards"] == dealt[seat][:1]
        assert game.view(receiver)["zones"][f"kept[{seat}]"] == {"count": 1, "cards": []}
        assert game.view(receiver)["zones"][f"hand[{receiver}]"]["cards"] == dealt[seat][1:]
