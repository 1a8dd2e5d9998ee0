"""A loaded game as rulekit's own tools use it, and the players and options that it can start with."""

from __future__ import annotations

import re
import warnings
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias

from rulekit.cache.entries import CacheEntry, Kept
from rulekit.definition.files.bundle import Bundle
from rulekit.definition.files.tree import as_number, as_truth
from rulekit.definition.model import Definition, Option
from rulekit.engine.machine import Checkpoint, Machine
from rulekit.engine.position import opening
from rulekit.engine.program import Datum, Program
from rulekit.garbage import few_collections
from rulekit.problems import Problem, SetupError, did_you_mean, printable

if TYPE_CHECKING:
    from rulekit.compiler import Analysis, Compiled
    from rulekit.presentation.words import Words

_Parts: TypeAlias = "tuple[tuple[Definition, Program, list[Problem], list[Problem]], Compiled]"
"""What it takes to play, and the rest."""


def _parts(analysis: Analysis) -> _Parts:
    from rulekit.compiler import Compiled

    compiled = Compiled(analysis)
    return (compiled.definition, compiled.program, analysis.notices, analysis.quiet_notices), compiled


class Rulebook:
    """The private side of `Rules`, and all that a `Game` needs of them. Raises DefinitionError."""

    definition: Definition
    program: Program
    notices: list[Problem]
    quiet_notices: list[Problem]

    def __init__(
        self,
        bundle: Bundle,
        *,
        trace: bool = False,
        blankable: bool = False,
        analysis: Analysis | None = None,
    ) -> None:
        """`analysis` is that of the bundle, for a caller that has made it already."""
        self.bundle = bundle
        with few_collections():
            if analysis:
                self._parts: Kept | _Parts = _parts(analysis)
            elif kept := (entry := CacheEntry(bundle, trace, blankable)).read():
                self._parts = kept
            else:
                from rulekit.compiler import analyse  # A game from the cache can be played without it.

                self._parts = _parts(analyse(bundle, trace, blankable))
                entry.write(*self._parts)
            self.definition, self.program, self.notices, self.quiet_notices = self._parts[0]
        self._plain_openings: dict[int | None, Checkpoint] = {}

    @cached_property
    def compiled(self) -> Compiled:
        with few_collections():
            return self._parts[1]

    @cached_property
    def words(self) -> Words:
        """In the game's own language. A program that reads no prompt never waits for them."""
        from rulekit.presentation.words import Words

        return Words(self.compiled)

    def opening(self, players: int | None = None, options: Mapping[str, Any] | None = None) -> Checkpoint:
        """The checkpoint before setup. Raises SetupError."""
        plain = not options and (players is None or players.__class__ is int)
        if plain and players in self._plain_openings:
            return self._plain_openings[players]
        checkpoint = opening(self.program, self._players(players), self._options(options or {}))
        for holds, message in self.program.requirements:
            if not Machine(self.program, checkpoint, 0).evaluate(holds):
                raise SetupError(printable(message))
        if plain:
            self._plain_openings[players] = checkpoint
        return checkpoint

    def settled(self, players: int, options: Mapping[str, Any]) -> dict[str, Datum]:
        """Every option, as a match that starts with these has it. Raises SetupError."""
        return Machine(self.program, self.opening(players, options), 0).options

    def new_name(self, written: str) -> str:
        """With each id that has been renamed as it is now, and a warning if there is any."""
        new = re.sub(r"\w+", lambda word: self.definition.renamed.get(word[0], word[0]), written)
        if new != written:
            warnings.warn(printable(f'"{written}" is now called "{new}".'), stacklevel=3)
        return new

    def _players(self, players: Any) -> int:
        allowed = self.definition.players
        if players is None:
            return allowed.default
        if (
            isinstance(players, bool)
            or not hasattr(players, "__index__")
            or not allowed.min <= players <= allowed.max
        ):
            span = allowed.min if allowed.min == allowed.max else f"{allowed.min} to {allowed.max}"
            raise SetupError(printable(f"{self.definition.name} is for {span} players, not {players!r}."))
        return int(players)

    def _options(self, given: Mapping[str, Any]) -> dict[str, Datum]:
        declared = self.definition.options
        if not isinstance(given, Mapping):
            raise SetupError(f"The options must be a dict by name, not a {type(given).__name__}.")
        given = {self.new_name(name) if isinstance(name, str) else name: given[name] for name in given}
        for name in given:
            if name not in declared:
                hint = did_you_mean(str(name), declared) or ("" if declared else "It has none.")
                raise SetupError(printable(f'{self.definition.name} has no option "{name}". {hint}'.strip()))
        return {str(id): _option(option, given.get(id, option.default)) for id, option in declared.items()}


def _option(option: Option, value: Any) -> Datum:
    """Text, as typed on a command line, is read as the option's type."""
    read: Datum
    if option.values:
        read = next((each for each in option.values if each in (str(value), as_number(str(value)))), None)
        allowed = did_you_mean(str(value), map(str, option.values))
    elif isinstance(option.default, bool):
        read, allowed = as_truth(str(value)), "It can be true or false."
    else:
        number = as_number(str(value))
        read = number if number is not None and option.min <= number <= option.max else None
        allowed = f"It can be {option.min} to {option.max}."
    if read is None:
        raise SetupError(printable(f'The option "{option.id}" cannot be "{value}". {allowed}'.strip()))
    return read
