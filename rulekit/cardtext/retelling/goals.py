"""Says in full what a text that only states a goal means."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from rulekit.cardtext.retelling.ellipses import joints
from rulekit.cardtext.vocabulary.lexicon import PLACEHOLDER, Word
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.cardtext.vocabulary.wordings import FixedWord, read_wording
from rulekit.definition.files.tree import listed
from rulekit.definition.kinds import lineage
from rulekit.definition.model import Component, Value
from rulekit.problems import Text


def goals(component: Component, text: Text, book: Phrasebook) -> Iterator[tuple[Text, dict[Text, Value]]]:
    """The text with a sentence that only states a goal said in full, and the fields that this fills in."""
    kinds = lineage(book.definition.kinds, component.kind)
    forms: Mapping[Text, Value] = next(
        (said for kind in kinds if (said := book.terms.of("kinds", kind.id).get("goals"))), {}
    )
    sentences = (
        book.lexicon.sentences(book.typography.words(text, component.numbers), book.abbreviations)
        if forms
        else []
    )
    for words in sentences:
        for form, meanings in forms.items():
            parts = read_wording(form, book.lexicon, any_plural=False, wordless=True)
            for found in (found for variant in parts.variants() for found in _matches(variant, words)):
                fields = {
                    name: _field(component, name, each, text, book)
                    for name, each in found.items()
                    if name in component.fields
                }
                if None in fields.values():
                    continue
                written = {name: text[each[0].start : each[-1].end] for name, each in found.items()}
                for meaning in listed(meanings):
                    full = re.sub(PLACEHOLDER, partial(_captured, written), meaning)
                    whole = text[: words[0].start] + full + text[words[-1].end :]
                    yield (
                        Text(whole, text.place),
                        {Text(name, text.place): value for name, value in fields.items() if value},
                    )


def _captured(written: Mapping[str, str], slot: re.Match[str]) -> str:
    return written.get(slot["name"], slot[0])


def _matches(parts: Sequence[FixedWord | str], words: Sequence[Word]) -> Iterator[dict[str, Sequence[Word]]]:
    if not parts or not words:
        if not parts and not words:
            yield {}
    elif isinstance(part := parts[0], FixedWord):
        if words[0].key in part.keys:
            yield from _matches(parts[1:], words[1:])
    else:
        for end in range(1, next((at for at, word in enumerate(words) if word.key == ":"), len(words)) + 1):
            yield from ({part: words[:end], **rest} for rest in _matches(parts[1:], words[end:]))


def _field(
    component: Component, name: str, words: Sequence[Word], text: Text, book: Phrasebook
) -> Value | None:
    """A number, or a list of names. None if the words are not what the field holds."""
    kinds = lineage(book.definition.kinds, component.kind)
    type = next(kind.fields[name].type.split() for kind in kinds if name in kind.fields)
    if type == ["number"]:
        return Text(words[0].key, text.place) if len(words) == 1 and words[0].is_number else None
    spare = joints(book) | book.leeway.article.keys | book.lexicon.prepositions
    spare |= {word.key for word in book.lexicon.words(book.kind_name(type[-1]))}
    keys, found = [word.key for word in words], list[Text]()
    names = {
        each.id: [word.key for word in book.lexicon.words(each.name)] for each in book.terms.members(type[-1])
    }
    while keys:
        id = next((id for id, called in names.items() if called and keys[: len(called)] == called), None)
        if not id and keys[0] not in spare:
            return None
        found, keys = [*found, *filter(None, [id])], keys[len(names[id]) if id else 1 :]
    return tuple(found) if type[0] == "list" and len(found) > 1 else None
