"""Gives each verb the rest of the grammar: it can be waited for, replaced and forbidden."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rulekit.cardtext.vocabulary.lexicon import Lexicon
from rulekit.cardtext.vocabulary.phrase import NUMBER, Phrase
from rulekit.cardtext.vocabulary.wordings import FixedWord, Wording, read_wording
from rulekit.problems import Text

_Parts = tuple[FixedWord | str, ...]


def deeds(verb: Phrase, frames: Mapping[str, Sequence[Text]], lexicon: Lexicon) -> Iterator[Phrase]:
    """`frames` has, by role, the words before the verb, and under `some` those in place of a number."""
    first = verb.wordings[0]
    plain = all(type.shape == "one" and type.base != "truth" for type in verb.takes.values())
    if not (verb.rule and plain and isinstance(first.parts[0], FixedWord)) or verb.usage.describes:
        return

    def parts(role: str) -> list[_Parts]:
        return [read_wording(text, lexicon, any_plural=False).parts for text in frames.get(role, ())]

    bodies = [first.parts]
    for name in (name for name, type in verb.takes.items() if type == NUMBER):
        at = first.parts.index(name)
        bodies = [(*first.parts[:at], *some, *first.parts[at + 1 :]) for some in [*parts("some"), ()]]
    *_, before, last = (None, *first.parts)
    if isinstance(last, str) and isinstance(before, FixedWord) and before.keys & lexicon.prepositions:
        bodies += [body[:-2] for body in bodies]
    for role in ("trigger", "would", "ban"):
        wordings = [Wording(first.text, (*frame, *body), 3) for frame in parts(role) for body in bodies]
        usage = replace(verb.usage, targets=(str(verb.rule.id),), marks=frozenset({role}), moment="")
        yield replace(
            verb,
            id=f"{role}.{verb.rule.id}",
            role="change" if role == "ban" else role,
            wordings=tuple(wordings),
            usage=usage,
            whole=verb,
        )
