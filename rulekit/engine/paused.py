"""A match in which chance waits to be told its outcome, as a choice does.

Rules never wait for chance themselves. The stretch since the last decision is run again, with the
outcomes given so far, until it needs one more.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from rulekit.engine.chance import Recording
from rulekit.engine.failures import explain
from rulekit.engine.machine import Checkpoint, Machine
from rulekit.engine.program import Datum, Program
from rulekit.problems import IllegalChoice


@dataclass(frozen=True)
class Draw:
    source: str
    weights: dict[Datum, int]


class _Waiting(Exception):
    def __init__(self, draw: Draw) -> None:
        self.draw = draw


class _ThenWait(Recording):
    def ran_out(self, source: str, outcomes: Sequence[Datum]) -> int | None:
        raise _Waiting(Draw(source, dict(Counter(outcomes))))


@dataclass(frozen=True)
class Paused:
    """Never changes: each step gives a new one. While `draw` is set, `machine` is only for looking at."""

    machine: Machine
    draw: Draw | None
    _before: Machine
    _option: str | None
    _outcomes: tuple[Datum, ...]

    @classmethod
    def at(cls, program: Program, checkpoint: Checkpoint) -> Paused:
        return cls._run(Machine(program, checkpoint, 0), None, ())

    @classmethod
    def of(cls, machine: Machine) -> Paused:
        """At that match's decision, or its end."""
        machine = machine.copy()
        return cls(machine, None, machine, None, ())

    def choose(self, option: str) -> Paused:
        if self.draw or not isinstance(option, str) or option not in self.machine.menu:
            raise IllegalChoice(f"{option!r} is not an option now.")
        return self._run(self.machine, option, ())

    def decide(self, outcome: Datum) -> Paused:
        if not self.draw or outcome not in [*self.draw.weights]:
            raise IllegalChoice(f"{outcome!r} is not a possible outcome now.")
        return self._run(self._before, self._option, (*self._outcomes, outcome))

    @classmethod
    def _run(cls, before: Machine, option: str | None, outcomes: tuple[Datum, ...]) -> Paused:
        machine, draw = before.copy(), None
        machine.oracle = _ThenWait(outcomes)
        try:
            if option is None:
                machine.begin()
            else:
                machine.take(option)
        except _Waiting as waiting:
            machine.menu, draw = {}, waiting.draw
        except Exception as error:
            raise explain(machine.program, error, before.stack) from None
        machine.oracle = None
        return cls(machine, draw, before, option, outcomes)
