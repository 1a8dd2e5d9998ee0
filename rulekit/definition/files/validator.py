"""Checks a tree against a schema, and says what is wrong in a designer's words."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from jsonschema import Draft202012Validator, FormatChecker, ValidationError

from rulekit.definition.files.schemas import child_schema, coerce, schema, types_of
from rulekit.definition.files.tree import KeyPath, Map, Node, Seq, is_id
from rulekit.definition.files.yaml_slips import space_after
from rulekit.problems import Hint, Place, Problem, ProblemCode, Problems, Text, did_you_mean, limits, nearest

ID_HINT = "An id is made of letters, digits and _, and is not just a number."
TOO_LONG = f"an id or a name can have at most {limits.NAME_CHARACTERS} characters"
_TYPE_WORDS = {
    "string": "text",
    "integer": "a whole number",
    "number": "a whole number",
    "boolean": "true or false",
    "array": "a list",
    "object": 'entries of the form "key: value"',
}
_BOUNDS = {
    "minimum": "must be at least {:,}",
    "maximum": "can be at most {:,}",
    "minItems": "needs at least {:,} in its list",
    "maxItems": "can have at most {:,} in its list",
    "minProperties": "needs at least {:,} of its entries",
    "maxProperties": "can have at most {:,} of its entries",
    "minLength": "needs at least {:,} character(s)",
    "maxLength": "can have at most {:,} character(s)",
}
_CODES: dict[str, ProblemCode] = {
    "type": "wrong-type",
    "anyOf": "wrong-type",
    "oneOf": "wrong-type",
    "uniqueItems": "duplicate",
}
_MOST_FAULTS = 1000


@dataclass(frozen=True)
class Conformed:
    tree: Any
    """Maps, lists and `Text`, with ints and bools where the schema allows no text."""
    faults: tuple[KeyPath, ...]
    """The paths to what was reported: a wrong value, an unknown key, or a map that lacks a key."""


def conform(tree: Node, schema_name: str, problems: Problems) -> Conformed:
    """Coerces and validates against `schemas/NAME.schema.json`, or a part such as `game#/$defs/hook`."""
    coerced = coerce(tree, schema(schema_name))
    faults: list[KeyPath] = []
    for error in _validator(schema_name).iter_errors(coerced):
        for cause in _causes(error):
            for path, problem in _explain(cause, coerced, tree, hints=len(faults) < _MOST_FAULTS):
                faults.append(path)
                if problem and len(faults) <= _MOST_FAULTS:
                    problems.add(problem.code, problem.place, problem.message, problem.hint)
    return Conformed(coerced, tuple(faults))


def fits(name: str) -> bool:
    return len(name) <= limits.NAME_CHARACTERS


def unknown_key_hint(key: Text, entry: Map, known: list[str]) -> str:
    if not entry[key] and (slip := _slip_hint(key)):
        return slip
    hint = did_you_mean(key, known)
    meant = nearest(key, known)
    would_be_twice = meant in entry and entry.key(meant).place.source == key.place.source
    return str(hint) if would_be_twice else hint


def _squeezed(text: Text) -> str:
    found = re.match(r"[\w.]+(?=:\S)", text)
    if not found:
        return ""
    # The repair is made in the source, as it is meant to change what YAML reads.
    colon = Place(text.place.source, text.at(found.end()).index)
    is_plain = text.place.index == text.place.start and text[found.end() + 1].isalnum()
    return Hint("Put a space after the colon.", *[space_after(colon)] * is_plain)


def _slip_hint(key: Text) -> str:
    """Why YAML may have taken something for a key with no value."""
    before = key.place.source.text[max(0, key.place.start - 20) : key.place.start]
    if hint := _squeezed(key):
        return hint
    if before.rstrip().endswith(",") and not key.place.source.text.startswith(f"{key}:", key.place.start):
        return 'Inside { }, a comma ends the value. Put text or code that has one in "straight quotes".'
    return ""


@cache
def _validator(name: str) -> Draft202012Validator:
    formats = FormatChecker([])
    formats.checks("id")(lambda value: not isinstance(value, str) or (is_id(value) and fits(value)))
    formats.checks("name")(lambda value: not isinstance(value, str) or fits(value))
    return Draft202012Validator(schema(name), format_checker=formats)


def _causes(error: ValidationError) -> Iterator[ValidationError]:
    """Of several alternatives that all failed, the errors of the one that came nearest."""
    branches: dict[Any, list[ValidationError]] = {}
    for each in error.context or ():
        branches.setdefault(each.relative_schema_path[0], []).append(each)
    near = [
        errors
        for errors in branches.values()
        if not any(each.validator == "type" and not each.relative_path for each in errors)
    ]
    if not near:
        yield error
    for each in min(near, key=len, default=[]):
        yield from _causes(each)


def _explain(
    error: Any, coerced: Any, original: Node, hints: bool
) -> Iterator[tuple[KeyPath, Problem | None]]:
    path, value = tuple(error.absolute_path), error.instance
    if "propertyNames" in error.absolute_schema_path and isinstance(value, Text):
        path += (value,)
    names = [step for step in path if isinstance(step, str)]
    subject = f'"{names[-1]}"' if names else "this file"
    if error.validator == "additionalProperties":
        known = list(error.schema.get("properties", ()))
        for key in value:
            if child_schema(error.schema, key) is None:
                hint = unknown_key_hint(key, value, known) if hints else ""
                if not names and key == "scenarios":
                    hint = 'Scenarios go in the "tests" folder of a game or a mod.'
                if not names and "change" in known and "." in key:
                    hint = 'Indent it under "change:".'
                if len(names) > 1 and not hint.startswith(("Did", "Put", "Inside")):
                    hint = f'{subject} stands under "{names[-2]}". {hint}'.strip()
                yield (
                    (*path, key),
                    Problem("unknown-key", key.place, f'{subject} cannot have the key "{key}"', hint),
                )
    elif not hints:
        yield path, None
    elif value is None and path and isinstance(path[-1], Text) and (hint := _slip_hint(path[-1])):
        yield path, Problem("missing-key", path[-1].place, f"{subject} has no value", hint)
    elif error.validator == "required":
        yield from _missing(error, path, subject, _key_place(coerced, path))
    else:
        if path and isinstance(path[-1], int):
            subject = f"an item of {subject}"
        place = getattr(value, "place", None) or _value_place(original, path)
        yield path, Problem(_code(error), place, *_complaint(error, subject))


def _missing(
    error: Any, path: KeyPath, subject: str, place: Place
) -> Iterator[tuple[KeyPath, Problem | None]]:
    strays = [key for key in error.instance if child_schema(error.schema, key) is None][:20]
    for key in error.validator_value:
        if key not in error.instance:
            misspelt = any(nearest(stray, [key]) for stray in strays)
            hint = (child_schema(error.schema, key) or {}).get("description", "")
            yield path, None if misspelt else Problem("missing-key", place, f'{subject} needs "{key}"', hint)


def _code(error: Any) -> ProblemCode:
    if error.instance is None:
        return "missing-key"
    if error.validator == "format":
        return "bad-id" if fits(error.instance) else "too-large"
    return _CODES.get(error.validator, "wrong-value")


def _complaint(error: Any, subject: str) -> tuple[str, str]:
    keyword, wanted, value = error.validator, error.validator_value, error.instance
    about = error.schema.get("description", "") if isinstance(error.schema, dict) else ""
    if value is None:
        return f"{subject} has no value", about
    if keyword in ("enum", "const"):
        allowed = wanted if keyword == "enum" else [wanted]
        return f"{subject} cannot be {_shown(value)}", did_you_mean(str(value), allowed)
    if keyword == "format" and not fits(value):
        return TOO_LONG, f"{_shown(value)} has {len(value):,}."
    if keyword == "format" and wanted == "id":
        return f"{_shown(value)} cannot be an id", ID_HINT
    if keyword in _BOUNDS:
        return f"{subject} {_BOUNDS[keyword].format(wanted)}", about
    if keyword == "uniqueItems":
        return f"{subject} has the same item twice", ""
    if keyword == "type" or (keyword in ("anyOf", "oneOf") and error.context):
        parts = [error.schema] if keyword == "type" else wanted
        types = [name for part in parts for name in types_of(part)]
        return f"{subject} should be {_type_words(types)}, not {_shown(value)}", _type_hint(
            value, types, about
        )
    return f"{subject} cannot be {_shown(value)}", about


def _type_words(types: list[str]) -> str:
    if "string" in types:
        types = [name for name in types if name in ("string", "array", "object")]
    return " or ".join(dict.fromkeys(_TYPE_WORDS[name] for name in types if name in _TYPE_WORDS))


def _type_hint(value: Any, types: list[str], about: str) -> str:
    if "string" in types and isinstance(value, Map | Seq):
        return 'For text or code of several lines, put a "|" after the key, as in "do: |".'
    return ("object" in types and isinstance(value, Text) and _squeezed(value)) or about


def _shown(value: Any) -> str:
    if isinstance(value, Map | Seq):
        return "a list" if isinstance(value, Seq) else '"key: value" entries'
    text = str(value).lower() if isinstance(value, bool) else str(value).strip()
    return f'"{text}"' if len(text) <= 40 else f'"{text[:37]}..."'


def _value_place(node: Any, path: KeyPath) -> Place:
    for step in path:
        if isinstance(node, Map | Seq):
            node = node[step]
    place: Place = node.place
    return place


def _key_place(node: Any, path: KeyPath) -> Place:
    for step in path[:-1]:
        node = node[step]
    if not path:
        return _value_place(node, path)
    return node.key(path[-1]).place if isinstance(node, Map) else _value_place(node, path[-1:])
