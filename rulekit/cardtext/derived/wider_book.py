"""The phrasebook for a text that the first words cannot read. It has the newer and the derived ones."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from rulekit.cardtext.derived.backers import backer, can_stand_in
from rulekit.cardtext.derived.templates import OWN, Instance, instances, read_words
from rulekit.cardtext.derived.verb_forms import deeds
from rulekit.cardtext.vocabulary.declarations import PhraseReader
from rulekit.cardtext.vocabulary.phrase import NUMBER, Phrase, SlotType
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.cardtext.vocabulary.rephrasings import Rephrasings
from rulekit.cardtext.vocabulary.wordings import Wording
from rulekit.definition.files.tree import listed
from rulekit.problems import Problems, Text


class WiderBook(Phrasebook):
    def __init__(self, first: Phrasebook, problems: Problems) -> None:
        vars(self).update({name: vars(first)[name] for name in Phrasebook.SHARED})
        self.is_wider, self._first = True, first
        self._reader = reader = PhraseReader(self.definition, self.lexicon, problems)
        words = read_words(self.definition.words)
        joining = [
            self.section.get("wordings", {}),
            words.get("wordings", {}),
            self.newer.get("wordings", {}),
        ]
        self.connectives = reader.connectives(*joining)
        self.instances = instances(self.terms) if self.terms.check(problems) else []
        self._parts: list[Phrase] = []
        self.rules = [each for each in first.rules if self.terms.says("rules", each.subject)]
        self._add_rules()
        self.rules += (
            each
            for verb in [*self.rules]
            if verb.role == "action" and "passing" not in verb.usage.marks
            if self.terms.of("rules", verb.subject).get("verbs", True)
            for each in deeds(verb, words.get("frames", {}), self.lexicon)
        )
        self.rules += self._facts()
        single = {each.id: each.wordings[0].keys for each in self.single_words}
        verbs = (
            self.verbs | {key for key in single.get("verb", ()) if key.isalpha()} - self.leeway.article.keys
        )
        counted = single.get("what", frozenset())
        self.rephrasings = Rephrasings(
            [self.section, words], self.lexicon, self.leeway, verbs, counted, problems
        )
        self.helpers = {
            each.id: Phrase(
                f"rules.{each.id}", "values", rule=each.rule, gives=SlotType.read(each.rule.gives)
            )
            for each in self.instances
            if each.section == "rules"
            and "reads" not in each.entry
            and not each.rule.takes
            and each.rule.gives
        }

    def _add_rules(self) -> None:
        unusable: set[Instance] = set()
        made: list[tuple[Instance, Phrase]] = []
        for instance in (each for each in self.instances if each.section == "rules"):
            for phrase in self._phrases(instance):
                if instance.topic.sort == OWN:
                    self.rules.append(phrase)
                    continue
                if phrase.role in ("action", "number") and (found := backer(phrase, self.rules, self.fits)):
                    instance.backer = found
                    self._lend(phrase, found[0].id)
                    if not can_stand_in(found[0], instance.rule):
                        unusable.add(instance)
                made.append((instance, phrase))
        unusable.update(each for each in self.instances if each.section == "rules" and self._slips_past(each))
        while more := {
            each for each in self.instances if each not in unusable and unusable & {*each.needs.values()}
        }:
            unusable |= more
        for instance, phrase in made:
            usage = instance.usage  # What it hooks is known only now.
            if instance.backer and phrase.rule:
                usage = replace(usage, marks=usage.marks | {"passing"})
                phrase = replace(
                    phrase, rule=replace(phrase.rule, twice=instance.backer[0].twice or phrase.rule.twice)
                )
            if instance not in unusable:
                self.rules.append(replace(phrase, usage=usage))

    def _slips_past(self, instance: Instance) -> bool:
        """Whether it would change what only the game's rules may, or a value that those would not heed."""
        marks = instance.usage.marks
        if "backed" in marks:
            return not any(each.backer for each in instance.needs.values())
        return "direct" in marks and not instance.backer and "verbs" not in instance.topic.traits

    def _lend(self, derived: Phrase, id: str) -> None:
        """The game's own wording looks for things where the derived one does."""
        marks = derived.usage.marks & {"draws", "shows"}
        for index, phrase in enumerate(self.rules):
            if (
                phrase.rule
                and phrase.rule.id == id
                and phrase.role == derived.role
                and not phrase.usage.among
            ):
                self.rules[index] = replace(
                    phrase, usage=replace(phrase.usage, among=derived.usage.among, marks=marks)
                )

    def _phrases(self, instance: Instance) -> Iterator[Phrase]:
        rule, usage, cost = instance.rule, instance.usage, 1 if instance.topic.sort == OWN else 2
        cost += ("rare" in usage.marks) + 2 * ("bare" in usage.marks)
        role = instance.entry.get("reads_as") or ("change" if usage.targets and not usage.moment else "")
        given = role if role in ("source", "moment", "change") else ""
        for phrase in self._reader.of_rule(
            rule,
            given,
            lent={
                "this",
                *(rule.takes if given == "change" else ()),
                *["other"] * ("refers" in usage.marks),
                *["among"] * ("placeless" in usage.marks),
            },
        ):
            wordings = tuple(replace(each, cost=cost) for each in phrase.wordings)
            yield (whole := replace(phrase, wordings=wordings, usage=usage))
            if heads := self._wordings(instance.wordings("part"), cost):
                (place,) = whole.takes.values()
                self._parts.append(Phrase(f"parts.{rule.id}", "part", heads, gives=place, whole=whole))

    def _wordings(self, texts: tuple[Text, ...], cost: int, *slots: str) -> tuple[Wording, ...]:
        return tuple(replace(each, cost=cost) for each in self._reader.wordings(texts, slots, slots))

    def _facts(self) -> Iterator[Phrase]:
        for id, entry in self.newer.get("facts", {}).items():
            sets = entry.get("sets", {})
            slots = [name for name, value in sets.items() if f"{{{name}}}" in value]
            marks = frozenset(listed(entry.get("marks", ())))
            wordings = self._wordings(listed(entry["reads"]), 1, *slots)
            phrase = Phrase(f"facts.{id}", "fact", wordings, takes=dict.fromkeys(slots, NUMBER))
            yield replace(phrase, usage=replace(phrase.usage, sets=sets, marks=marks))

    @cached_property
    def parts(self) -> list[Phrase]:
        return [*super().parts, *self._parts]

    @cached_property
    def names(self) -> list[Phrase]:
        return [
            self._also(name, self.terms.of("components", name.subject).get("called", ()))
            for name in self._first.names
            if name.gives
            and self.terms.says("kinds", name.gives.base)
            and self.terms.says("components", name.subject)
        ]

    @cached_property
    def kinds(self) -> list[Phrase]:
        known = (kind for kind in self._first.kinds if self.terms.says("kinds", kind.subject))
        return [self._also(kind, self.terms.kind_words(kind.subject)) for kind in known]

    def _also(self, phrase: Phrase, names: Text | list[str]) -> Phrase:
        first = phrase.wordings[0].text
        texts = tuple(
            Text(name, first.place) for name in listed(names) if name.casefold() != first.casefold()
        )
        return replace(phrase, wordings=(*phrase.wordings, *self._wordings(texts, 1))) if texts else phrase
