"""A game to a save, and back. `save_files` has the format."""

from __future__ import annotations

import os
import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulekit.api import save_files
from rulekit.api.game import Game
from rulekit.api.journal import packed
from rulekit.api.rules import rules_in
from rulekit.api.save_files import Stamp
from rulekit.disk import user_path


@dataclass(frozen=True)
class Saved:
    game: Game
    table: Mapping[str, Any]
    """Whatever the front end stored, such as who sits where."""
    stamp: Stamp
    notice: str = ""


def resume(path: str | os.PathLike[str]) -> Game:
    """The match that `Game.save` wrote. Raises SaveError. Warns if it had to go back to the checkpoint."""
    saved = read(user_path(path))
    if saved.notice:
        warnings.warn(saved.notice, stacklevel=2)
    return saved.game


def read(path: Path) -> Saved:
    return decode(save_files.content_of(path), path)


def encode(game: Game, table: Mapping[str, Any] | None = None) -> bytes:
    return packed(save_files.whole(game._rules, game._machine, table or {}))


def decode(content: bytes, name: str | Path) -> Saved:
    data = save_files.parse(content, name)
    with save_files.blaming(name):
        rules = rules_in(data["definition"])
        machine, notice = save_files.restore(rules, data)
        return Saved(Game(rules, machine), dict(data["table"]), Stamp.of(content), notice)


def unpickle(content: bytes) -> Game:
    """A game that the first release pickled names this function."""
    return decode(content, "The pickle").game
