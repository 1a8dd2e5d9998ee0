"""The public surface. Adding to it is a promise; taking from it breaks one."""

import inspect
import re
from functools import reduce
from pathlib import Path

import pytest

import rulekit

PUBLIC = """
load(game, mods=())
resume(path)
Rules.start(players=None, seed=None, options=None)
Rules.explore(players=None, options=None, *, game=None)
Game.over
Game.decision
Game.choose(option)
Game.result
Game.turn
Game.view(seat)
Game.events(seat)
Game.notebook(seat)
Game.copy()
Game.save(path)
Decision.seat
Decision.name
Decision.prompt
Decision.options
Result.reason
Result.winners
Result.scores
Node.odds
Node.game
Node.after(step)
RulekitError
DefinitionError
SetupError
IllegalChoice
RuleError
SaveError
openspiel.as_game(rules, *, max_length, max_options, min_score, max_score, zero_sum=False, players=None, options=None)
""".strip().splitlines()  # noqa: E501


def test_the_manual_lists_exactly_these_names():
    page = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
    assert (
        re.findall(r"(?m)^\| `(?:rulekit\.)?(.*?)` \|", page.split("## Names")[1].split("## ")[0]) == PUBLIC
    )


def test_the_package_exports_nothing_else():
    assert set(rulekit.__all__) == {re.split(r"\W", name)[0] for name in PUBLIC} - {"openspiel"}
    for name in ("Game", "Decision", "Node"):
        members = {f"{name}.{member}" for member in dir(getattr(rulekit, name)) if member[0] != "_"}
        assert members == {entry.partition("(")[0] for entry in PUBLIC if entry.startswith(f"{name}.")}


@pytest.mark.parametrize("entry", [entry for entry in PUBLIC if "(" in entry])
def test_each_function_takes_these_arguments(entry):
    name = entry.partition("(")[0]
    if name.startswith("openspiel"):
        pytest.importorskip("pyspiel")
        pytest.importorskip("rulekit.openspiel")
    signature = inspect.signature(reduce(getattr, name.split("."), rulekit))
    bare = [p.replace(annotation=p.empty) for p in signature.parameters.values() if p.name != "self"]
    assert f"{name}{inspect.Signature(bare)}" == entry
