"""Puts sentences together: where "if you do" and "otherwise" belong, and what can stand or be played."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from rulekit.cardtext.phrases.phrase_tree import Node, joined
from rulekit.cardtext.vocabulary.constructions import STANDING_TRIGGERS, TRIGGERS, TURN_TRIGGERS
from rulekit.cardtext.vocabulary.lexicon import Refusal
from rulekit.cardtext.vocabulary.phrase import NUMBER

_ARMS = {"if_done": "done", "if_not_done": "not_done", "otherwise": "not_done"}
_SEQUELS = ("instead", "amount_instead", "any_order")
_AROUND_A_CHANGE = {
    "if": "effect",
    "only_if": "effect",
    "unless": "effect",
    "per": "effect",
    "for_each": "effect",
}


def change_in(node: Node) -> Node | None:
    """The lasting change that is all there is to a step, but for its tests and counts."""
    if slot := "change" if node.role == "while" else _AROUND_A_CHANGE.get(node.role):
        return None if "other" in node.slots else change_in(node[slot])
    return node if node.role == "change" else None


class SentenceJoiner:
    def __init__(self, quote: Callable[[Node], str], standing: bool) -> None:
        self._quote, self._standing = quote, standing

    def plan(self, sentences: Sequence[Node]) -> list[Node]:
        plan: list[Node] = []
        for sentence in sentences:
            step = sentence["effect"] if sentence.role == "afterwards" else sentence
            if step.role in _ARMS or step.role in _SEQUELS:
                if not plan:
                    raise Refusal("unplayable-text", step, f'nothing comes before "{self._quote(step)}"')
                plan[-1] = (self._continued if step.role in _ARMS else self._amended)(plan[-1], step)
            elif self._standing and plan and plan[-1].role in STANDING_TRIGGERS and not _stands(step):
                self._check_after(plan[-1]["effect"], step)
                body = plan[-1]["effect"]
                plan[-1] = _with(plan[-1], "effect", joined("then", body.start, first=body, second=step))
            else:
                if plan:
                    self._check_after(plan[-1], step)
                plan.append(step)
        for step in plan:
            self._check_place(step)
        return plan

    def _check_after(self, before: Node, step: Node) -> None:
        if any(node.role in TURN_TRIGGERS for node in _tail(before)) and not _begins_lasting(step):
            message = (
                f'it is unclear whether "{self._quote(step)}" happens now, or when the sentence before does'
            )
            raise Refusal(
                "unplayable-text", step, message, 'Put it first to do it now, or join it with "and".'
            )

    def _check_place(self, step: Node) -> None:
        if self._standing and not _stands(step):
            raise Refusal(
                "unplayable-text",
                step,
                f'this text holds while it is in play, so nothing says when to "{self._quote(step)}"',
                'Begin with "Whenever ...,", or give its kind "text: played".',
            )
        if not self._standing and step.role in STANDING_TRIGGERS | {"while"}:
            raise Refusal(
                "unplayable-text",
                step,
                "this card is played once, so it must say how long this lasts",
                'Write "This turn, whenever ..." or "The next time ... this turn,", or give its kind'
                ' "text: standing".',
            )
        if not (self._standing and change_in(step)):
            self._check_lasting(step, waiting=False)

    def _check_lasting(self, node: Node, waiting: bool) -> None:
        if node.role == "change":
            raise Refusal(
                "unplayable-text",
                node,
                f'"{self._quote(node)}" must say how long it lasts',
                'Add "this turn".',
            )
        if waiting and node.role in TURN_TRIGGERS | {"this_turn"}:
            raise Refusal(
                "unplayable-text",
                node,
                'one "this turn" cannot be inside another',
                "Give it a sentence of its own.",
            )
        if node.role != "this_turn":
            for inner in node.slots.values():
                self._check_lasting(inner, waiting or node.role in TURN_TRIGGERS)

    def _continued(self, before: Node, sequel: Node) -> Node:
        tail, arm = list(_tail(before)), _ARMS[sequel.role]
        open_branches = [node for node in tail if node.role == "branch" and arm not in node.slots]
        last, hosts = tail[-1], open_branches[-1:]
        if sequel.role == "otherwise":
            hosts = [n for n in tail if n.role == "branch" and not {"done", "not_done"} <= set(n.slots)]
            hosts += [n for n in tail if n.role in ("if", "only_if") and "other" not in n.slots]
            if not hosts and last.role != "may":
                raise _nothing_to_answer(tail, sequel)
            if hosts and "not_done" in hosts[0].slots:
                arm = "done"
        elif hosts and last.role == "may":
            hosts.append(last)
        if len(hosts) > 1:
            quoted = " or ".join(f'"{self._quote(host)}"' for host in hosts[:2])
            hint = 'Reword the card so that only one "if" or "may" is open here.'
            raise Refusal("unclear-text", sequel, f"it is unclear what this answers: {quoted}", hint)
        if hosts:
            host = hosts[0]
            changed = _with(host, arm if host.role == "branch" else "other", sequel["effect"])
        else:
            self._check_doubtful(last, sequel)
            host, changed = last, joined("branch", last.start, tried=last, **{arm: sequel["effect"]})
        return _rebuilt(tail[: tail.index(host)], changed)

    def _amended(self, before: Node, sequel: Node) -> Node:
        *around, last = _tail(before)
        if sequel.role == "any_order":
            if last.role != "modes":
                hint = 'It can follow "Choose two: A; B; C." Other steps happen in the order written.'
                raise Refusal("unplayable-text", sequel, "nothing before this has an order to choose", hint)
            return before
        optional, amount = last.role == "may", sequel.role == "amount_instead"
        action = last["effect"] if optional else last
        if action.role != "action" or any(
            n.role not in TRIGGERS and not (amount and n.role == "then") for n in around
        ):
            hint = 'Put it straight after a sentence of one step. Or write "If ..., A. Otherwise, B."'
            raise Refusal("unclear-text", sequel, 'it is unclear what "instead" replaces', hint)
        if not amount:
            slots = {"effect": last, "condition": sequel["condition"], "other": sequel["effect"]}
            return _rebuilt(around, joined("unless", last.start, **slots))
        changed = replace(sequel, slots={"effect": action, **sequel.slots}, start=action.start)
        return _rebuilt([*around, last] if optional else around, changed)

    def _check_doubtful(self, tried: Node, sequel: Node) -> None:
        """Refuses "if you do" where it could not be told, or would always hold."""
        doubtful = False
        for node in tried.walk():
            rule, gives = node.phrase.rule, node.phrase.gives
            if node.role in ("per", "times", "twice", "for_each", "repeat", "change", *TURN_TRIGGERS):
                message = f'it is unclear what counts as doing "{self._quote(node)}"'
                raise Refusal(
                    "unclear-text",
                    sequel,
                    message,
                    'Write "For each ..., A. If you do, B." to test each time.',
                )
            if rule and node.role == "action" and not gives and NUMBER in node.phrase.takes.values():
                raise Refusal(
                    "unplayable-text",
                    sequel,
                    f'the rule "{rule.id}" does not tell whether all of "{self._quote(node)}" was done',
                    f"Let it give a number or a truth ({rule.id.place}).",
                )
            doubtful |= node.role not in ("action", "and", "or", "name", "digits") or bool(rule and gives)
        if not doubtful:
            message = f'"{self._quote(tried)}" is always done'
            raise Refusal(
                "unplayable-text", sequel, message, 'Begin it with "You may", or leave these words out.'
            )


def _nothing_to_answer(tail: Sequence[Node], sequel: Node) -> Refusal:
    if any(node.role == "branch" or "other" in node.slots for node in tail):
        message = 'both cases of the "if" before this are already given'
        return Refusal(
            "unplayable-text",
            sequel,
            message,
            'Join this step to one of them with "and", or give it its own "If ...,".',
        )
    hint = 'Write "If you can\'t, ..." after a step, or "If ..., A. Otherwise, B." for a test.'
    return Refusal(
        "unplayable-text", sequel, 'the step just before has no "if" or "may" for this to answer', hint
    )


def _stands(step: Node) -> bool:
    return step.role in STANDING_TRIGGERS or change_in(step) is not None


def _begins_lasting(step: Node) -> bool:
    return step.role in TURN_TRIGGERS or step.role == "this_turn"


def _last_slot(node: Node) -> str | None:
    """Where a following sentence may carry on, if inside this step."""
    if node.role == "branch" or "other" in node.slots:
        return list(node.slots)[-1]
    if node.role in TRIGGERS or node.role in ("if", "for_each", "repeat"):
        return "effect"
    if node.role == "then" or (node.role == "and" and _ends_open(node["second"])):
        return "second"
    return "effect" if node.role == "may" and _ends_waiting(node["effect"]) else None


def _ends_open(node: Node) -> bool:
    return node.role == "may" or _last_slot(node) is not None


def _ends_waiting(node: Node) -> bool:
    return any(inner.role in TURN_TRIGGERS for inner in _tail(node))


def _tail(node: Node) -> Iterator[Node]:
    yield node
    if slot := _last_slot(node):
        yield from _tail(node[slot])


def _rebuilt(around: Sequence[Node], changed: Node) -> Node:
    for outer in reversed(around):
        changed = _with(outer, _last_slot(outer) or "effect", changed)
    return changed


def _with(node: Node, slot: str, inner: Node) -> Node:
    return replace(node, slots={**node.slots, slot: inner}, end=max(node.end, inner.end))
