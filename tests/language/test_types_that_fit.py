"""Code that says something sound, and that a stricter reading of its types would refuse."""

import pytest

from rulekit import DefinitionError

OWNERS = """
boards: {map: {grid: "o-o", legend: {"o": {each: corner}, "-": {each: path}}}}
kinds:
  corner: {variables: {owner: {type: seat, seen_by: everyone}}}
  path: {variables: {owner: {start: 0, seen_by: everyone}}}
rules: {places: {is: "[a1, b1, c1]"}}
"""


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("count of each card in every card where card in [one, two]", 3),
        ("count of each card in every card where card not in [two]", 2),
        ("1 if two in [three, two] else 0", 1),
        ("count of [three, two]", 3),
        ("count of [two, two]", 2),
    ],
)
def test_in_a_list_a_name_stands_for_every_copy(trail, value, expected):
    assert trail(f"trail += {value}") == [expected]


def test_a_sum_over_a_shuffled_pile_and_more_needs_no_order(run):
    total = "sum of each card in deck + discard - [one] giving card.rank"
    more = f"rules:\n  worth:\n    is: {total}"
    game = run(f"trail = each n in 1..9 where n is worth and n is ({total})", more)
    assert game.view(0)["variables"]["trail"] == [7]
    assert not any(event["type"] == "chance" for event in game.events("referee"))


def test_where_chance_is_allowed_such_a_sum_settles_the_pile_as_it_always_has(run):
    game = run("total = count of (deck + discard)")
    assert sum(event["type"] == "chance" for event in game.events("referee")) == 4


@pytest.mark.parametrize(
    "action",
    [
        "pick: spot in (each one in places where one is a path)\n    do: spot.owner += 5",
        "pick: spot in places where spot is a path and spot.owner < 9\n    do: spot.owner += 5",
        "do: |\n      for spot in places where spot is a path: spot.owner += 5",
        "do: |\n      for spot in places:\n        if spot is not a path: let x = spot\n"
        "        else: spot.owner += 5",
        "do: |\n      let spot = places[2]\n"
        "      if spot is a path: spot.owner = 5 + (spot.owner if spot is a path else 0)",
    ],
)
def test_a_condition_says_whose_variable_is_meant(small_game, action):
    game = small_game(OWNERS, f"actions:\n  build:\n    {action}").start()
    game.choose(game.decision.options[0])
    assert game.view(0)["variables"]["owner[b1]"] == 5


def test_variables_that_are_alike_need_no_condition_and_others_say_how_to_give_one(small_game):
    action = "actions: {build: {pick: spot in places, do: spot.owner = me}}"
    game = small_game(OWNERS.replace("start: 0", "type: seat"), action).start()
    for option in ("build:a1", "build:b1"):
        game.choose(option)
    assert [game.view(0)["variables"][f"owner[{id}]"] for id in ("a1", "b1", "c1")] == [0, 1, None]
    with pytest.raises(DefinitionError, match='several kinds of component have their own "owner"'):
        small_game(OWNERS, action)


def test_a_rule_takes_a_table(trail):
    rules = """
    rules:
      spread: {takes: {row: table like prices.2}, is: row.high - row.low}
      entry: {takes: {numbers: table of number, key: text}, is: "numbers[key]"}
      corner: {takes: {rows: table of table of number}, is: "rows[3].low"}
    """
    code = 'trail = [spread(prices[players]), entry(moods, mood), entry(prices[2], "high"), corner(prices)]'
    assert trail(code, rules) == [5, 10, 9, 2]


@pytest.mark.parametrize(
    ("type", "message"),
    [
        ("table", "a table's type says what is in it"),
        ("table of text", "I expected a table of text here"),
        ("table like prices.2", "I expected a table here"),
        ("table like pricess", 'there is no table "pricess"'),
    ],
)
def test_a_table_of_another_shape_is_refused(world, type, message):
    with pytest.raises(DefinitionError, match=message):
        world("total = one_of(moods)", f"rules: {{one_of: {{takes: {{given: {type}}}, is: 1}}}}")


def test_a_table_may_be_named_like_a_type(small_game):
    assert small_game("tables: {text: 1}\nvariables: {word: {type: text, seen_by: everyone}}").notices == []
