"""Refuses a choice where it is unclear who makes it, how often, or whether anyone does."""

from __future__ import annotations

from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.meanings.choices import (
    choices_in,
    is_choice,
    is_picked,
    settled_first,
)
from rulekit.cardtext.phrases.doubts import Doubts
from rulekit.cardtext.vocabulary.lexicon import Refusal

_CHOOSE_FIRST = 'Pick it first: "Choose ... ." Then write "there", "it" or "them".'


class ChoiceChecks:
    def __init__(self, reading: m.Reading, doubts: Doubts) -> None:
        self._book, self._quote, self._doubts = reading.book, reading.quote, doubts

    def check(self, node: m.Meaning) -> None:
        match node:
            case m.Pick():
                self._check_pick(node)
                self._check_once(node, [])
            case m.Use(role="action"):
                self._check_action(node)
            case m.Except(things=things):
                self.allow(m.Pick(node.words, things), "only describes, so nobody picks it", "one", "every")
            case m.ForEach(how="for_each" | "per", over=noun) | m.Amount(how="count", of=m.Meaning() as noun):
                for pick in (each for each in choices_in(noun) if m.selects(each, "one")):
                    listed = isinstance(pick, m.Select) and pick.listed
                    reading = f'the player picks "{self._quote(pick)}" first, and only that one is counted'
                    self._doubts.usual(pick, "" if listed else reading, 'To count them all, write "each".')
                self.allow(noun, "is counted, so nobody picks it", "every", "one")
                if isinstance(node, m.ForEach) and node.trailing:
                    self._check_repeated(node)
            case m.Amount(how="up_to", of=m.Meaning() as most) if (
                node.words.role == "one_or_other" and getattr(most, "number", 0) != node.number + 1
            ):
                raise Refusal(
                    "unclear-text",
                    node,
                    "a choice of numbers must have none left out",
                    'Write "A or B" with two steps.',
                )
            case m.Select(how="one", noun=None):
                self.allow(node, 'cannot be one side of an "or"', "one")
            case m.Select(noun=None):
                for first, second in zip(node.listed, node.listed[1:], strict=False):
                    self._check_after_part(first, second)
            case m.Select(noun=m.Meaning() as noun) if node.how != "one":
                self._check_counted(noun, node.how == "every")
            case m.Compare(left=m.Meaning(role="noun" | "tally"), right=m.Meaning() as right):
                if right.role not in ("noun", "tally"):
                    self._check_counted(node.left, False)
            case m.Provided(test=whole) | m.Permit(test=whole) | m.Formula(test=m.Meaning() as whole):
                for test in whole.members if isinstance(whole, m.Group) else [whole]:
                    self._check_test(test)

    def allow(self, whole: m.Meaning, why: str, *ways: str) -> None:
        for node in whole.walk():
            is_sure = isinstance(node, m.Select) and node.sure
            if node is not whole and is_choice(node) and not (m.selects(node, *ways) or is_sure):
                raise Refusal("unplayable-text", node, f'"{self._quote(node)}" {why}', _CHOOSE_FIRST)

    def _check_action(self, node: m.Use) -> None:
        lists = [each for name, each in node.arguments.items() if node.phrase.takes[name].shape == "list"]
        self._check_once(node, lists)
        for place in (
            each for each in node.parts if node.numbers and each.words.role == "bare" and each.is_plural
        ):
            reading = f'all of this is done for each of the "{self._quote(place)}"'
            self._doubts.usual(place, reading, 'Write "each ...", or "... split among ...".')
        for name in (each for each in node.parts if each.words.role == "name" and each not in lists):
            if self._book.definition.components[name.words.phrase.subject].copies > 1:
                self._doubts.usual(name)  # It means one of the copies.

    def _check_pick(self, pick: m.Pick) -> None:
        if not is_picked(thing := pick.thing) and not m.asks(thing):
            hint = 'After "choose", begin with "a", "2" or "up to 2". Or use these words in the step itself.'
            raise Refusal("unplayable-text", thing, f'"{self._quote(thing)}" leaves nothing to choose', hint)
        if any(node.sounds_plural and node in m.repeating(pick) for node in choices_in(pick)[1:]):
            hint = 'Write "For each ..., choose ...".'
            raise Refusal("unplayable-text", pick, "this makes several choices at once", hint)

    def _check_once(self, action: m.Meaning, whole: list[m.Meaning]) -> None:
        """A step repeats for each plural in it, but for those that it takes `whole`."""
        choices = choices_in(action)
        for plural in (node for node in m.repeating(action) if node.is_plural and node not in whole):
            if plural not in choices and is_choice(plural):
                continue  # It is one item of a list such as "A and B".
            for pick in (
                each
                for each in choices
                if not (each.is_plural and any(getattr(p, "anew", False) for p in choices))
            ):
                apart = pick not in plural.walk() and plural not in pick.walk()
                once = plural in action.parts and not self._says_each(plural) and plural.start < pick.start
                if apart and not m.selects(pick, "every") and not once and not getattr(pick, "anew", False):
                    picked, repeated = self._quote(pick), self._quote(plural)
                    if (
                        anew := self._says_each(plural)
                        and isinstance(pick, m.Select)
                        and plural.start < pick.start
                    ):
                        pick.amend(anew=True)
                    reading = f'"{picked}" is chosen {"anew" if anew else "once"} for "{repeated}"'
                    other = (
                        'For once, begin with "Choose ... ."'
                        if anew
                        else 'For anew, write "For each ..., ...".'
                    )
                    self._doubts.usual(pick, "" if getattr(pick, "sure", False) else reading, other)

    def _says_each(self, plural: m.Meaning) -> bool:
        """Also in "each of them", which differs from "them" only in this."""
        each, wording = self._book.connectives.get("each"), plural.words.wording
        return bool(each and wording and any(w.keys & wording.keys for w in each.wordings))

    def _check_after_part(self, first: m.Meaning, second: m.Meaning) -> None:
        """In "a town with a piece and a port", is the port in the town, or a second thing?"""
        noun = second.noun if isinstance(second, m.Select) and second.how == "one" else None
        wording = noun.words.wording if noun else None
        if not wording or not any(
            node.role == "part" and node.end == first.end for node in first.words.walk()
        ):
            return
        if any(wording.keys <= each.keys for part in self._book.parts for each in part.wordings):
            message = f'it is unclear whether "{self._quote(second)}" belongs to "{self._quote(first)}"'
            hint = 'Repeat "with": "... with A with B". Or write two steps.'
            raise Refusal("unclear-text", second, message, hint)

    def _check_counted(self, noun: m.Meaning, every: bool) -> None:
        """In "2 red or blue pieces", may one be red and the other blue?"""
        for inner in choices_in(noun):
            if isinstance(inner, m.Select) and inner.listed and not (every and inner.how == "every"):
                if inner.how == "every":
                    message = f'it is unclear whether "{self._quote(inner)}" count together or apart'
                    raise Refusal("unclear-text", inner, message, 'Write "or", or give each its own step.')
                self._doubts.usual(inner)  # They count together.

    def _check_repeated(self, node: m.ForEach) -> None:
        if self._book.is_wider and node.how == "per" and (bound := bound_at_end(node.effect)):
            message = f'it is unclear whether this repeats the step, or counts for "{self._quote(bound)}"'
            raise Refusal("unclear-text", node.over, message, 'Begin with "For each ...,".')
        if isinstance(node.effect, m.Use) and any(
            t.base == "number" for t in node.effect.phrase.takes.values()
        ):
            settled = {inner for first in settled_first(node) for inner in first.walk()}
            for pick in choices_in(node.effect):
                if is_picked(pick) and pick not in settled:
                    reading = f'"{self._quote(pick)}" is chosen anew each time'
                    self._doubts.usual(pick, reading, 'For once, begin with "Choose ... ."')

    def _check_test(self, test: m.Meaning) -> None:
        """In a test "a" means at least one, and nobody picks."""
        self.allow(test, "cannot be picked in a test", "one", "every")
        choices = choices_in(test)
        every = [node for node in choices if isinstance(node, m.Select) and node.how == "every"]
        for node in every:
            self.allow(node, "cannot be picked in a test", *(["every"] if node.listed else []))
        if len(every) > 1:
            message = 'a test can have only one "each" or "all"'
            raise Refusal("unplayable-text", every[1], message, 'Join two with "and".')
        wording = test.words.wording
        if test.role == "test" and wording and wording.keys & self._book.lexicon.negations:
            for choice in choices:
                if choice.start > test.start:
                    message = f'it is unclear whether this denies one or all of "{self._quote(choice)}"'
                    raise Refusal("unclear-text", choice, message, 'Use "unless", or "there is no ...".')


def bound_at_end(step: m.Meaning) -> m.Meaning | None:
    """Such as "costing up to 3", whose number the next words may go on with."""
    last = (each for each in step.walk() if each.role == "noun" and each.end == step.end)
    return next((each for each in last if isinstance(each, m.Use) and each.numbers), None)
