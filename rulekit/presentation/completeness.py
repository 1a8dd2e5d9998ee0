"""What `check` says about translations: broken files, what has no translation, and what is out of date."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from rulekit.cardtext.phrases.phrase_tree import Node
from rulekit.compiler import Compiled
from rulekit.definition.files.bundle import Bundle
from rulekit.definition.files.tree import listed
from rulekit.definition.kinds import lineage
from rulekit.definition.model import Definition
from rulekit.engine.program import PASS
from rulekit.language.syntax.templates import blanks, pieces
from rulekit.language.types import NUMBER
from rulekit.presentation.display.section import Display
from rulekit.presentation.locales.card_translator import CardTranslator
from rulekit.presentation.locales.locale_files import (
    ORIGINAL,
    OWN,
    Locale,
    choose_language,
    languages,
    load_locale,
)
from rulekit.presentation.locales.originals import own_wordings, report_templates
from rulekit.presentation.words import Words
from rulekit.problems import Place, Problem, Problems, Text, did_you_mean

_NAMED = 5


@dataclass(frozen=True)
class Wanted:
    """Something that players read, and the section and key that would translate it."""

    section: str
    key: str
    place: Place
    original: str | None = None


def check_locales(compiled: Compiled, bundle: Bundle, language: str | None = None) -> list[Problem]:
    """For `language`, or else for each one that has a file, in brief. Raises RulekitError."""
    found: list[Problem] = []
    for each in [choose_language(language, bundle)] if language else languages(bundle, own=False):
        problems = Problems()
        locale = load_locale(each, bundle, problems)
        if not problems.errors:
            _report_unused(compiled, locale, bundle, problems)
            report_templates(compiled.definition, locale, problems)
        found += problems
        if problems.errors or each == ORIGINAL:
            continue
        gaps = untranslated(compiled, locale)
        found += [_notice(gap, each) for gap in gaps] if language else _summaries(gaps, locale)
    return found


def _summaries(gaps: list[Wanted], locale: Locale) -> Iterator[Problem]:
    """One quiet notice for the game, and one for each mod, as nobody asked for this language."""
    groups: dict[int | None, list[Wanted]] = {}
    for gap in gaps:
        groups.setdefault(locale.layers.get(gap.place.source.name), []).append(gap)
    for group in groups.values():
        if len(group) == 1:
            yield replace(_notice(group[0], locale.language), quiet=True)
            continue
        keys = [f'"{textwrap.shorten(gap.key, 40, placeholder=" ...")}"' for gap in group[:_NAMED]]
        message = f'{len(group)} texts have no "{locale.language}" translation: '
        message += ", ".join(keys + ["..."] * (len(group) > _NAMED))
        hint = f"--lang {locale.language} lists each one."
        yield Problem("missing-translation", group[0].place, message, hint, notice=True, quiet=True)


def untranslated(compiled: Compiled, locale: Locale) -> list[Wanted]:
    wanted = [*_names(compiled, locale), *_sentences(compiled), *_phrases(compiled, locale)]
    gaps = (each for each in wanted if not locale.find(each.section, each.key, each.original))
    return list({(gap.section, gap.key): gap for gap in gaps}.values())


def _notice(gap: Wanted, language: str) -> Problem:
    by_wording = gap.section in ("sentences", "phrases", "templates", "words", "connectives", "card_prompts")
    key = textwrap.shorten(gap.key, 120, placeholder=" ...")
    what = f'"{key}"' if by_wording else f'the name of "{key}"'
    where = gap.section if by_wording else f"names: {gap.section}"
    hint = f'Add it to locales/{language}.yaml, under "{where}".'
    return Problem(
        "missing-translation", gap.place, f'{what} has no "{language}" translation', hint, notice=True
    )


def _nameable(game: Definition) -> dict[str, Mapping[str, Any]]:
    """By section and id, each with the `id` as it was written."""
    sections = ("components", "kinds", "zones", "dice", "phases", "actions", "options", "endings")
    found: dict[str, Mapping[str, Any]] = {section: getattr(game, section) for section in sections}
    found["variables"] = {each.id: each for each in game.all_variables}
    found["fields"] = {id: each for kind in game.kinds.values() for id, each in kind.fields.items()}
    return found


def _names(compiled: Compiled, locale: Locale) -> Iterator[Wanted]:
    words = Words(compiled, locale)
    shown = _shown_ids(compiled.definition) | {
        ("kinds", node.phrase.subject)
        for root in _card_nodes(compiled)
        for node in root.walk()
        if node.role == "kind"
    }
    for section, entries in _nameable(compiled.definition).items():
        for id, entry in entries.items():
            if (section, id) in shown:
                name = getattr(entry, "name", None)
                where = "cards" if section == "components" and entry.is_card else section
                if name and not re.search(r"[^\W\d_]{2}|[^\W\x00-\x7f]", name):
                    continue  # Such as "10", "Q" or a suit.
                if not locale.find(section, id, name) and not (name and words.text(name) != name):
                    yield Wanted(where, id, (name or entry.id).place, name)
    for question in compiled.program.asks:
        if question.answer and (verb := question.answer.labels.prefix.removesuffix(":")):
            yield Wanted("verbs", verb, question.place)


def _card_nodes(compiled: Compiled) -> Iterator[Node]:
    expansion = compiled.expansion
    for reading in expansion.readings.values():
        yield from reading.sentences
    for prompt in expansion.prompts.values():
        yield from prompt.slots.values()


def _shown_ids(game: Definition) -> set[tuple[str, str]]:
    squares = {id for board in game.boards.values() for id in (*board.squares, *board.lattice)}
    components = [each for each in game.components.values() if each.copies]
    drawn = ("at", "turned") if game.open_board else ()
    card_kinds = {each.kind for each in components if each.is_card}
    return {
        *(("components", each.id) for each in components if not each.parts and each.id not in squares),
        *(
            ("variables", each.id)
            for each in game.all_variables
            if each.seen_by != "nobody" and each.id not in drawn
        ),
        *(("kinds", kind) for kind in card_kinds),
        *(
            ("fields", id)
            for kind in card_kinds
            for wider in lineage(game.kinds, kind)
            for id in wider.fields
        ),
        *((section, id) for section in ("zones", "dice", "phases") for id in getattr(game, section)),
        *(("actions", id) for id in game.actions if id != PASS),
        *(("endings", id) for id, ending in game.endings.items() if not ending.says),
    }


def _sentences(compiled: Compiled) -> Iterator[Wanted]:
    game, expansion = compiled.definition, compiled.expansion
    texts: list[Text | None] = [game.name, game.about]
    for entries in _nameable(compiled.definition).values():
        texts += (getattr(entry, key, None) for entry in entries.values() for key in ("says", "prompt"))
    texts += (variable.says for variable in game.all_variables)
    texts += (entry.about for entry in game.actions.values())
    texts += (rule.says for rule in game.rules.values())
    texts += (question.prompt.template for question in compiled.program.asks if question.prompt)
    for id, component in game.components.items():
        if component.copies:
            texts += (
                component.flavor,
                component.printed or (None if id in expansion.readings else component.text),
            )
    for id in game.actions:
        parts = compiled.signatures[f"actions.{id}"][0]
        texts += (
            Text(name, game.actions[id].id.place)
            for name, type in parts.items()
            if type == NUMBER and len(parts) > 1
        )
    texts += Display(compiled, pictured=True).texts
    texts += _on_paper(game.sections.get("print", {}))
    for outer in [*filter(None, texts)]:
        for blank in blanks(outer):  # Text in quotes between the braces is shown too.
            found = re.finditer(r'"([^"]+)"', blank.code)
            texts += (outer.part(blank.offset + m.start(1), blank.offset + m.end(1)) for m in found)
    for text in texts:
        if text and text not in expansion.prompts and _has_words(text):
            yield Wanted("sentences", text, text.place)


def _on_paper(keys: Mapping[str, Any]) -> Iterator[Text]:
    """The words in the `print` section, or in one of its styles."""
    for key in ("corner", "type", "footer", "title", "caption", "beside"):
        yield from listed(keys.get(key))
    for topic in keys.get("rules", {}).items():
        yield from topic
    inner = (each for key in ("kinds", "cards", "icons") for each in keys.get(key, {}).values())
    for each in (*inner, keys.get("back")):
        yield from _on_paper(each) if isinstance(each, Mapping) else ()


def _has_words(template: str) -> bool:
    return any(isinstance(piece, str) and re.search(r"[^\W\d_]", piece) for piece in pieces(template))


def _phrases(compiled: Compiled, locale: Locale) -> Iterator[Wanted]:
    """All of the game's own, which any new card may use, and the standard ones that some card does use."""
    expansion = compiled.expansion
    translator = CardTranslator(locale, expansion, Words(compiled, locale).label)
    for wordings in own_wordings(expansion.phrasebook):
        if not any(locale.find("phrases", text) for text in wordings):
            yield Wanted("phrases", wordings[0], wordings[0].place)
    for reading in expansion.readings.values():
        component = reading.component
        if component.copies and not locale.find("sentences", component.printed or component.text or ""):
            for gap in translator.gaps(reading):
                wording = gap.key if gap.section == "phrases" else None
                place = wording.place if isinstance(wording, Text) else reading.text.at(gap.offset)
                yield Wanted(gap.section, gap.key, place)
    for prompt in expansion.prompts.values():
        if prompt.id != "caption":
            yield Wanted("card_prompts", prompt.id, expansion.readings[prompt.component].text.place)


def _report_unused(compiled: Compiled, locale: Locale, bundle: Bundle, problems: Problems) -> None:
    """An entry of the last layer that translates nothing. A later mod may well have removed the others'."""
    game, nameable = compiled.definition, _nameable(compiled.definition)
    sentences = [each.key for each in _sentences(compiled)]
    written = " ".join(" ".join(source.text for part in bundle.parts for source in part.files).split())
    written = written.replace("_", " ").casefold()
    for (section, key), entry in locale.entries.items():
        if entry.layer == OWN or entry.layer < len(bundle.mods) or bundle.sets:
            continue
        if section in nameable and key not in nameable[section] and key not in game.removed:
            message, hint = (
                f'the game has no "{key}" among its {section}',
                did_you_mean(key, nameable[section]),
            )
            problems.notice("no-effect", entry.key.place, message, hint)
        elif section in ("sentences", "phrases") and key.replace("_", " ").casefold() not in written:
            # Without a slot, a phrase may be a run of words that only some later card will have.
            known = key in (" ".join(each.split()) for each in sentences)
            if not known and (section == "sentences" or "{" in key):
                hint = "If the original was reworded, put its new wording here and look over the translation."
                problems.notice(
                    "no-effect", entry.key.place, "the game has no such text, so this is not used", hint
                )
