"""Takes a game's advice about a sampled world."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress

from rulekit.bots.picks import Pick
from rulekit.engine.machine import Machine
from rulekit.engine.memo import RememberedTotal
from rulekit.engine.program import ANY_DECISION, PASS, Code, Program, Question, verb_of
from rulekit.problems import RuleError


class Adviser:
    """A tip that fails raises RuleError, at its line."""

    def __init__(self, program: Program) -> None:
        self._program, self._advice = program, program.advice
        self._found: dict[tuple[Question, str], list[Code]] = {}
        self._totals: dict[int, RememberedTotal] = {}
        self._advised: dict[Question, bool] = {}

    def has_tips(self, world: Machine) -> bool:
        return any(self._tips(world, option) for option in world.menu)

    def best_options(self, world: Machine) -> list[str]:
        """Those whose tips add up to the most, for the seat that decides."""
        if len(world.menu) == 1 or not self._may_have_tips(world.question):
            return [*world.menu]
        worths = {
            option: world.total(tips, world.seat, value) if (tips := self._tips(world, option)) else 0
            for option, value in world.menu.items()
        }
        most = max(worths.values())
        return [option for option, worth in worths.items() if worth == most]

    def explained(self, world: Machine, option: str) -> Pick:
        """With the tip that does most to put this option above the others, if there is one."""
        leads: Counter[Code] = Counter()
        for each, value in world.menu.items():
            for tip in self._tips(world, each):
                share = len(world.menu) - 1 if each == option else -1
                leads[tip] += share * world.total((tip,), world.seat, value)
        if not (id := self._foremost(leads)):
            return Pick(option, "any")
        tip, own = leads.most_common(1)[0][0], self._tips(world, option)
        against = tip not in own and any(
            tip in self._tips(world, each) and world.total((tip,), world.seat, value) < 0
            for each, value in world.menu.items()
        )
        return Pick(option, "caution" if against else "tip", id)

    def tip_towards(self, end: Machine, start: Machine, seat: int) -> str:
        """The id of the tip on positions that gains most from `start` to `end`. It may be none."""
        gains: dict[Code, int] = {}
        for tip in self._advice.positions:
            with suppress(RuleError):  # A tip need not make sense in the middle of a rule.
                gains[tip] = end.total((tip,), seat) - start.total((tip,), seat)
        return self._foremost(gains)

    def _foremost(self, leads: Mapping[Code, int]) -> str:
        tip = max(leads, key=leads.__getitem__, default=None)
        return self._program.origins[self._program.functions.index(tip)].id if tip and leads[tip] > 0 else ""

    def _may_have_tips(self, question: Question) -> bool:
        if question not in self._advised:
            names = (ANY_DECISION, *([question.name] if question.answer else question.actions))
            self._advised[question] = any(name in self._advice.options for name in names)
        return self._advised[question]

    def appraiser(self, seat: int) -> Callable[[Machine], int]:
        """Gives what a position is worth to the seat, for as long as its notebook stays as it is."""
        if seat not in self._totals:
            self._totals[seat] = RememberedTotal(self._advice.positions, seat)
        self._totals[seat].forget()
        return self._totals[seat].of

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
