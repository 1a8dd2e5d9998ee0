"""A game's cards as plain records."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rulekit.api import Rules
from rulekit.definition.kinds import fields_of
from rulekit.definition.model import Component, Value
from rulekit.definition.tree import as_number, as_truth
from rulekit.narration.words import Words


@dataclass(frozen=True)
class ListedCard:
    id: str
    name: str
    kind: str
    copies: int
    text: str
    """As printed, with its numbers filled in."""
    from_text: bool
    """Whether the text is the rule."""
    fields: Mapping[str, Any]
    flavor: str
    notes: str

    def as_json(self) -> dict[str, Any]:
        own = vars(self)
        return own | {name: value for name, value in self.fields.items() if name not in own}


def list_cards(rules: Rules, words: Words | None = None) -> list[ListedCard]:
    """The entries of `cards` that are in the game, in the order written."""
    cards = [each for each in rules.definition.components.values() if each.is_card and each.copies]
    return [_listed(rules, card, words or rules.words) for card in cards]


def _listed(rules: Rules, card: Component, words: Words) -> ListedCard:
    declared = fields_of(rules.definition.kinds, card.kind)
    return ListedCard(
        id=str(card.id),
        name=words.label("components", card.id),
        kind=str(card.kind),
        copies=card.copies,
        text=words.card_text(card.id).strip(),
        from_text=card.id in rules.compiled.expansion.readings,
        fields={str(id): _plain(value, declared[id].type.split()[-1]) for id, value in card.fields.items()},
        flavor=words.text(card.flavor or ""),
        notes=str(card.notes or ""),
    )


def _plain(value: Value, type: str) -> Any:
    if isinstance(value, tuple):
        return [_plain(item, type) for item in value]
    if isinstance(value, Mapping):
        return {str(key): _plain(item, type) for key, item in value.items()}
    if value == "nothing":
        return None
    if type in ("number", "seat"):
        return as_number(value)
    return as_truth(value) if type == "truth" else str(value)
