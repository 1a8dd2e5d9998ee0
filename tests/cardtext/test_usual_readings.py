"""Where careful players could differ, a text gets the usual reading, and a notice says it in full."""

import warnings

import pytest

# A text, the choices, what changes, and words of its notice if it has one.
CASES = [
    ("Rest, gain 1 coin.", "", "coins=3 score=100", ""),
    ("You may rest, then gain 1 coin.", "pass", "", '"gain 1 coin" is part of what is optional'),
    ("You may rest and you may gain 1 coin.", "pass yes", "coins=3", ""),
    ("You may rest, then you may gain 1 coin.", "yes pass", "score=100", ""),
    ("Rest and gain 1 coin or sail to Cove.", "gain/sail>sail", "at=cove score=100", "only between"),
    ("Rest or gain 1 coin, then sail to Cove.", "rest/gain>rest", "at=cove score=100", ""),
    ("Rest and gain 1 coin if Cove is deserted.", "", "score=100", 'does not apply to "Rest"'),
    ("Rest and pay 3 coins to sail to Cove.", "", "score=100", "is part of the price"),
    ("Bribe with 3 coins. Rest.", "", "", "only if that is paid"),
    ("Bribe with 2 coins and rest.", "", "coins=0 score=100", "only if that is paid"),
    ("Take 1 crate from Cove and 1 crate from Brook.", "", "crates[brook]=1 crates[cove]=1", ""),
    ("Gain 1 coin (3 if St. Ives is deserted).", "", "coins=5", ""),
    ("Gain 1 coin, or 3 coins if Cove is deserted.", "", "coins=3", ""),
    ("Rest and gain 1 coin. If St. Ives is deserted, sail to Cove instead.", "", "at=cove", "replaces"),
    ("This turn, whenever you sail, rest. Then gain 1 coin.", "", "", "and not now"),
    ("This turn, whenever you sail, rest. Gain 1 coin.", "", "coins=3", "now, and only once"),
    ("Gain 1 coin in secret.", "", "coins=3", '"in secret" is taken as a reminder'),
    ("Gain two (2) coins.", "", "coins=4", ""),
    ("Gain (2) coins.", "", "coins=4", ""),
    ("As an additional cost to play this card, spend 3 coins. Rest.", "", "", ""),
    ("As an additional cost to play this card, spend 2 coins. Rest.", "", "coins=0 score=100", ""),
    ("Rest for good measure.", "", "score=100", ""),
    ("Whenever you sail, rest.", "sail:brook", "at=brook score=100", "until this turn ends"),
    ("Your tolls cost 1 less.", "pay_toll", "coins=1", "until this turn ends"),
    (
        "Tow each boat here to a nearby town.",
        "brook st_ives",
        "moored[brook]=gull+wren moored[st_ives]=tern",
        "chosen anew",
    ),
    ("Add 1 crate to a nearby town for each boat here.", "brook brook", "crates[brook]=4", "anew each time"),
    ("Gain 1 coin for each boat in a nearby town.", "brook/st_ives>brook", "coins=3", "only that one"),
    ("Parade up to 2 red or blue boats here.", "gull/tern/pass>gull tern", "score=4", ""),
    ("Parade up to 2 boats in other towns.", "wren/ox/pass>ox wren", "score=4", ""),
    ("Take 1 crate from nearby towns.", "", "crates[brook]=1 crates[st_ives]=1", "for each of the"),
    ("Rest if there are 2 or more boats in Cove or Brook.", "", "score=100", ""),
    ("If there is a boat here, tow it to Cove.", "gull/tern>tern", "moored[cove]=ox+tern", ""),
    ("You may sail to a town. Add 1 crate there.", "pass", "", ""),
    (
        "Sail to a town. Add 1 crate to a nearby town and sail there.",
        "cove brook",
        "at=brook crates[brook]=3",
        '"there" means "a nearby town"',
    ),
    (
        "Pay up to 2 coins. This turn, whenever you take crates, score that many points.",
        "1 play:card0",
        None,
        '"that many" means the amount of "you take crates"',
    ),
    ("Choose a town. Rest.", "cove", "score=100", "nothing uses"),
    ("Sail to a town other than Cove or Brook.", "ashby/st_ives>st_ives", "at=st_ives", ""),
]


@pytest.fixture(scope="module")
def loaded(harbours):
    with warnings.catch_warnings(record=True) as notices:
        warnings.simplefilter("always")
        return harbours.load([text for text, *_ in CASES]), [str(each.message) for each in notices]


@pytest.mark.parametrize("index", range(len(CASES)), ids=[text[:70] for text, *_ in CASES])
def test_a_text_gets_the_usual_reading(loaded, table, index):
    (rules, notices), (_, choices, changes, words) = loaded, CASES[index]
    own = [each.partition("\n")[0] for each in notices if each.startswith(f"cards.yaml:{index + 4}:")]
    assert [words in each for each in own] == [True] * bool(words)
    if changes is not None:
        assert table(rules).play(f"play:card{index} {choices}").changes == changes
