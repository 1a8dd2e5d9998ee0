"""What only the newer standard words can read. test_played_text.py describes the position and the cases."""

import warnings

import pytest

CASES = [
    # Typography
    ("**Gain** 2 *coins*. Sail to <b>Cove</b>.", "", "at=cove coins=4"),
    ("Sink **Brook**'s flagship.", "", "box=wren"),
    ("Gain 1 coin. (Coins pay tolls. Gain 5 coins.)", "", "coins=3"),
    ("Gain 1 coin (if Cove is deserted).", "", ""),
    ("Gain 1 coin\nSail to Cove", "", "at=cove coins=3"),
    ("Gain 1 coin\\nSail to Cove<br>Rest", "", "at=cove coins=3 score=100"),
    ("**Sail** to\nCove", "", "at=cove"),
    ("Gain 1 {coin}. Gain 2 :coin:. Gain 3 @[Coin]. Gain 4🪙.", "", "coins=12"),
    ("Gain 🪙🪙🪙 and take {crate} {crate} from Cove.", "", "coins=5 crates[cove]=0"),
    ("Gain {fee} {coin}.", "", "coins=5"),
    ("• Gain 1 coin\n• Rest", "", "coins=3 score=100"),
    # Words of a class, fillers, and words left out
    ("Put 2 crates into Cove. Place a crate in Brook.", "", "crates[brook]=3 crates[cove]=4"),
    ("Get 1 coin. Spend 3 coins.", "", "coins=0"),
    ("Sail directly to the Cove. Also rest.", "", "at=cove score=100"),
    ("Gain 2. Take 1 from Cove.", "", "coins=4 crates[cove]=1"),
    ("You must rest. Sink a boat in St. Ives, if able.", "", "score=100"),
    # Prices
    ("Bribe with 2 coins to rest and sail to Cove.", "", "at=cove coins=0 score=100"),
    ("Bribe with 3 coins to rest. Sail to Cove.", "", "at=cove"),
    ("You may pay 1 coin to sink a boat here. If you don't, rest.", "yes tern", "box=tern coins=1"),
    ("You may pay 3 coins to sink a boat here. If you don't, rest.", "yes", "score=100"),
    ("Sink 2 boats here to rest.", "gull tern", "box=gull+tern score=100"),
    ("Sink 2 boats in Brook to rest.", "", ""),
    ("Pay 1 coin to rest if Cove is deserted.", "", ""),
    ("Pay up to 2 coins to score that many points.", "2", "coins=0 score=2"),
    # Modes
    ("Choose one: rest; gain 1 coin; or sail to Cove.", "rest/gain/sail>gain", "coins=3"),
    ("Choose two different: rest; gain 1 coin; sail to Cove.", "sail rest/gain>gain", "at=cove coins=3"),
    (
        "Choose two: rest, gain 1 coin or sail to Cove. Resolve in any order.",
        "gain rest",
        "coins=3 score=100",
    ),
    ("Choose two: rest; sail to Cove; gain 1 coin or pay 1 coin.", "rest gain pay", "coins=1 score=100"),
    ("Choose one —\n• Rest.\n• Gain 1 coin. Sail to Cove.\nScore 1 point.", "rest", "score=101"),
    ("Choose one:\n- Rest\n- Gain 1 coin. Sail to Cove.", "gain", "at=cove coins=3"),
    # Instead
    ("Gain 1 coin. If Cove is deserted, gain 5 instead.", "", "coins=3"),
    ("Gain 1 coin. If St. Ives is deserted, 5 instead.", "", "coins=7"),
    ("Gain 1 coin. If St. Ives is deserted, gain 5 coins instead.", "", "coins=7"),
    ("Gain 1 coin. If St. Ives is deserted, rest instead.", "", "score=100"),
    ("Gain 1 coin. Rest instead if Cove is deserted.", "", "coins=3"),
    (
        "Add 1 crate to a nearby town. If it is deserted, add 3 crates instead.",
        "st_ives",
        "crates[st_ives]=5",
    ),
    ("Add 1 crate to a nearby town. If it is deserted, add 3 instead.", "brook", "crates[brook]=3"),
    (
        "Add 1 crate to each nearby town. If it is deserted, 3 instead.",
        "",
        "crates[brook]=3 crates[st_ives]=5",
    ),
    ("Add 1 crate to a nearby town. If it is deserted, rest instead.", "st_ives", "score=100"),
    ("You may gain 1 coin. If St. Ives is deserted, 5 instead.", "pass", ""),
    # Amounts
    ("Gain coins equal to the number of boats here plus 3.", "", "coins=7"),
    ("Gain coins equal to 1 more than twice the number of boats here.", "", "coins=7"),
    ("Gain coins equal to your purse minus 5.", "", ""),
    ("Gain coins equal to 9 minus 3 minus 2.", "", "coins=6"),
    ("Gain coins equal to half the number of crates here, rounded down.", "", "coins=3"),
    ("Gain coins equal to half the number of boats in Cove (rounded up).", "", "coins=3"),
    ("Pay 2 coins. Score twice that many points.", "", "coins=0 score=4"),
    ("Add crates to each nearby town equal to the number of boats there.", "", "crates[brook]=3"),
    ("Add crates equal to your purse to Cove.", "", "crates[cove]=4"),
    ("Gain 3 coins for each boat here, max 5.", "", "coins=7"),
    ("Gain 1 coin per boat here (maximum 5).", "", "coins=4"),
    ("Rest for each town, to a maximum of 3.", "", "score=300"),
    # What was done
    (
        "Sink each boat here. Gain 1 coin. Score 1 point for each boat sunk this way.",
        "",
        "box=gull+tern coins=3 score=2",
    ),
    (
        "Take 5 crates here. Gain 1 coin. Score points equal to the number of crates taken.",
        "",
        "coins=3 crates[ashby]=0 score=2",
    ),
    ("Sink a boat in St. Ives. If you sank a boat, rest.", "", ""),
    ("Sink a boat in Cove. If a boat was sunk this way, rest.", "ox", "box=ox score=100"),
    ("Take 3 crates here. If you took 3 or more, rest.", "", "crates[ashby]=0"),
    ("Take 3 crates here. If you took at least 2 crates, rest.", "", "crates[ashby]=0 score=100"),
    # Narrowing and tests
    (
        "Sail to a town other than Cove. Add 1 crate there.",
        "ashby/brook/st_ives>brook",
        "at=brook crates[brook]=3",
    ),
    ("Sink all boats here except Gull.", "", "box=tern"),
    ("Take 1 crate from every town that contains no boats.", "", "crates[st_ives]=1"),
    ("Take 1 crate from each town with more than 1 boat.", "", "crates[ashby]=1"),
    ("Rest if Cove has fewer than 2 crates. Gain 1 coin if there are more than 1 boats here.", "", "coins=3"),
    ("Until the end of your turn, after you sail, rest.", "sail:brook", "at=brook score=100"),
]

REFUSED = [
    ("Gain 1 ^{gem}.", "no number called"),
    ("Gain 1 coin. If Cove is deserted, score ^3 instead.", "no such number"),
    ("Rest. If Cove is deserted, ^3 instead.", "no such number"),
    ("Gain 2 coins, max ^1.", "has a maximum"),
    ("Take 1 crate here. Rest for each ^boat sunk this way.", "no step before"),
    ("Rest. ^Resolve in any order.", "has an order to choose"),
    ("^Choose two: rest.", "no second thing"),
]


@pytest.fixture(scope="module")
def rules(harbours):
    with warnings.catch_warnings(action="error"):
        return harbours.load([text for text, _, _ in CASES])


@pytest.mark.parametrize("index", range(len(CASES)), ids=[text[:70] for text, _, _ in CASES])
def test_a_text_plays_as_it_reads(rules, table, index):
    _, choices, changes = CASES[index]
    assert table(rules).play(f"play:card{index} {choices}").changes == changes


@pytest.fixture(scope="module")
def problems(harbours):
    return harbours.problems([text.replace("^", "") for text, _ in REFUSED])


@pytest.mark.parametrize("index", range(len(REFUSED)), ids=[text[:70] for text, _ in REFUSED])
def test_an_unclear_text_is_refused_at_the_word(problems, index):
    text, words = REFUSED[index]
    (problem,) = [problem for problem in problems if problem.place.line == index + 4]
    assert words in problem.message
    assert problem.place.source.text.startswith(text.partition("^")[2], problem.place.index), str(problem)


def test_an_amount_instead_of_nothing_is_refused(harbours):
    (problem,) = harbours.problems(standing=["Once a game, if Cove is deserted, 2 instead."])
    assert problem.message == 'it is unclear what "instead" replaces'


@pytest.mark.filterwarnings("ignore:.*reminder")
def test_a_prompt_quotes_a_text_without_its_marks(harbours, table):
    game = (
        table(harbours.load(["You may **gain** 2 {coin} (from the bank) and rest."])).play("play:card0").game
    )
    assert game.decision.prompt == "Card0: Gain 2 🪙 and rest?"


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("Take 1 crate from a town twice.", '"a town" is picked anew each time'),
        ("Gain coins equal to half your purse.", "is rounded down"),
        ("Sail to a town (beside yours).", "do not change what the card does"),
        ("Rest. (Do this twice.)", "do not change what the card does"),
        ("Rest. (You can rest only on Sundays.)", "do not change what the card does"),
    ],
)
def test_a_reading_that_may_surprise_gets_a_notice(harbours, text, notice):
    with pytest.warns(UserWarning, match=notice):
        harbours.load([text])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("twice", "choices", "changes"), [
    ("same", "cove", "crates[cove]=0"),
    ("anew", "cove brook", "crates[brook]=1 crates[cove]=1"),
])  # fmt: skip
def test_a_verb_says_what_twice_repeats(harbours, table, twice, choices, changes):
    rules = harbours.load(["Take 1 crate from a town twice."], extra=f"add: {{rules.load.twice: {twice}}}")
    assert table(rules).play(f"play:card0 {choices}").changes == changes


@pytest.mark.parametrize("text", ["Get 2 coins.", "**Get** 2 coins.", "Rest. (Yawn.) Get 2 coins."])
def test_a_games_own_words_win_over_newer_ones(harbours, table, text):
    own = """rules:
  fetch: {reads: "get {n} coin(s)", takes: {n: number}, do: me.coins += 10 * n}"""
    assert "coins=22" in table(harbours.load([text], extra=own)).play("play:card0").changes


def test_a_filler_counts_where_the_game_gives_it_a_meaning(harbours, table):
    own = 'rules:\n  dash: {reads: "sail directly to {place}", takes: {place: town}, do: me.score = 7}'
    assert (
        table(harbours.load(["**Sail** directly to Cove."], extra=own)).play("play:card0").changes
        == "score=7"
    )
