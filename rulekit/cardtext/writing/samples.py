"""Fills the gaps of a made-up example with a game's own words, the most used first."""

from __future__ import annotations

import contextlib
import itertools
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, partial
from typing import TypeVar

from rulekit.cardtext.vocabulary.phrase import NUMBER, TRUTH, Phrase, SlotType
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.cardtext.vocabulary.wordings import FixedWord
from rulekit.cardtext.writing.speller import Composer, Said, Saying, Speller, Unsayable

_KINDS_TRIED = 4
_SIDELINED = ("bare", "rare", "fallback", "assumes", "stands_in", "refers")
T = TypeVar("T")


class Samples(Composer):
    """Each way of filling a gap raises Unsayable where the game has nothing for it."""

    def __init__(self, book: Phrasebook, speller: Speller, uses: Counter[str]) -> None:
        super().__init__(book)
        self._speller = speller
        usual = (each for each in book.rules if not each.whole and not any(map(each.is_marked, _SIDELINED)))
        self._rules = sorted(usual, key=lambda each: (-uses[each.id], each.wordings[0].cost, len(each.takes)))
        self._all = cache(self._with_role)
        taken = (type.base for each in self._all("action") for type in each.takes.values())
        kinds = dict.fromkeys([*taken, book.terms.players.kind])
        self.kinds = [kind for kind in kinds if kind in book.definition.kinds or kind == "seat"][
            :_KINDS_TRIED
        ]
        """Those that the game's cards act on most, and first those that a player holds."""
        self.kinds.sort(key=lambda kind: not book.terms.companion(kind, "hand"))

    def _with_role(self, *roles: str) -> list[Phrase]:
        return [each for each in self._rules if each.role in roles]

    def text(self, lesson: str, kind: str, it: Phrase | None = None, nth: int = 0) -> str:
        """`it` is the phrase that it is about. `nth` tries other steps."""
        write = self._speller.write

        def gap(found: re.Match[str]) -> str:
            if found[1] in ("it", "its") and it:
                return write(self.filled(it, nth=nth), many=found[1] == "its")
            singular = {"tallies": "tally"}.get(found[1], found[1].removesuffix("s"))
            return write(self._gaps(kind, nth)[singular](), many=singular != found[1])

        text = re.sub(r"\{(\w+)\}", gap, lesson)
        text = re.sub(r"\[(.*?)\]", lambda found: write(self._done_to(found[1], kind, nth)), text)
        text = re.sub(r"<(.*?)>", lambda found: write(self._counted_step(found[1])), text)
        text = re.sub(r"\b(?:in|to|from) (?=there\b)", "", self._speller.joined(text.split()))
        return re.sub(r"(?:^|(?<=[.?] ))[a-z]", lambda found: found[0].upper(), text)

    def _gaps(self, kind: str, nth: int) -> Mapping[str, Callable[[], Saying]]:
        return {
            "step": partial(self._step, 0),
            "other": partial(self._step, 1),
            "third": partial(self._step, 2),
            "verb": lambda: _verb(self._step(0).phrase),
            "done": lambda: self._past(_verb(self._done_to("", kind, nth).phrase)),
            "test": lambda: f"there is a {self._speller.write(self._counted())}",
            "trigger": partial(self._first, "trigger"),
            "change": partial(self._first, "change"),
            "counted": self._counted,
            "tally": partial(self._counted, 1),
            "roll": lambda: self.filled(_nth((each for each in self._rules if each.is_marked("rolls")), 0)),
            "look": lambda: f"look at {self._speller.write(self._first('values', kind, 'top_cards'))}",
            "noun": partial(self._noun, kind),
            "kind": partial(self._kind, kind),
            "holder": partial(self._holder, kind),
            "part": lambda: self._part(kind),
            "place": lambda: self._own(kind) and self._noun(kind),
            "name": partial(self._name, kind, 0),
            "second_name": partial(self._name, kind, 1),
            "zone": partial(self._zone, kind, "discard_pile"),
            "hand": lambda: self._speller.write(self._zone(kind, "hand")).partition(" ")[2],
        }

    def filled(self, phrase: Phrase, depth: int = 0, nth: int = 0, **given: Saying) -> Said:
        wording = phrase.wordings[0]
        slots = dict(given)
        for name in (name for name in wording.slots if name not in given):
            type = phrase.takes.get(name)
            if not type or depth > 2:
                raise Unsayable
            alike = sum(phrase.takes[each].base == type.base for each in slots if each in phrase.takes)
            slots[name] = self._filler(phrase, name, type, depth, alike + nth * (type != NUMBER))
        return Said(phrase, slots, wording)

    def _filler(self, phrase: Phrase, name: str, type: SlotType, depth: int, alike: int) -> Saying:
        if type == NUMBER:
            return str(2 + 2 * alike + (phrase.role == "values"))
        if type == TRUTH:
            return self._first("test")
        if type.shape == "zone":
            return self._first("zone", type.base)
        if type.shape == "list" and (phrase.role in ("noun", "tally") or name in phrase.usage.describes):
            noun = self._sort(type.base) if phrase.role == "action" else self._plain_noun(type.base)
            return self._say("all", noun=noun) if phrase.is_marked("takes_things") else noun
        if type.shape == "list" and phrase.role == "action":
            return self._say("exactly", count="2", noun=self._noun(type.base, depth + 1))
        if phrase.role == "change" and self._book.terms.is_held(type.base):
            return self._say("bare", noun=self._kind(type.base))
        picks = phrase.role in ("action", "trigger", "would") or phrase.is_marked("ban")
        ways: list[Callable[[], Saying]] = [
            partial(self._own, type.base),
            lambda: self._say("a", noun=self._noun(type.base, depth + 1)),
            partial(self._name, type.base, alike),
        ]
        if self._is_player(type.base) or not picks:
            ways = ways[1:] if picks else [ways[0], partial(self._this, type.base), ways[2], ways[1]]
        found = [*_sayable(ways)]
        return _nth(iter(found), alike % max(1, len(found)))

    def _is_player(self, kind: str) -> bool:
        return kind == self._book.terms.players.kind

    def _first(self, role: str, kind: str = "", template: str = "") -> Said:
        phrases = (each for each in self._all(role) if each.usage.template.endswith(template))
        fitting = (each for each in phrases if not kind or (each.gives and each.gives.base == kind))
        return _nth(_sayable(partial(self.filled, each) for each in fitting), 0)

    def _step(self, nth: int) -> Said:
        """One that needs no pick, with a verb of its own for each `nth` if there are that many."""
        plain = (
            each
            for each in self._all("action")
            if isinstance(first := each.wordings[0].parts[0], FixedWord) and not first.optional
            if each.number and each.rule and each.rule.reads_as != "price"
            if all(name == each.number or self._has_own(type.base) for name, type in each.takes.items())
        )
        steps = [*plain] or [each for each in self._all("action") if not each.takes]
        steps = sorted(steps[:4], key=lambda each: len(each.takes))
        if not steps:
            raise Unsayable
        step = steps[nth % len(steps)]
        return self.filled(step, 0, 0, **({step.number: str(1 + nth // len(steps))} if step.number else {}))

    def _counted_step(self, number: str) -> Said:
        step = self._step(0)
        if not step.phrase.number:
            raise Unsayable
        _, equal, count = number.partition("equal to ")
        amount = self._say("equal_to", count=count) if equal else number
        return Said(step.phrase, {**step.slots, step.phrase.number: amount}, step.wording)

    def _done_to(self, thing: str, kind: str, nth: int) -> Said:
        def ways() -> Iterator[Callable[[], Said]]:
            for each in sorted(
                self._all("action"),
                key=lambda each: (
                    each.usage.among == "supply",
                    len(each.wordings[0].parts) > 2 and self._book.terms.is_held(kind),
                ),
            ):
                slots = [
                    name
                    for name, type in each.takes.items()
                    if self._book.fits(kind, type.base) or type.base == kind
                ]
                if (
                    len(slots) == 1
                    and isinstance(each.wordings[0].parts[0], FixedWord)
                    and not each.usage.describes
                ):
                    yield partial(self.filled, each, 0, 0, **{slots[0]: thing})

        return _nth(_sayable(ways()), nth)

    def _noun(self, kind: str, depth: int = 0) -> Said:
        nouns = [each for each in self._all("noun") if each.gives and each.gives.base == kind]
        plain = [
            each
            for each in nouns
            if all(self._has_own(type.base) and type.shape == "one" for type in each.takes.values())
        ]
        plain = [
            each for each in plain if not each.usage.template.startswith(("value.", "kind.one", "board.one"))
        ]
        return self.filled(plain[0], depth) if plain else self._kind(kind)

    def _plain_noun(self, kind: str) -> Said:
        """For other words to narrow."""
        return next(_sayable([partial(self._first, "noun", kind, "kind.any_of")]), None) or self._noun(
            kind, 1
        )

    def _sort(self, kind: str) -> Said:
        """Such as "red card"."""
        return next(_sayable([partial(self._first, "noun", kind, "value.those")]), None) or self._kind(kind)

    def _counted(self, nth: int = 0) -> Saying:
        """Things that lie somewhere."""
        placed = (each for each in self._all("noun", "tally") if len(each.takes) == 1)
        ways: list[Callable[[], Saying]] = [
            partial(self.filled, each)
            for each in placed
            if all(self._has_own(t.base) and t.shape == "one" for t in each.takes.values())
        ]
        for kind in self.kinds:
            ways += [partial(self._in_zone, kind, role) for role in ("hand", "discard_pile")]
        return _nth(_sayable(ways), nth)

    def _in_zone(self, kind: str, role: str) -> Said:
        return self._say("from", noun=self._kind(kind), source=self._zone(kind, role))

    def _zone(self, kind: str, role: str) -> Said:
        terms = self._book.terms
        sources = (
            each
            for each in self._all("source")
            if (zone := each.usage.zone) and terms.role(zone) == role and zone.holds == kind
        )
        return Said(_nth(sources, 0))

    def _has_own(self, kind: str) -> bool:
        return any(_sayable([partial(self._own, kind)]))

    def _own(self, kind: str) -> Said:
        """Such as "your town"."""
        values = (each for each in self._all("value") if each.gives == SlotType(kind) and not each.takes)
        starts = ((each, each.wordings[0].parts[0]) for each in values if self._book.terms.is_place(kind))
        you = self._book.lexicon.you
        return Said(
            _nth((each for each, word in starts if isinstance(word, FixedWord) and word.keys & you), 0)
        )

    def _this(self, kind: str) -> Said:
        if not any(
            self._book.fits(kind, each) for each in self.kinds if self._book.terms.companion(each, "hand")
        ):
            raise Unsayable
        return self._say("this", kind=self._kind(kind))

    def _part(self, kind: str) -> Said:
        parts = (each for each in self._book.parts if each.whole and each.gives == SlotType(kind))
        templates = ((each, each.whole and each.whole.usage.template or "") for each in parts)
        return Said(_nth((each for each, name in templates if not name.startswith(("field.", "amount."))), 0))

    def _holder(self, kind: str) -> Saying:
        return "the player to your left" if self._is_player(kind) else self._own(kind)

    def _kind(self, kind: str) -> Said:
        found = _nth((each for each in self._book.kinds if each.subject == kind), 0)
        return Said(found, wording=found.wordings[-1] if kind == "seat" else None)

    def _name(self, kind: str, nth: int) -> Saying:
        name = _nth(
            (each for each in self._book.names if each.gives and self._book.fits(each.gives.base, kind)), nth
        )
        is_noun = self._book.definition.components[name.subject].copies > 1
        return self._say("a", noun=name.wordings[0].text) if is_noun else Said(name)

    def _past(self, verb: str) -> str:
        known = self._book.newer.get("past", {}).get(verb)
        return str(known[-1]) if known else verb.removesuffix("e") + "ed"


def _verb(action: Phrase) -> str:
    return next((part.shown for part in action.wordings[0].parts if isinstance(part, FixedWord)), "")


def _sayable(ways: Iterable[Callable[[], T]]) -> Iterator[T]:
    for way in ways:
        with contextlib.suppress(Unsayable):
            yield way()


def _nth(things: Iterator[T], nth: int) -> T:
    for thing in itertools.islice(things, nth, None):
        return thing
    raise Unsayable
