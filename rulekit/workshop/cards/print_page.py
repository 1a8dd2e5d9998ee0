"""One self-contained HTML page of poker-size cards, nine to a sheet of A4 or Letter."""

from __future__ import annotations

import base64
import hashlib
import math
import unicodedata
from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path

from rulekit.presentation.words import Words
from rulekit.problems import printable
from rulekit.workshop.cards.faces import Back, Face

PER_SHEET = 9
READABLE_POINTS = 5.5
_ACROSS = 3
_POINTS = [half / 2 for half in range(23, 1, -1)]
_LINE_POINTS, _HEIGHT_POINTS = 142, 232
"""The room inside a card's frame."""

# The sizes in the page are estimates. Only the browser knows its fonts, so it has the last word.
_FIT = """
for (const frame of document.querySelectorAll(".frame")) {
  let size = parseFloat(frame.style.fontSize);
  while (frame.scrollHeight > frame.clientHeight && size > 1) frame.style.fontSize = (size -= 0.25) + "pt";
}
"""


def page(faces: Sequence[Face], words: Words, *, backs: bool = False) -> str:
    cards = [face for face in faces for _ in range(face.copies)]
    sheets = []
    for start in range(0, len(cards), PER_SHEET):
        nine = cards[start : start + PER_SHEET]
        sheets.append(_sheet([*map(_front, nine), _cut_lines()]))
        if backs:
            sheets.append(_sheet(list(_mirrored([_back(face.back) for face in nine]))))
    advice = [words.say("Print on A4 or Letter at 100%, with no margins, headers or footers.")]
    advice += [words.say("Print on both sides, turning on the long edge.")] * backs
    script = base64.b64encode(hashlib.sha256(_FIT.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{script}'"
    style = Path(__file__).with_name("print_page.css").read_text(encoding="utf-8")
    lines = [
        f'<!DOCTYPE html>\n<html lang="{_text(words.locale.language)}">\n<head>\n<meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        f"<title>{_text(words.game_name)}</title>\n<style>\n{style}</style>\n</head>\n<body>",
        f'<p class="advice">{_text(" ".join(advice))}</p>',
        *sheets,
        f"<script>{_FIT}</script>\n</body>\n</html>\n",
    ]
    return "\n".join(lines)


def points(face: Face) -> float:
    """The largest size of text at which all of a card is likely to fit."""
    parts = [(face.name, 1.25), (f"{face.kind} {face.group}", 0.7), (face.text, 1.0), (face.flavor, 0.75)]
    parts += [(f"{name}: {value}", 0.75) for name, value in face.facts]
    parts += [(face.name, 2.1)] * (not face.text)
    measured = [(_ems(line), scale) for text, scale in parts for line in text.splitlines()]

    def height(size: float) -> float:
        lines = sum(max(1, math.ceil(ems * scale * size / _LINE_POINTS)) * scale for ems, scale in measured)
        return size * (1.3 * lines + 4.7)

    return next((size for size in _POINTS if height(size) <= _HEIGHT_POINTS), _POINTS[-1])


def _ems(line: str) -> float:
    return sum(1.05 if unicodedata.east_asian_width(letter) in "WF" else 0.53 for letter in line)


def _text(text: str) -> str:
    return escape("\n".join(map(printable, text.splitlines())))


def _sheet(cells: Sequence[str]) -> str:
    return "\n".join(['<section class="sheet"><div class="grid">', *cells, "</div></section>"])


def _mirrored(cells: Sequence[str]) -> Iterator[str]:
    """Each row from right to left, as it lies when the sheet is turned over."""
    for start in range(0, len(cells), _ACROSS):
        row = cells[start : start + _ACROSS]
        yield from ["<div></div>"] * (_ACROSS - len(row)) + list(reversed(row))


def _cut_lines() -> str:
    """In hundredths of an inch. They run on into the margin, to lay a ruler against."""
    path = "".join(f"M{20 + 250 * n} 0v1090M0 {20 + 350 * n}h790" for n in range(_ACROSS + 1))
    return f'<svg class="cuts" viewBox="0 0 790 1090" aria-hidden="true"><path d="{path}"/></svg>'


def _frame(colour: str, size: float, content: str) -> str:
    digits = colour[1:] if len(colour) == 7 else "".join(2 * digit for digit in colour[1:])
    red, green, blue = bytes.fromhex(digits)
    on_ink = "#1b1c1e" if 0.299 * red + 0.587 * green + 0.114 * blue > 150 else "#fff"
    style = f"--ink:{colour};--on-ink:{on_ink};font-size:{size:g}pt"
    return f'<div class="frame" dir="auto" style="{style}">{content}</div>'


def _paragraph(role: str, text: str) -> str:
    return f'<p class="{role}">{_text(text)}</p>' if text else ""


def _front(face: Face) -> str:
    group = f"<b>{_text(face.group)}</b>" if face.group else ""
    header = f"<header><h2>{_text(face.name)}</h2><p><span>{_text(face.kind)}</span>{group}</p></header>"
    main = _paragraph("text", face.text) or _paragraph("large", face.name)
    body = f'<div class="body">{main}{_paragraph("flavor", face.flavor)}</div>'
    facts = "".join(f"<p>{_text(name)}: <b>{_text(value)}</b></p>" for name, value in face.facts)
    content = header + body + (facts and f"<footer>{facts}</footer>")
    frame = _frame(face.colour, points(face), content)
    return f'<article class="card" data-id="{_text(face.id)}">{frame}</article>'


def _back(back: Back) -> str:
    content = _paragraph("large", back.title) + _paragraph("caption", back.caption)
    return f'<div class="back">{_frame(back.colour, _POINTS[0], content)}</div>'
