"""Makes a mod of the cells that were edited.

Each cell has three values: the sheet's, the game's, and the one that was written out, which the row's
fingerprint recognises. Only a cell that differs from the last is an edit.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection
from typing import Any

from rulekit.definition.files.bundle import Part
from rulekit.definition.files.spreadsheets.header import ID, TRANSLATION
from rulekit.definition.files.tree import Map, Seq
from rulekit.definition.kinds import is_a
from rulekit.definition.merged import Steps
from rulekit.definition.model import OWN_COLUMNS, Component, Definition
from rulekit.definition.sheets import columns
from rulekit.definition.sheets.cells import CellReader
from rulekit.definition.sheets.columns import BY_HAND, FIELDS, FINGERPRINT, NUMBERS, OWN, PRINTED, comparable
from rulekit.definition.sheets.headings import listing
from rulekit.definition.sheets.roster import Roster
from rulekit.definition.sheets.rows import Row, read_table
from rulekit.problems import Place, ProblemCode, Problems, Text, did_you_mean

_TOLD = 10
"""Notices of one sort. Any more are only counted."""
_AGAIN = (
    "If the sheet was written with a mod, give that --mod first.\n"
    'For an up-to-date sheet with your edits, run "rulekit cards" with this --mod and a new --csv.'
)


def as_mod(sheet: Part, game: Definition, tree: Map, problems: Problems, modded: Collection[Steps]) -> Map:
    """`game` is as the earlier mods leave it, which set what is `modded`. Raises DefinitionError."""
    cell_reader = CellReader(game, problems)
    table = read_table(sheet.files[0], cell_reader, sheet.usual_headings)
    maker = _ModMaker(cell_reader, tree, modded, table.header)
    rows = maker.roster.by_id(table.rows)
    if any(row.get(FINGERPRINT) for row in rows.values()) and all(maker.is_gone(id, rows[id]) for id in rows):
        message = f"none of these cards is in {game.name}"
        problems.add("wrong-game", table.header, message, "Is it another game's sheet?")
        return Map(table.header)
    for id, row in rows.items():
        if id in game.components:
            maker.change(game.components[id], row)
        elif id not in game.broken:
            maker.add(row, FINGERPRINT in table.columns)
    if missing := [id for id, card in game.components.items() if card.is_card and id not in rows]:
        hint = "To take a card out, keep its row and set its copies to 0."
        message = f"cards with no row stay as they are: {listing(missing)}"
        problems.notice("unused-cells", table.header, message, hint, quiet=True)
    return maker.finish()


class _ModMaker:
    def __init__(self, cell_reader: CellReader, tree: Map, modded: Collection[Steps], header: Place) -> None:
        self.game, self.tree, self.problems = cell_reader.game, tree, cell_reader.problems
        self.modded, self.header = modded, header
        self.cell_reader, self.roster = cell_reader, Roster(cell_reader)
        self._added, self._changed, self._removed = Map(header), Map(header), Seq(header)
        self._notices = Counter[tuple[ProblemCode, str, bool]]()

    def finish(self) -> Map:
        for (code, sort, quiet), count in self._notices.items():
            if count > _TOLD:
                self.problems.notice(code, self.header, f"{count - _TOLD} more {sort}", quiet=quiet)
        parts = {"remove": self._removed, "add": self._added, "replace": self._changed}
        return Map(self.header, [(Text(verb, self.header), part) for verb, part in parts.items()])

    def _notice(
        self, code: ProblemCode, sort: str, cell: Text, message: str, hint: str, *, quiet: bool = False
    ) -> None:
        self._notices[code, sort, quiet] += 1
        if (count := self._notices[code, sort, quiet]) <= _TOLD:
            self.problems.notice(code, cell.place, message, hint if count == 1 else "", quiet=quiet)

    def is_gone(self, id: str, row: Row) -> bool:
        """Whether the card was in the game when its row was written, and no longer is."""
        absent = id not in self.game.components and id not in self.game.broken
        return absent and bool(columns.marks_in(row.get(FINGERPRINT, ""), id))

    def add(self, row: Row, has_fingerprints: bool) -> None:
        id, sort = row[ID], "rows are of cards that have left the game"
        if self.is_gone(id, row):
            hint = "If a mod adds it, give that --mod first. To bring it back, empty its fingerprint cell."
            message = f'"{id}" is no longer in the game, so this row is not used'
            self._notice("removed-name", sort, id, message, hint)
            return
        if not any(row.get(column) for column in ("name", "text", "effect")):
            hint = did_you_mean(id, self.game.components) or "A new card needs a name or a text."
            self.problems.add("unknown-name", id.place, f'there is no card "{id}"', hint)
            return
        kind = self.roster.kind_of_new(row)
        if kind is None:
            return
        is_meant_blank = bool(row.get("text") or row.get("effect"))
        row = {column: self._meant(cell, column, kind) for column, cell in row.items()}
        if lacking := [c for c in self.roster.needed(kind) if not row.get(c)]:
            for column in lacking:
                message = f'the new card "{id}" needs a value for "{column}"'
                self.problems.add(
                    "missing-key", row.get(column, id).place, message, self.roster.near_name(row)
                )
            return
        if not (row.get("text") or row.get("effect")) and any(
            other.text for other in self.game.components.values() if other.kind == kind
        ):
            message = f'the new card "{id}" has no text, so it is blank'
            hint = self.roster.near_name(row)
            self._notice(
                "sheet-change",
                "new cards are blank",
                row.get("text", id),
                message,
                hint,
                quiet=is_meant_blank,
            )
        if not has_fingerprints:
            hint = "With no fingerprint column, I cannot tell a new card from one that was since deleted."
            self._notice("sheet-change", "rows add cards", id, f'this adds the card "{id}"', hint, quiet=True)
        is_card = kind not in self.roster.other_kinds
        entry = Map(id.place, [(Text("kind", kind.place), kind)] if is_card else [])
        for column, cell in _card_cells(row):
            if cell and column != "kind":
                *holders, name = _keys(column)
                holder = entry.setdefault(Text(holders[0], cell.place), Map(cell.place)) if holders else entry
                holder[Text(name, cell.place)] = self.cell_reader.value(
                    self.cell_reader.tidy(cell, column, kind), column, kind
                )
        self._added[_path(("cards", id) if is_card else ("components", kind, id), id)] = entry

    def _meant(self, cell: Text, column: str, kind: str) -> Text:
        return cell.part(0, 0) if self.cell_reader.says_nothing(cell, column, kind) else cell

    def change(self, card: Component, row: Row) -> None:
        marks, current = columns.marks_in(row.get(FINGERPRINT, ""), card.id), columns.cells_of(card)
        kind = self.cell_reader.tidy(row.get("kind", card.kind), "kind", "")
        if kind != card.kind and kind in self.game.kinds and self._is_only_wider(card, kind):
            row, kind = {column: cell for column, cell in row.items() if column != "kind"}, card.kind
        kind = kind if kind in self.game.kinds else card.kind
        for column, cell in row.items():
            if TRANSLATION.fullmatch(column) and marks:
                self._check_translation(card, column, cell, marks)
        own = Map(row[ID].place, card.own_columns.items())
        for column, written in _card_cells(row):
            cell, type = (
                self.cell_reader.tidy(written, column, kind),
                columns.type_of(column, kind, self.game),
            )
            ours, theirs = comparable(cell, type), comparable(current.get(column, ""), type)
            meant = self._meant(cell, column, kind)
            if (
                ours == theirs
                or not (meant or theirs)
                or not self._is_edit(card, column, cell, ours, theirs, marks)
            ):
                continue
            if not column.startswith(OWN):
                self._set(card, column, meant, kind)
            elif cell:
                own[Text(column.removeprefix(OWN), cell.place)] = cell
            else:
                del own[column.removeprefix(OWN)]
        if own != card.own_columns:
            # All at once, since a heading may have a dot, which would divide a path.
            self._changed[_path(_steps(card, OWN_COLUMNS), row[ID])] = own

    def _is_only_wider(self, card: Component, kind: str) -> bool:
        """Whether it is a true word for the card, such as "Card", and not a kind that it is to become."""
        return is_a(self.game.kinds, card.kind, kind) and kind not in self.roster.card_kinds

    def _is_edit(
        self, card: Component, column: str, cell: Text, ours: str, theirs: str, marks: frozenset[str]
    ) -> bool:
        """For a cell that differs from the game. Gives notice unless it is plainly an edit."""
        what, where = f'"{card.id}.{column}"', _place_of(card, column)
        if columns.mark(card.id, column, ours) in marks:
            message = f"{what} has changed at {where} since this sheet was written, and that change stays"
            self._notice(
                "unused-cells", "cells are older than the game, and are not used", cell, message, _AGAIN
            )
            return False
        if _has_lost_letters(ours, theirs):
            message = f'{what} was saved with "?" for some letters, so this cell is not used'
            hint = 'Save the sheet as "CSV UTF-8" or .xlsx.'
            self._notice("wrong-encoding", "cells lost letters", cell, message, hint)
            return False
        if "??" in cell and "??" not in theirs:
            hint = 'If they were letters, type them again and save the sheet as "CSV UTF-8" or .xlsx.'
            message = f'{what} now has "??" in it'
            self._notice("wrong-encoding", "cells have question marks", cell, message, hint)
        if not marks and not cell:
            message = f"this cell is empty and its row has no fingerprint, so {what} stays as it is"
            self._notice("unused-cells", "empty cells change nothing", cell, message, "", quiet=True)
            return False
        if _steps(card, column) in self.modded:
            return True  # As between any two mods, the patcher will name both.
        if not marks:
            hint = "With no fingerprint in this row, I cannot tell an edit from a value that is out of date."
            message = f"this replaces {what} at {where}"
            self._notice("overridden", "cells replace the game's values", cell, message, hint, quiet=True)
        elif theirs and columns.mark(card.id, column, theirs) not in marks:
            message = f"{what} was edited here, and also at {where} since; {cell.place.source.name} wins"
            self.problems.notice("overridden", cell.place, message, "Give both the same value to settle it.")
        return True

    def _check_translation(self, card: Component, column: str, cell: Text, marks: frozenset[str]) -> None:
        if cell and "?" not in cell and columns.mark(card.id, column, comparable(cell, "text")) not in marks:
            hint = "Edit the original column, and the translation follows. Names are in the locale file."
            message = "this column is only for reading"
            self._notice("unused-cells", "translations were edited", cell, message, hint)

    def _set(self, card: Component, column: str, cell: Text, kind: str) -> None:
        steps = _steps(card, column)
        path = _path(steps, cell)
        if column == "kind" and not card.is_card:
            message = f'"{card.id}" is not under "cards", so its kind cannot change'
            self.problems.add("not-allowed", cell.place, message)
        elif column == "kind" and cell not in self.game.kinds:
            message = f'there is no kind "{cell}"' if cell else f'"{card.id}" needs a kind'
            self.problems.add("unknown-name", cell.place, message, did_you_mean(cell, self.roster.card_kinds))
        elif cell or columns.type_of(column, kind, self.game).startswith("list "):
            verb = self._added if column.startswith(NUMBERS) and not _has(self.tree, steps) else self._changed
            verb[path] = self.cell_reader.value(cell, column, kind)
        elif column in self.roster.needed(kind):
            self.problems.add("missing-key", cell.place, f'"{card.id}" needs a value for "{column}"')
        elif _has(self.tree, steps):
            self._removed.append(path)
            if outcome := {"text": "has no text", "copies": f"has {Component.copies} copy"}.get(column):
                message = f'this cell was emptied, so "{card.id}" now {outcome}'
                hint = "To take a card out, set its copies to 0."
                self._notice("sheet-change", "cells were emptied", cell, message, hint)


def _card_cells(row: Row) -> list[tuple[str, Text]]:
    return [
        (c, cell) for c, cell in row.items() if c not in (ID, FINGERPRINT) and not TRANSLATION.fullmatch(c)
    ]


def _steps(card: Component, column: str) -> Steps:
    home = ("cards", card.id) if card.is_card else ("components", card.kind, card.id)
    return (*home, *_keys(column))


def _keys(column: str) -> list[str]:
    """Where a column's value stands in a card's entry."""
    if column.startswith(OWN):
        return [OWN_COLUMNS, column.removeprefix(OWN)]
    return (
        [column.partition(".")[2]] if column in (PRINTED, BY_HAND) else column.removeprefix(FIELDS).split(".")
    )


def _path(steps: Steps, cell: Text) -> Text:
    """Each step of it is placed at the start of the cell."""
    return Text(".".join(steps), Place(cell.place.source, 0, " "))


def _has(tree: Any, steps: Steps) -> bool:
    for step in steps:
        tree = tree.get(step) if isinstance(tree, Map) else None
    return tree is not None


def _place_of(card: Component, column: str) -> Place:
    fields: dict[str, Any] = {**vars(card), **{columns.field_column(k): v for k, v in card.fields.items()}}
    value = card.printed if column == PRINTED else fields.get(column)
    return value.place if isinstance(value, Text) else card.id.place


def _has_lost_letters(saved: str, original: str) -> bool:
    """Whether it is the original, as saved in an encoding that lacks some of its letters."""
    units = re.sub("[\U00010000-\U0010ffff]", "\ufffd\ufffd", original)  # Windows counts these as two.
    return any(
        len(saved) == len(text)
        and all(
            new == old or (new == "?" and not old.isascii()) for new, old in zip(saved, text, strict=True)
        )
        for text in (original, units)
    )
