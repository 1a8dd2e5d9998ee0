"""From the tries so far to each card's strength and verdict."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rulekit.workshop.rating.entrants import Entrant
from rulekit.workshop.rating.survey import Survey
from rulekit.workshop.rating.tries import UNIT, Tries
from rulekit.workshop.rating.verdicts import FEWEST_PEERS, Band, Norm, Peer, Verdict
from rulekit.workshop.simulation import intervals
from rulekit.workshop.simulation.intervals import Estimate

_A_KIND_OF_ITS_OWN = 12
"""With fewer cards, a kind's peers are all that are held in the same way."""
_TRIES_TO_CALL_IT_UNUSED = 20
_ANYTHING = Estimate(0.0, -1.0, 1.0)
_NOTHING = Estimate(0.0, 0.0, 0.0)


@dataclass(frozen=True)
class Rating:
    card: Entrant
    tries: Tries
    strength: Estimate
    band: Band | None
    """None if it has too few peers."""
    verdict: Verdict
    like: Entrant | None
    """The unchanged peer that is nearest in strength."""
    like_gap: float

    @property
    def untried(self) -> bool:
        return not (self.card.is_blank or self.tries.gains.count)

    @property
    def unused(self) -> bool:
        return not self.tries.used and self.tries.gains.count >= _TRIES_TO_CALL_IT_UNUSED


def peer_groups(cards: Sequence[Entrant], survey: Survey) -> dict[str, list[Entrant]]:
    """For each card that can be held, all of its sort, itself among them."""
    held = {card.id: holding for card in cards if (holding := survey.holdings.of(card.id))}
    sorts: dict[object, list[Entrant]] = {}
    for card in (card for card in cards if card.id in held):
        sorts.setdefault(held[card.id].way == "power", []).append(card)
        sorts.setdefault(card.kind, []).append(card)
    return {
        card.id: own
        if len(own := sorts[card.kind]) >= _A_KIND_OF_ITS_OWN
        else sorts[held[card.id].way == "power"]
        for card in cards
        if card.id in held
    }


def ranking(
    cards: Sequence[Entrant], tries: Mapping[str, Tries], survey: Survey, alpha: float = intervals.ALPHA
) -> list[Rating]:
    """Those that have been tried or asked for, the strongest first."""
    groups, norms = peer_groups(cards, survey), dict[int, Norm | None]()
    strengths = {id: _strength(each, survey, alpha) for id, each in tries.items() if each.gains.count}
    ratings = []
    for card in cards:
        if not (card.id in strengths or card.named or (card.asked and card.id in groups)):
            continue
        group = groups.get(card.id, [])
        known = [peer for peer in group if peer.id in strengths]
        old = [peer for peer in known if not peer.changed]
        if id(group) not in norms:
            peers = old if len(old) >= FEWEST_PEERS else known
            enough = len(peers) >= FEWEST_PEERS
            norms[id(group)] = (
                Norm.of([_peer(peer, strengths[peer.id], tries[peer.id]) for peer in peers])
                if enough
                else None
            )
        norm, strength = norms[id(group)], _NOTHING if card.is_blank else strengths.get(card.id, _ANYTHING)
        others = [peer for peer in old if peer is not card and card.id in strengths]
        like = min(others, key=lambda peer: abs(strengths[peer.id].value - strength.value), default=None)
        gap = abs(strengths[like.id].value - strength.value) if like else 0
        own, band = tries.get(card.id, Tries()), norm.band(card.cost) if norm else None
        ratings.append(Rating(card, own, strength, band, _verdict(card, own, strength, band), like, gap))
    return sorted(ratings, key=lambda rating: (rating.untried, -rating.strength.value))


def _peer(card: Entrant, strength: Estimate, tries: Tries) -> Peer:
    return Peer(card.cost, strength.value, math.sqrt(tries.gains.spread / tries.gains.count**3) / UNIT)


def _verdict(card: Entrant, tries: Tries, strength: Estimate, band: Band | None) -> Verdict:
    if card.is_blank or (not tries.used and tries.gains.count >= _TRIES_TO_CALL_IT_UNUSED):
        return "weak"
    if strength.high is not None and strength.high < 0 and band is None:
        return "weak"
    never_told = strength.low == strength.high == 0
    return (
        band.verdict(strength)
        if band and not never_told and tries.gains.count >= _TRIES_TO_CALL_IT_UNUSED // 2
        else "unclear"
    )


def _strength(tries: Tries, survey: Survey, alpha: float) -> Estimate:
    gains = tries.gains
    if not survey.umpire:
        wins = intervals.Sums(gains.count, gains.total // UNIT, gains.squares // UNIT**2)
        return intervals.share_difference(wins, alpha)
    mean = intervals.mean(gains, alpha)
    if mean.low is None or mean.high is None:
        return Estimate(_within_reach(mean.value, survey.win_rate), -1.0, 1.0)
    return Estimate(*(_within_reach(each, survey.win_rate) for each in (mean.value, mean.low, mean.high)))


def _within_reach(gain: float, win_rate: float) -> float:
    """Small gains add up as they are. Large ones run into the limit of always or never winning."""
    usual = min(max(win_rate, 0.1), 0.9)
    odds = math.log(usual / (1 - usual)) + gain / UNIT / (usual * (1 - usual))
    return 1 / (1 + math.exp(-max(-30, min(odds, 30)))) - usual if gain else 0.0
