"""Whether a game has chance and secrets, told from its compiled rules. In doubt, it has them."""

from __future__ import annotations

from dataclasses import dataclass

from rulekit.api import Rules
from rulekit.engine import views

_CHANCE = ("shuffle", "deal", "roll", "random")
"""Dealing draws by chance when it is from a bag."""


@dataclass(frozen=True)
class Traits:
    chance: bool
    secrets: bool

    @classmethod
    def of(cls, rules: Rules, players: int) -> Traits:
        program, everyone = rules.program, (1 << players) - 1
        used = program.operations
        zones = [zone for zone in program.zones.values() if views.in_use(zone.owner, players)]
        variables = [each for each in program.variables.values() if views.in_use(each.owner, players)]

        starts_shuffled = any(program.initial[zone.cell + 1] for zone in zones)
        chance = starts_shuffled or not used.isdisjoint(_CHANCE)

        answers = [question.answer for question in program.asks if question.answer]
        secret_choices = players > 1 and (
            any(action.secret for action in rules.definition.actions.values())
            or any(everyone & ~answer.heard for answer in answers)
        )
        # Nobody sees what `random` gave, and a rule can keep it while it asks.
        unseen_draws = "random" in used and bool(answers)
        # Without chance or secret choices, what nobody sees follows from what everyone has seen.
        masks = [zone.seen for zone in zones] + [each.seen for each in variables if each.seen or chance]
        return cls(chance, secret_choices or unseen_draws or any(everyone & ~mask for mask in masks))
