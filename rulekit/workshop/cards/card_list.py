"""A game's cards as plain records."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rulekit.api import Rules
from rulekit.definition.files.tree import as_number, as_truth
from rulekit.definition.kinds import fields_of, is_a
from rulekit.definition.model import Component, Definition, Value
from rulekit.definition.sheets.headings import listing
from rulekit.presentation.words import Words
from rulekit.problems import RulekitError, did_you_mean, printable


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
    own_columns: Mapping[str, str]
    by_hand: bool

    def as_json(self) -> dict[str, Any]:
        own = {
            key: value for key, value in vars(self).items() if value or key not in ("own_columns", "by_hand")
        }
        return own | {name: value for name, value in self.fields.items() if name not in own}


def chosen(game: Definition, kinds: Sequence[str]) -> list[Component]:
    """The components of these kinds, or else the entries of `cards`, in the order written."""
    return [
        each
        for each in game.components.values()
        if (any(is_a(game.kinds, each.kind, kind) for kind in kinds) if kinds else each.is_card)
    ]


def check_kinds(game: Definition, kinds: Sequence[str]) -> None:
    known = [id for id in game.kinds if id != "seat"]
    for kind in kinds:
        if kind not in known:
            raise RulekitError(
                printable(f'{game.name} has no kind "{kind}". {did_you_mean(kind, known)}'.strip())
            )


def kinds_with_text(game: Definition) -> list[str]:
    """Those that are left out unless they are asked for, though they read like cards."""
    return list(
        dict.fromkeys(
            str(c.kind) for c in game.components.values() if (c.text or c.printed) and not c.is_card
        )
    )


def blanks_note(*variants: Rules) -> list[str]:
    """For a report of bots' games: a line that names what they took for blanks, if there is any."""
    names = [
        *dict.fromkeys(
            str(r.definition.components[id].name) for r in variants for id in r.compiled.expansion.by_hand
        )
    ]
    return [f"Carried out by hand, so taken for blanks here: {listing(names)}."] if names else []


def blanks_record(rules: Rules) -> dict[str, list[str]]:
    """The same by id, as a key to add to a report's JSON."""
    return {"by_hand": [*ids]} if (ids := rules.compiled.expansion.by_hand) else {}


def list_cards(rules: Rules, words: Words | None = None, kinds: Sequence[str] = ()) -> list[ListedCard]:
    """Only those that are in the game."""
    cards = [each for each in chosen(rules.definition, kinds) if each.copies]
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
        own_columns={str(heading): str(value) for heading, value in card.own_columns.items()},
        by_hand=card.id in rules.compiled.expansion.by_hand,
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
