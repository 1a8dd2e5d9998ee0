"""What the rules give away on purpose is no leak, and what they give away by accident is."""

import re
from pathlib import Path

import pytest

from rulekit import RuleError
from rulekit.workshop.playcheck.checker import check_play
from rulekit.workshop.playcheck.setups import setups

CARDS = """
kinds:
  card: {fields: {rank: number}, starts_in: deck}
  seat: {variables: {die: {start: 0, seen_by: owner}, marks: {start: 0, seen_by: owner}}}
cards: {low: {rank: 1, copies: 2}, high: {rank: 2, copies: 2}, top: {rank: 3}}
zones:
  deck: {holds: card, layout: pile, seen_by: nobody}
  hand: {holds: card, per: seat, seen_by: owner}
dice: {cube: {faces: [1, 2, 3, 4, 5, 6]}}
variables: {total: {start: 0, seen_by: everyone}}
rules: {tied: {is: "first(hand[0]).rank is first(hand[1]).rank"}}
setup: |
  for player in seats:
    move 1 from deck to hand[player]
    player.die = roll(cube, player)
endings: {over: {when: turn is 3}}
"""
RECIPES = re.findall(
    r"```yaml game\nformat: 1\nname: (.*?)\nplayers: (.*?)\n(.*?)```",
    (Path(__file__).parents[3] / "docs" / "recipes.md").read_text(encoding="utf-8"),
    re.DOTALL,
)


def go(code):
    return "actions:\n  go:\n    do: |\n" + "".join(f"      {line}\n" for line in code.split("\n"))


def findings(rules, games=12):
    return [finding.problem.message for finding in check_play(rules, setups(rules), games).findings]


@pytest.mark.parametrize(
    ("leaky", "sound"),
    [
        ("if tied: total += 1", "if tied:\n  declare tied\n  total += 1"),
        ("total = me.die", "show me.die to everyone\ntotal = me.die"),
        (
            "for one in seats where top in hand[one]: total = position(one, seats)",
            "for one in seats where top in hand[one]:\n  declare top in hand[one]\n"
            "  total = position(one, seats)",
        ),
        (
            "move every card to deck\nfor one in seats: move 1 from deck to hand[one]",
            "move every card to deck\nshuffle deck\nfor one in seats: move 1 from deck to hand[one]",
        ),
    ],
)
def test_saying_so_mends_a_leak(small_game, leaky, sound):
    assert findings(small_game(CARDS, go(leaky), players=3))
    assert findings(small_game(CARDS, go(sound), players=3)) == []


def test_one_declaration_excuses_no_other_secret(small_game):
    assert findings(small_game(CARDS, go("if tied: total += 1\ndeclare turn > 0")))


def test_only_the_seats_that_are_named_learn_a_roll_a_variable_or_a_fact(small_game):
    game = small_game(CARDS, go("show me.die to 1\ndeclare me.die > 0 to 1"), players=3).start(seed=1)
    game.choose("go")
    die = game.view(0)["variables"]["die[0]"]
    seen = [{event["type"]: event for event in reversed(game.events(seat))} for seat in range(3)]
    assert [each["rolled"]["face"] for each in seen] == [str(die), None, None]
    assert [each["disclosed"].get("value") for each in seen] == [die, die, None]
    assert [each.get("stated") for each in seen] == [None, {"type": "stated", "fact": "me.die > 0"}, None]


def test_a_false_declaration_fails(small_game):
    with pytest.raises(RuleError, match="not true"):
        small_game(CARDS, go("declare me.die > 6")).start().choose("go")


@pytest.mark.parametrize(
    ("actions", "leaks"),
    [
        ("mark: {secret: true, when: me.marks < 3, do: me.marks += 1}", True),
        ("mark: {secret: true, pick: n in 1..2, when: me.marks < 3, do: me.marks += 1}", True),
        ("mark: {secret: true, pick: n in 1..2, when: me.marks < 1, do: me.marks += n}", False),
        ("mark: {secret: true, when: me.marks < 1, do: me.marks += me.die}", False),
        ("mark: {secret: true, when: me.marks < 1, do: 'me.marks += random(1..2)'}", False),
    ],
)
def test_secret_choices_that_can_be_counted_give_their_effect_away(small_game, actions, leaks):
    rules = small_game(CARDS, f"phases: {{plan: {{repeat: true, may_pass: true}}}}\nactions: {{{actions}}}")
    assert any("number of secret choices" in message for message in findings(rules, 4)) == leaks


@pytest.mark.parametrize(("name", "players", "rest"), RECIPES, ids=[name for name, _, _ in RECIPES])
def test_no_recipe_leaks_or_fails(small_game, name, players, rest):
    assert findings(small_game(rest, players=players), 3) == []


@pytest.mark.parametrize(
    ("pieces", "advice"),
    [
        (
            [
                CARDS,
                go('let few = top(deck, 3)\nshow few to me\nmove (ask me "Which?" from few) to hand[me]'),
            ],
            "from which slot of deck",
        ),
        (
            [CARDS.replace("turn is 3", "turn is 3, score: 'first(hand[seat]).rank'"), "actions: {wait: {}}"],
            '"before: endings.over"',
        ),
    ],
)
def test_a_usual_leak_comes_with_its_own_cure(small_game, pieces, advice):
    rules = small_game(*pieces)
    (finding,) = check_play(rules, setups(rules), 40).findings
    assert advice in finding.problem.hint
