"""The `why` command: finds the action that a player typed, and writes out what forbids it."""

from __future__ import annotations

from rulekit.engine.program import PASS
from rulekit.frontends.terminal.spelling import Spellings
from rulekit.presentation.reasons import Reason, Reasons
from rulekit.presentation.words import Words

_MOST_NAMED = 6


def explain(words: Words, reasons: Reasons, typed: str) -> list[str]:
    """For the name of an action, which may be followed by what to pick."""
    actions, parts = words.definition.actions, typed.replace(":", " ").split()
    names = {str(id): [words.label("actions", id), id] for id in actions}
    if typed.casefold() in (PASS, words.say("Pass").casefold()) and PASS not in names:
        return _lines(words, words.say("Pass"), reasons.against_passing())
    for cut in range(len(parts), 0, -1):
        lines = []
        for id in Spellings(names).find(" ".join(parts[:cut])):
            picks = {item: [name, str(item)] for item, name in reasons.picks(actions[id]).items()}
            wanted = Spellings(picks).find(" ".join(parts[cut:])) if parts[cut:] else None
            lines += _lines(words, names[id][0], reasons.against(actions[id], wanted))
        if lines:
            return lines
    every = ", ".join(each[0] for each in names.values())
    return [words.say('Ask "why" about one of: {actions}.', actions=every)]


def _lines(words: Words, action: str, reasons: list[Reason]) -> list[str]:
    if not reasons:
        return [words.say("{action}: you can do it now.", action=action)]
    return [words.say("{action}: not now.", action=action), *(f"  {_line(each)}" for each in reasons)]


def _line(reason: Reason) -> str:
    things = [name for name in reason.things if len(reason.things) > 1 or name not in reason.text]
    lead = ", ".join(things[:_MOST_NAMED]) + "…" * (len(things) > _MOST_NAMED) + ": " * bool(things)
    place = f" ({reason.place.source.name}:{reason.place.line})" if reason.place else ""
    return lead + reason.text + place
