"""Checks that a translation's braces hold values that the original has, in forms that the locale has."""

from __future__ import annotations

from rulekit.cardtext.vocabulary.constructions import CONSTRUCTIONS
from rulekit.language.syntax.templates import Blank, blanks, pieces
from rulekit.presentation.locales.particles import UNIT, Grammar
from rulekit.problems import Problems, Text, did_you_mean

SENTENCE = "sentence"
"""The connective around each whole sentence."""

_SLOTS: dict[str, dict[str, tuple[str, ...]]] = {
    "connectives": {id: each.needed for id, each in CONSTRUCTIONS.items()} | {SENTENCE: ("effect",)},
    "card_prompts": {
        id: ("card", "effect", *["noun"] * (id == "pick"))
        for id in ("may", "or", "pick", "amount", "caption")
    },
}
_NO_SLOT_LEFT_OUT = ("phrases", "connectives")
"""A card would no longer say all that it does."""


def fits(section: str, key: Text, text: Text, grammar: Grammar, problems: Problems) -> bool:
    """Reports why not."""
    if section in _SLOTS:
        if key not in _SLOTS[section]:
            problems.add(
                "unknown-key",
                key.place,
                f'"{section}" cannot have "{key}"',
                did_you_mean(key, _SLOTS[section]),
            )
            return False
        slots = _SLOTS[section][key]
    elif section in ("sentences", "messages", "phrases"):
        slots = tuple(blank.code for blank in blanks(key))
    else:
        return True
    on_card = section not in ("sentences", "messages")
    used = [piece for piece in pieces(text) if isinstance(piece, Blank)]
    for blank in used:
        if blank.code not in slots and not (on_card and blank.code == UNIT):
            hint = did_you_mean(blank.code, slots) or "What stands in braces is not translated."
            problems.add(
                "bad-translation", text.at(blank.offset), f"the original has no {{{blank.code}}}", hint
            )
            return False
        for form in blank.form.split():
            if form not in grammar.forms and not (on_card and form == UNIT):
                hint = did_you_mean(form, grammar.forms) or 'Describe it under "forms".'
                problems.add(
                    "unknown-name", text.at(text.find(form, blank.offset)), f'there is no form "{form}"', hint
                )
                return False
    lacking = [slot for slot in slots if all(blank.code != slot for blank in used)]
    if lacking and section in _NO_SLOT_LEFT_OUT:
        problems.add("bad-translation", text.place, f"this translation leaves out {{{lacking[0]}}}")
        return False
    return True
