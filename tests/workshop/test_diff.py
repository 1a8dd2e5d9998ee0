import shutil

import pytest

from rulekit.definition.files.finder import bundled_games, gather
from rulekit.problems import DefinitionError
from rulekit.workshop.diff import differences

GAME = """\
format: 1
players: 2
kinds: {deed: {one_for_each: {stop: stop}}}
components: {stop: [north, south]}
cards:
  vase: {name: Blue Vase, copies: 2}
  clock: {}
tables: {deal: {2: {cards: 7, open: true}}}
actions: {wait: {when: ready}}
"""


@pytest.fixture
def game(tmp_path):
    (tmp_path / "game.yaml").write_text("name: Sample\n" + GAME)
    return tmp_path


def told(game, mod):
    (game / "m.yaml").write_text("for: sample\n" + mod)
    return differences(gather(game), gather(game, [game / "m.yaml"]))


def test_a_changed_value_has_both_of_its_lines(game):
    (found,) = told(game, "change:\n  cards.vase.copies: 3")
    assert found.as_json() == {
        "change": "changed",
        "path": "cards.vase.copies",
        "subject": 'card "Blue Vase", copies',
        "before": {"value": "2", "file": "game.yaml", "line": 7},
        "after": {"value": "3", "file": "m.yaml", "line": 3},
        "removed_at": None,
    }


def test_a_removal_and_a_new_order_name_the_mods_line(game):
    order, removal = told(game, "remove: cards.clock\nplace: {components.stop.south: {before: north}}")
    assert (str(removal.removed_at), str(order.after.place)) == ("m.yaml:2:15", "m.yaml:3:25")


@pytest.mark.parametrize(
    ("mod", "expected"),
    [
        ("remove: cards.clock", [("removed", 'card "Clock"')]),
        ("rules: {rest: }", [("added", "rule rest")]),
        ("change: {players.max: 4}", [("changed", "players, max")]),
        ("change: {tables.deal.2.cards: 5}", [("changed", "table deal, 2.cards")]),
        ("change: {components.deed.north_deed.name: Title}", [("added", 'deed "Title", name')]),
        ("components: {stop: [west]}", [("added", 'stop "West"'), ("added", 'deed "West"')]),
        ("phases: {dusk: }", [("added", "phase dusk")]),
        (
            "phases: {dawn: }\nplace: {phases.dawn: {before: play}}",
            [("added", "phase dawn"), ("reordered", "phases")],
        ),
    ],
)
def test_changes_are_told_in_the_games_terms(game, mod, expected):
    assert [(each.change, each.subject) for each in told(game, mod)] == expected


def test_another_spelling_is_no_difference(game):
    mod = "change: {tables.deal.2: {cards: 7.0, open: yes}, actions.wait.when: [ready], players: {min: 2}}"
    assert told(game, mod) == []


def test_a_broken_mod_is_reported_and_not_compared(game):
    with pytest.raises(DefinitionError, match="m.yaml:2"):
        told(game, "change: {cards.vaze.copies: 3}")


@pytest.mark.parametrize("name", bundled_games())
def test_a_copy_of_a_game_differs_only_where_it_was_edited(name, tmp_path):
    copy = shutil.copytree(bundled_games()[name], tmp_path / "copy")
    assert [each.path for each in differences(gather(name), gather(copy, sets=["name=Copy"]))] == ["name"]


def test_copies_that_were_left_to_their_default_are_changed_from_one(game):
    (found,) = told(game, "change:\n  cards.clock.copies: 0")
    assert (found.change, found.before.value, found.after.value) == ("changed", "1", "0")
    assert told(game, "change:\n  cards.clock.copies: 1") == []
