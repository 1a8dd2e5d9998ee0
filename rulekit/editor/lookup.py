"""What the word at the cursor means, and where it is declared."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path

from rulekit.definition.files.schemas import child_schema
from rulekit.editor.diagnosis import Diagnosis, Use
from rulekit.editor.glossary import GlossaryEntry, declared
from rulekit.editor.whereabouts import PROSE, Whereabouts, branches
from rulekit.language import types as t
from rulekit.problems import Place

_SECTIONS = {
    **dict.fromkeys(
        ("kind", "is", "holds", "per", "type", "ring", "each", "takes", "gives", "fields"), "kinds"
    ),
    **dict.fromkeys(("during", "phase"), "phases"),
    **dict.fromkeys(("choose", "options", "offered", "not_offered"), "actions"),
    **dict.fromkeys(("result", "reason"), "endings"),
}
"""Where a name under such a key is looked for first."""
_LEADS = {"every": "kinds", "a": "kinds", "an": "kinds", "game": "endings"}
"""The same for a name after such a word."""


def look_up(word: str, index: int, path: Path, spot: Whereabouts, found: Diagnosis) -> GlossaryEntry | None:
    """`index` is where the word begins in the file."""
    entries = declared(found.analysis).get(word, [])
    uses = (use for use in found.uses if use.name == word and use.place.source.path == path)
    if use := next((use for use in uses if use.place.index == index), None):
        return _of_use(use, entries, spot, found)
    if spot.is_key:
        is_new = " " in spot.before + spot.after or spot.path[-1:] == ("takes",)
        return None if is_new else _of_key(word, entries, spot, found)
    if "".join(spot.path[-1:]) in PROSE or re.search(r"\b(let|for|each|any|all) +\w+$", spot.before):
        return None
    lead = re.search(r"(\w+)(\.| +)\w*$", spot.before)
    sections = [
        _LEADS.get(lead[1], lead[1]) if lead else "",
        *(_SECTIONS.get(key) for key in spot.path[:-3:-1]),
    ]
    follows_dot = bool(lead and lead[2] == ".")
    entries = sorted(entries, key=lambda entry: bool(entry.kind) != follows_dot)
    return next(
        (e for section in sections for e in entries if e.section == section), next(iter(entries), None)
    )


def members(entries: list[GlossaryEntry], owner: t.Type | None, found: Diagnosis) -> list[GlossaryEntry]:
    """Those that can follow a dot after such a value."""
    vocabulary = found.analysis and found.analysis.vocabulary
    if owner == t.SEAT or not (vocabulary and isinstance(owner, t.Thing)):
        return [entry for entry in entries if entry.kind == "seat" and owner == t.SEAT]
    catalog = vocabulary.names.catalog
    kinds = catalog.lineages
    return [
        e for e in entries if e.kind in kinds and owner.kind in kinds and catalog.related(e.kind, owner.kind)
    ]


def _of_use(
    use: Use, entries: list[GlossaryEntry], spot: Whereabouts, found: Diagnosis
) -> GlossaryEntry | None:
    typed = f"{use.name}: {use.type}" if use.type not in (None, t.UNKNOWN) else use.name
    if use.is_local:
        return GlossaryEntry(use.name, "locals", typed, place=_binding(use, spot, found))
    fitting = members(entries, use.owner, found) if use.owner else [each for each in entries if not each.kind]
    if not fitting:
        return GlossaryEntry(use.name, "values", typed) if typed != use.name else None
    return replace(fitting[0], heading=typed) if fitting[0].section == "values" else fitting[0]


def _binding(use: Use, spot: Whereabouts, found: Diagnosis) -> Place | None:
    """The nearest `let`, `for` or the like above, within its entry; or else what the rule takes."""
    source, game = use.place.source, found.analysis and found.analysis.definition
    entry = getattr(game, spot.path[0], None)
    entry = entry.get("".join(spot.path[1:2])) if isinstance(entry, dict) else None
    id = getattr(entry, "id", None)
    start = id.place.start if id and id.place.source == source and id.place.start < use.place.start else 0
    pattern = re.compile(
        rf"""(?:\b(?:let|for|each|any|all)|[:,]) +["']?({re.escape(use.name)}) *(?:=|\bin\b)"""
    )
    near = [*pattern.finditer(source.text, use.place.start, use.place.index)]
    hooked = next(iter(getattr(entry, "targets", ())), "")
    rule = game and game.rules.get(hooked.removeprefix("rules.") or id or "")
    taken = next((name.place for name in (rule.takes if rule else ()) if name == use.name), None)
    if not near and taken:
        return taken
    # What is gathered may be named further on, and a pick is named under another key.
    found_at = near or [*pattern.finditer(source.text, start, use.place.index)]
    return Place(source, found_at[-1].start(1)) if found_at else None


def _of_key(
    word: str, entries: list[GlossaryEntry], spot: Whereabouts, found: Diagnosis
) -> GlossaryEntry | None:
    for part in branches(spot.schema):
        if word in part.get("properties", ()):
            return GlossaryEntry(word, "keys", word, (child_schema(part, word) or {}).get("description", ""))
    in_component = len(spot.path) == {"cards": 2, "components": 3}.get("".join(spot.path[:1]))
    game = found.analysis and found.analysis.definition
    if in_component and game and (card := game.components.get(spot.path[-1])):
        entries = members(entries, t.Thing(card.kind), found)
    section = "kinds" if spot.path == ("components",) else "".join(spot.path[-1:])
    return next((entry for entry in entries if entry.section == section), next(iter(entries), None))
