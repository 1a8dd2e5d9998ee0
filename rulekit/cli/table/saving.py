"""Keeps a match's save up to date, and finds the latest saves again."""

from __future__ import annotations

import contextlib
import json
import os
import time
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from rulekit import limits
from rulekit.api import saves
from rulekit.cli.table.match import Match
from rulekit.cli.table.terminal import Terminal
from rulekit.narration.messages import Messages
from rulekit.problems import SaveError, printable
from rulekit.writing import write_atomically

_ELSEWHERE = "recent.json"
_MOST_REMEMBERED = 20
_MOST_OPENED = 60


def folder() -> Path:
    """The user's own folder of saves."""
    return platformdirs.user_data_path("rulekit", appauthor=False) / "saves"


def new_path(game_id: str) -> Path:
    """A name that no other match has, even one begun in the same second."""
    name = "".join(c if c.isalnum() else "_" for c in game_id[:40])
    with contextlib.suppress(OSError):
        folder().mkdir(parents=True, exist_ok=True)
    return folder() / f"{name}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.json"


class Autosave:
    """`failure` says why the last save was not written. The file then still holds an earlier position."""

    def __init__(self, match: Match, path: Path | None) -> None:
        self.path, self.failure = path, ""
        self._match = match
        self._written: tuple[object, int] = (self, 0)
        self._when = 0.0
        if path and path.parent != folder():
            _remember(path)

    def update(self, unless_within: float = 0) -> None:
        """Bots can choose far faster than a disk can write, hence `unless_within`, in seconds."""
        log, edits = self._match.machine.log, len(self._match.sitting.edits)
        if self.path is None or (self._written[0] is log and self._written[1] == edits and not self.failure):
            return
        if time.monotonic() - self._when >= unless_within:
            try:
                write(self._match, self.path)
                self._written, self.failure = (log, edits), ""
            except SaveError as error:
                self.failure = str(error)
            self._when = time.monotonic()


def write(match: Match, path: Path) -> None:
    """Raises SaveError."""
    summary = {"game": str(match.rules.definition.name), "turn": match.game.turn, "over": match.game.over}
    saves.write(match.game, path, match.sitting.as_json() | {"summary": summary})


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
        with contextlib.suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
            table = json.loads(path.read_bytes())["table"]
            summary = table["summary"]
            if not summary["over"]:
                sitting = " · ".join(filter(None, [", ".join(table["seats"]), table["language"]]))
                found.append(Recent(path, str(summary["game"]), int(summary["turn"]), times[path], sitting))
        if len(found) == most:
            break
    return found


def _remembered() -> list[str]:
    with contextlib.suppress(OSError, ValueError, TypeError):
        return [path for path in json.loads((folder().parent / _ELSEWHERE).read_bytes()) if type(path) is str]
    return []


def _remember(path: Path) -> None:
    paths = list(dict.fromkeys([os.path.abspath(path), *_remembered()]))[:_MOST_REMEMBERED]
    with contextlib.suppress(OSError):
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
    path, words = Path(os.path.expanduser(name)), match.words
    taken = os.path.isfile(path) and os.path.getsize(path)
    if taken and not (may_ask and may_replace(path, Terminal(), words)):
        refusal = words.say("{file} is there already. Resume it, or save to another file.", file=path)
        raise SaveError(printable(refusal))
    write(match, path)
    return Autosave(match, path)
