"""Checks a whole meaning: how its steps follow on each other, and then its choices and what lasts."""

from __future__ import annotations

from collections.abc import Iterator

from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.meanings.choice_checks import ChoiceChecks, bound_at_end
from rulekit.cardtext.meanings.choices import (
    picked_for_repeats,
)
from rulekit.cardtext.meanings.homes import group_of
from rulekit.cardtext.meanings.lasting_checks import LastingChecks
from rulekit.cardtext.phrases.doubts import Doubts
from rulekit.cardtext.phrases.prompts import capitalised
from rulekit.cardtext.vocabulary.lexicon import Refusal


class Soundness:
    def __init__(self, reading: m.Reading, doubts: Doubts) -> None:
        self._book, self._reading, self._quote, self._doubts = reading.book, reading, reading.quote, doubts

    def check(self) -> None:
        choices = ChoiceChecks(self._reading, self._doubts)
        lasting = LastingChecks(self._reading, choices)
        for node in self._reading.walk():
            self._check_steps(node)
            choices.check(node)
            lasting.check(node)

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

    def _check_steps(self, node: m.Meaning) -> None:
        match node:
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
            lost = lost or (before and bound_at_end(before))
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
