import json

import pytest

import rulekit
from rulekit.frontends.cli.main import main

DUEL = """
name: Duel
kinds:
  seat:
    variables:
      points: {start: 0, seen_by: everyone}
      trees: {start: 0, seen_by: everyone}
      role: {type: role, seen_by: everyone}
  card:
    fields: {cost: {type: number, default: 0}, stars: {type: number, default: 0}}
    starts_in: deck
  role: {in_play: me.role is this}
components:
  role:
    idler: {hooks: {rest: {after: turns.start, do: me.points += 0}}}
    worker: {hooks: {work: {after: turns.start, do: me.points += 1}}}
cards:
  one: {cost: 1, copies: 4, effect: me.points += 1}
  two: {cost: 2, copies: 4, effect: me.points += 2}
  three: {cost: 3, copies: 4, effect: me.points += 3}
  gamble: {cost: 2, copies: 4, effect: me.points += roll(die)}
  four: {cost: 4, effect: me.points += 4}
  harm: {cost: 1, effect: me.points -= 5}
  trophy: {cost: 3, stars: 3}
zones:
  deck: {holds: card, layout: pile, seen_by: nobody}
  hand: {holds: card, per: seat, seen_by: everyone}
dice:
  die: {faces: [0, 1, 3, 4]}
setup: |
  for player in seats: player.role = ask player openly to take "Who?" from every role
phases:
  play:
    may_pass: true
    do: move 1 from deck to hand[me]
actions:
  play:
    pick: card in hand[me]
    do: |
      move card to box
      resolve card
endings:
  dusk:
    when: turn is 9
    score: seat.points + sum of each card in hand[seat] giving card.stars
"""
ADVICE = """
advice:
  effort: 60
  positions:
    points: {worth: "me.points + sum of each card in hand[me] giving card.stars"}
"""
NEW = """
format: 1
for: small
cards:
  bargain: {cost: 1, effect: me.points += 5}
  nothing_at_all: {cost: 2}
"""


@pytest.fixture
def rate(small_folder, tmp_path, capsys):
    (tmp_path / "new.yaml").write_text(NEW)

    def run(*flags, game=DUEL + ADVICE, as_json=True):
        flags = ["--jobs", "1", "--games", "30", "--keep", tmp_path / "kept", *flags, *["--json"] * as_json]
        run.status = main(["rate", str(small_folder(game)), *map(str, flags)])
        out, run.err = capsys.readouterr()
        run.record = json.loads(out) if as_json and out else None
        return {card["id"]: card for card in run.record["cards"]} if run.record else out

    run.mod = ["--mod", tmp_path / "new.yaml"]
    return run


def value(card):
    return card["strength"]["value"]


def test_cards_are_ranked_and_judged_beside_their_cost(rate):
    cards = rate(*rate.mod)
    order = [id for id in cards if id in ("one", "two", "three", "four", "bargain")]
    assert order == ["bargain", "four", "three", "two", "one"] and value(cards["one"]) > 0
    verdicts = {id: cards[id]["verdict"] for id in ("bargain", "four", "nothing_at_all", "harm")}
    assert verdicts == {"bargain": "strong", "four": "typical", "nothing_at_all": "weak", "harm": "weak"}
    assert cards["bargain"]["like"] in ("four", "trophy") and cards["bargain"]["changed"]
    assert cards["harm"]["used"] == 0 == value(cards["nothing_at_all"])
    assert value(cards["trophy"]) > value(cards["one"])
    assert value(cards["worker"]) > 0 == value(cards["idler"])


def test_a_changed_card_is_set_beside_its_original(rate):
    cards = rate(*rate.mod, "--set", "cards.one.effect=me.points += 6", "--changed", "--original")
    assert 0 < cards["one"]["before"]["value"] < value(cards["one"]) and cards["bargain"]["before"] is None
    assert rate.record["summary"][-1].endswith("The change made it stronger.")


def test_the_original_is_rated_on_the_same_scale(rate):
    """One card can change the fitted worth of a point, which must not pass for a change in another."""
    others = ["--set", "cards.gamble.effect=me.points += 20 * roll(die)", "--set", "cards.two.name=Pair"]
    two = rate(*others, "--card", "two", "--original")["two"]
    assert two["before"]["value"] == pytest.approx(value(two), rel=0.35)


def test_only_the_cards_asked_for_are_reported_and_a_name_will_do(rate):
    assert [*rate(*rate.mod, "--changed")] == ["bargain", "nothing_at_all"]
    assert len(rate.record["peers"]) >= 3
    text = rate("--card", "Harm", as_json=False)
    assert "Harm is weak: the bots never found a use for it" in text


def test_with_nothing_to_judge_a_position_by_whole_games_are_played(rate):
    cards = rate(*rate.mod, "--card", "bargain", "--games", 120, "--seats", "random,random", game=DUEL)
    assert rate.record["whole_games"] and cards["bargain"]["strength"]["low"] > 0


def test_a_card_that_goes_on_paying_counts_for_all_that_it_pays(rate):
    orchard = """  orchard:
    cost: 1
    effect: move this to built[me]
    hooks: {fruit: {after: turns.start, when: "this in built[me]", do: me.points += 2}}
zones:
  built: {holds: card, per: seat, seen_by: everyone}
"""
    tip = "  options:\n    build: {for: play, takes: {card: card}, worth: 1 if card is orchard else 0}\n"
    cards = rate("--card", "orchard", "--card", "two", game=DUEL.replace("zones:\n", orchard) + ADVICE + tip)
    assert value(cards["orchard"]) > value(cards["two"])


def test_a_card_that_acts_as_it_is_drawn_is_drawn(rate):
    events = DUEL.replace(
        "do: move 1 from deck to hand[me]",
        "do: |\n      let card = top(deck)\n      move card to box\n      resolve card",
    )
    cards = rate("--card", "four", "--card", "harm", game=events + ADVICE)
    assert value(cards["harm"]) < 0 < value(cards["four"]) and cards["harm"]["used"] == cards["harm"]["tries"]


def test_results_do_not_depend_on_the_number_of_processes(rate):
    assert rate("--card", "gamble", "--games", 12) == rate("--card", "gamble", "--games", 12, "--jobs", 2)


def test_a_card_that_fails_is_reported_with_a_save(rate):
    rate("--card", "four", "--seats", "random,random", game=DUEL.replace("+= 4", "+= 4 / me.trees") + ADVICE)
    [failure] = rate.record["failures"]
    assert rate.status == 1
    with pytest.raises(rulekit.RuleError, match="divides by zero"):
        rulekit.resume(failure["save"]).choose(failure["choice"])


def test_the_page_marks_the_changed_cards_and_keeps_their_names_text(rate, read_page, tmp_path):
    flags = ["--set", "cards.four.name=<script>x</script>", "--changed", "--games", 10]
    rate(*flags, "--html", tmp_path / "page.html")
    page = read_page(tmp_path / "page.html")
    assert {tag for tag, _ in page.tags} & {"svg", "script"} == {
        "svg"
    } and "<script>x</script> *" in page.text
    assert "Strength against cost" in page.text and page.html.count('class="dot marked"') == 1


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--card", "thre"], 'Did you mean "three"'),
        (["--changed"], "No card has been added or changed"),
        (["--card", "four", "--set", "cards.four.copies=0"], "no copies"),
    ],
)
def test_what_cannot_be_rated_is_refused(rate, flags, words):
    assert not rate(*flags)
    assert rate.status == 1 and words in rate.err


def test_a_game_without_cards_is_refused(run):
    assert "none to rate" in run("rate", "tic_tac_toe", status=1)
