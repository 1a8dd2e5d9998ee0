"""The files that edits go to, and where in them each belongs. A mod says only what differs from its game."""

from __future__ import annotations

import codecs
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulekit.definition.files.sources import decode
from rulekit.definition.files.tree import listed
from rulekit.definition.merged import Steps, is_component
from rulekit.editor.desk.rewriting import Plain, as_read, rewritten, tree_of

_VERBS = ("add", "change", "replace", "place")
_WITH_DEFAULTS = ("players", "options")
"""Sections in which `change` can set a key that the game leaves out."""


def value_at(tree: Any, path: Steps) -> Any:
    for key in path:
        tree = tree.get(key) if isinstance(tree, dict) else None
    return tree


@dataclass(frozen=True)
class _Mention:
    """A key that lies on the way to some path, or under it."""

    file: Path
    holder: dict[str, Any]
    key: str
    path: Steps
    verb: str
    """Nothing for a key in a section."""
    outer: _Mention | None

    @property
    def value(self) -> Any:
        return self.holder[self.key]

    def drop(self) -> None:
        """Together with the headings that it leaves empty."""
        self.holder.pop(self.key, None)
        if not self.holder and self.outer and (self.verb == "change" or not is_component(self.outer.path)):
            self.outer.drop()


class Manuscript:
    """`files` begins with the main one. `base` is the tree under a mod, and None if these are the game's.

    Each method raises DefinitionError for a file that cannot be read.
    """

    def __init__(self, files: Mapping[Path, bytes], base: dict[str, Any] | None) -> None:
        self.files, self._base = files, base
        self._sources = {path: decode(data, path.name) for path, data in files.items()}
        self._trees: dict[Path, dict[str, Any]] = {}

    @property
    def _main(self) -> Path:
        return next(iter(self.files))

    def says(self, path: Steps) -> Plain | None:
        """What these files themselves have there."""
        found = [
            value_at(m.value, path[len(m.path) :])
            for m in self._mentions(path)
            if m.verb != "place" and len(m.path) <= len(path)
        ]
        return next((each for each in reversed(found) if each is not None), None)

    def put(self, path: Steps, value: Plain | None, beside: Steps = ()) -> None:
        """None takes it out. A new entry goes to the file of the one that it is to stand `beside`."""
        value = as_read(value)
        mentions = [each for each in self._mentions(path) if each.verb != "place"]
        above = [each for each in mentions if len(each.path) < len(path)]
        within = [each for each in mentions if len(each.path) >= len(path)]
        owners = above if self._base is None else [each for each in above if self._is_whole(each)]
        if self._base is not None:
            self._forget_removals(path)
        if owners or self._base is None:
            home = next((each.file for each in self._mentions(beside) if each.path == beside), None)
            exact = [each for each in within if each.path == path]
            owner = max(reversed(owners), key=lambda each: (len(each.path), each.file == home), default=None)
            self._put_inside(owner, exact[-1] if exact else None, path, value)
            for each in within:
                if value is None or (owner and each.verb != owner.verb):
                    each.drop()
        else:
            self._patch(within, path, value)

    def unplace(self, path: Steps) -> None:
        """Leaves the entries under a path in the game's order."""
        for each in [*self._mentions(path)]:
            if each.verb == "place" and len(each.path) > len(path):
                each.drop()

    def changed(self) -> dict[Path, bytes]:
        """Each keeps its line ends, and is UTF-8. Raises Entangled."""
        found = {}
        for path, tree in self._trees.items():
            source, old = self._sources[path], self.files[path]
            if (text := rewritten(source, tree)).rstrip("\n") != source.text.rstrip("\n"):
                text = text.replace("\n", "\r\n") if b"\r\n" in old else text
                found[path] = text.encode("utf-8-sig" if old.startswith(codecs.BOM_UTF8) else "utf-8")
        return found

    def _put_inside(
        self, owner: _Mention | None, exact: _Mention | None, path: Steps, value: Plain | None
    ) -> None:
        if value is None:
            return
        if exact and (not owner or exact.verb == owner.verb):
            exact.holder[exact.key] = value
        elif owner:
            _set(owner.holder, (owner.key, *path[len(owner.path) :]), value)
        else:
            _set(self._tree(self._main), path, value)

    def _patch(self, within: list[_Mention], path: Steps, value: Plain | None) -> None:
        old = value_at(self._base, path)
        is_there = old is not None or is_component(path[:-1]) or path[0] in _WITH_DEFAULTS
        verb = "add" if not is_there else "replace" if isinstance(value, dict) else "change"
        kept = next(
            (m for m in within if m.path == path and (m.verb in (verb, "replace") or old is None)), None
        )
        for each in within:
            if each is not kept or value in (None, old):
                each.drop()
        if value == old:
            return
        if value is None:
            main = self._tree(self._main)
            main["remove"] = [*listed(main.get("remove") or None), ".".join(path)]
        elif kept:
            kept.holder[kept.key] = value
        else:
            is_new_entry = verb == "add" and is_component(path)
            _set(self._tree(self._main), path if is_new_entry else (verb, ".".join(path)), value)

    def _is_whole(self, mention: _Mention) -> bool:
        """Whether the mod gives all of this, so that a part of it is changed right there."""
        if mention.verb == "replace":
            return len(mention.path) > 1
        is_patch = mention.verb == "change" or (mention.verb == "add" and not isinstance(mention.value, dict))
        return not is_patch and value_at(self._base, mention.path) is None

    def _forget_removals(self, path: Steps) -> None:
        for file, source in self._sources.items():
            if "remove" in source.text or file in self._trees:
                tree = self._tree(file)
                if tree.get("remove") and not (left := _without(tree["remove"], (), path)):
                    del tree["remove"]
                elif tree.get("remove"):
                    tree["remove"] = left

    def _tree(self, file: Path) -> dict[str, Any]:
        if file not in self._trees:
            self._trees[file] = tree_of(self._sources[file])
        return self._trees[file]

    def _mentions(self, path: Steps) -> Iterator[_Mention]:
        for file, source in self._sources.items():
            if path and (file in self._trees or path[0] in source.text):
                tree = self._tree(file)
                yield from _walk(file, tree, path, "", None)
                for verb in _VERBS if self._base is not None else ():
                    if isinstance(tree.get(verb), dict):
                        yield from _walk(
                            file, tree[verb], path, verb, _Mention(file, tree, verb, (), verb, None)
                        )


def _walk(
    file: Path, holder: dict[str, Any], path: Steps, verb: str, outer: _Mention | None
) -> Iterator[_Mention]:
    at = outer.path if outer else ()
    step = path[len(at)]
    for key in [key for key in holder if key.startswith(step)] if verb else [step] * (step in holder):
        here = (*at, *(key.split(".") if verb else [key]))
        if here[: len(path)] == path[: len(here)]:
            if len(here) == 2 < len(path) and here[0] == "components" and _lists(holder[key], path[2]):
                holder[key] = _by_id(holder[key])
            yield (mention := _Mention(file, holder, key, here, verb, outer))
            if len(here) < len(path) and isinstance(holder[key], dict):
                yield from _walk(file, holder[key], path, verb, mention)


def _lists(node: Any, id: str) -> bool:
    return isinstance(node, list) and id in _by_id(node)


def _by_id(items: list[Any]) -> dict[str, Any]:
    """For components that are only listed, as in `kid: [ben, bill]`."""
    entries = (item if isinstance(item, dict) else {str(item): {}} for item in items)
    return {id: value for entry in entries for id, value in entry.items()}


def _set(holder: dict[str, Any], keys: Steps, value: Plain) -> None:
    for key in keys[:-1]:
        old = holder.get(key)
        if isinstance(old, list):
            holder[key] = _by_id(old)
        elif not isinstance(old, dict):
            holder[key] = {"min": old, "max": old} if old and key == "players" else {}
        holder = holder[key]
    holder[keys[-1]] = value


def _without(removals: Any, at: Steps, path: Steps) -> Any:
    """A mod's `remove`, less what it says of this path and all under it."""
    if isinstance(removals, list):
        return [left for each in removals if (left := _without(each, at, path))]
    if isinstance(removals, str):
        return "" if (*at, *removals.split("."))[: len(path)] == path else removals
    kept = {key: inner for key, inner in removals.items() if _without(key, at, path)}
    left = {key: inner and _without(inner, (*at, *key.split(".")), path) for key, inner in kept.items()}
    return {key: inner for key, inner in left.items() if inner or not kept[key]}
