"""Fits the position, the news and the question on one screen, giving up detail until they do."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from rich.text import Text

from rulekit.frontends.terminal.drawing import ring
from rulekit.frontends.terminal.drawing.contents import Contents
from rulekit.frontends.terminal.drawing.grid import GridDrawing
from rulekit.frontends.terminal.drawing.lines import FAINT, beside, fitted, flow, plain, wrap
from rulekit.frontends.terminal.drawing.menu import Detail, Menu
from rulekit.frontends.terminal.drawing.scene import Item, Panel, Scene, roles
from rulekit.presentation.digest import Sentence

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


_FEWEST_PANEL_LINES = 3
_NEWS_LINES = {_Room.AMPLE: 12, _Room.FEWER_PANELS: 2, _Room.BARE_OPTIONS: 2}
"""How much news must fit for a layout to do, where that is not four lines."""


@dataclass(frozen=True)
class News:
    sentences: Sequence[Sentence] = ()
    seen: int = 0
    """How many events the reader has been told already."""


class Screen:
    """`seats` says who plays each seat, in a word. Without `shading` there is no colour."""

    def __init__(
        self, scene: Scene, menu: Menu | None, seats: Sequence[str], width: int, shading: bool
    ) -> None:
        self._scene, self._words, self._menu, self._width = scene, scene.words, menu, width
        boards = scene.words.definition.boards.values()
        self._grids = [GridDrawing(board, scene, menu, shading) for board in boards if board.cells]
        self._rings = {
            short: [(board.ring, ring.places(board, scene, short)) for board in boards if not board.cells]
            for short in (False, True)
        }
        self._panels = {short: self._gather(seats, short) for short in (False, True)}

    def whole(self) -> list[Text]:
        """The position, however tall."""
        return [self.heading(), *self._position(_Room.AMPLE, _ENDLESS)]

    def question(self, room: _Room = _Room.AMPLE) -> list[Text]:
        if self._menu is None:
            return []
        panels = self._panels[False] if room < _Room.NO_CARD_TEXT else []
        told = {item.detail for panel in panels for item in panel.items}
        detail = Detail(told, room == _Room.AMPLE, room < _Room.SHORT_NAMES, room < _Room.BARE_OPTIONS)
        return self._menu.lines(self._width, detail)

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
        fresh = [sentence for sentence in news.sentences if sentence.event >= news.seen]
        own = list(itertools.takewhile(lambda sentence: not sentence.heading, fresh))
        found = [_stopped(sentence.text) for sentence in own if sentence.informs]
        if len(self._story(News(fresh[len(own) :]))[0]) + 1 < height:
            return []
        for first in range(len(found)):
            lines = wrap(self._scene.palette.paint(" ".join([*found[first:], "…"])), self._width)
            if len(lines) <= height // 2:
                return lines
        return []

    def heading(self) -> Text:
        words, view, paint = self._words, self._scene.sight.view, self._scene.palette.paint
        parts = [plain(words.text(words.definition.name), "bold")]
        if view["result"]:
            parts.append(plain(words.say("Game over")))
        elif view["turn"]:
            parts.append(paint(words.turn(view["turn"], view["active"])))
            if view["phase"] and len(words.definition.phases) > 1:
                parts.append(plain(words.label("phases", view["phase"])))
        else:
            parts.append(plain(words.say("Setup")))
        line = plain(" · ", FAINT).join(parts)
        tip = plain(words.say('"help" lists the commands') if self._menu else "", FAINT)
        gap = self._width - line.cell_len - tip.cell_len
        return line + Text(" " * gap) + tip if gap >= 2 else fitted(line, self._width)

    def _gather(self, seats: Sequence[str], short: bool) -> list[Panel]:
        """The game's panels, then the default ones. A seat's default lines join its own panel."""
        panels = list(self._scene.panels(short))
        for default in Contents(self._scene).panels():
            own = [
                n for n, panel in enumerate(panels) if default.seat is not None and panel.seat == default.seat
            ]
            if own:
                panel = panels[own[0]]
                panels[own[0]] = replace(panel, items=[*panel.items, *default.items])
            elif default.items or not self._scene.display.panels:
                panels.append(default)
        for n, panel in enumerate(panels):
            if panel.seat is not None:
                mark = [self._scene.palette.mark(panel.seat), Text(" ")] if self._grids else []
                who = [plain(f" ({seats[panel.seat]})", FAINT)] if seats[panel.seat] else []
                panels[n] = replace(panel, title=Text.assemble(*mark, panel.title, *who))
        return panels

    def _position(self, room: _Room, height: int) -> list[Text]:
        """Taller than `height` only if too much would be lost."""
        lines: list[Text] = []
        for is_ring, places in self._rings[room >= _Room.SHORT_NAMES]:
            boxes = ring.as_boxes(places, self._width) if is_ring and room < _Room.NO_BOXES else []
            most = height - len(lines) if room == _Room.BARE_OPTIONS else _ENDLESS
            lines += boxes or ring.as_rows(places, self._width, is_ring, most)
        if not self._grids:
            least = _FEWEST_PANEL_LINES if room < _Room.BARE_OPTIONS else 0
            return lines + self._fitted_panels(room, max(height - len(lines), least))
        sight, left = self._scene.sight, max(grid.width for grid in self._grids) + 2
        at_side = self._width - left >= _NARROWEST_SIDE
        panels = [line for panel in self._panel_lines(room, self._width - left * at_side) for line in panel]
        rows = (height - len(lines) - (0 if at_side else len(panels))) // len(self._grids)
        focus = roles(self._scene.display, sight)[sight.me] or sight.me
        grids = [line for grid in self._grids for line in grid.draw(max(rows, 7), focus)]
        return lines + (beside(grids, panels, left) if at_side else grids + panels)

    def _fitted_panels(self, room: _Room, height: int) -> list[Text]:
        """A line for each panel, then more as they need. Repeats of a `for` are served last."""
        panels = zip(
            self._panels[room >= _Room.SHORT_NAMES], self._panel_lines(room, self._width), strict=True
        )
        blocks: list[tuple[int, list[Text]]] = []
        for panel, lines in panels:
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

    def _panel_lines(self, room: _Room, width: int) -> list[list[Text]]:
        found = []
        for panel in self._panels[room >= _Room.SHORT_NAMES]:
            lead = panel.title + Text("  ") if panel.title else None
            told = [item for item in panel.items if item.detail and room < _Room.NO_CARD_TEXT]
            brief = [item.text for item in panel.items if item.text and item not in told]
            if len(told) == len(panel.items) == 1 and not self._grids:
                found.append(wrap((lead or Text()) + _with_text(told[0]), width, 4))
            else:
                texts = (line for item in told for line in wrap(Text("  ") + _with_text(item), width, 4))
                found.append([*flow(brief, width, " · ", lead), *texts])
        return found

    def _story(self, news: News) -> tuple[list[Text], int]:
        """A paragraph a turn, with what was told before in grey; and how many of its lines hold news."""
        paragraphs: list[Text] = []
        fresh_from = None
        for sentence in news.sentences:
            is_fresh = sentence.event >= news.seen
            style = FAINT if not is_fresh else "bold" if sentence.heading else ""
            if sentence.heading or not paragraphs or (is_fresh and fresh_from is None):
                paragraphs.append(Text())
            if is_fresh and fresh_from is None:
                fresh_from = len(paragraphs) - 1
            paragraphs[-1].append_text(self._scene.palette.paint(_stopped(sentence.text), style))
            paragraphs[-1].append(" ")
        wrapped = [wrap(paragraph[:-1], self._width) for paragraph in paragraphs]
        fresh = 0 if fresh_from is None else sum(map(len, wrapped[fresh_from:]))
        return [line for lines in wrapped for line in lines], fresh


def _stopped(sentence: str) -> str:
    return sentence + "." * sentence[-1:].isalnum()


def _with_text(item: Item) -> Text:
    return Text.assemble(item.text, "  " if item.text else "", plain(item.detail, "italic"))
