"""A decision's options, numbered and grouped, and the ways in which each can be typed."""

from __future__ import annotations

import itertools
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from rich.text import Text

from rulekit.cli.table.drawing.lines import FAINT, flow, plain, wrap
from rulekit.cli.table.drawing.scene import Scene
from rulekit.engine.program import PASS, Question
from rulekit.narration.options import Named, name_option

_NUMBER = "bold color(37)"
MOST_LISTED = 12


@dataclass(frozen=True)
class Entry:
    option: str
    named: Named
    number: str
    """Empty where the options are numbers themselves."""
    square: tuple[int, int] | None

    @property
    def name(self) -> str:
        return f"{self.named.verb} {self.named.noun}".strip()

    @property
    def spellings(self) -> list[str]:
        verb, _, word = self.option.rpartition(":")
        noun = self.named.noun
        return [self.name, self.option, noun, word, f"{verb} {noun}", f"{self.named.verb} {word}"]


@dataclass(frozen=True)
class Detail:
    """How much there is room to say."""

    told: Collection[str]
    """The card texts that are on the screen already."""
    squares: bool
    extras: bool


class Menu:
    def __init__(
        self, scene: Scene, seat: int, prompt: str, question: Question, options: Iterable[str]
    ) -> None:
        self._scene, self._prompt, self._is_ask = scene, prompt, question.answer is not None
        self._who = scene.words.name(seat, "seat") if scene.sight.view["players"] > 1 else ""
        boards = scene.words.definition.boards.values()
        squares = {id: at for board in boards for id, at in board.squares.items()}
        named = {option: name_option(scene.words, option, question) for option in options}
        slots = {o: n.value.rpartition(".") for o, n in named.items() if n.sort == "card" and n.value}
        if len({zone for zone, _, _ in slots.values()}) == 1:
            named |= {o: replace(named[o], noun=f"[{slot}]") for o, (_, _, slot) in slots.items()}
        verbs = list(dict.fromkeys(map(self._group, named)))

        def square(option: str) -> tuple[int, int] | None:
            return squares.get(named[option].value) if named[option].sort == "component" else None

        order = sorted(named, key=lambda o: (o == PASS, verbs.index(self._group(o)), square(o) or ()))
        numbered = all(each.sort != "number" for each in named.values())
        self.entries = [Entry(o, named[o], str(n) * numbered, square(o)) for n, o in enumerate(order, 1)]
        self.places = {e.named.value: e.number for e in self.entries if e.named.sort == "component"}
        """The number of each component that is offered."""
        self.numbers = {e.named.value for e in self.entries if e.named.sort == "number"}

    def _group(self, option: str) -> str:
        return "" if self._is_ask else option.partition(":")[0]

    def lines(self, width: int, detail: Detail) -> list[Text]:
        prompt = self._scene.words.say("{who}: {prompt}", who=self._who, prompt=self._prompt)
        unnamed = self._who and not self._prompt.startswith(f"{self._who}:")  # A power has its owner's name.
        heading = wrap(self._scene.palette.paint(prompt if unnamed else self._prompt, "bold"), width)
        lines: list[Text] = []
        short: list[Text] = []
        for verb, group in itertools.groupby(self.entries, lambda entry: self._group(entry.option)):
            found = self._group_lines(verb, list(group), width - 2, detail)
            if len(found) == 1 and (not detail.extras or found[0].cell_len < 30):
                short += found
            else:
                lines += [*flow(short, width - 2, "   "), *found]
                short = []
        return heading + [Text("  ") + line for line in (*lines, *flow(short, width - 2, "   "))]

    def _group_lines(self, verb: str, group: list[Entry], width: int, detail: Detail) -> list[Text]:
        scene, action = self._scene, self._scene.words.definition.actions.get(verb)
        lead = plain(f"{group[0].named.verb}: " if verb and group[0].named.noun else "")
        squares = [entry for entry in group if entry.square]
        if len(squares) > MOST_LISTED:
            others = [entry for entry in group if not entry.square]
            above = self._group_lines(verb, others, width, detail) if others else []
            return above + self._square_lines(squares, Text() if others else lead, width, detail)
        items = [self._item(entry, detail) for entry in group]
        texts = [scene.card_text(e.named.value) if e.named.sort == "component" else "" for e in group]
        if action and action.about and not lead and detail.extras:
            texts = [" ".join(scene.words.text(action.about).split())]
        if any(text and text not in detail.told for text in texts):
            rows = (
                lead + item + plain(f"  {text}", "italic") for item, text in zip(items, texts, strict=True)
            )
            return [line for row in rows for line in wrap(row, width, 4)]
        if len(group) > MOST_LISTED and (span := _span(group)):
            items = [plain(span, _NUMBER), *items[-1:] * (group[-1].option == PASS)]
        return flow(items, width, "  ", lead)

    def _square_lines(self, squares: list[Entry], lead: Text, width: int, detail: Detail) -> list[Text]:
        words, numbers = (
            self._scene.words,
            f"{squares[0].number}…{squares[-1].number} " * bool(squares[0].number),
        )
        lead = lead + plain(numbers, _NUMBER)
        if detail.squares:
            return flow(map(plain, _runs(squares)), width, " ", lead + plain(words.say("a square:") + " "))
        example = squares[len(squares) // 2].named.noun
        return wrap(lead + plain(words.say("a marked square, such as {square}", square=example)), width)

    def _item(self, entry: Entry, detail: Detail) -> Text:
        named = entry.named
        name = self._scene.palette.paint(named.noun or named.verb, "" if entry.number else _NUMBER)
        labelled = named.sort == "component" and (self._is_ask or detail.extras)
        label = self._scene.label(named.value) if labelled else ""
        number = f"{entry.number} " if entry.number and named.noun != f"[{entry.number}]" else ""
        return Text.assemble((number, _NUMBER), name, plain(f" ({label})" if label else "", FAINT))


def _span(entries: list[Entry]) -> str:
    """`0…20`, if the options are just those numbers."""
    values = [entry.named.value for entry in entries if entry.option != PASS]
    if any(type(value) is not int for value in values) or values != [*range(values[0], values[-1] + 1)]:
        return ""
    return f"{values[0]}…{values[-1]}"


def _runs(squares: list[Entry]) -> list[str]:
    """`H2-9` for squares that follow each other down a column."""

    def run(pair: tuple[int, Entry]) -> tuple[int, int]:
        column, row = pair[1].square or (0, 0)
        return column, row - pair[0]

    found = []
    for _, pairs in itertools.groupby(enumerate(squares), run):
        first, *rest = (entry for _, entry in pairs)
        found.append(f"{first.named.noun}-{(rest[-1].square or (0, 0))[1]}" if rest else first.named.noun)
    return found
