"""What a card's choices ask the player, in the words of the phrase file."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass

from rulekit.cardtext.phrases.phrase_tree import Node
from rulekit.cardtext.vocabulary.lexicon import PLACEHOLDER

PLAIN = "{card}: {effect}"
"""For a game whose phrase file has no prompts."""


@dataclass(frozen=True)
class Prompt:
    """How a prompt or a caption was made, so that it can be made again in another language."""

    id: str
    """A key of `phrases.prompts`, or `caption` for the bare `effect`."""
    component: str
    slots: Mapping[str, Node]


def fill_prompt(template: str, values: Mapping[str, str]) -> str:
    """The result is a template of the rule language, so every brace in it is doubled."""
    values = {**values, "effect": capitalised(values["effect"])}
    filled = re.sub(PLACEHOLDER, lambda slot: values.get(slot["name"], slot[0]), template)
    return filled.replace("{", "{{").replace("}", "}}")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
