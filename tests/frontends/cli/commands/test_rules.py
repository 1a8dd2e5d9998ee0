import json
from pathlib import Path

import pytest

import rulekit
from rulekit.definition.files.finder import bundled_games
from rulekit.definition.files.resources import STANDARD


@pytest.mark.parametrize("game", bundled_games())
def test_what_rules_lists_is_on_its_line_and_can_be_hooked_or_set(run, game):
    listed = json.loads(run("rules", game, "--json"))
    folder = bundled_games()[game]
    for rule in (rule for rule in listed["rules"] if "." not in rule["name"] and rule["file"]):
        assert (
            f"{rule['name']}:"
            in ((STANDARD.parent if rule["file"].startswith("standard/") else folder) / rule["file"])
            .read_text("utf-8")
            .splitlines()[rule["line"] - 1]
        )
    rules = rulekit.load(game).definition
    assert {id for kind in listed["components"] for id in kind["holds"]} == set(rules.components)
    assert [zone["name"].partition("[")[0] for zone in listed["zones"]] == list(rules.zones)
    assert {variable["name"] for variable in listed["variables"]} >= set(rules.variables)
    hooks = {
        f"probe_{n}": {"before": rule["name"], "do": "let x = 1"} for n, rule in enumerate(listed["rules"])
    }
    change = {cell["path"]: cell["value"] for cell in listed["tables"]}
    Path("m.yaml").write_text(json.dumps({"for": game, "hooks": hooks, "change": change}))
    assert "no problems" in run("check", game, "--mod", "m.yaml")


def test_a_tables_numbers_and_truths_are_such_in_json(run):
    values = {
        cell["path"]: cell["value"] for cell in json.loads(run("rules", "the_loop", "--json"))["tables"]
    }
    assert (values["tables.hand_size"], values["tables.difficulties.year.mega_vortexes"]) == (3, True)
