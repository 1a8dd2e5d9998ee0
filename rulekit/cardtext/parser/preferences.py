"""Chooses among the ways to read one stretch of words."""

from __future__ import annotations

from collections.abc import Iterable

from rulekit.cardtext.parser.derivation import Derivation, Way, cost_of
from rulekit.cardtext.parser.grammar import Sort
from rulekit.cardtext.vocabulary.wordings import FixedWord


def preferred(ways: Iterable[Way], whole: bool) -> list[Way]:
    """The ways that stay in the running, one for each meaning.

    If `whole`, each way is one phrase of the same sort. Otherwise each is the first slots of one production.
    """
    by_meaning: dict[tuple[int, ...], Way] = {}
    for way in ways:
        meaning = tuple(derivation.meaning for derivation in way)
        if meaning not in by_meaning or cost_of(way) <= cost_of(by_meaning[meaning]):
            by_meaning[meaning] = way
    cheapest = min(map(cost_of, by_meaning.values()), default=0)
    found = [way for way in by_meaning.values() if cost_of(way) == cheapest]
    if len(found) > 1 and whole:
        found = [way for way in found if not any(_says_itself(rival[0], way[0]) for rival in found)]
        best = max(_preference(way[0]) for way in found)
        found = [way for way in found if _preference(way[0]) == best]
    return found


def _says_itself(rival: Derivation, derivation: Derivation) -> bool:
    """A game's own "town with a port" wins over the standard "with" and its "port in {town}"."""
    slots = derivation.production.slots
    if "part" not in slots or not (rival.production.phrase and rival.production.phrase.rule):
        return False
    part = derivation.inner[slots.index("part")]
    own = derivation.production.phrase and derivation.production.phrase.rule
    return not own and all(inner.last <= part.first or inner.first >= part.last for inner in rival.inner)


def _preference(derivation: Derivation) -> int:
    """Settles the ties that a player would not notice.

    In a trigger, "a card" is any card, even where the game's noun "card" means fewer. And a word before a
    noun applies last: "nearest (town with a port)". "Each of them" is "them".
    """
    production = derivation.production
    if production.phrase and production.phrase.role in ("any", "them", "those"):
        return 1
    if production.sort.name == "noun" and _is_noun(production.parts[0]):
        return -_is_noun(derivation.inner[0].production.parts[-1])
    return 0


def _is_noun(part: FixedWord | Sort) -> bool:
    return isinstance(part, Sort) and part.name == "noun"
