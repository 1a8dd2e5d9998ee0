"""Fills in the standard words' templates for each of a game's topics, and so gives its derived rules."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any

from rulekit.cardtext.derived.topics import Topic, Topics
from rulekit.cardtext.vocabulary.phrase import Usage
from rulekit.cardtext.vocabulary.terms import ROLES, Terms
from rulekit.definition.files.resources import standard_words
from rulekit.definition.files.tree import listed
from rulekit.definition.files.validator import conform
from rulekit.definition.files.yaml_reader import read_tree
from rulekit.definition.model import Rule
from rulekit.problems import Problems, Source, Text

OWN = "own"
"""The sort of the topic whose templates are the game's own `newer` rules."""
_CODE = ("do", "is")
_TARGETS = ("adjusts", "before", "after", "instead", "adjust", "until")
_HELPERS = tuple(f"{name}_" for name in (*ROLES, "piece"))
_PLACEHOLDER = re.compile(r"\b[A-Z][A-Z_]+\b")


@cache
def read_words(sources: tuple[Source, ...]) -> dict[str, Any]:
    """By section. Raises DefinitionError for words that a damaged save brought along."""
    problems, sections = Problems(), dict[str, Any]()
    for source in sources:
        tree = read_tree(source, problems)
        if sources != standard_words():
            conform(tree, "phrases#/$defs/words", problems)
        problems.raise_errors()
        assert isinstance(tree, Mapping)
        sections = _merged(sections, tree)
    return sections


def _merged(one: Mapping[str, Any], other: Mapping[str, Any]) -> dict[str, Any]:
    both = {
        key
        for key in one.keys() & other.keys()
        if isinstance(one[key], Mapping) and isinstance(other[key], Mapping)
    }
    return {
        **one,
        **{key: _merged(one[key], value) if key in both else value for key, value in other.items()},
    }


@dataclass(eq=False)
class Instance:
    """A rule, a variable or a hook of a template, for one topic."""

    topic: Topic
    section: str
    name: Text
    entry: Mapping[str, Any]
    needs: dict[str, Instance] = field(default_factory=dict)
    """What each name in its code stands for, where that is another of these."""
    backer: tuple[Rule, Mapping[str, str]] | None = None
    """The game's rule that does this, and for each value that it takes, the name here."""

    @property
    def id(self) -> str:
        return f"{self.name}~{self.topic.key}"

    @property
    def is_kept_by_hooks(self) -> bool:
        """A variable, or a moment that has no code."""
        return self.section != "hooks" and self.entry.keys().isdisjoint(_CODE) and "reads" not in self.entry

    @cached_property
    def mentioned(self) -> set[str]:
        """The names in its code, but for its own values."""
        texts = (text for key in (*_CODE, *_TARGETS, "when") for text in listed(self.entry.get(key, ())))
        code = re.sub(r'"[^"]*"|#.*', "", "\n".join([*texts, self.entry.get("among", "")]))
        bound = {*re.findall(r"\b(?:let|for|each|any|all) (\w+)", code), *self.entry.get("takes", ())}
        return set(re.findall(r"\w+", code)) - bound

    def type(self, text: Text) -> Text:
        return Text(_PLACEHOLDER.sub(lambda found: self.topic.ids.get(found[0], found[0]), text), text.place)

    def targets(self, key: str) -> tuple[str, ...]:
        names = (name for text in listed(self.entry.get(key, ())) for name in self.type(text).split())
        found = ((name, self.needs.get(name)) for name in names)
        return tuple(each.hooked if each else name for name, each in found)

    @property
    def hooked(self) -> str:
        """The rule that runs whenever this is done, by a card or by the game."""
        return str(self.backer[0].id) if self.backer else self.id

    def wordings(self, key: str) -> tuple[Text, ...]:
        return tuple(each for text in listed(self.entry.get(key, ())) for each in _filled(text, self.topic))

    @cached_property
    def rule(self) -> Rule:
        entry = self.entry
        return Rule(
            Text(self.id, self.name.place),
            {name: self.type(type) for name, type in entry.get("takes", {}).items()},
            self.type(entry["gives"]) if "gives" in entry else None,
            entry.get("do"),
            entry.get("is"),
            entry.get("about"),
            reads=self.wordings("reads"),
            whenever=self.wordings("whenever"),
            example=entry.get("example") if self.topic.sort == OWN else None,
            reads_as=entry.get("reads_as") if entry.get("reads_as") not in _STANDARD_ROLES else None,
            twice=entry.get("twice"),
        )

    @property
    def usage(self) -> Usage:
        entry, topic = self.entry, self.topic
        among = entry.get("among", "")
        moment = next((key for key in ("before", "after") if key in entry), "")
        return Usage(
            template="" if topic.sort == OWN else f"{topic.sort}.{self.name}",
            labels={
                name: topic.labels.get(name, ("", words[0])) for name, words in topic.words.items() if words
            },
            marks=frozenset(map(str, listed(entry.get("marks", ())))),
            among=found.id if (found := self.needs.get(among)) and found.rule.gives != "truth" else among,
            owner=entry.get("owner", ""),
            describes=tuple(listed(entry.get("describes", ()))),
            moment=moment,
            targets=self.targets(moment or "adjusts"),
            until=self.targets("until"),
            zone=topic.zone,
            sets=entry.get("sets", {}),
        )


_STANDARD_ROLES = ("source", "moment", "fact")


def _filled(text: Text, topic: Topic) -> Iterator[Text]:
    """A wording for each of the names. There is none if the topic lacks a name that is not optional."""
    names = [*dict.fromkeys(re.findall(r"\$([a-z]+)", text))]
    apart = re.findall(r"\$([a-z]+)'", text)
    ways = (
        topic.words.get(name, ()) if name in apart else _choices(topic.words.get(name, ())) for name in names
    )
    for chosen in itertools.product(*(each or [""] for each in ways)):
        written = str(text)
        for name, words in zip(names, chosen, strict=True):
            written = written.replace(f"(${name})", f"({words})" if words and " " not in words else words)
            written = written.replace(f"${name}", words) if words else written
        if not names or "$" not in written:
            yield Text(" ".join(written.split()), text.place)


def _choices(names: Sequence[str]) -> list[str]:
    single = [name for name in names if name.isalpha() and not name.casefold().endswith("other")]
    return [*filter(None, ["/".join(single)]), *(name for name in names if name not in single)]


def instances(terms: Terms) -> list[Instance]:
    """Those that the game has all the makings of. Its own come first."""
    definition, topics = terms.definition, Topics(terms)
    templates = {**read_words(definition.words), OWN: definition.sections["phrases"]["newer"]}
    common, made = topics.common(), dict[str, dict[str, Instance]]()
    for bare in (Topic(OWN, ""), common, replace(common, sort="turn"), *topics.all()):
        topic = replace(
            bare,
            words={**common.words, **bare.words},
            code={**common.code, **bare.code} if bare.sort != OWN else {},
            ids={**common.ids, **bare.ids} if bare.sort != OWN else {},
            labels={**common.labels, **bare.labels},
            traits=common.traits | bare.traits,
        )
        made[topic.key] = {
            name: Instance(topic, section, name, entry)
            for section in ("rules", "variables", "hooks")
            for name, entry in templates.get(topic.sort, {}).get(section, {}).items()
            if _suits(entry, topic)
        }
    found = [each for scope in made.values() for each in scope.values()]
    lacking = {each for each in found if not _link(each, made, templates)}
    while more := {each for each in found if each not in lacking and lacking & {*each.needs.values()}}:
        lacking |= more
    return [each for each in found if each not in lacking]


def _suits(entry: Mapping[str, Any], topic: Topic) -> bool:
    traits = listed(entry.get("only", ()))
    return all((trait.removeprefix("not ") in topic.traits) != trait.startswith("not ") for trait in traits)


def _link(
    instance: Instance, made: Mapping[str, Mapping[str, Instance]], templates: Mapping[str, Any]
) -> bool:
    """Finds what its code names. False if the topic lacks any of that."""
    topic, entry = instance.topic, instance.entry
    scopes = [("", topic.key), *((f"{name}_", key) for name, key in topic.helpers.items())]
    for name in instance.mentioned:
        for prefix, key in scopes if topic.sort == OWN else [*scopes, ("", "players.")]:
            if name.startswith(prefix) and (found := made.get(key, {}).get(name.removeprefix(prefix))):
                instance.needs.setdefault(name, found)
    if topic.sort == OWN:
        return True
    written = " ".join([*entry.get("takes", {}).values(), entry.get("gives", ""), entry.get("type", "")])
    placeholders = _PLACEHOLDER.findall(" ".join([written, *instance.mentioned]))
    own = {name for section in templates[topic.sort].values() for name in section}
    wanted = {
        name for name in instance.mentioned - {entry.get("among")} if name in own or name.startswith(_HELPERS)
    }
    return all(name in topic.code or name in topic.ids for name in placeholders) and wanted <= {
        *instance.needs
    }
