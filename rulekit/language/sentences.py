"""Stands in until card sentences compile: no card's text runs."""

from types import SimpleNamespace
from typing import Any


def expand(definition: object, problems: object) -> Any:
    return SimpleNamespace(effects={}, hooks=(), variables=())
