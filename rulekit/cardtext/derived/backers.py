"""Finds the game's own rule behind a derived one: that whose wording says the same."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from rulekit.cardtext.vocabulary.phrase import Phrase
from rulekit.cardtext.vocabulary.wordings import FixedWord
from rulekit.definition.model import Rule

_Parts = Sequence[FixedWord | str]


def backer(
    derived: Phrase, own: Sequence[Phrase], fits: Callable[[str, str], bool]
) -> tuple[Rule, Mapping[str, str]] | None:
    """That rule, and for each value that it takes, the name in the derived one."""

    def says_the_same(phrase: Phrase, theirs: _Parts, ours: _Parts) -> bool:
        for one, other in zip(theirs, ours, strict=True):
            if isinstance(one, str) and isinstance(other, str):
                wanted, given = phrase.takes[one], derived.takes[other]
                if wanted != given and not (wanted.shape == given.shape and fits(given.base, wanted.base)):
                    return False
            elif isinstance(one, str) or isinstance(other, str) or one.keys.isdisjoint(other.keys):
                return False
        return True

    for phrase in own:
        if phrase.rule and phrase.role == derived.role and len(phrase.takes) == len(derived.takes):
            for theirs in (variant for wording in phrase.wordings for variant in wording.variants()):
                for ours in (variant for wording in derived.wordings for variant in wording.variants()):
                    if len(theirs) == len(ours) and says_the_same(phrase, theirs, ours):
                        slots = zip(theirs, ours, strict=True)
                        return phrase.rule, {
                            a: b for a, b in slots if isinstance(a, str) and isinstance(b, str)
                        }
    return None


def can_stand_in(rule: Rule, derived: Rule) -> bool:
    """Whether what it gives can be turned into what the derived rule does."""
    return derived.gives in (None, "number", "truth") or rule.gives == derived.gives
