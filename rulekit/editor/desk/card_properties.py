"""What can be set on a card of each kind, and what a card has there."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from rulekit.definition.files.tree import as_truth
from rulekit.definition.kinds import fields_of, is_a
from rulekit.definition.merged import Steps, is_component
from rulekit.definition.model import OWN_COLUMNS, Component, Definition, Field
from rulekit.editor.desk.rewriting import Plain, plain
from rulekit.presentation.words import Words

Sort = Literal["text", "number", "truth", "list"]


@dataclass(frozen=True)
class Column:
    path: Steps
    """From the card. A card's cells go by this, joined with dots."""
    label: str
    sort: Sort
    choices: tuple[tuple[str, str], ...] = ()
    """Each with its name. Without any, the value is typed."""


def path_of(card: Component) -> Steps:
    return ("cards", str(card.id)) if card.is_card else ("components", str(card.kind), str(card.id))


def cells_of(card: Component) -> dict[str, Plain]:
    cells: dict[str, Any] = {
        key: (getattr(card, key) or "").strip() for key in ("name", "text", "printed", "flavor", "notes")
    }
    cells |= {"copies": str(card.copies), "by_hand": str(card.by_hand).lower()}
    cells |= {str(name): plain(value) for name, value in card.fields.items()}
    cells |= {f"numbers.{name}": str(number) for name, number in card.numbers.items()}
    return cells | {f"{OWN_COLUMNS}.{heading}": str(value) for heading, value in card.own_columns.items()}


def cell_at(game: Definition, path: Steps) -> Plain | None:
    """With defaults filled in. None where the path is not one into a card."""
    length = next((n for n in (2, 3) if is_component(path[:n]) and len(path) > n), 0)
    card = game.components.get(path[length - 1]) if length else None
    return cells_of(card).get(".".join(path[length:]), "") if card else None


def columns_of(kind: str, cards: Iterable[Component], game: Definition, words: Words) -> tuple[Column, ...]:
    """Those beside the name, the text and the others that every card has."""
    cards = [*cards]
    made = {*cards[0].fields} if any(card.parts for card in cards) else set()
    fields = [
        _field(field, game, words)
        for field in fields_of(game.kinds, kind).values()
        if not (field.id in made and all(card.fields[field.id] in card.parts for card in cards if card.parts))
        and not any(isinstance(card.fields[field.id], Mapping) for card in cards)
    ]
    numbers = dict.fromkeys(str(name) for card in cards for name in card.numbers)
    own = dict.fromkeys(str(heading) for card in cards for heading in card.own_columns)
    return (
        *fields,
        *(Column(("numbers", name), f"{{{name}}}", "number") for name in numbers),
        *(Column((OWN_COLUMNS, heading), heading, "text") for heading in own),
    )


def _field(field: Field, game: Definition, words: Words) -> Column:
    type = field.type.split()
    members = (each.id for each in game.components.values() if is_a(game.kinds, each.kind, type[-1]))
    choices = [(str(id), words.label("components", id)) for id in members]
    choices += ((str(each), words.text(each)) for each in field.choices)
    sort: Sort = "text"
    if type[0] == "list":
        sort = "list"
    elif type[0] in ("number", "seat"):
        sort = "number"
    elif type[0] == "truth" and (field.default is None or as_truth(str(field.default)) is not None):
        sort = "truth"
    elif choices and field.default == "nothing":
        choices.insert(0, ("nothing", words.say("none")))
    return Column((str(field.id),), words.label("fields", field.id), sort, tuple(choices))
