"""Gives a tree of phrases its meaning, as the table of constructions says."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.meanings.deeds import does
from rulekit.cardtext.phrases.phrase_tree import Node
from rulekit.cardtext.vocabulary.constructions import CONSTRUCTIONS, IMPLIED, SINGLE_WORDS
from rulekit.cardtext.vocabulary.lexicon import Refusal, Stretch
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook


class Construer:
    """What it gives still has its references to be settled."""

    def __init__(self, book: Phrasebook, quote: Callable[[Stretch], str]) -> None:
        self._book, self._quote = book, quote
        self._made: dict[Node, m.Meaning] = {}

    def of(self, node: Node) -> m.Meaning:
        if node not in self._made:
            self._made[node] = self._make(node)
        return self._made[node]

    def _slot(self, node: Node, *names: str) -> Any:
        """The meaning of the first of these slots that it has."""
        return next((self.of(node[name]) for name in names if name in node.slots), None)

    def _make(self, node: Node) -> m.Meaning:
        phrase, slot = node.phrase, self._slot
        if phrase.rule:
            return m.Use(node, phrase, {name: self.of(inner) for name, inner in node.slots.items()})
        if phrase.role == "name":
            return m.Particular(node, "name", phrase)
        if phrase.role == "digits":
            return m.Amount(node, "number", number=node.number)
        construction = IMPLIED.get(phrase.role) or CONSTRUCTIONS[phrase.id]
        how: Any = construction.how
        match construction.means:
            case "amount":
                return m.Amount(node, how, slot(node, "noun", "count"), number=int(how == "number"))
            case "thing":
                return m.Particular(node, how, _called(node))
            case "ref":
                return m.Ref(node, how, _called(node), _deed(node))
            case "among":
                return m.Among(node, slot(node, "noun"))
            case "narrow":
                assert node["part"].phrase.whole
                return m.Narrow(node, slot(node, "noun"), node["part"].phrase.whole, how, slot(node, "count"))
            case "select":
                return m.Select(node, how, slot(node, "noun"), slot(node, "count"))
            case "list":
                return m.Select(node, how, listed=[*map(self.of, node.members())])
            case "compare":
                left = slot(node, "noun", "number") or m.Ref(node, "amount", deed=_deed(node))
                right = slot(node, "count", "other")
                return m.Compare(node, left, how.removeprefix("not "), right, how.startswith("not "))
            case "matches":
                return m.Matches(node, slot(node, "thing"), slot(node, "other"), how == "not")
            case "group":
                return m.Group(node, how, [*map(self.of, node.members())])
            case "pick":
                return m.Pick(node, slot(node, "thing"))
            case "may":
                return m.May(node, slot(node, "effect"))
            case "provided":
                effect = slot(node, "effect", "change")
                return m.Provided(node, effect, how, slot(node, "condition"), slot(node, "other"))
            case "for_each":
                over = slot(node, "noun", "count") or m.Amount(node, "number", number=2)
                return m.ForEach(node, slot(node, "effect"), how, over)
            case "trigger":
                return m.Trigger(node, slot(node, "effect"), how, slot(node, "trigger"))
            case "modifier":
                return m.Modifier(node, slot(node, "change"))
            case "attempt":
                return m.Attempt(node, slot(node, "tried"), slot(node, "done"), slot(node, "not_done"))
            case "price":
                return m.Attempt(node, slot(node, "price"), slot(node, "effect"), None, price=True)
            case "modes":
                return m.Group(node, "one", [*map(self.of, node["effect"].members())], slot(node, "count"))
            case "except":
                return m.Except(node, slot(node, "noun"), slot(node, "thing"))
            case "formula":
                return self._formula(node, how)
            case "changed_amount":
                return self._capped(node) if how == "min" else self._instead(node)
        raise AssertionError(f'"{phrase.id}" is shorthand, and should have been spelt out')

    def _formula(self, node: Node, how: Any) -> m.Meaning:
        if how in ("+", "-"):
            return m.Formula(node, how, self.of(node["first"]), self.of(node["second"]))
        number = self.of(node["count"])
        if how == "half_up":
            number = m.Formula(node, "+", number, m.Amount(node, "number", number=1))
        return m.Formula(node, "*" if how == "double" else "/", number, m.Amount(node, "number", number=2))

    def _instead(self, node: Node) -> m.Meaning:
        action, deed = self.of(node["effect"]), _deed(node)
        assert isinstance(action, m.Use)
        old = _number_of(action)
        if old is None or m.is_up_to(old) or (deed and not does(action, deed, self._book)):
            message = f'"{self._quote(action)}" has no such number for this to replace'
            raise Refusal("unclear-text", node["count"], message, 'Write the whole step before "instead".')
        new = m.Formula(node["count"], "if", self.of(node["count"]), old, self.of(node["condition"]))
        return _with_number(action, new)

    def _capped(self, node: Node) -> m.Meaning:
        """The most is for the step's own number in all, and else for how often it is done."""
        step, at, most = self.of(node["effect"]), node["count"], self.of(node["count"])
        action = step.effect if isinstance(step, m.ForEach) else step
        number = _number_of(action)
        if isinstance(step, m.ForEach) and step.how == "per":
            times = m.Amount(step.over.words, "count", step.over)
            if number is None:
                return m.ForEach(step.words, action, "times", m.Formula(at, "min", times, most), counted=True)
            number = number if m.is_up_to(number) else m.Formula(at, "*", number, times)
        elif isinstance(step, m.ForEach) or (isinstance(number, m.Amount) and number.how == "number"):
            number = None
        if number is None or m.is_up_to(number) or not isinstance(action, m.Use):
            message = f'it is unclear what in "{self._quote(step)}" has a maximum'
            raise Refusal(
                "unclear-text", at, message, 'Put it after "... for each ..." or "... equal to ...".'
            )
        return _with_number(action, m.Formula(at, "min", number, most))


def _called(node: Node) -> Any:
    return node["kind"].phrase if "kind" in node.slots else None


def _deed(node: Node) -> m.Deed | None:
    words = {name: node[name].key for name in SINGLE_WORDS if name in node.slots}
    return m.Deed(**words) if words else None


def _number_of(step: m.Meaning) -> m.Meaning | None:
    return step.arguments.get(step.phrase.number) if isinstance(step, m.Use) else None


def _with_number(action: m.Use, number: m.Meaning) -> m.Use:
    """The number comes last, since it can refer to what the step picks."""
    others = {name: each for name, each in action.arguments.items() if name != action.phrase.number}
    return m.Use(action.words, action.phrase, {**others, action.phrase.number: number})
