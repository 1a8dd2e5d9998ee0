"""Says a card's text, and what it asks, in another language, from one template for each phrase."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Set
from dataclasses import dataclass
from typing import Any

from rulekit.cardtext.expansion import Expansion
from rulekit.cardtext.meanings.typed import Fact, Reading
from rulekit.cardtext.phrases.phrase_tree import Node
from rulekit.cardtext.phrases.prompts import capitalised
from rulekit.cardtext.vocabulary.constructions import CONSTRUCTIONS, SINGLE_WORDS
from rulekit.cardtext.vocabulary.leeway import WHOSE
from rulekit.cardtext.vocabulary.phrase import Phrase
from rulekit.definition.files.tree import listed
from rulekit.language.syntax.templates import pieces
from rulekit.presentation.locales.braces import LABEL, slots_in
from rulekit.presentation.locales.card_nouns import CardNouns, deed_for
from rulekit.presentation.locales.locale_files import Locale, LocaleEntry
from rulekit.presentation.locales.particles import UNIT
from rulekit.presentation.locales.reshaping import Reshaper, is_reminder

_LONGEST = 20_000
"""A template may repeat a slot, so nested ones could grow without bound."""
_DEFAULTS = {"sentence": "{effect}.", "caption": "{effect}"}
_WORD = re.compile(r"(?:\{[^{}]*\}|\S)+")
_ZONE = f"{LABEL}zone"

_Slots = Mapping[str, Node | str]
_Said = tuple[str, list[str]]
"""Some words, and the forms that are still to be applied to them."""


@dataclass(frozen=True)
class Gap:
    """The section and the key of a translation that is lacking, for the words at `offset`."""

    section: str
    key: str
    offset: int
    is_noun: bool = False
    """A noun can stand in the original. Without any other, the card could say something else."""


class _TooLong(Exception):
    pass


class CardTranslator:
    def __init__(self, locale: Locale, expansion: Expansion, label: Callable[[Any, str], str]) -> None:
        self._locale, self._expansion, self._label = locale, expansion, label

    def text(self, id: str) -> str | None:
        """None unless every phrase has a translation."""
        reading = self._expansion.readings.get(id)
        return self.translation(reading).whole(Translation.text) if reading and self._locale.entries else None

    def prompt(self, original: str) -> str | None:
        """For a prompt or a caption that was made from a card's text."""
        prompt = self._expansion.prompts.get(original)
        if not prompt or not self._locale.entries:
            return None
        reading = self._expansion.readings[prompt.component]
        reshaper = Reshaper(reading)
        slots: dict[str, Node | str] = {
            name: reshaper.part(node, prompt.id == "may") for name, node in prompt.slots.items()
        }
        slots["card"] = self._label("components", prompt.component)
        return self.translation(reading).whole(
            lambda each: capitalised(each.frame("card_prompts", prompt.id, slots))
        )

    def gaps(self, reading: Reading) -> list[Gap]:
        translation = self.translation(reading)
        translation.whole(Translation.text)
        return translation.gaps

    def translation(self, reading: Reading) -> Translation:
        return Translation(self._locale, reading, self._label)


class Translation:
    """Of one text. It goes on past what it cannot translate, and notes that in `gaps`."""

    def __init__(self, locale: Locale, reading: Reading, label: Callable[[Any, str], str]) -> None:
        self._locale, self._reading, self._label = locale, reading, label
        self._book, self._nouns = reading.book, CardNouns(locale, reading.book, label)
        self.gaps: list[Gap] = []

    def whole(self, words: Callable[[Translation], str]) -> str | None:
        try:
            said = words(self)
        except _TooLong:
            return None
        return said if all(gap.is_noun for gap in self.gaps) else None

    def text(self) -> str:
        sentences = Reshaper(self._reading).sentences(lambda node: any(self._entries(node)))
        said = [self.frame("connectives", "sentence", {"effect": each}) for each in sentences]
        return " ".join(map(capitalised, [*said, *self._goal()]))

    def _goal(self) -> Iterator[str]:
        """A goal is read as a longer text, and its count or its list goes into a field."""
        reading, components = self._reading, self._book.definition.components
        told = {name for step in reading.steps if isinstance(step, Fact) for name in step.fields}
        for name, value in reading.fields.items():
            if name not in told and name not in self._book.terms.reaction:
                ids = map(str, listed(value))
                values = ", ".join(self._label("components", id) if id in components else id for id in ids)
                yield self.frame(
                    "connectives", "goal_has", {"field": self._noun("fields", name), "value": values}
                )

    def frame(self, section: str, id: str, slots: _Slots) -> str:
        entry = self._locale.find(section, id)
        if not entry and id not in _DEFAULTS:
            self.gaps.append(Gap(section, id, 0))
        return self._fill(entry.text if entry else _DEFAULTS.get(id, ""), slots)

    def say(self, node: Node, forms: list[str]) -> _Said:
        phrase = node.phrase
        if node.role == "digits":
            return str(node.number), forms
        if node.role == "name":
            return self._label("components", phrase.subject), forms
        if node.role == "kind":
            return self._noun("kinds", phrase.subject, node.start), forms
        if node.role == "what":
            return self._noun(*self._nouns.counted(node.key), node.start), forms
        if node.role == "past" and (deed := deed_for(node.key, self._reading)):
            return self._phrase(Node(deed, node.start, node.end), forms, in_brief=True)
        is_run = node.wording and node.slots and node.role != "any"  # That is not the "any" of a choice.
        if is_run and (idiom := self._locale.find("phrases", self._reading.quote(node))):
            return self._worded(
                idiom, forms[0] if forms and forms[0] in idiom.variants else "plain", node, forms
            )
        if phrase.whole and node.role != "part":  # It waits for a verb, replaces it or forbids it.
            around = next((id for id in ("would", "ban") if phrase.is_marked(id)), "")
            return self._phrase(node, forms, in_brief=True, around=around)
        return self._phrase(node, forms)

    def _phrase(self, node: Node, forms: list[str], in_brief: bool = False, around: str = "") -> _Said:
        """`in_brief`, it can do without some of its slots."""
        whose = None if WHOSE in node.phrase.takes else node.slots.get(WHOSE)
        inner_forms = [] if around else forms
        found = self._choice(node, {*node.slots}, inner_forms, in_brief)
        if found or not whose:
            whose = None
        else:
            inner_forms = [] if whose.role != "own" or node.role not in ("action", "test") else inner_forms
            found = self._choice(node, {*node.slots} - {WHOSE}, inner_forms, in_brief)
        if not found:
            self.gaps.append(self._gap(node))
            for name, inner in node.slots.items():
                if name not in SINGLE_WORDS:
                    self.say(inner, [])
            return "", forms
        said, left = self._worded(*found, node, inner_forms)
        if around:
            said, left = self.frame("connectives", around, {"deed": said}), forms
        if whose and (id := self._whose_connective(node, whose)):
            return self.frame(
                "connectives", id, {"who": whose, "thing" if id == "owner" else "deed": said}
            ), forms
        return said, left if inner_forms else forms

    def _whose_connective(self, node: Node, whose: Node) -> str:
        """What says whose side a phrase is said from. None is needed for the side of whoever acts."""
        construction = CONSTRUCTIONS.get(node.phrase.id)
        if not construction and node.role not in ("action", "test", "trigger", "would", "change"):
            return "owner"
        if whose.role == "own":
            return ""
        if construction:
            return "haver" if construction.means == "compare" and "noun" in node.slots else "doer"
        first = (node.wording or node.phrase.wordings[0]).parts[0]
        subjects = self._book.lexicon.you - self._book.leeway.words("possessives")
        is_subject = node.phrase.whole or not isinstance(first, str) and first.keys & subjects
        return "doer" if is_subject else "on_behalf" if node.role == "action" else "owner"

    def _entries(self, node: Node) -> Iterator[LocaleEntry]:
        """That of the wording used, of the phrase's other wordings, of its template or of its connective."""
        phrase, find = node.phrase, self._locale.find
        wordings = [node.wording, *phrase.wordings, *(phrase.whole.wordings if phrase.whole else ())]
        if is_reminder(phrase):
            del wordings[1:]
        found = [find("phrases", wording.text) for wording in filter(None, wordings)]
        found += [find("templates", (phrase.whole or phrase).usage.template), find("connectives", phrase.id)]
        return filter(None, found)

    def _choice(
        self, node: Node, slots: Set[str], forms: list[str], in_brief: bool
    ) -> tuple[LocaleEntry, str] | None:
        """The wording for the form that is asked for, or else the fullest. None may leave out a slot."""
        for entry in self._entries(node):
            usual = (name for name in entry.variants if name not in self._locale.grammar.forms)
            fullest = sorted(usual, key=lambda name: -len(slots_in(entry.variants[name]) & slots))
            for name in (*(form for form in forms[:1] if form in entry.variants), *fullest):
                used = slots_in(entry.variants[name])
                placed = used | ({WHOSE} if _owns_zone(node) and _ZONE in entry.variants[name] else set())
                if slots <= {*placed, *SINGLE_WORDS} and (used <= slots or (in_brief and WHOSE not in used)):
                    return entry, name
        return None

    def _gap(self, node: Node) -> Gap:
        phrase = node.phrase
        if template := (phrase.whole or phrase).usage.template:
            return Gap("templates", template, node.start)
        if phrase.rule or node.role in ("part", "fact"):
            return Gap("phrases", phrase.wordings[0].text, node.start)
        return Gap("connectives", phrase.id, node.start)

    def _worded(self, entry: LocaleEntry, variant: str, node: Node, forms: list[str]) -> _Said:
        """A word goes with the slot in it, if the text does without that."""
        template = str(entry.variants[variant])
        if not slots_in(template) <= {*node.slots}:
            template = " ".join(word for word in _WORD.findall(template) if slots_in(word) <= {*node.slots})
        return self._fill(template, node.slots, node), forms[forms[:1] == [variant] :]

    def _fill(self, template: str, slots: _Slots, node: Node | None = None) -> str:
        inflect, said = self._locale.grammar.inflect, ""
        unit = self._nouns.unit(node) if node else ""
        for piece in pieces(template):
            if isinstance(piece, str):
                said += piece
            else:
                value, forms = slots.get(piece.code, inflect("", UNIT, unit)), piece.form.split()
                if isinstance(value, Node):
                    value, forms = self.say(value, forms)
                elif node and piece.code.startswith(LABEL):
                    value = self._labelled(piece.code, node)
                said += inflect(value, " ".join(forms), unit)
            if len(said) > _LONGEST:
                raise _TooLong
        return said

    def _labelled(self, code: str, node: Node) -> str:
        phrase: Phrase = node.phrase.whole or node.phrase
        labels = {"player": ("kinds", self._book.terms.players.kind), **phrase.usage.labels}
        if (label := labels.get(code.removeprefix(LABEL))) is None:
            self.gaps.append(self._gap(node))
            return ""
        noun = self._noun(*label, node.start)
        if code == _ZONE and _owns_zone(node):
            return self.frame("connectives", "owner", {"who": node[WHOSE], "thing": noun})
        return noun

    def _noun(self, section: str, id: str, offset: int = 0) -> str:
        noun = self._nouns.called(section, id)
        if noun.lacks:
            self.gaps.append(Gap(*noun.lacks, offset, is_noun=True))
        return noun.text


def _owns_zone(node: Node) -> bool:
    """Whether its "whose" is that of the zone that it names, and not whoever does it."""
    return WHOSE in node.slots and not node.phrase.whole
