"""Every phrase that a game's cards can use, each with an example that the game accepts."""

from __future__ import annotations

from dataclasses import dataclass

from rulekit.api import Rules
from rulekit.cardtext.examples import examples
from rulekit.cardtext.vocabulary.constructions import CONSTRUCTIONS, TRIGGERS
from rulekit.cardtext.vocabulary.phrase import Phrase
from rulekit.problems import Problems, line_json

_GROUPS = {
    "Actions": {"action"},
    "Nouns": {"noun", "tally"},
    "Values": {"value", "values", "zone", "number"},
    "Tests": {"test"},
    "Triggers": {"trigger"},
    "Lasting changes": {"change"},
}
_STANDARD_GROUPS = {
    "Standard: steps": {"sentence", "chain", "step", "action", "ways"},
    "Standard: text that lasts": {"lasts"},
    "Standard: things and numbers": {
        "simple",
        "alternatives",
        "together",
        "pattern",
        "quantity",
        "amount",
        "number",
        "noun",
        "ranked",
        "often",
        "equal",
        "formula",
        "scaled",
    },
    "Standard: tests": {"test", "condition"},
    "Standard: referring back": {"refers", "owner"},
}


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


def list_phrases(rules: Rules, problems: Problems) -> list[ListedPhrase]:
    """The game's own first. A standard phrase that has no use in this game is left out.

    `problems` gets a notice for each `example` that does not work.
    """
    expansion = rules.compiled.expansion
    found = examples(expansion.phrasebook, expansion.readings, problems)
    listed = [
        ListedPhrase(
            phrase.id,
            _group(phrase),
            tuple(str(wording.text) for wording in phrase.wordings),
            found.get(phrase),
            str(phrase.rule and phrase.rule.about or ""),
            **line_json(phrase.wordings[0].text.place),
        )
        for phrase in expansion.phrasebook.worded
        if phrase.rule or phrase in found or phrase.wordings[0].newer
    ]
    order = [*_GROUPS, *_STANDARD_GROUPS]
    return sorted(listed, key=lambda phrase: order.index(phrase.group))


def _group(phrase: Phrase) -> str:
    groups, sort = _GROUPS, phrase.role
    if not phrase.rule:
        groups, sort = _STANDARD_GROUPS, CONSTRUCTIONS[phrase.id].sort
        if CONSTRUCTIONS[phrase.id].means in ("ref", "among"):
            sort = "refers"
        elif phrase.id in TRIGGERS | {"while", "this_turn"}:
            sort = "lasts"
    return next(name for name, sorts in groups.items() if sort in sorts)
