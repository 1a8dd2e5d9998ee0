"""Each case is a text with `^` before the word that the error points at, and words of the error."""

import pytest

import rulekit

PLAYED = [
    # No reading
    ("Sail to a ^nerby town.", 'Did you mean "nearby"?'),
    ("Add 2 ^cratez to Cove.", 'Did you mean "crates"?'),
    ("^Fling 2 crates to Cove.", 'add <number> crates to <town>, as in "Add 2 crates to your town."'),
    ("^Juggle.", "rulekit cards GAME --phrases"),
    ("Take 2 crates ^to Cove.", 'mean "Take 2 crates from Cove."'),
    ("Sail ^quickly to Cove.", 'mean "Sail to Cove."'),
    ("Gain 1 coin instead ^of resting.", "write a hook"),
    ("^Consume 1 coin, then rest.", 'mean "Spend 1 coin, then rest."'),
    ("Hop to Cove and ^juggle.", 'cannot read "juggle"'),
    ("Rest if Cove is ^never deserted.", '"A unless ..."'),
    ("Take 2 crates fro^m", "the sentence ends"),
    ("Gain ^{fe} coins.", 'Did you mean "fee"?'),
    ("Gain ^99999999999999999999 coins.", "cannot read"),
    # Two readings
    ("Choose a boat here. Draw a chart. ^Sink it.", "two ways"),
    # Reach
    ("^Either rest.", "no second thing"),
    ("Rest if Cove is deserted and ^Brook is deserted or Ashby is deserted.", '"and" and "or" group'),
    ("^If you do, rest.", "nothing comes before"),
    ("Rest. ^Otherwise, rest.", 'no "if" or "may"'),
    ("Rest. ^If you do, rest.", "always done"),
    ("You may add 2 crates here. ^If you do, rest.", "does not tell whether"),
    ("Pay 1 coin twice. ^If you do, rest.", "what counts as doing"),
    # Choices
    ("Rest if ^a random town is deserted.", "in a test"),
    ("Rest if you are not in ^a nearby town.", "one or all"),
    ("Choose ^Cove.", "nothing to choose"),
    ("Rest if Cove is ^Gull.", "can never be"),
    # References
    ("Sail ^there.", "comes before"),
    ("You may sail to a town. If you don't, take 1 crate ^there.", "has not happened"),
    ("Choose a town. Sink a boat in Cove or Gull. Sail ^there.", "only one item of a list"),
    ("Sink a boat here. Burn ^it.", "no chart comes before"),
    ("Tow a boat in a nearby town to Cove. Sail ^there.", '"a nearby town" or "Cove"'),
    ("Sail to a town twice. Add 1 crate ^there.", "any number of times"),
    ("Add 1 crate to each nearby town. Sail ^there.", "several things"),
    ("Score 2 points. Gain ^that many coins.", "does not tell how much"),
    ("Choose 2 boats here ^that many times.", "no amount comes before"),
    ("Hide ^this relic.", 'of the kind "card"'),
    ("Choose a boat here. Sink ^each of them.", "comes before"),
    ("Sink 1 boat in each town. Tow ^it to Cove.", "several things"),
    ("You may sail to a town. If you don't, take 1 crate ^there.", "Pick it beforehand"),
    ("Pay 1 coin. If you do, rest. If you can't, rest. ^Otherwise, rest.", "already given"),
    # Where it is written
    # Size
    ("^" + "Rest. " * 200, "at most 120 words"),
    ("You may " * 15 + "^" + "you may " * 5 + "rest.", "one inside another"),
]

STANDING = [
    ("^Gain 1 coin.", "nothing says when"),
    ("^This turn, whenever you sail, rest.", "nothing says when"),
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
        "Rest. Otherwise, sail quickly to Cove.",
    ]
    offered = ["Did you mean" in problem.hint for problem in harbours.problems(texts)]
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


def test_a_name_is_not_taken_for_a_value_of_the_hooked_rule(harbours, table):
    extra = "rules:\n  land: {takes: {cove: town}, whenever: you land}\nactions:\n  land: {do: land(brook)}"
    rules = harbours.load([], ["Whenever you land, add 1 crate to Cove."], extra)
    assert table(rules).play("unveil:relic0 pass land").changes == "crates[cove]=3"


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


def test_besides_gets_a_notice_where_it_is_read_as_beside(harbours):
    with pytest.warns(match='"besides" is read as the game.s "beside"'):
        harbours.load(["Add 1 crate to a town besides Cove."])


def test_a_rewording_is_a_fix_with_an_exact_edit(harbours):
    (problem,) = harbours.problems(["Rest. Take 2 crates to Cove. Rest."])
    ((edit,),) = (fix.edits for fix in problem.fixes)
    line = problem.place.source.text.splitlines()[edit.span.line - 1]
    mended = line[: edit.span.column - 1] + edit.text + line[edit.span.end_column - 1 :]
    assert '"Rest. Take 2 crates from Cove. Rest."' in mended


def test_a_price_cannot_be_changed_once_it_has_been_paid(tmp_path):
    text = "This turn, whenever you buy a card, it costs $1 less."
    (mod := tmp_path / "mod.yaml").write_text(f"for: market_town\nchange: {{cards.copper.text: '{text}'}}")
    with pytest.raises(rulekit.DefinitionError, match="comes too late"):
        rulekit.load("market_town", [mod])
