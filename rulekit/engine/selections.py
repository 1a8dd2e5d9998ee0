"""A choice of several things. It is a run of decisions, one for each thing, which a table shows as one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rulekit.engine.machine import Machine
from rulekit.engine.program import PASS, Datum, Question
from rulekit.engine.questions import ask_menu, every_option


class Selection(NamedTuple):
    """How far such a choice has got. The waiting rule keeps it, and each answer makes a new one."""

    source: tuple[Datum, ...]
    left: tuple[tuple[str, Datum], ...]
    """Each thing with its option, which is the same for copies and never changes during the run."""
    chosen: tuple[Datum, ...]
    least: int
    most: int
    ordered: bool


class SelectionMenu(dict[str, Datum]):
    """The options for the next thing, and `pass` once there may be no more."""

    selection: Selection


@dataclass(frozen=True)
class Quota:
    """What the seat may still choose, with no word of what its options stand for."""

    least: int
    most: int
    ordered: bool
    may_pass: bool
    """Whether it may choose none, whatever `least` says."""
    stock: Mapping[str, int]
    """How often each option can be taken."""

    def allows(self, options: Sequence[str]) -> bool:
        enough = self.least <= len(options) <= self.most or (self.may_pass and not options)
        return enough and Counter(options) <= Counter(self.stock)


def selection_of(machine: Machine) -> Selection | None:
    return machine.menu.selection if isinstance(machine.menu, SelectionMenu) else None


def quota_of(machine: Machine) -> Quota | None:
    if not (selection := selection_of(machine)):
        return None
    _, left, chosen, least, most, ordered = selection
    stock = Counter(option for option, _ in left if option in machine.menu)
    least, most = max(least - len(chosen), 0), min(most - len(chosen), stock.total())
    return Quota(least, most, ordered, PASS in machine.menu, dict(stock))


def complete(machine: Machine, options: Sequence[str]) -> None:
    """Takes options that the quota allows, and ends the run. A rule's error leaves it half-way."""
    first, question = selection_of(machine), machine.question
    done = -1
    while first and (now := selection_of(machine)) and machine.question is question:
        if now.source is not first.source or len(now.chosen) - len(first.chosen) <= done:
            return  # The same question has begun anew.
        done = len(now.chosen) - len(first.chosen)
        machine.choose(options[done] if done < len(options) else PASS)


def begin(
    machine: Machine,
    question: Question,
    seat: int,
    values: tuple[Datum, ...],
    least: int,
    most: int | None,
    ordered: bool,
) -> Selection:
    """Without `most` there is no limit, and the seat always says that it has finished. Stopping by itself
    would tell the others that nothing more could be chosen."""
    assert question.answer is not None
    left = every_option(machine, seat, values, question.answer)
    most = len(left) + 1 if most is None else most
    if least > len(left):
        least = most = len(left)
    return Selection(values, left, (), min(least, most), most, ordered)


def ask_next(machine: Machine, question: Question, seat: int, selection: Selection, details: Datum) -> Datum:
    """Pauses for the next thing, or gives None at once if the choice is complete."""
    _, left, chosen, least, most, ordered = selection
    if len(chosen) >= most and not (question.may_pass and not chosen):
        return None
    menu = SelectionMenu()
    menu.selection = selection
    for option, value in left if most > 0 else ():
        menu.setdefault(option, value)
    if len(chosen) >= least or (question.may_pass and not chosen):
        menu[PASS] = None
    takes_all = PASS not in menu and not ordered and least == len(chosen) + len(left)
    if question.unless_forced and (takes_all or len(menu) == 1):
        return next(iter(menu.values()))
    return ask_menu(machine, question, seat, menu, details)


def taking(selection: Selection, value: Datum) -> Selection:
    left = selection.left
    index = next(index for index, (_, each) in enumerate(left) if each == value)
    return selection._replace(left=left[:index] + left[index + 1 :], chosen=(*selection.chosen, value))


def chosen(selection: Selection) -> tuple[Datum, ...]:
    """As they were chosen if that was asked for, and otherwise as they were listed."""
    if selection.ordered:
        return selection.chosen
    places = {value: place for place, value in enumerate(selection.source)}
    return tuple(sorted(selection.chosen, key=places.__getitem__))
