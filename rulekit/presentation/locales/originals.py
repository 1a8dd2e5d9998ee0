"""The wordings and the templates that a locale's card phrases translate."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from rulekit.cardtext.derived.templates import read_words
from rulekit.cardtext.vocabulary.leeway import WHOSE
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.definition.files.tree import listed
from rulekit.definition.model import Definition
from rulekit.presentation.locales.braces import slots_in
from rulekit.presentation.locales.locale_files import OWN, Locale
from rulekit.problems import Problems, Text, did_you_mean


def template_wordings(game: Definition) -> dict[str, list[Text]]:
    """By id, for each standard template that has any."""
    sections: Mapping[str, Any] = read_words(game.words)
    return {
        f"{sort}.{name}": wordings
        for sort, section in sections.items()
        if isinstance(section, Mapping)
        for name, entry in section.get("rules", {}).items()
        if (wordings := [text for key in ("reads", "whenever") for text in listed(entry.get(key, ()))])
    }


def own_wordings(book: Phrasebook) -> Iterator[list[Text]]:
    """Those of each of the game's phrases. The triggers of one rule are alike if their slots are."""
    yield from ([wording.text for wording in phrase.wordings] for phrase in book.rules)
    facts = (entry for entry in book.newer.get("facts", {}).values() if entry.get("sets"))
    for entry in (*book.newer.get("rules", {}).values(), *facts):
        alike: dict[frozenset[str] | None, list[Text]] = {None: [*listed(entry.get("reads", ()))]}
        for text in listed(entry.get("whenever", ())):
            alike.setdefault(slots_in(text), []).append(text)
        yield from filter(None, alike.values())


def report_templates(game: Definition, locale: Locale, problems: Problems) -> None:
    """A faulty one is not used."""
    entries = [entry for (section, _), entry in locale.entries.items() if section == "templates"]
    if not (entries := [entry for entry in entries if entry.layer != OWN]):
        return
    known = template_wordings(game)
    for entry in entries:
        if entry.key not in known:
            hint = did_you_mean(entry.key, known)
            problems.notice("no-effect", entry.key.place, f'there is no template "{entry.key}"', hint)
            continue
        slots = {WHOSE}.union(*map(slots_in, known[entry.key]))
        for text in entry.variants.values():
            for slot in sorted(slots_in(text) - slots):
                message = f"the original has no {{{slot}}}"
                problems.notice(
                    "bad-translation", text.at(text.find(slot)), message, did_you_mean(slot, slots)
                )
