"""A loaded game, ready to start matches."""

from __future__ import annotations

import os
import warnings
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from rulekit.api.game import Game
from rulekit.api.node import Node
from rulekit.api.rulebook import Rulebook
from rulekit.definition.files.bundle import Bundle
from rulekit.definition.files.finder import gather
from rulekit.engine.chance import seeded
from rulekit.engine.machine import Machine
from rulekit.engine.paused import Paused
from rulekit.problems import SetupError

FileName = str | os.PathLike[str]


def load(game: FileName, mods: Sequence[FileName] = ()) -> Rules:
    """Loads a bundled game by name, or else the game at a path. DefinitionError lists every problem."""
    rules = Rules(gather(game, [mods] if isinstance(mods, str | os.PathLike) else list(mods or ())))
    for notice in rules.notices:
        warnings.warn(str(notice), stacklevel=2)
    return rules


class Rules(Rulebook):
    """Only `start` and `explore` are public."""

    def start(
        self, players: int | None = None, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> Game:
        """Sets up a match and runs it to the first decision. Without a seed, each match differs."""
        if seed is None:
            seed = int.from_bytes(os.urandom(16))
        elif not hasattr(seed, "__index__"):
            raise SetupError(f"The seed must be a whole number, not {seed!r}.")
        return Game(self, Machine(self.program, self.opening(players, options), seeded(seed)).begin())

    def explore(
        self,
        players: int | None = None,
        options: Mapping[str, Any] | None = None,
        *,
        game: Game | None = None,
    ) -> Node:
        """The root of the game's tree, or with `game`, the node at which that stands."""
        if game is None:
            return Node(self, Paused.at(self.program, self.opening(players, options)))
        if not isinstance(game, Game) or players is not None or options or game._rules.bundle != self.bundle:
            raise SetupError("Give either players and options, or a game of these rules.")
        return Node(game._rules, Paused.of(game._machine))

    def __reduce__(self) -> tuple[Any, ...]:
        return rules_in, (self.bundle.as_json(),)

    def __copy__(self) -> Rules:
        return self

    def __deepcopy__(self, memo: dict[int, Any]) -> Rules:
        return self

    def __repr__(self) -> str:
        return f"<Rules of {self.definition.id}>"


@lru_cache(maxsize=4)
def rules_for(bundle: Bundle) -> Rules:
    """Spares a run of saves or pickles of one game from compiling it each time."""
    return Rules(bundle)


def rules_in(sources: Any) -> Rules:
    """From the JSON that a save or a pickle holds. Raises ValueError and DefinitionError."""
    return rules_for(Bundle.from_json(sources))
