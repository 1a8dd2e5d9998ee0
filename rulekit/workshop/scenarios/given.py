"""Puts a game in the position that a scenario's `given` describes."""

from __future__ import annotations

from typing import Any

from rulekit.definition.files.tree import Map, Seq, listed
from rulekit.engine.flow import halting
from rulekit.engine.happenings import TurnBegan, as_entry
from rulekit.engine.log import linked
from rulekit.engine.machine import Checkpoint, Machine
from rulekit.engine.position import Position, arrange, describe_now
from rulekit.engine.program import ROUND, Program, Zone
from rulekit.problems import Text, did_you_mean, limits
from rulekit.workshop.scenarios.names import REST, Failed, Names
from rulekit.workshop.scenarios.scenario_files import Scenario
from rulekit.workshop.scenarios.script import Chance, choose

_ARRANGING_KEYS = (
    "setup",
    "zones",
    "variables",
    "remembers",
    "active",
    "round",
    "turn",
    "phase",
    "resume_at",
)


def arranged(scenario: Scenario, machine: Machine, names: Names) -> Machine:
    """From a machine that stands before the setup, one that stands at the scenario's position."""
    if scenario.stating(*_ARRANGING_KEYS) is None:
        return machine
    program, setup = machine.program, scenario.given("setup", {})
    if setup != "skip" and (program.steps[0].id == "setup" or ROUND in program.variables):
        machine = _set_up(scenario, machine, setup)
    position = describe_now(machine)
    fresh = filter(program.resets_each_turn, names.variables.values())
    position.variables |= {variable.name: program.starting_value(variable) for variable in fresh}
    if ROUND in program.variables:
        position.variables[ROUND] = scenario.given("round", 1)
    elif keys := scenario.stating("round"):
        raise Failed("bad-scenario", keys.at("round"), "this game has no rounds")
    zones = _Zones(position, names)
    for layer in scenario.layers:
        zones.fill(layer.keys.get("zones", {}))
        for name, written in layer.keys.get("variables", {}).items():
            position.variables[names.variable(name).name] = names.value(name, written)
        for seat, cards in layer.keys.get("remembers", {}).items():
            for card in (copy for name in listed(cards) for copy in names.copies(name)):
                position.remembered.setdefault(card, []).append(names.seat(seat))
    return Machine(program, _checkpoint(scenario, program, position, names), machine.rng)


def _set_up(scenario: Scenario, start: Machine, script: Any) -> Machine:
    """Runs the setup and the start of any first round, and stops before what follows."""
    chance = Chance()
    chance.waiting.extend(listed(script.get("chance")))
    steps = [step.id for step in start.program.steps]
    setup_alone = halting(start.program, steps[steps.index("rounds.begun") if "round" in steps else 1 :])
    machine = Machine(setup_alone, start.checkpoint, start.rng, chance).begin()
    for option in listed(script.get("choose")):
        if not machine.menu:
            raise Failed("bad-scenario", option.place, f'the setup is over before "{option}" can be chosen')
        choose(machine, option)
    for _ in range(limits.DECISIONS):
        if not machine.menu:
            chance.require_used()
            return machine
        machine.choose(next(iter(machine.menu)))
    raise Failed(
        "bad-scenario", scenario.name.place, "the setup never ends", 'Script its choices under "setup".'
    )


def _checkpoint(scenario: Scenario, program: Program, position: Position, names: Names) -> Checkpoint:
    active = scenario.given("active")
    position.active = 0 if active is None else names.seat(active)
    position.turn = scenario.given("turn", 1)
    steps = [step.id for step in program.steps]
    if keys := scenario.stating("phase", "resume_at"):
        position.step = _named_step(keys, steps)
        return arrange(program, position)
    # Past the step that begins a turn, since that would reset the variables that were just given.
    position.step = steps[steps.index("turn") + 1]
    return arrange(program, position, linked([as_entry(TurnBegan(position.turn, position.active))]))


def _named_step(keys: Map, steps: list[str]) -> str:
    if "phase" in keys and "resume_at" in keys:
        raise Failed(
            "conflicting-keys", keys.key("resume_at").place, 'give "phase" or "resume_at", but not both'
        )
    if "phase" in keys:
        what, name = "phase", keys["phase"]
        known = {step.split(".")[1]: step for step in reversed(steps) if step.startswith("phases.")}
    else:
        what, name, known = "point", keys["resume_at"], {step: step for step in steps}
    if name not in known:
        raise Failed(
            "unknown-name", name.place, f'the game has no {what} "{name}"', did_you_mean(name, known)
        )
    return known[name]


class _Zones:
    """Moves a position's cards about, unseen."""

    def __init__(self, position: Position, names: Names) -> None:
        self._position, self._names = position, names
        self._shuffled = {
            card
            for name, (start, end) in position.unsettled.items()
            for card in position.zones[name][start:end]
        }
        self._placed: set[str] = set()

    def fill(self, written: Map) -> None:
        """Gives each zone the cards that one `zones` lists for it."""
        taken: set[str] = set()
        wanted: dict[str, list[str]] = {}
        for name, entries in written.items():
            zone = self._names.zone(name)
            if zone.name in wanted:
                raise Failed(
                    "duplicate", name.place, f"{zone.name} is given twice", "List all its cards in one place."
                )
            if listed(entries).count(REST) > 1:
                raise Failed("duplicate", entries.place, f'"{REST}" can come only once in a zone')
            wanted[zone.name] = [card for entry in listed(entries) for card in self._take(entry, zone, taken)]
        zones, displaced = self._position.zones, []
        for name, cards in zones.items():
            zones[name] = rest = [card for card in cards if card not in taken]
            if name in wanted:
                zones[name] = cards = wanted[name]
                if REST in cards:
                    cards[cards.index(REST) : cards.index(REST) + 1] = rest
                else:
                    displaced += rest
        if displaced:
            zones["box"] += displaced
        self._shuffled.difference_update(displaced)
        self._placed = self._placed.union(taken).difference(displaced)
        for card in (*taken, *displaced):
            self._position.remembered.pop(card, None)
        spans = {
            name: [n for n, card in enumerate(cards) if card in self._shuffled]
            for name, cards in zones.items()
        }
        self._position.unsettled = {name: (span[0], span[-1] + 1) for name, span in spans.items() if span}

    def _take(self, entry: Any, zone: Zone, taken: set[str]) -> list[str]:
        if isinstance(entry, Seq):
            if zone.layout != "pile" or zone.seen:
                raise Failed(
                    "bad-scenario",
                    entry.place,
                    f"{zone.name} is not a face-down pile, so it has no shuffled part",
                )
            cards = [self._copy(name, zone, taken) for name in entry]
            self._shuffled.update(cards)
            return cards
        if entry == REST:
            return [REST]
        card = self._copy(entry, zone, taken)
        self._shuffled.discard(card)
        return [card]

    def _copy(self, name: Text, zone: Zone, taken: set[str]) -> str:
        """Prefers a copy that is there already, and then one that no earlier `zones` has placed."""
        copies = self._names.copies(name)
        if copies[0] not in zone.accepts:
            raise Failed("wrong-type", name.place, f'{zone.name} does not hold "{name}"')
        free = [card for card in copies if card not in taken]
        if not free:
            raise Failed(
                "bad-scenario", name.place, f'"{name}" is placed too often: the game has {len(copies)}'
            )
        there = self._position.zones[zone.name]
        card = min(free, key=lambda card: (card not in there, card in self._placed))
        taken.add(card)
        return card
