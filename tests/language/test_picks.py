"""An action that picks several things at once."""

import pytest

from rulekit import DefinitionError
from rulekit.api.game import Game
from rulekit.workshop.lineup import lineup

NIM = """
components: {pile: [left, right]}
kinds:
  pile: {variables: {size: {start: 2, seen_by: everyone}}}
  seat: {variables: {strength: {start: 3, seen_by: everyone}}}
actions:
  take:
    pick: pile in every pile where pile.size > 0, amount in 1..pile.size
    cost: amount from me.strength
    do: pile.size -= amount
endings: {empty: {when: left.size + right.size is 0, winners: me}}
"""
GIFTS = """
kinds: {card: {starts_in: deck}}
cards: {rose: {copies: 2}, thorn: {copies: 4}}
zones:
  deck: {holds: card, layout: pile, seen_by: nobody}
  hand: {holds: card, per: seat, seen_by: owner}
setup: move every card to hand[0]
actions: {give: {pick: "card in hand[me], friend in others(me)", do: "move card to hand[friend]"}}
phases: {play: {may_pass: true}}
"""


def test_each_part_can_use_those_before_it_and_the_cost_all_of_them(small_game):
    game = small_game(NIM, players=1).start()
    assert game.decision.options == ["take:left:1", "take:left:2", "take:right:1", "take:right:2"]
    game.choose("take:left:2")
    assert game.decision.options == ["take:right:1"]
    assert game.view(0)["variables"] == {"size[left]": 0, "size[right]": 2, "strength[0]": 1}


def test_a_hidden_card_among_the_parts_stays_hidden(small_game):
    game = small_game(GIFTS, players=3).start()
    assert game.decision.options[:3] == ["give:rose:seat1", "give:rose:seat2", "give:thorn:seat1"]
    game.choose("give:rose:seat1")
    heard = [next(e["option"] for e in game.events(seat) if e["type"] == "chose") for seat in range(3)]
    assert heard == ["give:rose:seat1", "give:?:seat1", "give:?:seat1"]


def test_hooks_and_tips_get_the_parts_by_name(small_game):
    more = """
    variables: {taken: {start: 0, seen_by: everyone}}
    hooks: {tally: {after: actions.take, when: pile is right, do: taken += amount}}
    advice: {options: {much: {for: take, takes: {pile: pile, n: number}, worth: n if pile is right else 0}}}
    """
    rules = small_game(NIM, more)
    game: Game = rules.start()
    game.choose(lineup(rules, ["smart", "smart"], 1)[0].choose(game._machine))
    assert game.view(0)["variables"]["taken"] == 2


def test_a_table_names_the_parts_and_says_what_stands_in_the_way(small_game, seated):
    match = seated(
        small_game(NIM.replace("start: 3", "start: 1"), "phases: {play: {may_pass: true}}").start()
    )
    item = match.seat(0).menu().item("take:left:1")
    assert (item.name, [part.name for part in item.parts]) == ("Take Left, amount 1", ["Left", "amount 1"])
    for option in ("take:left:1", "pass"):
        match.seat(match.deciding).choose(option, match.decision)
    assert match.seat(1).log()[1].text == "Seat 0 chooses: Take Left, amount 1."
    assert [reason.text[:15] for reason in match.seat(0).why("take")] == ["It costs 1 from"]


def test_one_name_cannot_be_picked_twice(small_game):
    with pytest.raises(DefinitionError, match='already picks a "n"'):
        small_game("actions: {go: {pick: 'n in 1..2, n in 1..2'}}")


@pytest.mark.parametrize(
    ("pick", "message"),
    [("one in 1..3 and other in 1..2", "between commas"), ("some in 2 from 1..3", 'ask in "do"')],
)
def test_other_ways_to_pick_several_things_are_put_right(small_game, pick, message):
    with pytest.raises(DefinitionError, match=message):
        small_game(f"actions: {{go: {{pick: {pick}}}}}")
