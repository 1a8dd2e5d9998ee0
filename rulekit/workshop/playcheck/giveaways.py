"""Finds a secret choice that hides nothing: whoever sees that one was made can work out what it did."""

from __future__ import annotations

from rulekit.engine import views
from rulekit.engine.machine import Machine
from rulekit.engine.program import EVERYONE, Datum, Failure, Variable, among, is_internal
from rulekit.engine.sight import Hidden, Sight
from rulekit.problems import Problem, RuleError
from rulekit.workshop.playcheck.findings import Finding
from rulekit.workshop.playcheck.random_games import Playout

_MOMENTS = 4


def find_giveaway(playout: Playout) -> Finding | None:
    """Only where something else could have been chosen openly, so that the secret choices can be counted."""
    looked = 0
    for at, (stop, option, then) in enumerate(
        zip(playout.stops, playout.choices, playout.stops[1:], strict=False)
    ):
        if stop.question.answer or stop.question.move(option).heard == EVERYONE or stop.players < 2:
            continue
        if all(stop.question.move(other).heard != EVERYONE for other in stop.menu):
            continue
        seat = (stop.seat + 1) % stop.players
        for variable in stop.program.variables.values():
            is_secret = not among(seat, variable.seen) and not is_internal(variable.id)
            changed = is_secret and stop.value_of(variable) != then.value_of(variable)
            if changed and _worked_out(stop, seat, variable) == {then.value_of(variable)}:
                return playout.found_at(at, _problem(playout, stop, option, seat, variable), option)
        if (looked := looked + 1) == _MOMENTS:
            break
    return None


def _worked_out(stop: Machine, seat: int, variable: Variable) -> set[Datum]:
    """What each secret option makes of the variable, to a seat that knows its view and the value so far."""
    view = views.view(stop, seat)
    view["variables"][variable.name] = stop.value_of(variable)
    sight, found = Sight(stop.program, view, seat), set()
    try:
        imagined = sight.imagined(stop.at_checkpoint().step)
        for option in imagined.menu:
            if imagined.question.move(option).heard != EVERYONE:
                after = sight.imagined(stop.at_checkpoint().step)
                after.take(option)
                if after.in_a_rule:
                    return set()
                found.add(after.value_of(variable))
    except (Hidden, Failure, RuleError, LookupError, TypeError, AttributeError):
        return set()
    return found


def _problem(playout: Playout, stop: Machine, option: str, seat: int, variable: Variable) -> Problem:
    action = playout.rules.definition.actions[option.partition(":")[0]]
    message = f"leak: the number of secret choices tells Seat {seat} about {variable.name}"
    hint = (
        "Everyone sees that a secret choice was made, and each one on offer here changes it alike.\n"
        'Ask once for the whole amount, as in: ask me "How many?" from 0..3'
    )
    return Problem("leak", action.id.place, message, hint)
