"""Python functions under construction, and what each may do once everything that it runs is counted."""

from __future__ import annotations

import ast
import enum
from collections.abc import Sequence
from dataclasses import dataclass, field

from rulekit.engine.program import Origin
from rulekit.language import types as t
from rulekit.problems import Place, Problems


class Effect(enum.Enum):
    ASK = "asks for a choice"
    CHANCE = "uses chance or the order of a face-down pile"
    CHANGE = "changes the game or announces something"


@dataclass(frozen=True)
class Ban:
    """Where code may not have some effects."""

    where: str
    effects: frozenset[Effect] = frozenset(Effect)


@dataclass(frozen=True)
class CallSite:
    callees: Sequence[Routine]
    at: Place
    ban: Ban | None


@dataclass(eq=False)
class Routine:
    index: int
    origin: Origin
    takes: dict[str, t.Type]
    gives: t.Type | None = None
    statements: list[ast.stmt] = field(default_factory=list)
    calls: list[CallSite] = field(default_factory=list)
    effects: dict[Effect, Place] = field(default_factory=dict)
    """Each with one place where it happens."""
    weight: int | None = None
    """Steps that a caller is charged for running it."""

    @property
    def name(self) -> str:
        return f"f{self.index}"

    @property
    def parameters(self) -> list[str]:
        return [f"v{index}" for index in range(len(self.takes))]


def spread_effects(routines: Sequence[Routine], problems: Problems) -> None:
    """Gives each routine the effects of those that it calls, then holds every call against its ban."""
    callers: dict[Routine, set[Routine]] = {}
    for routine in routines:
        for callees in {id(site.callees): site.callees for site in routine.calls}.values():
            for callee in callees:
                callers.setdefault(callee, set()).add(routine)
    waiting = [callee for callee in callers if callee.effects]
    while waiting:
        callee = waiting.pop()
        for caller in sorted(callers.get(callee, ()), key=lambda routine: routine.index):
            if not callee.effects.keys() <= caller.effects.keys():
                caller.effects = callee.effects | caller.effects
                waiting.append(caller)
    for routine in routines:
        for site in routine.calls:
            if site.ban:
                _check(site, site.ban, problems)


def _check(site: CallSite, ban: Ban, problems: Problems) -> None:
    for callee in site.callees:
        for effect in Effect:
            if effect in ban.effects and effect in callee.effects:
                message = f"{ban.where} cannot run a rule that {effect.value}"
                problems.add(site.at, message, f"It does so at {callee.effects[effect]}.")
                return
