"""The user's own folder of saves, and the latest unfinished ones wherever they are."""

from __future__ import annotations

import contextlib
import json
import os
import time
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from rulekit.api import save_files
from rulekit.disk import own_folder, write_atomically
from rulekit.problems import SaveError, limits

_ELSEWHERE = "recent.json"
_MOST_REMEMBERED = 20
_MOST_OPENED = 60


def folder() -> Path:
    """The user's own folder of saves. Raises SaveError if there is no home folder to put it in."""
    return own_folder(platformdirs.user_data_path) / "saves"


def fresh_path(game: str) -> Path:
    """In the user's folder, a name that no other match has, even one begun in the same second."""
    with contextlib.suppress(OSError):  # The first update of the save says what is wrong.
        folder().mkdir(parents=True, exist_ok=True)
    name = "".join(c if c.isalnum() else "_" for c in game[:40])
    return folder() / f"{name}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.json"


@dataclass(frozen=True)
class Recent:
    path: Path
    game: str
    turn: int
    when: float
    sitting: str
    """Who plays and in which language, as `--seats` and `--lang` would say it."""


def unfinished(most: int, but: Collection[str] = ()) -> list[Recent]:
    """The latest first, from the user's folder and from wherever else the table has saved."""
    times = {}
    for path in {*folder().glob("*.json"), *map(Path, _remembered())} - {*map(Path, but)}:
        with contextlib.suppress(OSError, ValueError):
            if path.is_file() and (status := path.stat()).st_size <= limits.SAVE_BYTES:
                times[path] = status.st_mtime
    found: list[Recent] = []
    for path in sorted(times, key=times.__getitem__, reverse=True)[:_MOST_OPENED]:
        with contextlib.suppress(OSError, ValueError, LookupError, TypeError, SaveError):
            table = save_files.document(path)["table"]
            summary = table["summary"]
            if not summary["over"]:
                sitting = " · ".join(filter(None, [", ".join(table["seats"]), table["language"]]))
                found.append(Recent(path, str(summary["game"]), int(summary["turn"]), times[path], sitting))
        if len(found) == most:
            break
    return found


def _remembered() -> list[str]:
    with contextlib.suppress(OSError, ValueError, TypeError, SaveError):
        return [path for path in json.loads((folder().parent / _ELSEWHERE).read_bytes()) if type(path) is str]
    return []


def remember(path: Path | None) -> None:
    """So that `unfinished` finds a save outside the user's folder."""
    with contextlib.suppress(OSError, SaveError):
        if path and path.parent != folder():
            paths = list(dict.fromkeys([os.path.abspath(path), *_remembered()]))[:_MOST_REMEMBERED]
            folder().parent.mkdir(parents=True, exist_ok=True)
            write_atomically(folder().parent / _ELSEWHERE, json.dumps(paths).encode())
