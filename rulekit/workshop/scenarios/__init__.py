"""Rule tests as data. docs/scenarios.md describes the format."""

from rulekit.workshop.scenarios.runner import Suite
from rulekit.workshop.scenarios.scenario_files import Scenario
from rulekit.workshop.scenarios.snapshot import scenario_text

__all__ = ["Scenario", "Suite", "scenario_text"]
