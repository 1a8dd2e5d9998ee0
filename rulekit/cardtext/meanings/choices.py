"""Refuses a choice where it is unclear who makes it, how often, or whether anyone does."""

from __future__ import annotations

from collections.abc import Iterator, Set

from rulekit.cardtext.meanings.phrase_tree import Node, Reading, is_plural
from rulekit.cardtext.meanings.prompts import capitalised
from rulekit.cardtext.vocabulary.connectives import CHOICES, EVERY, PICKS, PLURALS, REFERENCES, SEVERAL
from rulekit.cardtext.vocabulary.lexicon import Refusal
from rulekit.cardtext.vocabulary.phrasebook import NUMBER, Phrasebook

SOME = frozenset({"a", "one_of"})
"""In a test these mean "at least one", and nobody picks."""
_COUNTS = SEVERAL | {"each", "all", "random", "there_are_at_least", "there_are_at_most", "there_are_exactly"}
_CHOOSE_FIRST = 'Pick it first: "Choose ... ." Then write "there", "it" or "them".'


def choices_in(node: Node) -> list[Node]:
    """The choices inside a phrase. A list such as "A or B" is one choice."""
    found = []
    for inner in node.slots.values():
        if inner.role in CHOICES or (inner.role == "value" and inner.phrase.asks):
            found.append(inner)
        if inner.role not in ("one_of", "both"):
            found += choices_in(inner)
    return list(dict.fromkeys(found))


def is_fixed(node: Node) -> bool:
    """Whether it can be worked out at any point of its step."""
    return not any(inner.role in CHOICES | REFERENCES or inner.phrase.asks for inner in node.walk())


def settled_first(suffix: Node, reading: Reading) -> list[Node]:
    """What the end of "A if ..." or "A for each ..." refers to in A."""
    effect = set(suffix["effect"].walk())
    ends = (node for name, end in suffix.slots.items() if name != "effect" for node in end.walk())
    meant = (reading.links[node].node for node in ends if node in reading.links)
    return [node for node in dict.fromkeys(meant) if node in effect]


class Choices:
    def __init__(self, book: Phrasebook, reading: Reading) -> None:
        self._book, self._reading, self._quote = book, reading, reading.quote

    def check(self) -> None:
        for step in self._reading.plan:
            for node in step.walk():
                self._check(node)

    def check_used(self) -> None:
        """A pick that changes nothing shows that later words were not read as their writer meant."""
        nodes = [node for step in self._reading.plan for node in step.walk()]
        used = {mention.node for mention in self._reading.links.values()}
        used.update(inner for node in nodes if node.role == "branch" for inner in node["tried"].walk())
        for node in nodes:
            if node.role == "choose" and not any(n in used or n.phrase.asks for n in node.walk()):
                kind = self._book.kind_name(self._reading.kinds[node["thing"]])
                words = '"them"' if node["thing"].role in SEVERAL else f'"the chosen {kind}"'
                hint = f"Write {words} in a step that follows it, before any other pick. Or leave it out."
                raise Refusal("unplayable-text", node, f'nothing uses what "{self._quote(node)}" picks', hint)

    def check_prices(self) -> None:
        """What comes after a price must depend on it, or it could be had without paying."""
        nodes = [node for step in self._reading.plan for node in step.walk()]
        counted = {mention.node for mention in self._reading.links.values() if mention.sort == "amount"}
        for price in (node for node in nodes if node.phrase.rule and node.phrase.rule.reads_as == "price"):
            around = [node for node in nodes if price in node.walk()]
            tests = [node for node in around if node.role == "branch" and price in node["tried"].walk()]
            if price in counted and not tests:
                continue
            scope = list(tests[-1]["tried"].walk()) if tests else nodes
            ways = (
                way for node in around if node.role == "or" for way in node.members() if way not in around
            )
            others = {inner for way in ways for inner in way.walk()}
            if any(
                node.role == "action" and node.start >= price.end and node not in others for node in scope
            ):
                written = self._quote(price)
                raise Refusal(
                    "unplayable-text",
                    price,
                    f'what follows "{written}" would happen even if that cannot be paid',
                    f'Write "{capitalised(written)}. If you do, ...". If it is only a drawback, put it last.',
                )

    def _check(self, node: Node) -> None:
        if node.role in ("action", "choose"):
            self._check_action(node)
        if node.role in ("for_each", "per", "number_of"):
            self._allow(
                node["noun"], EVERY, "is counted, so it is unclear whether one is picked or all count"
            )
        elif node.role in ("change", "trigger"):
            allowed = SOME if node.role == "trigger" else frozenset()
            self._allow(node, allowed, "cannot be picked here")
        elif node.role == "one_of":
            self._allow(node, SOME, 'cannot be one side of an "or"')
        if node.role == "both":
            self._check_after_part(node["first"], node.members()[1])
        if "trigger" in node.slots:
            self._check_names(node, node["trigger"].phrase.subject)
            self._check_unchanged(node["trigger"])
        if node.role == "change" and node.phrase.rule and node.phrase.rule.adjusts:
            self._check_names(node, node.phrase.rule.adjusts)
        if node.role in _COUNTS:
            self._check_counted(node)
        if node.role == "per":
            self._check_repeated(node)
        if "condition" in node.slots:
            for test in _tests(node["condition"]):
                self._check_test(test)

    def _allow(self, whole: Node, allowed: Set[str], why: str) -> None:
        for node in whole.walk():
            if node is not whole and node.role in CHOICES - allowed:
                raise Refusal("unplayable-text", node, f'"{self._quote(node)}" {why}', _CHOOSE_FIRST)

    def _check_action(self, action: Node) -> None:
        if action.role == "choose" and action["thing"].role not in PICKS | SEVERAL:
            thing = action["thing"]
            if not thing.phrase.asks:
                hint = (
                    'After "choose", begin with "a", "2" or "up to 2". Or use these words in the step itself.'
                )
                raise Refusal(
                    "unplayable-text", thing, f'"{self._quote(thing)}" leaves nothing to choose', hint
                )
        choices = choices_in(action)
        if action.role == "choose" and any(node.role in PLURALS for node in choices[1:]):
            raise Refusal(
                "unplayable-text",
                action,
                "this makes several choices at once",
                'Write "For each ..., choose ...".',
            )
        whole = [n for slot, n in action.slots.items() if slot in _list_slots(action)]
        for plural in (n for n in action.walk() if is_plural(n, self._reading.links) and n not in whole):
            if plural not in choices and plural.role in CHOICES:
                continue  # It is one item of a list such as "A and B".
            for pick in choices:
                apart = pick not in plural.walk() and plural not in pick.walk()
                once = (
                    plural in action.slots.values()
                    and not self._says_each(plural)
                    and plural.start < pick.start
                )
                if apart and pick.role not in EVERY and not once:
                    raise Refusal(
                        "unclear-text",
                        pick,
                        f'it is unclear whether "{self._quote(pick)}" is chosen once, or anew for'
                        f' "{self._quote(plural)}"',
                        'For once, begin with "Choose ... ." For anew, write "For each ..., ..." with "it" or'
                        ' "there".',
                    )

    def _check_after_part(self, first: Node, second: Node) -> None:
        """In "a town with a piece and a port", is the port in the town, or a second thing?"""
        wording = second["noun"].wording if second.role == "a" else None
        if not wording or not any(node.role == "part" and node.end == first.end for node in first.walk()):
            return
        if any(wording.keys <= each.keys for part in self._book.parts for each in part.wordings):
            message = f'it is unclear whether "{self._quote(second)}" belongs to "{self._quote(first)}"'
            raise Refusal(
                "unclear-text", second, message, 'Repeat "with": "... with A with B". Or write two steps.'
            )

    def _check_unchanged(self, trigger: Node) -> None:
        """A player reads "you sail to a nearby town" from where the boat was, but it is tested afterwards."""
        assert trigger.phrase.rule
        for node in trigger.walk():
            rule = (node.phrase.whole or node.phrase).rule
            if rule and rule.id in trigger.phrase.rule.changes:
                raise Refusal(
                    "unplayable-text",
                    node,
                    f'"{self._quote(node)}" is not the same before and after "{self._quote(trigger)}"',
                    'Leave it out here. To test how things stand afterwards, go on with "if ...,".',
                )

    def _check_names(self, node: Node, hooked: str) -> None:
        """A hook sees the hooked rule's values by name, so one could be taken for a component."""
        for name in node.walk():
            if name.role == "name" and name.phrase.subject in self._book.definition.rules[hooked].takes:
                message = f'"{self._quote(name)}" has the same id as a value that the rule "{hooked}" takes'
                raise Refusal("name-taken", name, message, "Rename that value.")

    def _check_counted(self, node: Node) -> None:
        """In "2 red or blue pieces", may one be red and the other blue?"""
        for inner in choices_in(node["noun"]):
            if inner.role == "one_of" or (inner.role == "both" and node.role not in EVERY):
                message = f'it is unclear whether "{self._quote(inner)}" count together or apart'
                hint = 'Give each its own step, or for one thing at a time write "a ..." and "twice".'
                raise Refusal("unclear-text", inner, message, hint)

    def _says_each(self, plural: Node) -> bool:
        """Also in "each of them", which differs from "them" only in this."""
        each = self._book.connectives.get("each")
        return bool(each and plural.wording and any(w.keys & plural.wording.keys for w in each.wordings))

    def _check_repeated(self, suffix: Node) -> None:
        action = suffix["effect"]
        if NUMBER in action.phrase.takes.values():
            settled = {node for first in settled_first(suffix, self._reading) for node in first.walk()}
            for pick in choices_in(action):
                if pick.role in PICKS | SEVERAL and pick not in settled:
                    raise Refusal(
                        "unclear-text",
                        pick,
                        f'it is unclear whether "{self._quote(pick)}" is chosen once, or anew each time',
                        'For once, begin with "Choose ... ." For anew, put "For each ...," first.',
                    )

    def _check_test(self, test: Node) -> None:
        self._allow(test, SOME | EVERY, "cannot be picked in a test")
        choices = choices_in(test)
        every = [node for node in choices if node.role in EVERY]
        for node in every:
            self._allow(node, EVERY if node.role == "both" else frozenset(), "cannot be picked in a test")
        if len(every) > 1:
            raise Refusal(
                "unplayable-text",
                every[1],
                'a test can have only one "each" or "all"',
                'Join two with "and".',
            )
        negative = test.wording and test.wording.keys & self._book.lexicon.negations
        if test.role == "test" and negative:
            for node in choices:
                if node.start > test.start:
                    message = f'it is unclear whether this denies one or all of "{self._quote(node)}"'
                    raise Refusal("unclear-text", node, message, 'Use "unless", or "there is no ...".')


def _list_slots(action: Node) -> list[str]:
    return [name for name, type in action.phrase.takes.items() if type.shape == "list"]


def _tests(condition: Node) -> Iterator[Node]:
    yield from condition.members() if condition.role in ("both_hold", "either_holds") else [condition]
