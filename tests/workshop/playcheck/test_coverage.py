"""The list of what never ran."""

import json

from rulekit.frontends.cli.main import main

GAME = """
actions: {stop_now: {do: end game over}}
endings: {over: {}}
rules:
  shown: {is: inner + 1}
  inner: {is: 2}
  tested: {is: true}
  measured: {is: 3}
  idle: {is: 4}
measures: {size: {is: measured}}
display:
  help: Nobody is idle.
  panels: {one: {title: idle, lines: {a: "idle {shown}", b: {when: tested, text: idle}}}}
"""


def test_a_rule_that_only_onlookers_use_is_not_listed(small_folder, capsys):
    assert main(["check", str(small_folder(GAME)), "--play", "1", "--json"]) == 0
    assert [each["id"] for each in json.loads(capsys.readouterr().out)["play"]["never_ran"]] == ["idle"]
