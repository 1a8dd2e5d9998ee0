"""A meaning without its words, so that two texts can be held to mean the same."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import fields

from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.vocabulary.phrase import Phrase
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.definition.model import DeclaredZone

_ONLY_WORDS = ("words", "kind", "deed", "called", "sure")


def plainest(phrase: Phrase, book: Phrasebook) -> Phrase:
    """The rule that this one only calls, as "+2 Cards" calls "draw 2 cards"."""
    call = re.fullmatch(r"return (\w+)\((.*)\)", (phrase.rule and phrase.rule.do) or "")
    if not (
        call and phrase.usage.template and phrase.role == "action" and call[2] == ", ".join(phrase.takes)
    ):
        return phrase
    id = f"rules.{call[1]}~{phrase.subject.partition('~')[2]}"
    return next((each for each in book.rules if each.id == id and each.takes == phrase.takes), phrase)


def gist(reading: m.Reading) -> Hashable:
    return _Gist(reading).steps(reading.steps, None), frozenset(reading.fields.items())


class _Gist:
    def __init__(self, reading: m.Reading) -> None:
        self._book, self._nodes = reading.book, {*reading.walk()}
        self._sources = {node.meant.source for node in self._nodes if isinstance(node, m.Ref)}
        self._labels: dict[m.Meaning, int] = {}
        instances = getattr(reading.book, "instances", ())
        self._backers = {each.id: each.backer for each in instances if each.backer}

    def steps(self, steps: Sequence[m.Meaning], actor: m.Meaning | None) -> Hashable:
        return tuple(self._in_order(steps, actor))

    def _in_order(self, steps: Sequence[m.Meaning], actor: m.Meaning | None) -> Iterator[Hashable]:
        for step in steps:
            if isinstance(step, m.Group) and step.how == "in_order":
                yield from self._in_order(step.members, actor)
            elif isinstance(step, m.As) and m.other_player(step.who) is actor:
                yield from self._in_order([step.effect], actor)
            elif isinstance(step, m.As):
                yield "as", self._of(step.who, actor), self.steps([step.effect], m.other_player(step.who))
            elif not isinstance(step, m.Fact):
                yield self._of(step, actor)

    def _of(self, node: m.Meaning, actor: m.Meaning | None) -> Hashable:
        if isinstance(node, m.Ref):
            meant = node.meant
            source = (
                self._label(meant.source) if meant.source in self._nodes else self._of(meant.source, actor)
            )
            return "ref", source, meant.sort, meant.value, node.less_taken, meant.finding is not None
        if isinstance(node, m.Among):
            return "among", self._of(node.things, actor)
        if isinstance(node, m.From) and node.group and not node.noun:
            return "among", self._of(node.group, actor)
        label = (
            self._label(node) if node in self._sources and not _is_someone_acting(node, self._nodes) else None
        )
        held = {each.name: getattr(node, each.name) for each in fields(node) if each.name not in _ONLY_WORDS}
        if isinstance(node, m.Use):
            held["phrase"], held["arguments"] = self._rule(node)
            if node.role in ("change", "trigger", "would") and not node.whose:
                held["yours"] = node.words.says_you(self._book)  # Otherwise it holds for every player.
        elif isinstance(node, m.Particular) and node.how in ("name", "any"):
            held["called"] = node.called
        elif isinstance(node, m.Provided) and node.how != "unless":
            held["how"] = "if"
        if (
            (whose := held.get("whose"))
            and m.other_player(whose) is actor
            and node.role not in ("trigger", "would")
        ):
            held["whose"] = None
        return type(node).__name__, label, *(self._held(name, value, actor) for name, value in held.items())

    def _held(self, name: str, value: object, actor: m.Meaning | None) -> Hashable:
        match value:
            case m.Meaning() if name in ("effect", "tried", "done", "not_done", "otherwise", "members"):
                return self.steps([value], actor)
            case m.Meaning():
                return self._of(value, actor)
            case Phrase() | DeclaredZone():
                return str(value.id)
            case Mapping():
                return tuple((key, self._held(key, value[key], actor)) for key in sorted(value))
            case list() | tuple():
                return tuple(self._held(name, each, actor) for each in value)
        return value

    def _rule(self, use: m.Use) -> tuple[Hashable, Mapping[str, m.Meaning]]:
        phrase = plainest(use.phrase, self._book)
        rule, names = self._backers.get(phrase.subject) or (None, {})
        if rule and phrase.role == "action" and {*names.values()} == {*use.arguments}:
            return ("action", str(rule.id)), {own: use.arguments[name] for own, name in names.items()}
        return (phrase.role, phrase.subject), use.arguments

    def _label(self, node: m.Meaning) -> int:
        return self._labels.setdefault(node, len(self._labels))


def _is_someone_acting(node: m.Meaning, nodes: set[m.Meaning]) -> bool:
    """Whether "they" is said of them or left out makes no difference."""
    return any(isinstance(each, m.As) and each.who is node for each in nodes)
