"""Saves: versioned JSON that carries its own rules. docs/architecture.md lists the keys."""

from __future__ import annotations

import contextlib
import json
import os
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

from rulekit.api import journal
from rulekit.api.game import Game
from rulekit.api.journal import checksum, packed
from rulekit.api.rules import Rules, rules_for
from rulekit.definition.loader import Bundle
from rulekit.disk import reason, user_path, write_atomically
from rulekit.engine import views
from rulekit.engine.chance import MASK, Misfit
from rulekit.engine.log import entries, linked
from rulekit.engine.machine import Machine
from rulekit.engine.position import Position, arrange, describe, frozen
from rulekit.problems import DefinitionError, RuleError, SaveError, limits, printable

VERSION = 1
_MARK = "rulekit_save"
_TAIL = 100
_DAMAGED = "is damaged: it does not describe a position in its game."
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


@dataclass(frozen=True)
class Saved:
    game: Game
    table: Mapping[str, Any]
    """Whatever the front end stored, such as who sits where."""
    stamp: Stamp
    notice: str = ""


def resume(path: str | os.PathLike[str]) -> Game:
    """The match that `Game.save` wrote. Raises SaveError. Warns if it had to go back to the checkpoint."""
    saved = read(user_path(path))
    if saved.notice:
        warnings.warn(saved.notice, stacklevel=2)
    return saved.game


def write(game: Game, path: Path, table: Mapping[str, Any] | None = None) -> None:
    content = within_limit(encode(game, table), path)
    with writing(path):
        write_atomically(path, content)


@contextlib.contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the system's refusal into a SaveError."""
    try:
        yield
    except (OSError, ValueError) as error:
        raise _error(path, f"cannot be written: {reason(error)}.") from None


def within_limit(content: bytes, path: Path) -> bytes:
    if len(content) > limits.SAVE_BYTES:
        raise _error(path, f"cannot be written: it would pass the limit of {limits.SAVE_BYTES:,} bytes.")
    return content


def read(path: Path) -> Saved:
    return decode(_content(path), path)


def document(path: Path) -> dict[str, Any]:
    """The keys of a save, without the cost of loading its rules. Raises SaveError."""
    return parse(_content(path), path)


def _content(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limits.SAVE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise _error(path, f"cannot be read: {reason(error)}.") from None
    if len(content) > limits.SAVE_BYTES:
        raise _error(path, f"is larger than a save can be ({limits.SAVE_BYTES:,} bytes).")
    return content


def unpickle(content: bytes) -> Game:
    return decode(content, "The pickle").game


def encode(game: Game, table: Mapping[str, Any] | None = None) -> bytes:
    return packed(whole(game, table or {}))


def whole(game: Game, table: Mapping[str, Any]) -> dict[str, Any]:
    machine = game._machine
    data = {
        _MARK: VERSION,
        "definition": game._rules.bundle.as_json(),
        **state(game, table),
        "before": entries(machine.checkpoint[2]),
        "since": machine.since_checkpoint(),
    }
    return data | {"checksum": checksum(data)}


def state(game: Game, table: Mapping[str, Any]) -> dict[str, Any]:
    """The keys that change in play, apart from the log."""
    machine = game._machine
    return {
        "table": dict(table),
        "checkpoint": vars(describe(machine.program, machine.checkpoint)),
        "chance": f"{machine.rng:016x}",
    }


def decode(content: bytes, name: str | Path) -> Saved:
    data = parse(content, name)
    try:
        game, notice = _restore(rules_for(Bundle.from_json(data["definition"])), data)
        return Saved(game, dict(data["table"]), Stamp.of(content), notice)
    except DefinitionError as error:
        raise SaveError(f"{_error(name, 'holds rules that do not load.')}\n{error}") from None
    except (*_NONSENSE, RuleError):
        raise _error(name, _DAMAGED) from None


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
    try:
        journal.apply(data, lines)
    except journal.Altered:
        raise _error(name, "was changed after it was saved, so it cannot be trusted.") from None
    except _NONSENSE:
        raise _error(name, _DAMAGED) from None
    return data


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


def _restore(rules: Rules, data: Mapping[str, Any]) -> tuple[Game, str]:
    position, program, rng = Position(**data["checkpoint"]), rules.program, int(data["chance"], 16) & MASK
    position.options = program.options_in(rules.opening(position.players, position.options)[0])
    before, since = frozen(data["before"]), frozen(data["since"])
    for seat in (None, 0):
        views.witnessed(program, before, seat)
    checkpoint = arrange(program, position, linked(before))
    try:
        return Game(rules, Machine(program, checkpoint, rng).replay(since)), ""
    except (Misfit, RuleError):
        notice = "The last few steps of this save no longer fit its rules, so it resumes just before them."
        return Game(rules, Machine(program, checkpoint, rng).begin()), notice


def _error(name: str | Path, words: str) -> SaveError:
    return SaveError(printable(f"{name} {words}"))
