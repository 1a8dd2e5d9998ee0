"""Says which condition forbids an action, working only from what the seat sees."""

from __future__ import annotations

import re
from collections.abc import Iterator

from rulekit.cli.table.drawing.scene import Scene
from rulekit.cli.table.spelling import Spellings
from rulekit.definition.model import Action
from rulekit.engine.program import PASS, Datum
from rulekit.language import types as t
from rulekit.language.compiler import Fragment
from rulekit.narration.display import Scope, for_each
from rulekit.narration.sight import UNSEEN
from rulekit.problems import DefinitionError, Text

_DEEPEST = 3


class Why:
    def __init__(self, scene: Scene, options: list[str], in_a_rule: bool) -> None:
        self._words, self._sight, self._options, self._in_a_rule = (
            scene.words,
            scene.sight,
            options,
            in_a_rule,
        )
        self._compiled, self._definition = scene.words.compiled, scene.words.definition

    def explain(self, typed: str) -> list[str]:
        """For the name of an action, which may be followed by what to pick."""
        words, parts = self._words, typed.replace(":", " ").split()
        names = {str(id): [words.label("actions", id), id] for id in self._definition.actions}
        if typed.casefold() in (PASS, words.say("Pass").casefold()) and PASS not in names:
            return self._passing()
        for cut in range(len(parts), 0, -1):
            if found := Spellings(names).find(" ".join(parts[:cut])):
                rest = " ".join(parts[cut:])
                return [line for id in found for line in self._action(self._definition.actions[id], rest)]
        return [
            words.say(
                'Ask "why" about one of: {actions}.', actions=", ".join(each[0] for each in names.values())
            )
        ]

    def _passing(self) -> list[str]:
        words, phase = self._words, self._definition.phases.get(self._sight.view["phase"])
        if PASS in self._options:
            return [words.say("{action}: you can do it now.", action=words.say("Pass"))]
        condition = phase.may_pass if phase and not self._in_a_rule else None
        reasons = self._failing(condition, {}, ()) if condition else []
        return [words.say("{action}: not now.", action=words.say("Pass")), *(f"  {each}" for each in reasons)]

    def _action(self, action: Action, target: str) -> list[str]:
        words, name = self._words, self._words.label("actions", action.id)
        phase = self._sight.view["phase"]
        if self._in_a_rule:
            return [words.say("{action}: not until this question is answered.", action=name)]
        if phase not in action.during:
            phases = words.join([words.label("phases", id) for id in action.during])
            return [words.say("{action}: only in the phase {phases}.", action=name, phases=phases)]
        if not target and any(option.partition(":")[0] == action.id for option in self._options):
            return [words.say("{action}: you can do it now.", action=name)]
        reasons = [line for text in action.when for line in self._failing(text, {}, ())]
        reasons = reasons or (self._picks(action, target) if action.pick else self._cost(action, {}, ()))
        if not reasons and any(option.partition(":")[0] == action.id for option in self._options):
            return [words.say("{action}: you can do it now.", action=name)]
        reasons = reasons or [words.say("It depends on something that you cannot see.")]
        return [words.say("{action}: not now.", action=name), *(f"  {reason}" for reason in reasons)]

    def _code(self, text: Text, scope: Scope, gives: t.Type | None = None) -> Fragment | None:
        try:
            return self._compiled.value(text, scope, gives)
        except DefinitionError:
            return None

    def _failing(self, text: Text, scope: Scope, values: tuple[Datum, ...], depth: int = 0) -> list[str]:
        """The parts of a condition that are false, and under each the parts of the rule that it names."""
        code = self._code(text, scope, t.TRUTH)
        holds = self._sight.attempt(code, *values) if code else UNSEEN
        if holds is UNSEEN or holds:
            return []
        parts = _conjuncts(text)
        if len(parts) > 1 and (
            lines := [x for part in parts for x in self._failing(part, scope, values, depth)]
        ):
            return lines
        lines = [self._words.say("It needs: {condition} ({place})", condition=_spaced(text), place=_at(text))]
        rule = self._definition.rules.get(text.strip())
        if rule and rule.value and depth < _DEEPEST:
            lines += [f"  {line}" for line in self._failing(rule.value, {}, (), depth + 1)]
        return lines

    def _picks(self, action: Action, target: str) -> list[str]:
        assert action.pick is not None
        words, (name, every, where) = self._words, self._split(action.pick)
        items = self._sight.attempt(every)
        if not isinstance(items, tuple) or not isinstance(every.type, t.ListOf):
            return []
        known = [item for item in items if item is not UNSEEN]
        names = {item: [words.name(item, every.sort or "text"), str(item)] for item in known}
        wanted = Spellings(names).find(target) if target else known
        if not wanted:
            source = _spaced(action.pick)
            if len(known) < len(items):
                return []
            if target:
                return [
                    words.say(
                        '"{name}" is not among: {pick} ({place})',
                        name=target,
                        pick=source,
                        place=_at(action.pick),
                    )
                ]
            return [
                words.say("There is nothing to pick: {pick} ({place})", pick=source, place=_at(action.pick))
            ]
        scope, reasons = {name: every.type.item}, dict[str, list[str]]()
        for item in wanted:
            lines = (self._failing(where, scope, (item,)) if where else []) or self._cost(
                action, scope, (item,)
            )
            if lines:
                reasons.setdefault("\n  ".join(lines), []).append(names[item][0])
        return [f"{', '.join(each[:6])}{'…' * (len(each) > 6)}: {lines}" for lines, each in reasons.items()]

    def _split(self, pick: Text) -> tuple[str, Fragment, Text | None]:
        """The pick's name, its list, and its own `where` if it has one."""
        parsed = self._compiled.unit.parser.pick(pick)
        for match in re.finditer(r"\bwhere\b\s*", pick) if parsed and parsed.where else ():
            try:
                name, every = for_each(self._compiled, pick.part(0, match.start()), {})
            except DefinitionError:
                continue
            return name, every, pick.part(match.end())
        return *for_each(self._compiled, pick, {}), None

    def _cost(self, action: Action, scope: Scope, values: tuple[Datum, ...]) -> list[str]:
        if not action.cost or not (match := re.search(r"\bfrom\b\s*", action.cost)):
            return []
        source = action.cost.part(match.end())
        codes = [self._code(part, scope, t.NUMBER) for part in (action.cost.part(0, match.start()), source)]
        price, funds = (self._sight.attempt(code, *values) if code else None for code in codes)
        if not isinstance(price, int) or not isinstance(funds, int) or funds >= price:
            return []
        return [
            self._words.say(
                "It costs {price}, and {source} is {funds} ({place})",
                price=price,
                source=_spaced(source),
                funds=funds,
                place=_at(action.cost),
            )
        ]


def _conjuncts(text: Text) -> list[Text]:
    """The parts between `and`s, where nothing else in the condition could bind more loosely."""
    cuts, depth = [0], 0
    for token in re.finditer(r'"[^"]*"|#.*|\w+|[][()]', text):
        depth += (token[0] in "([") - (token[0] in ")]")
        if not depth and token[0] in ("or", "if", "each", "any", "all"):
            return [text]
        if not depth and token[0] == "and":
            cuts += [token.start(), token.end() + 1]
    return list(_parts(text, [*cuts, len(text)]))


def _parts(text: Text, cuts: list[int]) -> Iterator[Text]:
    return (text.part(start, end) for start, end in zip(cuts[::2], cuts[1::2], strict=True))


def _spaced(text: str) -> str:
    return " ".join(text.split())


def _at(text: Text) -> str:
    return f"{text.place.source.name}:{text.place.line}"
