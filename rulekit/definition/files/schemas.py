"""Loads the JSON Schemas, and gives a tree's scalars the types that they ask for."""

from __future__ import annotations

import json
import re
from functools import cache
from typing import Any, TypeAlias

from rulekit.definition.files.resources import SCHEMAS
from rulekit.definition.files.tree import EmptyValue, Map, Seq, as_number, as_truth
from rulekit.problems import Place, Text

Schema: TypeAlias = dict[str, Any]

_JSON_TYPES = {str: "string", int: "integer", bool: "boolean"}


@cache
def schema(name: str) -> Schema:
    """`schemas/NAME.schema.json`, or a part such as `game#/$defs/hook`, with each `$ref` filled in.

    Following references once, here, makes validation several times as fast.
    """
    file, _, pointer = name.partition("#")
    found = _follow(f"{file}.schema.json#{pointer}", "")[0]
    _link(found, f"{file}.schema.json", set())
    return found


@cache
def _document(file: str) -> Schema:
    document: Schema = json.loads((SCHEMAS / file).read_text(encoding="utf-8"))
    document.pop("$schema", None)
    document.pop("$id", None)
    return document


def _follow(reference: str, base: str) -> tuple[Schema, str]:
    file, _, pointer = reference.partition("#")
    found = _document(file or base)
    for step in pointer.split("/")[1:]:
        found = found[step]
    return found, file or base


def _link(part: Any, file: str, seen: set[int]) -> None:
    if not isinstance(part, dict | list) or id(part) in seen:
        return
    seen.add(id(part))
    borrowed: Schema = {}
    if isinstance(part, dict) and "$ref" in part:
        borrowed, home = _follow(part.pop("$ref"), file)
        _link(borrowed, home, seen)
        if "$ref" in borrowed:
            raise ValueError(f"{file} has references that lead only to each other")
    children = list(part.values() if isinstance(part, dict) else part)
    if isinstance(part, dict):
        part.update({key: value for key, value in borrowed.items() if key not in part})
    for child in children:
        _link(child, file, seen)


def types_of(part: Schema) -> list[str]:
    """The types that a schema allows; none if it does not say."""
    if "type" in part:
        return [part["type"]] if isinstance(part["type"], str) else part["type"]
    values = part.get("enum", [part["const"]] if "const" in part else [])
    return [_JSON_TYPES.get(type(value), "null") for value in values]


def child_schema(part: Schema, key: str) -> Schema | None:
    """The schema of a key's value, or None if the key is not allowed."""
    found = part.get("properties", {}).get(key)
    if found is None:
        patterns = part.get("patternProperties", {})
        matching = (each for pattern, each in patterns.items() if re.search(pattern, key))
        found = next(matching, part.get("additionalProperties", True))
    return found if isinstance(found, dict) else {} if found else None


def coerce(node: Any, part: Schema) -> Any:
    """A copy of the tree in the schema's types, as far as it fits. Where text is allowed, text stays."""
    branches = part.get("anyOf") or part.get("oneOf")
    if branches and "type" not in part:
        part = _branch(node, branches)
    types = types_of(part)
    if isinstance(node, Map | Seq) and _shape(node) not in types and "string" in types and node.end:
        # YAML took `is: [a, b]` or `says: {name}` for a list or a map.
        meant = node.place.source.text[node.place.start : node.end]
        return Text(meant, Place(node.place.source, node.place.start, meant))
    if isinstance(node, Map):
        items = ((key, coerce(value, child_schema(part, key) or {})) for key, value in node.items())
        return _with_places(Map(node.place, items), node)
    if isinstance(node, Seq):
        leading, rest = part.get("prefixItems", []), part.get("items") or {}
        values = (coerce(item, leading[n] if n < len(leading) else rest) for n, item in enumerate(node))
        return _with_places(Seq(node.place, values), node)
    return _scalar(node, part, types) if isinstance(node, Text) else node


def _with_places(copy: Any, original: Any) -> Any:
    for key, value in copy.items() if isinstance(copy, Map) else enumerate(copy):
        if isinstance(value, int):
            copy.places[key] = original.at(key)
    return copy


def _scalar(text: Text, part: Schema, types: list[str]) -> Any:
    if isinstance(text, EmptyValue) and types:
        if "object" in types and "string" not in types:
            return Map(text.place)
        if "array" in types and "string" not in types:
            return Seq(text.place)
        return None
    if not types or "string" in types:
        return text
    if ("integer" in types or "number" in types) and (number := as_number(text)) is not None:
        return number
    if "boolean" in types and (truth := as_truth(text)) is not None:
        return truth
    if types == ["array"]:
        return coerce(Seq(text.place, [text]), part)
    return text


def _shape(node: Any) -> str:
    return "object" if isinstance(node, Map) else "array" if isinstance(node, Seq) else "string"


def _branch(node: Any, branches: list[Schema]) -> Schema:
    """The first alternative that the node could be, going by its shape and its keys."""
    flat: list[Schema] = [
        each for branch in branches for each in branch.get("anyOf") or branch.get("oneOf") or [branch]
    ]
    if isinstance(node, Text):
        for branch in flat:
            types = types_of(branch)
            if "string" in types or isinstance(_scalar(node, branch, types), int):
                return branch
    fitting = [branch for branch in flat if _shape(node) in (types_of(branch) or [_shape(node)])]
    if isinstance(node, Map):
        fitting.sort(key=lambda branch: sum(child_schema(branch, key) is None for key in node))
    textual = [branch for branch in flat if "string" in types_of(branch)]
    return (fitting or textual or flat)[0]
