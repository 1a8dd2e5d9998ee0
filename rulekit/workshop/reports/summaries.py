"""The reports of `simulate` and `compare`, in words and tables."""

from __future__ import annotations

from collections.abc import Sequence

from rulekit.api import Rules
from rulekit.problems import counted, limits
from rulekit.workshop.cards.card_list import blanks_note
from rulekit.workshop.diff import Difference, changed_components, differences
from rulekit.workshop.reports.document import Curve, Document, Histogram, ReportTable, Row
from rulekit.workshop.reports.numerals import amount, span, step, step_span
from rulekit.workshop.simulation.arena import FAILED, TURNS, UNFINISHED, Key
from rulekit.workshop.simulation.batches import Run
from rulekit.workshop.simulation.comparison import MARGIN, Shift, matters, shifts
from rulekit.workshop.simulation.figures import Figure, figures
from rulekit.workshop.simulation.intervals import Estimate
from rulekit.workshop.simulation.jobs import Job
from rulekit.workshop.simulation.tallies import Tally

_TITLES = {
    "wins": "Wins",
    "endings": "Endings",
    "length": "Length",
    "scores": "Scores",
    "measures": "Measures",
}
_CHANGES_TOLD = 8
_TOGETHER = "The intervals are widened so that all of them hold together, 95 times in 100."


def simulation_report(run: Run, rules: Rules) -> Document:
    tally = run.tallies[0]
    found = figures([rules], run.job.seats, run.tallies)
    document = Document(str(rules.definition.name), _about(run, changes_in(rules)))
    document.about += [*blanks_note(rules), *_rarities(found, run.tallies)]
    for group, title in _TITLES.items():
        rows = [_row(figure, tally) for figure in found if figure.key.group == group]
        if any(row.plot for row in rows):
            kind = "Share" if group in ("wins", "endings") else "Average"
            document.tables.append(ReportTable([title, kind, "95% interval"], rows))
    if tally.turns:
        document.charts.append(Histogram("Games by their number of turns", tally.turns))
        document.tables += _cards([figure for figure in found if figure.key.group == "uses"], tally)
    return document


def changes_in(rules: Rules) -> list[str]:
    return [
        *(f"--mod {mod.id if mod.is_folder else mod.files[0].name}" for mod in rules.bundle.mods),
        *(f"--set {line}" for line in rules.bundle.sets),
    ]


def flags_of(job: Job, changes: Sequence[str]) -> str:
    options = dict.fromkeys(f"--option {name}={value}" for v in job.variants for name, value in v.options)
    return " ".join([*changes, *options, f"--seats {','.join(job.seats)} --seed {job.seed}"])


def guesses_note(guesses: int) -> list[str]:
    words = (
        f"A bot could not picture the hidden things for {counted(guesses, 'choice')}, and chose at random."
    )
    return [words] if guesses else []


def _about(run: Run, changes: Sequence[str] = ()) -> list[str]:
    each = " of each version, on the same seeds" * (len(run.tallies) > 1)
    lines = [f"{counted(run.games, 'game')}{each}: {flags_of(run.job, changes)}"]
    lines += guesses_note(sum(tally.guesses for tally in run.tallies))
    if run.games < run.asked:
        asked = "" if run.stopping else f" of {run.asked:,}"
        lines.append(f"Stopped early: these are the first {run.games:,}{asked}.")
    for id, words in (
        (UNFINISHED, f"had no ending after {limits.DECISIONS:,} decisions"),
        (FAILED, "hit a failing rule"),
    ):
        if count := sum(tally.values[Key("endings", id)].total for tally in run.tallies):
            lines.append(f"{counted(count, 'game')} {words}. Such games count only in wins and endings.")
    if run.untried:
        outcomes = counted(run.untried, "outcome")
        lines.append(f"The intervals do not allow for {outcomes} of chance that never came up.")
    return lines


def _rarities(found: Sequence[Figure], tallies: Sequence[Tally]) -> list[str]:
    """Why a figure has a wider interval than its games suggest, or rests on fewer games than the others."""
    lines = []
    for figure in (figure for figure in found if figure.key.group != "uses"):
        seen, label = [tally.values[figure.key] for tally in tallies], figure.label
        finished = [tally.values[TURNS].count for tally in tallies]
        partial = any(0 < sums.count < games for sums, games in zip(seen, finished, strict=True))
        if partial and figure.key.group == "measures":
            counts = " and ".join(f"{sums.count:,}" for sums in seen)
            lines.append(f'{label}: only the games in which it is not "nothing" count ({counts}).')
        far = [
            extreme
            for sums, reach in zip(seen, (tally.reach(figure.key) for tally in tallies), strict=True)
            for extreme in (reach.least, reach.most)
            if sums.count and max(sums.least - extreme, extreme - sums.most) > sums.most - sums.least
        ]
        if far and not figure.is_share:
            lines.append(
                f"{label}: luck that these games missed can give {max(far, key=abs):,}. "
                "The interval allows for it."
            )
    return lines


def _shown(estimate: Estimate | None, is_share: bool) -> str:
    return amount(estimate.value, is_share) if estimate else "-"


def _row(figure: Figure, tally: Tally) -> Row:
    estimate, is_share = figure.of(tally), figure.is_share
    interval = span(estimate, is_share) if estimate else ""
    return Row([figure.label, _shown(estimate, is_share), interval], estimate, is_share)


def _cards(cards: Sequence[Figure], tally: Tally) -> list[ReportTable]:
    rows = []
    for card in sorted(cards, key=lambda card: -tally.values[card.key].total):
        key = Key("won_with", card.key.id)
        row = _row(Figure(key, card.label, True), tally)
        cells = [card.label, _shown(card.of(tally), False), f"{tally.values[key].count:,}", *row.cells[1:]]
        rows.append(Row(cells, row.plot, True))
    note = (
        '"Won" is how often the first seat to use the card went on to win. A card that comes up in long or '
        "lucky games looks strong; to learn what it causes, change it and compare."
    )
    columns = ["Cards", "Uses a game", "Games", "Won", "95% interval"]
    return [ReportTable(columns, rows, note, is_appendix=True)] if any(row.plot for row in rows) else []


def comparison_report(run: Run, variants: Sequence[Rules], margin: float = MARGIN) -> Document:
    [found] = shifts(figures(variants, run.job.seats, run.tallies), run.tallies, run.alpha)
    changes = differences(variants[0].bundle, variants[1].bundle)
    title = f"{variants[0].definition.name}, without and with {' '.join(changes_in(variants[1]))}"
    document = Document(title, [*map(_in_a_line, changes[:_CHANGES_TOLD])])
    if rest := changes[_CHANGES_TOLD:]:
        document.about.append(f'And {counted(len(rest), "more change")}, which "rulekit diff" shows.')
    document.about += [
        *_about(run),
        *blanks_note(*variants),
        *_rarities([s.figure for s in found], run.tallies),
    ]
    document.verdict = verdict(found, run.tallies[0], run.tallies[1], margin)
    columns, found = ["Without", "With", "Change", "Interval", ""], sorted(found, key=lambda s: not s.moved)
    main = [_shift_row(shift) for shift in found if shift.figure.key.group != "uses"]
    document.tables.append(ReportTable(["Results", *columns], main, _TOGETHER, differences=True))
    changed, uses = (
        changed_components(changes),
        [shift for shift in found if shift.figure.key.group == "uses"],
    )
    cards = [s for s in uses if s.figure.key.id in changed]
    cards += [
        s for s in uses if s.figure.key.id not in changed and (s.moved or bool(s.before) != bool(s.after))
    ]
    if cards:
        note = "Only the cards that were changed, and those whose use moved."
        rows = [_shift_row(shift) for shift in cards]
        document.tables.append(ReportTable(["Uses a game", *columns], rows, note, differences=True))
    return document


def _in_a_line(change: Difference) -> str:
    values = [side.value for side in (change.before, change.after) if side]
    short = all(isinstance(value, str) and len(value) <= 60 and "\n" not in value for value in values)
    return f"{change.change.capitalize()}: {change.subject}{(': ' + ' -> '.join(values)) if short else ''}"


def _shift_row(shift: Shift) -> Row:
    is_share, change = shift.figure.is_share, shift.difference
    cells = [shift.figure.label, _shown(shift.before, is_share), _shown(shift.after, is_share)]
    cells += [step(change.value, is_share), step_span(change, is_share)] if change else ["", ""]
    return Row([*cells, "moved" * shift.moved], change, is_share, shift.moved)


def verdict(
    found: Sequence[Shift], first: Tally, tally: Tally, margin: float, briefly: bool = False
) -> list[str]:
    if tally.alike == tally.games:
        return [f"No difference: {counted(tally.games, 'game')} went the same way, choice for choice."]
    moved = [shift for shift in found if shift.moved]
    told = [s for s in moved if s.figure.key.group == "wins" or not (briefly or s.figure.key.group == "uses")]
    lines = [_sentence(shift) for shift in told]
    rest = [shift.figure.label for shift in moved if shift not in told and shift.figure.key.group != "uses"]
    if cards := len(moved) - len(told) - len(rest):
        rest.append(f"the use of {counted(cards, 'card')}")
    if rest:
        lines.append(f"{'Also moved' if told else 'Moved'}: {'; '.join(rest)}.")
    wins = [shift for shift in found if shift.figure.key.group == "wins"]
    ends = [end or 0.0 for s in wins if s.difference for end in (s.difference.low, s.difference.high)]
    within = step_span(Estimate(0, min(ends), max(ends)), True)
    differed = f"{tally.games - tally.alike:,} of {counted(tally.games, 'game')} went differently"
    if matters(found, first, margin) is False:
        which = " in wins" * bool(moved)
        return [
            *lines,
            f"No difference{which} that matters: {differed}, and any change in wins lies within {within}.",
        ]
    if not moved:
        lines.append(
            f"The run is too small to tell: {differed}, but nothing moved by more than chance explains."
        )
    if not any(shift.moved for shift in wins):
        advice = "" if briefly else " Four times the games would about halve that."
        lines.append(f"Any change in wins lies within {within}.{advice}")
    return lines


def _sentence(shift: Shift) -> str:
    change, is_share = shift.difference, shift.figure.is_share
    assert change is not None
    how_far = f"{step(abs(change.value), is_share)[1:]}{' points' * is_share}"
    values = f"from {_shown(shift.before, is_share)} to {_shown(shift.after, is_share)}"
    direction = "up" if change.value > 0 else "down"
    return f"{shift.figure.label}: {direction} {how_far}, {values} (interval {step_span(change, is_share)})."


def sweep_report(
    run: Run, variants: Sequence[Rules], path: str, values: Sequence[str], margin: float
) -> Document:
    found = figures(variants, run.job.seats, run.tallies)
    against_first = shifts(found, run.tallies, run.alpha)
    document = Document(
        f"{variants[0].definition.name}, by {path}", _about(run, changes_in(variants[0])[:-1])
    )
    document.about += [*blanks_note(*variants), *_rarities(found, run.tallies)]
    for value, each, tally in zip(values[1:], against_first, run.tallies[1:], strict=True):
        document.verdict.append(f"{value} against {values[0]}:")
        document.verdict += [
            f"  {line}" for line in verdict(each, run.tallies[0], tally, margin, briefly=True)
        ]
    rows = []
    for index, figure in enumerate(found):
        estimates = [figure.of(tally) for tally in run.tallies]
        moved = [False, *(each[index].moved for each in against_first)]
        if figure.key.group != "uses":
            cells = [
                _shown(e, figure.is_share) + ("*" if m else " ")
                for e, m in zip(estimates, moved, strict=True)
            ]
            rows.append(Row([figure.label, *cells]))
            if any(estimate and estimate.value for estimate in estimates) or figure.key.group == "wins":
                document.charts.append(
                    Curve(figure.label, [*zip(values, estimates, strict=True)], figure.is_share)
                )
    note = f"* differs from {values[0]} by more than chance explains, allowing for the number of figures."
    note *= any(cell.endswith("*") for row in rows for cell in row.cells[1:])
    document.tables.append(ReportTable([path, *(f"{value} " for value in values)], rows, note))
    for figure in (figure for figure in found if figure.key.group == "wins"):
        rows = [
            _row(Figure(figure.key, value, True), t) for value, t in zip(values, run.tallies, strict=True)
        ]
        document.tables.append(ReportTable([figure.label, "Share", "95% interval"], rows))
    return document
