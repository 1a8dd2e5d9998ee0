"""A validated tree on its way to a definition, from which faulty entries are dropped."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from rulekit.definition.budget import Budget
from rulekit.definition.files.includes import ENTRY_SECTIONS
from rulekit.definition.files.tree import KeyPath, Map
from rulekit.definition.model import Value
from rulekit.problems import Place, ProblemCode, Problems, Text, did_you_mean, joined

_SPELLINGS = 100_000
"""How many names are compared, in all, to suggest the right one."""


@dataclass
class Draft:
    tree: Map
    problems: Problems
    removed: Mapping[str, Place]
    trimmed: Mapping[str, Place]
    """Where an entry, by its id, lost one of its keys to a mod."""
    broken: set[str] = field(default_factory=set)
    budget: Budget = field(default_factory=Budget)
    _reported: set[Place] = field(default_factory=set)

    def section(self, name: str) -> Map:
        found: Map = self.tree.get(name) or Map(self.tree.place)
        return found

    def reject(self, code: ProblemCode, entry: str, place: Place, message: str, hint: str = "") -> None:
        if entry in self.trimmed:
            hint = joined(hint, f'A part of "{entry}" was removed at {self.trimmed[entry]}.')
        self.problems.add(code, place, message, hint)
        self.broken.add(entry)

    def knows(self, name: Text, what: str, known: Collection[str]) -> bool:
        """Reports a name that is not `known`, unless its own entry was reported."""
        if name in known:
            return True
        if name in self.removed:
            message = f'the {what} "{name}" was removed at {self.removed[name]}'
            self.problems.add("removed-name", name.place, message)
        elif name not in self.broken and name.place not in self._reported:
            self._reported.add(name.place)
            hint = did_you_mean(name, known) if len(self._reported) * len(known) <= _SPELLINGS else ""
            self.problems.add("unknown-name", name.place, f'there is no {what} "{name}"', hint)
        return False

    def drop(self, fault: KeyPath) -> None:
        """Takes out the entry that a fault lies in, and marks the names in it as broken."""
        path = fault[: _entry_depth(fault)]
        parent: Any = self.tree
        for step in path[:-1]:
            parent = parent.get(step) if isinstance(parent, Map) else None
        if isinstance(parent, Map) and path[-1] in parent:
            dropped = parent.pop(path[-1])
            self.broken.add(path[-1])
            if path[0] == "kinds" and len(path) == 3:
                self.broken.add(path[1])
            if len(path) == 1 and isinstance(dropped, Map):
                self.broken.update(dropped)


def _entry_depth(path: KeyPath) -> int:
    if path[0] == "kinds":
        return 4 if path[2:3] in (("fields",), ("variables",)) else 3
    if path[0] == "components":
        return 3
    return 2 if path[0] in (*ENTRY_SECTIONS, "renamed", "rounds", "turns") else 1


def frozen(node: Any) -> Value:
    """A tree of text as the model holds it."""
    if isinstance(node, dict):
        return {key: frozen(value) for key, value in node.items()}
    return tuple(map(frozen, node)) if isinstance(node, list) else node
