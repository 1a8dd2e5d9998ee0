"""Shows how a card's text was read: how far each word reaches, and what each reference means."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rulekit.api import Rules
from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.phrases.prompts import capitalised
from rulekit.cardtext.vocabulary.lexicon import fill_numbers, fold
from rulekit.cardtext.writing.unsaid import PLAYER, Unsaid, picks_in_heading
from rulekit.definition.files.tree import listed
from rulekit.definition.model import Component, Value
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
    "next_time": "Once, after {}:",
}
_SPANS = {
    "rest_of_turn": "Until the turn ends",
    "until_next_turn": "Until the player's next turn starts",
    "next_turn": "During the player's next turn",
    "rest_of_game": "For the rest of the game",
}
_POWERS = {
    "always": "The player may set this off in their turn, as often as they like:",
    "once_a_turn": "The player may set this off in their turn, once in each:",
    "once_a_game": "The player may set this off in their turn, once in the game:",
}
_HELD = {
    "anywhere": "Wherever the card is:",
    "zone": 'While the card is in "{}":',
    "reaction": "While the card is in a hand, with no sign to the others unless it is used:",
    "played": "The player may play the card from their hand at this moment:",
}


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
    """What is said of the whole card stands apart from its steps."""
    writer = _Steps(reading)
    apart = [step for step in reading.steps if isinstance(step, m.Fact | m.Permit | m.Held)]
    lines = [line for step in reading.steps if step not in apart for line in writer.of(step, 1)]
    heading = OutlineRow(0, "While it is in play:" if reading.standing else "When it is played:")
    return [
        *[heading] * bool(lines),
        *lines,
        *(line for step in apart for line in writer.of(step, 0)),
        *(_field(name, value) for name, value in reading.fields.items()),
    ]


def _field(name: str, value: Value) -> OutlineRow:
    return OutlineRow(0, f'Its "{name}" is set to: {", ".join(map(str, listed(value)))}')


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
        self._quote, self._unsaid, self._actor = (
            reading.quote,
            Unsaid(reading, in_full=True, rules=True),
            PLAYER,
        )

    def of(self, node: m.Meaning, depth: int) -> Iterator[OutlineRow]:
        match node:
            case m.Group(how="in_order"):
                for step in node.members:
                    yield from self.of(step, depth)
            case m.Group():
                yield from self._fork(node, depth)
            case m.Attempt():
                yield from self.of(node.tried, depth)
                tried = self._quote(node.tried.effect if isinstance(node.tried, m.May) else node.tried)
                done = "could be paid in full, and was" if node.price else "was done"
                yield from self._under(f'If "{tried}" {done}:', node.done, depth)
                yield from self._under(f'If "{tried}" was not done:', node.not_done, depth)
            case m.May():
                yield from self._under(
                    f"{capitalised(self._actor)} may do all of this, or none:", node.effect, depth
                )
            case m.Modifier():
                yield from self._under(f"{_SPANS[node.span]}:", node.effect, depth)
            case m.Trigger(span=str() as span):
                yield OutlineRow(depth, f"{_SPANS[span]}:")
                yield OutlineRow(depth + 1, "playing the card again adds this again", note=True)
                yield from self._governed(node, node.event, depth + 1)
            case m.Provided(test=part) | m.ForEach(over=part) | m.Trigger(event=part):
                yield from self._governed(node, part, depth)
            case m.As():
                yield from self._as_another(node, depth)
            case m.Power():
                yield from self._under(_POWERS[node.how], node.effect, depth)
            case m.Held(zone=zone):
                yield from self._under(
                    _HELD[node.how].format(zone and (zone.name or zone.id)), node.effect, depth
                )
            case m.Permit():
                yield OutlineRow(depth, f"It can be played only if {self._quote(node.test)}.")
                yield from self._notes(node.test, depth + 1, picks=False)
            case m.Fact() if not node.fields:
                yield OutlineRow(depth, f'"{self._quote(node)}" only says what the rules say anyway.')
            case m.Fact():
                pass  # The fields are listed last.
            case _:
                yield OutlineRow(depth, self._quote(node))
                yield from self._notes(node, depth + 1, picks=True)

    def _under(self, heading: str, node: m.Meaning | None, depth: int) -> Iterator[OutlineRow]:
        if node:
            yield OutlineRow(depth, heading)
            yield from self.of(node, depth + 1)

    def _fork(self, node: m.Group, depth: int) -> Iterator[OutlineRow]:
        many = self._quote(node.count) if node.count else "one"
        if node.count and getattr(node.count, "number", 0) != 1:
            many += ", all different, and does each as it is picked"
        yield OutlineRow(depth, f"{capitalised(self._unsaid.chooser(node, self._actor))} picks {many}:")
        for index, way in enumerate(node.members):
            yield from self._under("Or:" if index else "Either:", way, depth + 1)

    def _as_another(self, node: m.As, depth: int) -> Iterator[OutlineRow]:
        before, actor = self._actor, self._unsaid.actor(node)
        if actor == before and (actor == PLAYER or isinstance(node.who, m.Ref)):
            yield from self.of(node.effect, depth)
            return
        who = "the card's player" if actor == PLAYER else f'"{self._quote(node.who) or "they"}"'
        yield OutlineRow(depth, f"Done by {who}{', one after another' * node.who.is_plural}:")
        yield from self._notes(node.who, depth + 1, picks=True)
        self._actor = actor
        yield from self.of(node.effect, depth + 1)
        self._actor = before

    def _governed(
        self, node: m.Provided | m.ForEach | m.Trigger, part: m.Meaning, depth: int
    ) -> Iterator[OutlineRow]:
        words = str(part.number) if isinstance(part, m.Amount) and part.how == "number" else self._quote(part)
        heading = _HEADINGS[node.how]
        if part.role == "moment":
            heading = heading.replace("after {}", "at {}").replace("After {}", "At {}")
        elif part.role == "would":
            heading = heading.replace("after {}", "{}, in its place").replace(
                "After {}", "When {}, in its place"
            )
        elif isinstance(node, m.ForEach) and node.counted:
            heading = _HEADINGS["per"]
        yield OutlineRow(depth, heading.format(words or "of those"))
        yield from self._notes(part, depth + 1, picks_in_heading(node))
        yield from self.of(node.effect, depth + 1)
        if isinstance(node, m.Provided):
            yield from self._under("Otherwise:", node.otherwise, depth)

    def _notes(self, node: m.Meaning, depth: int, picks: bool) -> Iterator[OutlineRow]:
        notes = dict.fromkeys(self._unsaid.of(node, self._actor, picks))
        return (OutlineRow(depth, note, note=True) for note in notes)
