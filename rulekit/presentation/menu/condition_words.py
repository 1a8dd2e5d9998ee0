"""Puts a condition into plain words, for a game that gives no reason of its own."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Mapping

from rulekit.compiler import Fragment
from rulekit.language import types as t
from rulekit.language.syntax.outline import split_comparison
from rulekit.presentation.display.conditions import spaced
from rulekit.presentation.messages import message
from rulekit.presentation.words import Section, Words
from rulekit.problems import Text

_PATH = r"[^\W\d]\w*(?:\.[^\W\d]\w*|\[[\w.]+\])*"
_PIECE = re.compile(rf'"[^"]*"|#.*|(?:count of )?{_PATH}|[<>]=?|\.\.')
_SIGNS = {
    "<": message("less than"),
    "<=": message("at most"),
    ">": message("more than"),
    ">=": message("at least"),
}
_DEMANDS = {
    "<": message("{thing} must be less than {other}."),
    "<=": message("{thing} must be at most {other}."),
    ">": message("{thing} must be more than {other}."),
    ">=": message("{thing} must be at least {other}."),
    "is": message("{thing} must be {other}."),
    "is not": message("{thing} must not be {other}."),
    "in": message("{thing} must be in {other}."),
    "not in": message("{thing} must not be in {other}."),
}
_SECTIONS: tuple[Section, ...] = ("variables", "zones", "fields", "options", "kinds")


class ConditionWords:
    """`bound` has the words for the picked thing, by its name in the code. `work_out` gives a piece of code,
    if it stands alone, and its value in words, if the seat can see it."""

    def __init__(
        self,
        words: Words,
        components: Container[str],
        bound: Mapping[str, str],
        work_out: Callable[[Text], tuple[Fragment | None, str]],
    ) -> None:
        self._words, self._components, self._bound, self._work_out = words, components, bound, work_out

    def demand(self, condition: Text) -> str:
        """What must be so, as a sentence."""
        sentence = self._of_one_value(condition) or self._of_comparison(condition)
        sentence = sentence or self._words.say(
            "This must hold: {condition}.", condition=self.plain(condition)
        )
        return sentence[:1].upper() + sentence[1:]

    def plain(self, code: str) -> str:
        return spaced(_PIECE.sub(lambda piece: self._piece(piece[0]), spaced(re.sub("#.*", "", code))))

    def _of_one_value(self, condition: Text) -> str:
        if not (match := re.fullmatch(rf"\s*(not\s+)?({_PATH})\s*", condition)):
            return ""
        words, denied, thing = self._words, bool(match[1]), self.plain(match[2])
        code, _ = self._work_out(condition.part(*match.span(2)))
        if code and code.type != t.TRUTH:
            if isinstance(code.type, t.ListOf):
                other = words.say("empty")
            else:
                other = "0" if code.type == t.NUMBER else words.say("nothing")
            return words.say(_DEMANDS["is" if denied else "is not"], thing=thing, other=other)
        owner, _, name = match[2].rpartition(".")
        answer = words.say("no" if denied else "yes")
        if not owner or "]" in name:
            return words.say('"{thing}" must be {answer}.', thing=thing, answer=answer)
        return words.say(
            'For {owner}, "{thing}" must be {answer}.',
            owner=self.plain(owner),
            thing=self._name(name),
            answer=answer,
        )

    def _of_comparison(self, condition: Text) -> str:
        if not (parts := split_comparison(condition)) or not (demand := _DEMANDS.get(spaced(parts[1]))):
            return ""
        left, _, right = parts
        words, thing, other = self._words, self.plain(left), self.plain(right)
        (_, value), (code, limit) = self._work_out(left), self._work_out(right)
        if code and code.type == t.NUMBER and limit not in ("", other):
            other = f"{other} ({limit})"
        sentence = words.say(demand, thing=thing, other=other)
        return sentence if value in ("", thing) else f"{sentence} {words.say('Now: {value}.', value=value)}"

    def _piece(self, piece: str) -> str:
        words = self._words
        if piece in _SIGNS:
            return words.say(_SIGNS[piece])
        if piece == "..":
            return "…"
        if piece.startswith('"'):
            return piece
        if piece.startswith("count of "):
            return words.say("the number of {things}", things=self._piece(piece.removeprefix("count of ")))
        if piece.endswith("]"):
            name, _, owner = piece[:-1].rpartition("[")
        else:
            owner, _, name = piece.rpartition(".")
        if not owner:
            return self._bound.get(name) or (words.say("you") if name == "me" else self._name(name))
        if owner == "me":
            return words.say("your {thing}", thing=self._piece(name))
        return words.say("{thing} of {owner}", thing=self._piece(name), owner=self._piece(owner))

    def _name(self, id: str) -> str:
        words = self._words
        if id in self._components:
            return words.label("components", id)
        for section in _SECTIONS:
            if words.locale.find(section, id) or words.written_name(section, id):
                return words.label(section, id)
        return id.replace("_", " ")
