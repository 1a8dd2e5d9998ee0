"""One bot for every game. All that it knows of a game is the rules and their advice."""

from __future__ import annotations

from collections import Counter
from itertools import chain, takewhile
from random import Random

from rulekit.bots.adviser import Adviser
from rulekit.bots.brief import Briefing
from rulekit.bots.planner import Planner
from rulekit.bots.playouts import best_by_playouts
from rulekit.bots.treadmill import Habit, endless_habits
from rulekit.bots.worlds import Sampler
from rulekit.engine import views
from rulekit.engine.blanks import blanked
from rulekit.engine.log import entries
from rulekit.engine.machine import Machine
from rulekit.engine.primitives import NOTEBOOK
from rulekit.engine.program import PASS, Datum, Program
from rulekit.engine.views import Json

_EFFORT = 800
_PATIENCE = 8
"""How often in one turn the bot does a thing before it asks whether that could go on for ever."""
_WALK = 100


class SmartBot:
    plans = True

    def __init__(self, program: Program) -> None:
        self._advice = program.advice
        self._adviser = Adviser(program.advice)
        self._sampler = Sampler(program)
        self._effort = program.advice.effort or _EFFORT
        self._planned_at = 0
        self._plan: list[tuple[list[Json], str]] = []
        """Each choice to come, with the events that should lead up to it."""

    def choose(self, briefing: Briefing, luck: int) -> str:
        since = briefing.events()[self._planned_at :] if self._plan else []
        for expected, option in self._plan:
            if expected == since and option in briefing.options:
                return option
        self._plan = []
        sampler = self._sampler.update(briefing)
        token = NOTEBOOK.set(sampler.notebook.may_be_in)
        try:
            return self._think(briefing, Random(luck))
        finally:
            NOTEBOOK.reset(token)

    def _think(self, briefing: Briefing, random: Random) -> str:
        advice = self._advice
        world = next(map(blanked, self._sampler.worlds(random, evenly=not advice.options)), None)
        if world is None:
            return random.choice(briefing.unaided)
        # Shuffled, so that a tie does not always go to the first option.
        world.menu = dict(random.sample([*world.menu.items()], len(world.menu)))
        world.menu = self._without_ruts(world, briefing, random)
        options = self._adviser.best_options(world)
        if len(options) > 1 and advice.positions and world.turn:
            return self._make_plan(world, briefing) or options[0]
        if len(options) == 1 or advice.positions or self._adviser.has_tips(world):
            return options[0]
        more = map(blanked, self._sampler.worlds(random))
        return best_by_playouts(chain([world], more), options, self._effort, random)

    def _without_ruts(self, world: Machine, briefing: Briefing, random: Random) -> dict[str, Datum]:
        """The options, less those that the bot keeps taking and could take for ever, advice and all."""
        this_turn = takewhile(lambda event: event["type"] != "turn", reversed(briefing.events()))
        taken = Counter(
            Habit.of(event["name"], event["option"])
            for event in this_turn
            if event["type"] == "chose" and event["seat"] == briefing.seat
        )
        habits = {option: Habit.of(world.question.name, option) for option in world.menu}
        worn = {habit for habit in habits.values() if taken[habit] >= _PATIENCE}
        if not worn:
            return world.menu

        def allowed(machine: Machine) -> list[str]:
            if machine.seat != briefing.seat:
                return [*machine.menu]
            trial, name = machine.copy(), machine.question.name
            if machine.question.answer is None:
                trial.menu = {
                    o: v for o, v in machine.menu.items() if o == PASS or Habit.of(name, o) in taken
                }
            return self._adviser.best_options(trial) if trial.menu else []

        ruts = worn & endless_habits(world, allowed, _WALK, random)
        others = {option: value for option, value in world.menu.items() if habits[option] not in ruts}
        return others or dict([random.choice([*world.menu.items()])])

    def _make_plan(self, world: Machine, briefing: Briefing) -> str | None:
        seat, log = briefing.seat, world.log
        line = Planner(self._adviser, seat, self._effort).plan(world)
        if line is None:
            return None
        self._planned_at = len(briefing.events())
        self._plan = [
            (views.witnessed(world.program, entries(then.log, log), seat), option)
            for then, option in line.steps()
        ]
        return self._plan[0][1]
