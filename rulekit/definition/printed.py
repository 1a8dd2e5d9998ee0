"""A component's `printed` and `by_hand`. The schema cannot check them, since a field may have either name."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rulekit.definition.draft import Draft
from rulekit.definition.files.bundle import Bundle
from rulekit.definition.files.tree import as_truth
from rulekit.definition.model import Component, Definition
from rulekit.problems import Problems, Text


def with_wording(draft: Draft, component: Component, keys: Mapping[str, Any]) -> Component:
    """`keys` are those of its entry that are not fields."""
    if isinstance(printed := keys.get("printed"), Text):
        component = replace(component, printed=printed if printed.strip() else None)
    elif printed is not None:
        hint = "Put it in quotes if it has a colon, or begins with a bracket or a brace."
        draft.problems.add("wrong-type", printed.place, '"printed" should be text', hint)
    if (written := keys.get("by_hand")) is None:
        return component
    by_hand = as_truth(written) if isinstance(written, Text) else None
    if by_hand is None:
        draft.problems.add("wrong-type", written.place, '"by_hand" should be true or false')
    elif by_hand and component.effect:
        message = f'"{component.id}" cannot have both "by_hand" and an "effect"'
        draft.problems.add("conflicting-keys", written.place, message, "Remove one.")
    return replace(component, by_hand=bool(by_hand))


def notice_outdated(game: Definition, bundle: Bundle, problems: Problems) -> None:
    """A mod that changes what a card does, and not what people read on it, most likely overlooked that."""
    layers = {source.name: layer for layer, part in enumerate(bundle.parts) for source in part.files}
    for card in game.components.values():
        if card.printed and card.text:
            printed, text = (
                layers.get(each.place.source.name, len(layers)) for each in (card.printed, card.text)
            )
            if text > printed:
                message = f'the text of "{card.id}" is changed here, but its "printed" wording is not'
                problems.notice("overridden", card.text.place, message, f"That is at {card.printed.place}.")
