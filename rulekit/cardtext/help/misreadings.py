"""The messages for a sentence that has no reading, or two."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence
from functools import cached_property

from rulekit.cardtext.help.continuations import Continuations
from rulekit.cardtext.help.nearest import Nearest
from rulekit.cardtext.help.rewordings import Judge, Offer, Reworder
from rulekit.cardtext.parser.earley import SentenceParser, Stumble
from rulekit.cardtext.parser.grammar import ANY_NUMBER
from rulekit.cardtext.phrases.phrase_tree import Node
from rulekit.cardtext.phrases.prompts import capitalised
from rulekit.cardtext.vocabulary.lexicon import Refusal, Word
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.cardtext.vocabulary.wordings import FixedWord
from rulekit.cardtext.writing.speller import Speller
from rulekit.problems import Hint, Repair, Text, joined

_IN_MESSAGE = 3
_IN_HINT = 8
_CROWD = 300
"""Where more productions than this could go on, far more words could than a hint can list."""
_QUOTED_WORDS = 8
_ARTICLES = (
    'With "a" or "an", the player picks one. With "each", the step is done for every one.\n'
    'To share a number among several, write "... split among ...".'
)
_WAY_OUT = '"rulekit cards GAME --phrases" lists every phrase. For a new one, give a rule a "reads".'


class Adviser:
    def __init__(self, book: Phrasebook, parser: SentenceParser) -> None:
        self._book, self._parser, self.speller = book, parser, Speller(book)
        self._nearest = Nearest(book, parser, self.speller)
        self.reworder = Reworder(book, parser, self.speller)

    @cached_property
    def continuations(self) -> Continuations:
        return Continuations(self._book, self.speller)

    def no_reading(
        self,
        text: Text,
        words: Sequence[Word],
        form: Sequence[Word],
        cut: Callable[[str], list[Word]],
        judge: Judge,
    ) -> Refusal:
        """`form` is the sentence in the words that get furthest. `cut` cuts a text as this one was cut."""
        start, end, nearest = words[0].start, words[-1].end, self._nearest
        stumble = self._parser.parse(form)
        if not isinstance(stumble, Stumble):
            form, stumble = words, self._parser.parse(words)
            assert isinstance(stumble, Stumble)
        is_as_written = [*form] == [*words]
        sentence = text[start:end] if is_as_written else self._spelt(text, form)
        offers = self.reworder.offers(sentence, cut, judge)
        reached = max((word.end for word in form[: stumble.index]), default=0)
        stuck = (word for word in form[stumble.index :] if word.end >= reached and word in words)
        index = stumble.index if is_as_written else next(map(words.index, stuck), len(words))
        first, last = self._cause(words, index, offers * is_as_written)
        written = (
            " ".join(text[words[first].start : words[last].end].split())[:40] if first < len(words) else ""
        )
        where = "at the start of a sentence"
        if first:
            before = " ".join(text[words[max(0, first - _QUOTED_WORDS)].start : words[first - 1].end].split())
            where = f'after "{"... " if first > _QUOTED_WORDS else ""}{before}"'
        message = f'{where} I cannot read "{written}"' if written else f"{where} the sentence ends too soon"
        if first == last == index and (few := _lacking(stumble)):
            listed = " or ".join(filter(None, [", ".join(few[:-1]), few[-1]]))
            message = f"{where} I expected {listed}" + (
                f', not "{written}"' if written else ", but the sentence ends"
            )
        hints: list[str] = [self._offered(text, start, end, offer, is_as_written) for offer in offers]
        if not offers:
            advice, later = nearest.advice(text, words, index)
            advice = [*self._as_flavour(text, words, judge), *advice]
            if not advice and nearest.lacks_article(form, stumble):
                message, advice = (
                    f'{where} a word such as "a" or "each" must come before "{written}"',
                    [_ARTICLES],
                )
            advice = advice or self._of_word(text, form, stumble)
            hints = [*advice, *later, *nearest.phrases(form, stumble.index)]
        culprit = Word("", words[first].start, words[last].end) if written else end - 1
        return Refusal("unreadable-text", culprit, message, joined(*hints, _WAY_OUT))

    def _as_flavour(self, text: Text, words: Sequence[Word], judge: Judge) -> list[Hint]:
        """For a sentence, or its part before a colon, that speaks of nothing in the game."""
        scene = [*itertools.takewhile(lambda word: word.key != ":", words)]
        counted = {
            key for each in self._book.single_words if each.role == "what" for key in each.wordings[0].keys
        }
        if all(map(self._parser.knows, scene)) or any(w.is_number or w.key in counted for w in scene):
            return []
        start, end, rest = scene[0].start, scene[-1].end, words[len(scene) + 1 :]
        stop = (
            text[end : end + 1] if not rest and text[end : end + 1] in self._book.lexicon.full_stops else ""
        )
        new = f"({text[start:end]}{stop or self._book.lexicon.full_stop})"
        if rest:
            new += " " + capitalised(text[rest[0].start : rest[-1].end])
        if not (rest or len(text.strip()) > end - start + 1) or not judge(new):
            return []
        end, advice = (
            words[-1].end + len(stop),
            'If these words only set the scene, put them in brackets or under "flavor".',
        )
        return [Hint(advice, Repair(text[start:end], new, text.at(start, end), "Put them in brackets"))]

    def _spelt(self, text: str, form: Sequence[Word]) -> str:
        """A mark such as "$2" stands for several words, and is written once."""
        spans = (run for _, run in itertools.groupby(form, lambda word: (word.start, word.end or word)))
        firsts = (next(run) for run in spans)
        return capitalised(self.speller.joined([text[w.start : w.end] if w.end else w.key for w in firsts]))

    def _cause(self, words: Sequence[Word], at: int, offers: Sequence[Offer]) -> tuple[int, int]:
        """Its first and last word. A sentence can stumble later than where it goes wrong."""
        unknown = [at for at, word in enumerate(words) if not self._parser.knows(word)]
        if offers:
            change, start = offers[0].changes[0], words[0].start
            changed = [
                at
                for at, w in enumerate(words)
                if change.start < w.end - start and w.start - start < change.end
            ]
            if 0 < len(changed) <= _IN_MESSAGE:
                return changed[0], changed[-1]
        if unknown and unknown[0] == at + 1 and words[at].key in ("a", *self._book.leeway.article.keys):
            at += 1
        # A written word that counts as two, such as "another", is quoted whole.
        joins = [
            a.end >= b.start and b.key[-1:].isalpha() and a.key.isalpha()
            for a, b in itertools.pairwise(words)
        ]
        return at - bool(0 < at < len(words) and joins[at - 1]), at + bool(at < len(joins) and joins[at])

    def _offered(self, text: Text, start: int, end: int, offer: Offer, is_as_written: bool) -> Hint:
        change, *more = offer.changes
        if change.is_spelling and is_as_written and not more:
            return _hint(text, start + change.start, start + change.end, change.new, change.new)
        return _hint(text, start, end, offer.sentence, offer.sentence + self._book.lexicon.full_stop)

    def _of_word(self, text: Text, words: Sequence[Word], stumble: Stumble) -> list[str]:
        """Where no one change makes the card load."""
        word = words[stumble.index] if stumble.index < len(words) else None
        if word and word.end and not self._parser.knows(word):
            for change in self.reworder.spellings(text, word, stumble):
                return [_hint(text, change.start, change.end, change.new, change.new)]
        if len(stumble.expected) > _CROWD:
            return []
        fitting = [
            *self.continuations.after(words[: stumble.index], stumble),
            *["a full stop"] * stumble.could_end,
        ]
        return [f"What fits here: {' | '.join(fitting)}"] if 0 < len(fitting) <= _IN_HINT else []


def _hint(text: Text, start: int, end: int, new: str, shown: str) -> Hint:
    question = f'Did you mean "{shown}"?'
    return Hint(question, Repair(text[start:end], new, text.at(start, end), question))


def _lacking(stumble: Stumble) -> list[str]:
    """The few words that could go on with a step that has begun, if nothing else can."""
    found: dict[str, None] = {}
    begun = False
    for made, at in stumble.expected if len(stumble.expected) <= _CROWD else ():
        part = made.parts[at]
        assert isinstance(part, FixedWord)
        if made.sort.name in ("there", "adverb", "label") or made.reworded or (made.cost and not at):
            continue
        if at and made.phrase and made.phrase.role == "name":
            continue
        begun |= bool(made.sort.after or (at and made.phrase and made.phrase.role == "action"))
        found["a number" if part is ANY_NUMBER else f'"{part.shown.partition("(")[0]}"'] = None
    return [*found] if begun and len(found) <= _IN_MESSAGE and not stumble.could_end else []


def two_readings(text: str, one: Node, other: Node, speller: Speller) -> Refusal:
    one, other = _narrowed(one, other)
    lines = []
    for number, (node, rival) in enumerate([(one, other), (other, one)], 1):
        lines.append(f"{number}. {_bracketed(text, node)}")
        shared = {inner.phrase for inner in rival.walk()}
        own = [inner for inner in node.walk() if inner.phrase not in shared and inner.wording]
        forms = (
            (speller.form(inner.phrase, inner.wording), inner.wording.text.place)
            for inner in own or [node]
            if inner.wording
        )
        for form, place in dict.fromkeys(forms):
            lines.append(f'   by "{form}" ({place})')
    same = {node.phrase for node in one.walk()} == {node.phrase for node in other.walk()}
    lines.append(
        'Split it in two, such as "Choose ... . Then ... there."'
        if same
        else "Use another wording on the card, or change one of these phrases so that they differ."
    )
    written = " ".join(text[one.start : one.end].split())
    return Refusal("unclear-text", one, f'"{written}" can be read in two ways', "\n".join(lines))


def _narrowed(one: Node, other: Node) -> tuple[Node, Node]:
    """The smallest stretch of words that the two read differently."""
    if _outline(one) == _outline(other):
        for slot, inner in one.slots.items():
            if [_outline(node) for node in inner.walk()] != [_outline(node) for node in other[slot].walk()]:
                return _narrowed(inner, other[slot])
    return one, other


def _outline(node: Node) -> object:
    return node.phrase, [(slot, inner.start, inner.end) for slot, inner in node.slots.items()]


def _bracketed(text: str, node: Node) -> str:
    pieces, at = [], node.start
    for inner in node.slots.values():
        pieces += [text[at : inner.start], f"[{_bracketed(text, inner)}]"]
        at = inner.end
    return " ".join("".join([*pieces, text[at : node.end]]).split())


def is_no_rival(one: Node, other: Node) -> bool:
    """Whether they count the same things, and differ only in standard words. The first is then usual."""

    def chosen(tree: Node) -> list[tuple[str, int]]:
        found = []
        for node in tree.walk():
            topic = node.phrase.usage.template.partition(".")[0]
            if node.role == "name" or (
                node.phrase.rule and not topic and node.role in ("action", "change", "trigger")
            ):
                found.append((node.phrase.id, node.start))
            elif topic in ("holding", "counter", "total", "setting"):
                found.append((node.phrase.subject.partition("~")[2], node.start))
        return sorted(found)

    return chosen(one) == chosen(other)
