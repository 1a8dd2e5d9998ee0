"""Decides which texts are left to the players: those marked `by_hand`, and on request the unreadable."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property

from rulekit.cardtext.expansion import Expansion, expand, text_setting
from rulekit.definition.model import Component, Definition
from rulekit.language.syntax.templates import codes_in
from rulekit.problems import Place, Problem, ProblemCode, Problems, Source, did_you_mean, joined

_WAY_OUT = 'To have the players carry it out instead, give it "by_hand: true", or add --drafts.'
_UNREADABLE: tuple[ProblemCode, ...] = (
    "unreadable-text",
    "unclear-text",
    "unplayable-text",
    "missing-phrases",
)


def expand_with_drafts(definition: Definition, problems: Problems, drafts: bool) -> Expansion:
    sieve = _Sieve(definition, problems, drafts)
    expansion = expand(definition, sieve)
    _notice_empty_braces(expansion, problems)
    left = [each for each in definition.components.values() if each.by_hand]
    if sieve.refusals:
        unread = [each for each in _running(definition) if each.id not in expansion.readings]
        for component in unread:
            sieve.give_notice(component)
        left += unread
    left = [each for each in left if each.copies]
    if not left or problems.errors:
        return expansion
    from rulekit.cardtext.by_hand import with_moves_by_hand  # Only a game with such a text pays for this.

    return with_moves_by_hand(expansion, {str(each.id): _stands(definition, each) for each in left})


def _notice_empty_braces(expansion: Expansion, problems: Problems) -> None:
    """In a text that only people read, for what is neither one of its numbers nor an icon."""
    book = expansion.phrasebook
    for card in book.definition.components.values():
        for text in filter(None, [card.printed, card.text if card.by_hand else None]):
            for code in codes_in(text):
                if book.typography.shown(braces := f"{{{code}}}", card.numbers) == braces:
                    message = f'"numbers" has no "{code}", so this is shown as it is typed'
                    problems.notice("unknown-name", code.place, message, did_you_mean(code, card.numbers))


def _running(definition: Definition) -> list[Component]:
    return [c for c in definition.components.values() if c.text and text_setting(definition, c) != "plain"]


def _stands(definition: Definition, component: Component) -> bool:
    setting = text_setting(definition, replace(component, by_hand=False, hooks={}))
    return setting == "standing" or (setting == "plain" and not component.is_card)


class _Sieve(Problems):
    """Passes every problem on, but with `drafts` holds back those that lie in a text."""

    def __init__(self, definition: Definition, problems: Problems, drafts: bool) -> None:
        super().__init__()
        self._definition, self._problems, self._drafts = definition, problems, drafts
        self.refusals: dict[str, Problem] = {}
        """The first of each text, by component."""

    @cached_property
    def _spans(self) -> dict[Source, list[tuple[int, int, str]]]:
        spans: dict[Source, list[tuple[int, int, str]]] = {}
        for component in _running(self._definition):
            text = component.text or component.id
            spans.setdefault(text.place.source, []).append(
                (text.place.index, text.at(0, len(text)).end, component.id)
            )
        return spans

    @property
    def errors(self) -> list[Problem]:
        return self._problems.errors

    def add(self, code: ProblemCode, place: Place, message: str, hint: str = "") -> None:
        spans, index = self._spans.get(place.source, ()) if self._drafts else (), place.index
        if ids := [id for start, end, id in spans if start <= index <= end]:
            for id in ids:
                self.refusals.setdefault(id, Problem(code, place, message, hint))
        else:
            self._problems.add(code, place, message, joined(hint, _WAY_OUT) if code in _UNREADABLE else hint)

    def notice(
        self, code: ProblemCode, place: Place, message: str, hint: str = "", *, quiet: bool = False
    ) -> None:
        self._problems.notice(code, place, message, hint, quiet=quiet)

    def give_notice(self, component: Component) -> None:
        """A refusal that stopped the reading, such as for want of phrases, stands for each later text too."""
        at = (component.text or component.id).place
        last = next(reversed(self.refusals.values()))
        refusal = self.refusals.get(component.id) or Problem(last.code, at, last.message)
        message = f'"{component.name}" is carried out by hand: {refusal.message}'
        self.notice(refusal.code, refusal.place, message, refusal.hint)
