"""Where the saves of games that went wrong are kept."""

from __future__ import annotations

import contextlib
import hashlib
import re
from pathlib import Path

import platformdirs

from rulekit.api import Game, Rules, saves
from rulekit.disk import check_folder, own_folder, user_path, write_atomically, writing
from rulekit.engine.machine import Machine

_KEPT = 100


def encode(rules: Rules, machine: Machine | None) -> bytes | None:
    """With a person in every seat, so that whoever resumes it can make the choice that sets it off."""
    return saves.encode(Game(rules, machine), {"seats": ["human"] * machine.players}) if machine else None


def keep(save: bytes, game: str, folder: str | None = None) -> Path:
    """Named for its content, so it replaces no other. Raises SaveError.

    Without a folder it goes to the user's cache, where only the newest are kept.
    """
    home = user_path(folder) if folder else own_folder(platformdirs.user_cache_path) / "faults"
    name = re.sub(r"\W+", "_", game)[:40]
    path = home / f"{name}-{hashlib.sha256(save).hexdigest()[:8]}.json"
    with writing(path):
        check_folder(path)
        home.mkdir(parents=True, exist_ok=True)
        write_atomically(path, save)
    if not folder:
        with contextlib.suppress(OSError):
            for old in sorted(home.glob("*.json"), key=lambda each: each.stat().st_mtime)[:-_KEPT]:
                old.unlink()
    return path
