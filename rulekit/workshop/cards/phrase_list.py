"""Every phrase that a game's cards can use, each with an example that the game accepts."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rulekit.api import Rules
from rulekit.cardtext.examples import Examples, lessons
from rulekit.cardtext.expansion import Expansion
from rulekit.cardtext.vocabulary.phrase import Phrase
from rulekit.problems import Problems, line_json

_GROUPS = {
    "Actions": {"action"},
    "Nouns": {"noun", "tally"},
    "Values": {"value", "values", "zone", "number"},
    "Tests": {"test"},
    "Triggers": {"trigger", "would", "moment"},
    "Lasting changes": {"change"},
    "Facts about the card": {"fact"},
}
_ANY_VERB = "Any verb can be waited for, replaced or forbidden"
_FORMS = 3
_TOPICS_TRIED = 3


@dataclass(frozen=True)
class ListedPhrase:
    id: str
    group: str
    reads: tuple[str, ...]
    example: str | None
    """None for a game's phrase that no other phrase has a place for."""
    about: str
    file: str
    line: int
    forms: tuple[str, ...]
    """The first few of `reads`, as a person would write them."""


def list_phrases(rules: Rules, problems: Problems) -> list[ListedPhrase]:
    """The game's own, then what its declarations give, then the words that join them.

    A standard phrase that has no use in this game is left out. `problems` gets a notice for each `example`
    that does not work.
    """
    return phrases_of(rules.compiled.expansion, problems)


def phrases_of(expansion: Expansion, problems: Problems) -> list[ListedPhrase]:
    book = expansion.phrasebook
    if not book.definition.components or not (book.rules or book.newer):
        return []
    examples = Examples(expansion.phrasebook, expansion.readings, problems)
    return [*_own(examples), *_derived(examples), *_joining(examples)]


def _own(examples: Examples) -> Iterator[ListedPhrase]:
    own = [each for each in examples.book.rules if not (each.usage.template or each.whole)]
    for group, roles in _GROUPS.items():
        yield from (_listed(each, group, examples) for each in own if each.role in roles)


def _derived(examples: Examples) -> Iterator[ListedPhrase]:
    """What can be said of several zones or numbers is shown for one of them."""
    alike: dict[str, list[Phrase]] = {}
    for phrase in examples.book.rules:
        is_only_tolerated = phrase.is_marked("fallback") or phrase.usage.template.endswith(".one")
        if (phrase.whole or phrase.usage.template) and not is_only_tolerated:
            alike.setdefault(f"verb.{phrase.role}" if phrase.whole else phrase.usage.template, []).append(
                phrase
            )
    for group, topics in {**lessons()["topics"], _ANY_VERB: ["verb"]}.items():
        for phrases in (each for template, each in alike.items() if template.partition(".")[0] in topics):
            tried = (_listed(each, group, examples) for each in phrases[:_TOPICS_TRIED])
            if found := next((each for each in tried if each.example), None):
                others = (examples.speller.form(each, each.wordings[0]) for each in phrases if not each.whole)
                also = [form for form in dict.fromkeys(others) if form != found.forms[0]]
                yield replace(found, about=f"Likewise: {'; '.join(also)}" * bool(also))


def _joining(examples: Examples) -> Iterator[ListedPhrase]:
    known = examples.book.connectives
    for group, ids in lessons()["lessons"].items():
        listed = (_listed(known[id], f"Standard: {group.lower()}", examples) for id in ids if id in known)
        yield from (each for each in listed if each.example)


def _listed(phrase: Phrase, group: str, examples: Examples) -> ListedPhrase:
    declared = {each.text.place: each for each in reversed(phrase.wordings)}  # One for all of a zone's names.
    firsts = [each for each in phrase.wordings if declared[each.text.place] is each]
    forms = dict.fromkeys(examples.speller.form(phrase, each) for each in firsts[:_FORMS])
    return ListedPhrase(
        phrase.id,
        str(group),
        tuple(dict.fromkeys(str(wording.text) for wording in phrase.wordings)),
        examples.of(phrase),
        str(phrase.rule and phrase.rule.about or ""),
        **line_json(phrase.wordings[0].text.place),
        forms=(*forms,),
    )
