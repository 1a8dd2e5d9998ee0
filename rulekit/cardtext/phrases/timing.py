"""Settles how long each change and trigger lasts, and which sentences are powers or reactions."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from rulekit.cardtext.phrases.doubts import Doubts
from rulekit.cardtext.phrases.phrase_tree import Node, implied, joined
from rulekit.cardtext.phrases.plan import change_in
from rulekit.cardtext.vocabulary.constructions import POWERS, TRIGGERS, TURN_TRIGGERS
from rulekit.cardtext.vocabulary.leeway import WHOSE
from rulekit.cardtext.vocabulary.lexicon import Refusal
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook

_STEPS = ("effect", "first", "second", "other", "price")
_THIS = ("this", "this_one", "this_from")
_ELSE = ("otherwise", "if_not_done")
_TURN, _NEXT, _GAME = "rest_of_turn", "next_turn", "rest_of_game"


class Timing:
    def __init__(self, book: Phrasebook, quote: Callable[[Node], str], doubts: Doubts) -> None:
        self._book, self._quote, self._doubts = book, quote, doubts

    def text(self, sentences: Sequence[Node], standing: bool) -> list[Node]:
        """ "Play when ..." is said of all the steps, wherever it stands."""
        sentences = [*_with_replacements_plain(sentences)]
        when = next((each for each in sentences if each.role in ("play_when", "play_at")), None)
        steps = [each for each in sentences if each is not when]
        first = next((each for each in steps if each.role not in ("fact", "play_only_if")), None)
        if when and first:
            steps[steps.index(first)] = joined(
                "play_to", min(when.start, first.start), trigger=when["trigger"], effect=first
            )
        return [each for whole in (steps if first else sentences) for each in self.sentences(whole, standing)]

    def sentences(self, node: Node, standing: bool) -> list[Node]:
        if node.role in ("fact_first", "fact_last"):
            return [node["fact"], *self.sentences(node["effect"], standing)]
        if node.role == "game_power" and not standing:  # A card is played once anyway.
            return self.sentences(node["effect"], standing)
        if node.role in ("and", "then") and all(each.role == "fact" for each in node.members()):
            return node.members()
        if standing and node.role in ("and", "then") and change_in(node["first"]):
            return [node["first"], *self.sentences(node["second"], standing)]
        return [self._whole(node, standing)]

    def _whole(self, node: Node, standing: bool) -> Node:
        role = node.role
        if role == "moment_last":
            return self._whole(joined("at_moment", node.start, **node.slots), standing)
        if role == "play_to":
            waiting = joined("whenever", node.start, trigger=node["trigger"], effect=self._body(node))
            return joined("played_then", node.start, effect=waiting)
        if role == "once_a_game" and not standing and self._book.terms.reaction:
            return self._whole(joined("whenever", node.start, **node.slots), standing)
        if role == "limited":
            return self._whole(joined("turn_power", node.start, **node.slots), standing)
        if role == "while_here":
            return node.with_slots(effect=self._whole(node["effect"], standing=True))
        if role == "while_more":
            return self._whole(_provided(node["effect"], node["condition"]), standing)
        if role in POWERS:
            return self._power(node, standing)
        if role in TRIGGERS - TURN_TRIGGERS and role != "some_time" and not _is_next(node):
            holder = "" if standing else self._holder(node)
            if standing or holder:
                waiting = node.with_slots(effect=self._body(node))
                return joined(holder, node.start, effect=waiting) if holder else waiting
        if (change := change_in(node)) and not change.phrase.usage.until:
            if standing:
                return node
            if "this" in change.phrase.takes or _has_this(change):
                return joined("held", node.start, effect=node)
        if standing and any(
            each.role in ("price", "may") and each.start == node.start for each in node.walk()
        ):
            return joined("power", node.start, effect=self._step(node))
        return self._step(node)

    def _holder(self, trigger: Node) -> str:
        """What a played card's "when" sentence is, if not something that it leaves behind."""
        if _has_this(trigger["trigger"]):
            return "held"
        mine = [each for each in trigger["effect"].walk() if each.role in _THIS]
        reacts = any(each.role == "this_from" for each in mine) or (
            mine and WHOSE in trigger["trigger"].slots
        )
        if reacts:
            return "reaction"
        return "played_then" if self._book.terms.reaction and trigger.role in ("whenever", "if_would") else ""

    def _power(self, node: Node, standing: bool) -> Node:
        inner = node["effect"]
        if inner.role in POWERS:  # "Once per turn, during your turn, ..."
            return self._power(replace(inner if node.role == "power" else node, slots=inner.slots), standing)
        if inner.role in ("whenever", "if_would", "at_moment") and node.role != "power":
            limit = "once_a_turn" if node.role == "turn_power" else "once_a_game"
            return self._whole(joined(limit, node.start, **inner.slots), standing)
        if node.role == "power" and (not standing or inner.role in TRIGGERS or change_in(inner)):
            return self._whole(inner, standing)
        if not standing:
            message = "this card is played once, so it cannot be used again and again"
            raise Refusal(
                "unplayable-text", node, message, 'Give its kind "text: standing", or leave that out.'
            )
        return node.with_slots(effect=self._step(inner))

    def _body(self, trigger: Node) -> Node:
        effect = trigger["effect"]
        return self._step(_without_instead(effect) if trigger["trigger"].role == "would" else effect)

    def _step(self, node: Node, span: Node | None = None) -> Node:
        """With a span for each change and trigger in it."""
        role = node.role
        if role in ("during", "span_last"):
            return self._step(node["effect"], node["span"])
        if role == "moment_last":
            return self._step(joined("at_moment", node.start, **node.slots), span)
        if role == "now_and_then":
            later = joined(
                "at_moment", node["trigger"].start, trigger=node["trigger"], effect=node["effect"].copied()
            )
            return self._step(joined("then", node.start, first=node["effect"], second=later), span)
        if (
            role == "for_each"
            and (capped := node["effect"]).role == "capped"
            and capped["effect"].role == "action"
        ):
            each = joined("per", node.start, effect=capped["effect"], noun=node["noun"])
            return replace(capped, start=node.start, slots={**capped.slots, "effect": each})
        if role == "and_or":
            ways = {
                name: joined("may", way.start, effect=self._step(way, span))
                for name, way in node.slots.items()
            }
            return joined("then", node.start, **ways)
        if role == "in_its_place":
            hint = 'Write "A. If ..., B instead." or "If you would ..., B instead."'
            raise Refusal("unclear-text", node, 'it is unclear what "instead" replaces', hint)
        if role == "this_turn":
            return node
        if role in TRIGGERS:
            waiting = node.with_slots(effect=self._body(node))
            return waiting if role in TURN_TRIGGERS else waiting.with_slots(span=span or self._usual(node))
        if change := change_in(node):
            if "this" in change.phrase.takes:
                message = f'"{self._quote(node)}" always holds, so it cannot be one of several steps'
                raise Refusal("unplayable-text", node, message, "Give it a sentence of its own.")
            return joined("lasts", node.start, change=node, span=span or self._usual(change))
        lasts = any(each.role == "change" or each.role in TRIGGERS for each in node.walk())
        if span and span.role != _TURN and not lasts:
            return self._put_off(node, span)
        steps = {
            name: self._step(node[name], span) for name in _STEPS if name in node.slots and _is_step(node)
        }
        return node if all(node[name] is inner for name, inner in steps.items()) else node.with_slots(**steps)

    def _usual(self, node: Node) -> Node:
        """The span of a change or a trigger that names none."""
        event = node.slots.get("trigger", node).phrase
        if event.is_marked("next"):
            return implied(_NEXT, node.start)
        if node.role == "some_time" or event.is_marked("always"):
            return implied(_GAME, node.start)
        if event.is_marked("opens"):
            self._doubts.usual(node, "this happens once, as your next turn starts", 'Write "your next turn".')
            return implied(_NEXT, node.start)
        if not (event.usage.until or event.role == "moment"):
            self._doubts.usual(node, f'"{self._quote(node)}" lasts until this turn ends', 'Add "this turn".')
        return implied(_TURN, node.start)

    def _put_off(self, node: Node, span: Node) -> Node:
        """ "Next turn, draw a card" is done as that turn starts."""
        start = next(
            (each for each in self._book.rules if each.usage.template == "turn.next_turn_starts"), None
        )
        if span.role != _NEXT or not start:
            message = f'"{self._quote(node)}" happens once, so it cannot last "{self._quote(span)}"'
            raise Refusal("unplayable-text", span, message, 'Say when it happens, with "whenever" or "at".')
        moment = Node(start, span.start, span.end, own=self._book.lexicon.you)
        return joined("at_moment", min(node.start, span.start), trigger=moment, effect=node, span=span)


def _is_step(node: Node) -> bool:
    return not node.phrase.rule


def _is_next(trigger: Node) -> bool:
    return trigger["trigger"].phrase.is_marked("next")


def _has_this(node: Node) -> bool:
    return any(inner.role in _THIS for inner in node.slots.values())


def _with_replacements_plain(sentences: Sequence[Node]) -> Iterator[Node]:
    """After "when you would ..." or "otherwise", an "instead" only says so again."""
    replacing = False
    for sentence in sentences:
        yield _without_instead(sentence) if replacing or sentence.role in _ELSE else sentence
        replacing |= any(each.role == "would" for each in sentence.walk())


def _without_instead(node: Node) -> Node:
    if node.role == "in_its_place":
        return _without_instead(node["effect"])
    steps = {name: _without_instead(node[name]) for name in _STEPS if name in node.slots and _is_step(node)}
    return node.with_slots(**steps) if steps else node


def _provided(sentence: Node, condition: Node) -> Node:
    if change_in(sentence):
        return joined("while", condition.start, condition=condition, change=sentence)
    if sentence.role in TRIGGERS | POWERS:
        return sentence.with_slots(
            effect=joined("if", condition.start, condition=condition, effect=sentence["effect"])
        )
    return joined(
        "power", condition.start, effect=joined("if", condition.start, condition=condition, effect=sentence)
    )
