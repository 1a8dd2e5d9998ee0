"""The game that a designer's changes are told against."""

from __future__ import annotations

import contextlib
import json
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from rulekit.definition.files.bundle import Bundle
from rulekit.definition.loader import build
from rulekit.definition.model import Definition
from rulekit.definition.mods.stack import merge
from rulekit.disk import write_atomically, writing
from rulekit.editor.desk.rewriting import plain
from rulekit.problems import DefinitionError, Problems


@dataclass(frozen=True)
class Original:
    """The game under the mod, or the designer's own as it was before the studio first changed it."""

    bundle: Bundle

    @classmethod
    def kept_in(cls, file: Path, now: Bundle) -> Original:
        """Where none is kept, or none that can be read, the game as it is now."""
        with contextlib.suppress(OSError, ValueError, RecursionError, DefinitionError):
            kept, problems = Bundle.from_json(json.loads(file.read_bytes())), Problems()
            # Its pictures are looked for where the game now lies.
            kept = replace(now, game=replace(kept.game, id=now.game.id, path=now.game.path))
            build(kept, problems)
            problems.raise_errors()
            return cls(now if kept == now else kept)
        return cls(now)

    def keep_in(self, file: Path) -> None:
        """Raises SaveError."""
        with writing(file):
            write_atomically(file, json.dumps(replace(self.bundle, words=()).as_json()).encode())

    @cached_property
    def tree(self) -> Any:
        return tree_of_game(self.bundle)

    @cached_property
    def game(self) -> Definition:
        return build(self.bundle, Problems())


def tree_of_game(bundle: Bundle) -> Any:
    return plain(merge(bundle, Problems()).tree)
