"""Tells when the files of a game or of its mods have been saved."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Sequence
from pathlib import Path

from rulekit.definition.files.finder import bundled_games, bundled_mods, yaml_files
from rulekit.disk import user_path

_PAUSE = 0.1

Stamps = dict[Path, tuple[int, int, int]]


class FileWatch:
    """Goes by the names as typed, so that it also follows a game that does not load, or is not there yet."""

    def __init__(self, game: str, mods: Sequence[str]) -> None:
        self._game, self._mods = game, mods
        self._stamps = self._look()

    def changed(self) -> bool:
        return self._look() != self._stamps

    def wait(self) -> None:
        """Until something has changed and then stayed as it is, since editors save in several steps."""
        while not self.changed():
            time.sleep(_PAUSE)
        while self.changed():
            self._stamps = self._look()
            time.sleep(_PAUSE)

    def _look(self) -> Stamps:
        game = bundled_games().get(self._game, user_path(self._game))
        stamps: Stamps = {}
        with contextlib.suppress(OSError, ValueError):
            folder = game.parent if game.is_file() else game
            known = bundled_mods(folder)
            mods = [known.get(mod, user_path(mod)) for mod in self._mods]
            for home in [folder, *(mod.parent if mod.stem == "mod" else mod for mod in mods)]:
                for path in yaml_files(home) if home.is_dir() else [home]:
                    with contextlib.suppress(OSError):
                        status = path.stat()
                        stamps[path] = status.st_mtime_ns, status.st_size, status.st_ino
        return stamps
