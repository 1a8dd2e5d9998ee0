"""The single words that go into a translated card: nouns, counting words, and the verb of a deed."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from rulekit.cardtext.meanings.typed import History, Reading
from rulekit.cardtext.phrases.phrase_tree import Node
from rulekit.cardtext.vocabulary.phrase import Phrase
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.definition.kinds import lineage
from rulekit.presentation.locales.locale_files import OWN, Locale

_COUNTED = ("about", "what", "noun", "name", "things", "kind", "first")
"""The slots that tell what a connective counts."""


class Noun(NamedTuple):
    text: str
    lacks: tuple[str, str] | None = None
    """For one that is left in the original: the section and the key that would translate it."""


class CardNouns:
    def __init__(self, locale: Locale, book: Phrasebook, label: Callable[[Any, str], str]) -> None:
        self._locale, self._book, self._label = locale, book, label

    def called(self, section: str, id: str) -> Noun:
        """A declaration, or with no section a word. The game's word for it wins, and then its name."""
        terms, find = self._book.terms, self._locale.find
        if section == "kinds" and id == "seat":
            section, id = "", terms.kind_words(id)[0]
        written = getattr(getattr(self._book.definition, section, {}).get(id), "name", None)
        words = terms.words(section, id, written) if section else [id]
        entries = [entry for word in words if (entry := find("words", word))]
        if own := next((entry for entry in entries if entry.layer > OWN), None):
            return Noun(own.text)
        name = self._label(section, id) if section else id
        if find(section, id, written) or (written and name != written):
            return Noun(name)
        if usual := find("words", words[0]):
            return Noun(usual.text)
        is_named = section not in ("", "tables", "rules")
        return Noun(written or words[0], (section, id) if is_named else ("words", words[0]))

    def counted(self, word: str) -> tuple[str, str]:
        """The declaration that a word such as "cards" in "cards drawn this way" speaks of."""
        book, forms = self._book, self._book.lexicon.forms(word)
        if known := next((form for form in sorted(forms) if self._locale.find("words", form)), None):
            return "", known
        declared = [("kinds", id, book.terms.kind_words(id)) for id in book.definition.kinds]
        declared += [
            ("variables", each.id, book.terms.words("variables", each.id, each.name))
            for each in book.definition.all_variables
        ]
        for section, id, names in declared:
            if any(book.lexicon.key(name.split()[-1]) in forms for name in names):
                return section, id
        return "", word

    def unit(self, node: Node) -> str:
        """For a number in this phrase."""
        keys = self._unit_keys(node.slots.get("part", node))
        entries = (self._locale.find("units", key) for key in (*keys, "default"))
        return next((entry.text for entry in entries if entry), "")

    def _unit_keys(self, node: Node) -> Iterator[str]:
        phrase, labels = node.phrase, node.phrase.usage.labels
        if node.role == "what":
            yield from self._kind_keys(self.counted(node.key)[1])
        elif node.role == "part" and phrase.whole:
            yield from self._unit_keys(Node(phrase.whole, node.start, node.end))
        elif phrase.rule:
            yield phrase.usage.template or phrase.rule.id.partition("~")[0]
            if phrase.gives and phrase.gives.base in self._book.definition.kinds:
                yield from self._kind_keys(phrase.gives.base)
            elif counted := labels.get("sort") or labels.get("name"):
                yield from self._kind_keys(counted[1])
        elif inner := next((node[name] for name in _COUNTED if name in node.slots), None):
            yield from self._unit_keys(inner)
        else:
            yield phrase.id
            kind = (
                phrase.gives.base if phrase.gives else phrase.subject if node.role == "kind" else node.wanted
            )
            yield from self._kind_keys(kind)

    def _kind_keys(self, id: str) -> list[str]:
        kinds = self._book.definition.kinds
        return [kind.id for kind in lineage(kinds, id)] if id in kinds else [id]


def deed_for(past: str, reading: Reading) -> Phrase | None:
    """The phrase whose verb is meant by a word such as "drawn"."""
    for each in reading.walk():
        if isinstance(each, History) and each.deed.past == past:
            return each.event
    book, written = reading.book, [node.phrase for whole in reading.sentences for node in whole.walk()]
    verbs = [each for each in (*written, *book.rules) if each.role in ("action", "choose", "guess", "search")]
    for wordings in (slice(1), slice(1, None)):
        for phrase in verbs:
            if any(past in book.leeway.past(book.leeway.verbs(each)) for each in phrase.wordings[wordings]):
                return phrase
    return None
