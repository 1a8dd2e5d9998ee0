"""How a text was read: a tree of phrases, and what each reference in it means."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from rulekit.cardtext.vocabulary.connectives import PLURALS
from rulekit.cardtext.vocabulary.lexicon import fill_numbers
from rulekit.cardtext.vocabulary.phrasebook import ANY_KIND, Phrase
from rulekit.cardtext.vocabulary.wordings import Wording
from rulekit.definition.model import Component
from rulekit.problems import Text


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


@dataclass(eq=False)
class Mention:
    """Something that later words can refer back to."""

    node: Node
    sort: Literal["one", "many", "amount"]
    kind: str = ANY_KIND
    value: str | None = None
    """The name of the hooked rule's value, when a trigger brings it in."""


def is_plural(node: Node, links: Mapping[Node, Mention]) -> bool:
    """A "they", "their" or "them" is as many as what it means."""
    return links[node].sort == "many" if node.role in ("they", "them") else node.role in PLURALS


@dataclass(frozen=True)
class Reading:
    component: Component
    text: Text
    standing: bool
    sentences: Sequence[Node]
    """As they are written, for translation."""
    plan: Sequence[Node]
    """As they run. "Otherwise" is the slot `other` of its "if", and "if you do" makes a `branch` with the
    slots `tried`, `done` and `not_done`."""
    links: Mapping[Node, Mention]
    """What each reference means."""
    kinds: Mapping[Node, str]
    """The kind of each thing or list of things."""
    phrases: frozenset[Phrase]
    """All that are written in it."""

    def quote(self, node: Node) -> str:
        return quote(self.component, self.text, node)


def quote(component: Component, text: str, node: Node) -> str:
    return " ".join(fill_numbers(text[node.start : node.end], component.numbers).split())
