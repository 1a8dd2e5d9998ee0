"""A card as a row of cells: the columns, what each holds, and the fingerprint that tells an edit."""

from __future__ import annotations

import hashlib
import json
import re
import unicodedata
from collections.abc import Iterable, Mapping

from rulekit.definition.files import yaml_slips
from rulekit.definition.files.spreadsheets.header import ID, INVISIBLE, heading_key
from rulekit.definition.files.spreadsheets.tabs import DATE, UNSAVED
from rulekit.definition.files.tree import as_number, as_truth, is_id, one_line
from rulekit.definition.kinds import fields_of
from rulekit.definition.model import Component, Definition, Value

FINGERPRINT = "fingerprint"
NUMBERS, FIELDS, OWN = "numbers.", "fields.", "own."
"""Prefixes of columns. The last two stand in a heading only where it would be misread without them."""
LEADING = (ID, "name", "kind", "copies")
TRAILING = ("effect", "flavor", "notes")
PRINTED, BY_HAND = "text.printed", "text.by_hand"
"""A heading that is just `printed` or `by_hand` is a field, or one of the designer's own columns."""
ODD_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
ERROR = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|NULL!|NUM!|SPILL!|CALC!|ERROR!)|Err:\d{3}|#{4,}")

_MISREAD = re.compile(
    r"'*(\s*[=+\-@＝＋－＠].*|0\d+|\d{12,}|\d+[ /.:,eE-][\d /.:,eE+%-]*|\d+%"
    f"|{ERROR.pattern}|{UNSAVED}|{DATE}.*)",
    re.DOTALL,
)
"""What a spreadsheet would take for a formula, a date, an error or a number to respell."""
_MARK_LETTERS = 6
_VERSION = "fp"


def field_column(field: str) -> str:
    return FIELDS + field if field.casefold() in (ID, FINGERPRINT) else field


def known_columns(game: Definition) -> list[str]:
    names = [*LEADING, "text", PRINTED, BY_HAND, *TRAILING]
    names += (field_column(field) for kind in game.kinds.values() for field in kind.fields)
    names += (NUMBERS + number for card in game.components.values() for number in card.numbers)
    return list(dict.fromkeys(names))


def columns_for(cards: Iterable[Component]) -> list[str]:
    cards = list(cards)
    fields = dict.fromkeys(field_column(name) for card in cards for name in card.fields)
    numbers = dict.fromkeys(NUMBERS + name for card in cards for name in card.numbers)
    trailing = [name for name in TRAILING if name != "effect" or any(card.effect for card in cards)]
    own = dict.fromkeys(OWN + heading for card in cards for heading in card.own_columns)
    wording = [PRINTED] * any(card.printed for card in cards) + [BY_HAND] * any(
        card.by_hand for card in cards
    )
    return [*LEADING, *fields, "text", *wording, *numbers, *trailing, *own]


def cells_of(card: Component) -> dict[str, str]:
    """By column. Defaults are filled in."""
    cells = {name: str(getattr(card, name) or "").strip() for name in (ID, "name", "kind", "text", *TRAILING)}
    cells |= {
        "copies": str(card.copies),
        PRINTED: (card.printed or "").strip(),
        BY_HAND: "true" * card.by_hand,
    }
    cells |= {field_column(name): _spelt(value) for name, value in card.fields.items()}
    cells |= {OWN + heading: value.strip() for heading, value in card.own_columns.items()}
    return cells | {NUMBERS + name: str(number) for name, number in card.numbers.items()}


def type_of(column: str, kind: str, game: Definition) -> str:
    """A type of the rule language, or `code`."""
    if column == "copies" or column.startswith(NUMBERS):
        return "number"
    if column == BY_HAND:
        return "truth"
    field = fields_of(game.kinds, kind).get(column.removeprefix(FIELDS)) if kind in game.kinds else None
    return " ".join(field.type.split()) if field else "code" if column == "effect" else "text"


def _spelt(value: Value) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(_item, value))
    return one_line(value) if isinstance(value, Mapping) else "" if value == "nothing" else value.strip()


def _item(value: Value) -> str:
    if not isinstance(value, str):
        return f"[{_spelt(value)}]"
    return value if is_id(value) or as_number(value) is not None else json.dumps(value, ensure_ascii=False)


def protected(cell: str, type: str) -> str:
    """With an apostrophe in front, if a spreadsheet would otherwise run it or change it."""
    cell = _without_controls(cell).strip()
    is_number = type == "number" and as_number(cell) is not None and not cell.startswith("+")
    return f"'{cell}" if _MISREAD.fullmatch(cell) and not is_number else cell


def _without_controls(cell: str) -> str:
    """A workbook cannot hold them, and a terminal would obey them."""
    return yaml_slips.CONTROL.sub(" ", re.sub(r"\r\n?", "\n", cell))


def unprotected(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _MISREAD.fullmatch(cell) else cell


def comparable(cell: str, type: str) -> str:
    """Equal for cells that differ only in what saving a sheet changes."""
    text = ODD_SPACES.sub(" ", INVISIBLE.sub("", unicodedata.normalize("NFC", _without_controls(cell))))
    if type == "code":
        return "\n".join(line.rstrip() for line in text.strip().splitlines())
    if (number := as_number(text)) is not None:
        return str(number)
    if (truth := as_truth(text)) is not None and (type == "truth" or text.casefold() in ("true", "false")):
        return str(truth)
    if type.startswith("list "):
        return re.sub(r"\s*,\s*", ",", text.strip())
    return "\n".join(" ".join(line.split()) for line in text.strip().splitlines())


def mark(id: str, column: str, cell: str) -> str:
    """Stands for one comparable cell. Letters only, which no spreadsheet reinterprets."""
    digest = hashlib.sha256(json.dumps([id, heading_key(column), cell]).encode()).digest()
    return "".join(chr(ord("a") + byte % 26) for byte in digest[:_MARK_LETTERS])


def fingerprint(id: str, cells: Mapping[str, str]) -> str:
    """The marks of a row's comparable cells. They need no order, so columns can be moved or deleted."""
    return _VERSION + "".join(mark(id, column, cell) for column, cell in {**cells, ID: id}.items())


def marks_in(fingerprint: str, id: str) -> frozenset[str]:
    """Empty if the fingerprint is missing, or came with a row that was copied from another card."""
    letters = fingerprint.strip().casefold().removeprefix(_VERSION)
    marks = frozenset(letters[at : at + _MARK_LETTERS] for at in range(0, len(letters), _MARK_LETTERS))
    return marks if mark(id, ID, id) in marks else frozenset()
