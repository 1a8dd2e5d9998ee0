"""A card's text with some of its sentences in other words, and the way back to what was written."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rulekit.cardtext.retelling.teller import Told
from rulekit.cardtext.vocabulary.lexicon import Lexicon, Refusal, Word
from rulekit.problems import Text


class Retelling:
    def __init__(self, text: Text, told: Sequence[Told], lexicon: Lexicon) -> None:
        self._written, self._told, self._lexicon, self._new = text, told, lexicon, ""
        self._origins: list[tuple[int, int, int, bool]] = []
        """Where each part begins in the new text, its old stretch, and whether it is unchanged."""
        self.sentences: list[list[Word]] = []
        for each in told:
            start, end, sentences = each.written[0].start, each.written[-1].end, [w for w, _ in each.parsed]
            same = sentences == [each.written]
            self._origins.append((len(self._new), start, end, same))
            for sentence in sentences:
                self.sentences.append(self._copied(sentence) if same else self._spelt(sentence))
                self._new += f"{lexicon.full_stop} "
        self.text = Text(self._new, text.place)

    def _copied(self, words: Sequence[Word]) -> list[Word]:
        shift = len(self._new) - words[0].start
        self._new += self._written[words[0].start : words[-1].end]
        return [Word(word.key, word.start + shift, word.end + shift) for word in words]

    def _spelt(self, words: Sequence[Word]) -> list[Word]:
        lexicon, placed = self._lexicon, list[Word]()
        written = (self._written[word.start : word.end] for word in words)
        spellings = [
            old if lexicon.key(old) == w.key else w.spelling or w.key
            for w, old in zip(words, written, strict=True)
        ]
        for word, spelling in zip(words, lexicon.spelt(spellings), strict=True):
            glued = spelling in ",;:?" or word.key in lexicon.clitics or (placed and placed[-1].key == "+")
            glued = glued or (placed and len(lexicon.pieces(self._new[placed[-1].start :] + spelling)) > 1)
            self._new += " " * bool(placed and not glued) + spelling
            placed.append(Word(word.key, len(self._new) - len(spelling), len(self._new)))
        return placed

    def notices(self) -> Iterator[Refusal]:
        for words in (words for each in self._told for words in each.reminders):
            if real := [word for word in words if word.end and word.key[0].isalnum()]:
                span = Word("", min(word.start for word in real), max(word.end for word in real))
                message = (
                    f'"{self._written[span.start : span.end]}" is taken as a reminder, and changes nothing'
                )
                hint = "If that is right, put it in brackets after the full stop. If not, say it as a step."
                yield Refusal("unclear-text", span, message, hint)

    def traced(self, refusal: Refusal) -> Refusal:
        """The same remark, about the words that were written."""
        at, start, end, same = next(each for each in reversed(self._origins) if each[0] <= refusal.offset)
        if same:
            start, end = (
                min(each - at + start, end) for each in (refusal.offset, refusal.end or len(self._new))
            )
        return Refusal(refusal.code, Word("", start, end), refusal.message, refusal.hint)
