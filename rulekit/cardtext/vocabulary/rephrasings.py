"""Says a sentence in other words, by the phrase files' `rephrasings` and `reminders` (docs/phrases.md)."""

from __future__ import annotations

import heapq
import itertools
import re
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

from rulekit.cardtext.vocabulary.leeway import Leeway
from rulekit.cardtext.vocabulary.lexicon import Lexicon, Refusal, Word, is_placeholder
from rulekit.cardtext.vocabulary.wordings import FixedWord, read_wording
from rulekit.definition.files.tree import listed
from rulekit.problems import Problems, Text

_Words: TypeAlias = tuple[Word, ...]
_Caught: TypeAlias = dict[str, _Words]
_Parts: TypeAlias = tuple[FixedWord | str, ...]

_PATIENCE, _MOST_TRIED = 40, 120
"""How many forms are tried after the last one that got further, and in all."""
_MOST_IN_A_ROW = 8
_AHEAD, _BEHIND = 5, 4
"""How far from the stumble a change may begin, and end."""
_EDGES = ("start", "end")
_ANYTHING = ("all", "more")


@dataclass(frozen=True)
class _Rephrasing:
    parts: _Parts
    meanings: tuple[_Words, ...]
    """Each slot among the words is in its braces."""
    reminds: bool = False


@dataclass(frozen=True)
class Form:
    words: _Words
    reminders: tuple[_Words, ...] = ()
    """What was left out on the way here, though it may have been meant as a rule."""


class Rephrasings:
    def __init__(
        self,
        sections: Sequence[Mapping[str, Any]],
        lexicon: Lexicon,
        leeway: Leeway,
        verbs: frozenset[str],
        counted: frozenset[str],
        problems: Problems,
    ) -> None:
        tables = [
            *((each.get("rephrasings", {}), False) for each in sections),
            *((dict.fromkeys(each.get("padding", ()), ""), False) for each in sections),
            *((dict.fromkeys(each.get("reminders", ()), ""), True) for each in sections),
        ]
        self._all = [each for table, reminds in tables for each in _read(table, reminds, lexicon, problems)]
        self._leeway, self._stops, self._verbs = leeway, lexicon.full_stops, verbs
        self._barred = {
            "plain": lexicon.you | leeway.words("own"),
            "things": lexicon.prepositions | lexicon.adverbs | leeway.words("relatives") | lexicon.you,
        }
        self._marks = leeway.words("clause_marks") | lexicon.full_stops
        self._before = self._marks | leeway.words("before_clauses")
        self._after = self._marks | leeway.words("after_clauses")
        self._ordinals = {lexicon.key(word): str(n) for n, word in enumerate(leeway.in_order("ordinals"), 1)}
        longest_first = sorted(verbs, key=lambda verb: (-len(verb), verb))
        self._bases = {
            name: {form: verb for verb in longest_first for form in forms(frozenset({verb}))}
            for name, forms in (("done", leeway.past), ("doing", leeway.doing))
        }
        self._single: dict[str, Callable[[Word], bool]] = {
            **dict.fromkeys(("n", "m"), lambda word: word.is_number),
            **dict.fromkeys(("word", "other"), lambda word: word.key not in self._marks),
            "nth": lambda word: word.key in self._ordinals,
            "verb": lambda word: word.key in verbs,
            "what": lambda word: word.key in counted,
            "done": lambda word: word.key in self._bases["done"],
            "doing": lambda word: word.key in self._bases["doing"],
        }

    def reach(self, vocabulary: Set[str]) -> set[str]:
        """All the words that texts with this vocabulary can come to have."""
        keys, size = {*vocabulary, *self._stops}, -1
        while size < len(keys):
            size = len(keys)
            keys.update(bases[key] for bases in self._bases.values() for key in [*keys] if key in bases)
            keys.update(self._leeway.past_form(key) for key in [*keys] if key in self._verbs)
            fitting = [each for each in self._all if _might_fit(each.parts, keys)]
            keys.update(word.key for each in fitting for meaning in each.meanings for word in meaning)
        return keys

    def may_join(self, first: Sequence[Word], second: Sequence[Word]) -> bool:
        """Whether some rephrasing with words before its full stop might fit these two sentences."""
        before, after = {*_keys(first)}, {*_keys(second), *self._stops}
        return any(_might_fit(head, before) and _might_fit(tail, after) for head, tail in self._spanning)

    @cached_property
    def _spanning(self) -> list[tuple[_Parts, _Parts]]:
        """Those rephrasings, each cut at its first full stop."""
        found = []
        for each in self._all:
            at = next((at for at, part in enumerate(each.parts) if self._is_stop(part)), 0)
            if any(isinstance(part, FixedWord) and not part.optional for part in each.parts[:at]):
                found.append((each.parts[:at], each.parts[at:]))
        return found

    def _is_stop(self, part: FixedWord | str) -> bool:
        return isinstance(part, FixedWord) and not part.keys.isdisjoint(self._stops)

    def of(
        self, words: Sequence[Word], stumble: Callable[[_Words], int | None], first: int = 0
    ) -> Iterator[Form]:
        """`stumble` gives the first word that cannot be read, if any. Only the words near it are changed.

        The words before `first` are an earlier sentence, which changes only along with these. The forms that
        leave the fewest words unread are changed further first.
        """
        order, seen = itertools.count(), {_keys(words)}
        waiting = [(0, 0, next(order), stumble(tuple(words)), Form(tuple(words)))]
        allowed, least_unread = 0, len(words) + 1
        while waiting:
            _, changes, _, at, form = heapq.heappop(waiting)
            if (unread := len(form.words) - (at or 0)) < least_unread:
                allowed, least_unread = min(len(seen) + _PATIENCE, _MOST_TRIED), unread
            for other in self._changed_once(form, at, first):
                if (keys := _keys(other.words)) in seen:
                    continue
                if len(seen) > allowed:
                    return
                seen.add(keys)
                yield other
                if changes < _MOST_IN_A_ROW:
                    stop = stumble(other.words)  # With none, it was parsed and then made no sense.
                    unread = 0 if stop is None else len(other.words) - stop
                    heapq.heappush(waiting, (unread + changes, changes + 1, next(order), stop, other))

    def _changed_once(self, form: Form, near: int | None, least: int) -> Iterator[Form]:
        words = form.words
        keys, least = {word.key for word in words}, max(least, (near or 0) - _BEHIND)
        for each in (each for each in self._all if _might_fit(each.parts, keys)):
            first = each.parts[0]
            starts = range(len(words) if near is None else min(near + _AHEAD, len(words)))
            for start in reversed(starts) if first == "what" else starts:  # "None" means the nearest.
                if isinstance(first, str) and first not in self._single and not self._begins(words, start):
                    continue
                for end, caught in self._matches(each.parts, words, start):
                    for meaning in each.meanings if end > max(start, least) else ():
                        other = (*words[:start], *self._filled(meaning, caught), *words[end:])
                        yield Form(other, (*form.reminders, *[words[start:end]] * each.reminds))

    def _begins(self, words: _Words, at: int) -> bool:
        return not at or words[at - 1].key in self._before

    def _ends(self, words: _Words, at: int) -> bool:
        return at == len(words) or words[at].key in self._after

    def _matches(self, parts: _Parts, words: _Words, at: int) -> Iterator[tuple[int, _Caught]]:
        """Where each match ends, and what its slots hold."""
        if not parts:
            yield at, {}
            return
        part, rest = parts[0], parts[1:]
        for end in self._ends_of(part, words, at, is_last=not rest):
            for last, caught in self._matches(rest, words, end):
                yield last, caught if isinstance(part, FixedWord) else {part: words[at:end], **caught}

    def _ends_of(self, part: FixedWord | str, words: _Words, at: int, is_last: bool) -> Iterator[int]:
        word = words[at] if at < len(words) else None
        if isinstance(part, FixedWord):
            yield from [at + 1] * bool(word and word.key in part.keys) + [at] * part.optional
        elif part == "opening":
            yield from [at] * (not at)
        elif part == "stop":
            yield from [at] * (not word or word.key in self._stops)
        elif part in _EDGES:
            yield from [at] * (self._begins if part == "start" else self._ends)(words, at)
        elif part in self._single:
            yield from [at + 1] * bool(word and self._single[part](word))
        elif part in _ANYTHING:
            last = next((end for end in range(at, len(words)) if words[end].key in self._stops), len(words))
            yield from range(max(at + 1, last * is_last), last + 1)
        else:
            for end in range(at + 1, len(words) + 1):
                if (key := words[end - 1].key) in self._marks or key in self._barred.get(part, ()):
                    return
                if not is_last or self._ends(words, end):
                    yield end

    def _filled(self, meaning: _Words, caught: _Caught) -> Iterator[Word]:
        for word in meaning:
            name = word.key[1:-1] if is_placeholder(word.key) else ""
            if name == "do":
                form = next(each for each in self._bases if each in caught)
                yield Word(self._bases[form][caught[form][0].key], 0, 0)
            elif name == "rank":
                yield Word(self._ordinals[caught["nth"][0].key], 0, 0)
            elif name == "did":
                yield Word(self._leeway.past_form(caught["verb"][0].key), 0, 0)
            else:
                yield from caught[name] if name else [word]


def _might_fit(parts: _Parts, keys: Set[str]) -> bool:
    fixed = (part for part in parts if isinstance(part, FixedWord) and not part.optional)
    return all(not part.keys.isdisjoint(keys) for part in fixed)


def _keys(words: Sequence[Word]) -> tuple[str, ...]:
    return tuple(word.key for word in words)


def _said(text: str, lexicon: Lexicon) -> Iterator[Word]:
    """An ending such as "'s" is one word after a slot too."""
    pieces = re.split(rf"(?<=\}})({'|'.join(map(re.escape, lexicon.clitics)) or '$^'})\b", text)
    for at, each in enumerate(pieces):
        for word in [Word(each, 0, len(each))] if at % 2 else lexicon.words(each):
            yield Word(word.key, 0, 0, each[word.start : word.end])


def _read(
    table: Mapping[Text, Any], reminds: bool, lexicon: Lexicon, problems: Problems
) -> Iterator[_Rephrasing]:
    for written, said in table.items():
        try:
            parts = read_wording(written, lexicon, any_plural=False).parts
        except Refusal as refusal:
            problems.add(refusal.code, written.at(refusal.offset), refusal.message, refusal.hint)
            continue
        slots = {f"{{{part}}}" for part in parts if isinstance(part, str)}
        slots |= {"{do}"} if slots & {"{done}", "{doing}"} else set()
        slots |= {"{did}"} if "{verb}" in slots else set()
        slots |= {"{rank}"} if "{nth}" in slots else set()
        meanings = tuple(tuple(_said(text, lexicon)) for text in listed(said))
        if lost := [
            key for each in meanings for key in _keys(each) if is_placeholder(key) and key not in slots
        ]:
            problems.add("unknown-name", written.place, f"these words have no slot {lost[0]}")
        else:
            yield _Rephrasing(parts, meanings, reminds)
