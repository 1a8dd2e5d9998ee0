"""The results as JSON. docs/simulating.md gives the shapes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from rulekit.api import Rules
from rulekit.definition.files.tree import as_json
from rulekit.workshop.cards.card_list import blanks_record
from rulekit.workshop.reports.summaries import verdict
from rulekit.workshop.simulation.arena import TURNS, Key, ending_keys
from rulekit.workshop.simulation.batches import Run
from rulekit.workshop.simulation.comparison import MARGIN, Shift, matters, shifts
from rulekit.workshop.simulation.figures import Figure, figures
from rulekit.workshop.simulation.intervals import Estimate
from rulekit.workshop.simulation.tallies import Tally

Json = dict[str, Any]


def simulation_record(run: Run, rules: Rules) -> Json:
    return _heading(run, rules) | _variant(run, rules, 0)


def comparison_record(run: Run, variants: Sequence[Rules], margin: float = MARGIN) -> Json:
    [found] = shifts(figures(variants, run.job.seats, run.tallies), run.tallies, run.alpha)
    sides = {"without": _variant(run, variants[0], 0), "with": _variant(run, variants[1], 1)}
    return _heading(run, variants[0]) | _against_first(found, run, run.tallies[1], margin) | sides


def sweep_record(
    run: Run, variants: Sequence[Rules], path: str, values: Sequence[str], margin: float
) -> Json:
    found = shifts(figures(variants, run.job.seats, run.tallies), run.tallies, run.alpha)
    results = [{"value": as_json(value)} | _variant(run, variants[i], i) for i, value in enumerate(values)]
    for result, each, tally in zip(results[1:], found, run.tallies[1:], strict=True):
        result |= _against_first(each, run, tally, margin)
    return _heading(run, variants[0]) | {"path": path, "sweep": results}


def _heading(run: Run, rules: Rules) -> Json:
    job = run.job
    return {
        "game": rules.definition.id,
        "seats": [*job.seats],
        "seed": job.seed,
        "games": run.games,
        "asked": run.asked,
    }


def estimate_record(estimate: Estimate | None) -> Json | None:
    """Rounded, since the last digits of a quantile differ between systems."""
    if estimate is None:
        return None
    return {name: part if part is None else round(part, 6) for name, part in asdict(estimate).items()}


def _variant(run: Run, rules: Rules, index: int) -> Json:
    tally, seats = run.tallies[index], [str(seat) for seat in range(len(run.job.seats))]

    def of(key: Key, is_share: bool) -> Json | None:
        return estimate_record(Figure(key, "", is_share).of(tally))

    endings = ending_keys(rules)
    cards = [figure for figure in figures([rules], run.job.seats, [tally]) if figure.key.group == "uses"]
    return {
        "games": tally.games,
        "guesses": tally.guesses,
        "mods": [mod.id for mod in rules.bundle.mods],
        "sets": [*rules.bundle.sets],
        "options": rules.settled(len(seats), dict(run.job.variants[index].options)),
        "wins": [tally.values[Key("wins", seat)].total for seat in seats],
        "win_rates": [of(Key("wins", seat), True) for seat in seats],
        "reasons": {key.id: tally.values[key].total for key in endings if tally.values[key].total},
        "reason_rates": {key.id: of(key, True) for key in endings},
        "turns": of(TURNS, False),
        "decisions": of(Key("length", "decisions"), False),
        "scores": [of(Key("scores", seat), False) for seat in seats],
        "measures": {
            id: of(Key("measures", id), each.is_share) for id, each in rules.program.measures.items()
        },
        "cards": {
            card.key.id: {
                "name": card.label,
                "uses": tally.values[card.key].total,
                "games": tally.values[Key("won_with", card.key.id)].count,
                "win_rate": of(Key("won_with", card.key.id), True),
            }
            for card in cards
        },
    } | blanks_record(rules)


def _against_first(found: Sequence[Shift], run: Run, tally: Tally, margin: float) -> Json:
    moved = any(shift.moved for shift in found)
    return {
        "verdict": "moved" if moved else "same" if tally.alike == tally.games else "too_small_to_tell",
        "matters": matters(found, run.tallies[0], margin),
        "summary": verdict(found, run.tallies[0], tally, margin),
        "alike": tally.alike,
        "changes": [
            {
                "group": shift.figure.key.group,
                "id": shift.figure.key.id,
                "name": shift.figure.label,
                "difference": estimate_record(shift.difference),
                "moved": shift.moved,
                "games": [*shift.games],
            }
            for shift in found
        ],
    }
