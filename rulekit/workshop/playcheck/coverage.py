"""Which of a game's cards, rules and actions never ran."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from rulekit.api import Rules
from rulekit.definition.model import Definition
from rulekit.engine.program import Origin

SECTIONS = ("cards", "rules", "actions", "hooks", "endings")
_PROSE = ("help", "text", "title", "says", "name", "about", "lines", "labels", "details", "places", "reasons")
_CODE = ("for", "when", "meter", "out_of", "value", "die", "card")


class Coverage:
    """For rules that were compiled with `trace`. `note` is a machine's observer."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._ran: set[int] = set()

    def note(self, origin: Origin) -> None:
        self._ran.add(id(origin))  # Far quicker than hashing its place.

    def never_ran(self) -> list[Origin]:
        """In the order of SECTIONS. The standard phrases are not the game's to use up."""
        origins = [origin for origin in self._rules.program.origins if origin.section in SECTIONS]
        ran = {(origin.section, origin.id) for origin in origins if id(origin) in self._ran}
        ran |= {("rules", id) for id in _for_onlookers(self._rules.definition)}
        idle: dict[tuple[str, str], Origin] = {}
        for origin in origins:
            name = origin.section, origin.id
            if name not in ran and not origin.place.source.name.startswith("standard/"):
                idle.setdefault(name, origin)
        return sorted(idle.values(), key=lambda origin: SECTIONS.index(origin.section))


def _for_onlookers(game: Definition) -> set[str]:
    """The rules whose values the display, the bots' advice or the measures use. Play need not run those."""
    giving = {str(id): rule for id, rule in game.rules.items() if rule.value or rule.gives}
    found: set[str] = set()
    waiting = [name for id in ("display", "advice", "measures") for name in _names(game.sections.get(id))]
    while waiting:
        if (name := waiting.pop()) in giving and name not in found:
            found.add(name)
            waiting += _names([giving[name].value, giving[name].do])
    return found


def _names(written: object, is_prose: bool = False) -> Iterator[str]:
    """In words for people, only what stands in braces is code."""
    if isinstance(written, Mapping):
        for key, value in written.items():
            yield from _names(value, key in _PROSE or (is_prose and key not in _CODE))
    elif isinstance(written, list | tuple):
        for item in written:
            yield from _names(item, is_prose)
    elif isinstance(written, str):
        code = " ".join(re.findall(r"{[^{}]*}", written)) if is_prose else written
        yield from re.findall(r"(?<![\w.])\w+", code)
