"""Charts as inline SVG. The page's style sheet colours them."""

from __future__ import annotations

import math
from collections import Counter
from html import escape

from rulekit.problems import counted, printable
from rulekit.workshop.reports.document import Chart, Curve, Histogram, Scatter
from rulekit.workshop.reports.numerals import amount, span, step, step_span
from rulekit.workshop.simulation.intervals import Estimate

_WIDTH, _HEIGHT, _LEFT, _TOP, _BOTTOM = 420, 200, 52, 10, 174
_BARS = 24


def text(words: str) -> str:
    return escape(printable(words))


def ends(estimate: Estimate) -> tuple[float, float]:
    if estimate.low is None or estimate.high is None:
        return estimate.value, estimate.value
    return estimate.low, estimate.high


def bar(estimate: Estimate, least: float, most: float) -> str:
    """From zero to the value, with a whisker for the interval, on a scale from `least` to `most`."""

    def x(value: float) -> float:
        return round(4 + 192 * (min(max(value, least), most) - least) / (most - least or 1), 1)

    (low, high), zero, tip = map(x, ends(estimate)), x(0), x(estimate.value)
    return (
        '<svg class="bar" viewBox="0 0 200 16" aria-hidden="true">'
        '<rect class="track" x="4" y="2" width="192" height="12"/>'
        f'<rect class="fill" x="{min(zero, tip)}" y="2" width="{abs(tip - zero):.1f}" height="12"/>'
        f'<path class="axis" d="M{zero} 0v16"/>'
        f'<path class="whisker" d="M{low} 5v6M{low} 8H{high}M{high} 5v6"/></svg>'
    )


def drawn(chart: Chart) -> str:
    match chart:
        case Histogram():
            return _histogram(chart)
        case Curve():
            return _curve(chart)
        case Scatter():
            return _scatter(chart)


def _histogram(chart: Histogram) -> str:
    first, last = min(chart.counts), max(chart.counts)
    size = math.ceil((last - first + 1) / _BARS)
    bins: Counter[int] = Counter()
    for value, count in chart.counts.items():
        bins[(value - first) // size] += count
    ticks, width = _ticks(0, max(4, *bins.values())), (_WIDTH - _LEFT) / (max(bins) + 1)
    parts = [_grid(ticks, False)]
    for index in range(max(bins) + 1):
        start, left, top = first + index * size, _LEFT + index * width, _y(bins[index], ticks)
        values = f"{start}" if size == 1 else f"{start} to {start + size - 1}"
        parts.append(
            f'<rect class="fill" x="{left + 1:.1f}" y="{top}" '
            f'width="{width - 2:.1f}" height="{_BOTTOM - top:.1f}">'
            f"<title>{values}: {counted(bins[index], 'game')}</title></rect>"
        )
        if not index % math.ceil((max(bins) + 1) / 8):
            parts.append(_label(left + width / 2, str(start)))
    return _figure(chart.title, parts)


def _curve(chart: Curve) -> str:
    known = [end for _, estimate in chart.points if estimate for end in ends(estimate)]
    ticks = _ticks(max(min([0, *known]), 0 if chart.is_share else -math.inf), max([0, *known]))
    width, parts, line = (_WIDTH - _LEFT) / len(chart.points), [_grid(ticks, chart.is_share)], []
    for index, (value, estimate) in enumerate(chart.points):
        x = round(_LEFT + (index + 0.5) * width, 1)
        parts.append(_label(x, value[: max(3, int(width / 7))]))
        if estimate:
            (low, high), y = (_y(end, ticks) for end in ends(estimate)), _y(estimate.value, ticks)
            tip = f"{amount(estimate.value, chart.is_share)} ({span(estimate, chart.is_share)})"
            line.append(f"{x},{y}")
            parts.append(f'<path class="whisker" d="M{x - 4} {low}h8M{x} {low}V{high}M{x - 4} {high}h8"/>')
            parts.append(f'<circle class="dot" cx="{x}" cy="{y}" r="4"><title>{tip}</title></circle>')
    parts.insert(1, f'<polyline class="line" points="{" ".join(line)}"/>')
    return _figure(chart.title, parts)


def _scatter(chart: Scatter) -> str:
    """Cards of one cost stand side by side. Those that are marked, and the outermost, are named."""
    values = [point.strength.value for point in chart.points]
    ticks, costs = _ticks(min(0, *values), max(0, *values)), sorted({point.cost for point in chart.points})
    width = (_WIDTH - _LEFT) / (costs[-1] - costs[0] + 1)
    parts, names = [_grid(ticks, True)], []
    for cost in costs:
        middle = _LEFT + (cost - costs[0] + 0.5) * width
        parts += [_label(middle, str(cost))] * (costs.index(cost) % (len(costs) // 12 + 1) == 0)
        alike = [point for point in chart.points if point.cost == cost]
        for index, point in enumerate(alike):
            x = round(middle + min(width * 0.7 / len(alike), 8) * (index - (len(alike) - 1) / 2), 1)
            y, tip = (
                _y(point.strength.value, ticks),
                f"{step(point.strength.value, True)} ({step_span(point.strength, True)})",
            )
            parts.append(
                f'<circle class="dot{" marked" * point.marked}" cx="{x}" cy="{y}" r="{3 + 2 * point.marked}">'
                f"<title>{text(point.name)}: {tip}</title></circle>"
            )
            if point.marked or point.strength.value in (min(values), max(values)):
                anchor, nudge = ("end", -8) if x > _WIDTH * 0.7 else ("start", 8)
                names.append(
                    f'<text x="{x + nudge}" y="{y + 4}" text-anchor="{anchor}">{text(point.name[:24])}</text>'
                )
    return _figure(chart.title, parts + names)


def _ticks(least: float, most: float) -> list[float]:
    """Round numbers that take in both."""
    rough = (most - least or 1) / 4
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough)
    first = math.floor(least / step)
    return [index * step for index in range(first, max(math.ceil(most / step), first + 1) + 1)]


def _y(value: float, ticks: list[float]) -> float:
    return round(_BOTTOM - (_BOTTOM - _TOP) * (value - ticks[0]) / (ticks[-1] - ticks[0]), 1)


def _grid(ticks: list[float], is_share: bool) -> str:
    return "".join(
        f'<path class="grid" d="M{_LEFT} {_y(tick, ticks)}H{_WIDTH}"/>'
        f'<text x="{_LEFT - 6}" y="{_y(tick, ticks) + 4}" text-anchor="end">'
        f"{f'{100 * tick:g}%' if is_share else f'{tick:,g}'}</text>"
        for tick in ticks
    )


def _label(x: float, words: str) -> str:
    return f'<text x="{x:.1f}" y="{_BOTTOM + 18}" text-anchor="middle">{text(words)}</text>'


def _figure(title: str, parts: list[str]) -> str:
    name = text(title)
    return (
        f'<figure><figcaption>{name}</figcaption><svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" '
        f'aria-label="{name}">{"".join(parts)}</svg></figure>'
    )
