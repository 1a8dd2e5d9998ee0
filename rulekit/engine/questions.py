"""Decisions in the middle of a rule, and how values become a seat's options."""

from __future__ import annotations

from rulekit.engine.cards import show
from rulekit.engine.machine import Machine
from rulekit.engine.program import PASS, PAUSE, SEATS, Datum, Failure, Labels, Move, Question
from rulekit.engine.veils import slot_name

_MANY = 16


def ask(machine: Machine, question: Question, seat: int, values: tuple[Datum, ...], details: Datum) -> Datum:
    """Pauses for the choice, or gives None at once if there is nothing to choose."""
    assert question.answer is not None
    labels = question.answer.labels
    if question.answer.cards:
        menu: dict[str, Datum] = {}
        offer_cards(machine, seat, values, labels, menu)
    else:
        menu = {}
        for value in values:  # A comprehension costs a call.
            menu[labels[value]] = value
    if question.may_pass:
        menu[PASS] = None
    if question.unless_forced and len(menu) == 1:
        return next(iter(menu.values()))
    return ask_menu(machine, question, seat, menu, details) if menu else None


def ask_menu(
    machine: Machine, question: Question, seat: int, menu: dict[str, Datum], details: Datum
) -> Datum:
    machine.seat = machine.cells[SEATS][seat]  # Fails here, at the rule's line, if there is no such seat.
    machine.question = question
    machine.menu = menu
    machine.details = details
    return PAUSE


def offer_cards(
    machine: Machine, seat: int, values: tuple[str, ...], labels: Labels, menu: dict[str, Datum]
) -> None:
    """Adds options whose names and order depend only on what the seat can see."""
    program, cells, viewer = machine.program, machine.cells, 1 << seat
    if len(values) > _MANY:
        values = _one_of_each(machine, values, viewer)
    face_down = []
    for value in sorted(values, key=program.face_rank.__getitem__) if len(values) > 1 else values:
        card = program.cards.get(value)
        if card is not None:
            zone = cells[card.cell]
            if not zone.seen & viewer and (zone.layout == "row" or not cells[card.cell + 1] & viewer):
                face_down.append((zone.cell, _public_slot(machine, value), zone.name, value))
                continue
        label = labels[value]
        if label not in menu:
            menu[label] = value
        elif not any(
            _alike(machine, value, menu[o], viewer) for o in menu if o == label or o.startswith(f"{label}#")
        ):
            menu[labels.prefix + value] = value
    for _, slot, name, value in sorted(face_down) if face_down else ():
        menu[labels.prefix + slot_name(name, slot)] = value


def _one_of_each(machine: Machine, values: tuple[str, ...], viewer: int) -> tuple[str, ...]:
    """Spares going through a supply's hundreds of copies, if they plainly cannot be told apart."""
    program = machine.program
    if (card := program.cards.get(values[0])) is None:
        return values
    zone = machine.cells[card.cell]
    if (
        zone.layout == "row"
        or not zone.seen & viewer
        or not program.plain_cards.issuperset(values)
        or set(values).difference(machine.cells[zone.cell])
        or any(not set(named).isdisjoint(values) for named in _pointed_at(machine, viewer))
    ):
        return values
    backwards = values[::-1]
    return (*dict(zip(map(program.face_rank.__getitem__, backwards), backwards, strict=True)).values(),)


def every_option(
    machine: Machine, seat: int, values: tuple[Datum, ...], move: Move
) -> tuple[tuple[str, Datum], ...]:
    """Each of the values with its option, which those share that the seat cannot tell apart."""
    if not move.cards:
        return tuple((move.labels[value], value) for value in values)
    menu: dict[str, Datum] = {}
    offer_cards(machine, seat, values, move.labels, menu)
    faces = machine.program.face_rank
    by_face: dict[int, dict[Datum, str]] = {}
    for option, value in menu.items():
        by_face.setdefault(faces[value], {})[value] = option
    copies: dict[str, list[Datum]] = {option: [] for option in menu}
    for value in values:
        offered = by_face[faces[value]]
        alike = (option for other, option in offered.items() if _alike(machine, value, other, 1 << seat))
        copies[offered.get(value) or next(alike)].append(value)
    return tuple((option, value) for option, each in copies.items() for value in each)


def part_options(
    machine: Machine, seat: int, values: tuple[Datum, ...], part: Move
) -> tuple[tuple[str, Datum], ...]:
    """The word for each value that one part of an option can have."""
    if not part.cards:
        return tuple([(part.labels[value].replace(":", ";"), value) for value in values])
    menu: dict[str, Datum] = {}
    offer_cards(machine, seat, values, part.labels, menu)
    return tuple(menu.items())


def offer_parts(machine: Machine, menu: dict[str, Datum], prefix: str, *parts: tuple[str, Datum]) -> None:
    words, values = zip(*parts, strict=True)
    menu[prefix + ":".join(words)] = values


def _public_slot(machine: Machine, card: str) -> int:
    cells = machine.cells
    zone = cells[machine.program.cards[card].cell]
    index: int = cells[zone.cell].index(card)
    start, end = cells[zone.cell + 1] or (0, 0)
    if not zone.ordered or start <= index < end:
        raise Failure(
            "rule-failed",
            "the player is offered a card that they cannot see and that has no slot",
            'Show it to them first, keep it in a row, or take one with "random".',
        )
    return index + 1


def _alike(machine: Machine, one: str, other: str, viewer: int) -> bool:
    if one == other:
        return True
    cells, a, b = machine.cells, machine.program.cards[one], machine.program.cards[other]
    if cells[a.cell] is not cells[b.cell] or cells[a.cell].layout == "row":
        return False
    return all(cells[i] == cells[j] for i, j in zip(a.public_cells, b.public_cells, strict=True)) and all(
        (one in cards) == (other in cards) for cards in _pointed_at(machine, viewer)
    )


def _pointed_at(machine: Machine, viewer: int) -> list[tuple[Datum, ...]]:
    """What each variable names that could tell one copy from another."""
    values = [machine.cells[each.cell] for each in machine.program.pointers if each.seen & viewer]
    return [value if isinstance(value, tuple) else (value,) for value in values if value]


def in_seat_order(seats: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(sorted(set(seats)))


def reveal(machine: Machine, question: Question, seats: tuple[int, ...], answers: tuple[Datum, ...]) -> Datum:
    """Makes simultaneous answers public, and gives them by seat."""
    assert question.answer is not None
    everyone, labels = machine.cells[SEATS], question.answer.labels
    given = dict(zip(seats, answers, strict=True))
    if question.answer.cards:
        show(machine, tuple(card for card in answers if card in machine.program.cards), everyone)
    options = tuple((seat, PASS if value is None else labels[value]) for seat, value in given.items())
    machine.log = (machine.log, ("revealed", question.name, options))
    return tuple(given.get(seat) for seat in everyone)
