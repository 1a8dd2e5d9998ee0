"""The figures that a run gives: what each is called, and how it is estimated."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulekit.api import Rules
from rulekit.definition.files.tree import title
from rulekit.workshop.simulation import intervals
from rulekit.workshop.simulation.arena import ANYONE, FAILED, TURNS, UNFINISHED, Key, counted_cards
from rulekit.workshop.simulation.intervals import Estimate
from rulekit.workshop.simulation.tallies import Tally


@dataclass(frozen=True)
class Figure:
    key: Key
    label: str
    is_share: bool

    def of(self, tally: Tally, alpha: float = intervals.ALPHA) -> Estimate | None:
        sums = tally.reach(self.key)
        if self.key.group == "endings":
            sums = intervals.Sums(tally.games, sums.total, sums.squares)
        if not sums.count:
            return None
        return intervals.share(sums, alpha) if self.is_share else intervals.mean(sums, alpha)


def figures(variants: Sequence[Rules], seats: Sequence[str], tallies: Sequence[Tally]) -> list[Figure]:
    """Those that any of the variants has."""
    found = {figure.key: figure for rules in variants for figure in _of_variant(rules, seats, tallies)}
    groups = ["wins", "endings", "length", "scores", "measures", "uses"]
    return sorted(found.values(), key=lambda figure: groups.index(figure.key.group))


def _of_variant(rules: Rules, seats: Sequence[str], tallies: Sequence[Tally]) -> list[Figure]:
    definition = rules.definition
    names = [f"Seat {seat} ({bot})" for seat, bot in enumerate(seats)]
    wins = [Figure(Key("wins", str(seat)), f"{name} wins", True) for seat, name in enumerate(names)]
    scores = [Figure(Key("scores", str(seat)), f"Score of {name}", False) for seat, name in enumerate(names)]
    anyone = Key("wins", ANYONE)
    together = all(t.values[win.key] == t.values[anyone] for t in tallies for win in wins)
    if len(seats) > 1 and together and any(tally.values[anyone].total for tally in tallies):
        wins = [Figure(anyone, "Everyone wins", True)]
    mishaps = [id for id in (UNFINISHED, FAILED) if any(t.values[Key("endings", id)].total for t in tallies)]
    return [
        *wins,
        *(
            Figure(Key("endings", str(id)), f'Ends "{title(id)}"', True)
            for id in (*definition.endings, *mishaps)
        ),
        Figure(TURNS, "Turns", False),
        Figure(Key("length", "decisions"), "Decisions", False),
        *scores * any(ending.score for ending in definition.endings.values()),
        *(
            Figure(Key("measures", id), each.name, each.is_share)
            for id, each in rules.program.measures.items()
        ),
        *(Figure(Key("uses", id), str(definition.components[id].name), False) for id in counted_cards(rules)),
    ]
