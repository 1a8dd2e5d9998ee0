"""OpenSpiel's game and state, over a match in which chance pauses.

An action is a position in the list of options, or of chance's outcomes. Options depend only on what the
chooser can see, so an action means the same throughout an information state.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pyspiel

from rulekit.api import Rules
from rulekit.engine.happenings import Chose, Drew, happenings
from rulekit.engine.log import entries
from rulekit.engine.paused import Paused
from rulekit.openspiel.observer import Observer
from rulekit.openspiel.traits import Traits
from rulekit.problems import IllegalChoice, RulekitError, SetupError, limits

_LONGEST_HISTORY = 2**31 - 1
"""OpenSpiel counts in 32 bits."""


class OutOfBounds(RulekitError):
    """A match went past a bound that `as_game` was given."""


def as_game(
    rules: Rules,
    *,
    max_length: int,
    max_options: int,
    min_score: int,
    max_score: int,
    zero_sum: bool = False,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
) -> Any:
    """A `pyspiel.Game`. A match still going after `max_length` decisions ends with the score nearest to 0."""
    if max_length < 1 or max_options < 1 or min_score > max_score:
        raise SetupError("max_length and max_options must be at least 1, and min_score at most max_score.")
    return _Game(
        _Terms(rules, players, dict(options or {}), max_length, max_options, min_score, max_score, zero_sum)
    )


@dataclass(frozen=True)
class _Terms:
    rules: Rules
    players: int | None
    options: dict[str, Any]
    max_length: int
    max_options: int
    min_score: int
    max_score: int
    zero_sum: bool

    @cached_property
    def root(self) -> _Node:
        match = Paused.at(self.rules.program, self.rules.opening(self.players, self.options))
        return _Node(self, match, (), 0)

    @cached_property
    def traits(self) -> Traits:
        return Traits.of(self.rules, self.rules.opening(self.players, self.options))

    @cached_property
    def most_outcomes(self) -> int:
        faces = [len(die.faces) for die in self.rules.definition.dice.values()]
        return max(self.max_options, len(self.rules.program.cards), *faces)

    @cached_property
    def most_draws(self) -> int:
        """A rule may draw in a loop, so only the limit on its steps bounds the draws between decisions."""
        most = min((self.max_length + 1) * limits.STEPS, _LONGEST_HISTORY - self.max_length)
        return most if self.traits.chance else 0

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "root"}


@dataclass(frozen=True)
class _Node:
    """One point of a match. It never changes, so copies of a state share it."""

    terms: _Terms
    match: Paused
    history: tuple[int, ...]
    decisions: int

    @cached_property
    def over(self) -> bool:
        cut_off = self.decisions >= self.terms.max_length and not self.match.draw
        return self.match.machine.result is not None or cut_off

    @cached_property
    def choices(self) -> list[Any]:
        found = [*(self.match.draw.weights if self.match.draw else self.match.machine.menu)]
        if len(found) > (self.terms.most_outcomes if self.match.draw else self.terms.max_options):
            raise OutOfBounds(
                f"There are {len(found)} options here, but max_options is {self.terms.max_options}."
            )
        return found

    def after(self, action: int) -> _Node:
        match, history = self.match, (*self.history, action)
        if not 0 <= action < len(self.choices):
            raise IllegalChoice(f"{action} is not an action now.")
        if match.draw:
            if len(history) - self.decisions > self.terms.most_draws:
                raise OutOfBounds(f"Chance is drawn more than {self.terms.most_draws:,} times.")
            return _Node(self.terms, match.decide(self.choices[action]), history, self.decisions)
        return _Node(self.terms, match.choose(self.choices[action]), history, self.decisions + 1)

    def scores(self) -> list[float]:
        terms, machine = self.terms, self.match.machine
        if machine.result is None:
            nearest = min(max(0, terms.min_score), terms.max_score) if self.over else 0
            return [float(nearest)] * machine.players
        scores = machine.result[2]
        total = sum(scores)
        if min(scores) < terms.min_score or max(scores) > terms.max_score or (terms.zero_sum and total != 0):
            raise OutOfBounds(f"The scores {list(scores)} do not fit min_score, max_score and zero_sum.")
        return [float(score) for score in scores]

    def __deepcopy__(self, memo: dict[int, Any]) -> _Node:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, (self.terms, self.history)


def _replayed(terms: _Terms, history: tuple[int, ...]) -> _Node:
    node = terms.root
    for action in history:
        node = node.after(action)
    return node


class _Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, terms: _Terms) -> None:
        sorts, players = pyspiel.GameType, terms.root.match.machine.players
        chance, known = terms.traits.chance, sorts.Information
        type = pyspiel.GameType(
            short_name=f"rulekit_{terms.rules.definition.id}",
            long_name=str(terms.rules.definition.name),
            dynamics=sorts.Dynamics.SEQUENTIAL,
            chance_mode=sorts.ChanceMode.EXPLICIT_STOCHASTIC if chance else sorts.ChanceMode.DETERMINISTIC,
            information=known.IMPERFECT_INFORMATION if terms.traits.secrets else known.PERFECT_INFORMATION,
            utility=sorts.Utility.ZERO_SUM if terms.zero_sum else sorts.Utility.GENERAL_SUM,
            reward_model=sorts.RewardModel.TERMINAL,
            max_num_players=players,
            min_num_players=players,
            provides_information_state_string=True,
            provides_information_state_tensor=False,
            provides_observation_string=True,
            provides_observation_tensor=False,
        )
        info = pyspiel.GameInfo(
            num_distinct_actions=terms.max_options,
            max_chance_outcomes=terms.most_outcomes if chance else 0,
            num_players=players,
            min_utility=float(terms.min_score),
            max_utility=float(terms.max_score),
            utility_sum=0.0 if terms.zero_sum else None,
            max_game_length=terms.max_length,
        )
        super().__init__(type, info, {})
        self.terms = terms

    def new_initial_state(self) -> _State:
        return _State(self)

    def max_chance_nodes_in_history(self) -> int:
        return self.terms.most_draws

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Observer:
        """`make_observer(params)` gives the parameters first, and no kind. There are none to take."""
        given = isinstance(iig_obs_type, pyspiel.IIGObservationType)
        return Observer(iig_obs_type if given else pyspiel.IIGObservationType(perfect_recall=False))

    def __reduce__(self) -> tuple[Any, ...]:
        return _Game, (self.terms,)


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self.node = game.terms.root

    def current_player(self) -> Any:
        if self.node.over:
            return pyspiel.PlayerId.TERMINAL
        return pyspiel.PlayerId.CHANCE if self.node.match.draw else self.node.match.machine.seat

    def _legal_actions(self, player: int) -> list[int]:
        return list(range(len(self.node.choices)))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        assert self.node.match.draw is not None
        weights = self.node.match.draw.weights
        total = sum(weights.values())
        return [(action, weights[outcome] / total) for action, outcome in enumerate(self.node.choices)]

    def _apply_action(self, action: int) -> None:
        self.node = self.node.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        choices = self.node.choices
        return str(choices[action]) if 0 <= action < len(choices) else f"option {action}"

    def is_terminal(self) -> bool:
        return self.node.over

    def returns(self) -> list[float]:
        return self.node.scores()

    def __deepcopy__(self, memo: dict[int, Any]) -> Any:
        return self.clone()

    def __copy__(self) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _state_after, (self.get_game(), self.history())

    def __str__(self) -> str:
        past = happenings(entries(self.node.match.machine.log))
        steps = [each for each in past if isinstance(each, Chose | Drew)]
        return " ".join(str(each.outcome) if isinstance(each, Drew) else each.option for each in steps)


def _state_after(game: _Game, history: list[int]) -> _State:
    state = game.new_initial_state()
    for action in history:
        state.apply_action(action)
    return state
