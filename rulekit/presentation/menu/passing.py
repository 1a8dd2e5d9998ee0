"""What the option `pass` does in this decision, in the words for its button."""

from __future__ import annotations

from rulekit.definition.model import Definition
from rulekit.engine.program import PASS
from rulekit.engine.sight import Asked
from rulekit.presentation.words import Words


def pass_name(game: Definition, words: Words, asked: Asked) -> str:
    """Nothing where the game has its own name for it, or where it really is to pass a turn."""
    question = asked.question
    if PASS in question.captions or (PASS in game.actions and not question.answer):
        return ""
    if len(asked.options) == 1:
        return words.say("Go on")
    if question.answer:
        return words.say("No") if "yes" in asked.options else words.say("No, thanks")
    phase = game.phases[question.name]
    asking = [id for id in game.phases if any(id in action.during for action in game.actions.values())]
    if not phase.repeat:
        return words.say("No, thanks") if len(asking) > 1 else ""
    if phase.id == asking[-1] and not phase.who:
        return words.say("End turn")
    return (
        words.say("End {phase}", phase=words.label("phases", phase.id)) if phase.name else words.say("Done")
    )
