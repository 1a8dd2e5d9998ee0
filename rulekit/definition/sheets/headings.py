"""Which column each heading of a sheet stands for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from rulekit.definition.aliases import notice_renamed
from rulekit.definition.files.spreadsheets.header import MEANINGS, TRANSLATION, heading_key, spellings
from rulekit.definition.files.tree import is_id
from rulekit.definition.grids import column_letters
from rulekit.definition.model import Definition
from rulekit.definition.sheets import columns
from rulekit.definition.sheets.cells import CellReader
from rulekit.definition.sheets.columns import BY_HAND, FINGERPRINT, NUMBERS, OWN, PRINTED
from rulekit.problems import Place, Problems, Source, Text, joined, nearest, respelt

_LISTED = 10


def either(one: Text, other: Text) -> str:
    """Names two columns, each by one of its cells."""
    first, second = sorted((one.place, other.place), key=lambda place: place.column)
    return f"columns {first.source.heading} and {second.source.heading}"


def listing(items: Sequence[str]) -> str:
    more = f" and {len(items) - _LISTED:,} more" if items[_LISTED:] else ""
    return ", ".join(items[:_LISTED]) + more


def without_excerpt(cell: Text) -> Place:
    """For a notice of one line about several cells, of which this is the first."""
    return Place(Source(cell.place.source.name, "", cell.place.source.cell))


class Headings:
    """Takes the columns that are headed as rulekit writes them, then those headed as designers do."""

    def __init__(self, cells: Sequence[Text], below: Sequence[set[str]], cell_reader: CellReader) -> None:
        """`below` has what is written under each heading."""
        self.cells, self.below, self.cell_reader = cells, below, cell_reader
        self.game: Definition = cell_reader.game
        self.problems: Problems = cell_reader.problems
        self.names = [*columns.known_columns(self.game), FINGERPRINT]
        self.found: dict[str, int] = {}
        self._left = dict(enumerate(cells))

    def columns(self, usual: bool) -> dict[str, int]:
        """The position of each column."""
        self._take_exact()
        if usual:
            self._take_usual()
        self._take_own()
        return self.found

    def _take(self, name: str, index: int) -> None:
        self.found[name] = index
        del self._left[index]

    def _take_exact(self) -> None:
        exact, by_key = set(self.names), {heading_key(name): name for name in reversed(self.names)}
        for index, heading in enumerate(self.cells):
            key = heading_key(heading)
            name = str(heading) if heading in exact else by_key.get(key)
            if not name and self.game.renamed.get(key) in exact:
                name = self.game.renamed[key]
                notice_renamed(heading, name, heading.place, self.problems)
            if (key.startswith(NUMBERS) and is_id(key.removeprefix(NUMBERS))) or TRANSLATION.fullmatch(key):
                name = name or key
            if name in self.found:
                first = column_letters(self.found[name] + 1).upper()
                message = f'column {first} is headed "{name}" too'
                self.problems.add("duplicate", heading.place, message, "Rename one.")
                del self._left[index]
            elif name:
                self._take(name, index)

    def _take_usual(self) -> None:
        own = {
            word: (name, 0)
            for name in self.names
            if name not in (PRINTED, BY_HAND)
            for word in spellings(name)[:1]
        }
        meanings = MEANINGS | own
        claims: dict[str, list[tuple[int, int]]] = {}
        for index, heading in self._left.items():
            words = () if heading.startswith(OWN) else spellings(heading)
            if meaning := next((meanings[word] for word in words if word in meanings), None):
                claims.setdefault(meaning[0], []).append((meaning[1], index))
        for name, claimants in claims.items():
            # A "Type" of "Attack" and "Defence" is the designer's own idea, unless the game has such kinds.
            fitting = [i for _, i in sorted(claimants) if name != "kind" or self._has_kinds(i)]
            filled = [index for index in fitting if self.below[index]]
            if name in self.found:
                self._report_rival(name, filled)
            elif name in ("text", "copies") and filled[1:]:
                message = f"{either(self.cells[filled[0]], self.cells[filled[1]])} could both be the {name}"
                hint = f'Head the right one "{name}". The other then stays with the card.'
                self.problems.add("unclear-column", without_excerpt(self.cells[filled[0]]), message, hint)
                for index in filled:
                    del self._left[index]
            elif fitting:
                self._take(name, (filled or fitting)[0])

    def _has_kinds(self, index: int) -> bool:
        return any(self.cell_reader.id_of(cell, None) in self.game.kinds for cell in self.below[index])

    def _report_rival(self, name: str, rivals: list[int]) -> None:
        kept = self.cell_reader.own_headings
        for index in (i for i in rivals if name == "text" and self.cells[i] not in kept):
            taken, rival = self.cells[self.found[name]], self.cells[index]
            message = f'{either(taken, rival)} could both be the text, and I took "{taken}"'
            self.problems.clue("unclear-column", without_excerpt(rival), message)

    def _take_own(self) -> None:
        kept, seen = self.cell_reader.own_headings, Counter[str]()
        unknown = []
        for index, cell in self._left.items():
            if not (cell or self.below[index]):
                continue
            heading = cell.removeprefix(OWN) or f"Column {column_letters(index + 1).upper()}"
            seen[heading] += 1
            self.found[OWN + heading + f" ({seen[heading]})" * (seen[heading] > 1)] = index
            if heading not in kept and not cell.startswith(OWN):
                unknown.append((cell, heading))
        if unknown:
            absent = [name for name in self.names if name not in self.found]
            guesses = ((cell, h, nearest(heading_key(h), absent)) for cell, h in unknown[:_LISTED])
            hint = joined(
                *(joined(f'"{h}":', respelt(h, to, cell.place), by=" ") for cell, h, to in guesses if to)
            )
            named = listing([f'"{heading[:40]}"' for _, heading in unknown])
            message = f"these columns stay with the cards, but no rule reads them: {named}"
            self.problems.clue("unused-cells", without_excerpt(unknown[0][0]), message, hint)
