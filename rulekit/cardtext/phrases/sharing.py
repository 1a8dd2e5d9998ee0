"""Gives the last words of a list to all its items, as in "a Curse or a Copper from your hand"."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from rulekit.cardtext.phrases.phrase_tree import Node
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook

_PLACING = ("from", "from_them", "done_to", "all_owned", "held_by")
_ADJECTIVES = ("value.", "truth.")
_EVERY = ("bare", "all", "each")


def with_endings_shared(node: Node, book: Phrasebook) -> Node:
    slots = {name: with_endings_shared(inner, book) for name, inner in node.slots.items()}
    node = node if slots == node.slots else replace(node, slots=slots)
    if node.role == "a" and node.own & book.leeway.words("whichever") and _is_plural(node["noun"], book):
        return replace(node, phrase=book.connectives["bare"], wording=None)  # "Discard any Curses."
    if node.role == "either_noun" and _is_plain(node["first"]):
        return _around(node["second"], node.with_slots) or node
    if node.role in ("one_of", "both"):
        first, second = node["first"], node["second"]
        alike = first.role == second.role == "a" or (first.role in _EVERY and second.role in _EVERY)
        if alike and _is_plain(first["noun"]) and (node.role == "both") == (first.role in _EVERY):
            either = replace(node, phrase=book.connectives["either_noun"], start=first["noun"].start)
            joined = replace(either, slots={"first": first["noun"]}, wording=None)
            if noun := _around(second["noun"], joined.with_slots):
                return first.with_slots(noun=noun)
    return node


def _is_plain(noun: Node) -> bool:
    return not any(map(_narrowed, noun.walk()))


def _narrowed(noun: Node) -> bool:
    """Whether its last words place or describe the noun in its first slot."""
    name, inner = next(iter(noun.slots.items()), ("", noun))
    describes = noun.phrase.usage.template.startswith(("amount.", "field."))
    return bool((noun.role in _PLACING or describes) and name and inner.start == noun.start)


def _around(noun: Node, join: Callable[..., Node]) -> Node | None:
    """With what `join` makes of its first words in their place. None if it has no last words."""
    slot, inner = next(iter(noun.slots.items()), ("", noun))
    if (
        noun.phrase.usage.template.startswith(_ADJECTIVES)
        and inner.start > noun.start
        and inner.end == noun.end
    ):
        return _around(inner, lambda second: join(second=replace(noun, slots={slot: second}, end=second.end)))
    if not _narrowed(noun):
        return None
    inner = _around(noun[slot], join) or replace(join(second=noun[slot]), end=noun[slot].end)
    return replace(noun.with_slots(**{slot: inner}), start=inner.start)


def _is_plural(noun: Node, book: Phrasebook) -> bool:
    head = next((each for each in noun.walk() if not each.slots or each.phrase.is_marked("placeless")), noun)
    return any(map(book.leeway.is_inflected, head.own))
