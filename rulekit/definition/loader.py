"""From a game's name or folder to its definition: `build(gather(game), problems)`."""

from __future__ import annotations

from dataclasses import replace

from rulekit.definition.assembly import assemble
from rulekit.definition.files.bundle import Bundle
from rulekit.definition.model import Definition
from rulekit.definition.mods.stack import merge
from rulekit.definition.printed import notice_outdated
from rulekit.problems import Problems


def build(bundle: Bundle, problems: Problems) -> Definition:
    """Adds every problem to `problems`, and leaves out the entries that have one.

    Raises DefinitionError only at a limit, or when a file of the game cannot be read at all.
    Never touches the files on disk.
    """
    definition = assemble(bundle.game.id, merge(bundle, problems), problems)
    notice_outdated(definition, bundle, problems)
    return replace(definition, words=bundle.words)
