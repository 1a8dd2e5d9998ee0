"""The cache's files. One is found only by the same content and the same code, and is whole or not used."""

from __future__ import annotations

import hashlib
import io
import os
import pickle
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from rulekit.cache.pickling import CodePickler
from rulekit.disk import own_folder, write_atomically
from rulekit.problems import SaveError

SWITCH = "RULEKIT_NO_CACHE"
_MOST_ENTRIES = 40
_PACKAGE = Path(__file__).parents[1]
_COMPILER = ("cache", "problems", "definition", "engine", "language", "cardtext", "schemas", "../schemas")


class Kept:
    """The values of an entry. Each is read when it is first wanted, after those before it."""

    def __init__(self, content: bytes) -> None:
        self._reader, self._lock = pickle.Unpickler(io.BytesIO(content)), threading.Lock()
        self._values: list[Any] = []

    def __getitem__(self, index: int) -> Any:
        with self._lock:
            while len(self._values) <= index:
                self._values.append(self._reader.load())
        return self._values[index]


class CacheEntry:
    def __init__(self, *key: object) -> None:
        """The key is all that the values depend on, besides rulekit itself. It must be plain data."""
        self._path: Path | None = None
        if not os.environ.get(SWITCH):
            import platformdirs

            written = io.BytesIO()
            writer = pickle.Pickler(written)
            writer.fast = True  # Equal values then give the same bytes, whatever they share.
            with suppress(SaveError, TypeError):
                writer.dump((_version(), key))
                name = _digest(written.getvalue()).hex()
                self._path = own_folder(platformdirs.user_cache_path) / "compiled" / name

    def read(self) -> Kept | None:
        with suppress(OSError):
            if self._path and self._path.is_file():
                digest, content = (whole := self._path.read_bytes())[:16], whole[16:]
                if digest == _digest(self._path.name.encode() + content):
                    with suppress(OSError):
                        self._path.touch()
                    return Kept(content)
        return None

    def write(self, *values: object) -> None:
        """Does nothing if it cannot. Those that have gone unused the longest make room."""
        if not self._path:
            return
        with suppress(OSError, RecursionError, pickle.PicklingError, TypeError):
            self._path.parent.mkdir(0o700, parents=True, exist_ok=True)
            written = io.BytesIO()
            writer = CodePickler(written, pickle.HIGHEST_PROTOCOL)
            for value in values:
                writer.dump(value)
            content = written.getvalue()
            write_atomically(self._path, _digest(self._path.name.encode() + content) + content)
            for old in sorted(self._path.parent.iterdir(), key=os.path.getmtime)[:-_MOST_ENTRIES]:
                old.unlink()


def _digest(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()[:16]


@cache
def _version() -> object:
    """A release's number would not do for a checkout that is being edited."""
    files = [_PACKAGE / "compiler.py", _PACKAGE / "api" / "rulebook.py"]
    stats = [*map(os.stat, files), *(stat for name in _COMPILER for stat in _stats(_PACKAGE / name))]
    return sys.version, str(_PACKAGE), sorted((stat.st_mtime_ns, stat.st_size) for stat in stats)


def _stats(folder: Path | str) -> Iterator[os.stat_result]:
    with suppress(OSError), os.scandir(folder) as found:
        for each in found:
            if each.is_file():
                yield each.stat()
            elif each.name != "__pycache__":
                yield from _stats(each.path)
