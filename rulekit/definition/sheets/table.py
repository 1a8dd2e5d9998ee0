"""Finds the header and the rows of a sheet. Each cell becomes text that knows its row and column."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rulekit.definition import leniency
from rulekit.definition.grids import column_letters
from rulekit.definition.model import Definition
from rulekit.definition.sheets import columns, files
from rulekit.definition.sheets.columns import FINGERPRINT, ID, NUMBERS, TRANSLATION, heading_key
from rulekit.definition.tree import is_id
from rulekit.problems import Place, Problems, Source, Text, did_you_mean

UNSAVED = "#UNSAVED!"
"""Stands for a formula that has no saved value."""
DATE = "#DATE! "
"""Goes before what a workbook holds as a date or a time."""

_ERROR = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|NULL!|NUM!|SPILL!|CALC!|ERROR!)|Err:\d{3}|#{4,}")
_LAST_ROWS = re.compile(r"(sub|grand )?totals?\b.*|sum|합계|총계|#.*|-+|=+", re.IGNORECASE | re.DOTALL)

Row = Mapping[str, Text]
"""By column. A cell with a problem is left out."""


@dataclass(frozen=True)
class Table:
    header: Place
    columns: tuple[str, ...]
    rows: tuple[Row, ...]


def read_table(source: Source, game: Definition, problems: Problems) -> Table:
    """Raises DefinitionError if there is no table at all."""
    grid = files.rows_of(source)
    top = files.header_index(grid)
    if top is None:
        raise files.no_header(source.name)
    reader = _Reader(source.name, grid, top, problems)
    known = reader.columns(game)
    header = reader.cell(top, known[ID]).place
    return Table(header, tuple(known), tuple(reader.rows(known, game)))


@dataclass
class _Reader:
    name: str
    grid: list[list[str]]
    top: int
    problems: Problems

    def cell(self, row: int, column: int) -> Text:
        written, heading = (
            "".join(self.grid[index][column : column + 1]).strip().strip("\u200b\u2060\ufeff")
            for index in (row, self.top)
        )
        value = columns.unprotected(columns.ODD_SPACES.sub(" ", written))
        heading = column_letters(column + 1).upper() + (f" ({heading[:40]})" if heading else "")
        return Text(value, Place(Source(self.name, value, (row + 1, column + 1), heading)))

    def columns(self, game: Definition) -> dict[str, int]:
        """The position of each column that means something."""
        names = [*columns.LEADING, "text", *columns.TRAILING, FINGERPRINT]
        names += (columns.field_column(field) for kind in game.kinds.values() for field in kind.fields)
        names += (NUMBERS + number for card in game.components.values() for number in card.numbers)
        by_key = {heading_key(name): name for name in reversed(names)}
        found: dict[str, int] = {}
        for index in range(len(self.grid[self.top])):
            heading = self.cell(self.top, index)
            key = heading_key(heading)
            name = str(heading) if heading in names else by_key.get(key)
            if (key.startswith(NUMBERS) and is_id(key.removeprefix(NUMBERS))) or TRANSLATION.fullmatch(key):
                name = name or key
            if name in found:
                first = column_letters(found[name] + 1).upper()
                self.problems.add(heading.place, f'column {first} is headed "{name}" too', "Rename one.")
            elif name:
                found[name] = index
            elif heading:
                message = f'no card has "{heading}", so this column is not used'
                self.problems.notice(heading.place, message, did_you_mean(key, names))
            elif any(row[index].strip() for row in self.grid[self.top + 1 :] if len(row) > index):
                self.problems.notice(heading.place, "this column has no heading, so it is not used")
        return found

    def rows(self, known: Mapping[str, int], game: Definition) -> Iterator[Row]:
        width = len(self.grid[self.top])
        for index in range(self.top + 1, len(self.grid)):
            written = self.grid[index]
            filled = [at for at, cell in enumerate(written) if cell.strip()]
            if not filled or written == self.grid[self.top]:
                continue
            row = {name: self.cell(index, at) for name, at in known.items()}
            if self._is_remark(row, self.cell(index, filled[0]), len(filled), game):
                self.problems.notice(
                    self.cell(index, filled[0]).place, "this row is no card, so it is not used"
                )
            elif filled[-1] >= width:
                hint = 'Put "quotes" around text that has a comma, or whatever else divides the cells.'
                self.problems.add(
                    self.cell(index, filled[-1]).place, "this row is longer than the header", hint
                )
            elif (usable := dict(self._usable(row))) and ID in usable:
                yield usable

    def _is_remark(self, row: Row, first: Text, filled: int, game: Definition) -> bool:
        """A heading between the cards, a total, or a note below them."""
        id = row[ID]
        if id in game.components or row.get(FINGERPRINT):
            return False
        if filled == 1 and not (is_id(id) and id.islower()) and not (id and _ERROR.fullmatch(id)):
            return True
        describes = any(row.get(name) for name in ("name", "kind", "text", "effect"))
        return (not id and not describes) or (
            bool(_LAST_ROWS.fullmatch(first)) and not row.get("kind") and not row.get("text")
        )

    def _usable(self, row: Row) -> Iterator[tuple[str, Text]]:
        for name, cell in row.items():
            if cell == UNSAVED:
                hint = "Open the workbook in a spreadsheet, and save it again."
                self.problems.add(cell.place, "this formula has no saved value", hint)
            elif _ERROR.fullmatch(cell):
                hint = "Put an apostrophe before text that begins with =, +, - or @."
                self.problems.add(cell.place, f"this cell holds the spreadsheet's error {cell}", hint)
            elif cell.startswith(DATE) and name != "notes":
                hint = "Type it again with an apostrophe in front."
                self.problems.add(cell.place, "the spreadsheet has turned this into a date", hint)
            elif problem := leniency.control_character(cell.place.source):
                self.problems.add(problem.place, problem.message, "Delete it.")
            else:
                yield name, cell.part(len(DATE)) if cell.startswith(DATE) else cell
