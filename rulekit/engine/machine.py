"""One match in progress: the referee's whole state, and the loop that runs it from decision to decision."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from rulekit.engine.chance import INCREMENT, MASK, MULTIPLIER, Misfit, Oracle, Recording
from rulekit.engine.failures import explain
from rulekit.engine.log import Entry, Log, entries, outcomes
from rulekit.engine.program import (
    ME,
    PASS,
    PAUSE,
    Code,
    Datum,
    Failure,
    GameOver,
    Origin,
    Program,
    Question,
)
from rulekit.engine.tableau import Tableau
from rulekit.engine.veils import overheard
from rulekit.problems import IllegalChoice, Place, did_you_mean, limits, printable

Checkpoint: TypeAlias = tuple[list[Datum], int, Log]
"""The cells, the step to run next and the log, at a moment when no rule was running. Never changed."""

Frame: TypeAlias = tuple[int, tuple[Datum, ...]]
"""A waiting rule: the index of its function, and its position and locals."""

_FUEL = 5_000


class Machine(Tableau):
    """Every attribute but `cells` is replaced, never changed in place, so copies share them."""

    __slots__ = (
        "cells",
        "checkpoint",
        "details",
        "fuel",
        "log",
        "menu",
        "meter",
        "observer",
        "oracle",
        "program",
        "question",
        "result",
        "rng",
        "seat",
        "stack",
        "step",
    )

    seat: int
    """Who decides. With `question`, `details` and `menu`, it means nothing once there is a `result`."""
    question: Question
    details: tuple[Datum, ...]
    """The values for the prompt's braces."""

    def __init__(
        self, program: Program, checkpoint: Checkpoint, rng: int, oracle: Oracle | None = None
    ) -> None:
        """Stands at the checkpoint. Call `begin` to run on to the first decision."""
        self.program = program
        self.checkpoint = checkpoint
        cells, self.step, self.log = checkpoint
        self.cells = cells[:]
        self.rng = rng
        self.oracle = oracle
        self.observer: Callable[[Origin], None] | None = None
        """Told of each card that is resolved, and in a traced program of each rule that starts."""
        self.stack: tuple[Frame, ...] = ()
        self.menu: dict[str, Datum] = {}
        """Each option, and the value that it stands for."""
        self.result: tuple[str, tuple[int, ...], tuple[int, ...]] | None = None
        """The ending, the winners and the scores."""
        self.fuel = _FUEL
        self.meter: tuple[int, float] | None = None

    @property
    def in_a_rule(self) -> bool:
        """Whether the decision is an `ask`, with its rule waiting for the answer."""
        return bool(self.stack)

    @property
    def steps_taken(self) -> int:
        """What the rules have been charged for since the last choice."""
        return _FUEL - self.fuel + (self.meter[0] if self.meter else 0)

    def copy(self) -> Machine:
        """An independent match with the same chance to come. It has no oracle and no observer."""
        twin = Machine.__new__(Machine)
        twin.program = self.program
        twin.checkpoint = self.checkpoint
        twin.cells = self.cells[:]
        twin.step = self.step
        twin.log = self.log
        twin.rng = self.rng
        twin.stack = self.stack
        twin.menu = self.menu
        twin.result = self.result
        twin.oracle = twin.observer = twin.meter = None
        twin.fuel = _FUEL
        if self.menu:
            twin.seat = self.seat
            twin.question = self.question
            twin.details = self.details
        return twin

    def begin(self) -> Machine:
        try:
            steps, cells = self.program.steps, self.cells
            while steps[self.step].run(self, cells) is not PAUSE:
                pass
        except GameOver:
            pass
        except Exception as error:
            raise explain(self.program, error, ()) from None
        return self

    def choose(self, option: str) -> None:
        """Runs on to the next decision or the end. After any error the match is as it was."""
        checkpoint, log, rng, waiting = self.checkpoint, self.log, self.rng, self.stack
        try:
            self.take(option)
        except BaseException as error:
            if self.log is log and not (isinstance(option, str) and option in self.menu):
                raise self._refusal(option) from None
            self._roll_back(checkpoint, log, rng)
            raise explain(self.program, error, waiting) from None

    def take(self, option: str) -> None:
        """`choose` for an option known to be legal, which leaves the match half-way after an error."""
        value, cells, question = self.menu[option], self.cells, self.question
        # `question.move`, without the cost of a call.
        move = question.answer or question.actions[option.partition(":")[0]]
        heard, blurred = move.heard, None
        if move.cards and heard and option != PASS:
            heard, blurred = overheard(self, value, option, move.labels.prefix)
        self.log = (self.log, ("chose", self.seat, question.name, option, heard, blurred))
        self.fuel = _FUEL
        self.meter = None
        try:
            if (move.run(self, cells, value) if move.run else self._resume(value)) is not PAUSE:
                steps = self.program.steps
                while steps[self.step].run(self, cells) is not PAUSE:
                    pass
        except GameOver:
            pass

    def _resume(self, value: Datum) -> Datum:
        functions, cells, waiting = self.program.functions, self.cells, self.stack
        self.stack = ()
        done = 0
        for function, saved in waiting:
            done += 1  # noqa: SIM113 - faster than enumerate
            value = functions[function](self, cells, *saved, value)
            if value is PAUSE:
                self.stack += waiting[done:]
                if len(self.stack) > limits.WAITING_RULES:
                    raise Failure(
                        "rule-failed",
                        f"more than {limits.WAITING_RULES} rules are waiting inside each other",
                        place=self.question.place,
                    )
                break
        return value

    def pick(self, source: str, outcomes: Sequence[Datum]) -> int:
        """The one door of chance: the index of one of these equally likely outcomes."""
        if self.oracle is None or (index := self.oracle(source, outcomes)) is None:
            self.rng = state = (self.rng * MULTIPLIER + INCREMENT) & MASK
            index = (state >> 32) * len(outcomes) >> 32
        self.log = (self.log, ("chance", outcomes[index]))
        return index

    def fill_up(self) -> None:
        """Starts the budget afresh, as each choice does."""
        self.fuel = _FUEL
        self.meter = None

    def charge(self, steps: int) -> None:
        self.fuel -= steps
        if self.fuel < 0:
            self.refuel()

    def refuel(self) -> None:
        """Called by rules when `fuel` runs out. Stops those that would never reach a decision."""
        steps, since = self.meter or (0, time.process_time())
        steps += _FUEL - self.fuel
        if steps > limits.STEPS or time.process_time() - since > limits.SECONDS:
            raise Failure(
                "endless-play",
                "the rules go on and on without reaching a decision or an ending",
                f"The limit is {limits.STEPS:,} steps or {limits.SECONDS} seconds. Is a loop endless?",
            )
        self.meter = (steps, since)
        self.fuel = _FUEL

    def evaluate(self, code: Code, *values: Datum, lines: tuple[Place, ...] = ()) -> Datum:
        """`lines` are those of code from outside the program. It may not ask. Raises RuleError."""
        self.fill_up()
        try:
            return code(self, self.cells, *values)
        except Exception as error:
            raise explain(self.program, error, (), lines) from None

    def total(self, codes: Iterable[Code], seat: int, *values: Datum) -> int:
        """The sum of what they give, with this seat as `me`. None may ask. Raises RuleError."""
        cells, total = self.cells, 0
        acting, cells[ME] = cells[ME], seat
        self.fuel, self.meter = _FUEL, None
        try:
            for code in codes:
                total += code(self, cells, *values)
        except Exception as error:
            raise explain(self.program, error, ()) from None
        finally:
            cells[ME] = acting
        return total

    def mark_checkpoint(self) -> None:
        """For one that stands at its checkpoint and has been changed there."""
        self.checkpoint = (self.cells[:], self.step, self.log)

    def at_checkpoint(self) -> Machine:
        """The match as it stood when no rule was last running, with the same chance to come."""
        return Machine(self.program, self.checkpoint, self.rng)

    @property
    def log_at_checkpoint(self) -> Log:
        return self.checkpoint[2]

    def since_checkpoint(self) -> list[Entry]:
        return entries(self.log, self.log_at_checkpoint)

    def replay(self, record: Iterable[Entry]) -> Machine:
        """Begins, then repeats the choices and outcomes among these entries. Raises Misfit if it cannot."""
        record = list(record)
        oracle = self.oracle
        self.oracle = recording = Recording(outcomes(record))
        try:
            self.begin()
            for entry in record:
                if entry[0] == "chose":
                    if entry[3] not in self.menu or entry[1] != self.seat:
                        raise Misfit("a recorded choice is not on offer")
                    self.choose(entry[3])
        finally:
            self.oracle = oracle
        if recording.left:
            raise Misfit("a recorded outcome never came up")
        return self

    def _roll_back(self, checkpoint: Checkpoint, log: Log, rng: int) -> None:
        before = Machine(self.program, checkpoint, rng).replay(entries(log, checkpoint[2]))
        before.oracle, before.observer = self.oracle, self.observer
        for name in Machine.__slots__:
            setattr(self, name, getattr(before, name))

    def _refusal(self, option: object) -> IllegalChoice:
        if self.result:
            return IllegalChoice("The game is over.")
        hint = did_you_mean(option, self.menu) if isinstance(option, str) else "An option is a string."
        return IllegalChoice(f"{printable(repr(option)[:80])} is not an option now. {hint}".strip())
