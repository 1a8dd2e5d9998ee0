"""Says a card's text, and what it asks, in another language, from one template for each phrase."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from rulekit.cardtext.expansion import Expansion
from rulekit.cardtext.meanings.typed import Reading
from rulekit.cardtext.phrases.phrase_tree import Node, joined
from rulekit.cardtext.phrases.prompts import capitalised
from rulekit.cardtext.vocabulary.constructions import SINGLE_WORDS
from rulekit.definition.kinds import lineage
from rulekit.language.syntax.templates import pieces
from rulekit.presentation.locales.braces import SENTENCE
from rulekit.presentation.locales.locale_files import Entry, Locale
from rulekit.presentation.locales.particles import UNIT

_LONGEST = 20_000
"""A template may repeat a slot, so nested ones could grow without bound."""
_DEFAULTS = {SENTENCE: "{effect}.", "caption": "{effect}"}


class _Untranslated(Exception):
    pass


class CardTranslator:
    def __init__(self, locale: Locale, expansion: Expansion, label: Callable[[Any, str], str]) -> None:
        self._locale, self._expansion, self._label = locale, expansion, label

    def text(self, id: str) -> str | None:
        """None unless every phrase has a translation: half of one could change what the card says."""
        reading = self._expansion.readings.get(id)
        if not reading or not self._locale.entries:
            return None
        template = self._template("connectives", SENTENCE)
        try:
            said = [self._fill(template, {"effect": _marked(each)}, reading) for each in reading.sentences]
        except _Untranslated:
            return None
        return " ".join(map(capitalised, said))

    def prompt(self, original: str) -> str | None:
        """For a prompt or a caption that was made from a card's text."""
        prompt = self._expansion.prompts.get(original)
        if not prompt or not self._locale.entries:
            return None
        slots: dict[str, Node | str] = {name: _marked(node) for name, node in prompt.slots.items()}
        slots["card"] = self._label("components", prompt.component)
        try:
            template = self._template("card_prompts", prompt.id)
            return capitalised(self._fill(template, slots, self._expansion.readings[prompt.component]))
        except _Untranslated:
            return None

    def gaps(self, reading: Reading) -> Iterator[Node]:
        """The phrases of a text that have no translation."""
        waiting = [*map(_marked, reading.sentences)]
        while waiting:
            node = waiting.pop()
            if not self._idiom(node, reading):
                waiting += node.slots.values()
                if node.role not in ("digits", "name", "kind", *SINGLE_WORDS) and not self._entry(node):
                    yield node

    def _idiom(self, node: Node, reading: Reading) -> Entry | None:
        """A translation of this very run of words."""
        return self._locale.find("phrases", reading.quote(node)) if node.wording and node.slots else None

    def _entry(self, node: Node) -> Entry | None:
        """That of the wording used, else of any other wording of the phrase, else of the connective."""
        for wording in filter(None, [node.wording, *node.phrase.wordings]):
            if entry := self._locale.find("phrases", wording.text):
                return entry
        return self._locale.find("connectives", node.phrase.id)

    def _template(self, section: str, id: str) -> str:
        if entry := self._locale.find(section, id):
            return entry.text
        if id not in _DEFAULTS:
            raise _Untranslated
        return _DEFAULTS[id]

    def _fill(self, template: str, slots: Mapping[str, Node | str], reading: Reading, unit: str = "") -> str:
        inflect, said = self._locale.grammar.inflect, ""
        for piece in pieces(template):
            if isinstance(piece, str):
                said += piece
            else:
                value, forms = slots.get(piece.code, inflect("", UNIT, unit)), piece.form.split()
                if isinstance(value, Node):
                    value, forms = self._say(value, forms, reading)
                said += inflect(value, " ".join(forms), unit)
            if len(said) > _LONGEST:
                raise _Untranslated
        return said

    def _say(self, node: Node, forms: list[str], reading: Reading) -> tuple[str, list[str]]:
        """The words, and the forms that are still to be applied to them."""
        if node.role == "digits":
            return str(node.number), forms
        if node.role == "name":
            return self._label("components", node.phrase.subject), forms
        if node.role == "kind":
            named = self._locale.find("kinds", node.phrase.subject)
            return named.text if named else self._expansion.phrasebook.kind_name(node.phrase.subject), forms
        entry = self._idiom(node, reading) or self._entry(node)
        if entry is None:
            raise _Untranslated
        template = entry.text
        if forms and forms[0] in entry.variants:
            template, forms = entry.variants[forms[0]], forms[1:]
        return self._fill(template, node.slots, reading, self._unit(node.slots.get("noun", node))), forms

    def _unit(self, noun: Node) -> str:
        phrase, kinds = noun.phrase, self._expansion.phrasebook.definition.kinds
        keys = [phrase.rule.id] if phrase.rule else []
        if phrase.gives and phrase.gives.base in kinds:
            keys += (kind.id for kind in lineage(kinds, phrase.gives.base))
        entries = (self._locale.find("units", key) for key in [*keys, "default"])
        return next((entry.text for entry in entries if entry), "")


def _marked(node: Node, outer: str = "", slot: str = "") -> Node:
    """Tells apart what English says alike, and puts back the words that show how far an "or" reaches."""
    slots = {name: _marked(inner, node.role, name) for name, inner in node.slots.items()}
    if node.role == "a" and (outer == "trigger" or (outer in ("is", "is_not") and slot == "other")):
        return joined("any", node.start, kind=slots["noun"])  # A description to match, not one to pick.
    if node.role in ("one_of", "both") and node["second"].role == node.role:
        return joined("listed", node.start, **slots)
    if node.role != "or":
        return replace(node, slots=slots)
    mixed = any(member.role == "and" for member in node.members())
    marked = joined("or_else" if mixed else "or", node.start, **slots)
    return joined("either", node.start, effect=marked) if outer in ("and", "then") else marked
