"""Shows how a card's text was read: how far each word reaches, and what each reference means."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rulekit.api import Rules
from rulekit.cardtext.meanings.phrase_tree import Mention, Node, Reading
from rulekit.cardtext.vocabulary.connectives import EVERY, TRIGGERS
from rulekit.cardtext.vocabulary.lexicon import fill_numbers, fold
from rulekit.cardtext.vocabulary.phrasebook import NUMBER, TRUTH
from rulekit.definition.files.tree import one_line
from rulekit.definition.model import Component
from rulekit.problems import RulekitError, did_you_mean

_HEADINGS = {
    "if": "If {condition}:",
    "only_if": "If {condition}:",
    "unless": "Unless {condition}:",
    "while": "While {condition}:",
    "may": "The player may do all of this, or none:",
    "for_each": "Once for each {noun}, counted at the start:",
    "per": "Once for each {noun}, counted at the start:",
    "times": "{count} times, with new choices:",
    "repeat": "{count} times, with new choices:",
    "twice": "2 times, with new choices:",
    "whenever": "Each time after {trigger}:",
    "once_a_turn": "After {trigger}, until it has been used in that turn:",
    "once_a_game": "After {trigger}, until it has been used:",
    "first_time": "After {trigger}, the first time in each turn:",
    "whenever_this_turn": "Until the turn ends, each time after {trigger}:",
    "next_time": "Once more this turn, after {trigger}:",
    "this_turn": "Until the turn ends:",
}
_PICKED = {
    "a": "the player picks one",
    "one_of": "the player picks one of these",
    "random": "chance picks one",
    "exactly": "the player picks that many different ones, or all if there are fewer",
    "up_to": "the player picks different ones, and may stop early",
    "any_number": "the player picks different ones, and may stop early",
    "at_most": "the player picks the number, from 0",
} | dict.fromkeys(EVERY, "every one of them")
_TESTED = {"a": "any one will do", "one_of": "any one will do"} | dict.fromkeys(EVERY, "every one of them")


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


def explain(rules: Rules, wanted: str) -> Explanation:
    """`wanted` is the id or the name of a card, or of anything else with a text."""
    card = _find(rules, wanted)
    reading = rules.compiled.expansion.readings.get(card.id)
    if reading:
        heading = "While it is in play:" if reading.standing else "When it is played:"
        lines = [
            OutlineRow(0, heading),
            *(line for step in reading.plan for line in _Steps(reading).of(step, 1)),
        ]
    elif code := card.effect or next((hook.id for hook in card.hooks.values()), None):
        lines = [OutlineRow(0, f"Its text is only shown. What it does is in code, at {code.place}.")]
    else:
        lines = [
            OutlineRow(
                0, 'Its text is only shown: its kind has "text: plain".' if card.text else "It has no text."
            )
        ]
    text = fill_numbers(card.text or "", card.numbers).strip()
    at = (card.text or card.id).place
    return Explanation(
        str(card.id), str(card.name), text, at.source.name, at.line, bool(reading), tuple(lines)
    )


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
    def __init__(self, reading: Reading) -> None:
        self._reading, self._quote = reading, reading.quote

    def of(self, node: Node, depth: int) -> Iterator[OutlineRow]:
        if node.role in ("and", "then"):
            for step in node.members():
                yield from self.of(step, depth)
        elif node.role == "or":
            yield OutlineRow(depth, "The player picks one:")
            for index, way in enumerate(node.members()):
                yield from self._under("Or:" if index else "Either:", way, depth + 1)
        elif node.role == "branch":
            yield from self.of(node["tried"], depth)
            tried = node["tried"]["effect"] if node["tried"].role == "may" else node["tried"]
            for arm, verdict in (("done", "was done"), ("not_done", "was not done")):
                if arm in node.slots:
                    yield from self._under(f'If "{self._quote(tried)}" {verdict}:', node[arm], depth)
        elif node.role in _HEADINGS:
            yield from self._governed(node, depth)
        else:
            yield OutlineRow(depth, self._quote(node))
            yield from self._notes(node, depth + 1, _PICKED)

    def _under(self, heading: str, node: Node, depth: int) -> Iterator[OutlineRow]:
        yield OutlineRow(depth, heading)
        yield from self.of(node, depth + 1)

    def _governed(self, node: Node, depth: int) -> Iterator[OutlineRow]:
        parts = {
            name: inner for name, inner in node.slots.items() if name not in ("effect", "change", "other")
        }
        yield OutlineRow(
            depth, _HEADINGS[node.role].format_map({name: self._quote(n) for name, n in parts.items()})
        )
        for name, part in parts.items():
            yield from self._notes(part, depth + 1, _PICKED if name == "count" else _TESTED)
        if node.role in TRIGGERS and not self._reading.standing:
            yield OutlineRow(depth + 1, "playing the card again adds this again", note=True)
        yield from self.of(node["change" if "change" in node.slots else "effect"], depth + 1)
        if "other" in node.slots:
            yield from self._under("Otherwise:", node["other"], depth)

    def _notes(self, node: Node, depth: int, meanings: dict[str, str]) -> Iterator[OutlineRow]:
        if rule := node.phrase.rule:
            if node.role in ("action", "change", "trigger", "test"):
                yield OutlineRow(depth, f"the rule {rule.id}, at {rule.id.place}", note=True)
            elif rule.about:
                yield OutlineRow(depth, f'"{self._quote(node)}": {one_line(rule.about)}', note=True)
        elif node in self._reading.links:
            yield OutlineRow(
                depth, f'"{self._quote(node)}" means {self._meant(self._reading.links[node])}', note=True
            )
        elif node.role in meanings:
            yield OutlineRow(depth, f'"{self._quote(node)}": {meanings[node.role]}', note=True)
        listed = node.role in ("one_of", "both")
        for inner in node.members() if listed else node.slots.values():
            yield from self._notes(inner, depth, {} if node.role == "one_of" else meanings)

    def _meant(self, mention: Mention) -> str:
        node, quoted = mention.node, f'"{self._quote(mention.node)}"'
        if node.role == "trigger":
            return f"the {mention.kind.replace('_', ' ') or 'amount'} of {quoted}"
        if mention.sort == "amount":
            numbers = [n for slot, n in node.slots.items() if node.phrase.takes.get(slot) == NUMBER]
            if node.phrase.gives == TRUTH and numbers:
                return f'the "{self._quote(numbers[0])}" of {quoted}, or 0 if that was not done'
            return f"how much {quoted} really came to"
        if node.role == "action":
            return f"what {quoted} gave"
        return f"each {quoted} in turn" if node.role == "noun" else quoted
