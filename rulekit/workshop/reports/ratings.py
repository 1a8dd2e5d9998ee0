"""The report of `rate`, in words and tables, and as JSON."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from rulekit.api import Rules
from rulekit.problems import counted
from rulekit.workshop.cards.card_list import blanks_note, blanks_record
from rulekit.workshop.rating.former_selves import what_changed
from rulekit.workshop.rating.ranking import Rating
from rulekit.workshop.rating.rounds import Rated
from rulekit.workshop.reports.document import Document, Point, ReportTable, Row, Scatter
from rulekit.workshop.reports.numerals import amount, step, step_span
from rulekit.workshop.reports.records import Json, estimate_record
from rulekit.workshop.reports.summaries import changes_in, flags_of, guesses_note
from rulekit.workshop.simulation.intervals import Estimate

_SENTENCES = 12
"""With more cards than this, only those that stand out get a sentence."""
_LEGEND = (
    "Strength is how many percentage points a card adds to its holder's chance of winning, if they have it "
    'from the start in place of a blank. "Typical" is the range of its peers{}. "Used" is in how many tries '
    "it did something."
)


def rating_report(rated: Rated, rules: Rules) -> Document:
    asked = [rating for rating in rated.ratings if rating.card.asked]
    peers = [rating for rating in rated.ratings if not rating.card.asked]
    document = Document(
        f"{rules.definition.name}: how strong its cards are",
        _about(rated, rules),
        [*_summary(asked), *_shifts(rated)],
    )
    priced = any(rating.card.cost is not None for rating in rated.ratings)
    legend = _LEGEND.format(" at the same cost" * priced) + " * marks a new or changed card." * any(
        rating.card.changed for rating in asked
    )
    document.tables.append(_table("Cards", asked, priced, legend))
    if peers:
        document.tables.append(
            _table("Peers", peers, priced, "These were tried briefly, to have a yardstick.")
        )
    points = [
        Point(rating.card.name, rating.card.cost, rating.strength, rating.card.changed)
        for rating in rated.ratings
        if rating.card.cost is not None and not rating.untried
    ]
    if points:
        document.charts.append(Scatter("Strength against cost", points))
    return document


def _about(rated: Rated, rules: Rules) -> list[str]:
    survey = rated.survey
    assert survey is not None
    tries = sum(rating.tries.gains.count for rating in rated.ratings)
    how = (
        f"in positions from {counted(rated.samples, 'game')}"
        if survey.umpire
        else "each a pair of whole games"
    )
    lines = [f"{tries:,} {'try' if tries == 1 else 'tries'}, {how}: {flags_of(rated.job, changes_in(rules))}"]
    if rated.interrupted or rated.trouble:
        lines.append("Stopped early: this is what had been tried by then.")
    if not 0.05 < survey.win_rate < 0.95:
        lines.append(
            f"These bots win {amount(survey.win_rate, True)} of their games, so there is little to say how "
            "much a card helps them win. Trust the order more than the sizes."
        )
    return [*lines, *blanks_note(rules), *guesses_note(sum(rating.tries.guesses for rating in rated.ratings))]


def _summary(asked: list[Rating]) -> list[str]:
    if len(asked) <= _SENTENCES:
        return [*map(_sentence, asked)]
    lines = [_sentence(rating) for rating in asked if rating.card.changed][:_SENTENCES]
    for verdict in ("strong", "weak"):
        names = [rating.card.name for rating in asked if rating.verdict == verdict and not rating.unused]
        lines += [f"{verdict.capitalize()}: {', '.join(names)}."] * bool(names)
    if names := [rating.card.name for rating in asked if rating.unused]:
        lines.append(f"The bots never found a use for {', '.join(names)}.")
    counts = Counter(rating.verdict for rating in asked)
    rest = f"{counted(counts['typical'], 'card')} typical"
    return [*lines, f"{rest}, and {counts['unclear']} unclear." if counts["unclear"] else f"{rest}."]


def _shifts(rated: Rated) -> Iterator[str]:
    for rating in (each for each in rated.ratings if each.card.id in rated.before):
        before = rated.before[rating.card.id]
        told = what_changed(before, rating.strength)
        verdict = (
            "The bots cannot tell the two apart." if told == "unclear" else f"The change made it {told}."
        )
        yield f"The original {rating.card.name} gave {step(before.value, True)} points. {verdict}"


def _sentence(rating: Rating) -> str:
    name, strength = rating.card.name, rating.strength
    if rating.card.is_blank:
        return f"{name} is weak: to the bots it is a blank."
    if rating.untried:
        cause = "a rule failed each time" if rating.tries.failures else "no seat came to have it"
        return f"{name} could not be tried: {cause}."
    if rating.unused:
        return f"{name} is weak: the bots never found a use for it, in {rating.tries.gains.count:,} tries."
    size = f"{step(strength.value, True)} points"
    like = f", most like {rating.like.name}" if rating.like and _is_near(rating) else ""
    if rating.band is None:
        return f"{name} gives {size} ({step_span(strength, True)}). It has too few peers to be judged by."
    usual = f"its peers give about {step(rating.band.middle, True)}"
    usual += f" at a cost of {rating.card.cost}" * (rating.card.cost is not None)
    if rating.verdict == "unclear":
        return f"{name} is unclear: {size}{like}, but anywhere from {step_span(strength, True)}; {usual}."
    return f"{name} is {rating.verdict}: {size}{like}; {usual}."


def _is_near(rating: Rating) -> bool:
    return rating.like_gap <= ((rating.strength.high or 0) - (rating.strength.low or 0))


def _table(title: str, ratings: list[Rating], priced: bool, note: str) -> ReportTable:
    rows = []
    for rating in ratings:
        card, tries, band, known = rating.card, rating.tries, rating.band, not rating.untried
        cells = [
            card.name + " *" * card.changed,
            *["" if card.cost is None else str(card.cost)] * priced,
            step(rating.strength.value, True) if known else "-",
            step_span(rating.strength, True).removesuffix(" points") if tries.gains.count else "",
            step_span(Estimate(0, band.low, band.high), True).removesuffix(" points") if band else "",
            "never used" if rating.unused else rating.verdict,
            f"{tries.used:,}/{tries.gains.count:,}" if tries.gains.count else "",
            rating.like.name if rating.like else "",
        ]
        rows.append(Row(cells, rating.strength if known else None, True, card.changed))
    columns = [
        title,
        *["Cost"] * priced,
        "Strength",
        "95% interval",
        "Typical",
        "Verdict",
        "Used",
        "Most like",
    ]
    return ReportTable(columns, rows, note, differences=True, is_ranking=True)


def rating_record(rated: Rated, rules: Rules) -> Json:
    job, asked = rated.job, [rating for rating in rated.ratings if rating.card.asked]
    return {
        "game": rules.definition.id,
        "seats": [*job.seats],
        "seed": job.seed,
        "games": rated.samples,
        "whole_games": bool(rated.survey and not rated.survey.umpire),
        "guesses": sum(rating.tries.guesses for rating in rated.ratings),
        "summary": [*_summary(asked), *_shifts(rated)],
        "cards": [
            _card_record(each) | {"before": estimate_record(rated.before.get(each.card.id))} for each in asked
        ],
        "peers": [_card_record(rating) for rating in rated.ratings if not rating.card.asked],
    } | blanks_record(rules)


def _card_record(rating: Rating) -> Json:
    card, band = rating.card, rating.band
    return {
        "id": card.id,
        "name": card.name,
        "strength": estimate_record(rating.strength),
        "verdict": rating.verdict,
        "typical": estimate_record(Estimate(band.middle, band.low, band.high) if band else None),
        "like": rating.like and rating.like.id,
        "cost": card.cost,
        "changed": card.changed,
        "tries": rating.tries.gains.count,
        "used": rating.tries.used,
    }
