"""Takes a game that is being played over to edited rules, at its last checkpoint."""

from __future__ import annotations

from rulekit.api import Rules
from rulekit.engine import views
from rulekit.engine.chance import Misfit
from rulekit.engine.log import entries
from rulekit.engine.machine import Machine
from rulekit.engine.position import arrange, describe
from rulekit.engine.program import is_internal
from rulekit.presentation.messages import message
from rulekit.problems import RuleError, RulekitError, SetupError

_OVER = message("This game is over.")
_OTHER_CARDS = message("Cards have been added or taken out since the deal.")
_LASTS = message("A text that you changed is still having its effect.")
_OTHER_SETUP = message("The game can no longer be set up as this one was.")
_OTHER_PARTS = message("This game has used something that the rules no longer have.")
_FAILS = message("A rule fails in this position.")


class Unfit(RulekitError):
    """Its one argument is a `message` that says why."""


def carried_over(machine: Machine, rules: Rules) -> tuple[Machine, bool]:
    """Also gives whether the rule that was waiting begins again. Raises Unfit."""
    old, new = machine.program, rules.program
    if machine.result:
        raise Unfit(_OVER)
    if old.cards.keys() != new.cards.keys():
        raise Unfit(_OTHER_CARDS)
    position, log = describe(old, machine.checkpoint), machine.log_at_checkpoint
    for name in [name for name in position.variables if name not in new.variables]:
        if position.variables.pop(name) != old.starting_value(old.variables[name]) and is_internal(name):
            raise Unfit(_LASTS)
    position.zones = {name: cards for name, cards in position.zones.items() if cards or name in new.zones}
    try:
        kept = {name: value for name, value in position.options.items() if name in new.options}
        position.options = rules.settled(position.players, kept)
        views.witnessed(new, entries(log), views.REFEREE)
        checkpoint = arrange(new, position, log)
    except SetupError:
        raise Unfit(_OTHER_SETUP) from None
    except (ValueError, LookupError):
        raise Unfit(_OTHER_PARTS) from None
    try:
        return Machine(new, checkpoint, machine.rng).replay(machine.since_checkpoint()), False
    except (Misfit, RuleError):
        pass
    try:
        return Machine(new, checkpoint, machine.rng).begin(), True
    except RuleError:
        raise Unfit(_FAILS) from None
