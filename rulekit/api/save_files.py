"""The file of a save: versioned JSON that carries its own rules. docs/architecture.md lists the keys."""

from __future__ import annotations

import contextlib
import json
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

from rulekit.api import journal
from rulekit.api.journal import checksum, packed
from rulekit.api.rulebook import Rulebook
from rulekit.disk import reason, write_atomically, writing
from rulekit.engine import views
from rulekit.engine.chance import MASK, Misfit
from rulekit.engine.log import entries, linked
from rulekit.engine.machine import Machine
from rulekit.engine.position import Position, arrange, describe, frozen
from rulekit.problems import DefinitionError, RuleError, SaveError, limits, printable

VERSION = 1
_MARK = "rulekit_save"
_TAIL = 100
_NONSENSE = (ValueError, TypeError, LookupError, AttributeError, RecursionError, OverflowError)


@dataclass(frozen=True)
class Stamp:
    """Tells one content of a save's file from another without reading it all: it ends in a checksum."""

    size: int
    tail: bytes

    @classmethod
    def of(cls, content: bytes) -> Stamp:
        return cls(len(content), content[-_TAIL:])


def stamp(file: BinaryIO) -> Stamp:
    """Leaves the file at its end."""
    size = file.seek(0, os.SEEK_END)
    file.seek(max(size - _TAIL, 0))
    return Stamp(size, file.read())


def write(rules: Rulebook, machine: Machine, path: Path, table: Mapping[str, Any] | None = None) -> None:
    content = within_limit(packed(whole(rules, machine, table or {})), path)
    with writing(path):
        write_atomically(path, content)


def within_limit(content: bytes, path: Path) -> bytes:
    if len(content) > limits.SAVE_BYTES:
        raise _error(path, f"cannot be written: it would pass the limit of {limits.SAVE_BYTES:,} bytes.")
    return content


def whole(rules: Rulebook, machine: Machine, table: Mapping[str, Any]) -> dict[str, Any]:
    data = {_MARK: VERSION, "definition": rules.bundle.as_json(), **progress(machine, table)}
    return data | {"checksum": checksum(data)}


def progress(machine: Machine, table: Mapping[str, Any]) -> dict[str, Any]:
    """The keys that change in play."""
    log = {"before": entries(machine.at_checkpoint().log), "since": machine.since_checkpoint()}
    return state(machine, table) | log


def state(machine: Machine, table: Mapping[str, Any]) -> dict[str, Any]:
    """The same, apart from the log."""
    return {
        "table": dict(table),
        "checkpoint": vars(describe(machine.program, machine.checkpoint)),
        "chance": f"{machine.rng:016x}",
    }


def document(path: Path) -> dict[str, Any]:
    """The keys of a save, without the cost of loading its rules. Raises SaveError."""
    return parse(content_of(path), path)


def content_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limits.SAVE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise _error(path, f"cannot be read: {reason(error)}.") from None
    if len(content) > limits.SAVE_BYTES:
        raise _error(path, f"is larger than a save can be ({limits.SAVE_BYTES:,} bytes).")
    return content


def parse(content: bytes, name: str | Path) -> dict[str, Any]:
    try:
        data, lines = _split(content)
    except (ValueError, RecursionError):
        began_well = _MARK.encode() in content[:100]
        raise _error(name, "is cut short or damaged." if began_well else "is not a rulekit save.") from None
    if not isinstance(data, dict) or type(data.get(_MARK)) is not int:
        raise _error(name, "is not a rulekit save.")
    if data[_MARK] > VERSION:
        raise _error(
            name, f"comes from a newer rulekit (save format {data[_MARK]}). Upgrade rulekit to open it."
        )
    with blaming(name):
        journal.apply(data, lines)
    return data


@contextlib.contextmanager
def blaming(name: str | Path) -> Iterator[None]:
    """Turns whatever a save's content sets off into a SaveError."""
    try:
        yield
    except journal.Altered:
        raise _error(name, "was changed after it was saved, so it cannot be trusted.") from None
    except DefinitionError as error:
        raise SaveError(f"{_error(name, 'holds rules that do not load.')}\n{error}") from None
    except (*_NONSENSE, RuleError):
        raise _error(name, "is damaged: it does not describe a position in its game.") from None


def _split(content: bytes) -> tuple[Any, list[bytes]]:
    """The JSON document, and the journal's lines after it, less one that a kill cut short."""
    with contextlib.suppress(ValueError):
        return json.loads(content), []
    first, *lines = content.split(b"\n")
    try:
        json.loads(lines[-1] if lines else b"")
    except ValueError:
        del lines[-1:]
    return json.loads(first), [line for line in lines if line.strip()]


def restore(rules: Rulebook, data: Mapping[str, Any]) -> tuple[Machine, str]:
    """The match that `progress` describes, and a notice if it had to go back to the checkpoint."""
    position, program, rng = Position(**data["checkpoint"]), rules.program, int(data["chance"], 16) & MASK
    position.options = rules.settled(position.players, position.options)
    before, since = frozen(data["before"]), frozen(data["since"])
    viewers: list[views.Viewer] = [views.REFEREE, 0]
    for seat in viewers:
        views.witnessed(program, before, seat)
    checkpoint = arrange(program, position, linked(before))
    try:
        return Machine(program, checkpoint, rng).replay(since), ""
    except (Misfit, RuleError):
        notice = "The last few steps of this save no longer fit its rules, so it resumes just before them."
        return Machine(program, checkpoint, rng).begin(), notice


def _error(name: str | Path, words: str) -> SaveError:
    return SaveError(printable(f"{name} {words}"))
