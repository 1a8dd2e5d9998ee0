"""Takes a game's advice about a sampled world."""

from __future__ import annotations

from rulekit.engine.machine import Machine
from rulekit.engine.program import ANY_DECISION, PASS, Advice, Code, Question, verb_of


class Adviser:
    """A tip that fails raises RuleError, at its line."""

    def __init__(self, advice: Advice) -> None:
        self._advice = advice
        self._found: dict[tuple[Question, str], list[Code]] = {}

    def has_tips(self, world: Machine) -> bool:
        return any(self._tips(world, option) for option in world.menu)

    def best_options(self, world: Machine) -> list[str]:
        """Those whose tips add up to the most, for the seat that decides."""
        if not self._advice.options or len(world.menu) == 1:
            return [*world.menu]
        worths = {
            option: world.total(tips, world.seat, value) if (tips := self._tips(world, option)) else 0
            for option, value in world.menu.items()
        }
        most = max(worths.values())
        return [option for option, worth in worths.items() if worth == most]

    def worth(self, world: Machine, seat: int) -> int:
        return world.total(self._advice.positions, seat)

    def _tips(self, world: Machine, option: str) -> list[Code]:
        question = world.question
        tips = self._found.get((question, option))
        if tips is None:
            value, by_name = world.menu[option], self._advice.options
            name = question.name if question.answer else verb_of(option)
            named = (
                [*by_name.get(name, ()), *by_name.get(ANY_DECISION, ())]
                if option != PASS or name == PASS
                else []
            )
            tips = [tip.worth for tip in named if tip.fits(question.move(option).labels.sort, value)]
            # An option that names a slot stands for a different card in each world.
            if "." not in option:
                self._found[question, option] = tips
        return tips
