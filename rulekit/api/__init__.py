"""The public objects: `load` gives `Rules`, which start a `Game`, which `resume` brings back."""

from rulekit.api.game import Decision, Game, Result
from rulekit.api.node import Node
from rulekit.api.rules import Rules, load
from rulekit.api.saves import resume

__all__ = ["Decision", "Game", "Node", "Result", "Rules", "load", "resume"]
