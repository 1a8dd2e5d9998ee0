"""Turns an exception in compiled code into an error at the YAML line, with the chain of rules."""

from __future__ import annotations

import itertools
import sys
import traceback
from collections.abc import Iterable
from types import FrameType

from rulekit.engine.program import FILENAME, Datum, Failure, Origin, Program
from rulekit.problems import Place, Problem, ProblemCode, RuleError, joined

_NOTHING = (
    'this needs a value, but one here is "nothing"',
    'An empty list, an ask with no options, an unset variable and "holder" in a shared zone give nothing. '
    'Test for it with "if".',
)


def explain(
    program: Program,
    error: BaseException,
    waiting: Iterable[tuple[int, Datum]],
    lines: tuple[Place, ...] = (),
) -> BaseException:
    """The RuleError for a rule's fault. Any other exception, such as an oracle's, comes back as it is.

    `lines` are those of code that was compiled beside the program, which are numbered on from its own.
    """
    frames = _compiled(traceback.walk_tb(error.__traceback__))
    words = _words(program, error)
    place = error.place if isinstance(error, Failure) else None
    if place is None and frames:
        place = (program.lines + lines)[frames[-1][1]]
    if words is None or place is None:
        return error
    running = [int(name[1:]) for name, line in reversed(frames) if line < len(program.lines)]
    callers = [function for function, _ in waiting]
    if running and running[-1] in callers:
        running += callers[callers.index(running[-1]) + 1 :]
    origins = [
        origin for origin, _ in itertools.groupby(program.origins[i] for i in running) if origin.section
    ]
    chain = [f"in {origin.name} ({origin.place})" for origin in origins[:12]]
    return RuleError(Problem(words[0], place, words[1], joined(words[2], *chain)))


def running_lines(program: Program) -> list[tuple[Origin, Place]]:
    """Where the rules are at this moment, innermost first, for code that they have called."""
    frames = _compiled(traceback.walk_stack(sys._getframe()))
    return [(program.origins[int(name[1:])], program.lines[line]) for name, line in frames]


def _compiled(frames: Iterable[tuple[FrameType, int]]) -> list[tuple[str, int]]:
    """The name and the line of each frame that runs a game's rules."""
    return [(frame.f_code.co_name, line) for frame, line in frames if frame.f_code.co_filename == FILENAME]


def _words(program: Program, error: BaseException) -> tuple[ProblemCode, str, str] | None:
    if isinstance(error, Failure):
        return error.code, error.message, error.hint
    if isinstance(error, RecursionError):
        return (
            "endless-play",
            "rules run each other without end",
            "Does a rule or a hook set itself off again?",
        )
    if isinstance(error, MemoryError):
        return "rule-failed", "the rules have used up the memory", "Does a loop keep making long lists?"
    if isinstance(error, IndexError):
        return "rule-failed", "nobody sits in this seat", "Seats count from 0."
    if isinstance(error, ZeroDivisionError):
        return "rule-failed", "this divides by zero", ""
    if isinstance(error, KeyError) and error.args[0] is not None:
        key = error.args[0]
        return (
            "rule-failed",
            f"there is no entry here for {'this card' if key in program.cards else repr(key)}",
            "",
        )
    if isinstance(error, KeyError | TypeError | AttributeError):
        return "rule-failed", *_NOTHING
    return None
