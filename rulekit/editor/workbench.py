"""The files that are open in an editor, and the answers to what it asks about them.

Lines and columns count from 1, in characters of the text as the editor holds it.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias

from rulekit.definition.files.schemas import schema
from rulekit.definition.files.sources import tidied
from rulekit.editor.completion import Suggestion, suggestions
from rulekit.editor.diagnosis import Diagnosis, diagnose, scenario_problems
from rulekit.editor.glossary import GlossaryEntry
from rulekit.editor.lookup import look_up
from rulekit.editor.projects import Belonging, Project, belonging
from rulekit.editor.whereabouts import whereabouts
from rulekit.problems import Place, Problem, Source, Span
from rulekit.problems.listener import CARET

_LINE_END = re.compile(r"\r\n|\r|\n")


Edits: TypeAlias = tuple[tuple[Span, str], ...]
"""Stretches of a file, each with what takes its place."""


@dataclass(frozen=True)
class Finding:
    problem: Problem
    span: Span
    fixes: tuple[tuple[str, Edits], ...]
    """Each with its title."""


class Workbench:
    """For one thread at a time. It never writes a file."""

    def __init__(self, folders: Sequence[Path] = ()) -> None:
        self.folders = folders
        """Where else the game of a mod may lie."""
        self.open: dict[Path, str] = {}
        """By absolute path. The editor keeps it up to date."""
        self._latest: dict[Project, Diagnosis] = {}

    def findings(self) -> dict[Path, list[Finding]]:
        """For each open file, and every other file of their games that has a problem."""
        homes = {path: home for path in self.open if (home := self._home(path))}
        self._latest = {p: self._latest[p] for h in homes.values() if (p := h.project) and p in self._latest}
        found: dict[Path, dict[tuple[object, ...], Finding]] = {path: {} for path in homes}
        for problem, fallback in self._problems(homes):
            path, place = problem.place.source.path, problem.place
            if path is None or not (place.source.own or path in self.open):
                # It lies in a file that cannot be read, or in a bundled game which a mod has upset.
                problem = replace(problem, message=f"{place}: {problem.message}", hint=str(problem.hint))
                path, place = fallback, Place(Source("", ""))
            finding = Finding(problem, self.span(place), tuple(self._fixes(problem, path)))
            found.setdefault(path, {})[finding.span, problem.code, problem.message] = finding
        return {path: [*each.values()] for path, each in found.items()}

    def complete(self, path: Path, line: int, column: int) -> list[Suggestion]:
        if not (home := self._home(path)):
            return []
        last = self._latest.get(home.project) if home.project else None
        if not last or home.role == "scenario":
            last = self._diagnosis(home)
        text, index = self._cursor(path, line, column)
        return suggestions(path, text, index, home, self.open, last)

    def explain(self, path: Path, line: int, column: int) -> GlossaryEntry | None:
        """The word at the cursor, or the one that ends there."""
        if not (home := self._home(path)):
            return None
        text, index = self._cursor(path, line, column)
        words = re.compile(r"\w+").finditer(text, text.rfind("\n", 0, index) + 1)
        word = next((each for each in words if each.end() >= index), None)
        if not word or word.start() > index:
            return None
        spot = whereabouts(f"{text[: word.end()]}{CARET}{text[word.end() :]}", home.role)
        return look_up(word[0], word.start(), path, spot, self._diagnosis(home)) if spot else None

    def span(self, place: Place) -> Span:
        return self._as_held(place.source.path, place.span)

    def _home(self, path: Path) -> Belonging | None:
        return belonging(path, self.open, self.folders) if path in self.open else None

    def _diagnosis(self, home: Belonging) -> Diagnosis:
        if not home.project:
            return Diagnosis([*home.problems])
        self._latest[home.project] = diagnose(home.project, self.open, self._latest.get(home.project))
        return self._latest[home.project]

    def _problems(self, homes: dict[Path, Belonging]) -> Iterator[tuple[Problem, Path]]:
        """Each with an open file that it bears on."""
        groups: dict[object, list[Path]] = {}
        for path, home in homes.items():
            groups.setdefault(home.project or path, []).append(path)
        for paths in groups.values():
            found = self._diagnosis(homes[paths[0]])
            scenarios = [path for path in paths if homes[path].role == "scenario"]
            for problem in (*found.problems, *scenario_problems(found.rules, scenarios, self.open)):
                yield from [] if problem.quiet else [(problem, paths[0])]
            read = {source.path for source in found.bundle.sources()} if found.bundle else paths
            for path in paths:
                if path not in read and path not in scenarios:
                    yield from ((notice, path) for notice in self._left_out(path))

    def _left_out(self, path: Path) -> Iterator[Problem]:
        """Only for a file that looks meant to be a part of the game."""
        source = Source(path.name, tidied(self.open[path]), path=path)
        keys = [*re.finditer(r"(?m)^(\w+):", source.text)]
        if keys and all(key[1] in schema("mod")["properties"] for key in keys):
            message, hint = "this file is not read, as nothing includes it", 'Add it under "include".'
            yield Problem("ignored-file", Place(source, keys[0].start()), message, hint, notice=True)

    def _fixes(self, problem: Problem, path: Path) -> Iterator[tuple[str, Edits]]:
        for fix in problem.fixes:
            if all(edit.file == problem.place.source.name for edit in fix.edits):
                yield fix.title, tuple((self._as_held(path, e.span), e.text) for e in fix.edits)

    def _cursor(self, path: Path, line: int, column: int) -> tuple[str, int]:
        """The text as it is read, and the index in that."""
        lines = _LINE_END.split(self.open[path])
        before = "\n".join([*lines[: line - 1], "".join(lines[line - 1 : line])[: column - 1]])
        return tidied("\n".join(lines)), len(tidied(before))

    def _as_held(self, path: Path | None, span: Span) -> Span:
        """An editor may hold a letter in parts that is read as one."""
        if path not in self.open or self.open[path].isascii():
            return span
        lines = _LINE_END.split(self.open[path])

        def column(line: int, read: int) -> int:
            held = "".join(lines[line - 1 : line])
            return bisect_right(range(len(held) + 1), read - 1, key=lambda n: len(tidied(held[:n])))

        start, end = column(span.line, span.column), column(span.end_line, span.end_column)
        return Span(span.line, start, span.end_line, end)
