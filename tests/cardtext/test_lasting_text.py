"""Text that waits. A relic's player is seat 1, so its scripts first pass the turn."""

import pytest

import rulekit

THIS_TURN = [
    ("This turn, whenever you sail, gain 1 coin.", "X sail:brook sail:ashby", "coins=4"),
    ("This turn, whenever you sail, gain 1 coin.", "X X sail:brook", "at=brook coins=4"),
    ("This turn, whenever you sail, gain 1 coin.", "X pass pass sail:brook", "at=brook"),
    ("This turn, whenever you sail, gain 1 coin.", "X salute", "at[1]=cove"),
    (
        "Whenever you sail to Brook this turn, add 1 crate there.",
        "X sail:st_ives sail:ashby sail:brook",
        "at=brook crates[brook]=3",
    ),
    ("The next time you sail this turn, rest.", "X sail:brook sail:ashby X sail:brook", "at=brook score=200"),
    (
        "Choose a town. This turn, whenever you sail, add 1 crate to the chosen town.",
        "X cove X brook sail:brook",
        "at=brook crates[brook]=3 crates[cove]=3",
    ),
    (
        "Choose a town. The next time you sail to it this turn, rest.",
        "X cove sail:brook sail:cove",
        "at=cove score=100",
    ),
    (
        "This turn, whenever you gain coins, gain that many coins.",
        "X play:card0 sail:brook",
        "at=brook coins=4",
    ),
    (
        "Add 1 crate to Cove. This turn, whenever you sail to any town, add 1 crate there.",
        "X sail:brook",
        "at=brook crates[brook]=3 crates[cove]=3",
    ),
    ("This turn, whenever you play a card, rest.", "X", ""),
    ("This turn, whenever you play a card, rest.", "X play:blank", "score=100"),
    (
        "This turn, whenever you sail, you may pay 1 coin. If you do, rest.",
        "X sail:brook yes",
        "at=brook coins=1 score=100",
    ),
    ("Your tolls cost 1 less this turn.", "X pay_toll", "coins=1"),
    ("Your tolls cost 1 less this turn.", "X X X pay_toll", ""),
    ("Your tolls cost 1 less this turn.", "X pass pass pay_toll", "coins=0"),
    (
        "Take 1 crate here. This turn, your tolls cost that much less.",
        "X pay_toll",
        "coins=1 crates[ashby]=1",
    ),
]

STANDING = [
    ("Whenever you sail, rest.", "sail:brook sail:ashby", "score[1]=200"),
    ("Whenever you sail, rest.", "pass sail:brook", "at=brook"),
    ("Whenever you sail, rest.", "pass salute", "at[1]=cove score[1]=100"),
    ("Whenever you sail, rest. Hide this relic.", "sail:brook sail:ashby", "score[1]=100"),
    ("Whenever you sail, if there is a boat there, rest.", "sail:st_ives sail:ashby", "score[1]=100"),
    ("Whenever you sail to Cove or St. Ives, rest.", "sail:brook sail:cove", "at[1]=cove score[1]=100"),
    ("Whenever you sail, sail to the next town.", "sail:brook", "at[1]=cove"),
    ("Whenever you sink a barge, rest.", "play:card1 play:card2", "box=gull+ox score[1]=100"),
    (
        "Whenever you take crates, score that many points.",
        "play:card3 play:card3",
        "crates[cove]=0 score[1]=2",
    ),
    ("Whenever you take crates, rest.", "play:card3 play:card3", "crates[cove]=0 score[1]=100"),
    (
        "Once a turn, when you sail, rest.",
        "sail:brook sail:cove pass pass sail:brook",
        "at[1]=brook score[1]=200",
    ),
    ("Once a game, when you sail, rest.", "sail:brook pass pass sail:ashby", "score[1]=100"),
    (
        "Once a turn, when you sail, you may rest.",
        "sail:brook pass sail:cove yes sail:brook",
        "at[1]=brook score[1]=100",
    ),
    ("The first time you sail each turn, you may rest.", "sail:brook pass sail:ashby", ""),
    ("Your tolls cost 1 less.", "pay_toll pass pay_toll", "coins=0 coins[1]=1"),
    (
        "While your town is deserted, your tolls cost 2 less.",
        "pay_toll sail:st_ives pay_toll",
        "at[1]=st_ives coins[1]=0",
    ),
    ("Your tolls cost 1 less for each boat here.", "pay_toll sail:brook pay_toll", "at[1]=brook coins[1]=1"),
]

PROPS = ["Gain 1 coin.", "Sink Gull.", "Sink Ox.", "Take 3 crates from Cove."]


@pytest.fixture(scope="module")
def rules(harbours):
    return harbours.load([*PROPS, *(case[0] for case in THIS_TURN)], [case[0] for case in STANDING])


@pytest.mark.parametrize(
    "index", range(len(THIS_TURN)), ids=[f"{text} {script}" for text, script, _ in THIS_TURN]
)
def test_a_played_card_lasts_for_the_turn(rules, table, index):
    _, script, changes = THIS_TURN[index]
    assert table(rules).play(script.replace("X", f"play:card{len(PROPS) + index}")).changes == changes


@pytest.mark.parametrize(
    "index", range(len(STANDING)), ids=[f"{text} {script}" for text, script, _ in STANDING]
)
def test_standing_text_holds_while_in_play(rules, table, index):
    _, script, changes = STANDING[index]
    assert table(rules).play(f"unveil:relic{index} pass {script}").changes == changes


def test_what_a_card_left_behind_survives_a_save(rules, table, tmp_path):
    table(rules).play(f"play:card{len(PROPS)}").game.save(tmp_path / "game.json")
    game = rulekit.resume(tmp_path / "game.json")
    game.choose("sail:brook")
    assert game.view(0)["variables"]["coins[0]"] == 3


def test_a_choice_in_standing_text_goes_by_its_card(harbours, table):
    played = table(harbours.load([], ["Whenever you sail, you may rest."])).play(
        "unveil:relic0 pass sail:brook"
    )
    assert played.game.decision.name == "relic0"
