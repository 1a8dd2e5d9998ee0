"""A text as the parser found it: a tree of phrases."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from rulekit.cardtext.vocabulary.phrase import ANY_KIND, Phrase
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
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
    own: frozenset[str] = frozenset()
    """The words that are written in it, but for those in its slots."""

    @property
    def role(self) -> str:
        return self.phrase.role

    def __getitem__(self, slot: str) -> Node:
        return self.slots[slot]

    def walk(self) -> Iterator[Node]:
        yield self
        for inner in self.slots.values():
            yield from inner.walk()

    def says_you(self, book: Phrasebook) -> bool:
        """The first words go by the wording, whether or not its "you" is optional."""
        keys = self.own if book.is_wider else self.wording.keys if self.wording else frozenset()
        return not keys.isdisjoint(book.lexicon.you)

    def with_slots(self, **slots: Node) -> Node:
        end = max(self.end, *(inner.end for inner in slots.values()))
        return replace(self, slots={**self.slots, **slots}, end=end)

    def copied(self) -> Node:
        return replace(self, slots={name: inner.copied() for name, inner in self.slots.items()})

    def members(self) -> list[Node]:
        """The items of a run such as "A, B or C"."""
        first, second = self["first"], self["second"]
        return [first, *(second.members() if second.role == self.role else [second])]


def joined(role: str, start: int, **slots: Node) -> Node:
    """A connective that the text implies, from `start` to the end of its last slot."""
    return Node(Phrase(role, role), start, max(node.end for node in slots.values()), slots)


def implied(role: str, at: int) -> Node:
    """The same for one that has no slots."""
    return Node(Phrase(role, role), at, at)
