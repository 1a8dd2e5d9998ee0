"""Shows how a card's text was read: how far each word reaches, and what each reference means."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rulekit.api import Rules
from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.vocabulary.lexicon import fill_numbers, fold
from rulekit.cardtext.vocabulary.phrase import TRUTH
from rulekit.definition.files.tree import one_line
from rulekit.definition.model import Component
from rulekit.problems import RulekitError, did_you_mean

_HEADINGS = {
    "if": "If {}:",
    "only_if": "If {}:",
    "unless": "Unless {}:",
    "while": "While {}:",
    "for_each": "Once for each {}, counted at the start:",
    "per": "Once for each {}, counted at the start:",
    "times": "{} times, with new choices:",
    "repeat": "{} times, with new choices:",
    "whenever": "Each time after {}:",
    "once_a_turn": "After {}, until it has been used in that turn:",
    "once_a_game": "After {}, until it has been used:",
    "first_time": "After {}, the first time in each turn:",
    "next_time": "Once more this turn, after {}:",
}
_PICKED = {
    "one": "the player picks one",
    "random": "chance picks one",
    "every": "every one of them",
    "exactly": "the player picks that many different ones, or all if there are fewer",
    "up_to": "the player picks different ones, and may stop early",
    "any_number": "the player picks different ones, and may stop early",
}
_TESTED = {"one": "any one will do", "every": "every one of them"}


@dataclass(frozen=True)
class OutlineRow:
    depth: int
    text: str
    note: bool = False
    """A remark on the step above, not a step."""


@dataclass(frozen=True)
class Explanation:
    id: str
    name: str
    text: str
    file: str
    line: int
    from_text: bool
    lines: tuple[OutlineRow, ...]
    printed: str
    """Empty unless people read another wording."""


def explain(rules: Rules, wanted: str) -> Explanation:
    """`wanted` is the id or the name of a card, or of anything else with a text."""
    card = _find(rules, wanted)
    reading = rules.compiled.expansion.readings.get(card.id)
    if reading:
        lines = outline(reading)
    elif card.id in rules.compiled.expansion.by_hand:
        lines = [OutlineRow(0, "Its text does not run. The player carries it out by hand.")]
    elif code := card.effect or next((hook.id for hook in card.hooks.values()), None):
        lines = [OutlineRow(0, f"Its text is only shown. What it does is in code, at {code.place}.")]
    else:
        lines = [
            OutlineRow(
                0, 'Its text is only shown: its kind has "text: plain".' if card.text else "It has no text."
            )
        ]
    text = fill_numbers(card.text or "", card.numbers).strip()
    printed = fill_numbers(card.printed or "", card.numbers).strip()
    at = (card.text or card.id).place
    return Explanation(
        str(card.id), str(card.name), text, at.source.name, at.line, bool(reading), tuple(lines), printed
    )


def outline(reading: m.Reading) -> list[OutlineRow]:
    heading = OutlineRow(0, "While it is in play:" if reading.standing else "When it is played:")
    return [heading, *(line for step in reading.steps for line in _Steps(reading).of(step, 1))]


def _find(rules: Rules, wanted: str) -> Component:
    components = rules.definition.components
    if wanted in components:
        return components[wanted]
    named = [c for c in components.values() if fold(wanted).strip() in (fold(c.name), fold(c.id))]
    if len(named) == 1:
        return named[0]
    if named:
        raise RulekitError(f'Several are called "{wanted}". Give an id: {", ".join(c.id for c in named)}.')
    known = [id for id, component in components.items() if component.is_card or component.text]
    raise RulekitError(f'There is no card called "{wanted}". {did_you_mean(wanted, known)}'.strip())


class _Steps:
    def __init__(self, reading: m.Reading) -> None:
        self._quote, self._played = reading.quote, not reading.standing

    def of(self, node: m.Meaning, depth: int) -> Iterator[OutlineRow]:
        match node:
            case m.Group(how="in_order"):
                for step in node.members:
                    yield from self.of(step, depth)
            case m.Group():
                many = (
                    f"{self._quote(node.count)}, all different, and does each as it is picked"
                    if node.count
                    else ""
                )
                yield OutlineRow(depth, f"The player picks {many or 'one'}:")
                for index, way in enumerate(node.members):
                    yield from self._under("Or:" if index else "Either:", way, depth + 1)
            case m.Attempt():
                yield from self.of(node.tried, depth)
                tried = self._quote(node.tried.effect if isinstance(node.tried, m.May) else node.tried)
                yield from self._under(f'If "{tried}" was done:', node.done, depth)
                yield from self._under(f'If "{tried}" was not done:', node.not_done, depth)
            case m.May():
                yield from self._under("The player may do all of this, or none:", node.effect, depth)
            case m.Modifier():
                yield from self._under("Until the turn ends:", node.effect, depth)
            case m.Provided(test=part) | m.ForEach(over=part) | m.Trigger(event=part):
                yield from self._governed(node, part, depth)
            case _:
                yield OutlineRow(depth, self._quote(node))
                yield from self._notes(node, depth + 1, _PICKED)

    def _under(self, heading: str, node: m.Meaning | None, depth: int) -> Iterator[OutlineRow]:
        if node:
            yield OutlineRow(depth, heading)
            yield from self.of(node, depth + 1)

    def _governed(
        self, node: m.Provided | m.ForEach | m.Trigger, part: m.Meaning, depth: int
    ) -> Iterator[OutlineRow]:
        implied = isinstance(part, m.Amount) and part.words is node.words
        yield OutlineRow(depth, _HEADINGS[node.how].format(2 if implied else self._quote(part)))
        yield from self._notes(part, depth + 1, _PICKED if node.how in ("times", "repeat") else _TESTED)
        if isinstance(node, m.Trigger) and self._played:
            yield OutlineRow(depth + 1, "playing the card again adds this again", note=True)
        yield from self.of(node.effect, depth + 1)
        if isinstance(node, m.Provided):
            yield from self._under("Otherwise:", node.otherwise, depth)

    def _notes(self, node: m.Meaning, depth: int, ways: dict[str, str]) -> Iterator[OutlineRow]:
        if note := self._note(node, ways):
            yield OutlineRow(depth, note, note=True)
        alternatives = isinstance(node, m.Select) and node.how == "one" and node.listed
        for part in node.parts:
            yield from self._notes(part, depth, {} if alternatives else ways)

    def _note(self, node: m.Meaning, ways: dict[str, str]) -> str | None:
        quoted = f'"{self._quote(node)}"'
        match node:
            case m.Use(phrase=phrase) if phrase.rule:
                if node.role in ("action", "change", "trigger", "test"):
                    return f"the rule {phrase.rule.id}, at {phrase.rule.id.place}"
                return phrase.rule.about and f"{quoted}: {one_line(phrase.rule.about)}"
            case m.Formula(how="if", test=m.Meaning() as test):
                return f"the number is {self._quote(node.first)} instead if {self._quote(test)}"
            case m.Formula(how="min"):
                return f"in all, at most {self._quote(node.second)}"
            case m.Formula(how="*", second=m.Amount(how="count") as times):
                return f"{self._quote(node.first)} for each {self._quote(times)}, all in one step"
            case m.Ref():
                return f"{quoted} means {self._meant(node.meant)}"
            case m.Select() if node.how in ways:
                these = node.listed and node.how == "one" and ways is _PICKED
                return f"{quoted}: {ways[node.how]}{' of these' if these else ''}"
            case m.Amount(how="up_to") if ways is _PICKED:
                return f"{quoted}: the player picks the number, from 0"
        return None

    def _meant(self, mention: m.Mention) -> str:
        node, quoted = mention.source, f'"{self._quote(mention.source)}"'
        if node.role == "trigger":
            return f"the {mention.kind.replace('_', ' ') or 'amount'} of {quoted}"
        if mention.sort == "amount":
            if isinstance(node, m.Use) and node.phrase.gives == TRUTH and node.numbers:
                return f'the "{self._quote(node.numbers[0])}" of {quoted}, or 0 if that was not done'
            return f"how much {quoted} really came to"
        if node.role == "action":
            return f"what {quoted} gave"
        return f"each {quoted} in turn" if node.role == "noun" else quoted
