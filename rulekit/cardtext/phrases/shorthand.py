"""Turns the connectives that only say something more briefly into the phrases that they stand for."""

from __future__ import annotations

from dataclasses import replace

from rulekit.cardtext.parser.grammar import DIGITS
from rulekit.cardtext.phrases.phrase_tree import Node
from rulekit.cardtext.vocabulary.constructions import CONSTRUCTIONS, that_mean
from rulekit.cardtext.vocabulary.leeway import WHOSE
from rulekit.cardtext.vocabulary.phrase import Phrase

_OFTEN = {"one_time": 1, "two_times": 2}
_TESTS = {
    "has": Phrase("there_is", "there_is"),
    # With "a town", one empty town is enough, whereas "there is no piece in a town" speaks of them all.
    "has_no": Phrase("there_is_no", "there_are_none"),
    "has_at_least": Phrase("there_are_at_least", "there_are_at_least"),
    "has_at_most": Phrase("there_are_at_most", "there_are_at_most"),
    "has_exactly": Phrase("there_are_exactly", "there_are_exactly"),
    "has_more_than": Phrase("there_are_more_than", "there_are_more_than"),
    "has_fewer_than": Phrase("there_are_fewer_than", "there_are_fewer_than"),
    "has_more": Phrase("there_are_more", "there_are_more"),
    "has_fewer": Phrase("there_are_fewer", "there_are_fewer"),
}
_NARROWS, _AMONG = that_mean("narrow", "except"), {"of_them", "of_those"}
_ONLY_WRAP = ("must", "if_able", "equal_to", "possessive", "rolled")
_THEY = Phrase("they", "they")
_A = Phrase("a", "a")


def spelt_out(node: Node) -> Node:
    slots = {name: spelt_out(inner) for name, inner in node.slots.items()}
    role = node.role
    if role in _OFTEN:
        return Node(DIGITS, node.start, node.end, number=_OFTEN[role])
    if role in _ONLY_WRAP:
        return next(inner for name, inner in slots.items() if name != WHOSE)
    if role == "zone_of":
        return replace(slots["source"].with_slots(**{WHOSE: slots["who"]}), start=node.start)
    if role == "the":
        return replace(node, phrase=_A, slots=slots, wording=None)
    if role == "their":
        return replace(node, phrase=_THEY, wording=None)
    if role in _NARROWS:
        return replace(node, phrase=Phrase(role, "noun", gives=slots["noun"].phrase.gives), slots=slots)
    if role in _AMONG:
        them = CONSTRUCTIONS[role].how
        reference = replace(node, phrase=Phrase(them, them), slots=slots)
        return replace(node, phrase=Phrase(role, "noun"), slots={**slots, "noun": reference})
    if role in _TESTS:
        part, thing = slots.pop("part"), slots.pop("thing")
        if other := slots.pop("other", None):
            other = _placed(other, thing) if other.role == "part" else _placed(part, other)
        slots["noun"] = _placed(part, thing)
        return Node(_TESTS[role], node.start, node.end, slots | ({"other": other} if other else {}))
    return replace(node, slots=slots)


def _placed(part: Node, place: Node) -> Node:
    whole = part.phrase.whole
    assert whole
    return Node(whole, part.start, part.end, dict.fromkeys(whole.takes, place))
