"""The connectives by id: where each may stand, and what its slots hold. Their words are in a phrase file.

A sort such as `thing` or `noun` exists once for each kind. In a slot it means the kind of the whole, or any
kind at all if the whole has none. A `part` is a noun without its place, "piece" for "piece in {town}": beside
one, the kind is that of the place.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeAlias

Signature: TypeAlias = tuple[str, Mapping[str, str]]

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


def _suffix(**slots: str) -> tuple[Signature, ...]:
    return ("step", {"effect": "action", **slots}), ("lasting", {"effect": "change", **slots})


def _list(sort: str, *seconds: str) -> tuple[Signature, ...]:
    return tuple((sort, {"first": "simple", "second": second}) for second in seconds)


SIGNATURES: Mapping[str, tuple[Signature, ...]] = {
    "and": (_JOINED,),
    "then": (_JOINED,),
    "comma": (_JOINED,),
    "afterwards": (_LATER,),
    "may": (("chain", {"effect": "chain"}),),
    "or": (_JOINED,),
    "or_else": (_JOINED,),
    "either": (("chain", {"effect": "chain"}),),
    "choose": (("action", {"thing": "thing"}),),
    "if": (("chain", {"condition": "condition", "effect": "chain"}),),
    "if_else": (("sentence", {"condition": "condition", "effect": "chain", "other": "chain"}),),
    "only_if": _suffix(condition="condition"),
    "unless": _suffix(condition="condition"),
    "otherwise": (_LATER,),
    "if_done": (_LATER,),
    "if_not_done": (_LATER,),
    "for_each": (("chain", {"noun": "countable", "effect": "chain"}),),
    "per": _suffix(noun="countable"),
    "times": (("step", {"effect": "action", "count": "amount"}),),
    "twice": (("step", {"effect": "action"}),),
    "repeat": (("chain", {"count": "amount", "effect": "chain"}),),
    "whenever": (_STANDING,),
    "once_a_turn": (_STANDING,),
    "once_a_game": (_STANDING,),
    "first_time": (_STANDING,),
    "while": (("sentence", {"condition": "condition", "change": "lasting"}),),
    "whenever_this_turn": (_THIS_TURN,),
    "next_time": (_THIS_TURN,),
    "this_turn": (("action", {"change": "lasting"}),),
    "a": (_OF_NOUN,),
    "random": (_OF_NOUN,),
    "each": (_OF_NOUN,),
    "all": (_OF_NOUN,),
    "exactly": (_COUNTED,),
    "up_to": (_COUNTED,),
    "any_number": (_OF_NOUN,),
    "one_of": _list("alternatives", "simple", "alternatives"),
    "both": _list("together", "simple", "together"),
    "listed": _list("alternatives", "alternatives") + _list("together", "together"),
    "with": (_WITH,),
    "with_no": (_WITH,),
    "with_at_least": (_WITH_SOME,),
    "with_at_most": (_WITH_SOME,),
    "with_exactly": (_WITH_SOME,),
    "with_most": (_RANKED,),
    "with_fewest": (_RANKED,),
    "the": (("simple", {"noun": "ranked"}),),
    "one_time": (("often", {}),),
    "two_times": (("often", {}),),
    "one": (("quantity", {}),),
    "at_most": (("amount", {"count": "number"}),),
    "number_of": (("number", {"noun": "countable"}),),
    "there_is": (("test", {"noun": "countable"}),),
    "there_is_no": (("test", {"noun": "countable"}),),
    "there_are_at_least": (_THERE_ARE,),
    "there_are_at_most": (_THERE_ARE,),
    "there_are_exactly": (_THERE_ARE,),
    "there_are_more": (_MORE,),
    "there_are_fewer": (_MORE,),
    "has": (_HAS,),
    "has_no": (_HAS,),
    "has_at_least": (_HAS_SOME,),
    "has_at_most": (_HAS_SOME,),
    "has_exactly": (_HAS_SOME,),
    "has_more": _HAS_MORE,
    "has_fewer": _HAS_MORE,
    "at_least": (_COMPARED,),
    "no_more_than": (_COMPARED,),
    "is": (_MATCHED,),
    "is_not": (_MATCHED,),
    "both_hold": (_TWO_TESTS,),
    "either_holds": (_TWO_TESTS,),
    "it": (("simple", {}),),
    "there": (("there", {}),),
    "that": (_CALLED,),
    "chosen": (_CALLED,),
    "them": (("simple", {}),),
    "they": (("simple", {}),),
    "their": (("owner", {}),),
    "those": (_CALLED,),
    "of_them": (("noun", {}),),
    "of_those": (("noun", {"kind": "called"}),),
    "that_many": (("number", {}),),
    "this": (("simple", {"kind": "kind"}),),
    "any": (("pattern", {"kind": "kind"}),),
}

INCLUDES: Mapping[str, tuple[str, ...]] = {
    "sentence": ("chain",),
    "chain": ("step",),
    "step": ("action", "lasting"),
    "lasting": ("change",),
    "condition": ("test",),
    "amount": ("quantity",),
    "quantity": ("number",),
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

STANDING_TRIGGERS = frozenset({"whenever", "once_a_turn", "once_a_game", "first_time"})
TURN_TRIGGERS = frozenset({"whenever_this_turn", "next_time"})
TRIGGERS = STANDING_TRIGGERS | TURN_TRIGGERS
SUFFIXES = frozenset({"only_if", "unless", "per", "times", "twice"})
LOOPS = frozenset({"for_each", "per", "times", "twice", "repeat"})

PICKS = frozenset({"a", "random", "one_of"})
"""Things that come to one, by a choice or by chance."""
SEVERAL = frozenset({"exactly", "up_to", "any_number"})
EVERY = frozenset({"each", "all", "both"})
PLURALS = SEVERAL | EVERY | {"them", "they", "those", "values"}
CHOICES = PICKS | SEVERAL | EVERY | {"at_most"}
REFERENCES = frozenset({"it", "there", "that", "chosen", "them", "they", "those", "that_many"})
FILTERS = frozenset(
    id for id, signatures in SIGNATURES.items() if signatures[0] in (_WITH, _WITH_SOME, _RANKED)
)
COUNTED_AGAIN: Mapping[str, str] = {"of_them": "them", "of_those": "those"}
"""Nouns that stand for what a reference means."""
