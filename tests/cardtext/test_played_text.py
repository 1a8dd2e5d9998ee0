"""Each case is a text, the choices that it asks for, and all that it changes.

Seat 0 is in Ashby with 2 coins and the charts North and South. Each town has 2 crates. Gull (red) and Tern
(blue) lie in Ashby, Wren (red) in Brook and the barge Ox (blue) in Cove. Brook and St. Ives are nearby.
"""

import pytest

CASES = [
    # Typing
    ("gain TWO  coin", "", "coins=4"),
    ("Gain\u00a0an coins!", "", "coins=3"),
    ("Gain {fee} coins.\nScore { fee } points.", "", "coins=5 score=3"),
    ("You may rest. If you don\u2019t, gain 1 coin.", "pass", "coins=3"),
    ("Sail to St. Ives. Gain 1 coin.", "", "at=st_ives coins=3"),
    # Things
    ("Take 1 crate from a nearby town.", "brook/st_ives>brook", "crates[brook]=1"),
    ("Take 1 crate from each nearby town.", "", "crates[brook]=1 crates[st_ives]=1"),
    ("Sail to another town.", "brook/cove/st_ives>cove", "at=cove"),
    ("Sink the next town\u2019s flagship.", "", "box=wren"),
    ("Sink a random boat in Brook.", "", "box=wren"),
    ("Sink a random boat in St. Ives. Rest.", "", "score=100"),
    ("Sink all the boats here.", "", "box=gull+tern"),
    ("Sink 2 boats here.", "gull/tern>tern gull>gull", "box=gull+tern"),
    ("Sink 3 boats in Brook.", "wren>wren", "box=wren"),
    ("Sink up to 2 boats here.", "gull/tern/pass>gull tern/pass>pass", "box=gull"),
    ("Sink any number of boats here.", "gull tern", "box=gull+tern"),
    ("Sail to Cove or a nearby town.", "brook/cove/st_ives>cove", "at=cove"),
    ("Sail to Cove, Brook, or the next town.", "brook/cove>brook", "at=brook"),
    ("Add 1 crate to Brook and each nearby town.", "", "crates[brook]=3 crates[st_ives]=3"),
    ("Sink a red or blue boat in Cove.", "blue>blue ox", "box=ox"),
    ("Sink a red boat here.", "gull>gull", "box=gull"),
    ("Sail to a farthest town with a boat.", "cove>cove", "at=cove"),
    ("Sink a boat in a nearby town.", "brook>brook wren>wren", "box=wren"),
    ("Sink a boat in each town with a boat.", "gull/tern>tern wren ox", "box=ox+tern+wren"),
    ("Tow 2 boats here to a nearby town.", "gull tern st_ives", "moored[st_ives]=gull+tern"),
    ("Parade each boat here.", "", "score=4"),
    ("Parade Ox.", "", "score=1"),
    ("Sink the flagship of St. Ives. Rest.", "", "score=100"),
    ("Take up to 2 crates from here.", "0/1/2>1", "crates[ashby]=1"),
    ("Choose a boat here. Sink them.", "tern", "box=tern"),
    ("For each boat here, tow them to Cove.", "", "moored[cove]=gull+ox+tern"),
    # Prices
    ("Bribe with 3 coins. If you do, rest. Sail to Cove.", "", "at=cove"),
    ("You may bribe with 2 coins. If you do, rest.", "yes", "coins=0 score=100"),
    ("Bribe with up to 2 coins. Score that many points.", "1", "coins=1 score=1"),
    ("Rest. Bribe with 1 coin.", "", "coins=1 score=100"),
    ("Bribe with 1 coin or rest.", "bribe", "coins=1"),
    # Joining
    ("Rest, gain 1 coin and sail to Cove.", "", "at=cove coins=3 score=100"),
    ("Sail to Cove, then take 1 crate here.", "", "at=cove crates[cove]=1"),
    ("You may rest and gain 1 coin. Sail to Cove.", "yes/pass>pass", "at=cove"),
    ("You may rest and gain 1 coin.", "yes", "coins=3 score=100"),
    ("Rest and you may gain 1 coin.", "pass", "score=100"),
    ("You may rest if Cove is deserted.", "", ""),
    ("Either rest, gain 1 coin or gain 5 coins.", "rest/gain/gain_2>gain_2", "coins=7"),
    ("Rest and gain 1 coin, or sail to Cove.", "rest/sail>rest", "coins=3 score=100"),
    ("Rest, then either gain 1 coin or sail to Cove.", "sail", "at=cove score=100"),
    ("Choose one: rest; or gain 1 coin.", "gain", "coins=3"),
    ("If Cove is deserted, rest, then gain 1 coin. Sail to Cove.", "", "at=cove"),
    ("If St. Ives is deserted, rest. Otherwise, gain 1 coin.", "", "score=100"),
    ("If Cove is deserted, rest; otherwise gain 1 coin.", "", "coins=3"),
    (
        "If Cove is deserted, rest. Otherwise, if Brook is deserted, rest. Otherwise, gain 1 coin.",
        "",
        "coins=3",
    ),
    ("Rest unless Cove is deserted.", "", "score=100"),
    ("For each boat here, sink it and gain 1 coin.", "", "box=gull+tern coins=4"),
    ("Take 1 crate from here for each crate here.", "", "crates[ashby]=0"),
    ("Gain 1 coin for each boat in each nearby town.", "", "coins=3"),
    ("Rest, then gain 1 coin per boat here.", "", "coins=4 score=100"),
    ("Sail to a nearby town twice.", "brook cove", "at=cove"),
    ("Up to 3 times, rest and gain 1 coin.", "2", "coins=4 score=200"),
    ("Gain the number of boats here coins.", "", "coins=4"),
    # Tests
    ("Rest if there is a boat in a nearby town.", "", "score=100"),
    ("Rest if there is a boat in each nearby town.", "", ""),
    ("Rest if there is no boat in any nearby town.", "", ""),
    ("Rest if there are no blue boats in each nearby town.", "", "score=100"),
    (
        "Rest if there are 2 or more boats here. Gain 1 coin if there are at least 3 boats here.",
        "",
        "score=100",
    ),
    (
        "Rest if there are at most 2 crates here. Gain 1 coin if there is exactly 1 crate here.",
        "",
        "score=100",
    ),
    ("Rest if your purse is 2 or more. Gain 1 coin if your purse is at most 1.", "", "score=100"),
    ("Rest if a nearby town is deserted. Gain 1 coin if each nearby town is deserted.", "", "score=100"),
    ("Rest if your town is Ashby. Gain 1 coin if Brook is not a nearby town.", "", "score=100"),
    ("Rest if Cove is deserted or St. Ives is deserted.", "", "score=100"),
    ("Rest if Cove is deserted and St. Ives is deserted.", "", ""),
    ("Choose a boat in Cove. If it is a barge, rest.", "ox", "score=100"),
    ("Choose a boat in Brook. If it is a barge, rest.", "wren", ""),
    # If you do
    ("You may pay 2 coins. If you do, rest.", "yes", "coins=0 score=100"),
    ("You may pay 3 coins. If you do, rest. Otherwise, gain 1 coin.", "yes", "coins=3"),
    ("Take 3 crates from here. If you do, rest.", "", "crates[ashby]=0"),
    ("Take 2 crates from here. If you do, rest.", "", "crates[ashby]=0 score=100"),
    ("Take up to 3 crates from here. If you do, rest.", "3", "crates[ashby]=0 score=100"),
    ("Take up to 3 crates from here. If you do, rest.", "0", ""),
    ("Pay 3 coins. If you can't, rest.", "", "score=100"),
    ("Sink 2 boats in Brook. If you do, rest.", "wren", "box=wren"),
    ("Parade 2 boats in Brook. If you do, rest.", "wren", "score=1"),
    ("Sink up to 2 boats in Brook. If you do, rest.", "wren", "box=wren score=100"),
    ("Sink a boat in St. Ives. If you do, rest. If you don't, gain 1 coin.", "", "coins=3"),
    ("You may sail to Cove and pay 3 coins. If you do, rest.", "yes", "at=cove"),
    ("Pay 3 coins or pay 1 coin. If you do, rest.", "pay_2", "coins=1 score=100"),
    ("For each boat here, you may pay 1 coin. If you do, sink it.", "yes yes", "box=gull+tern coins=0"),
    ("If Cove is deserted, you may rest. If you don't, gain 1 coin.", "", ""),
    # Referring back
    ("Sail to the next town. Add 1 crate there.", "", "at=brook crates[brook]=3"),
    ("Sink a boat in a nearby town. Sail to it.", "brook wren", "at=brook box=wren"),
    ("Tow a boat in Cove to a nearby town. Sail there.", "ox st_ives", "at=st_ives moored[st_ives]=ox"),
    ("Tow a boat in St. Ives to a nearby town. Sail there. Rest.", "", "score=100"),
    ("Choose a town. Add 1 crate to Brook. Sail to the chosen town.", "cove", "at=cove crates[brook]=3"),
    (
        "Choose a town. Add 1 crate there. Choose a town. Sail to that town.",
        "cove brook",
        "at=brook crates[cove]=3",
    ),
    ("You may sail to a nearby town. If you do, add 1 crate there.", "yes brook", "at=brook crates[brook]=3"),
    ("If there is a boat in Cove, sail there.", "", "at=cove"),
    ("Add 1 crate to each nearby town for each boat there.", "", "crates[brook]=3"),
    ("Sail to a nearby town if it is deserted.", "st_ives", "at=st_ives"),
    ("Choose up to 2 boats here. Parade them. Sink those boats.", "gull tern", "box=gull+tern score=4"),
    ("Rest if Cove is each town beside it.", "", ""),
    ("Draw a chart. Sink it.", "", "box=west"),
    ("Draw a chart. Burn it.", "", "box=west"),
    (
        "Take 5 crates from each nearby town. Gain that many coins and score that many points.",
        "",
        "coins=6 crates[brook]=0 crates[st_ives]=0 score=4",
    ),
    (
        "Burn any number of charts in your hand. Gain that many coins.",
        "north south",
        "box=north+south coins=4",
    ),
    ("Pay up to 3 coins. Score that many points.", "2", "coins=0 score=2"),
    ("Pay up to 3 coins. Score that many points.", "3", "coins=0 score=2"),
    ("Pay 2 coins. Pay up to 3 coins. If you do, rest.", "3", "coins=0"),
    # What a place has
    ("If Brook has a boat, rest.", "", "score=100"),
    ("If each nearby town has a boat, rest.", "", ""),
    ("If a nearby town has no boats, rest.", "", "score=100"),
    ("If each nearby town has no boats, rest.", "", ""),
    ("If your town has no crates, rest. Otherwise, take 1 crate from it.", "", "crates[ashby]=1"),
    ("Rest if a town has 2 or more boats. Gain 1 coin if Cove has at most 1 crate.", "", "score=100"),
    ("Rest if Cove has exactly 2 crates and you have 2 or more charts in your hand.", "", "score=100"),
    ("Sail to a nearby town with a boat.", "brook>brook", "at=brook"),
    ("Add 1 crate to each town with no boats.", "", "crates[st_ives]=3"),
    ("Add 1 crate to each town with at least 2 boats.", "", "crates[ashby]=3"),
    ("Sail to a town with exactly 1 boat.", "brook/cove>cove", "at=cove"),
    ("Sink a boat in the town with the most boats.", "ashby>ashby gull", "box=gull"),
    ("Sail to the other town with the most boats.", "brook/cove>cove", "at=cove"),
    ("Add 1 crate to each town with the fewest boats.", "", "crates[st_ives]=3"),
    ("Sail to a town with 2 or more crates with no boats.", "st_ives>st_ives", "at=st_ives"),
    # Of them, they, and "that" with a noun
    ("Sink all boats in each town. Gain 1 coin for each of them.", "", "box=gull+ox+tern+wren coins=6"),
    ("Choose 2 boats here. Sink one of them.", "gull tern gull/tern>tern", "box=tern"),
    ("Choose 2 boats here. For each of those boats, sink it.", "gull tern", "box=gull+tern"),
    ("Choose a town. If they have a boat, rest.", "cove", "score=100"),
    (
        "Choose a nearby town. Choose a town. Add 1 crate there. Sail to that nearby town.",
        "brook cove",
        "at=brook crates[cove]=3",
    ),
    ("Choose 2 boats here. Choose one of them. Sink it.", "gull tern tern", "box=tern"),
    ("Choose 2 boats here. Sink one of them. If it is Tern, rest.", "gull tern tern", "box=tern score=100"),
    ("Choose 2 boats here. Sink one of them. If it is Tern, rest.", "gull tern gull", "box=gull"),
    ("Choose 1 boat in St. Ives. Sink it. Rest.", "", "score=100"),
    ("Choose 1 boat here. Sink them.", "gull", "box=gull"),
    ("Choose a boat in St. Ives. If you can't, rest.", "", "score=100"),
    ("Choose a town. Sink their flagship. If it is Ox, rest.", "cove", "box=ox score=100"),
    ("Choose a town. Tow their flagship to a nearby town.", "cove st_ives", "moored[st_ives]=ox"),
    ("Choose 2 towns. Sink their flagship.", "brook cove", "box=ox+wren"),
    # "Otherwise" after "if you can't"
    ("Pay 3 coins. If you can't, rest. Otherwise, score 1 point.", "", "score=100"),
    ("Pay 2 coins. If you can't, rest. Otherwise, score 1 point.", "", "coins=0 score=1"),
    (
        "Take 3 crates from a nearby town. If you do, rest. Otherwise, sail to a town and add 1 crate there.",
        "brook cove",
        "at=cove crates[brook]=0 crates[cove]=3",
    ),
    # Two counts
    ("If Brook has more crates than boats, sail there.", "", "at=brook"),
    ("If Ashby has more crates than boats, rest.", "", ""),
    ("If Ashby has fewer crates than boats, rest.", "", ""),
    ("If Brook has fewer boats than Ashby, rest.", "", "score=100"),
    ("If Brook has more boats than Ashby, rest.", "", ""),
    ("Take 2 crates from St. Ives. If a town has more boats than crates, rest.", "", "crates[st_ives]=0"),
    ("If each nearby town has more crates than boats, rest.", "", "score=100"),
    ("If each town has more crates than boats, rest.", "", ""),
    ("If there are more charts in your hand than boats in Cove, rest.", "", "score=100"),
    ("If there are fewer charts in your hand than crates in Cove, rest.", "", ""),
    ("For each nearby town, sink each boat there and score that many points.", "", "box=wren score=1"),
]


@pytest.fixture(scope="module")
def rules(harbours):
    return harbours.load([text for text, _, _ in CASES])


@pytest.mark.parametrize("index", range(len(CASES)), ids=[f"{text} {script}" for text, script, _ in CASES])
def test_a_card_does_what_it_says(rules, table, index):
    _, script, changes = CASES[index]
    assert table(rules).play(f"play:card{index} {script}").changes == changes


def test_a_choice_says_what_it_is_for_and_a_name_stays_text(harbours, table):
    card = {"name": "Odd {me.coins}", "text": "You may take {fee} crates from a nearby town."}
    game = table(harbours.load([card])).play("play:card0").game
    assert game.decision.prompt == "Odd {me.coins}: Take 3 crates from a nearby town?"
    game.choose("yes")
    assert game.decision.prompt == "Odd {me.coins}: Take 3 crates from a nearby town. Which nearby town?"


def test_a_prompt_does_not_repeat_a_choice_already_made(harbours, table):
    game = table(harbours.load(["Sail to a town beside a nearby town."])).play("play:card0").game
    assert game.decision.prompt.endswith("Which nearby town?")
    game.choose("brook")
    assert game.decision.prompt.endswith("Which town?")


def test_others_hear_a_public_pick_but_not_a_card_picked_from_a_hand(harbours, table):
    rules = harbours.load(["Choose a chart in your hand. Sail to a nearby town. If it is South, rest."])
    heard = str(table(rules).play("play:card0 north brook").game.events(1))
    assert "'option': 'brook'" in heard
    assert "north" not in heard


def test_code_beside_a_text_makes_the_text_only_shown(harbours, table):
    rules = harbours.load([{"text": "Whatever you like.", "effect": "me.coins += fee"}])
    assert table(rules).play("play:card0").changes == "coins=5"


def test_a_game_can_add_a_wording(harbours, table):
    extra = 'phrases: {wordings: {free: {means: may, reads: "feel free to {effect}"}}}'
    assert (
        table(harbours.load(["Feel free to rest."], extra=extra)).play("play:card0 yes").changes
        == "score=100"
    )


@pytest.mark.parametrize("extra", ["", " # never ask", ' if "ask" is "ask" else nothing'])
def test_the_word_ask_in_a_rules_code_is_not_a_question(small_game, extra):
    """What needs no choice is found first, so that nobody is asked for a step that cannot be done."""
    rules = small_game(
        f"""
        include: [standard/phrases]
        components: {{town: [ash, birch]}}
        variables: {{capital: {{type: town, seen_by: everyone}}}}
        cards: {{road: {{text: Join a town to the capital.}}}}
        rules:
          towns: {{reads: town, gives: list of town, is: every town}}
          the_capital:
            reads: the capital
            gives: town
            is: |
              capital{extra}
          join: {{reads: "join {{one}} to {{other}}", takes: {{one: town, other: town}}, do: capital = one}}
        actions: {{play: {{do: resolve road}}}}
        """
    )
    game = rules.start(seed=1)
    game.choose("play")
    assert game.decision.options == ["play"]
