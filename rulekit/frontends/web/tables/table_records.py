"""What a server keeps of each table beside its save: the links' secrets, and each person's own settings.

They stand apart so that a save can be passed on without giving away a seat.
"""

from __future__ import annotations

import contextlib
import hashlib
import secrets
from pathlib import Path
from typing import Literal

import msgspec

from rulekit.disk import write_atomically, writing
from rulekit.match import save_folder

Mark = Literal["", "no", "maybe", "yes"]
_SECRET_BYTES = 16


def new_secret() -> str:
    return secrets.token_hex(_SECRET_BYTES)


def fingerprint(secret: str) -> bytes:
    """To look a secret up by, so that the time which that takes tells nothing of it."""
    return hashlib.sha256(secret.encode(errors="replace")).digest()


class Guest(msgspec.Struct):
    """Every seat has one, as a bot's seat may be given to a person."""

    secret: str = msgspec.field(default_factory=new_secret)
    name: str = ""
    language: str = ""
    deduces: bool = False
    marks: dict[str, dict[str, Mark]] = {}
    """In the notebook, by card and zone."""


class TableRecord(msgspec.Struct):
    save: str
    game: str
    seats: list[str]
    """With `game` and `over`, a copy of what the save says, for the lobby."""
    guests: list[Guest]
    over: bool = False
    id: str = msgspec.field(default_factory=lambda: secrets.token_hex(6))
    watch_secret: str = msgspec.field(default_factory=new_secret)


class Records:
    """A folder that only its owner can read. Each method raises SaveError."""

    def __init__(self) -> None:
        self._folder = save_folder.folder().parent / "tables"
        with writing(self._folder):
            self._folder.parent.mkdir(parents=True, exist_ok=True)
            self._folder.mkdir(mode=0o700, exist_ok=True)

    def host_secret(self) -> str:
        path = self._folder / "host.key"
        with writing(path):
            if not path.exists() or len(path.read_bytes()) != 2 * _SECRET_BYTES:
                write_atomically(path, new_secret().encode())
            return path.read_text("ascii")

    def all(self) -> tuple[list[TableRecord], list[Path]]:
        """Also gives the files that cannot be read, which are left as they are."""
        found, broken = [], []
        for path in sorted(self._folder.glob("*.json")):
            if record := self.read(path.stem):
                found.append(record)
            else:
                broken.append(path)
        return found, broken

    def read(self, id: str) -> TableRecord | None:
        with contextlib.suppress(OSError, ValueError, msgspec.DecodeError):
            record = msgspec.json.decode(self._path(id).read_bytes(), type=TableRecord)
            if record.id == id and len(record.seats) == len(record.guests):
                return record
        return None

    def write(self, record: TableRecord) -> None:
        with writing(path := self._path(record.id)):
            write_atomically(path, msgspec.json.encode(record))

    def remove(self, record: TableRecord) -> None:
        with writing(path := self._path(record.id)):
            path.unlink(missing_ok=True)
        with contextlib.suppress(OSError):
            self.lock_path(record).unlink()

    def lock_path(self, record: TableRecord) -> Path:
        return self._path(record.id).with_suffix(".lock")

    def _path(self, id: str) -> Path:
        return self._folder / f"{id}.json"
