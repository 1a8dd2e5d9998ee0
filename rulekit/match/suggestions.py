"""What a bot would do in a person's place, and why."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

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


def suggestion(pick: Pick, menu: Menu, words: Words) -> Suggestion:
    """The bot knows only what the seat does, so its reason gives nothing away."""
    tip = words.text(pick.tip.replace("_", " "))
    match pick.basis:
        case "forced":
            reason = words.say("There is nothing else to choose.")
        case "tip":
            reason = words.say('It goes by the tip "{tip}".', tip=tip)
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
                "It played on from here {count} time(s), and this went best. Next came: {rival}",
                count=pick.tries,
                rival=menu.item(pick.rival).name,
            )
        case "habit":
            reason = words.say("This went far better than the others in its practice games.")
        case "guess":
            reason = words.say("It could not picture what is hidden, so this is only a guess.")
        case "any":
            reason = words.say("It saw nothing better, and other choices may be just as good.")
    return Suggestion(pick.option, reason)
