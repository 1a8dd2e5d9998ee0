"""Merging, held against plain dictionaries and against arbitrary mods."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from rulekit.definition.files.bundle import Bundle, Part
from rulekit.definition.loader import build
from rulekit.problems import Problems, Source

quick = settings(max_examples=100, derandomize=True, deadline=None, database=None)

GAME = {
    "format": 1,
    "players": 2,
    "kinds": {"card": {"fields": {"n": "number"}}, "deed": {"one_for_each": {"k": "k"}}},
    "components": {"k": ["a", "b"]},
    "cards": {"c": {"n": 1, "text": "Go."}},
    "boards": {"a": {"ring": "k"}, "b": {"edges": [["a", "b"]]}},
    "tables": {"a": {"b": 1}, "b": [1, 2]},
    "actions": {"a": {"when": "x", "do": "y"}},
}
WORDS = [*GAME, "a", "b", "c", "k", "n", "1", "card", "deed", "fields", "one_for_each", "edges", "ring", "is"]
WORDS += ["do", "when", "text", "hooks", "kind", "copies", "phases", "play", "before", "after", "seat", ""]

cells = st.tuples(st.sampled_from("abc"), st.sampled_from("xyz"))
settings_of_cells = st.dictionaries(cells, st.integers(1, 3).map(str))
words = st.sampled_from(WORDS)
paths = st.builds(
    lambda first, rest: ".".join([first, *rest]), st.sampled_from([*GAME]), st.lists(words, max_size=3)
)
values = st.recursive(
    words, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(words, inner, max_size=2), max_leaves=4
)
verbs = st.sampled_from(["add", "change", "replace", "remove", "place", "cards", "kinds", "components"])
any_mods = st.dictionaries(verbs, st.dictionaries(paths | words, values, max_size=2) | values, max_size=3)


def merged(game, *mods):
    def part(name, tree):
        return Part(name, (Source(f"{name}.yaml", json.dumps(tree)),))

    overlays = tuple(part(f"m{n}", {"for": "g", **mod}) for n, mod in enumerate(mods))
    problems = Problems()
    return build(Bundle(part("g", game), overlays), problems), problems


def changing(cells):
    return {"change": {f"tables.{row}.{column}": value for (row, column), value in cells.items()}}


def table(cells):
    return {row: {column: cells.get((row, column), "0") for column in "xyz"} for row in "abc"}


@quick
@given(settings_of_cells, settings_of_cells)
def test_the_later_mod_wins_and_each_disagreement_is_noticed(first, second):
    game, problems = merged({**GAME, "tables": table({})}, changing(first), changing(second))
    assert game.tables == table(first | second)
    assert problems.errors == []
    assert len(problems.notices) == sum(first.get(cell, value) != value for cell, value in second.items())


@quick
@given(st.sets(cells))
def test_adding_back_what_was_removed_restores_the_game(chosen):
    paths = [f"tables.{row}.{column}" for row, column in sorted(chosen)]
    game, problems = merged(
        {**GAME, "tables": table({})}, {"remove": paths}, {"add": dict.fromkeys(paths, 0)}
    )
    assert (game.tables, game.removed, list(problems)) == (table({}), {}, [])


@quick
@given(st.permutations("abcde"), st.sampled_from(["before", "after"]))
def test_placing_moves_one_entry_next_to_another(ids, side):
    moved, fixed = ids[:2]
    game, _ = merged(
        {**GAME, "actions": {}, "phases": {id: {} for id in "abcde"}},
        {"place": {f"phases.{moved}": {side: fixed}}},
    )
    order = "".join(game.phases)
    assert (moved + fixed if side == "before" else fixed + moved) in order
    assert order.replace(moved, "") == "abcde".replace(moved, "")


@settings(quick, max_examples=300)
@given(st.lists(any_mods, max_size=2))
def test_any_mod_gives_a_game_or_located_problems(mods):
    game, problems = merged(GAME, *mods)
    assert "seat" in game.kinds and game.phases
    assert all(problem.place.source.text and problem.place.line == 1 for problem in problems)
