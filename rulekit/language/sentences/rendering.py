"""Says a reading again in another language, from one template for each phrase.

A template has the phrase's slots in braces. `{effect:may}` asks for that slot in the form called `may`:

1. If the slot's own template is a map of forms and has that one, it is used.
2. Otherwise its `plain` form is used, and each `{slot:*}` in it passes the request further in. So
   `"{first:and} {second:*}"` lets the last verb of a run take whatever ending the whole run needs.
3. If nothing takes the request, `inflect` gets the finished words and the form: the place for particles.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from rulekit.language.sentences.connectives import SIGNATURES
from rulekit.language.sentences.phrasebook import Phrasebook
from rulekit.language.sentences.prompts import Prompt, capitalised, escaped
from rulekit.language.sentences.reading import Node, Reading, joined
from rulekit.language.templates import Blank, blanks, pieces

Template: TypeAlias = str | Mapping[str, str]

PLAIN = "plain"
_PASS_ON = "*"
_READ_AS_OTHERS = frozenset({"comma", "listed", "if_else"})
_PROMPT_SLOTS = {"pick": ("card", "effect", "noun")}


@dataclass(frozen=True)
class Entry:
    """Something to translate."""

    id: str
    slots: tuple[str, ...]
    source: str


def entries(book: Phrasebook) -> list[Entry]:
    """Every template that a full translation has.

    It may also have `names.ID` and `kinds.ID` (default: the game's own), `digits` with the slot `number`, and
    `sentence` with the slot `text` (default: the text and a full stop).
    """
    found = []
    for phrase in book.worded:
        if phrase.id not in _READ_AS_OTHERS:
            wording = phrase.wordings[0]
            slots = SIGNATURES[phrase.id][0][1] if phrase.id in SIGNATURES else wording.slots
            found.append(Entry(phrase.id, tuple(slots), str(wording.text)))
    for id, text in book.prompts.items():
        found.append(Entry(f"prompts.{id}", _PROMPT_SLOTS.get(id, ("card", "effect")), str(text)))
    return found


class Untranslated(LookupError):
    """`ids` have no template, or one that leaves a slot out or has a slot too many."""

    def __init__(self, ids: list[str]) -> None:
        super().__init__(*ids)
        self.ids = ids


class Renderer:
    def __init__(
        self,
        book: Phrasebook,
        templates: Mapping[str, Template],
        inflect: Callable[[str, str], str] = lambda words, form: words,
    ) -> None:
        self._book, self._templates, self._inflect = book, templates, inflect

    def text(self, reading: Reading) -> str:
        """The whole card, or `Untranslated`: half a translation could change what it says."""
        sentences = [_marked(sentence) for sentence in reading.sentences]
        self._check(*sentences)
        template = self._templates.get("sentence", "{text}" + self._book.lexicon.full_stop)
        return " ".join(capitalised(self._fill(template, {"text": sentence})) for sentence in sentences)

    def prompt(self, prompt: Prompt) -> str:
        """What replaces the text under which `Expansion.prompts` lists it. Its braces are doubled."""
        id = f"prompts.{prompt.id}"
        template = "{effect}" if prompt.id == "caption" else self._templates.get(id)
        slots = {name: _marked(node) for name, node in prompt.slots.items()}
        if template is None or not _slots_of(template) <= {"card", *slots}:
            raise Untranslated([id])
        self._check(*slots.values())
        name = self._book.definition.components[prompt.component].name
        card = self._fill(self._templates.get(f"names.{prompt.component}", escaped(name)), {})
        return escaped(capitalised(self._fill(template, {"card": card, **slots})))

    def _check(self, *trees: Node) -> None:
        if ids := [node.phrase.id for tree in trees for node in tree.walk() if not self._fits(node)]:
            raise Untranslated(list(dict.fromkeys(ids)))

    def _fits(self, node: Node) -> bool:
        template, slots = self._template(node), {"number"} if node.role == "digits" else set(node.slots)
        if template is None or (not isinstance(template, str) and PLAIN not in template):
            return False
        return all(_slots_of(form) == slots for form in _forms(template))

    def _template(self, node: Node) -> Template | None:
        own = None
        if node.role == "digits":
            own = "{number}"
        elif node.role == "name":
            own = escaped(self._book.definition.components[node.phrase.subject].name)
        elif node.role == "kind":
            own = escaped(self._book.kind_name(node.phrase.subject))
        return self._templates.get(node.phrase.id, own)

    def _fill(self, template: Template, slots: Mapping[str, Node | str], form: str = "") -> str:
        if not isinstance(template, str):
            template, form = (template[form], "") if form in template else (template.get(PLAIN, ""), form)
        parts = list(pieces(template))
        words = "".join(part if isinstance(part, str) else self._slot(part, slots, form) for part in parts)
        passed_on = any(isinstance(part, Blank) and part.form == _PASS_ON for part in parts)
        return self._inflect(words, form) if form and not passed_on else words

    def _slot(self, blank: Blank, slots: Mapping[str, Node | str], asked: str) -> str:
        value, form = slots.get(blank.code, ""), asked if blank.form == _PASS_ON else blank.form
        if isinstance(value, str):
            return self._inflect(value, form) if form else value
        inner: Mapping[str, Node | str] = (
            {"number": str(value.number)} if value.role == "digits" else value.slots
        )
        return self._fill(self._template(value) or "", inner, form)


def _forms(template: Template) -> Iterator[str]:
    yield from [template] if isinstance(template, str) else template.values()


def _slots_of(template: Template) -> set[str]:
    return {blank.code for form in _forms(template) for blank in blanks(form)}


def _marked(node: Node, outer: str = "") -> Node:
    """Puts back the words that show how far an "or" reaches, where it is mixed with other steps."""
    slots = {name: _marked(inner, node.role) for name, inner in node.slots.items()}
    if node.role != "or":
        return Node(node.phrase, node.start, node.end, slots, number=node.number)
    mixed = any(member.role == "and" for member in node.members())
    marked = joined("or_else" if mixed else "or", node.start, **slots)
    return joined("either", node.start, effect=marked) if outer in ("and", "then") else marked
