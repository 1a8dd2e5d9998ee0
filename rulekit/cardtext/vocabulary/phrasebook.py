"""Every phrase that a game understands: its rules' wordings, the connectives, and names."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import Any

from rulekit.cardtext.vocabulary.constructions import SINGLE_WORDS, that_mean
from rulekit.cardtext.vocabulary.declarations import PhraseReader
from rulekit.cardtext.vocabulary.keywords import Keywords
from rulekit.cardtext.vocabulary.leeway import Leeway
from rulekit.cardtext.vocabulary.lexicon import Lexicon
from rulekit.cardtext.vocabulary.phrase import ANY_KIND, Phrase, SlotType
from rulekit.cardtext.vocabulary.rephrasings import Rephrasings
from rulekit.cardtext.vocabulary.terms import Terms
from rulekit.cardtext.vocabulary.typography import RichTypography, Typography
from rulekit.cardtext.vocabulary.wordings import FixedWord, Wording, name_wording, without_place
from rulekit.definition.files.tree import listed
from rulekit.definition.kinds import lineage
from rulekit.definition.model import Definition
from rulekit.problems import Problems, Text, limits


class Phrasebook:
    SHARED = ("definition", "section", "lexicon", "prompts", "examples", "lost", "advice", "newer", "leeway")
    """What a wider book takes over."""
    is_wider = False
    helpers: Mapping[str, Phrase] = MappingProxyType({})
    """The derived rules that have no wording, by id."""
    rephrasings: Rephrasings
    """Only a wider book has them."""

    def __init__(self, definition: Definition, problems: Problems) -> None:
        self.definition = definition
        self.section = section = definition.sections.get("phrases", {})
        self.lexicon = Lexicon(section)
        self.prompts: Mapping[str, Text] = section.get("prompts", {})
        self.examples: Mapping[Text, Text] = section.get("examples", {})
        reader = PhraseReader(definition, self.lexicon, problems)
        self.lost = reader.lost
        """The plain words of each wording left out for a problem. Using it is no further problem."""
        self.advice = [
            (wording, entry["say"])
            for entry in section.get("advice", {}).values()
            for wording in reader.wordings(listed(entry["words"]), [], [], any_plural=False)
        ]
        """Words that people often try, and what to write for them."""
        self.newer: Mapping[str, Any] = section.get("newer", {})
        self.leeway = Leeway(self.newer, self.lexicon)
        self.connectives = reader.connectives(section.get("wordings", {}))
        self.rules = [phrase for rule in definition.rules.values() for phrase in reader.of_rule(rule)]
        wordings = [wording for phrase in self.worded for wording in phrase.wordings]
        if len(wordings) > limits.PHRASES:
            problems.add(
                "too-large",
                wordings[limits.PHRASES].text.place,
                f"a game can have at most {limits.PHRASES} wordings",
            )
            self.lost.append([])
            self.connectives, self.rules = {}, []

    @property
    def worded(self) -> list[Phrase]:
        return [*self.rules, *self.connectives.values()]

    @cached_property
    def terms(self) -> Terms:
        return Terms(self.definition)

    @cached_property
    def typography(self) -> Typography:
        return self._typography(lines_end=True)

    @cached_property
    def run_on(self) -> Typography:
        """The same, but a line break is only a space."""
        return self._typography(lines_end=False)

    def _typography(self, lines_end: bool) -> Typography:
        if not self.newer:
            return Typography(self.lexicon)
        phrases = (*(each for each in self.rules if not each.usage.template), *self.names, *self.kinds)
        own = [wording for phrase in phrases for wording in phrase.wordings]
        spoken, names = {key for wording in own for key in wording.keys}, [wording.text for wording in own]
        shorthand = {
            short: long for short, long in self.newer.get("shorthand", {}).items() if short not in spoken
        }
        keywords = [Keywords(each, self.lexicon) for each in (self.section.get("keywords", {}), shorthand)]
        words, icons = self.newer.get("words", {}), self.section.get("icons", {})
        return RichTypography(self.lexicon, words, icons, spoken, names, keywords, lines_end)

    @cached_property
    def single_words(self) -> list[Phrase]:
        """Any verb of an action, its past form, and any word for what is counted: "pieces taken this way"."""
        actions = [(p, wording) for p in self.rules if p.role == "action" for wording in p.wordings]
        events = [wording for p in self.rules if p.role == "trigger" for wording in p.wordings]
        events += [
            w for id in that_mean("pick") if id in self.connectives for w in self.connectives[id].wordings
        ]
        verbs = frozenset().union(*(self.leeway.verbs(w) for w in (*(w for _, w in actions), *events)))
        counted = [w.parts[at] for phrase, w in actions if (at := self.leeway.unit(w, phrase.number))]
        counted += [wording.parts[-1] for kind in self.kinds for wording in kind.wordings]
        what = frozenset().union(*(part.keys for part in counted if isinstance(part, FixedWord)))
        sorts = (each for each in self.rules if each.usage.template == "value.alone")
        what = what.difference(*(wording.keys for each in sorts for wording in each.wordings))
        return [
            Phrase(
                role,
                role,
                (Wording(Text.loose(f"<{role}>", role), (FixedWord(keys, f"<{role}>"),), 1),),
            )
            for role, keys in zip(SINGLE_WORDS, (verbs, self.leeway.past(verbs), what), strict=True)
            if keys
        ]

    @cached_property
    def names(self) -> list[Phrase]:
        components = self.definition.components.values()
        return self._named("name", ((c.id, c.name, c.kind) for c in components if c.copies))

    @cached_property
    def kinds(self) -> list[Phrase]:
        return self._named("kind", ((id, self.kind_name(id), id) for id in self.definition.kinds))

    @cached_property
    def parts(self) -> list[Phrase]:
        """ "piece(s)" from each noun such as "piece(s) in {town}". It `gives` the kind of that place."""
        found = []
        for noun in self.rules:
            places = list(noun.takes.values())
            if noun.role in ("noun", "tally") and len(places) == 1 and not noun.asks:
                heads = tuple(filter(None, (without_place(each, self.lexicon) for each in noun.wordings)))
                if heads and places[0].shape == "one" and places[0].base in self.definition.kinds:
                    found.append(Phrase(f"parts.{noun.subject}", "part", heads, gives=places[0], whole=noun))
        return found

    @cached_property
    def nicknames(self) -> list[Phrase]:
        """Each noun with no slot can follow "that", as the name of a kind can."""
        return [
            Phrase(f"kinds.{noun.gives.base}", "kind", wordings, gives=SlotType(noun.gives.base), whole=noun)
            for noun in self.rules
            if noun.role == "noun" and noun.gives and not noun.takes and not noun.is_marked("stands_in")
            if (wordings := tuple(each for each in noun.wordings if not self.names_a_kind(each)))
        ]

    def names_a_kind(self, wording: Wording) -> bool:
        words = [part for part in wording.parts if isinstance(part, str) or not part.optional]
        return any(
            len(name := called.parts) == len(words)
            and all(
                isinstance(a, FixedWord) and isinstance(b, FixedWord) and a.keys & b.keys
                for a, b in zip(name, words, strict=True)
            )
            for kind in self.kinds
            for called in kind.wordings
        )

    @cached_property
    def abbreviations(self) -> set[tuple[str, str]]:
        return {
            (left, right)
            for phrase in (*self.worded, *self.names, *self.kinds)
            for wording in phrase.wordings
            for before, stop, after in zip(wording.parts, wording.parts[1:], wording.parts[2:], strict=False)
            if isinstance(stop, FixedWord) and stop.keys <= self.lexicon.full_stops
            if isinstance(before, FixedWord) and isinstance(after, FixedWord)
            for left in before.keys
            for right in after.keys
        }

    @cached_property
    def verbs(self) -> frozenset[str]:
        """The words that a step can begin with."""
        actions = (wording for each in self.rules if each.role == "action" for wording in each.wordings)
        starts = (
            self.leeway.alike(part.keys) for each in actions if isinstance(part := each.parts[0], FixedWord)
        )
        return (
            frozenset(key for keys in starts for key in keys if key.isalpha())
            - self.lexicon.you
            - self.leeway.article.keys
        )

    @cached_property
    def verbs_of_things(self) -> frozenset[str]:
        """Those that take one thing and nothing more, as in "discard {card}"."""
        actions = (each for each in self.rules if each.role == "action" and not each.number)
        pairs = (wording.parts for each in actions for wording in each.wordings if len(wording.parts) == 2)
        return frozenset().union(
            *(a.keys for a, b in pairs if isinstance(a, FixedWord) and isinstance(b, str))
        )

    def bans_like(self, change: Phrase) -> list[Phrase]:
        """Who can't take the action "move" can't be moved by a card's "move" either."""
        if change.usage.template != "action.forbidden":
            return []
        bans = (each for each in self.rules if each.is_marked("ban"))
        said = {
            tuple(part.shown for part in each.parts if isinstance(part, FixedWord) and not part.optional)
            for each in change.wordings
        }
        return [
            ban
            for ban in bans
            if any(
                not each.slots and tuple(p.shown for p in each.parts if isinstance(p, FixedWord)) in said
                for each in ban.wordings
            )
        ]

    def kind_name(self, id: str) -> Text:
        kind = self.definition.kinds[id]
        return kind.name or Text(id.replace("_", " "), kind.id.place)

    def fits(self, kind: str, wanted: str) -> bool:
        """As the terms have it, but a slot may also take any kind at all."""
        return wanted == ANY_KIND or self.terms.fits(kind, wanted)

    def related(self, one: str, other: str) -> bool:
        return ANY_KIND in (one, other) or self.terms.related(one, other)

    def common_kind(self, kinds: Sequence[str]) -> str:
        wider = lineage(self.definition.kinds, kinds[0]) if kinds[0] else ()
        return next((str(w.id) for w in wider if all(self.fits(kind, w.id) for kind in kinds)), ANY_KIND)

    def secret(self, kind: str) -> bool:
        """Whether one player may know a thing of this kind that another does not."""
        zones = self.definition.zones.values()
        can_look = self.is_wider or any(zone.seen_by in ("owner", "others") for zone in zones)
        return can_look and any(
            zone.seen_by != "everyone" and self.related(kind, zone.holds) for zone in zones
        )

    def _named(self, role: str, entries: Iterable[tuple[str, Text, str]]) -> list[Phrase]:
        worded = ((id, name_wording(name, self.lexicon), kind) for id, name, kind in entries)
        return [
            Phrase(f"{role}s.{id}", role, (wording,), gives=SlotType(str(kind)))
            for id, wording, kind in worded
            if 0 < len(wording.parts) <= limits.PHRASE_WORDS
        ]
