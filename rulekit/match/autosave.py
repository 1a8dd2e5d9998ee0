"""Keeps one file up to date with a match that is being played, and never writes over another's choices."""

from __future__ import annotations

import contextlib
import itertools
import os
import time
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, BinaryIO

import filelock

from rulekit.api import save_files
from rulekit.api.backstage import machine_of, rulebook_of
from rulekit.api.game import Game
from rulekit.api.journal import Journal, packed
from rulekit.disk import check_folder, is_stream, write_atomically, writing
from rulekit.engine.log import Log, entries
from rulekit.engine.position import frozen
from rulekit.problems import SaveError, limits

_PATIENCE = 2
"""Seconds to wait for another table that is writing to the same file."""

TableData = Mapping[str, Any]


class _Taken(Exception):
    """The file holds something that this match does not."""


class Autosave:
    """Each update adds one line to the file, and `close` makes it one JSON document again.

    Nothing is held open or locked between updates. If another table has played on in the file, this match
    goes on in a new file beside it. `current` gives the game, and what the front end stores with it as JSON
    values that it does not change afterwards. `seen` is the `stamp` of the save that the game came from.
    """

    def __init__(
        self,
        path: Path | None,
        current: Callable[[], tuple[Game, TableData]],
        seen: save_files.Stamp | None = None,
    ) -> None:
        self.path = path
        self.failure = ""
        """Why the last update was not written. The file then still holds an earlier position."""
        self.on_fork: Callable[[Path, Path], None] = lambda taken, new: None
        self._current, self._seen = current, seen
        self._journal: Journal | None = None
        self._saved: tuple[Log, TableData | None] = (None, None)
        self._when = 0.0

    @property
    def seen(self) -> save_files.Stamp | None:
        return self._seen

    def update(self, unless_within: float = 0) -> None:
        """On return the position is on the disk, or `failure` says why not.

        Bots can choose far faster than a disk can write, hence `unless_within`, in seconds.
        """
        if time.monotonic() - self._when >= unless_within:
            self._save(closing=False)

    def close(self) -> None:
        self._save(closing=True)

    def move(self, path: Path) -> None:
        """Goes on in another file."""
        self.path, self._seen, self._journal, self._saved = path, None, None, (None, None)
        self.update()

    def _save(self, closing: bool) -> None:
        game, table = self._current()
        log = machine_of(game).log
        is_saved = self._saved[0] is log and self._saved[1] == table
        if self.path is None or (not closing and ((is_saved and not self.failure) or is_stream(self.path))):
            return
        try:
            with writing(self.path):
                try:
                    self._write(self.path, game, table, closing, is_saved)
                except _Taken:
                    is_saved = False
                    self._fork(self.path, game, table)
            self._saved, self.failure = (log, table), ""
        except SaveError as error:
            self.failure = "" if is_saved else str(error)
        self._when = time.monotonic()

    def _write(self, path: Path, game: Game, table: TableData, closing: bool, is_saved: bool) -> None:
        # Put back only after a whole line, so that nothing is ever added to half of one.
        journal, self._journal = self._journal, None
        if not os.path.isfile(path):
            self._rewrite(path, game, table, replace=False)
            return
        with _locked(path) as file:
            stamp = save_files.stamp(file)
            if stamp != self._seen:
                if not self._may_replace(file, game, is_saved):
                    return
            elif journal and not closing and file.writable():
                line = journal.line(machine_of(game), save_files.state(machine_of(game), table))
                if stamp.size + len(line) <= limits.SAVE_BYTES:
                    file.write(line)
                    file.flush()
                    os.fsync(file.fileno())
                    self._seen, self._journal = save_files.stamp(file), journal
                    return
            if os.name == "nt":
                file.close()  # Windows does not replace a file that is open.
            self._rewrite(path, game, table, replace=True)

    def _may_replace(self, file: BinaryIO, game: Game, is_saved: bool) -> bool:
        """For a file that somebody else wrote. False if it goes on from here. Raises _Taken if it differs."""
        file.seek(0)
        if not (content := file.read(limits.SAVE_BYTES)):
            return True
        try:
            data = save_files.parse(content, file.name)
        except SaveError:
            raise _Taken from None
        theirs, ours = list(frozen(data["before"] + data["since"])), entries(machine_of(game).log)
        if data.get("definition") == rulebook_of(game).bundle.as_json():
            if theirs in (ours[: len(theirs)], entries(self._saved[0])):
                return True
            if is_saved and theirs[: len(ours)] == ours:
                return False
        raise _Taken

    def _rewrite(self, path: Path, game: Game, table: TableData, replace: bool) -> None:
        check_folder(path)  # Before the work of encoding, which would be done again at each choice.
        data = save_files.whole(rulebook_of(game), machine_of(game), table)
        content = save_files.within_limit(packed(data) + b"\n", path)
        try:
            write_atomically(path, content, replace=replace)
        except FileExistsError:
            raise _Taken from None
        self._seen = save_files.Stamp.of(content)
        self._journal = Journal(machine_of(game), save_files.state(machine_of(game), table), data["checksum"])

    def _fork(self, taken: Path, game: Game, table: TableData) -> None:
        for number in itertools.count(2):
            path = taken.with_name(f"{taken.stem[:60]}-{number}{taken.suffix}")
            with contextlib.suppress(_Taken):
                if not os.path.lexists(path):
                    self._rewrite(path, game, table, replace=False)
                    break
        self.path = path
        self.on_fork(taken, path)


@contextlib.contextmanager
def _locked(path: Path) -> Iterator[BinaryIO]:
    """The system lets go of the lock when the file is closed, or the process is killed."""
    deadline = time.monotonic() + _PATIENCE
    while time.monotonic() < deadline:
        with open(path, "r+b") if os.access(path, os.W_OK) else open(path, "rb") as file:
            try:
                locked = filelock.lock_descriptor(file.fileno(), blocking=False)
            except OSError:
                locked = True  # Some network drives have no locks. The stamp still tells of another writer.
            # Whoever held the lock may have put a new file in this one's place.
            if locked and os.path.samestat(os.fstat(file.fileno()), path.stat()):
                yield file
                return
        time.sleep(0.005)
    raise _Taken
