"""Settles how far "may", "if", "and" and "or" reach within a sentence, or refuses it.

The grammar nests every run of steps to the right and takes any mix, so that a message can name the doubt.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from rulekit.cardtext.phrases.phrase_tree import Node, joined
from rulekit.cardtext.vocabulary.constructions import SUFFIXES, TURN_TRIGGERS
from rulekit.cardtext.vocabulary.lexicon import Refusal

_JOINS = frozenset({"and", "then", "comma", "or", "or_else"})
_OPENERS = frozenset({"may", "if", "for_each", "repeat", "price"}) | TURN_TRIGGERS
_AROUND = "Put the part that should always happen in a sentence of its own."


class Reach:
    def __init__(self, quote: Callable[[Node], str]) -> None:
        self._quote = quote

    def sentences(self, node: Node) -> list[Node]:
        """One written sentence, or two where it has an "otherwise" inside."""
        if node.role != "if_else":
            return [self._settle(node)]
        first = joined("if", node.start, condition=node["condition"], effect=node["effect"])
        return [
            self._settle(first),
            self._settle(joined("otherwise", node["other"].start, effect=node["other"])),
        ]

    def _settle(self, node: Node, under: Node | None = None) -> Node:
        """`under` is the "may" or "if" whose run of steps this is."""
        if node.role in _JOINS:
            return self._run(node, under)
        if node.role == "either":
            inner = self._settle(node["effect"], under)
            if inner.role != "or":
                raise Refusal(
                    "unplayable-text",
                    node,
                    f'"{self._quote(node)}" offers no second thing to do',
                    'Add "or ...".',
                )
            return replace(inner, start=node.start)
        if node.role == "modes":
            ways = self._settle(node["effect"], under)
            if ways.role not in ("or", "ways"):
                message = f'"{self._quote(node)}" offers no second thing to do'
                raise Refusal("unplayable-text", node, message, 'Put ";" between the things to choose from.')
            return replace(node, slots={**node.slots, "effect": ways})
        if node.role == "ways" and (last := node["second"]).role == "or_else":
            node = replace(
                node, slots={**node.slots, "second": replace(last, phrase=node.phrase, wording=None)}
            )
        if node.role in ("both_hold", "either_holds") and {node.role, node["second"].role} == _TESTS:
            message = f'it is unclear how "and" and "or" group in "{self._quote(node)}"'
            raise Refusal("unclear-text", node["second"], message, 'Use two: "If A, if B or C, ...".')
        opens = node.role in _OPENERS or node.role in ("otherwise", "if_done", "if_not_done")
        slots = {name: self._settle(inner, node if opens else None) for name, inner in node.slots.items()}
        if node.role == "listed":
            return joined(slots["second"].role, node.start, **slots)
        if node.role in ("may", "price") and (tested := slots["effect"]).role in ("only_if", "unless"):
            # Nobody is asked, and nothing is paid, when the test fails.
            may = replace(node, slots={**slots, "effect": tested["effect"]}, end=tested["effect"].end)
            return replace(tested, slots={**tested.slots, "effect": may}, start=node.start)
        # One phrase may fill two slots, as the place does in "has more A than B". It must stay one.
        return node if slots == node.slots else replace(node, slots=slots)

    def _run(self, run: Node, under: Node | None) -> Node:
        steps, joins, node = [], [], run
        while node.role in _JOINS:
            steps.append(node["first"])
            joins.append(node.role)
            node = node["second"]
        steps.append(node)
        if joins[-1] == "comma":
            message = f'only a comma stands before "{self._quote(node)}"'
            raise Refusal(
                "unclear-text", node, message, 'Write "and", "then" or "or" there, or start a new sentence.'
            )
        for index in reversed(range(len(joins))):
            if joins[index] == "comma":
                joins[index] = joins[index + 1]
        self._check_mix(run, steps, joins, under)
        self._check_last(steps, joins, under)
        groups: list[list[Node]] = [[]]
        for step, join in zip(steps, [*joins, "and"], strict=True):
            groups[-1].append(self._settle(step, under))
            if join in ("or", "or_else"):
                groups.append([])
        if len(groups) == 1:
            return _nested(groups[0], joins)
        return _nested([_nested(group, ["and"] * len(group)) for group in groups], ["or"] * len(groups))

    def _check_mix(self, run: Node, steps: Sequence[Node], joins: Sequence[str], under: Node | None) -> None:
        if "then" in joins:
            step = steps[joins.index("then") + 1]
            if "or" in joins or "or_else" in joins:
                message = f'it is unclear how far "or" reaches in "{self._quote(run)}"'
                raise Refusal("unclear-text", step, message, 'Start a new sentence at "then".')
            if under and under.role == "may":
                message = f'it is unclear whether "{self._quote(step)}" is optional too'
                raise Refusal(
                    "unclear-text", step, message, f'Join them with "and" to make both optional. {_AROUND}'
                )
        if "or" in joins and "and" in joins:
            message = f'it is unclear how far "or" reaches in "{self._quote(run)}"'
            hint = f'A comma marks the choice: "A and B, or C". {_AROUND}'
            raise Refusal("unclear-text", steps[joins.index("or") + 1], message, hint)

    def _check_last(self, steps: Sequence[Node], joins: Sequence[str], under: Node | None) -> None:
        last = steps[-1]
        if last.role in SUFFIXES and joins[-1] != "then":
            message = (
                f'it is unclear whether the end of "{self._quote(last)}" applies to the step before it too'
            )
            hint = 'Put it first to cover both ("If ..., A and B"), or give this step a sentence of its own.'
            raise Refusal("unclear-text", last["effect"].end + 1, message, hint)
        if last.role == "price" and joins[-1] != "then":
            message = f'it is unclear whether "{self._quote(steps[-2])}" is part of the price'
            hint = 'If it is, write "A and B. If you do, C." If not, give it a sentence of its own.'
            raise Refusal("unclear-text", steps[-2], message, hint)
        if under and last.role in _OPENERS and (under.role == "may" or last.role == "if"):
            message = f'it is unclear whether "{self._quote(last)}" depends on how this sentence begins'
            raise Refusal(
                "unclear-text", last, message, 'Give it a sentence of its own, with "If you do," if it does.'
            )


_TESTS = {"both_hold", "either_holds"}


def _nested(steps: Sequence[Node], joins: Sequence[str]) -> Node:
    if len(steps) == 1:
        return steps[0]
    return joined(joins[0], steps[0].start, first=steps[0], second=_nested(steps[1:], joins[1:]))
