import pytest

from rulekit.definition.model import Players

GAME = """
name: Sample Game
options: {speed: {values: [slow, fast]}, 1.10: {default: no}}
kinds:
  card: {fields: {worth: number, rare: {type: truth, default: no}}, starts_in: deck}
  deed: {one_for_each: {stop: stop}}
components: {stop: [north, east, south]}
cards:
  vase: {worth: 1, text: Draw 1 card.}
  clock: {worth: 3, text: Tick., effect: tick}
zones: {deck: {holds: card, seen_by: nobody}}
boards: {line: {ring: stop}}
tables: {limit: 3, deal: {2: {cards: 7, coins: 1}}, prices: [1, 2, 3]}
actions: {wait: {when: ready, do: tick}}
rules: {tick: {is: 1}}
"""


def test_a_mods_sections_add_entries(load):
    game = load(GAME, "name: Mod\ncards: {lamp: {worth: 2}}\ncomponents: {stop: [west]}").game
    assert list(game.boards["line"].neighbours) == ["north", "east", "south", "west"]
    assert {"lamp", "vase", "west_deed"} < set(game.components)
    assert game.name == "Sample Game"


@pytest.mark.parametrize(
    "mod",
    [
        "change: {tables.deal.2.cards: 5}",
        "change: {tables: {deal: {2: {cards: 5}}}}",
        "change: {tables.deal: {2.cards: 5}}",
    ],
)
def test_a_change_reaches_one_cell_and_leaves_the_rest(load, mod):
    deal = load(GAME, mod).game.tables["deal"]
    assert deal == {"2": {"cards": "5", "coins": "1"}}
    assert [deal["2"][key].place.source.name for key in ("cards", "coins")] == ["a.yaml", "game.yaml"]


def test_what_the_game_leaves_to_a_default_can_be_changed(load):
    mod = """
        change:
          cards.vase: {copies: 2, rare: yes}
          players.max: 5
          turns.first: 1
          options.1.10.default: yes
          kinds.card.fields.worth.default: 0
          components.deed.east_deed.name: Title
          components.stop.east.text: Choose: go.
    """
    game = load(GAME, mod).game
    assert (game.components["vase"].copies, game.components["vase"].fields["rare"]) == (2, "yes")
    assert (game.players, game.turns.first, game.options["1.10"].default) == (Players(2, 5, 2), "1", True)
    assert game.kinds["card"].fields["worth"].default == "0"
    assert (game.components["east_deed"].name, game.components["east"].text) == ("Title", "Choose: go.")


def test_add_goes_inside_what_is_there(load):
    mod = """
        add:
          cards.vase.hooks.lucky: {adjust: tick, is: 2}
          kinds.card.fields.weight: {type: number, default: 1}
          cards.vase.weight: 4
          tables.deal.3: {cards: 5}
          kinds.seat.variables.luck: {start: 0, seen_by: owner}
    """
    game = load(GAME, mod).game
    assert game.components["vase"].hooks["lucky"].targets == ("tick",)
    assert [game.components[id].fields["weight"] for id in ("vase", "clock")] == ["4", "1"]
    assert (list(game.tables["deal"]), list(game.kinds["seat"].variables)) == (["2", "3"], ["luck"])


@pytest.mark.parametrize(
    ("mod", "prices"),
    [
        ("add: {tables.prices: [4, 4]}", "12344"),
        ("add: {tables.prices: 4}", "1234"),
        ("change: {tables.prices: [9]}", "9"),
        ("change: {tables.prices.2: 9}", "193"),
        ("remove: {tables.prices: [1, 3]}", "2"),
    ],
)
def test_a_list_is_appended_to_replaced_or_trimmed(load, mod, prices):
    assert load(GAME, mod).game.tables["prices"] == tuple(prices)


def test_a_condition_is_added_to_a_single_one(load):
    assert load(GAME, "add: {actions.wait.when: awake}").game.actions["wait"].when == ("ready", "awake")


def test_edges_are_added_and_removed_as_pairs(load):
    game = "components: {s: [a, b, c]}\nboards: {m: {edges: [[a, b], [b, c]]}}"
    board = load(game, "add: {boards.m.edges: [a, c]}\nremove: {boards.m.edges: [[c, b]]}").game.boards["m"]
    assert board.neighbours["a"] == ("b", "c") and board.neighbours["c"] == ("a",)


def test_replace_drops_the_keys_that_it_does_not_name(load):
    game = load(GAME, "replace: {cards.vase: {worth: 8}}").game
    assert game.components["vase"].text is None
    assert [id for id, each in game.components.items() if each.is_card] == ["vase", "clock"]


def test_new_code_takes_the_place_of_a_value(load):
    rule = load(GAME, "change: {rules.tick.do: return 2}").game.rules["tick"]
    assert (rule.do, rule.value) == ("return 2", None)


@pytest.mark.parametrize("mod", ["remove: cards.vase", "remove: [cards.vase]", "remove: {cards: [vase]}"])
def test_a_removed_entry_is_gone_and_remembered(load, mod):
    game = load(GAME, mod, mod).game
    assert "vase" not in game.components
    assert {id: place.source.name for id, place in game.removed.items()} == {
        "vase": "a.yaml",
        "vase_deed": "a.yaml",
    }


def test_phases_and_ring_members_are_placed(load):
    mod = """
        phases: {upkeep: }
        components: {stop: [west]}
        place:
          phases.upkeep: {before: play}
          components.stop.west: {after: north}
    """
    game = load(GAME, mod).game
    assert (list(game.phases), game.actions["wait"].during) == (["upkeep", "play"], ("play",))
    assert game.boards["line"].neighbours["west"] == ("north", "east")


@pytest.mark.parametrize(
    ("mod", "at", "words"),
    [
        ("change: {cards.vaze.worth: 2}", "vaze", 'Did you mean "vase"'),
        ("change: {cards.vase.wort: 2}", "wort", 'Did you mean "worth"'),
        ("change: {limit: 2}", "limit", 'Did you mean "tables.limit"'),
        ("change: {cards.east.name: E}", "east", 'Did you mean "components.stop.east"'),
        ("change: {tables.deal.3.cards: 2}", "3", 'there is no "tables.deal.3"'),
        ("change: {tables.limit.x: 2}", "x", "single value"),
        ("change: {tables.prices.4: 2}", "4", "from 1 to 3"),
        ("change: {tables.limit: four}", "four", "should be a whole number"),
        ("change: {tables.prices: 4}", "4", "should be a list"),
        ("change: {tables.deal: 2}", "deal", "several parts"),
        ("change: {components.deed.est_deed.name: E}", "est_deed", 'Did you mean "east_deed"'),
        ("change: {cards.vase.copies: many}", "many", "whole number"),
        ("change: {zones.deck.holds: crd}", "crd", "no kind"),
        ("cards: {vase: {worth: 2}}", "vase", "already there, at game.yaml:10:3"),
        ("add: {tables.limit: 4}", "limit", 'under "change"'),
        ("add: {cards.vaze.flavor: Hi}", "vaze", "there is no"),
        ("replace: {cards.lamp: {worth: 1}}", "lamp", "there is no"),
        ("remove: cards.lamp", "lamp", "there is no"),
        ("remove: zones.deck.holds", "holds", "cannot be left out"),
        ("remove: {options.speed.values: [fats]}", "fats", 'Did you mean "fast"'),
        ("place: {cards.vase: {after: clok}}", "clok", 'Did you mean "clock"'),
        ("place: {cards.vase: {behind: clock}}", "behind", "before, after"),
        ("chnage: {tables.limit: 4}", "chnage", 'Did you mean "change"'),
        ("needs: other\nchange: {tables.theirs: 1}", "other", "--mod other --mod a"),
    ],
)
def test_an_error_in_a_mod_points_at_the_mods_line(load, mod, at, words):
    load(GAME, mod).only(at, "a.yaml:3:", words)


def test_a_mod_says_which_game_it_is_for(load):
    def with_mod(text):
        return load(GAME, "", files={"mods/a.yaml": text + "\nchange: {tables.limit: 4}"})

    with_mod("for: chess").only("chess", 'the game is "sample"')
    with_mod("").only("change", "for: sample")
    assert with_mod("for: [chess, sample_game]").game.tables["limit"] == "4"


def test_a_needed_mod_must_come_first(load):
    load(GAME, "needs: b", "").only("b", "must come before")


@pytest.mark.parametrize(
    ("mods", "words"),
    [
        (["remove: zones.deck"], ["game.yaml:6:", "removed at a.yaml:3:15"]),
        (["remove: cards.vase.worth"], ["game.yaml:10:", "removed at a.yaml:3:20"]),
        (["remove: cards.vase", "change: {cards.vase.worth: 2}"], ["b.yaml:3:", "removed at a.yaml:3:15"]),
        (["tables: {n: 1}", "tables: {n: 2}"], ["b.yaml:3:", "already there, at a.yaml:3:10"]),
    ],
)
def test_a_clash_names_both_sources(load, mods, words):
    assert not load(GAME, *mods).only("", *words).notice


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("change: {tables.limit: 4}", "change: {tables.limit: 5}"),
        ("change: {tables.limit: 3}", "change: {tables.limit: 5}"),
        ("change: {cards.vase.worth: 4}", "replace: {cards.vase: {worth: 5}}"),
        ("change: {cards.vase.worth: 4}", "remove: cards.vase"),
        ("change: {cards.vase.worth: 4}", "needs: a\nchange: {cards.vase.worth: 5}"),
        ("add: {tables.prices: [4]}", "change: {tables.prices: [5]}"),
        ("change: {tables.prices.1: 4}", "change: {tables.prices: [5]}"),
        ("change: {tables.prices: [4]}", "change: {tables.prices.1: 5}"),
        ("tables: {n: 1}", "change: {tables.n: 2}"),
        ("place: {cards.vase: {after: clock}}", "place: {cards.vase: {before: clock}}"),
    ],
)
def test_two_mods_that_disagree_get_a_notice_with_the_winner(load, first, second):
    assert load(GAME, first, second).only("", "at a.yaml:3:", "b.yaml wins").notice


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("change: {tables.limit: 4}", "change: {tables.limit: 4.0}"),
        ("change: {cards.vase.worth: 4}", "change: {cards.vase.copies: 2}"),
        ("add: {tables.prices: [4]}", "add: {tables.prices: [5]}"),
        ("add: {tables.deal.3: {cards: 5}}", "add: {tables.deal.3: {cards: 5}}"),
        ("tables: {n: 1}", "needs: a\nchange: {tables.n: 2}"),
    ],
)
def test_two_mods_that_agree_get_none(load, first, second):
    assert load(GAME, first, second).problems == []


def test_rewording_text_that_is_only_shown_gets_a_notice(load):
    assert load(GAME, "change: {cards.clock.text: Tock.}").only("text", "only shown").notice
    assert load(GAME, "change: {cards.clock.text: Tock.}\nremove: cards.clock.effect").problems == []


def test_set_is_a_one_line_mod(load):
    sets = ["tables.limit = 5", "tables.prices=[7, 8]", "cards.vase.text={n} cards: draw #1=2", "players=3"]
    game = load(GAME, sets=sets).game
    assert (game.tables["limit"], game.tables["prices"], game.players.max) == ("5", ("7", "8"), 3)
    assert game.components["vase"].text == "{n} cards: draw #1=2"


def test_set_is_located_and_wins_over_mods(load):
    load(GAME, sets=["tables.limit=4", "tables.limt=5"]).only("limt", "--set:2:8", 'Did you mean "limit"')
    load(GAME, sets=["tables.limit"]).only("tables", "path=value")
    loaded = load(GAME, "change: {tables.limit: 4}", sets=["tables.limit=5"])
    assert loaded.only("5", "--set wins").notice and loaded.game.tables["limit"] == "5"


def test_a_mod_makes_one_square_special_without_redrawing_the_grid(load):
    board = "boards: {town: {grid: [ooo], legend: {o: {each: square}}}}"
    game = load(board, "kinds: {lookout: {is: square}}\ncomponents: {lookout: [b1]}").game
    assert [game.components[id].kind for id in ("a1", "b1")] == ["square", "lookout"]


def test_replace_under_a_sections_name_leaves_its_other_entries(load):
    cards = load("cards: {a: {copies: 2}, b: {}}", "replace:\n  cards:\n    a: {name: New}").game.components
    assert [(card.name, card.copies) for card in cards.values()] == [("New", 1), ("B", 1)]


@pytest.mark.parametrize("path", ["tables.size", "cards.a.copies"])
def test_a_number_with_a_plus_is_not_taken_for_an_increase(load, path):
    load("tables: {size: 3}\ncards: {a: {}}", f"change: {{{path}: +1}}").only("+1", "not add to it")
