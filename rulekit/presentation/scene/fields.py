"""A component's fields in words."""

from __future__ import annotations

from rulekit.definition.files.tree import as_number, listed, one_line
from rulekit.definition.kinds import fields_of
from rulekit.definition.model import Component, Definition
from rulekit.presentation.words import Words


def printed_fields(game: Definition, words: Words, component: Component) -> dict[str, str]:
    """By id, each that has a value other than its default."""
    return {
        name: _field(game, words, value)
        for name, field in fields_of(game.kinds, component.kind).items()
        if (value := component.fields.get(name)) not in (None, "nothing", (), field.default)  # type: ignore[call-overload]
    }


def _field(game: Definition, words: Words, value: object) -> str:
    texts = map(one_line, value if isinstance(value, tuple) else listed(value))
    return words.join(
        [words.label("components", t) if t in game.components and as_number(t) is None else t for t in texts]
    )
