"""Reads the locale files of one language: rulekit's own, then the game's, then each mod's."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any

from rulekit.cardtext.vocabulary.lexicon import fold
from rulekit.definition.files.bundle import Bundle
from rulekit.definition.files.sources import read_source
from rulekit.definition.files.validator import conform
from rulekit.definition.files.yaml_reader import read_tree
from rulekit.presentation.locales.braces import fits
from rulekit.presentation.locales.particles import Form, Grammar, apart
from rulekit.problems import DefinitionError, Problems, RulekitError, Source, Text, did_you_mean, printable

ORIGINAL = "en"
"""The language that needs no locale: everything is shown as it was written."""
OWN = -1
"""The layer of rulekit's own files. The game's is 0, and each mod's is one more."""

_FOLDER = Path(__file__).parent
_SECTIONS = ("sentences", "messages", "phrases", "templates", "words", "units", "connectives", "card_prompts")


@dataclass(frozen=True)
class LocaleEntry:
    key: Text
    text: Text
    layer: int
    variants: Mapping[str, Text]
    """For a phrase: by form, what stands in place of `text` with that form applied."""


@dataclass
class Locale:
    language: str = ORIGINAL
    entries: dict[tuple[str, str], LocaleEntry] = field(default_factory=dict)
    """By section and key. Each part of `names` is a section, and `cards` are among `components`."""
    grammar: Grammar = field(default_factory=Grammar)
    layers: dict[str, int] = field(default_factory=dict)
    """The layer of each of the definition's files, by name."""

    def find(self, section: str, key: str, original: str | None = None) -> LocaleEntry | None:
        """Nothing if a later mod has rewritten `original`, which the entry then no longer translates."""
        entry = self.entries.get((section, _key(section, key))) if self.entries else None
        return entry if entry and self.layer_of(original) <= max(entry.layer, 0) else None

    def layer_of(self, written: str | None) -> int:
        return (
            self.layers.get(written.place.source.name, len(self.layers)) if isinstance(written, Text) else 0
        )


def _key(section: str, text: str) -> str:
    """Spacing never matters, and capitals do not on a card."""
    return " ".join((fold(text) if section in ("phrases", "words") else text).split())


def languages(bundle: Bundle | None = None, *, own: bool = True) -> list[str]:
    """Each language that has a locale file. With `own`, rulekit's count too."""
    names = [source.name for source in _own_files() if own]
    names += [source.name for source in (bundle.locales if bundle else ())]
    return sorted(set(map(_language_of, names)))


def choose_language(wanted: str | None, bundle: Bundle | None = None) -> str:
    """`ko` for `KO` or `ko_KR.UTF-8`. Raises RulekitError if there is no such language."""
    known = list(dict.fromkeys([ORIGINAL, *languages(bundle)]))
    tag = _tag((wanted or ORIGINAL).partition(".")[0])
    for language in (tag, tag.partition("-")[0]):
        if language in known:
            return language
    hint = did_you_mean("", known) or "A language needs a file in the game's locales folder."
    raise RulekitError(printable(f'There is no translation into "{wanted}". {hint}'))


def load_locale(language: str, bundle: Bundle | None, problems: Problems) -> Locale:
    """What has a problem is left out."""
    locale = Locale(language)
    for layer, part in enumerate(bundle.parts if bundle else ()):
        locale.layers |= {source.name: layer for source in part.files}
    trees = []
    for layer, source in _sources(language, bundle):
        try:
            conformed = conform(read_tree(source, problems, all_prose=True), "locale", problems)
        except DefinitionError as error:
            problems.extend(error.problems)
            continue
        if () not in conformed.faults:
            for fault in conformed.faults:
                _drop(conformed.tree, fault[: 3 if fault[0] == "names" else 2])
            _add_grammar(locale.grammar, conformed.tree, problems)
            trees.append((conformed.tree, layer))
    for tree, layer in trees:
        _add(locale, tree, layer, problems)
    return locale


def _tag(name: str) -> str:
    return name.strip().casefold().replace("_", "-")


def _language_of(file: str) -> str:
    """Both `locales/ko.yaml` and `locales/ko/cards.yaml` are Korean."""
    parts = PurePosixPath(file).with_suffix("").parts
    after = max((n + 1 for n, part in enumerate(parts[:-1]) if part == "locales"), default=0)
    return _tag(parts[after])


@cache
def _own_files() -> tuple[Source, ...]:
    paths = sorted(_FOLDER.glob("??/**/*.yaml"))
    return tuple(
        read_source(path, f"rulekit/locales/{path.relative_to(_FOLDER).as_posix()}") for path in paths
    )


def _sources(language: str, bundle: Bundle | None) -> Iterator[tuple[int, Source]]:
    """A regional language, such as `pt-br`, builds on the general one."""
    wanted = list(dict.fromkeys([language.partition("-")[0], language]))
    yield from ((OWN, source) for source in _own_files() if _language_of(source.name) in wanted)
    for layer, part in enumerate(bundle.parts if bundle else ()):
        for each in wanted:
            yield from ((layer, source) for source in part.locales if _language_of(source.name) == each)


def _drop(tree: Any, path: tuple[Any, ...]) -> None:
    for step in path[:-1]:
        tree = tree.get(step, {})
    tree.pop(path[-1], None)


def _add(locale: Locale, tree: Any, layer: int, problems: Problems) -> None:
    for section, entries in [*tree.get("names", {}).items(), *((s, tree.get(s, {})) for s in _SECTIONS)]:
        where = "components" if section == "cards" else str(section)
        for key, value in entries.items():
            texts = value if isinstance(value, dict) else {"plain": value}
            if all(fits(where, key, text, locale.grammar, problems) for text in texts.values()):
                locale.entries[where, _key(where, key)] = LocaleEntry(key, texts["plain"], layer, texts)


def _add_grammar(grammar: Grammar, tree: Any, problems: Problems) -> None:
    for sound, endings in tree.get("sounds", {}).items():
        grammar.sounds |= {apart(ending): str(sound) for ending in endings}
    for name, form in tree.get("forms", {}).items():
        for sound in form.get("after", {}):
            if sound not in grammar.sounds.values():
                hint = did_you_mean(sound, grammar.sounds.values()) or 'List its endings under "sounds".'
                problems.add("unknown-name", sound.place, f'there is no sound "{sound}"', hint)
        grammar.forms[str(name)] = Form(
            apart(form.get("drop", "")),
            apart(form.get("add", "")),
            {str(sound): apart(ending) for sound, ending in form.get("after", {}).items()},
            {apart(old): apart(new) for old, new in form.get("irregular", {}).items()},
            str(form.get("keep", "")),
        )
