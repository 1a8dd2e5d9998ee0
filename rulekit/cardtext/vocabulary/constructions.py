"""Every construction, by id: what it means, where it may stand, and what its slots hold.

Its words are in a phrase file.

A sort such as `thing` or `noun` exists once for each kind. In a slot it means the kind of the whole, or any
kind at all if the whole has none. A `part` is a noun without its place, "piece" for "piece in {town}": beside
one, the kind is that of the place.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, TypeAlias

Signature: TypeAlias = tuple[str, Mapping[str, str]]
Means: TypeAlias = Literal[
    "amount", "thing", "ref", "among", "narrow", "select", "list", "compare", "matches",
    "group", "pick", "may", "provided", "for_each", "trigger", "modifier", "attempt", "formula",
    "except", "modes", "price", "changed_amount", "shorthand",
]  # fmt: skip
"""A node of the typed meaning. `shorthand` has turned into other constructions by then."""


class Construction:
    def __init__(self, means: Means, how: str, *signatures: Signature) -> None:
        self.means, self.how, self.signatures = means, how, signatures

    @property
    def sort(self) -> str:
        return self.signatures[0][0]

    @property
    def slots(self) -> tuple[str, ...]:
        return tuple(self.signatures[0][1])

    @property
    def needed(self) -> tuple[str, ...]:
        """The slots that every wording and translation must have."""
        return tuple(slot for slot in self.slots if slot not in SINGLE_WORDS)


_JOINED: Signature = ("chain", {"first": "step", "second": "chain"})
_LATER: Signature = ("sentence", {"effect": "chain"})
_STANDING: Signature = ("sentence", {"trigger": "trigger", "effect": "chain"})
_THIS_TURN: Signature = ("chain", {"trigger": "trigger", "effect": "chain"})
_OF_NOUN: Signature = ("simple", {"noun": "noun"})
_COUNTED: Signature = ("simple", {"count": "number", "noun": "noun"})
_THERE_ARE: Signature = ("test", {"count": "number", "noun": "countable"})
_COMPARED: Signature = ("test", {"number": "number", "count": "number"})
_MATCHED: Signature = ("test", {"thing": "simple", "other": "pattern"})
_TWO_TESTS: Signature = ("condition", {"first": "test", "second": "condition"})
_CALLED: Signature = ("simple", {"kind": "called"})
_HAS: Signature = ("test", {"thing": "simple", "part": "part"})
_HAS_SOME: Signature = ("test", {"thing": "simple", "count": "number", "part": "part"})
_MORE: Signature = ("test", {"noun": "countable", "other": "countable"})
_HAS_MORE: tuple[Signature, ...] = tuple(
    ("test", {"thing": "simple", "part": "part", "other": other}) for other in ("part", "simple")
)
_WITH: Signature = ("noun", {"noun": "noun", "part": "part"})
_WITH_SOME: Signature = ("noun", {"noun": "noun", "count": "number", "part": "part"})
_RANKED: Signature = ("ranked", {"noun": "noun", "part": "part"})
_WAYS = ("chain", "ways")
_SUM: Signature = ("formula", {"first": "formula", "second": "term"})
_SCALED: Signature = ("scaled", {"count": "number"})
_DID: Signature = ("test", {"past": "past", "count": "number", "what": "what"})
_AMOUNT_INSTEAD: Signature = (
    "sentence",
    {"condition": "condition", "verb": "verb", "count": "number", "what": "what"},
)

SINGLE_WORDS = ("verb", "past", "what")
"""Sorts that are one word of some action. A wording may leave out a slot of one of these names."""


def _suffix(**slots: str) -> tuple[Signature, ...]:
    return ("step", {"effect": "action", **slots}), ("lasting", {"effect": "change", **slots})


def _list(sort: str, *seconds: str) -> tuple[Signature, ...]:
    return tuple((sort, {"first": "simple", "second": second}) for second in seconds)


CONSTRUCTIONS: Mapping[str, Construction] = {
    "and": Construction("group", "in_order", _JOINED),
    "then": Construction("group", "in_order", _JOINED),
    "comma": Construction("shorthand", "", _JOINED),
    "afterwards": Construction("shorthand", "", _LATER),
    "may": Construction("may", "", ("chain", {"effect": "chain"})),
    "or": Construction("group", "one", _JOINED),
    "or_else": Construction("shorthand", "", _JOINED),
    "either": Construction("shorthand", "", ("chain", {"effect": "chain"})),
    "choose": Construction("pick", "", ("action", {"thing": "thing"})),
    "if": Construction("provided", "if", ("chain", {"condition": "condition", "effect": "chain"})),
    "if_else": Construction(
        "shorthand", "", ("sentence", {"condition": "condition", "effect": "chain", "other": "chain"})
    ),
    "only_if": Construction("provided", "only_if", *_suffix(condition="condition")),
    "unless": Construction("provided", "unless", *_suffix(condition="condition")),
    "otherwise": Construction("shorthand", "", _LATER),
    "if_done": Construction("shorthand", "", _LATER),
    "if_not_done": Construction("shorthand", "", _LATER),
    "for_each": Construction("for_each", "for_each", ("chain", {"noun": "countable", "effect": "chain"})),
    "per": Construction("for_each", "per", *_suffix(noun="countable")),
    "times": Construction("for_each", "times", ("step", {"effect": "action", "count": "amount"})),
    "twice": Construction("for_each", "times", ("step", {"effect": "action"})),
    "repeat": Construction("for_each", "repeat", ("chain", {"count": "amount", "effect": "chain"})),
    "whenever": Construction("trigger", "whenever", _STANDING),
    "once_a_turn": Construction("trigger", "once_a_turn", _STANDING),
    "once_a_game": Construction("trigger", "once_a_game", _STANDING),
    "first_time": Construction("trigger", "first_time", _STANDING),
    "while": Construction("provided", "while", ("sentence", {"condition": "condition", "change": "lasting"})),
    "whenever_this_turn": Construction("trigger", "whenever_this_turn", _THIS_TURN),
    "next_time": Construction("trigger", "next_time", _THIS_TURN),
    "this_turn": Construction("modifier", "", ("action", {"change": "lasting"})),
    "a": Construction("select", "one", _OF_NOUN),
    "random": Construction("select", "random", _OF_NOUN),
    "each": Construction("select", "every", _OF_NOUN),
    "all": Construction("select", "every", _OF_NOUN),
    "exactly": Construction("select", "exactly", _COUNTED),
    "up_to": Construction("select", "up_to", _COUNTED),
    "any_number": Construction("select", "any_number", _OF_NOUN),
    "one_of": Construction("list", "one", *_list("alternatives", "simple", "alternatives")),
    "both": Construction("list", "every", *_list("together", "simple", "together")),
    "listed": Construction(
        "shorthand", "", *_list("alternatives", "alternatives"), *_list("together", "together")
    ),
    "with": Construction("narrow", ">=", _WITH),
    "with_no": Construction("narrow", "<", _WITH),
    "with_at_least": Construction("narrow", ">=", _WITH_SOME),
    "with_at_most": Construction("narrow", "<=", _WITH_SOME),
    "with_exactly": Construction("narrow", "is", _WITH_SOME),
    "with_most": Construction("narrow", "highest", _RANKED),
    "with_fewest": Construction("narrow", "lowest", _RANKED),
    "the": Construction("shorthand", "", ("simple", {"noun": "ranked"})),
    "one_time": Construction("shorthand", "", ("often", {})),
    "two_times": Construction("shorthand", "", ("often", {})),
    "one": Construction("amount", "number", ("quantity", {})),
    "at_most": Construction("amount", "up_to", ("amount", {"count": "number"})),
    "number_of": Construction("amount", "count", ("number", {"noun": "countable"})),
    "there_is": Construction("compare", ">=", ("test", {"noun": "countable"})),
    "there_is_no": Construction("compare", "not >=", ("test", {"noun": "countable"})),
    "there_are_at_least": Construction("compare", ">=", _THERE_ARE),
    "there_are_at_most": Construction("compare", "<=", _THERE_ARE),
    "there_are_exactly": Construction("compare", "is", _THERE_ARE),
    "there_are_more": Construction("compare", ">", _MORE),
    "there_are_fewer": Construction("compare", "<", _MORE),
    "has": Construction("shorthand", "", _HAS),
    "has_no": Construction("shorthand", "", _HAS),
    "has_at_least": Construction("shorthand", "", _HAS_SOME),
    "has_at_most": Construction("shorthand", "", _HAS_SOME),
    "has_exactly": Construction("shorthand", "", _HAS_SOME),
    "has_more": Construction("shorthand", "", *_HAS_MORE),
    "has_fewer": Construction("shorthand", "", *_HAS_MORE),
    "at_least": Construction("compare", ">=", _COMPARED),
    "no_more_than": Construction("compare", "<=", _COMPARED),
    "is": Construction("matches", "", _MATCHED),
    "is_not": Construction("matches", "not", _MATCHED),
    "both_hold": Construction("group", "and", _TWO_TESTS),
    "either_holds": Construction("group", "or", _TWO_TESTS),
    "it": Construction("ref", "one", ("simple", {})),
    "there": Construction("ref", "one", ("there", {})),
    "that": Construction("ref", "one", _CALLED),
    "chosen": Construction("ref", "chosen", _CALLED),
    "them": Construction("ref", "many", ("simple", {})),
    "they": Construction("ref", "either", ("simple", {})),
    "their": Construction("shorthand", "", ("owner", {})),
    "those": Construction("ref", "many", _CALLED),
    "of_them": Construction("among", "them", ("noun", {})),
    "of_those": Construction("among", "those", ("noun", {"kind": "called"})),
    "that_many": Construction("ref", "amount", ("number", {})),
    "this": Construction("thing", "this", ("simple", {"kind": "kind"})),
    "any": Construction("thing", "any", ("pattern", {"kind": "kind"})),
    "this_one": Construction("thing", "this", ("simple", {})),
    "must": Construction("shorthand", "", ("chain", {"effect": "chain"})),
    "if_able": Construction("shorthand", "", ("step", {"effect": "action"})),
    "price": Construction("price", "", ("chain", {"price": "action", "effect": "chain"})),
    "modes": Construction("modes", "", *(("chain", {"count": "number", "effect": each}) for each in _WAYS)),
    "ways": Construction("group", "one", *(("ways", {"first": "chain", "second": each}) for each in _WAYS)),
    "any_order": Construction("shorthand", "", ("sentence", {})),
    "instead": Construction("shorthand", "", ("sentence", {"condition": "condition", "effect": "chain"})),
    "amount_instead": Construction("changed_amount", "if", _AMOUNT_INSTEAD),
    "capped": Construction("changed_amount", "min", ("step", {"effect": "step", "count": "number"})),
    "equal_to": Construction("shorthand", "", ("equal", {"count": "formula"})),
    "plus": Construction("formula", "+", _SUM),
    "minus": Construction("formula", "-", _SUM),
    "double": Construction("formula", "double", _SCALED),
    "half": Construction("formula", "half", _SCALED),
    "half_up": Construction("formula", "half_up", _SCALED),
    "this_way": Construction("ref", "amount", ("tally", {"what": "what", "past": "past"})),
    "you_did": Construction("compare", ">=", _DID),
    "you_did_some": Construction("compare", ">=", ("test", {"past": "past", "what": "what"})),
    "except": Construction("except", "", ("noun", {"noun": "noun", "thing": "thing"})),
    "with_more_than": Construction("narrow", ">", _WITH_SOME),
    "with_fewer_than": Construction("narrow", "<", _WITH_SOME),
    "there_are_more_than": Construction("compare", ">", _THERE_ARE),
    "there_are_fewer_than": Construction("compare", "<", _THERE_ARE),
    "has_more_than": Construction("shorthand", "", _HAS_SOME),
    "has_fewer_than": Construction("shorthand", "", _HAS_SOME),
}

IMPLIED: Mapping[str, Construction] = {
    "branch": Construction("attempt", ""),
    "there_are_none": Construction("compare", "<"),
}
"""What has no words of its own, and only comes of others."""

INCLUDES: Mapping[str, tuple[str, ...]] = {
    "sentence": ("chain",),
    "chain": ("step",),
    "step": ("action", "lasting"),
    "lasting": ("change",),
    "condition": ("test",),
    "amount": ("quantity",),
    "quantity": ("number", "scaled"),
    "formula": ("term",),
    "term": ("number", "scaled"),
    "countable": ("noun", "tally"),
    "thing": ("simple", "alternatives", "together"),
    "pattern": ("thing",),
    "adverb": ("there",),
    "noun": ("ranked",),
    "called": ("kind",),
}
"""The narrower sorts that may stand for each sort."""

BY_KIND = frozenset(
    {"thing", "simple", "alternatives", "together", "pattern", "noun", "kind", "adverb", "zone"}
    | {"ranked", "called", "part", "owner"}
)


def that_mean(*means: Means) -> frozenset[str]:
    return frozenset(id for id, construction in CONSTRUCTIONS.items() if construction.means in means)


TRIGGERS = that_mean("trigger")
TURN_TRIGGERS = frozenset(id for id in TRIGGERS if CONSTRUCTIONS[id].sort == "chain")
STANDING_TRIGGERS = TRIGGERS - TURN_TRIGGERS
SUFFIXES = frozenset(id for id, construction in CONSTRUCTIONS.items() if construction.sort == "step")
