"""Writes a game's cards as a sheet, which is a mod once it is edited."""

from __future__ import annotations

import io
import itertools
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rulekit.api import Rules
from rulekit.definition.files.spreadsheets.header import ID, TRANSLATION, heading_key
from rulekit.definition.files.tree import as_number
from rulekit.definition.loader import build
from rulekit.definition.model import Component, Definition
from rulekit.definition.sheets import columns, formats
from rulekit.definition.sheets.columns import FINGERPRINT, NUMBERS, OWN
from rulekit.disk import write_atomically
from rulekit.presentation.locales.locale_files import ORIGINAL
from rulekit.presentation.words import Words
from rulekit.problems import DefinitionError, Problems
from rulekit.workshop.cards.card_list import chosen

_WIDTHS = {"text": 60, "effect": 40, "flavor": 40, "notes": 30, "name": 22, ID: 22}


def card_rows(rules: Rules, words: Words, kinds: Sequence[str] = ()) -> list[list[str]]:
    """The header, then a row for each card, or for each component of these kinds."""
    game, origin = rules.definition, _without_sheets(rules)
    cards = chosen(game, kinds)
    # The new sheet takes the place of those that were given, so it has all that they changed.
    listed = {card.id for card in cards}
    cards += (
        c for id, c in game.components.items() if id not in listed and _differs(c, origin.components.get(id))
    )
    names = columns.columns_for(
        [*cards, *(origin.components[c.id] for c in cards if c.id in origin.components)]
    )
    translated = [] if words.locale.language == ORIGINAL else ["name", "text", "flavor"]
    beside = [f"{name} ({words.locale.language})" for name in translated]
    rows = [[*_headings(names, game), *beside, FINGERPRINT]]
    for card in cards:
        cells = columns.cells_of(card)
        texts = [words.label("components", card.id), words.card_text(card.id), words.text(card.flavor or "")]
        translations = {name: text.strip() for name, text in zip(beside, texts, strict=False)}
        fingerprint = _fingerprint(origin.components.get(card.id), origin, names, translations)
        row = [columns.protected(cells.get(n, ""), columns.type_of(n, card.kind, game)) for n in names]
        rows.append([*row, *(columns.protected(text, "text") for text in translations.values()), fingerprint])
    return rows


def _headings(names: list[str], game: Definition) -> list[str]:
    """One of the designer's own is headed as they had it, unless it would be read as another column."""
    taken = {heading_key(name) for name in (*names, *columns.known_columns(game), FINGERPRINT)}
    headings = []
    for name in names:
        key = heading_key(heading := name.removeprefix(OWN))
        is_misread = key in taken or key.startswith((NUMBERS, OWN)) or TRANSLATION.fullmatch(key) or not key
        headings.append(columns.protected(name if is_misread else heading, "text"))
    return headings


def sheet_content(rows: Sequence[Sequence[str]], suffix: str) -> bytes:
    if suffix.lower() == ".xlsx":
        return _workbook(rows)
    return formats.as_csv(rows, "\r\n").encode("utf-8-sig")  # The mark tells Excel that it is UTF-8.


def write_sheet(rows: Sequence[Sequence[str]], path: Path) -> Path | None:
    """Gives the place where it kept what was at `path`, if that had been edited. Raises OSError."""
    content, kept = sheet_content(rows, path.suffix), None
    if path.is_file() and path.stat().st_size and _has_edits(path):
        names = (
            path.with_name(f"{path.stem}.old{n if n > 1 else ''}{path.suffix}") for n in itertools.count(1)
        )
        kept = next(name for name in names if not name.exists())
        write_atomically(kept, path.read_bytes())
    write_atomically(path, content)
    return kept


def _without_sheets(rules: Rules) -> Definition:
    """Fingerprints are of this game, so that what other sheets changed is an edit in the new one too."""
    mods = tuple(mod for mod in rules.bundle.mods if not mod.is_sheet)
    return (
        rules.definition if mods == rules.bundle.mods else build(replace(rules.bundle, mods=mods), Problems())
    )


def _differs(component: Component, other: Component | None) -> bool:
    made_with_it = other is None and bool(component.parts)
    return not made_with_it and (other is None or columns.cells_of(component) != columns.cells_of(other))


def _fingerprint(card: Component | None, game: Definition, names: list[str], beside: dict[str, str]) -> str:
    if card is None:
        return ""
    cells = dict.fromkeys(names, "") | columns.cells_of(card) | beside
    types = {name: columns.type_of(name, card.kind, game) for name in [*names, *beside]}
    return columns.fingerprint(
        card.id, {name: columns.comparable(cells[name], types[name]) for name in types}
    )


def _has_edits(path: Path) -> bool:
    """True too for a file that is no sheet, and for one with any column or row of the user's own."""
    try:
        header, *rows = formats.rows_of(formats.read_sheet(path, path.name))
        records = [dict(zip(header, map(columns.unprotected, row), strict=True)) for row in rows if any(row)]
    except (DefinitionError, ValueError):
        return True
    for record in records:
        id = record.get(ID, "")
        marks = columns.marks_in(record.pop(FINGERPRINT, ""), id)
        for column, cell in record.items():
            spellings = (columns.comparable(cell, type) for type in ("text", "truth", "code", "list of text"))
            names = (column, OWN + columns.unprotected(column))
            if not any(columns.mark(id, name, each) in marks for each in spellings for name in names):
                return True
    return False


def _workbook(rows: Sequence[Sequence[str]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Cards", "B2"
    for column, heading in enumerate(rows[0], 1):
        width = _WIDTHS.get(heading.partition(" ")[0], 14)
        sheet.column_dimensions[get_column_letter(column)].width = width
        for index, row in enumerate(rows, 1):
            text = re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", row[column - 1])  # Or it would be an escape.
            number = as_number(text)
            cell = sheet.cell(
                index, column, number if str(number) == text and number is not None else text or None
            )
            if isinstance(cell.value, str):
                cell.data_type = "s"
            cell.font = Font(bold=index == 1)
            cell.alignment = Alignment(vertical="top", wrap_text=heading != FINGERPRINT)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
