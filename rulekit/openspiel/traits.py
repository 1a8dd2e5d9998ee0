"""Whether a game has chance and secrets, told from its compiled rules. In doubt, it has them."""

from __future__ import annotations

from dataclasses import dataclass

from rulekit.api import Rules
from rulekit.engine.machine import Checkpoint
from rulekit.engine.position import describe
from rulekit.engine.program import every_seat

_CHANCE = ("shuffle", "deal", "roll", "roll_for", "random")
"""Dealing draws by chance when it is from a bag."""


@dataclass(frozen=True)
class Traits:
    chance: bool
    secrets: bool

    @classmethod
    def of(cls, rules: Rules, opening: Checkpoint) -> Traits:
        program, start = rules.program, describe(rules.program, opening)
        used, players, everyone = program.operations, start.players, every_seat(start.players)
        zones = [program.zones[name] for name in start.zones]
        variables = [program.variables[name] for name in start.variables]
        chance = bool(start.unsettled) or not used.isdisjoint(_CHANCE)

        answers = [question.answer for question in program.asks if question.answer]
        secret_choices = players > 1 and (
            any(action.secret for action in rules.definition.actions.values())
            or any(everyone & ~answer.heard for answer in answers)
        )
        # Nobody sees what `random` gave, and a rule can keep it while it asks.
        unseen_draws = ("random" in used and bool(answers)) or "roll_for" in used
        # Without chance or secret choices, what nobody sees follows from what everyone has seen.
        masks = [zone.seen for zone in zones] + [each.seen for each in variables if each.seen or chance]
        return cls(chance, secret_choices or unseen_draws or any(everyone & ~mask for mask in masks))
