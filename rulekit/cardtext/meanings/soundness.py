"""Refuses a choice where it is unclear who makes it, how often, or whether anyone does."""

from __future__ import annotations

from collections.abc import Iterator

from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.meanings.choices import (
    choices_in,
    described,
    is_choice,
    is_picked,
    picked_for_repeats,
    settled_first,
)
from rulekit.cardtext.meanings.homes import group_of
from rulekit.cardtext.phrases.doubts import Doubts
from rulekit.cardtext.phrases.prompts import capitalised
from rulekit.cardtext.vocabulary.lexicon import Refusal

_CHOOSE_FIRST = 'Pick it first: "Choose ... ." Then write "there", "it" or "them".'


class Soundness:
    def __init__(self, reading: m.Reading, doubts: Doubts) -> None:
        self._book, self._reading, self._quote, self._doubts = reading.book, reading, reading.quote, doubts

    def check(self) -> None:
        for node in self._reading.walk():
            self._check(node)
            self._check_quiet(node)

    def notices(self) -> Iterator[Refusal]:
        lookalikes, ending = self._book.leeway.words("lookalikes"), self._book.lexicon.plural_ending
        for node in self._reading.walk():
            for word in node.words.own & lookalikes if isinstance(node, m.Use) else ():
                message = f'"{word}" is read as the game\'s "{word.removesuffix(ending)}"'
                yield Refusal("unclear-text", node, message, 'For any but that one, write "other than".')
            rule = node.effect.words.phrase.rule if isinstance(node, m.ForEach) else None
            if rule and not rule.twice and (picks := picked_for_repeats(node)):
                message = f'"{self._quote(picks[0])}" is picked anew each time'
                hint = (
                    f'For the same one each time, "Choose" it first. Or give the rule "{rule.id}" '
                    f'({rule.id.place}) "twice: same" or "twice: anew".'
                )
                yield Refusal("unclear-text", picks[0], message, hint)
            if (
                isinstance(node, m.Formula)
                and node.words.role == "half"
                and node.how == "/"
                and not self._says_rounding(node)
            ):
                message = f'"{self._quote(node)}" is rounded down'
                yield Refusal(
                    "unclear-text", node, message, 'Add ", rounded down" or ", rounded up" after it.'
                )

    def _says_rounding(self, half: m.Formula) -> bool:
        return half.end > half.words["count"].end

    def check_used(self) -> None:
        """A pick that changes nothing shows that later words were not read as their writer meant."""
        nodes = list(self._reading.walk())
        used = {mention.source for mention in self._reading.mentions}
        used.update(inner for node in nodes if isinstance(node, m.Attempt) for inner in node.tried.walk())
        for node in nodes:
            if isinstance(node, m.Pick) and not any(
                e in used or m.asks(e) or group_of(e) for e in node.walk()
            ):
                kind = self._book.kind_name(node.thing.kind)
                words = '"them"' if node.thing.sounds_plural else f'"the chosen {kind}"'
                hint = f"Write {words} in a step that follows it, before any other pick. Or leave it out."
                self._doubts.usual(node, f'nothing uses what "{self._quote(node)}" picks', hint)

    def check_prices(self) -> None:
        """What comes after a price must depend on it, or it could be had without paying."""
        nodes = list(self._reading.walk())
        counted = {mention.source for mention in self._reading.mentions if mention.sort == "amount"}
        for price in nodes:
            if not (isinstance(price, m.Use) and price.phrase.rule and price.phrase.rule.reads_as == "price"):
                continue
            around = [node for node in nodes if price in node.walk()]
            tests = [node for node in around if isinstance(node, m.Attempt) and price in node.tried.walk()]
            if price in counted and not tests:
                continue
            forks = [node for node in around if isinstance(node, m.Group) and node.how == "one"]
            others = {
                each for fork in forks for way in fork.members if way not in around for each in way.walk()
            }
            scope = tests[-1].tried.walk() if tests else nodes
            if any(
                node.role == "action" and node.start >= price.end and node not in others for node in scope
            ):
                written = self._quote(price)
                message = f'what follows "{written}" would happen even if that cannot be paid'
                hint = (
                    f'Write "{capitalised(written)}. If you do, ...". If it is only a drawback, put it last.'
                )
                raise Refusal("unplayable-text", price, message, hint)

    def _check(self, node: m.Meaning) -> None:
        match node:
            case m.Pick():
                self._check_pick(node)
                self._check_once(node, [])
            case m.Use(role="action", phrase=phrase):
                lists = [each for name, each in node.arguments.items() if phrase.takes[name].shape == "list"]
                self._check_once(node, lists)
                for place in (
                    each
                    for each in node.parts
                    if node.numbers and each.words.role == "bare" and each.is_plural
                ):
                    reading = f'all of this is done for each of the "{self._quote(place)}"'
                    self._doubts.usual(place, reading, 'Write "each ...", or "... split among ...".')
                for name in (each for each in node.parts if each.words.role == "name" and each not in lists):
                    if self._book.definition.components[name.words.phrase.subject].copies > 1:
                        self._doubts.usual(name)  # It means one of the copies.
            case m.Use(role="trigger" | "would" | "moment"):
                self._allow(node, "cannot be picked here", "one", *["every"] * self._book.is_wider)
                self._check_whose(node)
                if whence := next((each for each in node.words.walk() if each.role == "this_from"), None):
                    message = "a trigger cannot tell where a card came from"
                    raise Refusal("unplayable-text", whence["source"], message, "Leave that out.")
            case m.Use(role="change", phrase=phrase):
                for part in (part for part in node.parts if part not in described(node)):
                    self._allow(m.Pick(node.words, part), "cannot be picked here")
                self._check_names(node, phrase.targets[0])
                self._check_whose(node)
            case m.Group(how="in_order" | "one") | m.Attempt(price=True):
                self._check_left_out(node)
                self._check_rests(node)
            case m.Fact() if lacking := [
                name for name in node.fields if name not in self._reading.component.fields
            ]:
                raise Refusal(
                    "unplayable-text",
                    node,
                    f'this kind of card has no "{lacking[0]}" for these words to fill in',
                )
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
            case m.Held(zone=zone) if zone and not self._book.related(
                zone.holds, self._reading.component.kind
            ):
                raise Refusal("unplayable-text", node.words["source"], "this kind of card is never there")
            case m.Held(effect=m.Held() | m.Power() as effect):
                message = f'"{self._quote(effect)}" cannot depend on where the card is'
                raise Refusal("unplayable-text", effect, message, 'Go on with "whenever ...,".')
            case m.Except(things=things):
                self._allow(m.Pick(node.words, things), "only describes, so nobody picks it", "one", "every")
            case m.Held(reacts=True) if not (
                node.zone or self._book.terms.companion(self._reading.component.kind, "hand")
            ):
                raise Refusal("unplayable-text", node, "this game has no hand for the card to react from")
            case m.Held(reacts=True, effect=effect) if not isinstance(effect, m.Trigger):
                message = "a card that nobody else sees cannot change a rule"
                raise Refusal(
                    "unplayable-text", effect, message, 'Write "When ..., you may reveal this to ...".'
                )
            case m.As(who=who) if who.words.role != "you":
                self._check_later(node)
            case m.ForEach(how="for_each" | "per", over=noun) | m.Amount(how="count", of=m.Meaning() as noun):
                for pick in (each for each in choices_in(noun) if m.selects(each, "one")):
                    listed = isinstance(pick, m.Select) and pick.listed
                    reading = f'the player picks "{self._quote(pick)}" first, and only that one is counted'
                    self._doubts.usual(pick, "" if listed else reading, 'To count them all, write "each".')
                self._allow(noun, "is counted, so nobody picks it", "every", "one")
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
                self._allow(node, 'cannot be one side of an "or"', "one")
            case m.Select(noun=None):
                for first, second in zip(node.listed, node.listed[1:], strict=False):
                    self._check_after_part(first, second)
            case m.Select(noun=m.Meaning() as noun) if node.how != "one":
                self._check_counted(noun, node.how == "every")
            case m.Compare(left=m.Meaning(role="noun" | "tally"), right=m.Meaning() as right):
                if right.role not in ("noun", "tally"):
                    self._check_counted(node.left, False)
            case m.Trigger():
                self._check_names(node, node.event.phrase.subject)
                self._check_unchanged(node.event)
            case m.Provided(test=whole) | m.Permit(test=whole) | m.Formula(test=m.Meaning() as whole):
                for test in whole.members if isinstance(whole, m.Group) else [whole]:
                    self._check_test(test)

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

    def _check_rests(self, node: m.Meaning) -> None:
        """After "the other", nothing is left for "the rest"."""
        steps = node.members if isinstance(node, m.Group) and node.how == "in_order" else ()
        rests = [
            each for step in steps for each in step.parts if isinstance(each, m.Ref) and each.how == "rest"
        ]
        if len(rests) > 1 and rests[0].meant is rests[1].meant:
            message = f'it is unclear how "{self._quote(rests[1])}" differs from "{self._quote(rests[0])}"'
            raise Refusal("unclear-text", rests[1], message, 'Write "one of them" for the first.')

    def _check_left_out(self, node: m.Meaning) -> None:
        """A step that leaves out its verb or its place may be sharing those of its neighbour."""
        steps, gains = (
            [node.tried] if isinstance(node, m.Attempt) else node.parts,
            self._book.leeway.words("gains"),
        )
        for before, step in zip([None, *steps], steps, strict=False):
            phrase = before and before.words.phrase
            takes = phrase and phrase.number and not (phrase.is_marked("bare") or phrase.is_marked("draws"))
            lost = isinstance(node, m.Attempt) or (before and takes and before.words.key not in gains)
            if before and phrase and node.words.role == "or" and before.words.key not in gains:
                lost = lost or not (phrase.is_marked("bare") or phrase.is_marked("draws"))
            lost = lost or (before and _bound_at_end(before))
            if (step.effect if isinstance(step, m.ForEach) else step).words.phrase.is_marked("bare") and lost:
                message = f'it is unclear whether "{self._quote(step)}" is gained'
                raise Refusal("unclear-text", step, message, 'Give it a verb, such as "pay" or "gain".')
            place = step.parts[-1] if isinstance(step, m.Use) and step.numbers and step.parts else None
            if (
                before
                and phrase
                and phrase.is_marked("assumes")
                and place
                and place.kind
                and node.words.role == "and"
            ):
                message = (
                    f'it is unclear whether "{self._quote(place)}" is meant for "{self._quote(before)}" too'
                )
                if place.words.key not in self._book.leeway.words("own") | self._book.lexicon.you:
                    raise Refusal("unclear-text", before, message, "Name the place in both steps.")

    def _allow(self, whole: m.Meaning, why: str, *ways: str) -> None:
        for node in whole.walk():
            is_sure = isinstance(node, m.Select) and node.sure
            if node is not whole and is_choice(node) and not (m.selects(node, *ways) or is_sure):
                raise Refusal("unplayable-text", node, f'"{self._quote(node)}" {why}', _CHOOSE_FIRST)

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

    def _check_counted(self, noun: m.Meaning, every: bool) -> None:
        """In "2 red or blue pieces", may one be red and the other blue?"""
        for inner in choices_in(noun):
            if isinstance(inner, m.Select) and inner.listed and not (every and inner.how == "every"):
                if inner.how == "every":
                    message = f'it is unclear whether "{self._quote(inner)}" count together or apart'
                    raise Refusal("unclear-text", inner, message, 'Write "or", or give each its own step.')
                self._doubts.usual(inner)  # They count together.

    def _check_repeated(self, node: m.ForEach) -> None:
        if self._book.is_wider and node.how == "per" and (bound := _bound_at_end(node.effect)):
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
        self._allow(test, "cannot be picked in a test", "one", "every")
        choices = choices_in(test)
        every = [node for node in choices if isinstance(node, m.Select) and node.how == "every"]
        for node in every:
            self._allow(node, "cannot be picked in a test", *(["every"] if node.listed else []))
        if len(every) > 1:
            message = 'a test can have only one "each" or "all"'
            raise Refusal("unplayable-text", every[1], message, 'Join two with "and".')
        wording = test.words.wording
        if test.role == "test" and wording and wording.keys & self._book.lexicon.negations:
            for choice in choices:
                if choice.start > test.start:
                    message = f'it is unclear whether this denies one or all of "{self._quote(choice)}"'
                    raise Refusal("unclear-text", choice, message, 'Use "unless", or "there is no ...".')


def _bound_at_end(step: m.Meaning) -> m.Meaning | None:
    """Such as "costing up to 3", whose number the next words may go on with."""
    last = (each for each in step.walk() if each.role == "noun" and each.end == step.end)
    return next((each for each in last if isinstance(each, m.Use) and each.numbers), None)
