"""Which card each row of a sheet is: by its id or else its name, and of which kind if it is new."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from rulekit.definition.aliases import updated
from rulekit.definition.files.spreadsheets.header import ID
from rulekit.definition.files.tree import as_number, as_truth, is_id
from rulekit.definition.files.validator import ID_HINT, TOO_LONG, fits
from rulekit.definition.kinds import fields_of, is_a
from rulekit.definition.model import Component
from rulekit.definition.sheets import columns
from rulekit.definition.sheets.cells import CellReader, name_key
from rulekit.definition.sheets.columns import FINGERPRINT
from rulekit.definition.sheets.headings import listing
from rulekit.definition.sheets.rows import Row
from rulekit.problems import Text, did_you_mean, joined, respelling

_BUILT_IN = frozenset(
    """abs active box copies count distance distinct everyone first frontier holder it last lines max
    may_be_in me min neighbours next nobody nothing option others pass phase players position previous
    random result reversed roll round route seat seats slot square_at sum tile_at top turn within""".split()  # noqa: SIM905 - reads as a list
)
"""A component of one of these ids would take the word from the game's rules."""
_GUESSES = 50


class Roster:
    def __init__(self, cell_reader: CellReader) -> None:
        self.cell_reader, self.game, self.problems = cell_reader, cell_reader.game, cell_reader.problems
        game, components = self.game, self.game.components.values()
        self.card_kinds = list(dict.fromkeys(str(c.kind) for c in components if c.is_card))
        self.other_kinds = dict.fromkeys(str(c.kind) for c in components if c.kind not in self.card_kinds)
        self._ids = {id.casefold(): id for id in game.components}
        self._reserved = _BUILT_IN.union(
            game.options, game.zones, game.tables, game.dice, game.boards, game.variables, game.rules
        )
        self._taken: set[str] = set(game.components)
        self._namesakes = Counter[str]()
        self._guesses = 0

    def by_id(self, rows: Iterable[Row]) -> dict[str, Row]:
        """Each row's `id` cell is then its card's id. Identical rows are one, with their copies added up."""
        alike: dict[tuple[tuple[str, Text], ...], list[Row]] = {}
        for row in rows:
            alike.setdefault(tuple(each for each in row.items() if each[1]), []).append(row)
        merged = [self._with_copies(row, len(again) + 1) for row, *again in alike.values()]
        self._taken.update(self._stated_id(row[ID]) for row in merged if row[ID])
        found: dict[str, Row] = {}
        for row in merged:
            cell = row[ID] or row.get("name") or row[ID]
            id = self._id(row, cell)
            if id in found:
                hint = "Identical rows are copies of one card. Another card needs a name or an id of its own."
                message = f'"{cell}" is in row {found[id][ID].place.line} too'
                self.problems.add("duplicate", cell.place, message, hint)
            elif id:
                found[id] = {**row, ID: Text(id, cell.place)}
                if not row[ID] and id in self.game.components and name_key(cell) in self._names_of(id):
                    # It only told which card is meant, however it was spelt.
                    found[id] = {column: each for column, each in found[id].items() if column != "name"}
        return found

    def _names_of(self, id: str) -> tuple[str, str]:
        return name_key(id), name_key(self.game.components[id].name)

    def _with_copies(self, row: Row, times: int) -> Row:
        cell = row.get("copies", row[ID].part(0, 0))
        each = as_number(self.cell_reader.tidy(cell, "copies", "")) if cell else Component.copies
        return row if times == 1 or each is None else {**row, "copies": Text(str(each * times), cell.place)}

    def _id(self, row: Row, cell: Text) -> str:
        """Empty after a problem."""
        if not cell:
            self.problems.add("missing-key", cell.place, "this card needs an id or a name")
        elif not fits(cell):
            self.problems.add("too-large", cell.place, TOO_LONG)
        elif not row[ID]:
            return self._named(row, cell)
        elif id := self._stated_id(cell):
            return str(updated(Text(id, cell.place), self.game.renamed, self.problems))
        else:
            self.problems.add("bad-id", cell.place, f'"{cell}" cannot be an id', ID_HINT)
        return ""

    def _stated_id(self, cell: str) -> str:
        """`ART-002` gives `art_002`, and `7` gives `card_7`."""
        if cell in self.game.components or is_id(cell):
            return str(cell if cell in self.game.components else self._ids.get(cell.casefold(), cell))
        id = _as_id(re.sub(r"^(\d+)[.,]0+$", r"\1", cell))
        return self._ids.get(id, id)

    def _named(self, row: Row, name: Text) -> str:
        matches = self._matches(row, name)
        if len(matches) > 1:
            hint = 'Add a column headed "id", and give this row one of them.'
            message = f'"{name}" could be any of {listing([card.id for card in matches])}'
            self.problems.add("unclear-name", name.place, message, hint)
            return ""
        if matches:
            return str(matches[0].id)
        stem = _as_id(name)[:100] or "card_" + "_".join(f"{ord(each):x}" for each in name[:10])
        other = self.game.components.get(stem)
        if stem in self._reserved or as_truth(stem) is not None or (other and not other.is_card):
            stem += "_card"
        id = stem
        while id in self._taken:
            self._namesakes[stem] += 1
            id = f"{stem}_{self._namesakes[stem] + 1}"
        self._taken.add(id)
        return id

    def _matches(self, row: Row, name: str) -> list[Component]:
        """Cards come first. Another component is meant only if the row could be of its kind."""
        named, kind = self.cell_reader.named.get(name_key(name), []), self._stated_kind(row)
        matches = [
            each for each in named if kind in self.game.kinds and is_a(self.game.kinds, each.kind, kind)
        ]
        matches = matches or [each for each in named if each.is_card]
        if not (matches or kind):
            fitting = (each for each in named if self._has_fields(each.kind, row))
            matches = [each for each in fitting if each.text or not row.get("text")]
        for column, cell in row.items():
            if len(matches) > 1 and cell and column not in ("copies", FINGERPRINT):
                matches = [each for each in matches if self._agrees(each, column, cell)] or matches
        return matches

    def _agrees(self, card: Component, column: str, cell: Text) -> bool:
        return self.cell_reader.tidy(cell, column, card.kind) == columns.cells_of(card).get(column)

    def kind_of_new(self, row: Row) -> Text | None:
        """None after a problem."""
        id, kinds, stated = row[ID], self.card_kinds or ["card"], self._stated_kind(row)
        if stated and stated not in self.game.kinds and stated not in kinds:
            message = f'there is no kind "{stated}"'
            self.problems.add("unknown-name", stated.place, message, did_you_mean(stated, kinds))
            return None
        if stated:
            # A wider kind, such as "Card", leaves it to the fields.
            narrower = [k for k in kinds if k in self.game.kinds and is_a(self.game.kinds, k, stated)]
            found = None if self._has_fields(stated, row) else self._only_one(narrower, row)
            return Text(found or stated, stated.place)
        usual = "card" if "card" in kinds else kinds[0] if len(kinds) == 1 else None
        if usual and self._has_fields(usual, row):
            return Text(usual, id.place)
        are_cards = any(self._has_fields(kind, row) for kind in kinds)
        if found := self._only_one(kinds if are_cards else self.other_kinds, row) or usual:
            return Text(found, id.place)
        hint = f'Give it one in a column headed "kind". {did_you_mean("", kinds)}'.strip()
        hint = joined(self.near_name(row), hint, by=" ")
        self.problems.add("missing-key", stated.place, f'the new card "{id}" needs a kind', hint)
        return None

    def near_name(self, row: Row) -> str:
        """A hint, in case the row is no new card but an old one that is misspelt."""
        self._guesses += 1
        cards = (card.name for card in self.game.components.values() if card.is_card)
        name, id = row.get("name"), row[ID]
        if name is None or self._guesses > _GUESSES:
            return ""
        hint = respelling(name, cards, name.place)
        # With an id of its own, the row is a new card whatever its name.
        return hint if id.place.source == name.place.source or not id.place.source.text else str(hint)

    def _stated_kind(self, row: Row) -> Text:
        return self.cell_reader.tidy(row.get("kind", row[ID].part(0, 0)), "kind", "")

    def _only_one(self, kinds: Iterable[str], row: Row) -> str | None:
        """The kind that has the row's fields, or of several, the one that needs no more."""
        having = [kind for kind in kinds if self._has_fields(kind, row)]
        if len(having) > 1:
            having = [kind for kind in having if all(self._gives(row, c) for c in self.needed(kind))]
        return having[0] if len(having) == 1 else None

    def _has_fields(self, kind: str, row: Row) -> bool:
        fields = fields_of(self.game.kinds, kind) if kind in self.game.kinds else {}
        own = {columns.field_column(field) for field in fields}
        return not any(
            c in self.cell_reader.field_columns and c not in own and self._gives(row, c) for c in row
        )

    def _gives(self, row: Row, column: str) -> bool:
        return bool(row.get(column)) and not self.cell_reader.says_nothing(row[column], column, "")

    def needed(self, kind: str) -> list[str]:
        """The columns of the fields that have no default."""
        fields = fields_of(self.game.kinds, kind) if kind in self.game.kinds else {}
        return [columns.field_column(id) for id, field in fields.items() if field.default is None]


def _as_id(text: str) -> str:
    """Letters of any script stay as they are. Empty if there are none, and no digits."""
    plain = re.sub("['’]", "", unicodedata.normalize("NFKC", text).casefold())
    id = "_".join("".join(each if f"_{each}".isidentifier() else " " for each in plain).split())
    return f"card_{id}" if id.replace("_", "").isdigit() else id
