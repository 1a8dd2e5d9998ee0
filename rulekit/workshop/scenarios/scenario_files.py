"""Reads the scenario files of a game or a mod, and works out what each scenario starts from."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulekit.definition.aliases import Aliases, updated
from rulekit.definition.files.finder import SUFFIXES, yaml_files
from rulekit.definition.files.schemas import Schema, child_schema, schema
from rulekit.definition.files.sources import NOTHING_UNSAVED, Unsaved, read_source
from rulekit.definition.files.tree import Map, Seq, listed
from rulekit.definition.files.validator import conform
from rulekit.definition.files.yaml_reader import read_tree, report_repeat
from rulekit.problems import DefinitionError, Problems, Text, did_you_mean

_NO_IDS = ("about", "covers", "mods", "set", "type")


@dataclass(frozen=True)
class Layer:
    """One `given` as it was written, and the folder that its paths start from."""

    keys: Map
    folder: Path


@dataclass(frozen=True)
class Scenario:
    name: Text
    covers: tuple[str, ...]
    layers: tuple[Layer, ...]
    """Each adds to those before it."""
    steps: tuple[Map, ...]

    def is_about(self, text: str) -> bool:
        """Whether the text is in its name, or is something that it covers."""
        return text.casefold() in self.name.casefold() or text.casefold() in map(str.casefold, self.covers)

    def stating(self, *keys: str) -> Map | None:
        """The last layer that has any of these keys."""
        return next((layer.keys for layer in reversed(self.layers) if layer.keys.keys() & set(keys)), None)

    def given(self, key: str, default: Any = None) -> Any:
        keys = self.stating(key)
        return default if keys is None else keys[key]


@dataclass(frozen=True)
class ScenarioFile:
    tree: Map
    folder: Path


def read_folder(folder: Path, prefix: str, problems: Problems, unsaved: Unsaved) -> list[ScenarioFile]:
    """A file that has a problem is left out, and so is a mod that the scenarios keep beside them."""
    paths = yaml_files(folder)
    mods = [path.parent for path in paths if path.stem == "mod" and path.suffix in SUFFIXES]
    files = [
        read_file(path, prefix + path.relative_to(folder.parent).as_posix(), problems, unsaved)
        for path in paths
        if not any(path.is_relative_to(mod) for mod in mods)
    ]
    return [file for file in files if file]


def read_file(
    path: Path, name: str, problems: Problems, unsaved: Unsaved = NOTHING_UNSAVED
) -> ScenarioFile | None:
    try:
        conformed = conform(read_tree(read_source(path, name, unsaved), problems), "scenario", problems)
    except DefinitionError as error:
        problems.extend(error.problems)
        return None
    return None if conformed.faults else ScenarioFile(conformed.tree, path.parent)


def in_new_ids(file: ScenarioFile, aliases: Aliases, problems: Problems) -> ScenarioFile:
    """For a game that has renamed something. The names of scenarios, and the sentences of events, stay."""

    def update(node: Any, part: Schema) -> Any:
        if isinstance(node, Text):
            return updated(node, aliases, problems)
        if isinstance(node, Seq):
            return Seq(node.place, (update(item, part.get("items") or part) for item in node))
        if not isinstance(node, Map):
            return node
        copy = Map(node.place)
        copy.places = node.places
        for key, value in node.items():
            inner, is_standard = child_schema(part, key) or {}, key in part.get("properties", ())
            if is_standard and key in ("events", "no_events"):
                value = Map(value.place, ((seat, events(each)) for seat, each in value.items()))
            elif not (is_standard and key in _NO_IDS):
                value = update(value, inner)
            copy[key if is_standard or "steps" in inner.get("properties", ()) else update(key, {})] = value
        return copy

    def events(node: Any) -> Any:
        if isinstance(node, Seq):
            return Seq(node.place, map(events, node))
        return update(node, schema("scenario#/$defs/event")) if isinstance(node, Map) else node

    return ScenarioFile(update(file.tree, schema("scenario")), file.folder)


def named_positions(files: list[ScenarioFile], problems: Problems) -> dict[Text, Layer]:
    found: dict[Text, Layer] = {}
    for file in files:
        for name, keys in file.tree.get("positions", {}).items():
            if name in found:
                report_repeat(name, next(known for known in found if known == name), problems)
            found[name] = Layer(keys, file.folder)
    return found


def scenarios_in(
    file: ScenarioFile, positions: Mapping[Text, Layer], problems: Problems
) -> Iterator[Scenario]:
    for name, entry in file.tree.get("scenarios", {}).items():
        givens = [keys for keys in (file.tree.get("given"), entry.get("given")) if keys]
        if givens and "from" in givens[-1]:
            givens = givens[-1:]
        layers = [Layer(keys, file.folder) for keys in givens]
        if _prepend_positions(layers, positions, problems):
            yield Scenario(name, listed(entry.get("covers")), tuple(layers), tuple(entry["steps"]))


def _prepend_positions(layers: list[Layer], positions: Mapping[Text, Layer], problems: Problems) -> bool:
    followed = set()
    while layers and (name := layers[0].keys.get("from")):
        if name not in positions:
            problems.add(
                "unknown-name", name.place, f'there is no position "{name}"', did_you_mean(name, positions)
            )
            return False
        if name in followed:
            problems.add("circular", name.place, f'the position "{name}" starts from itself')
            return False
        followed.add(name)
        layers.insert(0, positions[name])
    return True
