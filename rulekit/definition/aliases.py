"""A game's `renamed` ids. What still uses an old one works, and gets a notice."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from rulekit.definition.files.includes import ENTRY_SECTIONS
from rulekit.definition.files.schemas import Schema, child_schema, schema
from rulekit.definition.files.tree import EmptyValue, Map, Seq
from rulekit.problems import Hint, Place, Problems, Repair, Text

Aliases = Mapping[str, str]

_VERBS = ("add", "change", "replace", "remove", "place")
_PROSE = ("name", "about", "text", "printed", "flavor", "notes", "says", "prompt", "message", "own columns")
_NAMES = re.compile(r"((list|zone|table) of )*[\w.]+")
"""A value that is an id, a path or a type. Code with more in it is left to the parser."""


def aliases_in(tree: Map) -> dict[str, str]:
    """The latest id for each old one, unless something has taken the old one since."""
    written = tree.get("renamed")
    if not isinstance(written, Map):
        return {}
    steps = {str(old): str(new) for old, new in written.items() if isinstance(new, Text)}
    taken, found = set(_declared(tree)), {}
    for old in steps.keys() - taken:
        trail = {old: None}
        while (new := steps.get(next(reversed(trail)))) and new not in trail and new not in taken:
            trail[new] = None
        found[old] = new or next(reversed(trail))
    return found


def check_aliases(tree: Map, known: set[str], problems: Problems) -> dict[str, str]:
    """`known` has the ids that are made and not written."""
    aliases, declared = aliases_in(tree), {str(id): id for id in _declared(tree)}
    for old, new in tree.get("renamed", {}).items():
        if old in declared and declared[old].place.source == old.place.source:
            message = f'"{old}" still names something, at {declared[old].place}'
            problems.add("name-taken", old.place, message, "Rename that too.")
        elif old in aliases and aliases[old] not in declared and aliases[old] not in known:
            problems.notice("unknown-name", new.place, f'nothing is called "{aliases[old]}"')
    return aliases


def notice_renamed(old: str, new: str, at: Place, problems: Problems) -> None:
    hint = Hint("The old name still works.", Repair(old, new, at))
    problems.notice("renamed", at, f'"{old}" is now called "{new}"', hint)


def updated(text: Text, aliases: Aliases, problems: Problems) -> Text:
    """With the new id for each word that is an old one."""

    def word(found: re.Match[str]) -> str:
        if found[0] in aliases:
            notice_renamed(found[0], aliases[found[0]], text.at(*found.span()), problems)
        return aliases.get(found[0], found[0])

    new = re.sub(r"\w+", word, text)
    return text if new == text else Text(new, text.place)


def updated_mod(mod: Map, game: Map, problems: Problems) -> Map:
    """A mod's sections and patches, in the ids that the game has now."""
    own = set(_declared(mod))
    aliases = {old: new for old, new in aliases_in(game).items() if old not in own}
    if not aliases:
        return mod
    updater, root = _Updater(aliases, problems), schema("game")
    sections = (
        (key, updater.value(value, root if key in _VERBS else child_schema(root, key) or {}, key == "remove"))
        if key != "renamed"
        else (key, value)
        for key, value in mod.items()
    )
    return Map(mod.place, sections)


class _Updater:
    def __init__(self, aliases: Aliases, problems: Problems) -> None:
        self._aliases, self._problems = aliases, problems

    def value(self, node: Any, part: Schema, are_paths: bool) -> Any:
        if isinstance(node, Text):
            if isinstance(node, EmptyValue) or not _NAMES.fullmatch(node):
                return node
            return self._path(node, part)[0] if are_paths else updated(node, self._aliases, self._problems)
        copy: Map | Seq
        if isinstance(node, Seq):
            copy = Seq(node.place, (self.value(item, part, are_paths) for item in node))
        else:
            copy = Map(node.place)
            for key, value in node.items():
                path, inner = self._path(key, part)
                is_prose = path.rpartition(".")[2] in _PROSE
                copy[path] = value if is_prose else self.value(value, inner, are_paths)
        copy.end = node.end
        return copy

    def _path(self, path: Text, part: Schema) -> tuple[Text, Schema]:
        """The format's own keys stay: a field `cost` may be renamed, and an action's `cost` is not."""
        steps = []
        for found in re.finditer(r"[^.]+", path):
            step = path.part(*found.span())
            steps.append(
                step if step in part.get("properties", ()) else updated(step, self._aliases, self._problems)
            )
            part = child_schema(part, steps[-1]) or {}
        return Text(".".join(steps), path.place) if steps != re.findall(r"[^.]+", path) else path, part


def _declared(tree: Map) -> Iterator[Text]:
    """Every id that is written as a key, and the names of what actions pick."""
    for section in (*ENTRY_SECTIONS, "kinds", "components"):
        for id, entry in _entries(tree, section).items():
            yield id
            if section == "components":
                yield from (
                    (each for each in entry if isinstance(each, Text)) if isinstance(entry, Map | Seq) else ()
                )
            elif section in ("kinds", "rules"):
                for key in ("fields", "variables", "one_for_each", "takes"):
                    yield from _entries(entry, key)
            elif (
                section == "actions"
                and isinstance(entry, Map)
                and isinstance(pick := entry.get("pick"), Text)
            ):
                yield from (
                    pick.part(*found.span(1)) for found in re.finditer(r"(?:^|,)\s*(\w+)\s+in\b", pick)
                )


def _entries(node: Any, key: str) -> Mapping[Text, Any]:
    found = node.get(key) if isinstance(node, Map) else None
    return found if isinstance(found, Map) else {}
