"""One bot for every game. All that it knows of a game is the rules and their advice."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from itertools import chain, takewhile
from random import Random

from rulekit.bots.adviser import Adviser
from rulekit.bots.brief import Briefing
from rulekit.bots.picks import Manner, Pick
from rulekit.bots.planner import Planner
from rulekit.bots.playouts import best_by_lore, best_to_the_end
from rulekit.bots.study.known_games import lore_for
from rulekit.bots.treadmill import Habit, endless_habits
from rulekit.bots.worlds import Sampler
from rulekit.engine import views
from rulekit.engine.blanks import blanked
from rulekit.engine.chance import in_lot_order, mixed
from rulekit.engine.log import entries
from rulekit.engine.machine import Machine
from rulekit.engine.primitives import NOTEBOOK
from rulekit.engine.program import PASS, Datum, Program
from rulekit.engine.views import Json
from rulekit.garbage import few_collections

_EFFORT = 800
_HASTE = 6
_PATIENCE = 8
"""How often in one turn the bot does a thing before it asks whether that could go on for ever."""
_WALK = 100


class SmartBot:
    def __init__(self, program: Program, manner: Manner) -> None:
        self._advice, self._manner = program.advice, manner
        self._adviser = Adviser(program)
        self._sampler = Sampler(program)
        self._effort = program.advice.effort or _EFFORT
        self.plans = bool(program.advice.positions)
        self._events_read = 0
        self._plan: list[tuple[list[Json], Pick]] = []
        """Each choice to come, with the events that should lead up to it from the one before."""

    def choose(self, briefing: Briefing, luck: int) -> Pick:
        if pick := self._as_planned(briefing):
            return pick
        sampler = self._sampler.update(briefing)
        token = NOTEBOOK.set(sampler.notebook.may_be_in)
        try:
            with few_collections():
                return self._think(briefing, luck)
        finally:
            NOTEBOOK.reset(token)

    def _as_planned(self, briefing: Briefing) -> Pick | None:
        """Forced choices were not brought to the bot, so it may have to skip some of its steps."""
        while self._plan:
            (expected, pick), events = self._plan[0], briefing.events()
            end = self._events_read + len(expected)
            if events[self._events_read : end] != expected:
                break
            if len(events) == end and pick.option in briefing.options:
                return pick
            self._plan, self._events_read = self._plan[1:], end
        self._plan = []
        return None

    def _think(self, briefing: Briefing, luck: int) -> Pick:
        advice, random = self._advice, Random(mixed(luck, 0))
        world = next(map(blanked, self._sampler.worlds(Random(luck), evenly=not advice.options)), None)
        if world is None:
            return Pick(random.choice(briefing.unaided), "guess")
        # Apart from the deal, so that one more card in a deck does not change what the bot imagines.
        world.rng = random.getrandbits(64)
        # Shuffled, so that a tie does not always go to the first option.
        world.menu = {option: world.menu[option] for option in in_lot_order(luck, world.menu)}
        world.menu = self._without_ruts(world, briefing, random)
        options = self._adviser.best_options(world)
        if len(options) > 1 and advice.positions and world.turn:
            return self._make_plan(world, briefing) or Pick(options[0], "any")
        if len(options) == 1 or advice.positions or self._adviser.has_tips(world):
            if not self._manner.explains:
                return Pick(options[0], "any")
            return replace(
                self._adviser.explained(world, options[0]), rival=options[1] if options[1:] else ""
            )
        worlds = chain([world], map(blanked, self._sampler.worlds(random)))
        effort = self._effort // (_HASTE if self._manner.hasty else 1)
        if lore := lore_for(world):
            return best_by_lore(worlds, options, lore, effort, random, self._manner.hasty)
        return best_to_the_end(worlds, options, effort, random)

    def _without_ruts(self, world: Machine, briefing: Briefing, random: Random) -> dict[str, Datum]:
        """The options, less those that the bot keeps taking and could take for ever, advice and all."""
        if briefing.choices_this_turn < _PATIENCE:
            return world.menu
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

    def _make_plan(self, world: Machine, briefing: Briefing) -> Pick | None:
        seat, log = briefing.seat, world.log
        effort = self._effort * 5 // 6 if self._manner.hasty else self._effort
        line = Planner(self._adviser, seat, effort).plan(world)
        if line is None:
            return None
        self._events_read = len(briefing.events())
        for then, option in line.steps():
            events, log = views.witnessed(world.program, entries(then.log, log), seat), then.log
            self._plan.append((events, self._explained(option, then, line.world, seat)))
        return self._plan[0][1]

    def _explained(self, option: str, start: Machine, end: Machine, seat: int) -> Pick:
        if end.result:
            return Pick(option, "win" if seat in end.result[1] else "plan")
        if not self._manner.explains:
            return Pick(option, "plan")
        return Pick(option, "plan", self._adviser.tip_towards(end, start, seat))
