"""Runs of words that stand for others: a game's keywords and labels, and short forms such as "it's"."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from rulekit.cardtext.vocabulary.lexicon import Lexicon, Word, is_placeholder

_OPENING = "^"


class Keywords:
    def __init__(self, meanings: Mapping[str, str], lexicon: Lexicon) -> None:
        """A name in braces, on both sides, is a number. A `^` is the start of the text."""
        runs = [[[word.key for word in lexicon.words(side)] for side in pair] for pair in meanings.items()]
        runs += [  # The first sentence has no full stop before it.
            [[_OPENING, *short[1:]], long[1:]] for short, long in runs if {*short[:1]} & lexicon.full_stops
        ]
        self._by_first: dict[str, list[tuple[list[str], list[str]]]] = {}
        for short, long in sorted(runs, key=lambda pair: -len(pair[0])):
            if short:
                is_number = is_placeholder(short[0]) or short[0].isdigit()
                self._by_first.setdefault("" if is_number else short[0], []).append((short, long))

    def spelt_out(self, words: Sequence[Word]) -> list[Word]:
        """Each new word lies where the keyword was written."""
        start = words[0].start if words else 0
        opening = Word(_OPENING, start, start)
        words, spelt, at = [opening, *words], list[Word](), 0
        while at < len(words):
            for short, long in self._by_first.get("" if words[at].is_number else words[at].key, ()):
                pairs = [*zip(short, words[at:], strict=False)]
                fits = (word.is_number if is_placeholder(key) else word.key == key for key, word in pairs)
                if len(pairs) == len(short) and all(fits):
                    written = {key: word.key for key, word in pairs}
                    spelt += [Word(written.get(key, key), words[at].start, pairs[-1][1].end) for key in long]
                    at += len(short)
                    break
            else:
                spelt.append(words[at])
                at += 1
        return [word for word in spelt if word is not opening]
