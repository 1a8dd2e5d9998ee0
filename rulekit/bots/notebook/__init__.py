"""Where each card may be, deduced from one seat's events and the game's zones, and from nothing else."""

from rulekit.bots.notebook.keeping import Notebooks
from rulekit.bots.notebook.reading import Notebook

__all__ = ["Notebook", "Notebooks"]
