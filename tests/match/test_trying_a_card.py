import pytest

from rulekit.api import Rules
from rulekit.definition.files.finder import gather
from rulekit.match.carrying import Unfit
from rulekit.match.match import Match
from rulekit.match.rigging import rigged
from rulekit.match.seats import Sitting, usual_seats


@pytest.mark.parametrize(
    ("game", "card", "zone", "is_offered"),
    [
        ("the_loop", "patch_kit", "hand[mr_time]", True),
        ("the_loop", "fusion_cell", "hand[", True),
        ("the_loop", "staff_cuts", "face_up[", False),
        ("clue_it", "add_six", "kept[0]", False),
        ("hearts", "spades_queen", "hand[0]", False),
    ],
)
def test_the_first_seat_starts_with_the_card(bundled, game, card, zone, is_offered):
    rules = bundled(game)
    sitting = Sitting(usual_seats(rules.definition.players.default))
    dealt = rigged(rules, sitting, {}, card)
    machine = dealt.game._machine
    assert dealt.zone.startswith(zone) and dealt.game.decision.seat == 0
    assert card in [each.partition("#")[0] for each in machine.cards_in(rules.program.zones[dealt.zone])]
    assert not is_offered or any(card in option for option in dealt.game.decision.options)
    match = Match(dealt.game, sitting)
    assert match.replay(match.referee()).complete


def test_a_power_is_the_first_seats_own(bundled):
    dealt = rigged(bundled("the_loop"), Sitting(usual_seats(2)), {}, "v_girl")
    assert dealt.game._machine.value_of(bundled("the_loop").program.variables["you"]) == "v_girl"


def test_an_edit_applies_to_a_game_under_way_or_says_why_not(coins):
    def rules(*sets):
        return Rules(gather(coins, sets=sets))

    sitting = Sitting(["human", "human"])
    match = Match(rigged(rules(), sitting, {}, "market").game, sitting)
    seat = match.seat(0)
    seat.choose(next(item.option for item in seat.menu().items if "market" in item.option), match.decision)
    same, began_again = match.under(rules("cards.market.text=Gain 5 coins or draw 3 cards."))
    assert not began_again and "5 coins" in str(same.seat(0).menu().items)
    other, began_again = match.under(rules("cards.market.text=Gain 5 coins."))
    assert other.decision > match.decision and "5" in str(other.referee().log())
    with pytest.raises(Unfit, match="added or taken out"):
        match.under(rules("cards.gold.copies=3"))
