"""Makes a mod of the cells that were edited.

Each cell has three values: the sheet's, the game's, and the one that was written out, which the row's
fingerprint recognises. Only a cell that differs from the last is an edit.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from typing import Any

from rulekit.definition.kinds import fields_of
from rulekit.definition.model import Component, Definition
from rulekit.definition.mods.paths import Navigator, Steps
from rulekit.definition.sheets import columns
from rulekit.definition.sheets.columns import FIELDS, FINGERPRINT, ID, NUMBERS, TRANSLATION, comparable
from rulekit.definition.sheets.table import Row, read_table
from rulekit.definition.sheets.values import Speller
from rulekit.definition.tree import Map, Seq, is_id
from rulekit.definition.validation import ID_HINT
from rulekit.problems import Place, Source, Text, did_you_mean

_TOLD = 10
"""Notices of one sort. Any more are only counted."""
_AGAIN = (
    "If the sheet was written with a mod, give that --mod first.\n"
    'For an up-to-date sheet with your edits, run "rulekit cards" with this --mod and a new --csv.'
)


def as_mod(source: Source, game: Definition, paths: Navigator, modded: Collection[Steps]) -> Map:
    """`game` is as the earlier mods leave it, which set what is `modded`. Raises DefinitionError."""
    problems = paths.problems
    table = read_table(source, game, problems)
    maker = _Maker(game, paths, modded, table.header)
    rows = dict(maker.by_id(table.rows))
    if any(row.get(FINGERPRINT) for row in rows.values()) and all(maker.is_gone(id, rows[id]) for id in rows):
        problems.add(table.header, f"none of these cards is in {game.name}", "Is it another game's sheet?")
        return Map(table.header)
    for id, row in rows.items():
        if id in game.components:
            maker.change(game.components[id], row)
        elif id not in game.broken:
            maker.add(row, FINGERPRINT in table.columns)
    missing = [id for id, card in game.components.items() if card.is_card and id not in rows]
    if missing:
        listed = ", ".join(missing[:_TOLD]) + (f" and {len(missing) - _TOLD} more" if missing[_TOLD:] else "")
        hint = "To take a card out, keep its row and set its copies to 0."
        problems.notice(table.header, f"cards with no row stay as they are: {listed}", hint)
    return maker.finish()


class _Maker:
    def __init__(self, game: Definition, paths: Navigator, modded: Collection[Steps], header: Place) -> None:
        self.game, self.tree, self.problems = game, paths.tree, paths.problems
        self.modded, self.header = modded, header
        self.speller = Speller(game, self.problems)
        self._added, self._changed, self._removed = Map(header), Map(header), Seq(header)
        self._notices: dict[str, int] = {}
        self._card_kinds = list(dict.fromkeys(str(c.kind) for c in game.components.values() if c.is_card))
        self._other_kinds = {c.kind for c in game.components.values()}.difference(self._card_kinds)

    def finish(self) -> Map:
        for sort, count in self._notices.items():
            if count > _TOLD:
                self.problems.notice(self.header, f"{count - _TOLD} more {sort}")
        parts = {"remove": self._removed, "add": self._added, "replace": self._changed}
        return Map(self.header, [(Text(verb, self.header), part) for verb, part in parts.items()])

    def _notice(self, sort: str, cell: Text, message: str, hint: str) -> None:
        self._notices[sort] = count = self._notices.get(sort, 0) + 1
        if count <= _TOLD:
            self.problems.notice(cell.place, message, hint if count == 1 else "")

    def by_id(self, rows: tuple[Row, ...]) -> Iterator[tuple[str, Row]]:
        known = {id.casefold(): id for id in self.game.components}
        seen: dict[str, Text] = {}
        for row in rows:
            cell = row[ID]
            id = cell if cell in self.game.components else known.get(cell.casefold(), cell)
            if not is_id(id):
                self.problems.add(
                    cell.place, f'"{id}" cannot be an id' if id else "this card needs an id", ID_HINT
                )
            elif id in seen:
                hint = "A new card needs an id of its own."
                self.problems.add(cell.place, f'"{id}" is in row {seen[id].place.line} too', hint)
            else:
                seen[id] = cell
                yield id, row

    def is_gone(self, id: str, row: Row) -> bool:
        """Whether the card was in the game when its row was written, and no longer is."""
        absent = id not in self.game.components and id not in self.game.broken
        return absent and bool(columns.marks_in(row.get(FINGERPRINT, ""), id))

    def add(self, row: Row, has_fingerprints: bool) -> None:
        id, sort = row[ID], "rows are of cards that have left the game"
        if self.is_gone(id, row):
            hint = "If a mod adds it, give that --mod first. To bring it back, empty its fingerprint cell."
            self._notice(sort, id, f'"{id}" is no longer in the game, so this row is not used', hint)
            return
        if not any(row.get(column) for column in ("name", "text", "effect")):
            hint = did_you_mean(id, self.game.components) or "A new card needs a name or a text."
            self.problems.add(id.place, f'there is no card "{id}"', hint)
            return
        kind = self._kind_of_new(row)
        if kind is None:
            return
        if lacking := [c for c in self._needed(kind) if not row.get(c)]:
            for column in lacking:
                self.problems.add(
                    row.get(column, id).place, f'the new card "{id}" needs a value for "{column}"'
                )
            return
        if not (row.get("text") or row.get("effect")) and any(
            other.text for other in self.game.components.values() if other.kind == kind
        ):
            message = f'the new card "{id}" has no text, so it is blank'
            self._notice("new cards are blank", row.get("text", id), message, "")
        if not has_fingerprints:
            hint = "With no fingerprint column, I cannot tell a new card from one that was since deleted."
            self._notice("rows add cards", id, f'this adds the card "{id}"', hint)
        is_card = kind not in self._other_kinds
        entry = Map(id.place, [(Text("kind", kind.place), kind)] if is_card else [])
        for column, cell in _card_cells(row):
            if cell and column != "kind":
                name = column.rpartition(".")[2]
                holder = (
                    entry.setdefault(Text("numbers", cell.place), Map(cell.place))
                    if column.startswith(NUMBERS)
                    else entry
                )
                holder[Text(name, cell.place)] = self.speller.value(
                    self.speller.tidy(cell, column, kind), column, kind
                )
        self._added[_path(("cards", id) if is_card else ("components", kind, id), id)] = entry

    def _needed(self, kind: str) -> list[str]:
        """The columns of the fields that have no default."""
        fields = fields_of(self.game.kinds, kind) if kind in self.game.kinds else {}
        return [columns.field_column(id) for id, field in fields.items() if field.default is None]

    def _kind_of_new(self, row: Row) -> Text | None:
        id, kinds = row[ID], self._card_kinds or ["card"]
        if not row.get("kind") and (len(kinds) == 1 or "card" in kinds):
            return Text("card" if "card" in kinds else kinds[0], id.place)
        kind = self.speller.tidy(row.get("kind", id.part(0, 0)), "kind", "")
        if kind in self.game.kinds or kind in kinds:
            return kind
        message = f'there is no kind "{kind}"' if kind else f'the new card "{id}" needs a kind'
        self.problems.add(kind.place, message, did_you_mean(kind, kinds))
        return None

    def change(self, card: Component, row: Row) -> None:
        marks, current = columns.marks_in(row.get(FINGERPRINT, ""), card.id), columns.cells_of(card)
        kind = self.speller.tidy(row.get("kind", card.kind), "kind", "")
        kind = kind if kind in self.game.kinds else card.kind
        for column, cell in row.items():
            if TRANSLATION.fullmatch(column) and marks:
                self._check_translation(card, column, cell, marks)
        for column, written in _card_cells(row):
            cell, type = self.speller.tidy(written, column, kind), columns.type_of(column, kind, self.game)
            ours, theirs = comparable(cell, type), comparable(current.get(column, ""), type)
            if ours != theirs and self._is_edit(card, column, cell, ours, theirs, marks):
                self._set(card, column, cell, kind)

    def _is_edit(
        self, card: Component, column: str, cell: Text, ours: str, theirs: str, marks: frozenset[str]
    ) -> bool:
        """For a cell that differs from the game. Gives notice unless it is plainly an edit."""
        what, where = f'"{card.id}.{column}"', _place_of(card, column)
        if columns.mark(card.id, column, ours) in marks:
            message = f"{what} has changed at {where} since this sheet was written, and that change stays"
            self._notice("cells are older than the game, and are not used", cell, message, _AGAIN)
            return False
        if _has_lost_letters(ours, theirs):
            message = f'{what} was saved with "?" for some letters, so this cell is not used'
            self._notice("cells lost letters", cell, message, 'Save the sheet as "CSV UTF-8" or .xlsx.')
            return False
        if "??" in cell and "??" not in theirs:
            hint = 'If they were letters, type them again and save the sheet as "CSV UTF-8" or .xlsx.'
            self._notice("cells have question marks", cell, f'{what} now has "??" in it', hint)
        if not marks and not cell:
            message = f"this cell is empty and its row has no fingerprint, so {what} stays as it is"
            self._notice("empty cells change nothing", cell, message, "")
            return False
        if _steps(card, column) in self.modded:
            return True  # As between any two mods, the patcher will name both.
        if not marks:
            hint = "With no fingerprint in this row, I cannot tell an edit from a value that is out of date."
            self._notice("cells replace the game's values", cell, f"this replaces {what} at {where}", hint)
        elif theirs and columns.mark(card.id, column, theirs) not in marks:
            message = f"{what} was edited here, and also at {where} since; {cell.place.source.name} wins"
            self.problems.notice(cell.place, message, "Give both the same value to settle it.")
        return True

    def _check_translation(self, card: Component, column: str, cell: Text, marks: frozenset[str]) -> None:
        if cell and "?" not in cell and columns.mark(card.id, column, comparable(cell, "text")) not in marks:
            hint = "Edit the original column, and the translation follows. Names are in the locale file."
            self._notice("translations were edited", cell, "this column is only for reading", hint)

    def _set(self, card: Component, column: str, cell: Text, kind: str) -> None:
        steps = _steps(card, column)
        path = _path(steps, cell)
        if column == "kind" and not card.is_card:
            self.problems.add(cell.place, f'"{card.id}" is not under "cards", so its kind cannot change')
        elif column == "kind" and cell not in self.game.kinds:
            message = f'there is no kind "{cell}"' if cell else f'"{card.id}" needs a kind'
            self.problems.add(cell.place, message, did_you_mean(cell, self._card_kinds))
        elif cell or columns.type_of(column, kind, self.game).startswith("list "):
            verb = self._added if column.startswith(NUMBERS) and not _has(self.tree, steps) else self._changed
            verb[path] = self.speller.value(cell, column, kind)
        elif column in self._needed(kind):
            self.problems.add(cell.place, f'"{card.id}" needs a value for "{column}"')
        elif _has(self.tree, steps):
            self._removed.append(path)
            if outcome := {"text": "has no text", "copies": "has 1 copy"}.get(column):
                message = f'this cell was emptied, so "{card.id}" now {outcome}'
                self._notice("cells were emptied", cell, message, "To take a card out, set its copies to 0.")


def _card_cells(row: Row) -> list[tuple[str, Text]]:
    return [
        (c, cell) for c, cell in row.items() if c not in (ID, FINGERPRINT) and not TRANSLATION.fullmatch(c)
    ]


def _steps(card: Component, column: str) -> Steps:
    home = ("cards", card.id) if card.is_card else ("components", card.kind, card.id)
    return (*home, *column.removeprefix(FIELDS).split("."))


def _path(steps: Steps, cell: Text) -> Text:
    """Each step of it is placed at the start of the cell."""
    return Text(".".join(steps), Place(cell.place.source, 0, " "))


def _has(tree: Any, steps: Steps) -> bool:
    for step in steps:
        tree = tree.get(step) if isinstance(tree, Map) else None
    return tree is not None


def _place_of(card: Component, column: str) -> Place:
    fields: dict[str, Any] = {**vars(card), **{columns.field_column(k): v for k, v in card.fields.items()}}
    value = fields.get(column)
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
