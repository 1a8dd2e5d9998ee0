"""A text as the parser found it: a tree of phrases."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from rulekit.cardtext.vocabulary.phrase import ANY_KIND, Phrase
from rulekit.cardtext.vocabulary.wordings import Wording


@dataclass(frozen=True, eq=False)
class Node:
    """A phrase as it was used, from character `start` of the text up to `end`."""

    phrase: Phrase
    start: int
    end: int
    slots: Mapping[str, Node] = field(default_factory=dict)
    """In the order written."""
    wording: Wording | None = None
    wanted: str = ANY_KIND
    """The kind that its slot takes."""
    number: int = 0
    """The value of `digits`."""
    key: str = ""
    """Its first word."""

    @property
    def role(self) -> str:
        return self.phrase.role

    def __getitem__(self, slot: str) -> Node:
        return self.slots[slot]

    def walk(self) -> Iterator[Node]:
        yield self
        for inner in self.slots.values():
            yield from inner.walk()

    def members(self) -> list[Node]:
        """The items of a run such as "A, B or C"."""
        first, second = self["first"], self["second"]
        return [first, *(second.members() if second.role == self.role else [second])]


def joined(role: str, start: int, **slots: Node) -> Node:
    """A connective that the text implies, from `start` to the end of its last slot."""
    return Node(Phrase(role, role), start, max(node.end for node in slots.values()), slots)
