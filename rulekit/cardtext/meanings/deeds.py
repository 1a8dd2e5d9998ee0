"""Whether a step is the one that a few words speak of, as "pieces taken this way" does of "take 2 pieces"."""

from __future__ import annotations

from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.vocabulary.phrase import NUMBER, Phrase
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook


def does(step: m.Meaning, deed: m.Deed, book: Phrasebook) -> bool:
    if not isinstance(step, m.Use | m.Pick) or step.words.wording is None:
        return False
    if deed.mark:
        return step.words.phrase.is_marked(deed.mark)
    verbs = book.leeway.verbs(step.words.wording)
    if book.is_wider:  # "+1 Card" draws, and "put it onto your deck" returns it.
        verbs = verbs.union(*map(book.leeway.verbs, step.words.phrase.wordings), _verbs_behind(step, book))
    return (
        (not deed.verb or deed.verb in verbs)
        and (not deed.past or deed.past in book.leeway.past(verbs))
        and (not deed.what or (isinstance(step, m.Use) and deed.what in _counted(step, book)))
    )


def _verbs_behind(step: m.Meaning, book: Phrasebook) -> set[str]:
    draws = step.words.phrase.is_marked("draws")
    alike = (each for each in book.rules if draws and each.is_marked("draws"))
    return {verb for each in alike for verb in book.leeway.verbs(each.wordings[0])}


def event_for(history: m.History, book: Phrasebook) -> Phrase | None:
    """The trigger that happens each time that the deed is done."""

    def fits(event: Phrase) -> bool:
        verbs = (book.leeway.verbs(wording) for wording in event.wordings)
        if event.role != "trigger" or not any(history.deed.past in book.leeway.past(each) for each in verbs):
            return False
        if history.about:
            return bool(thing_of(event, history.about.kind, book))
        words = {key for wording in event.wordings for key in wording.keys}
        words.update(*(_called(type.base, book) for type in event.takes.values()))
        return not history.deed.what or history.deed.what in words

    def plainness(event: Phrase) -> tuple[int, int]:
        """ "You have moved" is "you move", and not "you move a piece"."""
        first = event.wordings[0]
        return first.cost, 0 if history.about or history.deed.what else len(first.parts)

    return min(filter(fits, book.rules), key=plainness, default=None)


def thing_of(event: Phrase, kind: str, book: Phrasebook) -> str | None:
    """The name of its value that is such a thing."""
    values = {**event.takes, **({"result": event.gives} if event.gives else {})}
    things = (name for name, type in values.items() if type.base in book.definition.kinds)
    return next((name for name in things if book.related(values[name].base, kind)), None)


def _called(kind: str, book: Phrasebook) -> set[str]:
    names = (each for each in book.kinds if kind in book.definition.kinds and book.fits(kind, each.subject))
    return {key for name in names for wording in name.wordings for key in wording.keys}


def _counted(step: m.Use, book: Phrasebook) -> set[str]:
    """The step's own words, or if it acts on things and takes no number, the words for their kind."""
    assert step.words.wording
    words, first = set(step.words.wording.keys), next(iter(step.arguments.values()), None)
    if first and first.kind and not step.numbers and step.phrase.gives != NUMBER:
        words |= _called(first.kind, book)
    return words
