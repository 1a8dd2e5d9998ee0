"""Every construction, by id: what it means, where it may stand, and what its slots hold.

Its words are in a phrase file.

A sort such as `thing` or `noun` exists once for each kind. In a slot it means the kind of the whole, or any
kind at all if the whole has none. A `part` is a noun without its place, "piece" for "piece in {town}": beside
one, the kind is that of the place. `person` and `whose` are a `thing` and an `owner` that is a player.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, TypeAlias

Signature: TypeAlias = tuple[str, Mapping[str, str]]
Means: TypeAlias = Literal[
    "amount", "thing", "ref", "among", "narrow", "select", "list", "compare", "matches",
    "group", "pick", "may", "provided", "for_each", "trigger", "modifier", "attempt", "formula",
    "except", "modes", "price", "changed_amount", "subject", "from", "union", "history", "outcome", "power",
    "held", "permit", "spread", "amended", "shorthand",
]  # fmt: skip
"""A node of the typed meaning. `shorthand` has turned into other constructions by then."""


class Construction:
    def __init__(self, means: Means, how: str, *signatures: Signature, cost: int = 1) -> None:
        """`cost` is that of its newer wordings. The less they say, the dearer they are."""
        self.means, self.how, self.signatures, self.cost = means, how, signatures, cost

    @property
    def sort(self) -> str:
        return self.signatures[0][0]

    @property
    def slots(self) -> tuple[str, ...]:
        return tuple(self.signatures[0][1])

    @property
    def needed(self) -> tuple[str, ...]:
        """The slots that every wording and translation must have."""
        return tuple(slot for slot in self.slots if slot not in (*SINGLE_WORDS, "about"))


_JOINED: Signature = ("chain", {"first": "step", "second": "chain"})
_LATER: Signature = ("sentence", {"effect": "chain"})
_AROUND: Signature = ("sentence", {"effect": "sentence"})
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


def _history(sort: str, **slots: str) -> tuple[Signature, ...]:
    return ((sort, {"past": "past", **slots, "what": "what", "about": "noun"}),)


_SPAN: Signature = ("span", {})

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
    "for_each": Construction(
        "for_each",
        "for_each",
        *(("chain", {"noun": each, "effect": "chain"}) for each in ("countable", "batch")),
    ),
    "per": Construction("for_each", "per", *_suffix(noun="countable"), *_suffix(noun="batch")),
    "times": Construction("for_each", "times", ("step", {"effect": "action", "count": "amount"})),
    "twice": Construction("for_each", "times", ("step", {"effect": "action"})),
    "repeat": Construction("for_each", "repeat", ("chain", {"count": "amount", "effect": "chain"})),
    "whenever": Construction("trigger", "whenever", _STANDING),
    "once_a_turn": Construction("trigger", "once_a_turn", _STANDING),
    "once_a_game": Construction("trigger", "once_a_game", _STANDING),
    "first_time": Construction("trigger", "first_time", _STANDING),
    "while": Construction("provided", "while", ("sentence", {"condition": "condition", "change": "lasting"})),
    "whenever_this_turn": Construction("trigger", "whenever", _THIS_TURN),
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
    "one_or_other": Construction("amount", "up_to", ("amount", {"least": "number", "count": "number"})),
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
    "equals": Construction("compare", "is", _COMPARED, cost=3),
    "more_than": Construction("compare", ">", _COMPARED, cost=2),
    "less_than": Construction("compare", "<", _COMPARED, cost=2),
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
    "other_amount": Construction(
        "changed_amount",
        "if",
        ("step", {"effect": "action", "count": "number", "what": "what", "condition": "condition"}),
    ),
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
    "you_did_not": Construction("from", "none", ("test", {"past": "past", "noun": "noun"}), cost=2),
    "you_did_to": Construction("from", "any", ("test", {"past": "past", "noun": "noun"}), cost=2),
    "except": Construction("except", "", ("noun", {"noun": "noun", "thing": "thing"})),
    "with_more_than": Construction("narrow", ">", _WITH_SOME),
    "with_fewer_than": Construction("narrow", "<", _WITH_SOME),
    "there_are_more_than": Construction("compare", ">", _THERE_ARE),
    "there_are_fewer_than": Construction("compare", "<", _THERE_ARE),
    "has_more_than": Construction("shorthand", "", _HAS_SOME),
    "has_fewer_than": Construction("shorthand", "", _HAS_SOME),
    # Other players
    "subject": Construction("subject", "", ("chain", {"who": "person", "effect": "chain"})),
    "you": Construction("thing", "you", ("person", {})),
    "your": Construction("thing", "you", ("whose", {}), cost=2),
    "possessive": Construction("shorthand", "", ("owner", {"thing": "simple"})),
    "choice_of": Construction("amended", "chooser", ("simple", {"thing": "simple", "who": "whose"})),
    "chosen_by": Construction("amended", "chooser", ("simple", {"thing": "simple", "who": "person"})),
    "their_choice": Construction(
        "amended", "chooser", ("sentence", {"effect": "chain", "who": "whose"}), cost=2
    ),
    "at_random": Construction("amended", "at_random", ("action", {"effect": "action"})),
    "several_random": Construction("select", "exactly", _COUNTED),
    # Zones
    "from": Construction("from", "source", ("noun", {"noun": "noun", "source": "source"})),
    "zone_of": Construction("shorthand", "", ("source", {"source": "source", "who": "person"})),
    "from_them": Construction("from", "group", ("noun", {"noun": "noun"})),
    "owned": Construction("from", "home", ("noun", {"who": "whose", "noun": "noun"})),
    "held_by": Construction("from", "home", ("noun", {"noun": "noun", "who": "person"}), cost=3),
    "all_owned": Construction("from", "everywhere", ("noun", {"noun": "noun"})),
    "done_to": Construction("from", "group", ("noun", {"past": "past", "noun": "noun"}), cost=2),
    "of_things": Construction("among", "things", ("noun", {"things": "simple"})),
    "named": Construction("thing", "copies", ("noun", {"name": "label"})),
    "either_noun": Construction("union", "", ("noun", {"first": "noun", "second": "noun"}), cost=2),
    "definite": Construction("select", "definite", _OF_NOUN, cost=2),
    "bare": Construction("select", "bare", _OF_NOUN, cost=5),
    "whole": Construction("select", "whole", ("simple", {"source": "source"})),
    "some": Construction("select", "exactly", ("simple", {"count": "number"}), cost=3),
    "some_up_to": Construction("select", "up_to", ("simple", {"count": "number"}), cost=3),
    "some_number": Construction("select", "any_number", ("simple", {}), cost=3),
    "rest": Construction("ref", "rest", ("simple", {})),
    "rest_of": Construction("select", "rest", _OF_NOUN),
    "anywhere": Construction("select", "anywhere", ("adverb", {}), cost=6),
    "qualified": Construction(
        "amended", "qualified", ("action", {"effect": "action", "more": "qualifier"}), cost=2
    ),
    "search": Construction("pick", "search", ("action", {"source": "source", "thing": "thing"})),
    "guess": Construction("pick", "name", ("action", {"thing": "thing"})),
    # Amounts
    "batch": Construction("formula", "batch", ("batch", {"count": "number", "noun": "countable"})),
    "for_each_one": Construction("for_each", "for_each", ("chain", {"effect": "chain"})),
    "per_one": Construction("for_each", "per", ("step", {"effect": "action"}), cost=2),
    "spread": Construction("spread", "", ("adverb", {"thing": "thing"})),
    "split": Construction("amended", "split", ("action", {"effect": "action"})),
    "face": Construction("outcome", "is", ("outcome", {"count": "number"})),
    "faces": Construction("outcome", "between", ("outcome", {"count": "number", "other": "number"})),
    "two_faces": Construction("outcome", "or", ("outcome", {"count": "number", "other": "outcome"})),
    "face_or_more": Construction("outcome", ">=", ("outcome", {"count": "number"})),
    "face_or_less": Construction("outcome", "<=", ("outcome", {"count": "number"})),
    "even": Construction("outcome", "even", ("outcome", {})),
    "odd": Construction("outcome", "odd", ("outcome", {})),
    "on_face": Construction("provided", "if", ("chain", {"condition": "outcome", "effect": "chain"})),
    "rolled": Construction("shorthand", "", ("test", {"outcome": "outcome"})),
    "if_bare": Construction(
        "provided", "if", ("chain", {"condition": "condition", "effect": "chain"}), cost=3
    ),
    "have_done": Construction("history", ">=", *_history("test", count="quantity")),
    "have_done_once": Construction("history", ">=", *_history("test")),
    "have_not_done": Construction("history", "<", *_history("test")),
    "times_done": Construction("history", "count", *_history("tally")),
    "do_times": Construction("shorthand", "", ("sentence", {"count": "amount"})),
    "again": Construction("shorthand", "", ("action", {})),
    # Timing
    "at_moment": Construction("trigger", "whenever", ("chain", {"trigger": "moment", "effect": "chain"})),
    "moment_last": Construction("trigger", "whenever", ("step", {"effect": "action", "trigger": "moment"})),
    "now_and_then": Construction("shorthand", "", ("chain", {"trigger": "moment", "effect": "chain"})),
    "some_time": Construction("trigger", "next_time", _THIS_TURN, cost=2),
    "if_would": Construction("trigger", "whenever", ("sentence", {"trigger": "would", "effect": "chain"})),
    "in_its_place": Construction("shorthand", "", ("chain", {"effect": "chain"}), cost=3),
    "until_next_turn": Construction("shorthand", "", _SPAN),
    "next_turn": Construction("shorthand", "", _SPAN),
    "rest_of_turn": Construction("shorthand", "", _SPAN),
    "rest_of_game": Construction("shorthand", "", _SPAN),
    "during": Construction("shorthand", "", ("sentence", {"span": "span", "effect": "sentence"})),
    "span_last": Construction(
        "shorthand", "", *(("step", {"effect": e, "span": "span"}) for e in ("lasting", "action"))
    ),
    "while_here": Construction("held", "zone", ("sentence", {"source": "source", "effect": "sentence"})),
    "while_more": Construction(
        "shorthand", "", ("sentence", {"condition": "condition", "effect": "sentence"}), cost=2
    ),
    "this_from": Construction("thing", "this", ("simple", {"source": "source"})),
    "power": Construction("power", "always", _AROUND),
    "turn_power": Construction("power", "once_a_turn", _AROUND),
    "game_power": Construction("power", "once_a_game", _AROUND),
    "limited": Construction("shorthand", "", ("sentence", {"effect": "sentence"})),
    "play_when": Construction("shorthand", "", ("sentence", {"trigger": "trigger"}), cost=2),
    "play_at": Construction("shorthand", "", ("sentence", {"trigger": "moment"}), cost=3),
    "play_to": Construction("shorthand", "", _STANDING, cost=2),
    "and_or": Construction("shorthand", "", _JOINED),
    "those_who": Construction("shorthand", "", _LATER),
    "those_who_dont": Construction("shorthand", "", _LATER),
    "play_only_if": Construction("permit", "", ("sentence", {"condition": "condition"})),
    "fact_first": Construction("shorthand", "", ("sentence", {"fact": "fact", "effect": "sentence"})),
    "fact_last": Construction("shorthand", "", ("sentence", {"effect": "chain", "fact": "fact"})),
}

IMPLIED: Mapping[str, Construction] = {
    "branch": Construction("attempt", ""),
    "there_are_none": Construction("compare", "<"),
    "lasts": Construction("modifier", ""),
    "held": Construction("held", "anywhere"),
    "reaction": Construction("held", "reaction"),
    "played_then": Construction("held", "played"),
}
"""What has no words of its own, and only comes of others."""

INCLUDES: Mapping[str, tuple[str, ...]] = {
    "sentence": ("chain", "fact"),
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
    "trigger": ("would",),
}
"""The narrower sorts that may stand for each sort."""

BY_KIND = frozenset(
    {"thing", "simple", "alternatives", "together", "pattern", "noun", "kind", "adverb", "zone"}
    | {"ranked", "called", "part", "owner", "source", "label"}
)


def that_mean(*means: Means) -> frozenset[str]:
    return frozenset(id for id, construction in CONSTRUCTIONS.items() if construction.means in means)


TRIGGERS = that_mean("trigger")
TURN_TRIGGERS = frozenset({"whenever_this_turn", "next_time"})
POWERS = that_mean("power")
SUFFIXES = frozenset(id for id, construction in CONSTRUCTIONS.items() if construction.sort == "step")
