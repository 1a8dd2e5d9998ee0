import pytest

from rulekit.definition.model import Players


def test_every_problem_is_reported_and_the_rest_is_kept(load):
    loaded = load("""
        zones:
          deck: {holds: card, seen_by: nobdy}
          hand: {holds: card, per: seat, seen_by: owner}
        kinds:
          card: {starts_in: deck}
          seat: {variables: {coins: {start: 1}, luck: {start: 1, seen_by: owner}}}
        rules:
          pay: {take: {n: number}}
          rest:
    """)
    assert [problem.place.line for problem in loaded.problems] == [4, 8, 10]
    game = loaded.definition
    assert (list(game.zones), list(game.rules), list(game.kinds["seat"].variables)) == (
        ["hand"],
        ["rest"],
        ["luck"],
    )
    assert game.broken == {"deck", "coins", "pay"}


@pytest.mark.parametrize(
    ("text", "at", "words"),
    [
        ("card: {}", "card", 'Did you mean "cards"'),
        ("name: A\nname: B", "name: B", "game.yaml:3:1"),
        ("cards: {my-card: }", "my-card", "letters, digits and _"),
        ("cards: {12: }", "12", "cannot be an id"),
        ("cards: {a: {copies: -1}}", "-1", "at least 0"),
        ("cards: [a, b]", "[a", "key: value"),
        ("cards: {a: }\nzones: {z: {holds: card, seenby: nobody}}", "seenby", 'Did you mean "seen_by"'),
        ("cards: {a: }\nzones: {z: {holds: card}}", "z:", 'needs "seen_by"'),
        ("cards: {a: }\nzones: {z: {holds: cart, seen_by: nobody}}", "cart", 'Did you mean "card"'),
        ("cards: {a: }\nzones: {z: {holds: card, seen_by: owner}}", "owner", "per: seat"),
        ("variables: {v: {start: 0, seen_by: others}}", "others", "needs an owner"),
        ("variables: {v: {seen_by: nobody}}", "v:", '"start" or "type"'),
        ("kinds: {a: {is: b}, b: {is: a}}", "b}", "a is b is a"),
        ("kinds: {a: {starts_in: z}, b: }\nzones: {z: {holds: b, seen_by: nobody}}", "z}", 'not "a"'),
        ("kinds: {a: {starts_in: z}}\nzones: {z: {holds: a, per: seat, seen_by: owner}}", "z}", "each seat"),
        ("kinds: {a: {fields: {name: text}}}", "name", "already has"),
        ("kinds: {card: {fields: {worth: number}}}\ncards: {a: {wort: 1}}", "wort:", 'Did you mean "worth"'),
        ("kinds: {card: {fields: {worth: number}}}\ncards: {a: }", "a: }", 'needs a value for "worth"'),
        ("kinds: {relic: {fields: {n: number}}}\ncards: {a: {kind: relik, n: 1}}", "n: 1", 'mean "relic"'),
        ("cards: {a: }\ncomponents: {k: [a]}", "a]", "two components"),
        ("kinds: {a: {one_for_each: {x: a}}}", "a}", "made from itself"),
        ("kinds: {a: {one_for_each: {x: [1, 2]}, copies: {3: 1}}}", "3", "no value"),
        ("phases: {a: , b: }\nactions: {go: }", "go", 'needs "during"'),
        ("phases: {move: }\nactions: {go: {during: mve}}", "mve", 'Did you mean "move"'),
        ("phases: {a: {repeat: maybe}}", "maybe", "true or false"),
        ("rules: {r: {do: a, is: b}}", "is", "both"),
        ("hooks: {h: {before: a, after: a, do: b}}", "after", "exactly one"),
        ("options: {o: {values: [a, b], default: c}}", "c}", "not among"),
        ("options: {o: {min: 1, max: 2, default: 3}}", "3", "from 1 to 2"),
        ("options: {o: {default: 3}}", "o:", "cannot tell"),
        ("dice: {d: {faces: [1, star]}}", "star", "counts"),
    ],
)
def test_a_wrong_entry_gets_one_located_message(load, text, at, words):
    load(text).only(at, words)


def test_players_are_a_number_or_a_range(load):
    assert load().game.players == Players(2, 2, 2)
    assert load("players: {min: 2, max: '4'}", head="format: 1\n").game.players == Players(2, 4, 2)
    load("players: {min: 2, max: 4, default: 5}", head="format: 1\n").only("5", "from 2 to 4")
    load("players: 33", head="format: 1\n").only("33", "at most 32")
    load(head="format: 1\n").only("", 'needs "players"')


def test_options_stay_as_typed(load):
    game = load(
        "options: {no: {values: [on, 1.10]}, 1.10: {default: yes}, n: {min: 1, max: 3, default: 2.0}}"
    ).game
    assert {id: option.default for id, option in game.options.items()} == {"no": "on", "1.10": True, "n": 2}
    assert game.options["no"].values == ("on", "1.10")


def test_fields_are_inherited_and_filled_in(load):
    game = load("""
        kinds:
          thing: {fields: {worth: {type: number, default: 1}, tags: {type: list of text, default: []}}}
          gem: {is: thing, fields: {worth: {type: number, default: 5}}}
        components: {thing: [old_rock], gem: {ruby: {tags: [red]}, 옥: }}
    """).game
    assert {id: (each.name, each.fields) for id, each in game.components.items()} == {
        "old_rock": ("Old Rock", {"worth": "1", "tags": ()}),
        "ruby": ("Ruby", {"worth": "5", "tags": ("red",)}),
        "옥": ("옥", {"worth": "5", "tags": ()}),
    }


def test_one_for_each_makes_every_combination(load):
    game = load("""
        kinds: {tile: {one_for_each: {colour: colour, rank: [1, 2]}, copies: {1: 3}}}
        components: {colour: {red: {name: Ruby}, blue: }}
        cards: {blue_2: {name: Best}}
    """).game
    tiles = [(id, each.name, each.copies) for id, each in game.components.items() if each.kind == "tile"]
    assert tiles == [
        ("red_1", "Ruby 1", 3),
        ("red_2", "Ruby 2", 1),
        ("blue_1", "Blue 1", 3),
        ("blue_2", "Best", 1),
    ]
    assert {id: field.type for id, field in game.kinds["tile"].fields.items()} == {
        "colour": "colour",
        "rank": "number",
    }
    assert game.components["blue_2"].fields == {"colour": "blue", "rank": "2"}


def test_one_for_each_goes_through_several_kinds(load):
    game = load("""
        kinds: {deed: {one_for_each: {of: [farm, mill]}}, site: , farm: {is: site}, mill: {is: site}}
        components: {farm: [hill], mill: [old], site: [bog]}
    """).game
    deed = game.kinds["deed"]
    assert [id for id, each in game.components.items() if each.kind == "deed"] == ["hill_deed", "old_deed"]
    assert (deed.made_from, deed.made_for, deed.fields["of"].type) == ("of", ("farm", "mill"), "site")


def test_a_face_counts_as_its_number_or_as_stated(load):
    game = load('dice: {d: {faces: ["?", 2, 2], counts: {"?": 0}}}').game
    assert game.dice["d"].faces == (("?", 0), ("2", 2), ("2", 2))
