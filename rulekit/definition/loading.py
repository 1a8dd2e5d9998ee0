"""From a game's name or folder to its definition: `build(gather(game), problems)`."""

from __future__ import annotations

from rulekit.definition.assembly import assemble
from rulekit.definition.bundle import Bundle
from rulekit.definition.gathering import bundled_games, bundled_mods, gather
from rulekit.definition.joining import join, read_files
from rulekit.definition.model import Definition
from rulekit.problems import Problems

__all__ = ["Bundle", "build", "bundled_games", "bundled_mods", "gather"]


def build(bundle: Bundle, problems: Problems) -> Definition:
    """Adds every problem to `problems`, and leaves out the entries that have one.

    Raises DefinitionError only when a file cannot be read at all. Never touches the game's files on disk.
    """
    tree = join(read_files(bundle.game.files, problems), problems)
    return assemble(bundle.game.id, tree, {}, problems)
