"""Gives a tree of phrases its meaning, as the table of constructions says."""

from __future__ import annotations

from typing import Any

from rulekit.cardtext.meanings import meaning as m
from rulekit.cardtext.phrases.phrase_tree import Node
from rulekit.cardtext.vocabulary.constructions import CONSTRUCTIONS, IMPLIED


def interpret(tree: Node) -> m.Meaning:
    """Its references are still to be settled."""
    return _Interpreter().of(tree)


class _Interpreter:
    def __init__(self) -> None:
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
            return m.Thing(node, "name", phrase)
        if phrase.role == "digits":
            return m.Amount(node, "number", number=node.number)
        construction = IMPLIED.get(phrase.role) or CONSTRUCTIONS[phrase.id]
        how: Any = construction.how
        match construction.means:
            case "amount":
                return m.Amount(node, how, slot(node, "noun", "count"), number=int(how == "number"))
            case "thing":
                return m.Thing(node, how, node["kind"].phrase)
            case "ref":
                return m.Ref(node, how, node["kind"].phrase if "kind" in node.slots else None)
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
                left, right = slot(node, "noun", "number"), slot(node, "count", "other")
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
        raise AssertionError(f'"{phrase.id}" is shorthand, and should have been spelt out')
