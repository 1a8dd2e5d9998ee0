"""Which of a game's cards, rules and actions never ran."""

from __future__ import annotations

from rulekit.api import Rules
from rulekit.engine.program import Origin

SECTIONS = ("cards", "rules", "actions", "hooks", "endings")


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
        idle: dict[tuple[str, str], Origin] = {}
        for origin in origins:
            name = origin.section, origin.id
            if name not in ran and not origin.place.source.name.startswith("standard/"):
                idle.setdefault(name, origin)
        return sorted(idle.values(), key=lambda origin: SECTIONS.index(origin.section))
