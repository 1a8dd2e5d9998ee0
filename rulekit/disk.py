"""Reads a path as users type it, and writes a file so that a kill or a full disk leaves the old one whole."""

from __future__ import annotations

import contextlib
import errno
import functools
import os
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

from rulekit.problems import SaveError, printable


def user_path(name: str | os.PathLike[str]) -> Path:
    """A leading `~` is a home folder if there is such a one, and otherwise part of the name."""
    text = os.fsdecode(name)
    with contextlib.suppress(ValueError):
        text = os.path.expanduser(text)
    return Path(text)


def own_folder(find: Callable[..., Path]) -> Path:
    """rulekit's folder, by one of platformdirs' functions. Raises SaveError if the user has no home."""
    with contextlib.suppress(RuntimeError):
        if (folder := find("rulekit", appauthor=False)).is_absolute():
            return folder
    raise SaveError("There is no home folder to keep saves in.")


def is_stream(path: Path) -> bool:
    """A device or a pipe, which can be written to but not replaced or read back."""
    return os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path)


def reason(error: OSError | ValueError) -> str:
    """Why a file cannot be read or written. A name that the system cannot hold gives the ValueError."""
    return str(error.strerror) if isinstance(error, OSError) else "no file can have this name"


@contextlib.contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the system's refusal into a SaveError."""
    try:
        yield
    except (OSError, ValueError) as error:
        raise SaveError(printable(f"{path} cannot be written: {reason(error)}.")) from None


def check_folder(path: Path) -> None:
    """Raises OSError if the nearest folder above the path that exists takes no new files."""
    folder = next(filter(os.path.exists, Path(os.path.realpath(path)).parents), None)
    if folder and folder.is_dir() and not is_stream(path) and not os.access(folder, os.W_OK):
        raise OSError(errno.EACCES, f"the folder {folder} is read-only")


def write_atomically(path: Path, content: bytes, *, replace: bool = True) -> None:
    """Raises OSError. Without `replace`, that is FileExistsError if the name is taken."""
    if is_stream(path):
        path.write_bytes(content)
        return
    if os.path.isdir(path):
        raise OSError(errno.EISDIR, "it is a folder")
    check_folder(path)
    target = Path(os.path.realpath(path))
    _sweep(target.parent)
    while True:
        draft = target.with_name(f".rulekit-{os.urandom(6).hex()}.tmp")
        try:
            _fill(draft, content, like=target)
            if not replace:
                target.touch(exist_ok=False)  # Of two that want the name, only one gets it.
                replace = True
            with contextlib.suppress(FileNotFoundError):  # Another process has swept the draft away.
                draft.replace(target)
                return
        finally:
            with contextlib.suppress(OSError):
                draft.unlink()


@functools.cache
def _sweep(folder: Path) -> None:
    """Removes the drafts that kills have left. A writer that is still alive makes its draft again."""
    with contextlib.suppress(OSError):
        for draft in folder.glob(f".rulekit-{'[0-9a-f]' * 12}.tmp"):
            draft.unlink()


def _fill(draft: Path, content: bytes, like: Path) -> None:
    with draft.open("xb") as file:
        with contextlib.suppress(OSError):
            shutil.copymode(like, draft)
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
