"""For a sentence that has no reading, finds the nearest things that work."""

from __future__ import annotations

import difflib
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from rulekit.cardtext.parser.earley import SentenceParser, Stumble, TooInvolved
from rulekit.cardtext.parser.grammar import ANY_NUMBER
from rulekit.cardtext.phrases.prompts import capitalised
from rulekit.cardtext.vocabulary.lexicon import PLACEHOLDER, Word
from rulekit.cardtext.vocabulary.phrase import Phrase
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.cardtext.vocabulary.wordings import FixedWord, Wording
from rulekit.problems import limits

_ADVICE = 2
_PHRASES = 3
_WORDS_TO_TRY = 6
"""Where more words than this could come next, any one of them would be a guess."""


class Nearest:
    def __init__(self, book: Phrasebook, parser: SentenceParser) -> None:
        self._book, self._parser = book, parser
        self.knows = parser.knows
        self._allowance = 5 * limits.SENTENCE_WORK
        """For all the repairs of one game, so that a file full of faults is still checked quickly."""

    def advice(self, text: str, words: Sequence[Word], index: int) -> tuple[list[str], list[str]]:
        """What the phrase files say about the words at the stumble, and about unknown ones after it."""
        lexicon = self._book.lexicon
        words = [*words, Word(lexicon.key(lexicon.full_stop), words[-1].end, words[-1].end)]
        found = [
            (max(0, start - index), -len(parts), str(say), {*range(start, start + len(parts))})
            for wording, say in self._book.advice
            for parts in wording.variants()
            for start in range(max(0, index - len(parts) + 1), len(words) - len(parts) + 1)
            if all(
                isinstance(p, FixedWord) and w.key in p.keys
                for p, w in zip(parts, words[start:], strict=False)
            )
            if start <= index + 1 or not all(map(self.knows, words[start : start + len(parts)]))
        ]
        # Advice on "more than" is nearer the mark than advice on "more".
        widest = [each for each in found if not any(each[3] < other[3] for other in found)]
        spans: dict[str, set[int]] = {}
        for _, _, say, span in sorted(widest, key=lambda each: each[:3]):
            spans.setdefault(say, span)
        here, later = [], []
        for say, span in [*spans.items()][:_ADVICE]:
            if min(span) <= index:
                here.append(say)
            else:
                later.append(f'Further on, "{text[words[min(span)].start : words[max(span)].end]}": {say}')
        return here, later

    def wrong_kind(self, word: Word, stumble: Stumble) -> str:
        """Where one kind of thing must come, and the word begins a noun of another."""
        book = self._book
        begun = (made for made, at in stumble.expected if not at and made.phrase and made.phrase.rule)
        wanted = {made.sort.kind for made in begun if made.sort.name == "noun"}
        firsts = (
            (phrase, w.parts[0]) for phrase in book.rules if phrase.role == "noun" for w in phrase.wordings
        )
        kinds = {
            p.gives.base
            for p, first in firsts
            if p.gives and isinstance(first, FixedWord) and word.key in first.keys
        }
        if len(wanted) != 1 or not kinds or any(book.related(kind, *wanted) for kind in kinds):
            return ""
        return f"This game's phrases can do that only with this kind of thing: {book.kind_name(*wanted)}."

    def is_misspelt(self, word: Word) -> bool:
        return not self.knows(word) and all(word.key not in wording.keys for wording, _ in self._book.advice)

    def lacks_article(self, words: Sequence[Word], stumble: Stumble) -> bool:
        """Whether a noun begins at the stumble, where "each" and that noun could have stood."""
        index, before = stumble.index, self._parser.work
        starts = (
            made.parts[0]
            for made, at in stumble.expected
            if not at and made.phrase and made.phrase.id == "each"
        )
        each = next((part for part in starts if isinstance(part, FixedWord)), None)
        if not each or index == len(words) or self._allowance < 0:
            return False
        try:
            found = self._parser.parse([*words[:index], Word(min(each.keys), 0, 0), words[index]])
        except TooInvolved:
            return False
        finally:
            self._allowance -= self._parser.work - before
            self._parser.work = before
        return not isinstance(found, Stumble) or found.index > index + 1

    def repaired(
        self,
        text: str,
        words: Sequence[Word],
        index: int,
        fitting: Sequence[FixedWord],
        works: Callable[[str], bool],
    ) -> str | None:
        """The sentence with a word changed, added or dropped at the stumble, if the card then `works`."""
        lexicon, before = self._book.lexicon, self._parser.work
        try:
            for pieces in self._edits(text, words, index, fitting):
                if self._parser.work - before > self._allowance:
                    break
                sentence = " ".join(" ".join(pieces).split()).replace(" ,", ",")
                tried = list(lexicon.words(re.sub(PLACEHOLDER, "1", sentence)))
                found = self._parser.parse(tried, locate=False) if tried else []
                if not isinstance(found, Stumble) and len(found) == 1 and works(sentence):
                    return capitalised(sentence) + lexicon.full_stop
        except TooInvolved:
            pass
        finally:
            self._allowance -= self._parser.work - before
            self._parser.work = before
        return None

    def _edits(
        self, text: str, words: Sequence[Word], index: int, fitting: Sequence[FixedWord]
    ) -> Iterator[tuple[str, ...]]:
        end = words[-1].end
        at, after = (words[index].start, words[index].end) if index < len(words) else (end, end)
        head, written, tail = text[words[0].start : at], text[at:after], text[after:end]
        lexicon = self._book.lexicon
        ending = r"\1" if written.endswith(lexicon.plural_ending) else ""
        spellings = {re.sub(r"\((\w+)\)", ending, p.shown): p for p in fitting if p is not ANY_NUMBER}
        for spelling in difflib.get_close_matches(written[:40].casefold(), spellings, n=2, cutoff=0.75):
            yield head, spelling, tail
        yield from self._with_verb_repeated(text, words, index)
        if len(spellings) <= _WORDS_TO_TRY:
            for spelling, part in spellings.items():
                if written and words[index].key in lexicon.prepositions and part.keys & lexicon.prepositions:
                    yield head, spelling, tail
            for spelling in spellings:
                yield head, spelling, written + tail
        if written and words[index].key not in lexicon.negations:
            yield head, tail

    def _with_verb_repeated(self, text: str, words: Sequence[Word], index: int) -> Iterator[tuple[str, ...]]:
        """For "take 1 coin and 2 gems", where each step needs its verb."""
        book = self._book
        openings = (w.parts[0] for phrase in book.rules if phrase.role == "action" for w in phrase.wordings)
        verbs = {key for part in openings if isinstance(part, FixedWord) for key in part.keys}
        joining = (book.connectives.get(id) for id in ("and", "or"))
        joints = {key for phrase in joining if phrase for wording in phrase.wordings for key in wording.keys}
        joint = next((at for at in reversed(range(index)) if words[at].key in joints), 0)
        if verb := next((word for word in reversed(words[:joint]) if word.key in verbs), None):
            cut = words[joint].end
            yield text[words[0].start : cut], text[verb.start : verb.end].lower(), text[cut : words[-1].end]

    def phrases(self, words: Sequence[Word], index: int) -> list[str]:
        """Lines for the phrases that share most with the sentence: above all, rare words near the stumble."""
        keys = {word.key for word in words}
        rules = [
            p for p in self._book.rules if p.role != "trigger" or any(_begun(w, keys) for w in p.wordings)
        ]
        uses = Counter(key for phrase in self._book.worded for key in _keys(phrase))
        weights: dict[str, float] = {}
        for position, word in enumerate(words):
            if uses[word.key]:
                weight = 1 / uses[word.key] / (4 + abs(position - index))
                weights[word.key] = max(weight, weights.get(word.key, 0))

        def score(wording: Wording) -> float:
            needed = [part for part in wording.parts if isinstance(part, FixedWord) and not part.optional]
            shared = [max(weights.get(key, 0) for key in part.keys) for part in needed]
            return sum(shared) * sum(map(bool, shared)) / max(1, len(needed))

        ranked = sorted(((max(p.wordings, key=score), p) for p in rules), key=lambda pair: -score(pair[0]))
        lines = [
            f"  {wording.text}"
            + (f', as in "{phrase.rule.example}"' if _shows(phrase) and phrase.rule else "")
            for wording, phrase in ranked[:_PHRASES]
            if score(wording) > score(ranked[0][0]) / 8
        ]
        return ["The nearest phrases:", *lines] if lines else []


def _shows(phrase: Phrase) -> bool:
    """A rule that is both an action and a trigger has one example, for the action."""
    return bool(phrase.rule and phrase.rule.example and not (phrase.role == "trigger" and phrase.rule.reads))


def _begun(wording: Wording, keys: set[str]) -> bool:
    first = wording.parts[0]
    return isinstance(first, str) or not first.keys.isdisjoint(keys)


def _keys(phrase: Phrase) -> set[str]:
    return {key for wording in phrase.wordings for key in wording.keys}
