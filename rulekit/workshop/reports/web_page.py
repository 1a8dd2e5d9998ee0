"""A report as one HTML page that needs no other file, no script and no network."""

from __future__ import annotations

from importlib import resources

from rulekit.workshop.reports import charts
from rulekit.workshop.reports.charts import text
from rulekit.workshop.reports.document import Document, ReportTable, Row

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def page(document: Document) -> str:
    style = resources.files(__package__).joinpath("web_page.css").read_text(encoding="utf-8")
    drawn = map(charts.drawn, document.charts)
    lines = [
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        f"<title>{text(document.title)}</title>\n<style>\n{style}</style>\n</head>\n<body>",
        f"<h1>{text(document.title)}</h1>",
        *(f'<p class="note">{text(line)}</p>' for line in document.about),
        *['<div class="verdict">', *(f"<p>{text(line)}</p>" for line in document.verdict), "</div>"]
        * bool(document.verdict),
        *(_table(table) for table in document.tables if not table.is_appendix),
        f'<div class="charts">{"".join(drawn)}</div>',
        *(_table(table) for table in document.tables if table.is_appendix),
        "</body>\n</html>\n",
    ]
    return "\n".join(lines)


def _table(table: ReportTable) -> str:
    head = "".join(f"<th>{text(column)}</th>" for column in table.columns)
    plotted = any(row.plot for row in table.rows)
    rows = [
        ('<tr class="moved">' if row.marked else "<tr>")
        + "".join(f"<td>{text(cell)}</td>" for cell in row.cells)
        + f'<td class="plot">{_plot(row, table)}</td>' * plotted
        + "</tr>"
        for row in table.rows
    ]
    note = f'<p class="note">{text(table.note)}</p>' * bool(table.note)
    heading = f"<thead><tr>{head}{'<th></th>' * plotted}</tr></thead>"
    return "\n".join(["<section><table>", heading, *rows, f"</table>{note}</section>"])


def _plot(row: Row, table: ReportTable) -> str:
    """Shares have one scale. Averages are of unlike things, so only their changes are drawn, each to fit."""
    if row.plot is None or not (row.is_share or table.differences):
        return ""
    if not table.differences:
        return charts.bar(row.plot, 0, 1)
    alike = [other for other in table.rows if other is row or (row.is_share and other.is_share)]
    ends = [end for other in alike if other.plot for end in charts.ends(other.plot)]
    if table.is_ranking:
        return charts.bar(row.plot, min(0, *ends), max(0, *ends))
    reach = max(map(abs, ends)) or 1
    return charts.bar(row.plot, -reach, reach)
