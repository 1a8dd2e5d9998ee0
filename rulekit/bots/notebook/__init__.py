"""Where each card may be, deduced from one seat's events and the game's zones, and from nothing else."""

from rulekit.bots.notebook.follower import Notebook
from rulekit.bots.notebook.notebooks import Notebooks

__all__ = ["Notebook", "Notebooks"]
