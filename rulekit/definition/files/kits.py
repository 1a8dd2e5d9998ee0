"""Says once, where a kit is included, what it needs and the game lacks."""

from __future__ import annotations

from itertools import takewhile

from rulekit.definition.files.bundle import Bundle
from rulekit.definition.files.finder import includes_of
from rulekit.definition.files.resources import STANDARD
from rulekit.problems import DefinitionError, Problem, Source


def is_kit(source: Source) -> bool:
    kits = (f"standard/{path.name}" for path in STANDARD.glob("*.yaml") if path.stem != "phrases")
    return source.name.startswith("standard/") and source.name in kits


def with_needs_of_kits(failure: DefinitionError, bundle: Bundle) -> DefinitionError:
    """A kit is sound, so a name that is unknown inside one is the game's to give, and the rest follows."""
    lacking: dict[Source, list[Problem]] = {}
    for problem in failure.problems:
        if problem.code == "unknown-name" and is_kit(problem.place.source):
            lacking.setdefault(problem.place.source, []).append(problem)
    problems = [problem for problem in failure.problems if problem.place.source not in lacking]
    for kit, unknown in lacking.items():
        name = kit.name.removesuffix(".yaml")
        entries = (entry for part in bundle.parts for entry in includes_of(part.files))
        place = next((each.place for each in entries if each in (name, kit.name)), unknown[0].place)
        names = ", ".join(dict.fromkeys(f'"{problem.place.content}"' for problem in unknown))
        message = f"this kit uses what the game does not have: {names}"
        problems.append(Problem("unknown-name", place, message, _opening_comment(kit)))
    return DefinitionError(problems, failure.clues) if lacking else failure


def _opening_comment(kit: Source) -> str:
    lines = takewhile(lambda line: line.startswith("#"), kit.text.splitlines())
    return "\n".join(line.removeprefix("# ") for line in lines)
