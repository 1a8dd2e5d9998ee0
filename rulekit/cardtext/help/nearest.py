"""For a sentence that has no reading, finds the advice and the phrases that are nearest to it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from rulekit.cardtext.parser.earley import SentenceParser, Stumble, TooInvolved
from rulekit.cardtext.vocabulary.lexicon import Word
from rulekit.cardtext.vocabulary.phrase import Phrase
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.cardtext.vocabulary.wordings import FixedWord, Wording
from rulekit.cardtext.writing.speller import Speller

_ADVICE = 2
_PHRASES = 3


class Nearest:
    def __init__(self, book: Phrasebook, parser: SentenceParser, speller: Speller) -> None:
        self._book, self._parser, self._speller = book, parser, speller
        self.knows = parser.knows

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

    def lacks_article(self, words: Sequence[Word], stumble: Stumble) -> bool:
        """Whether a noun begins at the stumble, where "each" and that noun could have stood."""
        index = stumble.index
        starts = (
            made.parts[0]
            for made, at in stumble.expected
            if not at and made.phrase and made.phrase.id == "each"
        )
        each = next((part for part in starts if isinstance(part, FixedWord)), None)
        if not each or index == len(words) or not self.knows(words[index]):
            return False
        try:
            found = self._parser.parse(
                [*words[:index], Word(min(each.keys), 0, 0), *words[index:]], locate=False
            )
        except TooInvolved:
            return False
        return not isinstance(found, Stumble)

    @cached_property
    def _wordings(self) -> dict[str, list[tuple[Phrase, Wording, list[frozenset[str]]]]]:
        """By each word: the wordings that need it, with all that they need."""
        found: dict[str, list[tuple[Phrase, Wording, list[frozenset[str]]]]] = {}
        for phrase in (each for each in self._book.rules if not each.whole):
            for wording in phrase.wordings:
                needed = [
                    part.keys for part in wording.parts if isinstance(part, FixedWord) and not part.optional
                ]
                for key in frozenset().union(*needed):
                    found.setdefault(key, []).append((phrase, wording, needed))
        return found

    @cached_property
    def _uses(self) -> Counter[str]:
        return Counter(key for phrase in self._book.worded if not phrase.whole for key in _keys(phrase))

    def phrases(self, words: Sequence[Word], index: int) -> list[str]:
        """Lines for the phrases that share most with the sentence: above all, rare words near the stumble."""
        weights: dict[str, float] = {}
        for position, word in enumerate(words):
            if word.key in self._wordings:
                weight = 1 / self._uses[word.key] ** 0.5 / (4 + abs(position - index))
                weights[word.key] = max(weight, weights.get(word.key, 0))
        scores: dict[tuple[Phrase, int], tuple[float, Wording]] = {}
        for phrase, wording, needed in (each for key in weights for each in self._wordings[key]):
            if (phrase, id(wording)) in scores or (
                phrase.role == "trigger" and needed[0].isdisjoint(weights)
            ):
                continue
            shared = [max((weights[key] for key in keys & weights.keys()), default=0) for keys in needed]
            score = sum(shared) * sum(map(bool, shared)) / len(needed) * (1 + (phrase.role == "action"))
            scores[phrase, id(wording)] = score / (1 + wording.cost), wording
        ranked = sorted(scores.items(), key=lambda each: -each[1][0])
        lines: dict[str, str] = {}
        shown: set[Phrase] = set()
        for (phrase, _), (score, wording) in ranked:
            if len(lines) == _PHRASES or score <= ranked[0][1][0] / 4:
                break
            if phrase not in shown:
                shown.add(phrase)
                form = self._speller.form(phrase, wording)
                example = f', as in "{phrase.rule.example}"' if phrase.rule and _shows(phrase) else ""
                lines.setdefault(form.casefold(), f"  {form}{example}")
        return ["The nearest phrases:", *lines.values()] if lines else []


def _shows(phrase: Phrase) -> bool:
    """A rule that is both an action and a trigger has one example, for the action."""
    return bool(phrase.rule and phrase.rule.example and not (phrase.role == "trigger" and phrase.rule.reads))


def _keys(phrase: Phrase) -> set[str]:
    return {key for wording in phrase.wordings for key in wording.keys}
