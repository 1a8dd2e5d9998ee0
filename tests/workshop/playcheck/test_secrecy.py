"""The secrecy check fails on small games that leak, at the line that does it, and on no honest one."""

import random

import pytest

from rulekit.api import Game, saves
from rulekit.engine import views
from rulekit.engine.machine import Machine
from rulekit.problems import IllegalChoice, RuleError
from rulekit.workshop.playcheck.checker import check_play
from rulekit.workshop.playcheck.random_games import play, seated
from rulekit.workshop.playcheck.secrecy import check_secrecy
from rulekit.workshop.playcheck.setups import setups

TABLE = """
kinds:
  card: {fields: {worth: number}, starts_in: deck}
cards:
  ace: {worth: 5}
  king: {worth: 4}
  queen: {worth: 3}
  jack: {worth: 2}
  ten: {worth: 1}
  nine: {worth: 0}
zones:
  deck: {holds: card, layout: pile, seen_by: nobody}
  hand: {holds: card, per: seat, seen_by: owner}
  aside: {holds: card, seen_by: nobody}
  table: {holds: card, seen_by: everyone}
variables:
  lamp: {start: 0, seen_by: everyone}
  code: {start: 0, seen_by: nobody}
dice:
  die: {faces: [1, 2, 3]}
rules:
  boast: {says: I have the ace!}
  mention: {takes: {n: number}, says: "It is worth {n}."}
  whisper: {takes: {n: number}, says: "It is worth {n}.", heard_by: me}
setup: |
  for player in seats: move 2 from deck to hand[player]
"""
ENDINGS = "endings:\n  over: {when: turn > 3}\n  early: {}"


def acting(*lines):
    return "actions:\n  act:\n    do: |\n" + "".join(f"      {line}\n" for line in lines)


def check(small_game, *pieces):
    rules = small_game(TABLE, *pieces)
    return check_play(rules, setups(rules), 30)


def line_of(problem):
    return problem.place.source.text.splitlines()[problem.place.line - 1]


LEAKS = {
    "a public variable": ("if ace in hand[me]: lamp += 1", "lamp becomes 1"),
    "the value of a variable": ("lamp = sum of each card in hand[me] giving card.worth", "lamp becomes"),
    "an announcement": ("if ace in hand[me]: boast", "I have the ace!"),
    "a value in an announcement": ("mention((first of hand[me]).worth)", "It is worth"),
    "a private word about another's card": ("whisper((first of hand[next of me]).worth)", "It is worth"),
    "who is asked": ('if ace in hand[me]: let it = ask me to keep "Keep it?"', "who is asked"),
    "an ask with no options": (
        'let it = ask me "Which?" from each c in hand[me] where c is ace',
        "who is asked",
    ),
    "an ask before an honest draw": (
        'if ace in hand[me]: let it = ask me "Keep it?"\n      move 1 from deck to table',
        "who is asked",
    ),
    "an ask before a declaration about other cards": (
        'if ace in hand[me]: let it = ask me "Keep it?"\n      declare aside has none of [nine]',
        "who is asked",
    ),
    "the options": (
        'let it = ask me "How much?" from 0..(first of hand[next of me]).worth',
        "list of options",
    ),
    "the prompt": ('let it = ask me to bet "Against {(first of hand[next of me]).worth}?"', "the prompt"),
    "a card that moves face down": ("if ace in hand[me]: move ace to aside", "a card moves from hand"),
    "a roll": ("if ace in hand[me]: code = roll(die)", "die is rolled"),
    "a shuffle": ("if ace in deck: shuffle deck", "deck is shuffled"),
    "an ending": ("if ace in hand[me]: end game early", 'ends as "early"'),
    "the top of a pile": ("lamp = top(deck).worth", "lamp becomes"),
    "a leak beside an honest draw": (
        "if ace in hand[me]: lamp += 1\n      move 1 from deck to table",
        "lamp",
    ),
}


@pytest.mark.parametrize(("code", "words"), LEAKS.values(), ids=LEAKS)
def test_a_leak_is_found_and_located(small_game, code, words):
    finding, *_ = check(small_game, acting(code), ENDINGS).findings
    assert finding.kind == "leak" and not finding.problem.notice
    assert words in str(finding.problem) and "swapped" in finding.problem.hint
    line = [each.strip() for each in finding.problem.place.source.text.splitlines()].index(
        code.splitlines()[0]
    )
    assert f"game.yaml:{line + 1}:" in str(finding.problem)
    assert finding.option == "act"


def test_a_score_from_cards_that_are_never_shown_is_a_leak(small_game):
    ending = (
        "endings:\n  over:\n    when: turn > 3\n    score: sum of each card in hand[seat] giving card.worth"
    )
    [finding] = check(small_game, acting("lamp += 1"), ending).findings
    assert "how the game ends" in finding.problem.message and "score:" in line_of(finding.problem)


def test_an_action_offered_for_anothers_card_is_a_leak(small_game):
    actions = "actions:\n  wait: {do: lamp += 1}\n  pounce: {when: 'ace in hand[next of me]', do: lamp += 1}"
    findings = check(small_game, actions, ENDINGS).findings
    assert any("pounce" in line_of(finding.problem) and finding.kind == "leak" for finding in findings)


def test_a_phase_that_waits_for_a_hidden_card_is_a_leak(small_game):
    phases = "phases:\n  one: {}\n  two: {when: 'ace in hand[me]'}\nactions:\n  wait: {during: [one, two]}"
    assert {finding.kind for finding in check(small_game, phases, ENDINGS).findings} == {"leak"}


def test_a_leak_that_comes_turns_after_its_cause_is_found(small_game):
    code = acting("if turn is 1 and ace in hand[me]: code = 1", "if turn is 3: lamp = code")
    [finding] = check(small_game, code, ENDINGS).findings
    assert not finding.problem.notice and "lamp = code" in line_of(finding.problem) and finding.decisions == 2


def test_which_card_was_privately_chosen_must_not_come_out(small_game):
    code = acting('let card = ask me "Which?" from hand[me]', "if card: lamp = card.worth")
    rules = small_game(TABLE, code, ENDINGS)
    playout = play(rules, setups(rules)[0], 1, seated(rules, ["random"] * 2, 1))
    found = [finding.problem for finding in check_secrecy(playout, random.Random(1)).findings]
    assert any("Had Seat" in problem.hint and "lamp becomes" in problem.hint for problem in found)
    assert not any(problem.notice for problem in found)


@pytest.mark.parametrize(
    ("secret", "words"),
    [("random(1..9)", "a random pick"), ('ask me "Which?" from 1..9', "a private choice")],
)
def test_another_secret_that_comes_out_later_is_a_notice(small_game, secret, words):
    code = acting(f"if turn is 1: code = {secret}", "if turn is 3: lamp = code")
    [finding] = check(small_game, code, ENDINGS).findings
    assert finding.problem.notice and words in finding.problem.message


def test_a_secret_action_with_a_public_effect_is_a_notice(small_game):
    actions = "actions:\n  plan: {secret: true, pick: n in 1..3, do: lamp = n}"
    [finding] = check(small_game, actions, ENDINGS).findings
    assert finding.problem.notice and "a private choice" in finding.problem.message


HONEST = {
    "declared first": [
        "if ace in hand[me]:",
        "  declare hand[me] has some of [ace]",
        "  boast",
        "else: declare hand[me] has none of [ace]",
    ],
    "asked unless they declare": [
        'if ace in hand[me]: let it = ask me "Keep it?"',
        "else: declare hand[me] has none of [ace]",
    ],
    "shown first": ["show hand[me] to everyone", "lamp = sum of each card in hand[me] giving card.worth"],
    "shown before anyone decides": [
        "let card = top(deck)",
        "if card: lamp = card.worth",
        "move card to table",
    ],
    "played in the open": ['let card = ask me openly "Which?" from hand[me]', "move card to table"],
    "told only to its holder": ["whisper((first of hand[me]).worth)"],
    "shown to one seat": ['let card = ask me "Which?" from hand[me]', "show card to next of me"],
    "kept in a hidden variable": ["if ace in hand[me]: code += 1"],
    "put aside face down": ['let card = ask me "Which?" from hand[me]', "move card to aside"],
    "stolen at random": ["move 1 from hand[next of me] to hand[me]"],
    "a random pick made public at once": ["lamp = random(1..9)"],
    "answers that are acted on": [
        'let a = ask me "A?" from 1..3',
        'let b = ask me "B?" from 1..3',
        "lamp = a + b",
    ],
    "sealed bids": ['let bids = ask each p in seats to bid "Bid?" from 0..3', "lamp = bids[me]"],
    "asked whether or not they have it": [
        'let it = ask me "Play?" from (each c in hand[me] where c is ace) or pass',
        "move it to table",
    ],
    "dice": ["lamp = roll(die)"],
}


@pytest.mark.parametrize("lines", HONEST.values(), ids=HONEST)
def test_an_honest_game_passes(small_game, lines):
    report = check(small_game, acting(*lines), ENDINGS)
    assert [str(finding.problem) for finding in report.findings] == []
    assert report.comparisons > 30


def test_a_rule_that_fails_only_in_a_twin_is_reported_with_a_save_that_fails(small_game):
    rules = small_game(TABLE, acting("if turn is 2 and ace in deck: code = 1 / code"), ENDINGS)
    playouts = (play(rules, setups(rules)[0], seed, seated(rules, ["random"] * 2, 1)) for seed in range(20))
    sound = [playout for playout in playouts if not playout.finding]
    findings = [each for playout in sound for each in check_secrecy(playout, random.Random(1)).findings]
    assert {finding.kind for finding in findings} == {"failing_rule"}
    with pytest.raises(RuleError, match="divides by zero"):
        saves.decode(saves.encode(Game(rules, findings[0].before)), "save").game.choose(findings[0].option)


def test_an_engine_whose_views_leak_is_caught(small_game, monkeypatch):
    honest = views.view
    monkeypatch.setattr(views, "view", lambda machine, seat: honest(machine, views.REFEREE))
    findings = check(small_game, acting("lamp += 1"), ENDINGS).findings
    assert findings and all("the table tells" in finding.problem.message for finding in findings)


def test_an_engine_whose_refusals_leak_is_caught(small_game, monkeypatch):
    def telling(machine, option):
        return IllegalChoice(str(machine.cells[machine.program.zones["deck"].cell]))

    monkeypatch.setattr(Machine, "_refusal", telling)
    findings = check(small_game, acting("lamp += 1"), ENDINGS).findings
    assert findings and all("an illegal choice" in finding.problem.message for finding in findings)


def test_a_notebook_that_rules_out_the_truth_is_caught(small_game, monkeypatch):
    honest = Game.notebook

    def hasty(game, seat):
        return {card: zones[:1] for card, zones in honest(game, seat).items()}

    monkeypatch.setattr(Game, "notebook", hasty)
    assert {finding.kind for finding in check(small_game, acting("lamp += 1"), ENDINGS).findings} == {
        "notebook"
    }
