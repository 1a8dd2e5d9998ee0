import pytest

from rulekit.workshop.reports.records import comparison_record, simulation_record
from rulekit.workshop.reports.summaries import comparison_report, simulation_report
from rulekit.workshop.reports.web_page import page
from rulekit.workshop.simulation.batches import run_job
from rulekit.workshop.simulation.jobs import Job, Variant
from rulekit.workshop.simulation.processes import local_workers

GAME = """
name: Wager
kinds: {card: {starts_in: deck}}
cards: {prize: {}, blank: {copies: 49}}
zones:
  deck: {holds: card, layout: pile, seen_by: nobody}
  table: {holds: card, seen_by: everyone}
dice: {die: {faces: [1, 2, 3, 4, 5, 6]}}
variables: {gold: {start: 0, seen_by: everyone}}
endings: {done: {when: turn is 1, score: gold}}
actions:
  play:
    do: |
      %s
measures: {small: {is: %s}}
"""
FAIR_BETS = [
    "gold = 50 if random(1..50) is 1 else 0",
    "gold = -198 if random(1..200) is 77 else 2",
    "gold = 216 if roll(die) + roll(die) + roll(die) is 18 else 0",
    "move 1 from deck to table\n      if prize in table: gold = 50",
]


@pytest.fixture
def wager(small_game):
    return lambda code, measure="gold": small_game(GAME % (code, measure), players=1)


def played(variants, games, seed=1):
    job = Job(tuple(Variant(rules.bundle) for rules in variants), ("random",), seed)
    return run_job(job, games, local_workers(1))


@pytest.mark.parametrize("bet", FAIR_BETS)
def test_a_fair_bet_is_no_change_from_a_sure_thing(wager, bet):
    variants = [wager("gold = 1"), wager(bet)]
    verdicts = [comparison_record(played(variants, 50, seed), variants)["verdict"] for seed in range(20)]
    assert verdicts.count("moved") <= 1


def test_a_payoff_that_never_came_is_named_and_allowed_for(wager):
    rules = wager("gold = 1000 if random(1..1000) is 617 else 0")
    run = played([rules], 50)
    [score] = simulation_record(run, rules)["scores"]
    assert score["value"] == 0 and score["high"] > 1
    assert "luck that these games missed can give 1,000." in simulation_report(run, rules).about[1]


def test_outcomes_that_were_left_untried_are_owned_up_to(wager):
    rules = wager("gold = random(1..6000) * 0")
    assert "The intervals do not allow for " in simulation_report(played([rules], 5), rules).about[1]


@pytest.mark.parametrize("base", ["1", "random(1..100)", FAIR_BETS[0].removeprefix("gold = ")])
def test_a_constant_shift_is_found_in_few_games(wager, base):
    variants = [wager(f"gold = {base}"), wager(f"gold = 1 + ({base})")]
    [score] = [c for c in comparison_record(played(variants, 12), variants)["changes"] if c["id"] == "0"][1:]
    assert score["moved"] and score["difference"] == {"value": 1, "low": 1, "high": 1}


def test_the_figures_of_a_measure_that_is_sometimes_nothing_agree(wager):
    roll = "gold = random(1..10)"
    variants = [wager(roll, "gold if gold <= 3 else nothing"), wager(roll, "gold - 1")]
    run = played(variants, 200)
    record, document = comparison_record(run, variants), comparison_report(run, variants)
    before, after = (record[side]["measures"]["small"]["value"] for side in ("without", "with"))
    [change] = [change for change in record["changes"] if change["id"] == "small"]
    assert change["difference"]["value"] == pytest.approx(after - before, abs=1e-5)
    assert change["games"][0] < change["games"][1] == 200
    sentence = f"Small: up {after - before:.2f}, from {before:.2f} to {after:.2f}"
    assert sentence in record["summary"][0] and sentence in page(document)
    assert f"count ({change['games'][0]} and 200)" in document.about[-1]


def test_a_measure_that_more_games_give_is_a_difference(wager):
    variants = [wager("gold = roll(die)", measure) for measure in ("gold if gold < 3 else nothing", "gold")]
    assert comparison_record(played(variants, 5), variants)["verdict"] != "same"
