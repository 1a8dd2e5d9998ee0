"""Rule tests as data. docs/scenarios.md describes the format."""

from rulekit.workshop.scenarios.reading import Scenario
from rulekit.workshop.scenarios.running import Suite
from rulekit.workshop.scenarios.writing import scenario_text

__all__ = ["Scenario", "Suite", "scenario_text"]
