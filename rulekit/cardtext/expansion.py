"""Reads every text that runs, and gives the code that it adds to the game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from rulekit.cardtext.code.lasting_text import Writer
from rulekit.cardtext.code.powers import power_action
from rulekit.cardtext.code.statement_run import CardDraft, Output
from rulekit.cardtext.meanings.typed import Reading
from rulekit.cardtext.phrases.prompts import Prompt
from rulekit.cardtext.vocabulary.lexicon import Refusal
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.definition.kinds import lineage
from rulekit.definition.model import Component, Definition
from rulekit.language.syntax.nodes import Additions, Block
from rulekit.problems import Problems, Text


@dataclass(frozen=True)
class Expansion(Additions):
    """A played text that was refused has an empty effect."""

    phrasebook: Phrasebook
    readings: Mapping[str, Reading]
    """By component, for each text that runs."""
    prompts: Mapping[str, Prompt]
    """By the text of each prompt and caption that the effects and hooks hold."""


def text_setting(definition: Definition, component: Component) -> str:
    """`played`, `standing`, or `plain` for a text that is only shown."""
    if component.effect or component.hooks or component.by_hand:
        return "plain"
    settings = (kind.text for kind in lineage(definition.kinds, component.kind) if kind.text)
    return next(settings, "played" if component.is_card else "plain")


def expand(definition: Definition, problems: Problems) -> Expansion:
    book, output = Phrasebook(definition, problems), Output()
    running = [
        (component, component.text, setting == "standing")
        for component in definition.components.values()
        if component.text and (setting := text_setting(definition, component)) != "plain"
    ]
    readings = _read(book, running, problems) if running else {}
    effects: dict[str, Block] = {component.id: () for component, _, standing in running if not standing}
    for id, reading in readings.items():
        # An entry with no copies is not in the game, so its text is checked and does nothing.
        effect = Writer(CardDraft(reading, output)).effect() if reading.component.copies else ()
        if not reading.standing:
            effects[id] = effect
    actions = power_action(output)
    if wider := next((each.book for each in readings.values() if each.book.is_wider), None):
        from rulekit.cardtext.derived.linker import link

        link(
            wider,
            [effects[id] for id in effects if id in readings and readings[id].book.is_wider],
            output,
            problems,
        )
    return Expansion(
        effects,
        output.hooks,
        output.variables,
        book,
        readings,
        output.prompts,
        rules=output.rules,
        actions=actions,
    )


def with_facts(definition: Definition, expansion: Expansion) -> Definition:
    """With the fields that texts fill in, such as when a card may be played."""
    told = {id: each for id, each in expansion.readings.items() if each.fields}
    filled = {
        id: replace(each, fields={**each.fields, **told[id].fields}) if id in told else each
        for id, each in definition.components.items()
    }
    return replace(definition, components=filled) if told else definition


def _read(
    book: Phrasebook, running: Sequence[tuple[Component, Text, bool]], problems: Problems
) -> dict[str, Reading]:
    from rulekit.cardtext.edition import Unread
    from rulekit.cardtext.reader import TextReader  # Only a game with card text pays for this.

    first = running[0][1]
    if not book.connectives and problems.errors:
        return {}  # A phrase file with a fault is left out whole.
    if not (book.lost or book.definition.broken):
        if (
            not book.newer
            and book.connectives
            and not any(phrase.role in ("action", "change") for phrase in book.rules)
        ):
            hint = 'Give its rules a "reads", or give the card an "effect", or give its kind "text: plain".'
            problems.add(
                "missing-phrases",
                first.place,
                "this text should run, but the game has no phrases to read it with",
                hint,
            )
            return {}
        if not book.connectives:
            hint = 'Add "standard/phrases" to the "include" list in game.yaml.'
            problems.add(
                "missing-phrases",
                first.place,
                "this text should run, but the game does not include the standard phrases",
                hint,
            )
            return {}
    try:
        reader = TextReader(book, [text for _, text, _ in running], problems)
    except Refusal as refusal:
        problems.add(refusal.code, first.place, refusal.message, refusal.hint)
        return {}
    readings = {}
    for component, text, standing in running:
        try:
            readings[str(component.id)] = reading = reader.read(component, text, standing)
            for notice in reading.notices:
                problems.notice(notice.code, text.at(notice.offset, notice.end), notice.message, notice.hint)
        except Refusal as refusal:  # The grammar is past its limit.
            problems.add(refusal.code, first.place, refusal.message, refusal.hint)
            return {}
        except Unread as unread:
            for reason in unread.refusals:
                problems.add(reason.code, text.at(reason.offset, reason.end), reason.message, reason.hint)
    return readings
