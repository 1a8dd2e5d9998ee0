"""Puts finished English into another language: the commands' help, and the commonest problems.

Problems are made where no language is known, and programs rely on their English. So `prose/` is matched
against them afterwards, and a line that nothing there fits stays as it is.
"""

from __future__ import annotations

import functools
import re
from dataclasses import replace
from pathlib import Path
from typing import Literal

from rulekit.problems import DefinitionError, Problem, RulekitError

Section = Literal["help", "problems", "pieces"]

_FOLDER = Path(__file__).with_name("prose")
_BLANK = re.compile(r"\{(\w+)\}")
_LONGEST = 400
_DEPTH = 3


def interpreted(text: str, language: str | None, section: Section = "problems") -> str:
    """Line by line, each with its margin."""
    if not (patterns := _patterns((language or "")[:2].casefold())):
        return text
    return re.sub(r"\S.*", lambda line: _line(line[0], patterns[section], patterns, _DEPTH), text)


def problem_in(language: str | None, problem: Problem) -> Problem:
    """Only to be shown, as it may have lost its fixes."""
    if not language:
        return problem
    return replace(
        problem, message=interpreted(problem.message, language), hint=interpreted(problem.hint, language)
    )


def error_in(language: str | None, error: RulekitError) -> str:
    if isinstance(error, DefinitionError):
        return "\n".join(str(problem_in(language, each)) for each in [*error.clues, *error.problems])
    return interpreted(str(error), language)


_Pattern = tuple[re.Pattern[str], str, str]
"""With the English that it is made of, and the translation."""


@functools.lru_cache(8)
def _patterns(language: str) -> dict[str, list[_Pattern]]:
    if not (language.isalpha() and (folder := _FOLDER / language).is_dir()):
        return {}
    import yaml  # English does not wait for it.

    patterns: dict[str, list[_Pattern]] = {}
    for path in sorted(folder.glob("*.yaml")):
        sections = yaml.load(path.read_text("utf-8"), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        for name, each in sections.items():
            patterns.setdefault(name, []).extend((_matcher(key), key, text) for key, text in each.items())
    return patterns


def _matcher(english: str) -> re.Pattern[str]:
    def blank(name: str) -> str:
        return "(?P<count>[0-9,]+)" if name == "count" else f"(?P<{name}>.+?)"

    parts = enumerate(_BLANK.split(english))
    return re.compile(
        "".join(blank(part) if n % 2 else re.escape(part).replace(r"\ ", " +") for n, part in parts)
    )


def _line(line: str, tried: list[_Pattern], patterns: dict[str, list[_Pattern]], depth: int) -> str:
    for matcher, english, translation in tried if depth and len(line) <= _LONGEST else ():
        if found := matcher.fullmatch(line):
            values = found.groupdict()
            for name in (name for name in values if f'"{{{name}}}"' not in english):
                inner = patterns["problems" if name == "problem" else "pieces"]
                values[name] = _line(values[name], inner, patterns, depth - 1)
            return translation.format_map(values)
    return line
