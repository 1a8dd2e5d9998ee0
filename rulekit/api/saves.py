"""Saves: versioned JSON that carries its own rules. docs/architecture.md lists the keys."""

from __future__ import annotations

import hashlib
import json
import os
import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rulekit import limits
from rulekit.api.game import Game
from rulekit.api.rules import Rules, rules_for
from rulekit.definition.loading import Bundle
from rulekit.engine import views
from rulekit.engine.chance import MASK, Misfit
from rulekit.engine.log import entries, linked
from rulekit.engine.machine import Machine
from rulekit.engine.position import Position, arrange, describe, frozen
from rulekit.problems import DefinitionError, RuleError, SaveError, printable
from rulekit.writing import write_atomically

VERSION = 1
_MARK = "rulekit_save"


@dataclass(frozen=True)
class Saved:
    game: Game
    table: Mapping[str, Any]
    """Whatever the front end stored, such as who sits where."""
    notice: str = ""


def resume(path: str | os.PathLike[str]) -> Game:
    """The match that `Game.save` wrote. Raises SaveError. Warns if it had to go back to the checkpoint."""
    saved = read(path)
    if saved.notice:
        warnings.warn(saved.notice, stacklevel=2)
    return saved.game


def write(game: Game, path: str | os.PathLike[str], table: Mapping[str, Any] | None = None) -> None:
    content = encode(game, table)
    if len(content) > limits.SAVE_BYTES:
        raise _error(path, f"cannot be written: it would pass the limit of {limits.SAVE_BYTES:,} bytes.")
    try:
        write_atomically(path, content)
    except OSError as error:
        raise _error(path, f"cannot be written: {error.strerror}.") from None


def read(path: str | os.PathLike[str]) -> Saved:
    try:
        with open(path, "rb") as file:
            content = file.read(limits.SAVE_BYTES + 1)
    except OSError as error:
        raise _error(path, f"cannot be read: {error.strerror}.") from None
    if len(content) > limits.SAVE_BYTES:
        raise _error(path, f"is larger than a save can be ({limits.SAVE_BYTES:,} bytes).")
    return decode(content, path)


def unpickle(content: bytes) -> Game:
    return decode(content, "The pickle").game


def encode(game: Game, table: Mapping[str, Any] | None = None) -> bytes:
    machine = game._machine
    data = {
        _MARK: VERSION,
        "definition": game._rules.bundle.as_json(),
        "table": dict(table or {}),
        "checkpoint": vars(describe(machine.program, machine.checkpoint)),
        "before": entries(machine.checkpoint[2]),
        "since": machine.since_checkpoint(),
        "chance": f"{machine.rng:016x}",
    }
    return json.dumps(data | {"checksum": checksum(data)}, separators=(",", ":")).encode()


def checksum(data: Mapping[str, Any]) -> str:
    """Of the content, not its layout, so a save survives being reformatted."""
    content = {key: value for key, value in data.items() if key != "checksum"}
    return hashlib.sha256(json.dumps(content, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def decode(content: bytes, name: str | os.PathLike[str]) -> Saved:
    try:
        data = json.loads(content)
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
        if data.get("checksum") != checksum(data):
            raise _error(name, "was changed after it was saved, so it cannot be trusted.")
        return _restore(rules_for(Bundle.from_json(data["definition"])), data)
    except DefinitionError as error:
        raise SaveError(f"{_error(name, 'holds rules that do not load.')}\n{error}") from None
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError, OverflowError, RuleError):
        raise _error(name, "is damaged: it does not describe a position in its game.") from None


def _restore(rules: Rules, data: Mapping[str, Any]) -> Saved:
    position, program, rng = Position(**data["checkpoint"]), rules.program, int(data["chance"], 16) & MASK
    position.options = program.options_in(rules.opening(position.players, position.options)[0])
    before, since = frozen(data["before"]), frozen(data["since"])
    for seat in (None, 0):
        views.witnessed(program, before, seat)
    checkpoint, table = arrange(program, position, linked(before)), dict(data["table"])
    try:
        return Saved(Game(rules, Machine(program, checkpoint, rng).replay(since)), table)
    except (Misfit, RuleError):
        notice = "The last few steps of this save no longer fit its rules, so it resumes just before them."
        return Saved(Game(rules, Machine(program, checkpoint, rng).begin()), table, notice)


def _error(name: str | os.PathLike[str], words: str) -> SaveError:
    return SaveError(printable(f"{os.fspath(name)} {words}"))
