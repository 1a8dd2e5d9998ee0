"""Refuses a trigger, a change of the rules or a power that could not work when its time comes."""

from __future__ import annotations

from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.meanings.choice_checks import ChoiceChecks
from rulekit.cardtext.meanings.choices import (
    described,
)
from rulekit.cardtext.vocabulary.lexicon import Refusal


class LastingChecks:
    def __init__(self, reading: m.Reading, choices: ChoiceChecks) -> None:
        self._book, self._reading, self._quote, self._choices = reading.book, reading, reading.quote, choices

    def check(self, node: m.Meaning) -> None:
        match node:
            case m.Use(role="trigger" | "would" | "moment"):
                self._choices.allow(node, "cannot be picked here", "one", *["every"] * self._book.is_wider)
                self._check_whose(node)
                if whence := next((each for each in node.words.walk() if each.role == "this_from"), None):
                    message = "a trigger cannot tell where a card came from"
                    raise Refusal("unplayable-text", whence["source"], message, "Leave that out.")
            case m.Use(role="change", phrase=phrase):
                for part in (part for part in node.parts if part not in described(node)):
                    self._choices.allow(m.Pick(node.words, part), "cannot be picked here")
                self._check_names(node, phrase.targets[0])
                self._check_whose(node)
            case m.As(who=who) if who.words.role != "you":
                self._check_later(node)
            case m.Trigger():
                self._check_names(node, node.event.phrase.subject)
                self._check_unchanged(node.event)
                self._check_in_time(node)
            case m.Power() if (
                not self._book.definition.actions
                or sum(isinstance(n, m.Power) for n in self._reading.steps) > 1
            ):
                message = "a text can have one power, which is offered beside the game's actions"
                raise Refusal(
                    "unplayable-text",
                    node,
                    message,
                    'Write "Choose one: ...", or "At the start of your turn, ...".',
                )
            case m.Held():
                self._check_held(node)
        self._check_quiet(node)

    def _check_held(self, node: m.Held) -> None:
        match node:
            case m.Held(zone=zone) if zone and not self._book.related(
                zone.holds, self._reading.component.kind
            ):
                raise Refusal("unplayable-text", node.words["source"], "this kind of card is never there")
            case m.Held(effect=m.Held() | m.Power() as effect):
                message = f'"{self._quote(effect)}" cannot depend on where the card is'
                raise Refusal("unplayable-text", effect, message, 'Go on with "whenever ...,".')
            case m.Held(reacts=True) if not (
                node.zone or self._book.terms.companion(self._reading.component.kind, "hand")
            ):
                raise Refusal("unplayable-text", node, "this game has no hand for the card to react from")
            case m.Held(reacts=True, effect=effect) if not isinstance(effect, m.Trigger):
                message = "a card that nobody else sees cannot change a rule"
                raise Refusal(
                    "unplayable-text", effect, message, 'Write "When ..., you may reveal this to ...".'
                )

    def _check_quiet(self, node: m.Meaning) -> None:
        """What is worked out whenever the game asks must leave the piles as they are."""
        step = node.effect if isinstance(node, m.Power) else node
        while isinstance(step, m.Provided | m.ForEach) and not isinstance(node, m.Power):
            step = step.effect
        if isinstance(step, m.Provided):
            node = step.test
        elif not (isinstance(step, m.Permit) or step.role == "change"):
            return
        for each in node.walk():
            rule = each.phrase.rule if isinstance(each, m.Use) and each.role in ("value", "values") else None
            if rule and rule.do and each.words.phrase.usage.template.startswith("zone."):
                message = f'"{self._quote(each)}" is not known beforehand, so only a step can use it'
                raise Refusal("unplayable-text", each, message)

    def _check_whose(self, node: m.Use) -> None:
        if node.whose and self._book.terms.players.variable:
            message = "text that lasts can only speak of the player whose turn it is"
            raise Refusal("unplayable-text", node.whose, message, 'Write "you".')

    def _check_later(self, node: m.As) -> None:
        for later in filter(m.is_left_behind, node.effect.walk()):
            if you := next((each for each in later.walk() if each.words.role == "you"), None):
                message = "what another player's step leaves for later cannot speak of you"
                raise Refusal("unplayable-text", you, message, "Put the time first, and then who does what.")

    def _check_in_time(self, trigger: m.Trigger) -> None:
        """In "whenever you buy a card, it costs 1 less", the card has been paid for."""
        changes = (each for each in trigger.effect.walk() if self._book.is_wider and each.role == "change")
        for change in changes:
            if any(isinstance(each, m.Ref) and each.meant.value for each in change.parts):
                message = f'"{self._quote(change)}" comes too late, after "{self._quote(trigger.event)}"'
                raise Refusal("unplayable-text", change, message, "Say it by itself, with no trigger.")

    def _check_unchanged(self, event: m.Use) -> None:
        """A player reads "you sail to a nearby town" from where the boat was, but it is tested afterwards."""
        assert event.phrase.rule
        for node in event.words.walk():
            rule = (node.phrase.whole or node.phrase).rule
            if rule and rule.id in event.phrase.rule.changes:
                written, happening = self._reading.quote(node), self._quote(event)
                message = f'"{written}" is not the same before and after "{happening}"'
                hint = 'Leave it out here. To test how things stand afterwards, go on with "if ...,".'
                raise Refusal("unplayable-text", node, message, hint)

    def _check_names(self, node: m.Meaning, hooked: str) -> None:
        """A hook sees the hooked rule's values by name, so one could be taken for a component."""
        takes = () if self._book.is_wider else self._book.definition.rules[hooked].takes
        for name in node.walk():
            if (
                isinstance(name, m.Particular)
                and name.called
                and name.how == "name"
                and name.called.subject in takes
            ):
                message = f'"{self._quote(name)}" has the same id as a value that the rule "{hooked}" takes'
                raise Refusal("name-taken", name, message, "Rename that value.")
