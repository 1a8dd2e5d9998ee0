"""What a text says of its card's fields, such as when it may be played."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.vocabulary.lexicon import Refusal
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.definition.model import Component, Value
from rulekit.problems import Text


def fields_told(
    card: Component, steps: Sequence[m.Meaning], book: Phrasebook, of_goal: Mapping[Text, Value]
) -> dict[Text, Value]:
    fields = {**_implied(card, steps), **of_goal}
    told: dict[Text, Value] = {}
    for fact in (each for each in steps if isinstance(each, m.Fact)):
        if fact.words.phrase.is_marked("rare"):
            fields = {**fact.fields, **fields}
        elif name := next((name for name, it in fact.fields.items() if told.get(name, it) != it), None):
            raise Refusal(
                "unclear-text", fact, f'the text gives the card\'s "{name}" twice', "Keep one of the two."
            )
        else:
            told |= fact.fields
    fields |= told
    played = [each for each in steps if not isinstance(each, m.Held | m.Fact | m.Permit)]
    if not played and any(isinstance(each, m.Held) and each.reacts for each in steps):
        fields |= {name: value for name, value in book.terms.reaction.items() if name in card.fields}
    return fields


def _implied(card: Component, steps: Sequence[m.Meaning]) -> dict[Text, Value]:
    """A card that begins "Reroll" is played after rolling."""
    first = next((each for each in steps if not isinstance(each, m.Fact | m.Permit)), None)
    while isinstance(first, m.May | m.Group):
        first = first.effect if isinstance(first, m.May) else first.members[0]
    sets = first.phrase.usage.sets if isinstance(first, m.Use) else {}
    return {name: value for name, value in sets.items() if name in card.fields}
