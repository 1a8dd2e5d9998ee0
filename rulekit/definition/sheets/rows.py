"""Finds the header and the rows of a sheet. Each cell becomes text that knows its row and column."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from rulekit.definition.files import yaml_slips
from rulekit.definition.files.sources import refusal, report_encoding
from rulekit.definition.files.spreadsheets import formats, refusals
from rulekit.definition.files.spreadsheets.header import ID, find_header
from rulekit.definition.files.spreadsheets.tabs import DATE, UNSAVED
from rulekit.definition.files.tree import is_id
from rulekit.definition.grids import column_letters
from rulekit.definition.sheets import columns
from rulekit.definition.sheets.cells import CellReader, name_key
from rulekit.definition.sheets.columns import ERROR, FINGERPRINT, OWN
from rulekit.definition.sheets.headings import Headings, either, listing, without_excerpt
from rulekit.problems import Place, Source, Text, limits

_TOTAL = re.compile(r"(sub|grand )?totals?\b.*|sum|합계|총계|-+|=+", re.IGNORECASE | re.DOTALL)
_COMMENT = re.compile(r"#(?!\d)")

Row = Mapping[str, Text]
"""By column, and always with an `id`, which may be empty. A cell with a problem is left out."""


@dataclass(frozen=True)
class SheetRows:
    header: Place
    columns: tuple[str, ...]
    rows: tuple[Row, ...]


def read_table(source: Source, cell_reader: CellReader, usual_headings: bool) -> SheetRows:
    """Raises DefinitionError if there is no table at all."""
    grid = formats.rows_of(source)
    header = find_header(grid)
    if header is None:
        raise refusals.no_header(source.name)
    reader = _RowReader(source, grid, header.index, cell_reader)
    known = reader.columns(usual_headings)
    if source.assumed:
        cell = reader.first_beyond_ascii().place.source
        report_encoding(replace(cell, assumed=source.assumed), cell_reader.problems)
    if source.unread_tabs:
        named = listing([f'"{title}"' for title in source.unread_tabs])
        message = f"only one tab of a workbook is used, so these are not: {named}"
        hint = "If one holds cards, save it as a sheet of its own. If not, hide it."
        cell_reader.problems.clue("unused-cells", Place(Source(source.name, "")), message, hint)
    key = known.get(ID, known.get("name"))
    if key is None:
        raise refusals.no_header(source.name)
    return SheetRows(reader.cell(header.index, key).place, tuple(known), tuple(reader.rows(known, key)))


class _RowReader:
    def __init__(self, source: Source, grid: list[list[str]], top: int, cell_reader: CellReader) -> None:
        self.name, self.own = source.name, source.own
        self.grid, self.top, self.cell_reader = grid, top, cell_reader
        self.game, self.problems = cell_reader.game, cell_reader.problems
        self._has_two_texts = False

    def _written(self, row: int, column: int) -> str:
        written = "".join(self.grid[row][column : column + 1]).strip().strip("\u200b\u2060\ufeff")
        return columns.ODD_SPACES.sub(" ", written)

    def cell(self, row: int, column: int) -> Text:
        value, heading = columns.unprotected(self._written(row, column)), self._written(self.top, column)
        heading = column_letters(column + 1).upper() + (f" ({heading[:40]})" if heading else "")
        source = Source(self.name, value, (row + 1, column + 1), heading, own=self.own)
        return Text(value, Place(source, length=len(value)))

    def first_beyond_ascii(self) -> Text:
        found = (
            (r, c) for r, row in enumerate(self.grid) for c, cell in enumerate(row) if not cell.isascii()
        )
        return self.cell(*next(found, (self.top, 0)))

    def columns(self, usual_headings: bool) -> dict[str, int]:
        headings = [self.cell(self.top, index) for index in range(len(self.grid[self.top]))]
        below: list[set[str]] = [set() for _ in headings]
        for row in self.grid[self.top + 1 :]:
            for column, cell in zip(below, row, strict=False):
                column.update(filter(None, [cell.strip()]))
        known = Headings(headings, below, self.cell_reader).columns(usual_headings)
        if len(known) * len(self.grid) > limits.SHEET_CELLS:
            raise refusals.too_large(self.name)
        own = [at for name, at in known.items() if name.startswith(OWN)]
        if sum(at < len(row) and bool(row[at]) for row in self.grid for at in own) > limits.SHEET_OWN_CELLS:
            message = f"the columns that no rule reads have more than {limits.SHEET_OWN_CELLS:,} filled cells"
            raise refusal("too-large", self.name, message, "Move some of them to another tab.")
        return known

    def rows(self, known: Mapping[str, int], key: int) -> Iterator[Row]:
        header, remarks = self.grid[self.top], []
        # An empty cell of these has no value to take away.
        new = {name for name in known if name.startswith(OWN)} - {
            OWN + h for h in self.cell_reader.own_headings
        }
        for index in range(self.top + 1, len(self.grid)):
            written = self.grid[index]
            filled = {at for at, cell in enumerate(written) if cell.strip()}
            if not filled or written == header:
                continue
            row = {
                name: self.cell(index, at) for name, at in known.items() if name not in new or at in filled
            }
            row.setdefault(ID, self.cell(index, key).part(0, 0))
            if self._is_remark(row, first := self.cell(index, min(filled)), len(filled)):
                remarks.append(first)
            elif max(filled) >= len(header):
                hint = 'Put "quotes" around text that has a comma, or whatever else divides the cells.'
                message = "this row is longer than the header"
                self.problems.add("bad-sheet", self.cell(index, max(filled)).place, message, hint)
            elif (ID if row[ID] or "name" not in row else "name") in (usable := dict(self._usable(row))):
                yield self._with_text({ID: row[ID].part(0, 0)} | usable)
        if remarks:
            named = listing([f'{cell.place.line} ("{cell[:30]}")' for cell in remarks])
            message = f"these rows are no cards, so not used: {named}"
            self.problems.notice("unused-cells", without_excerpt(remarks[0]), message)

    def _is_remark(self, row: Row, first: Text, filled: int) -> bool:
        """A heading between the cards, a total, a note, or a row that is only numbered."""
        id, key = row[ID], row[ID] or row.get("name", row[ID])
        named = () if id else self.cell_reader.named.get(name_key(key), ())
        if id in self.game.components or row.get(FINGERPRINT) or any(card.is_card for card in named):
            return False
        if filled == 1 and not (is_id(id) and id.islower()):
            return True
        if first.place == key.place and _COMMENT.match(key) and not ERROR.fullmatch(key):
            return True
        if _TOTAL.fullmatch(first):
            # "Total Recall" may begin a card's row, which then says more.
            telling = ["kind", "text", "effect", *self.cell_reader.thing_columns, *["name"] * (not id)]
            if not any(row.get(name) and row[name].place != first.place for name in telling):
                return True
        describes = any(row.get(name) for name in ("name", "kind", "text", "effect"))
        if id.isdigit() or id.startswith("#"):
            return not describes and f"card_{id.lstrip('#')}" not in self.game.components
        return not (describes or id)

    def _usable(self, row: Row) -> Iterator[tuple[str, Text]]:
        card = self.game.components.get(row[ID])
        as_in_game = columns.cells_of(card) if card else {}
        for name, cell in row.items():
            written = self._written(cell.place.line - 1, cell.place.column - 1) if cell else ""
            is_date = written.startswith(DATE)
            if is_date and (name == "notes" or name.startswith(OWN)):
                yield name, cell.part(len(DATE))
            elif name.startswith(OWN):
                if written != UNSAVED:
                    yield name, cell
            elif cell != as_in_game.get(name) and (fault := _fault(cell, written)):
                self.problems.add("bad-sheet", *fault)
            else:
                yield name, cell

    def _with_text(self, row: dict[str, Text]) -> Row:
        """A sentence under `effect` is the card's text."""
        effect, card = row.get("effect"), self.game.components.get(row[ID])
        if effect and not (card and effect == card.effect) and self.cell_reader.is_sentence(effect):
            text = row.get("text")
            if not text or self.cell_reader.says_nothing(text, "text", ""):
                row["text"] = effect
            elif not self._has_two_texts:
                self._has_two_texts = True
                hint = 'Head the right one "text", and give the other a heading such as "flavor" or "notes".'
                message = f"{either(text, effect)} could both be the text"
                self.problems.add("unclear-column", effect.place, message, hint)
            if text and row["text"] is not effect:
                del row["text"]
            del row["effect"]
        return row


def _fault(cell: Text, written: str) -> tuple[Place, str, str] | None:
    """`written` still has the apostrophe that makes text of any of these."""
    if written == UNSAVED:
        hint = "Open the workbook in a spreadsheet, have it calculate everything again, and save it."
        return cell.place, "this formula has no saved value, as it was never calculated", hint
    if ERROR.fullmatch(written):
        hint = "Put an apostrophe before text that begins with =, +, - or @."
        return cell.place, f"this cell holds the spreadsheet's error {cell}", hint
    if written.startswith(DATE):
        hint = "Type it again with an apostrophe in front."
        return cell.place, "the spreadsheet has turned this into a date", hint
    problem = yaml_slips.control_character(cell.place.source)
    return (problem.place, problem.message, "Delete it.") if problem else None
