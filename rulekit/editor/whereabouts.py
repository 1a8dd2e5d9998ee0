"""Where in a file's YAML the cursor is, and what the schema says of that spot."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rulekit.definition.files.salvage import read_sound_entries
from rulekit.definition.files.schemas import Schema, child_schema, schema
from rulekit.definition.files.tree import Map, Seq
from rulekit.definition.files.yaml_slips import SHOWN_KEYS
from rulekit.editor.projects import Role
from rulekit.problems import DefinitionError, Problems, Source
from rulekit.problems.listener import CARET

PROSE = SHOWN_KEYS | {"printed", "help", "reads", "whenever", "example", "say"}
"""Keys whose value is for people to read."""
_PATCHES = ("change", "add", "replace", "remove", "place")


@dataclass(frozen=True)
class Whereabouts:
    path: tuple[str, ...]
    """The keys that lead here. Under a mod's `change` and its like, the path into the game."""
    is_key: bool
    """The path then leads to the map that holds the key."""
    schema: Schema
    """Of what the path leads to."""
    before: str
    after: str
    """What the key or the value says on either side of the cursor."""
    siblings: tuple[str, ...] = ()
    is_patch: bool = False

    @property
    def is_card_text(self) -> bool:
        depth = {"cards": 3, "components": 4}.get("".join(self.path[:1]))
        return not self.is_key and len(self.path) == depth and self.path[-1] == "text"


def whereabouts(text: str, role: Role) -> Whereabouts | None:
    """Of the caret in this text. None if it is in a comment, or in YAML that cannot be read."""
    try:
        tree = read_sound_entries(Source("", text), Problems(), set())
    except DefinitionError:
        return None
    for path, holder, written in _holding_caret(tree, ()):
        before, _, after = written.partition(CARET)
        part, is_key = schema(role), holder is not None
        if is_patch := role == "mod" and path[:1] in [(each,) for each in _PATCHES]:
            is_key = is_key or path == ("remove", 0)
            steps = [step for key in path[1:] if isinstance(key, str) for step in key.split(".")]
            part, path = schema("game"), (*steps, *(before.split(".")[:-1] if is_key else ()))
            before, after = (
                (before.rpartition(".")[2], after.partition(".")[0]) if is_key else (before, after)
            )
        for step in path:
            part = _inside(part, step)
        keys = tuple(str(step) for step in path if isinstance(step, str))
        return Whereabouts(keys, is_key, part, before, after, tuple(map(str, holder or ())), is_patch)
    return None


def branches(part: Schema) -> list[Schema]:
    """A schema, and each of its alternatives."""
    return [
        part,
        *(each for branch in part.get("anyOf") or part.get("oneOf") or () for each in branches(branch)),
    ]


def _inside(part: Schema, step: str | int) -> Schema:
    found = (
        each.get("items") if isinstance(step, int) else child_schema(each, step) for each in branches(part)
    )
    return next(filter(None, found), {})


def _holding_caret(node: Any, path: tuple[Any, ...]) -> Iterator[tuple[tuple[Any, ...], Map | None, str]]:
    """Each key with its map, and each value. Any item of a list counts as its first."""
    if isinstance(node, Map):
        for key, value in node.items():
            yield from [(path, node, key)] if CARET in key else _holding_caret(value, (*path, key))
    elif isinstance(node, Seq):
        for item in node:
            yield from _holding_caret(item, (*path, 0))
    elif CARET in node:
        yield path, None, node
