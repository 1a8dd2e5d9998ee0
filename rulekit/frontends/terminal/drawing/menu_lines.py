"""Draws a decision's options, in groups."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from rich.text import Text

from rulekit.frontends.terminal.drawing.lines import FAINT, WARNING, flow, plain, wrap
from rulekit.frontends.terminal.drawing.palette import Palette
from rulekit.frontends.terminal.drawing.tile_grid import tile_sign
from rulekit.presentation.menu.menus import MOST_LISTED, Menu, MenuItem
from rulekit.presentation.messages import Messages
from rulekit.presentation.scene.tile_maps import TileMap

_NUMBER = "bold color(37)"


@dataclass(frozen=True)
class Detail:
    """How much there is room to say."""

    told: Collection[str]
    """The card texts that are on the screen already."""
    squares: bool
    extras: bool
    card_texts: bool
    """Beside actions."""
    question_texts: bool
    """Beside the cards that a rule asks about."""


class MenuLines:
    def __init__(self, menu: Menu, palette: Palette, words: Messages, tiles: TileMap | None) -> None:
        self._menu, self._palette, self._words, self._tiles = menu, palette, words, tiles
        self._places = Counter(item.subject for item in menu.items if item.on_a_map)

    def lines(self, width: int, detail: Detail) -> list[Text]:
        prompt = self._palette.paint(self._menu.prompt, "bold")
        if several := self._menu.several:
            tip = self._words.say("Type them on one line.")
            if max(several.quota.stock.values(), default=0) > 1:
                tip = self._words.say("Type them on one line, each as often as you want it.")
            prompt += plain(f" {several.how_many}") + plain(f" {tip}" * (several.quota.most > 1), FAINT)
        heading = wrap(prompt, width)
        lines: list[Text] = []
        short: list[Text] = []
        for (verb, _), group in itertools.groupby(
            self._menu.items, lambda entry: (entry.group, entry.heading)
        ):
            found = self._group_lines(verb, list(group), width - 2, detail)
            if len(found) == 1 and (not detail.extras or found[0].cell_len < 30):
                short += found
            else:
                lines += [*flow(short, width - 2, "   "), *found]
                short = []
        return heading + [Text("  ") + line for line in (*lines, *flow(short, width - 2, "   "))]

    def _group_lines(self, verb: str, group: list[MenuItem], width: int, detail: Detail) -> list[Text]:
        lead = plain(f"{group[0].verb}: " if verb and group[0].noun else "")
        lead = self._palette.paint(f"{group[0].heading}: ") if group[0].heading else lead
        if group[0].parts:
            return self._part_lines(group, width)
        mapped = [entry for entry in group if entry.on_a_map and self._places[entry.subject] == 1]
        if len(mapped) > MOST_LISTED:
            others = [entry for entry in group if entry not in mapped]
            return flow(
                [plain(self._words.say("a number on the map")), *map(self._item, others)], width, "  ", lead
            )
        squares = [entry for entry in group if entry.square]
        if len(squares) > MOST_LISTED:
            others = [entry for entry in group if not entry.square]
            above = self._group_lines(verb, others, width, detail) if others else []
            return above + self._square_lines(squares, Text() if others else lead, width, detail)
        items = [self._item(entry) for entry in group]
        ample = detail.question_texts if self._menu.in_a_rule else detail.card_texts
        texts = [entry.card_text if ample or entry.distinction else "" for entry in group]
        if group[0].about and not lead and detail.extras:
            texts = [group[0].about]
        alike = any(entry.distinction for entry in group)
        if any(text and (alike or text not in detail.told) for text in texts):
            rows = (
                lead + item + plain(f"  {text}", "italic") for item, text in zip(items, texts, strict=True)
            )
            return [line for row in rows for line in wrap(row, width, 4)]
        if len(group) > MOST_LISTED and (span := _span([each.amount for each in group if not each.passes])):
            items = [plain(span, _NUMBER), *items[-1:] * group[-1].passes]
        return flow(items, width, "  ", lead)

    def _part_lines(self, group: list[MenuItem], width: int) -> list[Text]:
        """Options that differ only in their last part stand together. An earlier part begins a new line."""
        lines = []
        for early, entries in itertools.groupby(group, lambda entry: entry.parts[:-2]):
            lead = self._palette.paint(" ".join([group[0].verb, *(part.name for part in early)]) + ": ")
            runs = []
            for part, same in itertools.groupby(entries, lambda entry: entry.parts[-2]):
                run = list(same)
                lasts = _amounts(run) if run[0].ends_in_amount else [*map(self._last_part, run)]
                runs.append(self._palette.paint(f"{part.name}: ") + Text(" ").join(lasts))
            lines += flow(runs, width, "   " if group[0].ends_in_amount else "  ", lead)
        if group[0].ends_in_amount:
            tip = self._words.say(
                'Type it as in "{example}".', example=f"{group[0].verb} {group[0].bare_parts}"
            )
            lines += wrap(plain(f"  {tip}", FAINT), width, 2)
        return lines

    def _last_part(self, entry: MenuItem) -> Text:
        last, name = entry.parts[-1], self._palette.paint(entry.parts[-1].name)
        if self._tiles and entry.placing and entry.placing.edges and not last.subject:
            name = tile_sign(entry.placing.edges, self._tiles)
        return Text.assemble(
            (f"{entry.number} ", _NUMBER), name, plain(" (!)" * bool(entry.warning), f"bold {WARNING}")
        )

    def _square_lines(self, squares: list[MenuItem], lead: Text, width: int, detail: Detail) -> list[Text]:
        words, numbers = self._words, [int(entry.number) for entry in squares if entry.number]
        if numbers and numbers[-1] - numbers[0] < len(numbers):
            lead = lead + plain(f"{numbers[0]}…{numbers[-1]} ", _NUMBER)
        squares = sorted(squares, key=lambda entry: entry.square or ())
        if detail.squares:
            return flow(map(plain, _runs(squares)), width, " ", lead + plain(words.say("a square:") + " "))
        example = squares[len(squares) // 2].noun
        return wrap(lead + plain(words.say("a marked square, such as {square}", square=example)), width)

    def _item(self, entry: MenuItem) -> Text:
        name = self._palette.paint(entry.noun or entry.verb, "" if entry.number else _NUMBER)
        if self._menu.several and (stock := self._menu.several.quota.stock.get(entry.option, 1)) > 1:
            is_die = entry.amount is not None and stock <= MOST_LISTED
            name = Text("  ").join([name] * stock) if is_die else name + plain(f" ×{stock}", FAINT)
        label = ", ".join(dict.fromkeys(filter(None, [entry.distinction, entry.label])))
        mark = plain(" (!)" * bool(entry.warning), f"bold {WARNING}")
        number = f"{entry.number} " if entry.number and entry.noun != f"[{entry.number}]" else ""
        return Text.assemble((number, _NUMBER), name, plain(f" ({label})" if label else "", FAINT), mark)


def _amounts(run: list[MenuItem]) -> list[Text]:
    """What the last part is called, and the numbers that it can be."""
    values = [entry.parts[-1].amount for entry in run]
    each = [f"{value}{' (!)' * bool(entry.warning)}" for value, entry in zip(values, run, strict=True)]
    span = len(run) > 2 and not any(entry.warning for entry in run) and _span(values)
    return [plain(run[0].parts[-1].name.rpartition(" ")[0]), plain(span or ", ".join(each), _NUMBER)]


def _span(values: list[int | None]) -> str:
    """`0…20`, if they are just those numbers."""
    first, last = values[0], values[-1]
    if first is None or last is None or values != [*range(first, first + len(values))]:
        return ""
    return f"{first}…{last}"


def _runs(squares: list[MenuItem]) -> list[str]:
    """`H2-9` for squares that follow each other down a column."""

    def run(pair: tuple[int, MenuItem]) -> tuple[int, int]:
        column, row = pair[1].square or (0, 0)
        return column, row - pair[0]

    found = []
    for _, pairs in itertools.groupby(enumerate(squares), run):
        first, *rest = (entry for _, entry in pairs)
        found.append(f"{first.noun}-{(rest[-1].square or (0, 0))[1]}" if rest else first.noun)
    return found
