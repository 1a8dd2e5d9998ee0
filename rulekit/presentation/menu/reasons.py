"""Why a seat cannot take an action now, worked out from what it sees and told in the game's own words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulekit.compiler import Compiled, Fragment
from rulekit.definition.model import Action
from rulekit.engine.program import PASS, Datum, verb_of
from rulekit.engine.sight import UNSEEN, Asked, Sight
from rulekit.language import types as t
from rulekit.language.syntax.outline import conjuncts, split_cost
from rulekit.presentation.display import conditions
from rulekit.presentation.display.conditions import ActionPick, Scope
from rulekit.presentation.display.readout import Readout, Values
from rulekit.presentation.menu.condition_words import ConditionWords
from rulekit.presentation.words import Words
from rulekit.problems import DefinitionError, Place, Text

_UNBOUND: Scope = {}


@dataclass(frozen=True)
class Reason:
    text: str
    source: str = ""
    """The file and line of the rule."""
    things: tuple[str, ...] = ()
    """The names of the picks that it rules out, if it does not rule out the whole action."""


def file_and_line(place: Place) -> str:
    return f"{place.source.name}:{place.line}"


class Reasons:
    """Each method gives nothing for what the seat can do."""

    def __init__(
        self, compiled: Compiled, words: Words, readout: Readout, sight: Sight, asked: Asked
    ) -> None:
        self._compiled, self._words, self._readout, self._sight = compiled, words, readout, sight
        self._options, self._in_a_rule = asked.options, asked.question.answer is not None
        self._phase = sight.view["phase"]

    def against_passing(self) -> list[Reason]:
        if PASS in self._options:
            return []
        if self._in_a_rule:
            return [Reason(self._words.say("This question must be answered first."))]
        phase = self._compiled.definition.phases[self._phase]
        if not phase.may_pass:
            source = file_and_line(phase.id.place) if len(self._compiled.definition.phases) > 1 else ""
            return [Reason(self._words.say("You must choose one of the options here."), source)]
        return self._failing(phase.may_pass) or self._hidden()

    def picks(self, action: Action) -> dict[Datum, str]:
        """The name of each thing that the action picks among, as far as the seat sees them."""
        pick = action.pick and conditions.split_pick(self._compiled, action.pick)
        if not pick:
            return {}
        known = (item for item in self._items(pick) if item is not UNSEEN)
        return {item: self._words.name(item, pick.items.sort or "text") for item in known}

    def against(self, action: Action, wanted: Sequence[Datum] | None = None) -> list[Reason]:
        """`wanted` has some of its `picks`. It is empty if the seat asks about a thing that is not one."""
        words = self._words
        if self._in_a_rule:
            return [Reason(words.say("This question must be answered first."))]
        found = [reason for text in action.when for reason in self._failing(text)]
        if self._phase not in action.during:
            phases = words.join([words.label("phases", id) for id in action.during])
            now = words.label("phases", self._phase)
            text = words.say("It belongs to the phase {phases}, and this is {now}.", phases=phases, now=now)
            return [Reason(text, file_and_line(action.during[0].place)), *found]
        offered = any(verb_of(option) == action.id for option in self._options)
        if offered and (wanted is None or not action.pick):
            return []
        found = found or [*self._of_picks(action, wanted), *self._cost(action)]
        return found or ([] if offered else self._hidden())

    def _hidden(self) -> list[Reason]:
        return [Reason(self._words.say("It depends on something that you cannot see."))]

    def _items(self, pick: ActionPick, values: Values = ()) -> Values:
        items = self._sight.attempt(pick.items, *values)
        return items if isinstance(items, tuple) else (UNSEEN,)

    def _of_picks(self, action: Action, wanted: Sequence[Datum] | None) -> list[Reason]:
        if not (pick := action.pick and conditions.split_pick(self._compiled, action.pick)):
            return []
        names = self.picks(action)
        if not (names if wanted is None else wanted):
            if any(item is UNSEEN for item in self._items(pick)):
                return []
            source = self._wording({}, ()).plain(pick.source)
            if names:
                text = self._words.say("You can only pick from {source}.", source=source)
            else:
                text = self._words.say("There is nothing to pick from {source}.", source=source)
            return [
                Reason(
                    self._readout.reason(pick.source, _UNBOUND, ()) or text, file_and_line(pick.source.place)
                )
            ]
        ruled_out: dict[tuple[str, str], dict[str, None]] = {}
        for item in wanted or names:
            for reason in self._of_item(action, pick, (item,)):
                ruled_out.setdefault((reason.text, reason.source), {})[names[item]] = None
        return [Reason(*key, tuple(things)) for key, things in ruled_out.items()]

    def _of_item(self, action: Action, pick: ActionPick, values: Values) -> list[Reason]:
        """What rules out the last of these, whatever is picked after it."""
        if found := self._failing(pick.where, pick.scope, values) if pick.where else []:
            return found
        if not (rest := pick.rest):
            return [] if self._cost(action) else self._cost(action, pick.scope, values)
        if not (items := self._items(rest, values)):
            source = self._wording(pick.scope, values).plain(rest.source)
            text = self._readout.reason(rest.source, pick.scope, values)
            text = text or self._words.say("There is nothing to pick from {source}.", source=source)
            return [Reason(text, file_and_line(rest.source.place))]
        for item in items:
            if item is UNSEEN or not (reasons := self._of_item(action, rest, (*values, item))):
                return []
            found = found or reasons
        return found

    def _failing(
        self, text: Text, scope: Scope = _UNBOUND, values: Values = (), depth: int = 0
    ) -> list[Reason]:
        """The smallest parts of a condition that are false, or the first that the game has words for."""
        holds = self._value(self._code(text, scope, t.TRUTH), values)
        if holds is UNSEEN or holds:
            return []
        if own := self._readout.reason(text, scope, values):
            return [Reason(own, file_and_line(text.place))]
        found = []
        if len(parts := conjuncts(text)) > 1:
            found = [reason for part in parts for reason in self._failing(part, scope, values, depth)]
        elif depth < conditions.DEEPEST and (inner := conditions.named_rule(self._compiled, text)):
            found = self._failing(inner, depth=depth + 1)
        return found or [Reason(self._wording(scope, values).demand(text), file_and_line(text.place))]

    def _cost(self, action: Action, scope: Scope = _UNBOUND, values: Values = ()) -> list[Reason]:
        if not action.cost:
            return []
        parts = split_cost(action.cost)
        price, funds = (self._value(self._code(part, scope, t.NUMBER), values) for part in parts)
        if not isinstance(price, int) or not isinstance(funds, int) or funds >= price:
            return []
        text = self._readout.reason(action.cost, scope, values) or self._words.say(
            "It costs {price} from {source}, and you have {funds}.",
            price=price,
            source=self._wording(scope, values).plain(parts[1]),
            funds=funds,
        )
        return [Reason(text, file_and_line(action.cost.place))]

    def _wording(self, scope: Scope, values: Values) -> ConditionWords:
        words, catalog = self._words, self._compiled.catalog

        def work_out(text: Text) -> tuple[Fragment | None, str]:
            value = self._value(code := self._code(text, scope), values)
            if not code or not code.sort or value is UNSEEN or isinstance(value, tuple):
                return code, ""
            return code, words.name(value, code.sort)

        bound = zip(scope.items(), values, strict=True)
        names = {name: words.name(value, catalog.sort(type) or "text") for (name, type), value in bound}
        return ConditionWords(words, self._compiled.definition.components, names, work_out)

    def _code(self, text: Text, scope: Scope, gives: t.Type | None = None) -> Fragment | None:
        try:
            return self._compiled.value(text, scope, gives)
        except DefinitionError:
            return None

    def _value(self, code: Fragment | None, values: Values) -> Datum:
        return self._sight.attempt(code, *values) if code else UNSEEN
