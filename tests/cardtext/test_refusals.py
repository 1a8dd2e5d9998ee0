"""Each case is a text with `^` before the word that the error points at, and words of the error."""

import pytest

PLAYED = [
    # No reading
    ("Take 2 crates ^to Cove.", 'after "Take 2 crates" I expected "from", "here" or "there", not "to"'),
    ("Sail to a ^nerby town.", 'Did you mean "nearby"?'),
    ("Sink ^purse.", "  sink {boat}"),
    ("^Drop 2 crates to Cove.", 'add {amount} crate(s) to {place}, as in "Add 2 crates to your town."'),
    ("^Juggle.", "rulekit cards GAME --phrases"),
    ("Take 2 crates ^to Cove.", 'what you mean: "Take 2 crates from Cove."'),
    ("Take {fee} crates ^Cove.", 'what you mean: "Take {fee} crates from Cove."'),
    ("Sail ^quickly to Cove.", 'what you mean: "Sail to Cove."'),
    ("Gain 1 coin instead ^of resting.", "write a hook"),
    ("Add 1 crate to Cove and ^to Brook.", 'Say "from" or "to" once'),
    ("Gain ^another coin.", 'after "Gain" I cannot read "another"'),
    ("Burn a ^boat here.", "only with this kind of thing: chart"),
    ("Sail to a town. Sail to a town. Add 1 crate ^there.", 'the first "a town" or the second'),
    ("Gain ^another coin.", "fit only the nouns"),
    ("Take 1 crate from Cove and 1 ^crate from Brook.", "from Cove and take 1 crate from Brook."),
    ("Sail ^quickly to Cove again.", 'Further on, "again"'),
    ("Rest if Cove is ^never deserted.", '"A unless ..."'),
    ("Pay ^any amount of coins.", '"up to 9"'),
    ("Rest. Gain 2 coins twice ^now", "a full stop"),
    ("Take 2 crates fro^m", "the sentence ends"),
    ("Gain ^{fe} coins.", 'Did you mean "fee"?'),
    ("Gain ^-1 coins.", "cannot read"),
    ("Gain ^99999999999999999999 coins.", "cannot read"),
    # Two readings
    ("Sail to a ^town beside a town with a boat.", "two ways"),
    ("^This turn, your tolls cost 1 less if Cove is deserted.", "two ways"),
    ("Choose a boat here. Draw a chart. ^Sink it.", "two ways"),
    # Reach
    ("You may rest, then ^gain 1 coin.", "is optional too"),
    ("You may rest and ^you may gain 1 coin.", "depends on how"),
    ("If Cove is deserted, rest and ^if Brook is deserted, rest.", "depends on how"),
    ("Rest and gain 1 coin or ^sail to Cove.", 'how far "or" reaches'),
    ("Rest or gain 1 coin, then ^sail to Cove.", 'how far "or" reaches'),
    ("Rest and gain 1 coin ^if Cove is deserted.", "applies to the step before"),
    ("Rest or gain 1 coin ^twice.", "applies to the step before"),
    ("Rest, ^gain 1 coin.", "only a comma"),
    ("^Either rest.", "no second thing"),
    ("Rest if Cove is deserted and ^Brook is deserted or Ashby is deserted.", '"and" and "or" group'),
    ("This turn, whenever you sail, rest. ^Gain 1 coin.", "happens now"),
    ("^If you do, rest.", "nothing comes before"),
    ("Rest. ^Otherwise, rest.", 'no "if" or "may"'),
    ("If Cove is deserted, you may rest. If you do, rest. ^Otherwise, rest.", "what this answers"),
    ("Rest. ^If you do, rest.", "always done"),
    ("You may add 2 crates here. ^If you do, rest.", "does not tell whether"),
    ("Pay 1 coin twice. ^If you do, rest.", "what counts as doing"),
    ("You may ^bribe with 3 coins and rest.", '"Bribe with 3 coins. If you do, ..."'),
    ("^Bribe with 3 coins. Rest.", "even if that cannot be paid"),
    ("^Bribe with 3 coins and sail to Cove. If you do, rest.", "even if that cannot be paid"),
    # Choices
    ("Tow each boat here to ^a nearby town.", "once, or anew"),
    ("Choose 2 boats here. Tow each of them to ^a nearby town.", "once, or anew"),
    ("Sink up to 2 ^red or blue boats here.", "together or apart"),
    ("Rest if there are 2 or more boats in ^Cove or Brook.", "together or apart"),
    ("Tow ^a boat here to each nearby town.", "once, or anew"),
    ("Add 1 crate to ^a nearby town for each boat here.", "once, or anew"),
    ("Gain 1 coin for each boat in ^a nearby town.", "is counted"),
    ("Rest if ^a random town is deserted.", "in a test"),
    ("Rest if you are not in ^a nearby town.", "one or all"),
    ("Choose ^Cove.", "nothing to choose"),
    ("Rest if Cove is ^Gull.", "can never be"),
    # References
    ("Sail ^there.", "comes before"),
    ("Sink a boat here. Burn ^it.", "no chart comes before"),
    (
        "Sail to a town. Add 1 crate to a nearby town. Take 1 crate from ^there.",
        '"a town" or "a nearby town"',
    ),
    ("Tow a boat in a nearby town to Cove. Sail ^there.", '"a nearby town" or "Cove"'),
    ("You may sail to a town. Add 1 crate ^there.", "may not have happened"),
    ("Rest or sail to a town. Add 1 crate ^there.", "may not have happened"),
    ("You may sail to a town. If you don't, add 1 crate ^there.", "may not have happened"),
    ("Sail to a town twice. Add 1 crate ^there.", "any number of times"),
    ("Add 1 crate to each nearby town. Sail ^there.", "several things"),
    ("Choose a boat in Cove. If there is a boat here, sink ^it.", "could mean"),
    ("If there is a boat here, sink ^it.", "only tested for"),
    ("Choose a town. Sink a boat in Cove or Gull. Sail ^there.", "could mean"),
    ("Gain 1 coin. Take 1 crate here. Score ^that many points.", "could mean"),
    ("Score 2 points. Gain ^that many coins.", "does not tell how much"),
    ("Choose 2 boats here ^that many times.", "no amount comes before"),
    ("Hide ^this relic.", 'of the kind "card"'),
    ("Choose a town. This turn, whenever you sail, add 1 crate ^there.", 'write "the chosen town"'),
    ("Add 1 crate to Cove. The next time you sail this turn, add 1 crate ^there.", '"you sail to any town"'),
    ("This turn, whenever you sail, tow Cove's flagship to a town beside ^it.", 'the town of "you sail"'),
    ("Pay up to 2 coins. This turn, whenever you take crates, score ^that many points.", "could mean"),
    ("Sail to a town. Add 1 crate to a nearby town and sail ^there.", 'first write "choose a nearby town"'),
    ("Take 1 crate from a town. If you can't, tow a boat in a nearby town to ^there.", "could mean"),
    ("Parade each boat here. For each boat in Cove, sink ^them.", 'For the one, write "that boat"'),
    ("Choose a boat here. Sink ^each of them.", "comes before"),
    ("Sink 1 boat in each town. Tow ^it to Cove.", "several things"),
    ("You may sail to a town. If you don't, take 1 crate ^there.", "Pick it beforehand"),
    ("You may sail to a town. You may rest. If you do, take 1 crate ^there.", 'part of "You may sail to a'),
    ("^Choose a town. Rest.", "nothing uses"),
    ("^Choose a town. Choose a nearby town. Sail there.", '"the chosen town"'),
    ("Pay 1 coin. If you do, rest. If you can't, rest. ^Otherwise, rest.", "already given"),
    ("If Cove is deserted, pay 1 coin. If you can't, rest. ^Otherwise, rest.", "what this answers"),
    ("Sink up to 2 boats in ^nearby towns.", 'With "each", the step is done for every one'),
    ("Sink ^red boats here.", '"a" or "each" must come before "red"'),
    # Where it is written
    ("^Whenever you sail, rest.", "how long"),
    ("^Your tolls cost 1 less.", 'Add "this turn"'),
    ("This turn, whenever you sail, ^your tolls cost 1 less this turn.", "inside another"),
    # Size
    ("^" + "Rest. " * 200, "at most 120 words"),
    ("You may " * 15 + "^" + "you may " * 5 + "rest.", "one inside another"),
]

STANDING = [
    ("^Gain 1 coin.", "nothing says when"),
    ("^This turn, whenever you sail, rest.", "nothing says when"),
    ("Whenever you sail to ^each nearby town, rest.", "cannot be picked here"),
]


@pytest.fixture(scope="module")
def problems(harbours):
    return harbours.problems(*([text.replace("^", "") for text, _ in cases] for cases in (PLAYED, STANDING)))


@pytest.mark.parametrize(
    "index", range(len(PLAYED + STANDING)), ids=[text[:70] for text, _ in PLAYED + STANDING]
)
def test_an_unclear_text_is_refused_at_the_word(problems, index):
    text, words = (PLAYED + STANDING)[index]
    (problem,) = [problem for problem in problems if problem.place.line == index + 4]
    assert words in f"{problem.message} {problem.hint}"
    assert problem.place.source.text.startswith(text.partition("^")[2] + '"', problem.place.index), str(
        problem
    )


def test_a_repair_is_offered_only_if_the_card_then_loads(harbours):
    texts = [
        "Choose a town. Sail quickly there.",
        "Sail quickly there.",
        "You may rest, then sail quickly to Cove.",
    ]
    offered = ["This can be read" in problem.hint for problem in harbours.problems(texts)]
    assert offered == [True, False, False]


def test_a_card_that_uses_a_removed_phrase_names_the_removal(harbours):
    (problem,) = harbours.problems(["Rest."], extra="remove: [rules.rest]")
    assert '"rest" was removed at cards.yaml:5:' in problem.hint


def test_each_unreadable_sentence_of_a_card_is_reported(harbours):
    assert len(harbours.problems(["Fly. Rest. Swim."])) == 2


@pytest.mark.parametrize("reads", ["rest", "rest(s)", "gain {n} coin(s)"])
def test_a_phrase_that_makes_a_card_ambiguous_names_both_lines(harbours, reads):
    takes = "takes: {n: number}, " * ("{n}" in reads)
    extra = f'rules:\n  twin: {{reads: "{reads}", {takes}do: me.score += 1}}'
    (problem,) = harbours.problems(["Rest. Gain 2 coins."], extra=extra)
    assert "can be read in two ways" in problem.message
    assert "phrases.yaml:" in problem.hint
    assert "cards.yaml:6:" in problem.hint


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ('reads: "juggle {m}", takes: {n: number}, do: rest', 'no value called "m"'),
        ("reads: juggle, takes: {n: number}, do: rest", "no slot {n}"),
        ('reads: "juggle {n} {n}", takes: {n: number}, do: rest', "appears twice"),
        ('reads: "juggle (it", do: rest', "has no meaning here"),
        ('reads: "juggle {n}", takes: {n: text}, do: rest', "cannot fill a slot"),
        ("reads: juggle, reads_as: price, do: rest", "whether it was paid"),
        ("reads: juggle, is: me.at", "must say what it gives"),
        ("reads: juggle, adjusts: tol, gives: number, is: 1", 'Did you mean "toll"?'),
        ("reads: juggle, reads_as: noun, gives: town, is: me.at", "a noun must give"),
    ],
)
def test_a_faulty_phrase_is_one_problem_however_many_cards_use_it(harbours, rule, words):
    (problem,) = harbours.problems(["Juggle.", "Juggle 2."], extra=f"rules:\n  juggle: {{{rule}}}")
    assert words in f"{problem.message} {problem.hint}"


def test_a_name_is_not_taken_for_a_value_of_the_hooked_rule(harbours):
    extra = "rules:\n  land: {takes: {cove: town}, whenever: you land}"
    (problem,) = harbours.problems([], ["Whenever you land, sail to Cove."], extra)
    assert "same id" in problem.message


def test_a_fault_in_the_phrase_file_is_not_repeated_for_each_card(harbours):
    (problem,) = harbours.problems(
        ["Rest.", "You may rest."], extra="phrases: {wordings: {odd: {means: may}}}"
    )
    assert "reads" in problem.message


def test_a_phrase_cannot_be_a_slot_alone(harbours):
    extra = 'rules:\n  same: {reads: "(the) {place}", takes: {place: town}, gives: town, is: place}'
    assert "a word of its own" in harbours.problems(["Rest."], extra=extra)[0].message


@pytest.mark.parametrize("words", [30, 110], ids=["among the readings", "while parsing"])
def test_a_wildly_ambiguous_phrase_is_given_up_on(harbours, words):
    extra = 'rules:\n  sum: {reads: "{a} {b}", takes: {a: number, b: number}, gives: number, is: a + b}'
    (problem,) = harbours.problems(["Gain " + "1 " * words + "coins."], extra=extra)
    assert "too many ways" in problem.message
