"""What each routine may do once everything that it runs is counted, and where that is forbidden."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rulekit.language.ir import Effect, Routine
from rulekit.problems import Place, Problems


@dataclass(frozen=True)
class Ban:
    """Where code may not have some effects."""

    where: str
    effects: frozenset[Effect] = frozenset(Effect)
    hint: str = ""


CONDITION = Ban("a condition")
OPTIONS = Ban("a list of options")
ANSWERS = Ban(OPTIONS.where, hint='Work the list out on the line before, with "let".')


@dataclass(frozen=True)
class CallSite:
    callees: Sequence[Routine]
    at: Place
    ban: Ban | None


def spread_effects(calls: Mapping[Routine, Sequence[CallSite]], problems: Problems) -> None:
    """Gives each routine the effects of those that it calls, then holds every call against its ban."""
    _settle_where_allowed(calls)
    callers: dict[Routine, list[Routine]] = {}
    for routine, sites in calls.items():
        for callees in {id(site.callees): site.callees for site in sites}.values():
            for callee in callees:
                callers.setdefault(callee, []).append(routine)
    waiting = [callee for callee in callers if callee.effects]
    while waiting:
        callee = waiting.pop()
        for caller in callers.get(callee, ()):
            if not callee.effects.keys() <= caller.effects.keys():
                caller.effects = callee.effects | caller.effects
                waiting.append(caller)
    for sites in calls.values():
        for site in sites:
            if site.ban:
                _check(site, site.ban, problems)


def _settle_where_allowed(calls: Mapping[Routine, Sequence[CallSite]]) -> None:
    """An `AnyOrder` uses chance, unless its routine is run from somewhere that may not."""
    if not any(routine.settles for routine in calls):
        return
    barred = [
        site for sites in calls.values() for site in sites if site.ban and Effect.CHANCE in site.ban.effects
    ]
    reached: set[Routine] = set()
    for site in barred:
        for callee in set(site.callees) - reached:
            reached.add(callee)
            barred += calls.get(callee, ())
    for routine in calls.keys() - reached:
        if routine.settles:
            routine.effects.setdefault(Effect.CHANCE, routine.settles)


def _check(site: CallSite, ban: Ban, problems: Problems) -> None:
    for callee in site.callees:
        for effect in Effect:
            if effect in ban.effects and effect in callee.effects:
                message = f"{ban.where} cannot run a rule that {effect.value}"
                problems.add("not-allowed", site.at, message, f"It does so at {callee.effects[effect]}.")
                return
