"""What still names something that a mod removed is told where it went."""

import json

import pytest

import rulekit

GAME = """\
format: 1
players: 2
include: [standard/phrases]
options: {mode: {values: [easy, hard], default: easy}}
kinds:
  seat: {variables: {coins: {start: 0, seen_by: everyone}}}
  token: {one_for_each: {stall: stall}}
  pair: {one_for_each: {stall: stall, n: [1, 2]}}
  ghost: {name: spectre}
components:
  stall: {north: {name: Old Fish Market}, south: {}}
cards:
  vase: {text: Visit South., numbers: {times: 1}}
rules:
  visit: {reads: "visit {stall}", takes: {stall: stall}, do: me.coins += 1}
actions:
  play: {pick: card in every card, do: resolve card}
endings:
  dusk: {when: turn > 1, score: seat.coins}
"""
NORTH = "components.stall.north"


def refusal(folder, removed, key, use):
    (folder / "game.yaml").write_text(GAME)
    (folder / "a.yaml").write_text(f"for: {folder.name}\nremove: [{removed}]\n")
    (folder / "b.yaml").write_text(f"for: {folder.name}\nchange:\n  cards.vase.{key}: {json.dumps(use)}\n")
    with pytest.raises(rulekit.DefinitionError) as caught:
        rulekit.load(folder, [folder / "a.yaml", folder / "b.yaml"])
    (problem,) = caught.value.problems
    return str(problem)


@pytest.mark.parametrize(
    ("removed", "key", "use"),
    [
        (NORTH, "text", "Visit the Old Fish Market."),
        (NORTH, "text", "Visit South. Visit north, then visit South."),
        (NORTH, "text", "Visit North Token."),
        ("kinds.ghost", "text", "Visit spectres."),
        ("cards.vase.numbers.times", "text", "Visit South {times} times."),
        (NORTH, "effect", "visit(north)"),
        (NORTH, "effect", "let x = north_token"),
        (NORTH, "effect", "let x = north_2"),
        ("{options.mode.values: [hard]}", "effect", 'if mode is "hard": visit(south)'),
    ],
)
def test_the_use_and_the_removal_are_both_named(tmp_path, removed, key, use):
    report = refusal(tmp_path, removed, key, use)
    assert report.startswith("b.yaml:3:")
    assert "removed at a.yaml:2:" in report


def test_another_slip_is_not_blamed_on_the_removal(tmp_path):
    assert "removed" not in refusal(tmp_path, NORTH, "text", "Visit the moon.")
