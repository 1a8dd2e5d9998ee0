"""Every scenario of every bundled game and bundled mod passes."""

import pytest

from rulekit.definition.files.finder import bundled_games, bundled_mods
from rulekit.workshop.scenarios import Suite

SUITES = {
    "+".join([game, *mods]): Suite(game, mods)
    for game, folder in bundled_games().items()
    for mods in [[], *([mod] for mod, path in bundled_mods(folder).items() if (path / "tests").is_dir())]
}


@pytest.mark.parametrize("name", SUITES)
def test_the_scenario_files_are_well_formed(name):
    assert not SUITES[name].problems, "\n".join(map(str, SUITES[name].problems))


@pytest.mark.parametrize(
    ("suite", "scenario"),
    [
        pytest.param(suite, scenario, id=f"{name}: {scenario.name}")
        for name, suite in SUITES.items()
        for scenario in suite.scenarios
    ],
)
def test_the_scenario_passes(suite, scenario):
    if problems := suite.run(scenario):
        pytest.fail("\n".join(map(str, problems)), pytrace=False)
