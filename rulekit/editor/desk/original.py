"""The game that a designer's changes are told against."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rulekit.definition.files.bundle import Bundle
from rulekit.definition.loader import build
from rulekit.definition.model import Definition
from rulekit.definition.mods.stack import merge
from rulekit.editor.desk.rewriting import plain
from rulekit.problems import Problems


@dataclass(frozen=True)
class Original:
    """The game under the mod, or the designer's own as it was opened."""

    bundle: Bundle

    @cached_property
    def tree(self) -> Any:
        return tree_of_game(self.bundle)

    @cached_property
    def game(self) -> Definition:
        return build(self.bundle, Problems())


def tree_of_game(bundle: Bundle) -> Any:
    return plain(merge(bundle, Problems()).tree)
