"""Fits the position, the news and the question on one screen, giving up detail until they do."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from rich.text import Text

from rulekit.frontends.terminal.drawing import place_boxes
from rulekit.frontends.terminal.drawing.grid_map import GridMap
from rulekit.frontends.terminal.drawing.hex_map import HexMap
from rulekit.frontends.terminal.drawing.lines import FAINT, beside, fitted, flow, plain, wrap
from rulekit.frontends.terminal.drawing.menu_lines import Detail, MenuLines
from rulekit.frontends.terminal.drawing.palette import Palette, mark_of
from rulekit.frontends.terminal.drawing.tile_grid import TileGrid
from rulekit.presentation.display.readout import Fact
from rulekit.presentation.menu.menus import Menu
from rulekit.presentation.messages import Messages
from rulekit.presentation.narration.digest import LogLine
from rulekit.presentation.scene.scenes import Panel, Scene

EARLIER_EVENTS = 150
"""How far back the news goes before what is fresh, to fill a tall screen."""
_NARROWEST_SIDE = 26
_ENDLESS = 10_000


class _Room(IntEnum):
    """Each gives up something more."""

    AMPLE = 0
    NO_SQUARE_LIST = 1
    NO_BOXES = 2
    NO_CARD_TEXT = 3
    SHORT_NAMES = 4
    FEWER_PANELS = 5
    BARE_OPTIONS = 6
    BARE_QUESTION = 7


_FEWEST_PANEL_LINES = 3
_NEWS_LINES = {_Room.AMPLE: 12, _Room.FEWER_PANELS: 2, _Room.BARE_OPTIONS: 2, _Room.BARE_QUESTION: 2}
"""How much news must fit for a layout to do, where that is not four lines."""


@dataclass(frozen=True)
class News:
    lines: Sequence[LogLine] = ()
    seen: int = 0
    """How many events the reader has been told already."""


class Screen:
    """Without `shading` there is no colour."""

    def __init__(self, scene: Scene, menu: Menu | None, words: Messages, width: int, shading: bool) -> None:
        self._scene, self._menu, self._words, self._width = scene, menu, words, width
        self._palette = Palette(scene.tints)
        self._grids: list[GridMap | HexMap | TileGrid] = [
            *(GridMap(board, self._palette, menu, shading) for board in scene.boards if board.cells),
            *(HexMap(board, self._palette, menu, width) for board in scene.boards if board.shapes),
            *([TileGrid(scene.tiles, menu, width)] if scene.tiles else []),
        ]

    def whole(self) -> list[Text]:
        """The position, however tall."""
        return [self.heading(), *self._position(_Room.AMPLE, _ENDLESS)]

    def question(self, room: _Room = _Room.AMPLE) -> list[Text]:
        if self._menu is None:
            return []
        panels = self._scene.panels if room < _Room.NO_CARD_TEXT else ()
        told = {fact.card_text for panel in panels for fact in panel.facts}
        detail = Detail(
            told,
            squares=room == _Room.AMPLE,
            extras=room < _Room.SHORT_NAMES,
            card_texts=room < _Room.BARE_OPTIONS,
            question_texts=room < _Room.BARE_QUESTION,
        )
        return MenuLines(self._menu, self._palette, self._words, self._scene.tiles).lines(self._width, detail)

    def fit(self, height: int, news: News, remarks: Sequence[Text] = ()) -> list[Text]:
        """At most `height` lines, unless the options alone need more."""
        story, fresh = self._story(news)
        for room in _Room:
            below = [*remarks, *self.question(room)]
            least = _NEWS_LINES.get(min(room, _Room.SHORT_NAMES) if self._grids else room, 4)
            spare = height - 2 - len(below) - min(max(fresh, 1), least)
            position = self._position(room, spare if room >= _Room.FEWER_PANELS else _ENDLESS)
            if len(position) <= spare or (self._grids and room == _Room.FEWER_PANELS and spare > 7):
                break
        position = position[: max(spare, 0)]
        spare = max(height - 2 - len(below) - len(position), 1)
        tips = [self._words.say('"board" shows more')] * (room >= _Room.NO_CARD_TEXT)
        tips += [self._words.say('"log" shows earlier lines')] * (fresh > spare)
        rule = plain(f"── {' · '.join(tips)} " if tips else "", FAINT)
        rule.append("─" * (self._width - rule.cell_len), FAINT)
        kept = self._answer(news, spare) if fresh > spare else []
        return [self.heading(), *position, rule, *kept, *story[len(kept) - spare :], *below]

    def _answer(self, news: News, height: int) -> list[Text]:
        """What the reader's own choice found out, if the news after it would push it off the screen."""
        fresh = [sentence for sentence in news.lines if sentence.event >= news.seen]
        own = list(itertools.takewhile(lambda sentence: not sentence.heading, fresh))
        found = [_stopped(sentence.text) for sentence in own if sentence.informs]
        if len(self._story(News(fresh[len(own) :]))[0]) + 1 < height:
            return []
        for first in range(len(found)):
            lines = wrap(self._palette.paint(" ".join([*found[first:], "…"])), self._width)
            if len(lines) <= height // 2:
                return lines
        return []

    def heading(self) -> Text:
        scene, words = self._scene, self._words
        parts = [plain(scene.game, "bold"), self._palette.paint(scene.stage)]
        parts += [plain(scene.phase)] if scene.phase else []
        line = plain(" · ", FAINT).join(parts)
        tip = plain(words.say('"help" lists the commands') if self._menu else "", FAINT)
        gap = self._width - line.cell_len - tip.cell_len
        return line + Text(" " * gap) + tip if gap >= 2 else fitted(line, self._width)

    def _position(self, room: _Room, height: int) -> list[Text]:
        """Taller than `height` only if too much would be lost."""
        lines: list[Text] = []
        for board in (board for board in self._scene.boards if not (board.cells or board.shapes)):
            places = place_boxes.places(board, self._palette, self._words, room >= _Room.SHORT_NAMES)
            boxes = place_boxes.as_boxes(places, self._width) if board.ring and room < _Room.NO_BOXES else []
            most = height - len(lines) if room >= _Room.BARE_OPTIONS else _ENDLESS
            lines += boxes or place_boxes.as_rows(places, self._width, board.ring, most)
        if not self._grids:
            least = _FEWEST_PANEL_LINES if room < _Room.BARE_OPTIONS else 0
            return lines + self._fitted_panels(room, max(height - len(lines), least))
        left = max(grid.width for grid in self._grids) + 2
        at_side = self._width - left >= _NARROWEST_SIDE
        width = self._width - left * at_side
        panels = [line for panel in self._scene.panels for line in self._panel_lines(panel, room, width)]
        legend = [each for grid in self._grids if isinstance(grid, TileGrid) for each in grid.legend()]
        panels += flow(legend, width, "  ")
        rows = (height - len(lines) - (0 if at_side else len(panels))) // len(self._grids)
        grids = [line for grid in self._grids for line in self._drawn(grid, room, max(rows, 7))]
        return lines + (beside(grids, panels, left) if at_side else grids + panels)

    def _drawn(self, grid: GridMap | HexMap | TileGrid, room: _Room, height: int) -> list[Text]:
        if isinstance(grid, HexMap):
            return grid.draw(tall=room < _Room.NO_BOXES)
        return grid.draw(height) if isinstance(grid, TileGrid) else grid.draw(height, self._scene.focus)

    def _fitted_panels(self, room: _Room, height: int) -> list[Text]:
        """A line for each panel, then more as they need. Repeats of a `for` are served last."""
        blocks: list[tuple[int, list[Text]]] = []
        for panel in self._scene.panels:
            lines = self._panel_lines(panel, room, self._width)
            shared = flow([*blocks[-1][1], *lines], self._width, "    ") if blocks and panel.repeat else []
            if room >= _Room.SHORT_NAMES and len(shared) == 1:
                blocks[-1] = blocks[-1][0], shared
            elif lines:
                blocks.append((panel.repeat, lines))
        served = sorted(range(len(blocks)), key=lambda n: blocks[n][0])[:height]
        spare, kept = height - len(served), {}
        for n in served:
            lines = blocks[n][1]
            kept[n] = lines[: spare + 1]
            spare -= len(kept[n]) - 1
            if len(kept[n]) < len(lines):
                kept[n][-1] = fitted(kept[n][-1] + plain(" …", FAINT), self._width)
        return [line for n in sorted(kept) for line in kept[n]]

    def _panel_lines(self, panel: Panel, room: _Room, width: int) -> list[Text]:
        short = room >= _Room.SHORT_NAMES
        title = self._palette.paint(panel.short_title if short else panel.title, "bold")
        if panel.seat is not None:
            seat = self._scene.seats[panel.seat]
            mark = mark_of(seat.look) + " " if self._grids else ""
            title = Text.assemble(mark, title, plain(f" ({seat.player})" if seat.player else "", FAINT))
        lead, facts = title + "  " if title else None, panel.short_facts if short else panel.facts
        told = [fact for fact in facts if (fact.card_text or fact.under) and room < _Room.NO_CARD_TEXT]
        if len(told) == len(facts) == 1 and not self._grids:
            return wrap((lead or Text()) + self._with_text(told[0]), width, 4)
        brief = filter(None, self._palette.facts(fact for fact in facts if fact not in told))
        texts: list[Text] = []
        for fact in told:
            indent = 2 + min(plain(fact.under).cell_len, width // 4)
            texts += wrap(Text(" " * indent) + self._with_text(fact), width, indent + 2)
        return [*flow(brief, width, " · ", lead), *texts]

    def _with_text(self, fact: Fact) -> Text:
        text = self._palette.fact(fact)
        return Text.assemble(text, "  " if text and fact.card_text else "", plain(fact.card_text, "italic"))

    def _story(self, news: News) -> tuple[list[Text], int]:
        """A paragraph a turn, with what was told before in grey; and how many of its lines hold news."""
        paragraphs: list[Text] = []
        fresh_from = None
        for sentence in news.lines:
            is_fresh = sentence.event >= news.seen
            style = FAINT if not is_fresh else "bold" if sentence.heading else ""
            if sentence.heading or not paragraphs or (is_fresh and fresh_from is None):
                paragraphs.append(Text())
            if is_fresh and fresh_from is None:
                fresh_from = len(paragraphs) - 1
            paragraphs[-1].append_text(self._palette.paint(_stopped(sentence.text), style))
            paragraphs[-1].append(" ")
        wrapped = [wrap(paragraph[:-1], self._width) for paragraph in paragraphs]
        fresh = 0 if fresh_from is None else sum(map(len, wrapped[fresh_from:]))
        return [line for lines in wrapped for line in lines], fresh


def _stopped(sentence: str) -> str:
    return sentence + "." * sentence[-1:].isalnum()
