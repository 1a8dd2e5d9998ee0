"""Sizes of cards and paper, and where on a sheet each card, back and cut mark goes. All is in millimetres."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from rulekit.problems import did_you_mean

INCH = 25.4
BLEED = INCH / 8
MARGIN = INCH / 4
"""What a printer may not reach."""

Item = TypeVar("Item")
Stroke = tuple[float, float, float, float]


class Size(NamedTuple):
    width: float
    height: float

    @property
    def sideways(self) -> Size:
        return Size(self.height, self.width)

    def grown(self, by: float) -> Size:
        """On every side."""
        return Size(self.width + 2 * by, self.height + 2 * by)


CARDS = {
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "bridge": Size(2.25 * INCH, 3.5 * INCH),
    "mini": Size(1.75 * INCH, 2.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
    "square": Size(2.5 * INCH, 2.5 * INCH),
}
PAPERS = {"a4": Size(210, 297), "letter": Size(8.5 * INCH, 11 * INCH)}
ANY_PAPER = Size(*map(min, *PAPERS.values()))

_NUMBER, _UNIT = r"([0-9]{1,5}(?:[.,][0-9]{1,5})?) *", r'(mm|cm|inch(?:es)?|in|")'
_SMALLEST, _LARGEST = 12, ANY_PAPER.grown(-MARGIN - BLEED)
LARGEST_BOARD = 1500


def card_size(written: str) -> Size:
    """Raises ValueError, with a hint."""
    text = " ".join(written.casefold().split())
    if (name := text.removesuffix(" sideways")) in CARDS:
        return CARDS[name] if name == text else CARDS[name].sideways
    found = re.fullmatch(rf"{_NUMBER}{_UNIT}? *(?:[x×*]|by) *{_NUMBER}{_UNIT}", text)
    if not found:
        other = 'Or give two numbers and their unit, as in "63 x 88 mm".'
        raise ValueError(f"{did_you_mean(text, CARDS)} {other}")
    size = Size(_millimetres(found[1], found[2] or found[4]), _millimetres(found[3], found[4]))
    if min(size) < _SMALLEST or min(size) > _LARGEST.width or max(size) > _LARGEST.height:
        most = f"{_LARGEST.width:.0f} x {_LARGEST.height:.0f} mm"
        raise ValueError(f"A card can be from {_SMALLEST} x {_SMALLEST} mm to {most}.")
    return size


def board_width(written: str) -> float:
    """Raises ValueError, with a hint."""
    found = re.fullmatch(_NUMBER + _UNIT, written.strip().casefold())
    if not found or not _SMALLEST <= (width := _millimetres(found[1], found[2])) <= LARGEST_BOARD:
        raise ValueError(f'Give a number and its unit, as in "400 mm", up to {LARGEST_BOARD} mm.')
    return width


def _millimetres(number: str, unit: str) -> float:
    return float(number.replace(",", ".")) * {"mm": 1, "cm": 10}.get(unit, INCH)


@dataclass(frozen=True)
class Placed(Generic[Item]):
    item: Item
    x: float
    y: float
    """Its middle, from the top left of the paper."""
    turn: int
    """Degrees, clockwise."""


@dataclass(frozen=True)
class Sheet(Generic[Item]):
    paper: Size
    cards: tuple[Placed[Item], ...]
    marks: tuple[Stroke, ...] = ()


def impose(items: Sequence[Item], size: Size, paper: Size, bleed: float = 0) -> Iterator[Sheet[Item]]:
    """Cards of one size, in the middle of the paper. They lie on their sides if that saves a sheet."""
    room = paper.grown(-MARGIN + 0.01)

    def counts(cell: Size) -> tuple[int, int]:
        return int(room.width // cell.width), int(room.height // cell.height)

    def sheets_needed(cell: Size) -> float:
        across, down = counts(cell)
        return math.ceil(len(items) / (across * down)) if across * down else math.inf

    upright = size.grown(bleed)
    cell = min(upright, upright.sideways, key=sheets_needed)
    across, down = counts(cell)
    left, top = (paper.width - across * cell.width) / 2, (paper.height - down * cell.height) / 2
    for start in range(0, len(items), across * down):
        cards = tuple(
            Placed(
                item,
                left + (n % across + 0.5) * cell.width,
                top + (n // across + 0.5) * cell.height,
                0 if cell == upright else 90,
            )
            for n, item in enumerate(items[start : start + across * down])
        )
        yield Sheet(paper, cards, tuple(_cut_marks(cards, cell, bleed)))


def turned_over(sheet: Sheet[Item], backs: Sequence[Item]) -> Sheet[Item]:
    """Each back behind its card, the same way up, once the sheet is turned on its long edge."""
    behind = zip(sheet.cards, backs, strict=True)
    width = sheet.paper.width
    return Sheet(sheet.paper, tuple(Placed(back, width - at.x, at.y, -at.turn) for at, back in behind))


def _cut_marks(cards: Sequence[Placed[Item]], cell: Size, bleed: float) -> Iterator[Stroke]:
    """Ticks in the margin to lay a ruler against, and a small cross at each corner, which outlasts them."""
    cut, tick, arm = cell.grown(-bleed), 5.0, 1.0
    corners = {
        (round(at.x + side * cut.width / 2, 3), round(at.y + end * cut.height / 2, 3))
        for at in cards
        for side in (-1, 1)
        for end in (-1, 1)
    }
    xs, ys = sorted({x for x, _ in corners}), sorted({y for _, y in corners})
    for x in xs:
        yield x, ys[0] - bleed - tick, x, ys[0] - bleed
        yield x, ys[-1] + bleed, x, ys[-1] + bleed + tick
    for y in ys:
        yield xs[0] - bleed - tick, y, xs[0] - bleed, y
        yield xs[-1] + bleed, y, xs[-1] + bleed + tick, y
    for x, y in sorted(corners):
        yield x - arm, y, x + arm, y
        yield x, y - arm, x, y + arm
