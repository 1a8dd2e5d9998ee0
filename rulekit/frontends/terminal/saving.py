"""Chooses where a match is saved, and finds the latest saves again."""

from __future__ import annotations

import contextlib
import json
import os
import time
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from rulekit.api import save_files
from rulekit.api.autosave import Autosave
from rulekit.disk import own_folder, user_path, write_atomically
from rulekit.frontends.terminal.match import Match
from rulekit.frontends.terminal.terminal import Terminal
from rulekit.presentation.messages import Messages
from rulekit.problems import SaveError, limits, printable

_ELSEWHERE = "recent.json"
_MOST_REMEMBERED = 20
_MOST_OPENED = 60


def folder() -> Path:
    """The user's own folder of saves. Raises SaveError if there is no home folder to put it in."""
    return own_folder(platformdirs.user_data_path) / "saves"


def begin(match: Match) -> Autosave:
    """In the user's folder, under a name that no other match has, even one begun in the same second."""
    autosave = Autosave(None, match.to_save)
    if match.people:
        name = "".join(c if c.isalnum() else "_" for c in match.rules.definition.id[:40])
        try:
            autosave.path = folder() / f"{name}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.json"
        except SaveError:
            autosave.failure = match.words.say("There is no home folder to keep saves in.")
        else:
            with contextlib.suppress(OSError):  # The first update says what is wrong.
                folder().mkdir(parents=True, exist_ok=True)
    return autosave


def write(match: Match, path: Path) -> None:
    """Raises SaveError."""
    game, table = match.to_save()
    save_files.write(game._rules, game._machine, path, table)


@dataclass(frozen=True)
class Recent:
    path: Path
    game: str
    turn: int
    when: float
    sitting: str
    """Who plays and in which language, as `--seats` and `--lang` would say it."""


def unfinished(most: int) -> list[Recent]:
    """The latest first, from the user's folder and from wherever else the table has saved."""
    times = {}
    for path in {*folder().glob("*.json"), *map(Path, _remembered())}:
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


def may_replace(path: Path, terminal: Terminal, words: Messages) -> bool:
    """Asks, if there is somebody to ask."""
    if not terminal.attended:
        return False
    try:
        answer = terminal.read(words.say("{file} is there already. Replace it? (y/n)", file=path) + " ")
    except EOFError:
        return False
    return answer.casefold() in ("y", "yes", words.say("yes"))


def claim(name: str, match: Match, may_ask: bool) -> Autosave:
    """Writes the first save at once, so that a bad path stops the game before anything is at stake."""
    path, words = user_path(name), match.words
    taken = os.path.isfile(path) and os.path.getsize(path)
    if taken and not (may_ask and may_replace(path, Terminal(), words)):
        refusal = words.say("{file} is there already. Resume it, or save to another file.", file=path)
        raise SaveError(printable(refusal))
    write(match, path)
    return Autosave(path, match.to_save)
