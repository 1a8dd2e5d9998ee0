"""Settles how far "may", "if", "and" and "or" reach within a sentence.

The grammar nests every run of steps to the right and takes any mix, so that a notice can name the doubt.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from rulekit.cardtext.phrases.doubts import Doubts
from rulekit.cardtext.phrases.phrase_tree import Node, joined
from rulekit.cardtext.vocabulary.constructions import SUFFIXES, TURN_TRIGGERS
from rulekit.cardtext.vocabulary.lexicon import Refusal

_LOOSEST_FIRST = ("then", "or_else", "and", "or")
_JOINS = frozenset({*_LOOSEST_FIRST, "comma"})
_OPENERS = frozenset({"may", "if", "for_each", "repeat", "price"}) | TURN_TRIGGERS
_CLAUSES = frozenset({"if", "if_done", "if_not_done", "whenever"})
_TESTS = {"both_hold", "either_holds"}
_GAINS = ("holding.gain", "holding.bare_gain", "zone.plus_cards")
_ENDINGS = {"per": ["and"], "span_last": ["and"], "moment_last": ["and"], "now_and_then": ["and", "comma"]}
"""With the joins that each reaches back over."""
_AROUND = "Put the part that should always happen in a sentence of its own."


class Reach:
    def __init__(self, quote: Callable[[Node], str], doubts: Doubts) -> None:
        self._quote, self._doubts = quote, doubts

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
        if node.role == "may" and self._doubts.lenient and (apart := _each_optional(node)):
            return _grouped([self._settle(each, under) for each in apart], ["and"])
        if node.role == "either":
            return replace(self._ways(node, under), start=node.start)
        if node.role == "modes":
            return node.with_slots(effect=self._ways(node, under))
        if node.role == "ways" and (last := node["second"]).role == "or_else":
            node = node.with_slots(second=replace(last, phrase=node.phrase, wording=None))
        if node.role in _TESTS and {node.role, node["second"].role} == _TESTS:
            message = f'it is unclear how "and" and "or" group in "{self._quote(node)}"'
            raise Refusal("unclear-text", node["second"], message, 'Use two: "If A, if B or C, ...".')
        self._check_comma(node)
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

    def _check_comma(self, node: Node) -> None:
        """In "If you didn't play one, draw a card", the playing is no step."""
        if self._doubts.lenient and node.role in _CLAUSES and "," not in node.own:
            steps, joins = flattened(node["effect"])
            if (joins == ["comma"] or steps[0].role == "if_bare") and node.start < steps[0].start:
                message = f'it is unclear whether "{self._quote(steps[0])}" is something to do'
                raise Refusal("unclear-text", steps[0], message, "If it is, put a comma before it.")

    def _ways(self, node: Node, under: Node | None) -> Node:
        steps, joins = flattened(node["effect"])
        if joins and {*joins} == {"comma"}:  # "Choose one: A, B, C."
            self._doubts.usual(node)
            return nested([self._settle(step, under) for step in steps], ["or"] * len(joins))
        ways = self._settle(node["effect"], under)
        if ways.role not in ("or", "ways"):
            message = f'"{self._quote(node)}" offers no second thing to do'
            raise Refusal(
                "unplayable-text", node, message, 'Put "or" or ";" between the things to choose from.'
            )
        return ways

    def _run(self, run: Node, under: Node | None) -> Node:
        steps, joins = flattened(run)
        written = [*joins]
        if joins[-1] == "comma":
            self._doubts.usual(steps[-1])
            joins[-1] = "and"
        for index in reversed(range(len(joins))):
            if joins[index] == "comma":
                joins[index] = joins[index + 1]
        if _share_an_ending(steps[-2], written[-1], steps[-1]):
            reading = f'the end of "{self._quote(steps[-1])}" applies to "{self._quote(steps[-2])}" too'
            self._doubts.usual(steps[-2], reading, "If it does not, give it a sentence of its own.")
            both = joined("and", steps[-2].start, first=steps[-2], second=steps[-1]["effect"])
            steps[-2:] = [replace(steps[-1].with_slots(effect=both), start=both.start)]
            return self._settle(nested(steps, joins[:-1]), under)
        self._check_mix(run, steps, joins, under)
        self._check_last(steps, joins, under)
        if steps[-1].role == "price" and written[-1] == "and" and steps[-2].role == "action":
            price = joined("and", steps[-2].start, first=steps[-2], second=steps[-1]["price"])
            steps[-2:] = [replace(steps[-1].with_slots(price=price), start=price.start)]
            del joins[-1]
        return _grouped([self._settle(step, under) for step in steps], joins)

    def _check_mix(self, run: Node, steps: Sequence[Node], joins: Sequence[str], under: Node | None) -> None:
        if "then" in joins:
            step = steps[joins.index("then") + 1]
            if "or" in joins or "or_else" in joins:
                self._doubts.usual(step)
            if under and under.role == "may":
                self._doubts.usual(step, f'"{self._quote(step)}" is part of what is optional', _AROUND)
        if "or" in joins and "and" in joins:
            first, second = steps[joins.index("or") : joins.index("or") + 2]
            reading = f'the choice is only between "{self._quote(first)}" and "{self._quote(second)}"'
            self._doubts.usual(second, reading, 'A comma makes it wider: "A and B, or C".')

    def _check_last(self, steps: Sequence[Node], joins: Sequence[str], under: Node | None) -> None:
        last, quote = steps[-1], self._quote
        if last.role in SUFFIXES and joins[-1] != "then":
            if last.role in ("span_last", "moment_last"):
                return
            reading = f'the end of "{quote(last)}" does not apply to "{quote(steps[-2])}"'
            self._doubts.usual(last, reading, 'Put it first to cover both: "If ..., A and B".')
        if last.role == "price" and joins[-1] == "and":
            reading = f'if "and" joins them, "{quote(steps[-2])}" is part of the price'
            self._doubts.usual(steps[-2], reading, "If it is not, give it a sentence of its own.")
        elif last.role == "price" and joins[-1] != "then":
            self._doubts.usual(last)
        if under and last.role in _OPENERS and (under.role == "may" or last.role == "if"):
            self._doubts.usual(last, f'"{quote(last)}" depends on how this sentence begins', _AROUND)


def _each_optional(may: Node) -> list[Node]:
    """The two offers of "You may A, and you may B"."""
    steps, joins = flattened(may["effect"])
    if not joins or steps[-1].role != "may" or joins[-1] in ("or", "or_else"):
        return []
    first = nested(steps[:-1], joins[:-1])
    return [replace(may.with_slots(effect=first), end=first.end), steps[-1]]


def _share_an_ending(first: Node, join: str, last: Node) -> bool:
    """As two gains do in "+1 Card and +$1 for each ..." or "... next turn"."""
    shares = join in _ENDINGS.get(last.role, ()) and last["effect"].start == last.start
    return shares and all(step.phrase.usage.template in _GAINS for step in (first, last["effect"]))


def flattened(run: Node) -> tuple[list[Node], list[str]]:
    """The steps of a run, and what joins each to the next."""
    steps, joins = [], []
    while run.role in _JOINS:
        steps.append(run["first"])
        joins.append(run.role)
        run = run["second"]
    return [*steps, run], joins


def nested(steps: Sequence[Node], joins: Sequence[str]) -> Node:
    if len(steps) == 1:
        return steps[0]
    return joined(joins[0], steps[0].start, first=steps[0], second=nested(steps[1:], joins[1:]))


def _grouped(steps: Sequence[Node], joins: Sequence[str]) -> Node:
    if {*joins} <= {"and", "then"}:
        return nested(steps, joins)
    loosest = next(join for join in _LOOSEST_FIRST if join in joins)
    alike = ("or", "or_else") if loosest == "or_else" and "and" not in joins else (loosest,)
    cuts = [at + 1 for at, join in enumerate(joins) if join in alike]
    groups = [
        _grouped(steps[a:b], joins[a : b - 1]) for a, b in zip([0, *cuts], [*cuts, len(steps)], strict=True)
    ]
    return nested(groups, ["or" if loosest == "or_else" else loosest] * len(groups))
