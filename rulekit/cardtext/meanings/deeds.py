"""Whether a step is the one that a few words speak of, as "pieces taken this way" does of "take 2 pieces"."""

from __future__ import annotations

from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.vocabulary.phrase import NUMBER
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.definition.kinds import lineage


def does(step: m.Meaning, deed: m.Deed, book: Phrasebook) -> bool:
    if not isinstance(step, m.Use) or step.words.wording is None:
        return False
    verbs = book.leeway.verbs(step.words.wording)
    return (
        (not deed.verb or deed.verb in verbs)
        and (not deed.past or deed.past in book.leeway.past(verbs))
        and (not deed.what or deed.what in _counted(step, book))
    )


def _counted(step: m.Use, book: Phrasebook) -> set[str]:
    """The step's own words, or if it acts on things and takes no number, the words for their kind."""
    assert step.words.wording
    words, first = set(step.words.wording.keys), next(iter(step.arguments.values()), None)
    if first and first.kind and not step.numbers and step.phrase.gives != NUMBER:
        for kind in lineage(book.definition.kinds, first.kind):
            words.update(
                *(book.lexicon.forms(word.key) for word in book.lexicon.words(book.kind_name(kind.id)))
            )
    return words
