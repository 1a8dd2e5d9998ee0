"""What a bot would do in a person's place, and why."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from rulekit.bots.picks import Pick
from rulekit.presentation.menu.menus import Menu
from rulekit.presentation.words import Words


@dataclass(frozen=True)
class Suggestion:
    option: str
    reason: str
    """A sentence, in the seat's language."""


@dataclass(frozen=True)
class PendingHint:
    think: Callable[[], Suggestion]
    """It may take long, and can run on any thread. Raises RuleError if a game's advice fails."""


def suggestion(pick: Pick, menu: Menu, words: Words, advice: Mapping[str, Any]) -> Suggestion:
    """The bot knows only what the seat does, so its reason gives nothing away."""
    tip = words.text(pick.tip.replace("_", " "))
    rival = menu.item(pick.rival).name if pick.rival else ""
    match pick.basis:
        case "forced":
            reason = words.say("There is nothing else to choose.")
        case "tip":
            reason = words.say('It goes by the tip "{tip}".', tip=tip)
        case "caution":
            reason = words.say('The tip "{tip}" speaks against other choices here.', tip=tip)
        case "win":
            reason = words.say("It sees a way to win in this turn.")
        case "plan" if tip:
            reason = words.say(
                'This starts its best plan for the turn, which does most for "{tip}".', tip=tip
            )
        case "plan":
            reason = words.say("This starts the best plan that it found for the turn.")
        case "playouts":
            reason = words.say(
                "It played on from here {count} time(s), and this did best on average. "
                'It beat "{rival}" in {better}, and fell short in {worse}.',
                count=pick.tries,
                rival=rival,
                better=pick.record[0],
                worse=pick.record[1],
            )
        case "habit":
            reason = words.say(
                'Its practice games favour this over "{rival}", and looking ahead did not change its mind.',
                rival=rival,
            )
        case "any" if rival:
            reason = words.say('It saw nothing better, and "{rival}" seems just as good.', rival=rival)
        case "guess":
            reason = words.say("It could not picture what is hidden, so this is only a guess.")
        case "any":
            reason = words.say("It saw nothing better, and other choices may be just as good.")
    tips = advice.get("positions" if pick.basis == "plan" else "options") or {}
    if about := tips.get(pick.tip, {}).get("about"):
        reason += f" {words.text(about)}"
    return Suggestion(pick.option, reason)
