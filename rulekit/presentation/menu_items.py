"""A decision's options as the deciding seat is offered them: named, numbered, labelled and warned of."""

from __future__ import annotations

import functools
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from rulekit.engine import views
from rulekit.engine.machine import Machine
from rulekit.engine.program import PASS, Question
from rulekit.presentation.conditions import spaced
from rulekit.presentation.hints import Hints
from rulekit.presentation.numbering import Numbering
from rulekit.presentation.options import Named, name_option
from rulekit.presentation.words import Words
from rulekit.problems import printable

MOST_LISTED = 12
"""More squares than this are chosen on the map, so their numbers are not read and need not last."""


@dataclass(frozen=True)
class MenuItem:
    option: str
    named: Named
    group: str
    """The action, or nothing for an answer to a rule's question."""
    square: tuple[int, int] | None
    number: str = ""
    """Empty where the options are numbers themselves."""
    label: str = ""
    card_text: str = ""
    distinction: str = ""
    """What tells it from another option of the same name."""
    warning: str = ""
    """A person who chooses it must be told this, and confirm."""

    @property
    def name(self) -> str:
        name = f"{self.named.verb} {self.named.noun}".strip()
        return f"{name} ({self.distinction})" if self.distinction else name


@dataclass(frozen=True)
class Choice:
    """What one seat must decide."""

    seat: int
    prompt: str
    items: Sequence[MenuItem]
    in_a_rule: bool
    gone: Mapping[str, str]
    """By number, the name of each option that was offered earlier and is not now."""
    picks_a_column: bool
    """Whether options that are numbers stand for the columns of a grid."""


def choice(hints: Hints, machine: Machine, numbering: Numbering) -> Choice:
    """`hints` must be those of the seat that decides, or the referee's."""
    words, question = hints.words, machine.question
    items = in_order(words, machine)
    counted = any(item.named.sort == "number" for item in items)
    numbers = {} if counted else dict(numbering.numbers(machine, listed(items)))
    gone = {str(n): _item(words, question, o).name for o, n in numbers.items() if o not in machine.menu}
    unlisted = [item.option for item in items if item.option not in numbers and not counted]
    numbers |= {option: n for n, option in enumerate(unlisted, max(numbers.values(), default=0) + 1)}
    cautions, about = list(hints.cautions()), _subjects(words, question)
    for n, item in enumerate(items):
        value, is_thing = item.named.value, item.named.sort == "component"
        facts = hints.label(value, [item.group.replace("_", " "), *about]) if is_thing else []
        texts = [hints.card_text(value) if is_thing else "", *(fact.card_text for fact in facts)]
        items[n] = replace(
            item,
            number=str(numbers.get(item.option, "")),
            label=", ".join(fact.text for fact in facts if fact.text),
            card_text=" ".join(dict.fromkeys(filter(None, texts))),
            warning=" ".join(dict.fromkeys(c.text for c in cautions if c.covers(item.option, value))),
        )
    groups = list(dict.fromkeys(item.group for item in items))
    items.sort(key=lambda item: (item.option == PASS, groups.index(item.group), numbers.get(item.option, 0)))
    return Choice(
        machine.seat,
        words.prompt(question, views.prompted(machine)),
        _told_apart(hints, items),
        question.answer is not None,
        gone,
        counted and _is_about_columns(hints, question, items),
    )


def in_order(words: Words, machine: Machine) -> list[MenuItem]:
    """As they are first numbered: by action, with squares after other places, and passing last."""
    items = [_item(words, machine.question, option) for option in machine.menu]
    for n, item in enumerate(items):
        if item.named.sort == "component":  # The seat sees it, so it may know which copy is meant.
            items[n] = replace(item, named=replace(item.named, value=machine.menu[item.option]))
    slots = {n: item.named.value.rpartition(".") for n, item in enumerate(items) if _is_slot(item.named)}
    if len({zone for zone, _, _ in slots.values()}) == 1:
        for n, (_, _, slot) in slots.items():
            items[n] = replace(items[n], named=replace(items[n].named, noun=f"[{slot}]"))
    groups = list(dict.fromkeys(item.group for item in items))
    return sorted(items, key=lambda item: (item.option == PASS, groups.index(item.group), item.square or ()))


def listed(items: Sequence[MenuItem]) -> list[str]:
    """The options that a player reads with their numbers."""
    squares = Counter(item.group for item in items if item.square)
    return [item.option for item in items if not item.square or squares[item.group] <= MOST_LISTED]


def _is_slot(named: Named) -> bool:
    return named.sort == "card" and bool(named.value)


def _item(words: Words, question: Question, option: str) -> MenuItem:
    named = name_option(words, option, question)
    boards = words.definition.boards.values() if named.sort == "component" else ()
    square = next((board.squares[named.value] for board in boards if named.value in board.squares), None)
    return MenuItem(option, named, "" if question.answer else option.partition(":")[0], square)


def _subjects(words: Words, question: Question) -> list[str]:
    """What a rule's question is about, as the game wrote it: its own words, then those of its card."""
    if not question.answer or not question.prompt:
        return []
    template = question.prompt.template
    if not (made := words.compiled.expansion.prompts.get(template)):
        return [template]
    card = words.definition.components[made.component]
    return [template.replace(card.name or "", "", 1), card.text or ""]


def _is_about_columns(hints: Hints, question: Question, items: Sequence[MenuItem]) -> bool:
    """Either the game says so, or nothing is ever chosen by its coordinates."""
    definition = hints.words.definition
    if not any(board.cells for board in definition.boards.values()):
        return False
    picks = [definition.actions[id].pick for id in {item.group for item in items} & definition.actions.keys()]
    written = [question.name, question.prompt and question.prompt.template, *picks]
    if any("column" in text.casefold() for text in written if text):
        return True
    asks = (each.answer.labels.sort for each in hints.words.program.asks if each.answer)
    return "component" not in {*asks, *hints.display.picked_sorts}


def _told_apart(hints: Hints, items: list[MenuItem]) -> list[MenuItem]:
    """Namesakes get the first thing in which they all differ. Their options always do."""
    namesakes = defaultdict(list)
    for n, item in enumerate(items):
        namesakes[spaced(printable(item.name)).casefold()].append(n)
    for group in (group for group in namesakes.values() if len(group) > 1):
        for way in _ways_to_tell(hints):
            marks = [way(items[n]) for n in group]
            if len(set(marks)) == len(group):
                break
        for n, mark in zip(group, marks, strict=True):
            items[n] = replace(items[n], distinction=mark)
    return items


def _ways_to_tell(hints: Hints) -> Iterator[Callable[[MenuItem], str]]:
    words, view = hints.words, hints.sight.view
    zones = {card: name for name, zone in view["zones"].items() for card in zone["cards"]}

    def place(item: MenuItem) -> str:
        if not (zone := zones.get(item.named.value)):
            return ""
        if words.program.zones[zone].layout != "row":
            return words.zone(zone)
        return words.name(f"{zone}.{hints.sight.slots(zone).index(item.named.value) + 1}", "card")

    def state(variable: str, item: MenuItem) -> str:
        if (name := f"{variable}[{item.named.value}]") not in view["variables"]:
            return ""
        value = words.name(view["variables"][name], words.program.variables[name].sort)
        return f"{words.label('variables', variable)}: {value}"

    yield lambda item: item.label
    yield place
    for variable in words.definition.all_variables:
        yield functools.partial(state, variable.id)
    yield lambda item: item.option.rpartition(":")[2]
    yield lambda item: item.option
