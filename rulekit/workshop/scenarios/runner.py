"""Finds the scenarios of a game or its mods, and runs them."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from rulekit.api.rules import Rules
from rulekit.definition.files.bundle import Part
from rulekit.definition.files.finder import Named, bundled_mods, gather
from rulekit.definition.files.sources import NOTHING_UNSAVED, Unsaved
from rulekit.definition.files.tree import listed
from rulekit.engine.chance import seeded
from rulekit.engine.machine import Machine
from rulekit.problems import DefinitionError, Problem, Problems, RuleError, SetupError, Text, did_you_mean
from rulekit.workshop.scenarios import scenario_files
from rulekit.workshop.scenarios.expectations import Expectations
from rulekit.workshop.scenarios.given import arranged
from rulekit.workshop.scenarios.names import Failed, Names, unknown
from rulekit.workshop.scenarios.scenario_files import Scenario
from rulekit.workshop.scenarios.script import Chance, choose
from rulekit.workshop.scenarios.sightings import Sightings


class Suite:
    """The scenarios of these mods, or the game's own if the mods have none.

    They all run with the mods and the `sets` in place. Raises DefinitionError if that game does not load.
    """

    def __init__(
        self,
        game: Named | Rules,
        mods: Sequence[Named] = (),
        sets: Sequence[str] = (),
        drafts: bool = False,
        unsaved: Unsaved = NOTHING_UNSAVED,
    ) -> None:
        """A game that is loaded already has its mods."""
        self._rules = game if isinstance(game, Rules) else Rules(gather(game, mods, sets, drafts, unsaved))
        self._unsaved = unsaved
        self._variants: dict[tuple[tuple[Path, ...], tuple[str, ...]], Rules | DefinitionError] = {}
        self._problems = Problems()
        self._positions: dict[Text, scenario_files.Layer] = {}
        bundle = self._rules.bundle
        own = self._read_part(bundle.game, is_mod=False)
        faults = len(self.problems)
        of_mods = [scenario for mod in bundle.mods for scenario in self._read_part(mod, is_mod=True)]
        self.scenarios: list[Scenario] = of_mods if of_mods or len(self.problems) > faults else own

    @property
    def problems(self) -> list[Problem]:
        """What is wrong with the scenario files. The scenarios that it spoils are left out."""
        return self._problems.errors

    @property
    def notices(self) -> list[Problem]:
        return self._problems.notices

    def read(self, path: Path) -> list[Scenario]:
        """The scenarios of one more file, from anywhere, which can use the suite's positions."""
        file = scenario_files.read_file(path, path.name, self._problems)
        return self._scenarios([file] if file else [])

    def run(self, scenario: Scenario) -> list[Problem]:
        """Why the scenario fails: nothing if it passes."""
        try:
            _play(scenario, self._rules_for(scenario))
        except (Failed, RuleError) as failure:
            return [failure.problem]
        except DefinitionError as error:
            return error.problems
        return []

    def _read_part(self, part: Part, is_mod: bool) -> list[Scenario]:
        folder, prefix = part.scenario_folder, f"{part.id}/" if is_mod else ""
        return self._scenarios(
            scenario_files.read_folder(folder, prefix, self._problems, self._unsaved) if folder else []
        )

    def _scenarios(self, files: list[scenario_files.ScenarioFile]) -> list[Scenario]:
        if renamed := self._rules.definition.renamed:
            files = [scenario_files.in_new_ids(file, renamed, self._problems) for file in files]
        self._positions |= scenario_files.named_positions(files, self._problems)
        return [
            found
            for file in files
            for found in scenario_files.scenarios_in(file, self._positions, self._problems)
        ]

    def _rules_for(self, scenario: Scenario) -> Rules:
        bundle = self._rules.bundle
        game, *loaded = bundle.paths
        lines = [line for layer in scenario.layers for line in listed(layer.keys.get("set"))]
        named = [
            _mod(name, layer.folder, game)
            for layer in scenario.layers
            for name in listed(layer.keys.get("mods"))
        ]
        if not named and not lines:
            return self._rules
        key = tuple(dict.fromkeys(path.resolve() for path in [*loaded, *named])), (*bundle.sets, *lines)
        if key not in self._variants:
            try:
                self._variants[key] = Rules(gather(game, *key, bundle.drafts, self._unsaved))
            except DefinitionError as error:
                self._variants[key] = error
        variant = self._variants[key]
        if isinstance(variant, DefinitionError):
            raise variant
        return variant


def _mod(name: Text, folder: Path, game: Path) -> Path:
    bundled = bundled_mods(game)
    path = bundled.get(name, folder / name)
    if not os.path.exists(path):
        raise unknown("mod", name, did_you_mean(name, bundled))
    return path


def _play(scenario: Scenario, rules: Rules) -> None:
    machine = _before_setup(scenario, rules)
    names = Names(rules.program, machine.players)
    machine = arranged(scenario, machine, names)
    machine.oracle = chance = Chance()
    expectations, sightings = Expectations(rules, machine, names), Sightings(rules, machine, names)
    steps = [(key, value) for step in scenario.steps for key, value in step.items()]
    while steps and steps[0][0] == "chance":
        chance.waiting.extend(listed(steps.pop(0)[1]))
    machine.begin()
    for key, value in steps:
        if key == "chance":
            chance.waiting.extend(listed(value))
        elif key == "choose":
            sightings.forget_events()
            for option in listed(value):
                choose(machine, option)
        else:
            # The schema allows only keys that are methods of one of the two.
            getattr(expectations if hasattr(expectations, key) else sightings, key)(value)
    chance.require_used()


def _before_setup(scenario: Scenario, rules: Rules) -> Machine:
    options = {
        name: value for layer in scenario.layers for name, value in layer.keys.get("options", {}).items()
    }
    try:
        checkpoint = rules.opening(scenario.given("players"), options)
    except SetupError as error:
        key = "options" if 'option "' in str(error) else "players"
        keys = scenario.stating(key) or scenario.stating("options")
        raise Failed("bad-scenario", keys.at(key) if keys else scenario.name.place, str(error)) from None
    return Machine(rules.program, checkpoint, seeded(scenario.given("seed", 0)))
