"""Places in users' files, the problems found there, and the errors that carry them."""

from __future__ import annotations

import difflib
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Self

_MOST = 200


@dataclass(frozen=True, slots=True)
class Source:
    """A file's name as the user knows it, and its decoded text with `\\n` line ends."""

    name: str
    text: str = field(repr=False)
    cell: tuple[int, int] | None = None
    """Row and column, from 1, when the text is one cell of a sheet."""
    heading: str = ""
    """For a cell: its column as the user knows it, such as `F (text)`."""
    assumed: str = field(default="", compare=False)
    """For a file that was not Unicode: the encoding that it was read in."""


@dataclass(frozen=True, slots=True)
class Place:
    """A character of `value`, a scalar that was written in `source` from index `start`.

    Quotes, escapes and indentation make the scalar differ from its source, so the two are
    lined up only when a line or a column is asked for.
    """

    source: Source
    start: int = 0
    value: str = field(default="", repr=False)
    offset: int = 0

    @property
    def index(self) -> int:
        text, index = self.source.text, self.start
        if not self.value:
            return min(index, len(text))
        if text[index : index + 1] in ("|", ">") and "\n" in text[index:]:
            index = text.index("\n", index) + 1
        found = index
        for character in self.value[: self.offset + 1]:
            if character.isspace():
                found = index
                continue
            at = text.find(character, index)
            # A character that was written as an escape has no twin nearby.
            if at >= 0 and len(text[index:at].strip()) <= 10:
                found, index = at, at + 1
        return index if self.offset >= len(self.value) else found

    @property
    def line(self) -> int:
        if self.source.cell:
            return self.source.cell[0]
        return self.source.text.count("\n", 0, self.index) + 1

    @property
    def column(self) -> int:
        if self.source.cell:
            return self.source.cell[1]
        index = self.index
        return index - self.source.text.rfind("\n", 0, index)

    def excerpt(self) -> str:
        """The line, and under it a caret."""
        text, index = self.source.text, self.index
        before = text[text.rfind("\n", 0, index) + 1 : index]
        after = text[index:].partition("\n")[0]
        before = printable(before if len(before) <= 120 else "..." + before[-100:])
        after = printable(after if len(after) <= 120 else after[:100] + "...")
        return f"  {before}{after}\n  {' ' * _width(before)}^" if (before + after).strip() else ""

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}:{self.column}"


class Text(str):
    """A scalar exactly as it was typed, which knows where."""

    place: Place

    def __new__(cls, value: str, place: Place) -> Self:
        text = super().__new__(cls, value)
        text.place = place
        return text

    def __getnewargs__(self) -> tuple[str, Place]:  # type: ignore[override]
        return str(self), self.place

    @classmethod
    def loose(cls, value: str, name: str) -> Self:
        """Text from outside any file, such as a command-line argument."""
        return cls(value, Place(Source(name, value)))

    def at(self, offset: int) -> Place:
        place = self.place
        if not place.value:
            return Place(place.source, place.start + offset)
        return Place(place.source, place.start, place.value, place.offset + offset)

    def part(self, start: int, end: int | None = None) -> Text:
        return Text(self[start:end], self.at(start))


@dataclass(frozen=True, slots=True)
class Problem:
    place: Place
    message: str
    hint: str = ""
    notice: bool = False
    """True when it is worth saying but does not stop the game from loading."""
    quiet: bool = False
    """True for a notice that is shown only on request, as all is most likely well."""

    def __str__(self) -> str:
        source = self.place.source
        cell = f"row {source.cell[0]}, column {source.heading}: " if source.cell and source.heading else ""
        head = f"{self.place}: {'notice: ' if self.notice else ''}{cell}{self.message}"
        hint = "\n".join(f"  {printable(line)}" for line in self.hint.splitlines())
        return "\n".join(filter(None, [printable(head), self.place.excerpt(), hint]))

    def as_json(self) -> dict[str, Any]:
        return {
            **line_json(self.place),
            "column": self.place.column,
            "message": self.message,
            "hint": self.hint,
        }


class Problems:
    """Collects problems, so that all of them can be reported in one go."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}
        self._clues: dict[Problem, None] = {}

    def add(self, place: Place, message: str, hint: str = "") -> None:
        self._found[Problem(place, message, hint)] = None
        if len(self._found) >= _MOST and len(self.errors) >= _MOST:
            raise self.failure(Problem(place, f"I stopped here, after {_MOST} problems"))

    def extend(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self.add(problem.place, problem.message, problem.hint)

    def notice(self, place: Place, message: str, hint: str = "", *, quiet: bool = False) -> None:
        if len(self._found) < 2 * _MOST:
            self._found[Problem(place, message, hint, notice=True, quiet=quiet)] = None

    def clue(self, place: Place, message: str, hint: str = "") -> None:
        """A notice that is given even if the load fails, since it may be the cause."""
        self.notice(place, message, hint)
        if len(self._clues) < _MOST:
            self._clues[Problem(place, message, hint, notice=True)] = None

    def __iter__(self) -> Iterator[Problem]:
        return iter(sorted(self._found, key=lambda p: (p.place.source.name, p.place.line, p.place.column)))

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self if not problem.notice]

    @property
    def notices(self) -> list[Problem]:
        return [problem for problem in self if problem.notice and not problem.quiet]

    @property
    def quiet_notices(self) -> list[Problem]:
        return [problem for problem in self if problem.quiet]

    def failure(self, *more: Problem) -> DefinitionError:
        return DefinitionError([*self.errors, *more], self._clues)

    def raise_errors(self) -> None:
        if self.errors:
            raise self.failure()


class RulekitError(Exception):
    """Anything that is the input's fault. Its text is fit to show to a user."""


class DefinitionError(RulekitError):
    """A game or a mod cannot be loaded. `problems` lists every reason."""

    def __init__(self, problems: Iterable[Problem], clues: Iterable[Problem] = ()) -> None:
        self.problems, self.clues = list(problems), list(clues)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, [*self.clues, *self.problems]))


class RuleError(RulekitError):
    """A rule failed during play. The game is as it was before the choice."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        super().__init__(problem)


class IllegalChoice(RulekitError, ValueError):
    """The choice is not among the options. Nothing has changed."""


class SetupError(RulekitError, ValueError):
    """The game cannot start with these players, options or seed."""


class SaveError(RulekitError):
    """A save cannot be written or read."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A hint that names the nearest known word, or all of them if they are few."""
    names = {name.casefold(): name for name in map(str, known)}
    word = word.casefold()[:100]
    # Among very many names, comparing each would take seconds.
    near = names if len(names) <= 1000 else [name for name in names if name[:2] == word[:2]][:100]
    if close := difflib.get_close_matches(word, near, n=1, cutoff=0.7):
        return f'Did you mean "{names[close[0]]}"?'
    return f"It can be: {', '.join(names.values())}." if 0 < len(names) <= 12 else ""


def line_json(place: Place | None) -> dict[str, Any]:
    return {"file": place and place.source.name, "line": place and place.line}


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def printable(text: str) -> str:
    """One line of users' text with nothing in it that a terminal would obey."""
    if text.isprintable():
        return text
    return "".join(
        c if c.isprintable() else " " if c.isspace() else "\N{REPLACEMENT CHARACTER}" for c in text
    )


def _width(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text)
