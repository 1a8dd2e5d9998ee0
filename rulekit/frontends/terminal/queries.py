"""`rules`, `card` and `why`: finds what a player typed the name of, and writes out the answer."""

from __future__ import annotations

from collections.abc import Mapping

from rich.text import Text

from rulekit.frontends.terminal.drawing.lines import FAINT, flow, plain, wrap
from rulekit.frontends.terminal.drawing.palette import Palette
from rulekit.frontends.terminal.spellings import Spellings
from rulekit.match.handle import Handle
from rulekit.presentation.menu.reasons import Reason
from rulekit.presentation.messages import Messages
from rulekit.presentation.scene.leaflets import CardLeaflet, RulesLeaflet

_MOST_CARDS = 4
_MOST_NAMED = 6


def rules(leaflet: RulesLeaflet, width: int) -> list[Text]:
    lines = [plain(leaflet.game, "bold"), *map(plain, leaflet.paragraphs)]
    lines += [plain(leaflet.settings, FAINT)] if leaflet.settings else []
    for phase, actions in leaflet.phases:
        lines += [plain(phase, "bold")] if phase else []
        lines += [plain(f"  {name}") + plain(f"  {about}", "italic") for name, about in actions]
    return [row for line in lines for row in wrap(line, width, 4 * line.plain.startswith(" "))]


def cards(handle: Handle, palette: Palette, typed: str, width: int) -> list[Text]:
    words, names = handle.words, handle.glossary().components
    spellings = _by_name_or_id(names)
    found = spellings.find(typed)
    if len(found) > _MOST_CARDS:
        lead = plain(words.say("Which one?") + " ")
        return flow(map(plain, dict.fromkeys(names[id] for id in found[:40])), width, ", ", lead)
    if not found:
        hints = [words.say('Did you mean "{name}"?', name=names[id]) for id in spellings.nearest(typed)]
        unknown = words.say('Nothing in this game is called "{name}".', name=typed)
        return wrap(plain(" ".join([unknown, *hints])), width)
    return [line for id in found for line in _card(handle.card(id), palette, width)]


def why(handle: Handle, typed: str) -> list[str]:
    """For the name of an action, which may be followed by what to pick."""
    words, names, parts = handle.words, handle.glossary().actions, typed.replace(":", " ").split()
    if typed.casefold() in ("pass", words.say("Pass").casefold()) and "pass" not in names:
        return _verdict(words, words.say("Pass"), handle.why("pass"))
    for cut in range(len(parts), 0, -1):
        lines = []
        for id in _by_name_or_id(names).find(" ".join(parts[:cut])):
            wanted = _by_name_or_id(handle.picks(id)).find(" ".join(parts[cut:])) if parts[cut:] else None
            lines += _verdict(words, names[id], handle.why(id, wanted))
        if lines:
            return lines
    return [words.say('Ask "why" about one of: {actions}.', actions=", ".join(names.values()))]


def _by_name_or_id(names: Mapping[str, str]) -> Spellings[str]:
    return Spellings({id: [name, str(id)] for id, name in names.items()})


def _card(card: CardLeaflet, palette: Palette, width: int) -> list[Text]:
    texts = [(card.text, "italic"), (card.flavor, FAINT)]
    body = [row for text, style in texts if text for row in wrap(plain(f"  {text}", style), width)]
    return flow(map(palette.paint, card.facts), width, " · ", palette.paint(card.name, "bold") + "  ") + body


def _verdict(words: Messages, action: str, reasons: list[Reason]) -> list[str]:
    if not reasons:
        return [words.say("{action}: you can do it now.", action=action)]
    return [words.say("{action}: not now.", action=action), *(f"  {_reason(each)}" for each in reasons)]


def _reason(reason: Reason) -> str:
    things = [name for name in reason.things if len(reason.things) > 1 or name not in reason.text]
    lead = ", ".join(things[:_MOST_NAMED]) + "…" * (len(things) > _MOST_NAMED) + ": " * bool(things)
    return lead + reason.text + f" ({reason.source})" * bool(reason.source)
