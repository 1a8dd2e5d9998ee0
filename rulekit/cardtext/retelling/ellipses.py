"""Puts back the words that writers leave out of a sentence."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rulekit.cardtext.vocabulary.lexicon import Word
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook


def joints(book: Phrasebook) -> set[str]:
    """The words between the items of a list."""
    joining = (book.connectives[id] for id in ("and", "or", "comma") if id in book.connectives)
    return {key for phrase in joining for wording in phrase.wordings for key in wording.keys}


def completions(words: Sequence[Word], book: Phrasebook) -> Iterator[list[list[Word]]]:
    """Each is one sentence or several."""
    cuts = [at for at, word in enumerate(words) if word.key == ";"]
    if cuts:
        yield [
            [*words[a + 1 : b]] for a, b in zip([-1, *cuts], [*cuts, len(words)], strict=True) if a + 1 < b
        ]
    joining = joints(book)
    verbs = [  # There is none in "in play".
        at
        for at, word in enumerate(words)
        if word.key in book.verbs and not (at and words[at - 1].key in book.leeway.words("before_nouns"))
    ]
    for first, second in zip(verbs, verbs[1:], strict=False):  # "Discard or trash it."
        if second > first + 1 and all(word.key in joining for word in words[first + 1 : second]):
            shared = _repeated(words[second + 1 :], words[first].end)
            yield [[*words[: first + 1], *shared, *words[first + 1 :]]]
    gaps = [
        at for at in range(1, len(words)) if words[at - 1].key in joining and words[at].key not in joining
    ]
    gaps = [at for at in gaps if verbs and verbs[0] < at and at not in verbs]
    if gaps and not words[gaps[-1] - 1].key.isalpha() and not _begins_a_noun(words[gaps[-1]], book):
        gaps.pop()  # It is no list, in "Draw a card for each coin, up to 5 cards".
    for chosen in dict.fromkeys(
        [*((at,) for at in reversed(gaps)), tuple(gaps)] if gaps else ()
    ):  # "Gain A and B."
        filled = [*words]
        for at in reversed(chosen):
            filled[at:at] = _repeated([words[max(verb for verb in verbs if verb < at)]], words[at].start)
        yield [filled]


def _begins_a_noun(word: Word, book: Phrasebook) -> bool:
    article = book.connectives.get("one")
    return word.is_number or bool(article and any(word.key in each.keys for each in article.wordings))


def _repeated(words: Sequence[Word], at: int) -> list[Word]:
    return [Word(word.key, at, at) for word in words]
