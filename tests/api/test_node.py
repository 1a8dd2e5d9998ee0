from fractions import Fraction

import pytest

from rulekit import IllegalChoice, SetupError


def test_the_odds_of_every_deal_of_leduc_add_up(bundled):
    root = bundled("leduc_poker").explore()
    deals = {(one[:-2], other[:-2]): 0 for one in root.odds for other in root.after(one).odds}
    for one, odds in root.odds.items():
        for other, more in root.after(one).odds.items():
            deals[one[:-2], other[:-2]] += odds * more
    assert (deals["king", "king"], deals["king", "jack"], sum(deals.values())) == (
        Fraction(1, 15),
        Fraction(2, 15),
        1,
    )
    assert root.game is None and root.after("king#1").after("jack#1").game.decision.options == [
        "call",
        "raise",
    ]


def test_a_game_under_way_can_be_explored_and_stays_as_it_is(small_game):
    rules = small_game(
        "dice: {odd: {faces: [1, 1, 3]}}\nvariables: {total: {start: 0, seen_by: everyone}}",
        "actions: {throw: {do: total += roll(odd)}}",
    )
    game = rules.start(seed=1)
    node = rules.explore(game=game).after("throw")
    assert node.odds == {"1": Fraction(2, 3), "3": Fraction(1, 3)}
    assert (node.after("3").game.view(0)["variables"]["total"], game.turn) == (3, 1)
    for wrong in ("2", "throw", [], None):
        with pytest.raises(IllegalChoice):
            node.after(wrong)
    with pytest.raises(SetupError):
        rules.explore(2, game=game)
