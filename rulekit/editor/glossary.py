"""Everything that a game declares, by name: what it is, in a designer's words, and where it is written."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from rulekit.compiler import Analysis
from rulekit.definition.files.tree import one_line
from rulekit.definition.model import DeclaredVariable, Definition
from rulekit.language import types as t
from rulekit.language.check.code.functions import FUNCTIONS
from rulekit.problems import Place, Text

_BUILT_IN = {
    "me": "The seat that acts.",
    "active": "The seat whose turn it is.",
    "seats": "The list of all seats.",
    "everyone": "The list of all seats.",
    "nobody": "An empty list of seats.",
    "players": "How many play.",
    "turn": "How many turns have begun.",
    "phase": "The id of the current phase.",
    "box": "The zone of all that is out of play.",
    "empty": "An empty list.",
    "nothing": "A missing value.",
}
_SIGHT = {"everyone": "everyone", "nobody": "nobody", "owner": "its owner", "others": "all but its owner"}


@dataclass(frozen=True)
class GlossaryEntry:
    name: str
    section: str
    """Such as `rules` or `fields`. For the language's own: `functions`, `values` or `locals`."""
    heading: str
    about: str = ""
    place: Place | None = None
    kind: str | None = None
    """For a field, or a variable that follows a dot."""


def declared(analysis: Analysis | None) -> dict[str, list[GlossaryEntry]]:
    """Of several with one name, the one that code means by it comes first."""
    found: dict[str, list[GlossaryEntry]] = {}
    game = analysis and analysis.definition
    own = [*_named_in_code(game, analysis), *_others(game)] if analysis and game else []
    for entry in (*own, *_built_in()):
        found.setdefault(entry.name, []).append(entry)
    return found


def _entry(
    id: Text, section: str, heading: str, *about: str | None, kind: str | None = None
) -> GlossaryEntry:
    lines = (textwrap.shorten(line[:2000], 600, placeholder=" ...") for line in about if line)
    return GlossaryEntry(str(id), section, heading, "\n".join(lines), id.place, kind)


def _named_in_code(game: Definition, analysis: Analysis) -> Iterator[GlossaryEntry]:
    verbs = analysis.vocabulary.verbs if analysis.vocabulary else {}
    for rule in game.rules.values():
        takes = ", ".join(f"{name}: {type}" for name, type in rule.takes.items())
        gives = verbs[rule.id].core.gives if rule.id in verbs else rule.gives
        heading = f"rule {rule.id}{f'({takes})' if takes else ''}{f' gives {gives}' if gives else ''}"
        reads = (f'A card can say "{wording}".' for wording in rule.reads[:3])
        yield _entry(rule.id, "rules", heading, rule.about or _comment(rule.id), *reads)
    for zone in game.zones.values():
        heading = f"zone {zone.id}{f'[{zone.per}]' if zone.per else ''}"
        said = f"A {zone.layout} of {zone.holds}, seen by {_SIGHT[zone.seen_by]}."
        yield _entry(zone.id, "zones", heading, said, _comment(zone.id))
    yield from (_variable(variable, None) for variable in game.variables.values())
    for id, table in game.tables.items():
        yield _entry(id, "tables", f"table {id}", one_line(table), _comment(id))
    for option in game.options.values():
        values = option.values and f"It can be: {', '.join(map(str, option.values))}."
        yield _entry(option.id, "options", f"option {option.id}", option.about, values or None)
    for card in game.components.values():
        facts = ", ".join(f"{name}: {one_line(value)}" for name, value in card.fields.items())
        section = "cards" if card.is_card else "components"
        yield _entry(card.id, section, f"{card.name}, {t.Thing(card.kind)}", card.text, facts)
    for die in game.dice.values():
        yield _entry(
            die.id, "dice", f"die {die.id}", f"Its faces: {', '.join(face for face, _ in die.faces)}."
        )
    for board in game.boards.values():
        yield _entry(board.id, "boards", f"board {board.id}", f"It has {len(board.neighbours)} places.")


def _others(game: Definition) -> Iterator[GlossaryEntry]:
    for kind in game.kinds.values():
        members = ", ".join([*kind.fields, *kind.variables])
        heading = f"kind {kind.id}{f', which is {t.Thing(kind.parent)}' if kind.parent else ''}"
        yield _entry(kind.id, "kinds", heading, members and f"It has: {members}.", _comment(kind.id))
    for kind in game.kinds.values():
        for field in kind.fields.values():
            heading = f"field {kind.id}.{field.id}: {field.type}"
            yield _entry(field.id, "fields", heading, _comment(field.id), kind=kind.id)
        yield from (_variable(variable, kind.id) for variable in kind.variables.values())
    for section in ("actions", "phases", "endings", "hooks"):
        entries: Mapping[str, Any] = getattr(game, section)
        for entry in entries.values():
            about = getattr(entry, "about", None) or getattr(entry, "says", None) or _comment(entry.id)
            yield _entry(entry.id, section, f"{section.removesuffix('s')} {entry.id}", about)


def _variable(variable: DeclaredVariable, kind: str | None) -> GlossaryEntry:
    heading = (
        f"variable {f'{kind}.' if kind else ''}{variable.id}{f': {variable.type}' if variable.type else ''}"
    )
    start = "" if variable.start is None else f"It starts as {one_line(variable.start)}. "
    said = f"{start}It is seen by {_SIGHT[variable.seen_by]}."
    return _entry(variable.id, "variables", heading, said, _comment(variable.id), kind=kind)


def _comment(id: Text) -> str:
    """The one that follows the key on its line."""
    text, end = id.place.source.text, id.place.start + len(id)
    return (
        text[end + 1 : end + 300].partition("\n")[0].strip().partition("# ")[2]
        if text.startswith(":  #", end)
        else ""
    )


def _built_in() -> Iterator[GlossaryEntry]:
    for name, (_, forms) in FUNCTIONS.items():
        yield GlossaryEntry(
            name, "functions", " or ".join(f"{name}({form})" for form in forms), "A built-in function."
        )
    for name, about in _BUILT_IN.items():
        yield GlossaryEntry(name, "values", name, about)
