"""Takes apart what an action needs: its conditions, its pick and its cost."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from rulekit.compiler import Compiled, Fragment
from rulekit.language import types as t
from rulekit.language.syntax.outline import conjuncts, outermost, trimmed
from rulekit.problems import DefinitionError, Problem, Text

Scope: TypeAlias = Mapping[str, t.Type]
DEEPEST = 3
"""How many rules deep a condition that only names a rule is followed."""
_HEAD = re.compile(r"\s*(\w+)\s+in\b\s*")


@dataclass(frozen=True)
class ActionPick:
    """In `card in hand[me] where card.ready`, `source` is `hand[me]` and `items` gives its cards."""

    scope: Scope
    source: Text
    items: Fragment
    where: Text | None
    rest: ActionPick | None = None
    """The next part, whose `scope` and `items` take this one's too."""


def for_each(compiled: Compiled, text: Text, scope: Scope) -> tuple[str, Fragment]:
    """The name and the items of `card in hand[me] where card.ready`. Raises DefinitionError."""
    if not (head := _HEAD.match(text)):
        raise DefinitionError([Problem("bad-syntax", text.place, 'this should read like "card in hand[me]"')])
    return head[1], compiled.value(Text(f"each {text}", text.at(-len("each "))), scope)


def split_pick(compiled: Compiled, text: Text, outer: Scope | None = None) -> ActionPick | None:
    """Nothing if its list cannot be worked out apart from the action."""
    comma = next((start for word, start, _ in outermost(text) if word == ","), len(text))
    text, rest, outer = text.part(0, comma), text.part(comma + 1), outer or {}
    head = _HEAD.match(text)
    cuts = [(start, end) for word, start, end in outermost(text) if word == "where"]
    for end, after in [*cuts, (len(text), None)] if head else ():
        with contextlib.suppress(DefinitionError):
            name, items = for_each(compiled, text.part(0, end), outer)
            if head and isinstance(items.type, t.ListOf):
                where = trimmed(text.part(after)) if after else None
                scope = {**outer, name: items.type.item}
                later = split_pick(compiled, trimmed(rest), scope) if rest else None
                return ActionPick(scope, trimmed(text.part(head.end(), end)), items, where, later)
    return None


def named_rule(compiled: Compiled, text: Text) -> Text | None:
    """What the rule says, if the condition is only the name of one."""
    rule = compiled.definition.rules.get(text.strip())
    return rule.value if rule else None


def all_needs(compiled: Compiled) -> Iterator[tuple[Text, Scope]]:
    """Everything that can keep a player from an action or from passing, with the names that it can use."""

    def parts(text: Text, scope: Scope, depth: int = 0) -> Iterator[tuple[Text, Scope]]:
        yield text, scope
        if len(pieces := conjuncts(text)) > 1:
            yield from (found for piece in pieces for found in parts(piece, scope, depth))
        elif depth < DEEPEST and (inner := named_rule(compiled, text)):
            yield from parts(inner, {}, depth + 1)

    for phase in compiled.definition.phases.values():
        yield from parts(phase.may_pass, {}) if phase.may_pass else ()
    for action in compiled.definition.actions.values():
        yield from (found for text in action.when for found in parts(text, {}))
        if action.cost:
            yield action.cost, {}
        pick = split_pick(compiled, action.pick) if action.pick else None
        outer: Scope = {}
        while pick:
            yield pick.source, outer
            yield from parts(pick.where, pick.scope) if pick.where else ()
            yield from [(action.cost, pick.scope)] if action.cost and not pick.rest else ()
            outer, pick = pick.scope, pick.rest


def spaced(text: str) -> str:
    return " ".join(text.split())
