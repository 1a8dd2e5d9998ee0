"""A prototype as files for other programs: a picture of each card, a web page, and Tabletop Simulator's."""

from __future__ import annotations

import io
import json
import math
import re
import zlib
from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path
from typing import Any

from PIL import Image

from rulekit.presentation.words import Words
from rulekit.problems import Problems, printable
from rulekit.workshop.printing.boards import Drawing
from rulekit.workshop.printing.designs import Back, Design, Front
from rulekit.workshop.printing.press import Press
from rulekit.workshop.printing.prototype import Prototype
from rulekit.workshop.printing.runs import spelt
from rulekit.workshop.printing.sheets import ANY_PAPER, CARDS, INCH, Sheet

Files = Iterator[tuple[str, bytes]]
"""Each with its path inside a folder."""

DPI = 300
_TEXTURE, _ACROSS, _DOWN = 4096, 10, 7
"""The most pixels on a side, and cards on a sheet, that Tabletop Simulator takes."""
_STYLE = """
@page { margin: 0; }
* { margin: 0; }
html { print-color-adjust: exact; -webkit-print-color-adjust: exact; font-family: sans-serif; }
section { position: relative; width: 210mm; height: 278mm; margin: 0 auto; overflow: hidden; }
section + section { break-before: page; }
section > *, section svg { position: absolute; }
section svg { pointer-events: none; }
article, .back { color: transparent; font-size: 6pt; white-space: pre-line; overflow: hidden; }
article p { position: relative; padding: 5mm; overflow-wrap: anywhere; }
.advice { max-width: 190mm; margin: 1em auto; }
@media screen { body { background: #dcdde0; } section { margin-bottom: 1em; background: white; } }
@media print { .advice { display: none; } }
"""


def picture_files(made: Prototype, press: Press, bleed: float, backs: bool, problems: Problems) -> Files:
    """The cards, and in folders of their own the other kinds, the backs and the boards."""
    names = _FileNames()
    sides: dict[str, Front | Back] = {names.new(design.front.id): design.front for design in made.cards}
    sides |= {names.new(design.kind, design.front.id): design.front for design in made.extras}
    if backs:
        firsts = {design.back: design for design in reversed(made.designs)}
        sides |= {names.new("backs", design.kind): back for back, design in reversed(firsts.items())}
    for name, data in zip(sides, press.pictures([*sides.values()], problems, DPI, bleed), strict=True):
        yield f"{name}.png", _png(Image.open(io.BytesIO(data)), DPI)
    for board in made.boards:
        yield f"{names.new('boards', board.id)}.png", _board(board, press, problems)


def web_page(made: Prototype, press: Press, words: Words, backs: bool, problems: Problems) -> str:
    """It needs no other file, and fits both A4 and Letter. Unseen text over each card lets it be searched."""
    sheets = list(made.sheets(ANY_PAPER, 0, backs))
    sides = {side: n for n, side in enumerate(dict.fromkeys(at.item for s in sheets for at in s.cards))}
    drawings = (
        f'<g id="side{n}">{svg.decode()}</g>' for n, svg in enumerate(press.pictures([*sides], problems))
    )
    advice = [words.say("Print on A4 or Letter at 100%, with no margins, headers or footers.")]
    advice += [words.say("Print on both sides, turning on the long edge.")] * backs
    policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
    lines = [
        f'<!DOCTYPE html>\n<html lang="{escape(words.locale.language)}">\n<head>\n<meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        f"<title>{escape(printable(made.title))}</title>\n<style>{_STYLE}</style>\n</head>\n<body>",
        '<svg width="0" height="0" style="position:absolute" aria-hidden="true"><defs>',
        *drawings,
        f'</defs></svg>\n<p class="advice">{escape(" ".join(advice))}</p>',
        *(line for sheet in sheets for line in _section(sheet, sides)),
        "</body>\n</html>\n",
    ]
    return "\n".join(lines)


def _section(sheet: Sheet[Front | Back], sides: dict[Front | Back, int]) -> Iterator[str]:
    yield "<section>"
    for at in sheet.cards:
        width, height = at.item.size
        style = f"left:{at.x - width / 2:.3f}mm;top:{at.y - height / 2:.3f}mm;rotate:{at.turn}deg;"
        style += f"width:{width:.3f}mm;height:{height:.3f}mm"
        drawing = (
            f'<svg width="100%" height="100%" aria-hidden="true"><use href="#side{sides[at.item]}"/></svg>'
        )
        if isinstance(at.item, Front):
            words = f"<p>{escape(at.item.wording)}</p>"
            yield f'<article data-id="{escape(at.item.id)}" style="{style}">{drawing}{words}</article>'
        else:
            yield f'<div class="back" style="{style}">{drawing}{escape(spelt(at.item.title))}</div>'
    width, height = sheet.paper
    path = "".join("M{:g} {:g}L{:g} {:g}".format(*mark) for mark in sheet.marks)
    yield f'<svg width="{width:g}mm" height="{height:g}mm" viewBox="0 0 {width:g} {height:g}">'
    yield f'<path d="{path}" stroke="#5a5a5a" stroke-width=".12"/></svg></section>'


def simulator_files(made: Prototype, press: Press, id: str, folder: Path, problems: Problems) -> Files:
    """A deck for each back, the boards, and last the saved object, which finds its pictures in `folder`."""
    decks: dict[Back, list[Design]] = {}
    for design in made.designs:
        decks.setdefault(design.back, []).append(design)
    objects: list[dict[str, Any]] = []
    names, number = _FileNames(), 0

    def stored(name: str, data: bytes) -> tuple[str, str]:
        """The game keeps what it has loaded by its address, so a changed picture needs a new one."""
        file = f"{names.new(name)}-{zlib.crc32(data):08x}.png"
        return file, f"file:///{(folder.resolve() / file).as_posix().lstrip('/')}"

    for n, (back, designs) in enumerate(decks.items()):
        data = _png(Image.open(io.BytesIO(next(press.pictures([back], problems, DPI)))), DPI)
        file, back_url = stored(f"{designs[0].kind}-back", data)
        yield file, data
        cards: list[dict[str, Any]] = []
        transform = _transform(4 * n, 0, back.size.height / CARDS["poker"].height, face_down=True)
        for start in range(0, len(designs), _ACROSS * _DOWN - 1):
            some, number = designs[start : start + _ACROSS * _DOWN - 1], number + 1
            across, down, data = _card_sheet([design.front for design in some], press, problems)
            file, url = stored(some[0].kind, data)
            yield file, data
            sheet = {"FaceURL": url, "BackURL": back_url, "NumWidth": across, "NumHeight": down}
            sheet |= {"BackIsHidden": True, "UniqueBack": False}
            for slot, design in enumerate(some):
                card = _object("Card", spelt(design.front.name), spelt(design.front.text), transform)
                cards += [
                    card | {"CardID": 100 * number + slot, "CustomDeck": {number: sheet}}
                ] * design.copies
        deck = _object("DeckCustom", spelt(back.caption or back.title), "", transform) | {
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": {key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
            "ContainedObjects": cards,
        }
        objects.append(deck if len(cards) > 1 else cards[0])
    for n, board in enumerate(made.boards):
        data = _board(board, press, problems)
        file, url = stored(board.id, data)
        yield file, data
        image = {"ImageURL": url, "WidthScale": board.size.width / board.size.height}
        objects.append(
            _object("Custom_Board", made.title, "", _transform(24 * n, 14, 1)) | {"CustomImage": image}
        )
    saved = {"SaveName": _unmarked(made.title), "ObjectStates": objects}
    yield f"{names.new(id)}.json", json.dumps(saved, indent=1).encode()


def _card_sheet(fronts: Sequence[Front], press: Press, problems: Problems) -> tuple[int, int, bytes]:
    """Its last slot stays empty, as the game keeps that for a hidden card."""
    size, slots = fronts[0].size, len(fronts) + 1
    across = min(
        _ACROSS, max(2, math.ceil(math.sqrt(slots * size.height / size.width)), math.ceil(slots / _DOWN))
    )
    down = max(2, math.ceil(slots / across))
    dpi = min(DPI, (_TEXTURE // across - 1) / size.width * INCH, (_TEXTURE // down - 1) / size.height * INCH)
    cards = [Image.open(io.BytesIO(data)) for data in press.pictures(fronts, problems, dpi)]
    width, height = cards[0].size
    sheet = Image.new("RGB", (across * width, down * height), "white")
    for slot, card in enumerate(cards):
        sheet.paste(card, (slot % across * width, slot // across * height))
    return across, down, _png(sheet, dpi)


def _object(sort: str, name: str, description: str, transform: dict[str, float]) -> dict[str, Any]:
    return {
        "Name": sort,
        "Transform": transform,
        "Nickname": _unmarked(name),
        "Description": _unmarked(description),
        "ColorDiffuse": dict.fromkeys("rgb", 0.713),
    }


def _transform(x: float, z: float, scale: float, face_down: bool = False) -> dict[str, float]:
    place = {"posX": x, "posY": 1, "posZ": z, "rotX": 0, "rotY": 180, "rotZ": 180 * face_down}
    return place | {"scaleX": round(scale, 3), "scaleY": 1, "scaleZ": round(scale, 3)}


def _unmarked(text: str) -> str:
    """The game reads `[b]` and its like as markup."""
    return text.replace("[", "(").replace("]", ")")


def _board(board: Drawing, press: Press, problems: Problems) -> bytes:
    dpi = min(DPI, _TEXTURE / (max(board.size) + 3) * INCH)
    return _png(Image.open(io.BytesIO(next(press.pictures([board], problems, dpi)))), dpi)


def _png(picture: Image.Image, dpi: float) -> bytes:
    """With no transparency, and with its size on paper, as print shops ask."""
    data = io.BytesIO()
    picture.convert("RGB").save(data, "PNG", dpi=(dpi, dpi), compress_level=3)
    return data.getvalue()


class _FileNames:
    """Names that every system can hold, and that differ by more than capitals."""

    def __init__(self) -> None:
        self._counts: dict[str, int] = {}

    def new(self, *parts: str) -> str:
        short = (re.sub(r"[^\w-]", "_", part).encode()[:120].decode(errors="ignore") for part in parts)
        name = "/".join(re.sub(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)$", r"\1_", part) for part in short)
        count = self._counts[name.casefold()] = self._counts.get(name.casefold(), 0) + 1
        return name if count == 1 else f"{name}.{count}"
