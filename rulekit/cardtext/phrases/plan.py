"""Puts sentences together: where "if you do" and "otherwise" belong, and what can stand or be played."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import replace

from rulekit.cardtext.phrases.doubts import Doubts
from rulekit.cardtext.phrases.phrase_tree import Node, implied, joined
from rulekit.cardtext.vocabulary.constructions import POWERS, TRIGGERS, TURN_TRIGGERS, that_mean
from rulekit.cardtext.vocabulary.lexicon import Refusal
from rulekit.cardtext.vocabulary.phrase import NUMBER

_ARMS = {"if_done": "done", "if_not_done": "not_done", "otherwise": "not_done"}
_SEQUELS = ("instead", "amount_instead", "any_order", "do_times")
_APART = ("fact", "play_only_if")
"""These say something of the whole card, wherever they stand."""
_HOLDERS = ("held", "reaction", "played_then", "while_here")
_BACKWARD = that_mean("ref", "among") | {"afterwards", "from_them", "done_to", "definite", "rest_of", "some"}
_IFS = ("if", "if_bare", "on_face")
_AROUND_A_CHANGE = {
    "if": "effect",
    "if_bare": "effect",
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


def is_left_behind(node: Node) -> bool:
    """A trigger that a step sets up, to wait for a while."""
    return node.role in TURN_TRIGGERS or (node.role in TRIGGERS and "span" in node.slots)


class SentenceJoiner:
    def __init__(
        self, quote: Callable[[Node], str], standing: bool, doubts: Doubts, unable: Set[str]
    ) -> None:
        """`unable` are words such as "can't"."""
        self._quote, self._standing, self._doubts, self._unable = quote, standing, doubts, unable

    def plan(self, sentences: Sequence[Node]) -> list[Node]:
        plan = list[Node]()
        apart = [each for each in sentences if each.role in _APART]
        for sentence in (each for each in sentences if each not in apart):
            step = sentence["effect"] if sentence.role == "afterwards" else sentence
            refers = (
                step.role in _ARMS or step.role in _SEQUELS or any(n.role == "again" for n in step.walk())
            )
            if not plan and refers:
                raise Refusal("unplayable-text", step, f'nothing comes before "{self._quote(step)}"')
            if step.role in _ARMS or step.role in _SEQUELS:
                plan[-1] = (self._continued if step.role in _ARMS else self._amended)(plan[-1], step)
            elif plan and (
                around := self._goes_on_in(plan[-1], step := _repeating(step, plan[-1]), sentence)
            ):
                inner = _as_yours(step) if _is_anothers(around) else step
                body = around[-1]["effect"]
                plan[-1] = _rebuilt(around, joined("then", body.start, first=body, second=inner))
            else:
                plan.append(step)
        for step in plan:
            self._check_place(step)
        return [*apart, *plan]

    def _goes_on_in(self, before: Node, step: Node, written: Node) -> list[Node]:
        """The steps that this sentence belongs inside, from the outermost."""
        tail, depth = [*_tail(before)], 0
        if _stands(step):
            return []
        for at, node in enumerate(tail, 1):
            if _waits(node) or (node.role == "subject" and _is_about_them(node, step)):
                depth = at
            elif is_left_behind(node) and not _begins_lasting(step):
                if self._doubts.lenient and node["trigger"].role != "moment" and _stands_alone(written):
                    reading = f'"{self._quote(step)}" happens now, and only once'
                    self._doubts.usual(
                        step, reading, 'Begin with "Then" to make it part of the sentence before.'
                    )
                    break
                reading = f'"{self._quote(step)}" happens when the sentence before does, and not now'
                self._doubts.usual(step, reading, "Put it first to do it now.")
                depth = at
        return tail[:depth]

    def _check_place(self, step: Node) -> None:
        if step.role in _HOLDERS and not _stands(step := step["effect"]):
            message = f'nothing says when to "{self._quote(step)}"'
            raise Refusal("unplayable-text", step, message, 'Go on with "whenever ...,".')
        if self._standing and not _stands(step):
            raise Refusal(
                "unplayable-text",
                step,
                f'this text holds while it is in play, so nothing says when to "{self._quote(step)}"',
                'Begin with "Whenever ...," or "Once per turn,", or give its kind "text: played".',
            )
        if not self._doubts.lenient:  # The newer words have given each of these a span by now.
            if not self._standing and (_waits(step) or step.role == "while"):
                self._doubts.usual(step)
            if not (self._standing and change_in(step)) and any(n.role == "change" for n in _steps_in(step)):
                self._doubts.usual(step)
        for outer in filter(is_left_behind, step.walk()):
            inner = next(filter(_begins_lasting, outer["effect"].walk()), None)
            if inner:
                self._doubts.usual(inner)

    def _continued(self, before: Node, sequel: Node) -> Node:
        tail, arm = list(_tail(before)), _ARMS[sequel.role]
        open_branches = [node for node in tail if node.role == "branch" and arm not in node.slots]
        last, hosts = tail[-1], open_branches[-1:]
        tests = [n for n in tail if n.role in (*_IFS, "only_if") and "other" not in n.slots]
        if tests and not hosts and self._denies_a_test(last, sequel):
            hosts = tests
        elif sequel.role == "otherwise":
            hosts = [n for n in tail if n.role == "branch" and not {"done", "not_done"} <= set(n.slots)]
            hosts += tests
            if not hosts and last.role != "may":
                raise _nothing_to_answer(tail, sequel)
            if hosts and "not_done" in hosts[0].slots:
                arm = "done"
        elif hosts and last.role == "may":
            hosts.append(last)
        if len(hosts) > 1:
            hosts = [max(hosts, key=tail.index)]
            hint = 'Reword the card so that only one "if" or "may" is open here.'
            self._doubts.usual(sequel, f'this answers "{self._quote(hosts[0])}"', hint)
            if hosts[0].role == "may":
                hosts = []
        host = hosts[0] if hosts else last
        around = tail[: tail.index(host)]
        effect = _as_yours(sequel["effect"]) if _is_anothers(around) else sequel["effect"]
        if hosts:
            return _rebuilt(around, host.with_slots(**{arm if host.role == "branch" else "other": effect}))
        self._check_doubtful(last, sequel)
        return _rebuilt(around, joined("branch", last.start, tried=last, **{arm: effect}))

    def _denies_a_test(self, last: Node, sequel: Node) -> bool:
        """In "If you won, draw a card. If you did not, ...", nobody could decline the drawing."""
        is_denial = sequel.role == "if_not_done" and self._doubts.lenient
        return is_denial and last.role not in ("may", "price") and sequel.own.isdisjoint(self._unable)

    def _amended(self, before: Node, sequel: Node) -> Node:
        *around, last = _tail(before)
        if sequel.role == "do_times":
            return joined("repeat", before.start, count=sequel["count"], effect=before)
        if sequel.role == "any_order":
            if last.role != "modes":
                hint = 'It can follow "Choose two: A; B; C." Other steps happen in the order written.'
                raise Refusal("unplayable-text", sequel, "nothing before this has an order to choose", hint)
            return before
        if (
            sequel.role == "instead"
            and self._doubts.lenient
            and around
            and around[-1].role in _IFS
            and "other" not in around[-1].slots
        ):
            last = around.pop()  # "If A, this. If B, that instead."
        optional, amount = last.role == "may", sequel.role == "amount_instead"
        action = last["effect"] if optional else last
        hint = 'Put it straight after a sentence of one step. Or write "If ..., A. Otherwise, B."'
        if amount and action.role != "action":
            raise Refusal("unclear-text", sequel, 'it is unclear what "instead" replaces', hint)
        if action.role != "action" or any(
            n.role not in (*TRIGGERS, *POWERS) and not (amount and n.role == "then") for n in around
        ):
            self._doubts.usual(sequel, f'"instead" replaces "{self._quote(last)}"', hint)
        if not amount:
            slots = {"effect": last, "condition": sequel["condition"], "other": sequel["effect"]}
            return _rebuilt(around, joined("unless", last.start, **slots))
        changed = replace(sequel, slots={"effect": action, **sequel.slots}, start=action.start)
        return _rebuilt([*around, last] if optional else around, changed)

    def _check_doubtful(self, tried: Node, sequel: Node) -> None:
        """Refuses "if you do" where it could not be told, or would always hold."""
        doubtful = False
        if self._doubts.lenient and tried.role == "may" and tried["effect"].role in ("times", "twice"):
            tried = tried.with_slots(effect=tried["effect"]["effect"])  # Doing it once is enough.
        for node in tried.walk():
            rule, gives = node.phrase.rule, node.phrase.gives
            if node.role in ("per", "times", "twice", "for_each", "repeat", "change") or is_left_behind(node):
                message = f'it is unclear what counts as doing "{self._quote(node)}"'
                raise Refusal(
                    "unclear-text",
                    sequel,
                    message,
                    'Write "For each ..., A. If you do, B." to test each time.',
                )
            counts = NUMBER in node.phrase.takes.values()
            if rule and node.role == "action" and not gives and counts and not node.phrase.usage.template:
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


def _waits(step: Node) -> bool:
    """A trigger or a power that holds for as long as the text does."""
    return (step.role in TRIGGERS and not is_left_behind(step)) or step.role in POWERS


def _stands(step: Node) -> bool:
    return _waits(step) or step.role in _HOLDERS or change_in(step) is not None


def _stands_alone(sentence: Node) -> bool:
    return all(each.role not in _BACKWARD for each in sentence.walk())


def _begins_lasting(step: Node) -> bool:
    return is_left_behind(step) or step.role in ("this_turn", "lasts")


def _steps_in(node: Node) -> Iterator[Node]:
    yield node
    if node.role != "this_turn":
        for inner in node.slots.values():
            yield from _steps_in(inner)


def _is_anothers(around: Sequence[Node]) -> bool:
    subjects = [node["who"].role for node in around if node.role == "subject"]
    return bool(subjects) and subjects[-1] != "you"


def _is_about_them(subject: Node, step: Node) -> bool:
    """Whether a sentence after "Each opponent ..." is said of each of them too."""
    said = {node.role for node in step.walk()}
    first = next(node for node in step.walk() if not node.slots)
    return subject["who"].role != "you" and (
        bool(said & {"they", "from_them"}) or first.role in ("it", "rest")
    )


def _as_yours(step: Node) -> Node:
    """Inside another player's part, a new sentence's verbs are the card's player's again."""
    if step.role == "subject":
        return step
    return joined("subject", step.start, who=implied("you", step.start), effect=step)


def _repeating(step: Node, before: Node) -> Node:
    """With the sentence before in the place of "repeat this"."""
    if step.role == "again":
        while _waits(before):
            before = before["effect"]
        return before.copied()
    slots = {name: _repeating(inner, before) for name, inner in step.slots.items()}
    return step if slots == step.slots else replace(step, slots=slots)


def _last_slot(node: Node) -> str | None:
    """Where a following sentence may carry on, if inside this step."""
    if node.role == "branch" or ("other" in node.slots and not node.phrase.rule):
        return list(node.slots)[-1]
    if node.role in (*TRIGGERS, *POWERS, *_HOLDERS, *_IFS, "for_each", "for_each_one", "repeat", "subject"):
        return "effect"
    if node.role == "then" or (node.role == "and" and _ends_open(node["second"])):
        return "second"
    return "effect" if node.role == "may" and any(map(is_left_behind, _tail(node["effect"]))) else None


def _ends_open(node: Node) -> bool:
    return node.role == "may" or _last_slot(node) is not None


def _tail(node: Node) -> Iterator[Node]:
    yield node
    if slot := _last_slot(node):
        yield from _tail(node[slot])


def _rebuilt(around: Sequence[Node], changed: Node) -> Node:
    for outer in reversed(around):
        changed = outer.with_slots(**{_last_slot(outer) or "effect": changed})
    return changed
