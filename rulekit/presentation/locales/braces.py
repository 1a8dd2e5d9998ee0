"""Checks that a translation's braces hold values that the original has, in forms that the locale has."""

from __future__ import annotations

from functools import lru_cache

from rulekit.cardtext.vocabulary.constructions import CONSTRUCTIONS
from rulekit.cardtext.vocabulary.leeway import WHOSE
from rulekit.language.syntax.templates import Blank, blanks, pieces
from rulekit.presentation.locales.particles import UNIT, Grammar
from rulekit.presentation.locales.reshaping import ADDED
from rulekit.problems import Problems, Text, did_you_mean

LABEL = "$"
"""In braces, it begins a name that the game's declarations fill in, such as `{$zone}`."""

_SLOTS: dict[str, dict[str, tuple[str, ...]]] = {
    "connectives": {**{id: each.needed for id, each in CONSTRUCTIONS.items()}, **ADDED},
    "card_prompts": {
        id: ("card", "effect", *["noun"] * (id == "pick"))
        for id in ("may", "or", "pick", "amount", "caption")
    },
}
_NO_SLOT_LEFT_OUT = ("phrases", "connectives")
"""A card would no longer say all that it does."""


@lru_cache(4096)
def slots_in(template: str) -> frozenset[str]:
    return frozenset(each.code for each in blanks(template) if each.code != UNIT and each.code[:1] != LABEL)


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
    elif section == "templates":  # A save may bring other templates, so only `check` holds it against them.
        slots = tuple(blank.code for blank in blanks(text))
    else:
        return True
    on_card = section not in ("sentences", "messages")
    spare: tuple[str, ...] = (UNIT, WHOSE, f"{LABEL}player") if on_card else ()
    if section == "connectives" and key in CONSTRUCTIONS:
        spare += CONSTRUCTIONS[key].slots
    used = [piece for piece in pieces(text) if isinstance(piece, Blank)]
    for blank in used:
        if blank.code not in slots and blank.code not in spare:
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
