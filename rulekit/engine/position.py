"""A checkpoint as plain data, by ids. Saves, scenarios and sampled worlds all go through it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from rulekit.engine.cards import mask_of
from rulekit.engine.log import Log
from rulekit.engine.machine import Checkpoint, Machine
from rulekit.engine.program import ACTIVE, EVERYONE, ME, PHASE, PLAYERS, SEATS, TURN, Datum, Program, Zone
from rulekit.engine.views import in_use


@dataclass
class Position:
    players: int
    options: dict[str, Datum]
    step: str
    """The id of one of the program's steps, such as `turn` or `phases.move.actions`."""
    turn: int
    active: int
    zones: dict[str, list[str]]
    variables: dict[str, Datum]
    unsettled: dict[str, tuple[int, int]] = field(default_factory=dict)
    """For a shuffled pile, the span of its cards that has no order yet."""
    remembered: dict[str, list[int]] = field(default_factory=dict)
    """For a card, the seats that know where it is although they cannot see its zone."""


def opening(program: Program, players: int, options: Mapping[str, Datum]) -> Checkpoint:
    """The checkpoint before setup."""
    cells = list(program.initial)
    cells[PLAYERS], cells[SEATS] = players, tuple(range(players))
    for name, cell in program.options.items():
        cells[cell] = options[name]
    return cells, 0, None


def describe(program: Program, checkpoint: Checkpoint) -> Position:
    cells, step, _ = checkpoint
    zones = [zone for zone in program.zones.values() if in_use(zone.owner, cells[PLAYERS])]
    memories = {id: cells[card.cell + 1] & ~cells[card.cell].seen for id, card in program.cards.items()}
    remembered = {
        id: [seat for seat in cells[SEATS] if mask >> seat & 1] for id, mask in memories.items() if mask
    }
    return Position(
        players=cells[PLAYERS],
        options=program.options_in(cells),
        step=program.steps[step].id,
        turn=cells[TURN],
        active=cells[ACTIVE],
        zones={zone.name: list(cells[zone.cell]) for zone in zones},
        variables={n: cells[v.cell] for n, v in program.variables.items() if in_use(v.owner, cells[PLAYERS])},
        unsettled={zone.name: cells[zone.cell + 1] for zone in zones if cells[zone.cell + 1]},
        remembered={id: seats for id, seats in remembered.items() if seats},
    )


def describe_now(machine: Machine) -> Position:
    """As things stand. It leaves out any rule that is waiting."""
    return describe(machine.program, (machine.cells, machine.step, machine.log))


def arrange(program: Program, position: Position, log: Log = None) -> Checkpoint:
    """The checkpoint for a position. Raises ValueError, saying why, if the game cannot be in it."""
    cells, _, _ = opening(program, position.players, position.options)
    steps = [step.id for step in program.steps]
    if position.step not in steps:
        raise ValueError(f"the game has no step {position.step}")
    if type(position.active) is not int or position.active not in cells[SEATS]:
        raise ValueError(f"there is no seat {position.active}")
    if type(position.turn) is not int or position.turn < 0:
        raise ValueError(f"there is no turn {position.turn}")
    cells[TURN], cells[ACTIVE], cells[ME], cells[PHASE] = (
        position.turn,
        position.active,
        position.active,
        None,
    )
    if sorted(card for cards in position.zones.values() for card in cards) != sorted(program.cards):
        raise ValueError("every card must lie in exactly one zone")
    for name, zone in program.zones.items():
        cells[zone.cell], cells[zone.cell + 1] = (), None
        if name in position.zones and in_use(zone.owner, position.players):
            _fill(program, cells, zone, position)
    for name in position.zones:
        if name not in program.zones or not in_use(program.zones[name].owner, position.players):
            raise ValueError(f"there is no zone {name}")
    for name, value in position.variables.items():
        if name not in program.variables:
            raise ValueError(f"there is no variable {name}")
        variable = program.variables[name]
        cells[variable.cell] = value = frozen(value)
        if not variable.accepts(value):
            raise ValueError(f"{name} cannot be {value!r}")
    return cells, steps.index(position.step), log


def _fill(program: Program, cells: list[Datum], zone: Zone, position: Position) -> None:
    cards = list(position.zones[zone.name])
    if not cards and zone.name not in position.unsettled:
        return
    if not zone.accepts.issuperset(cards):
        raise ValueError(f"{zone.name} does not hold {min(set(cards) - zone.accepts)}")
    start, end = position.unsettled.get(zone.name, (0, 0))
    if not 0 <= start <= end <= len(cards) or (start < end and (zone.layout != "pile" or zone.seen)):
        raise ValueError(f"{zone.name} cannot be shuffled like that")
    if not zone.ordered:
        cards.sort(key=program.face_rank.__getitem__)
    cards[start:end] = sorted(cards[start:end], key=program.rank.__getitem__)
    cells[zone.cell], cells[zone.cell + 1] = tuple(cards), (start, end) if start < end else None
    for index, card in enumerate(cards):
        cell = program.cards[card].cell
        cells[cell], cells[cell + 1] = zone, zone.seen
        if (seats := position.remembered.get(card)) and not start <= index < end:
            known = mask_of(seat for seat in cells[SEATS] if seat in seats)
            cells[cell + 1] = EVERYONE if known == mask_of(cells[SEATS]) else zone.seen | known


def frozen(value: Datum) -> Datum:
    """JSON's lists as the tuples that cells and the log hold."""
    return tuple([frozen(item) for item in value]) if isinstance(value, (list, tuple)) else value
