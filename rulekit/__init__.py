"""A declarative rules engine for tabletop games. docs/api.md describes these names; all else is private."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulekit.api import Decision, Game, Node, Result, Rules, load, resume
    from rulekit.problems import (
        DefinitionError,
        IllegalChoice,
        RuleError,
        RulekitError,
        SaveError,
        SetupError,
    )

__all__ = [
    "Decision",
    "DefinitionError",
    "Game",
    "IllegalChoice",
    "Node",
    "Result",
    "RuleError",
    "RulekitError",
    "Rules",
    "SaveError",
    "SetupError",
    "load",
    "resume",
]


def __getattr__(name: str) -> object:
    """Imports on first use, so that `rulekit --help` does not wait for the compiler."""
    if name not in __all__:
        raise AttributeError(f"module 'rulekit' has no attribute {name!r}")
    from rulekit import api, problems

    globals()[name] = getattr(api if name in api.__all__ else problems, name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
