"""The turn and phase interpreter: lays a game's scripts out as steps, which the machine runs in a loop."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, replace

from rulekit.engine.failures import explain
from rulekit.engine.machine import Machine
from rulekit.engine.program import (
    ACTIVE,
    ME,
    PAUSE,
    PHASE,
    ROUND,
    SEATS,
    TURN,
    Code,
    Datum,
    Failure,
    GameOver,
    Program,
    Question,
    Shape,
    Step,
)
from rulekit.problems import Place, RuleError

Cells = list[Datum]


@dataclass(frozen=True)
class Offer:
    """A phase's actions. `menu` sets `me`, and gives the options and the prompt's values."""

    question: Question
    menu: int
    runners: Mapping[str, int]
    """For each of the question's actions."""
    repeat: bool
    free: tuple[str, ...]
    """The actions after which the same options come again, and which are no way out of a dead end."""


@dataclass(frozen=True)
class PhasePlan:
    id: str
    when: int | None
    start: int | None
    offer: Offer | None
    end: int | None


@dataclass(frozen=True)
class RoundPlan:
    place: Place
    start: int | None
    called_off: int
    """Whether `end round` has run."""
    first: int | None
    over: int
    end: int | None
    passes_on: bool
    """Whether the turn passes on as usual from one round to the next."""


@dataclass(frozen=True)
class Plan:
    """Each number is the index of a function.

    `first` and `next` set the active seat. Without them, seat 0 starts and play goes clockwise.
    """

    place: Place
    setup: int | None
    first: int | None
    start: int | None
    phases: Sequence[PhasePlan]
    end: int | None
    next: int | None
    rounds: RoundPlan | None = None
    """With them there is always a `next`."""


def lay_out(
    plan: Plan, shape: Shape, functions: Sequence[Code], pausing: Set[int]
) -> tuple[tuple[Step, ...], dict[str, int], int]:
    """The steps, and where among them each phase and the turn end. `pausing` are the functions that ask."""
    steps: list[Step] = []
    phase_ends = {}

    def add(id: str, script: int | None, phase: str | None = None, then: int | None = None) -> None:
        if script is not None:
            here = len(steps)
            run = _script(
                functions[script], script in pausing, phase, here, here + 1 if then is None else then
            )
            steps.append(Step(id, run))

    add("setup", plan.setup)
    add("turns.first", plan.first)
    rounds, round = plan.rounds, len(steps)
    if rounds:
        steps.append(Step("round", _round(shape, rounds.place, round + 1)))
        add("rounds.start", rounds.start)
        begun = len(steps)
        steps.append(Step("rounds.begun", _jump(begun + 1)))
        add("rounds.first", rounds.first)
    turn = len(steps)
    steps.append(Step("turn", _turn(shape, (rounds or plan).place, turn + 1, rotate=False)))
    add("turns.start", plan.start, "")
    for phase in plan.phases:
        if phase.when is not None:
            size = sum(part is not None for part in (phase.when, phase.start, phase.offer, phase.end))
            test = _test(phase.id, functions[phase.when], len(steps) + 1, len(steps) + size)
            steps.append(Step(f"phases.{phase.id}.when", test))
        add(f"phases.{phase.id}.do", phase.start, phase.id)
        if phase.offer:
            steps.append(
                Step(f"phases.{phase.id}.actions", _offer(phase.id, phase.offer, functions, len(steps)))
            )
        phase_ends[phase.id] = len(steps)
        add(f"phases.{phase.id}.end", phase.end, phase.id)
    turn_end = len(steps)
    add("turns.end", plan.end)
    if rounds:
        ending = len(steps) + 1
        steps[begun] = Step("rounds.begun", _test(None, functions[rounds.called_off], ending, begun + 1))
        going_on = ending + (rounds.end is not None) + 1
        steps.append(Step("rounds.until", _test(None, functions[rounds.over], ending, going_on)))
        add("rounds.end", rounds.end)
        if rounds.passes_on:
            add("rounds.next", plan.next, then=round)
        else:
            steps.append(Step("rounds.next", _jump(round)))
    add("turns.next", plan.next, then=turn)
    if plan.next is None:
        steps.append(Step("turns.next", _turn(shape, plan.place, turn + 1, rotate=True)))
    return tuple(steps), phase_ends, turn_end


def halting(program: Program, steps: Container[str]) -> Program:
    """The same game, but it stops with no options on reaching any of these steps."""

    def halt(machine: Machine, cells: Cells) -> Datum:
        machine.menu, cells[PHASE] = {}, None
        return PAUSE

    return replace(program, steps=tuple(Step(s.id, halt) if s.id in steps else s for s in program.steps))


def offers_withheld(program: Program) -> Program:
    """The same game, but it stops with no options where a phase would offer its actions, which spares
    listing them. `machine.step` stays there, so the real program's step can make the offer after all."""

    def withheld(step: Step) -> Step:
        phase = step.id.removeprefix("phases.").removesuffix(".actions")

        def halt(machine: Machine, cells: Cells) -> Datum:
            machine.menu, cells[PHASE] = {}, phase
            return PAUSE

        return Step(step.id, halt) if step.id == f"phases.{phase}.actions" else step

    return replace(program, steps=tuple(map(withheld, program.steps)))


def _script(run: Code, pauses: bool, phase: str | None, here: int, then: int) -> Code:
    def step(machine: Machine, cells: Cells) -> Datum:
        cells[PHASE] = phase
        cells[ME] = cells[ACTIVE]
        if pauses:
            machine.checkpoint = (cells[:], here, machine.log)
        machine.step = then
        return run(machine, cells)

    return step


def _turn(shape: Shape, place: Place, then: int, rotate: bool) -> Code:
    span = shape.fresh_each_turn
    fresh = shape.initial[span]

    def step(machine: Machine, cells: Cells) -> None:
        if rotate:
            cells[ACTIVE] = (cells[ACTIVE] + 1) % len(cells[SEATS])
        cells[TURN] += 1
        if fresh:
            cells[span] = fresh
        machine.log = (machine.log, ("turn", cells[TURN], cells[ACTIVE]))
        machine.step = then
        machine.fuel -= 100
        if machine.fuel < 0:
            _refuel(machine, "turn", place)

    return step


def _round(shape: Shape, place: Place, then: int) -> Code:
    span, number = shape.fresh_each_round, shape.variables[ROUND].cell
    fresh = shape.initial[span]

    def step(machine: Machine, cells: Cells) -> None:
        cells[number] += 1
        cells[span] = fresh
        machine.log = (machine.log, ("round", cells[number]))
        machine.step = then
        machine.fuel -= 100
        if machine.fuel < 0:
            _refuel(machine, "round", place)

    return step


def _refuel(machine: Machine, what: str, place: Place) -> None:
    try:
        machine.refuel()
    except Failure:
        message = f"{what} follows {what} with no decision and no ending"
        raise Failure("endless-play", message, place=place) from None


def _jump(then: int) -> Code:
    def step(machine: Machine, cells: Cells) -> None:
        machine.step = then

    return step


def _test(phase: str | None, when: Code, then: int, otherwise: int) -> Code:
    def step(machine: Machine, cells: Cells) -> None:
        cells[PHASE] = phase
        cells[ME] = cells[ACTIVE]
        machine.step = then if when(machine, cells) else otherwise

    return step


def _offer(phase: str, offer: Offer, functions: Sequence[Code], here: int) -> Code:
    moves = {
        id: replace(move, run=functions[offer.runners[id]]) for id, move in offer.question.actions.items()
    }
    menu = functions[offer.menu]
    for free in offer.free:
        moves[free] = replace(moves[free], run=_staying(functions[offer.runners[free]], here))
    if offer.free:
        menu = _never_alone(menu, offer.free)
    question = replace(offer.question, actions=moves)
    then = here if offer.repeat else here + 1

    def step(machine: Machine, cells: Cells) -> Datum:
        cells[PHASE] = phase
        cells[ME] = cells[ACTIVE]
        machine.menu, machine.details = menu(machine, cells)
        if not machine.menu:
            raise Failure(
                "dead-end",
                f'dead end: no action is possible in the phase "{phase}"',
                'Give the phase "may_pass", or add an ending for this position. '
                'A phase\'s "when" can skip it, but is tested only as it begins.',
                question.place,
            )
        machine.checkpoint = (cells[:], here, machine.log)
        machine.seat = cells[ME]
        machine.question = question
        machine.step = then
        return PAUSE

    return step


def _staying(run: Code, here: int) -> Code:
    def runner(machine: Machine, cells: Cells, value: Datum) -> Datum:
        machine.step = here
        return run(machine, cells, value)

    return runner


def _never_alone(menu: Code, free: tuple[str, ...]) -> Code:
    def listed(machine: Machine, cells: Cells) -> Datum:
        options, details = menu(machine, cells)
        return options if any(each.partition(":")[0] not in free for each in options) else {}, details

    return listed


def end_phase(machine: Machine) -> None:
    if phase := machine.cells[PHASE]:
        machine.step = max(machine.step, machine.program.phase_ends[phase])


def end_turn(machine: Machine) -> None:
    """The phase is "" in `turns.start`, and None between turns, where there is no turn to end."""
    if machine.cells[PHASE] is not None:
        machine.step = machine.program.turn_end


def best(scores: tuple[int, ...]) -> tuple[int, ...]:
    highest = max(scores)
    if scores.count(highest) == 1:
        return (scores.index(highest),)
    return tuple([seat for seat, score in enumerate(scores) if score == highest])


def best_among(winners: tuple[int, ...], numbers: tuple[int, ...]) -> tuple[int, ...]:
    """Breaks a tie by a number for each seat."""
    tied = {seat: numbers[seat] for seat in winners if seat is not None}
    if None in tied.values():
        raise Failure("rule-failed", 'a tiebreak is "nothing"')
    return tuple([seat for seat, number in tied.items() if number == max(tied.values())])


def end_game(machine: Machine, reason: str, winners: tuple[int, ...], scores: tuple[int, ...] | None) -> None:
    everyone = machine.cells[SEATS]
    if len(winners) > 1 or None in winners:
        winners = tuple([seat for seat in everyone if seat in winners])
    if scores is None:
        scores = tuple([int(seat in winners) for seat in everyone])
    elif None in scores:
        raise Failure("rule-failed", 'a score is "nothing"')
    machine.result = (reason, winners, scores)
    machine.menu = {}
    machine.stack = ()
    machine.log = (machine.log, ("ended", reason, winners, scores))
    raise GameOver


def ended_now(machine: Machine, ending: str) -> Machine:
    """A copy that has come to this ending, without its hooks. It has no result if the ending's rules fail."""
    trial = machine.copy()
    trial.result = None
    with suppress(GameOver, RuleError):
        try:
            machine.program.endings[ending](trial, trial.cells)
        except Exception as error:
            raise explain(machine.program, error, ()) from None
    return trial
