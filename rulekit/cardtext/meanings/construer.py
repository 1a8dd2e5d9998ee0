"""Gives a tree of phrases its meaning, as the table of constructions says."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.meanings.deeds import does
from rulekit.cardtext.meanings.nouns import NounConstruer, called, deed
from rulekit.cardtext.phrases.phrase_tree import Node, implied, joined
from rulekit.cardtext.vocabulary.constructions import CONSTRUCTIONS, IMPLIED, TURN_TRIGGERS, Means
from rulekit.cardtext.vocabulary.leeway import WHOSE
from rulekit.cardtext.vocabulary.lexicon import Refusal, fill_numbers
from rulekit.problems import Text


class Construer(NounConstruer):
    """What it gives still has its references to be settled."""

    def _make(self, node: Node) -> m.Meaning:
        phrase = node.phrase
        if phrase.rule:
            return self._use(node)
        if phrase.role == "fact":
            return m.Fact(
                node, {field: _filled(value, node.slots) for field, value in phrase.usage.sets.items()}
            )
        if phrase.role == "name":
            return m.Particular(node, "name", phrase)
        if phrase.role == "digits":
            return m.Amount(node, "number", number=node.number)
        construction = IMPLIED.get(phrase.role) or CONSTRUCTIONS[phrase.id]
        for make in (self._as_thing, self._as_number_or_test, self._as_step, self._as_lasting):
            if meaning := make(node, construction.means, construction.how):
                return meaning
        message = f'"{self._quote(node)}" cannot stand inside another step'
        raise Refusal("unplayable-text", node, message, "Give it a sentence of its own.")

    def _as_thing(self, node: Node, means: Means, how: Any) -> m.Meaning | None:
        slot = self._slot
        match means:
            case "thing" if how == "copies":
                return m.Copies(node, slot(node, "name"))
            case "thing":
                return m.Particular(node, how, called(node))
            case "ref":
                return m.Ref(node, how, called(node), deed(node))
            case "among":
                return self._among(node)
            case "from":
                return self._from(node, how)
            case "union":
                return m.Union(node, [*map(self.of, node.members())])
            case "narrow":
                assert node["part"].phrase.whole
                return m.Narrow(node, slot(node, "noun"), node["part"].phrase.whole, how, slot(node, "count"))
            case "select":
                return self._select(node, how)
            case "list":
                return m.Select(node, how, listed=[*map(self.of, node.members())])
            case "spread":
                return slot(node, "thing")  # type: ignore[no-any-return]
            case "except":
                return m.Except(node, slot(node, "noun"), slot(node, "thing"))
        return None

    def _as_number_or_test(self, node: Node, means: Means, how: Any) -> m.Meaning | None:
        slot = self._slot
        match means:
            case "amount":
                return m.Amount(
                    node,
                    how,
                    slot(node, "noun", "count"),
                    number=node["least"].number if "least" in node.slots else int(how == "number"),
                )
            case "compare":
                left = slot(node, "noun", "number") or m.Ref(node, "amount", deed=deed(node))
                right, denied = slot(node, "count", "other"), how.startswith("not ")
                return m.Compare(node, left, how.removeprefix("not "), right, denied, slot(node, WHOSE))
            case "history":
                done = m.History(node, deed(node) or m.Deed(), slot(node, "about"), slot(node, WHOSE))
                return done if how == "count" else m.Compare(node, done, how, slot(node, "count"))
            case "outcome":
                return self._outcome(node, m.Ref(node, "amount", deed=m.Deed(mark="rolls")))
            case "matches":
                return m.Matches(node, slot(node, "thing"), slot(node, "other"), how == "not")
            case "formula":
                return self._formula(node, how)
        return None

    def _as_step(self, node: Node, means: Means, how: Any) -> m.Meaning | None:
        slot = self._slot
        match means:
            case "amended":
                return self._amended(node, how)
            case "group":
                return self._group(node, how)
            case "pick":
                return self._pick(node, how)
            case "subject":
                return m.As(node, slot(node, "effect"), slot(node, "who"))
            case "may":
                return m.May(node, slot(node, "effect"))
            case "provided":
                effect = slot(node, "effect", "change")
                return m.Provided(node, effect, how, slot(node, "condition"), slot(node, "other"))
            case "for_each":
                return self._for_each(node, how)
            case "attempt":
                return m.Attempt(node, slot(node, "tried"), slot(node, "done"), slot(node, "not_done"))
            case "price":
                price, effect = slot(node, "price"), slot(node, "effect")
                return m.Attempt(node, price, effect, None, price=True)
            case "modes":
                return m.Group(node, "one", [*map(self.of, node["effect"].members())], slot(node, "count"))
            case "changed_amount":
                return self._capped(node) if how == "min" else self._instead(node)
        return None

    def _as_lasting(self, node: Node, means: Means, how: Any) -> m.Meaning | None:
        slot = self._slot
        match means:
            case "power":
                return m.Power(node, slot(node, "effect"), how)
            case "held":
                zone = node["source"].phrase.usage.zone if "source" in node.slots else None
                hidden = zone and zone.seen_by != "everyone"
                return m.Held(node, slot(node, "effect"), "reaction" if hidden else how, zone)
            case "permit":
                return m.Permit(node, slot(node, "condition"))
            case "trigger":
                span = _span(node, "rest_of_turn" if node.role in TURN_TRIGGERS else None)
                how = "next_time" if span and how in ("first_time", "once_a_game") else how
                return m.Trigger(node, slot(node, "effect"), how, slot(node, "trigger"), span)
            case "modifier":
                return m.Modifier(node, slot(node, "change"), _span(node, "rest_of_turn"))
        return None

    def _use(self, node: Node) -> m.Meaning:
        phrase, slots = node.phrase, node.slots
        use = m.Use(node, phrase, {name: self.of(slots[name]) for name in slots if name in phrase.takes})
        if phrase.is_marked("refers") and "other" not in slots:  # "a cheaper card" is cheaper than "it"
            use.arguments["other"] = m.Ref(
                replace(implied("it", node.end), wanted=phrase.takes["other"].base), "one"
            )
        article = self._book.connectives.get("one")
        counts = phrase.whole and phrase.whole.number and article
        per_unit = bool(counts and article and node.own & article.wordings[0].keys)
        use.amend(whose=None if WHOSE in phrase.takes else self._slot(node, WHOSE), per_unit=per_unit)
        plurals = [
            name
            for name, each in use.arguments.items()
            if each.sounds_plural and phrase.takes[name].shape == "one"
        ]
        if len(plurals) > 1 and use.arguments[plurals[-1]].words.role == "bare":  # "2 pieces to nearby towns"
            place = use.arguments[plurals[-1]] = self._one_of(use.arguments[plurals[-1]])
            place.amend(anew=True)
        spread = next((name for name, inner in slots.items() if inner.role == "spread"), None)
        return self._shared_out(use, spread, node) if spread else use

    def _group(self, node: Node, how: Any) -> m.Meaning:
        members = [*map(self.of, node.members())]
        if how == "one" and len(members) == 2 and members[1].words.phrase.is_marked("fallback"):
            return m.Attempt(node, members[0], None, members[1])
        return m.Group(node, how, self.priced(members) if how == "in_order" else members)

    def priced(self, steps: list[m.Meaning]) -> list[m.Meaning]:
        """What comes after a price depends on it."""
        for at, step in enumerate(steps[:-1] if self._doubts.lenient else ()):
            paid = step.effect if isinstance(step, m.May) else step
            rest = [each for each in steps[at + 1 :] if not isinstance(each, m.Held)]
            if rest and isinstance(paid, m.Use) and paid.phrase.rule and paid.phrase.rule.reads_as == "price":
                if not any(map(m.is_up_to, paid.parts)):
                    reading = f'what follows "{self._quote(paid)}" happens only if that is paid'
                    self._doubts.usual(paid, reading, "If it is only a drawback, put it last.")
                words = joined("then", step.start, first=step.words, second=rest[-1].words)
                sequel = m.Group(replace(words, start=rest[0].start), "in_order", self.priced(rest))
                held = [each for each in steps[at + 1 :] if each not in rest]
                return [*steps[:at], m.Attempt(words, step, sequel, None, price=True), *held]
        return steps

    def _for_each(self, node: Node, how: Any) -> m.Meaning:
        effect, over = self.of(node["effect"]), self._slot(node, "noun", "count")
        if node.role in ("for_each_one", "per_one"):
            over = m.Ref(implied(node.role, effect.end if how == "per" else node.start), "amount")
        if over and over.role not in ("noun", "tally") and how in ("for_each", "per"):
            return m.ForEach(node, effect, "times" if how == "per" else "repeat", over, counted=True)
        return m.ForEach(node, effect, how, over or m.Amount(node, "number", number=2))

    def _outcome(self, node: Node, roll: m.Meaning) -> m.Meaning:
        how, number = CONSTRUCTIONS[node.role].how, self._slot(node, "count")
        if how in ("even", "odd"):
            left = m.Formula(node, "mod", roll, m.Amount(node, "number", number=2))
            return m.Compare(node, left, "is", m.Amount(node, "number", number=int(how == "odd")))
        if how == "between":
            ends = [m.Compare(node, roll, ">=", number), m.Compare(node, roll, "<=", self.of(node["other"]))]
            return m.Group(node, "and", ends)
        if how == "or":
            return m.Group(
                node, "or", [m.Compare(node, roll, "is", number), self._outcome(node["other"], roll)]
            )
        return m.Compare(node, roll, how, number)

    def _formula(self, node: Node, how: Any) -> m.Meaning:
        if how in ("+", "-"):
            return m.Formula(node, how, self.of(node["first"]), self.of(node["second"]))
        number = self.of(node["count"])
        if how == "batch":
            return m.Formula(node, "/", m.Amount(node["noun"], "count", self.of(node["noun"])), number)
        if how == "half_up":
            number = m.Formula(node, "+", number, m.Amount(node, "number", number=1))
        return m.Formula(node, "*" if how == "double" else "/", number, m.Amount(node, "number", number=2))

    def _instead(self, node: Node) -> m.Meaning:
        if "effect" not in node.slots:
            hint = "Put it straight after the step whose number it changes."
            raise Refusal("unclear-text", node, 'it is unclear what "instead" replaces', hint)
        action, said = self.of(node["effect"]), deed(node)
        assert isinstance(action, m.Use)
        old = _number_of(action)
        if old is None or m.is_up_to(old) or (said and not does(action, said, self._book)):
            message = f'"{self._quote(action)}" has no such number for this to replace'
            raise Refusal("unclear-text", node["count"], message, 'Write the whole step before "instead".')
        new = m.Formula(node["count"], "if", self.of(node["count"]), old, self.of(node["condition"]))
        return _with_number(action, new)

    def _capped(self, node: Node) -> m.Meaning:
        """The most is for the step's own number in all, and else for how often it is done."""
        step, at, most = self.of(node["effect"]), node["count"], self.of(node["count"])
        action = step.effect if isinstance(step, m.ForEach) else step
        number = _number_of(action)
        if isinstance(step, m.ForEach) and (step.how == "per" or step.counted):
            times = step.over if step.counted else m.Amount(step.over.words, "count", step.over)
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
        if isinstance(step, m.ForEach) and step.over.start < action.start:
            at = step.over.words  # The step can then refer to what is named there.
        return _with_number(action, m.Formula(at, "min", number, most))


def _span(node: Node, usual: str | None) -> Any:
    return node["span"].role if "span" in node.slots else usual


def _filled(value: Any, slots: Mapping[str, Node]) -> Any:
    numbers = {Text(name, value.place): inner.number for name, inner in slots.items()}
    return Text(fill_numbers(value, numbers), value.place)


def _number_of(step: m.Meaning) -> m.Meaning | None:
    return step.arguments.get(step.phrase.number) if isinstance(step, m.Use) else None


def _with_number(action: m.Use, number: m.Meaning) -> m.Use:
    """The number comes last, since it can refer to what the step picks."""
    others = {name: each for name, each in action.arguments.items() if name != action.phrase.number}
    return m.Use(action.words, action.phrase, {**others, action.phrase.number: number}, action.whose)
