"""Every phrase that a game understands: its rules' wordings, the connectives, and names."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from rulekit.cardtext.vocabulary.constructions import CONSTRUCTIONS, SINGLE_WORDS
from rulekit.cardtext.vocabulary.leeway import Leeway
from rulekit.cardtext.vocabulary.lexicon import Lexicon, Refusal
from rulekit.cardtext.vocabulary.typography import RichTypography, Typography
from rulekit.cardtext.vocabulary.wordings import FixedWord, Wording, name_wording, read_wording, without_place
from rulekit.definition.files.tree import listed
from rulekit.definition.kinds import is_a, lineage
from rulekit.definition.model import Definition, Rule
from rulekit.language.syntax.nodes import Ask, walk
from rulekit.language.syntax.parser import CodeParser
from rulekit.problems import ProblemCode, Problems, Text, did_you_mean, limits

ANY_KIND = ""
_Entries = Mapping[Text, Mapping[str, Text | list[Text]]]


@dataclass(frozen=True, slots=True)
class SlotType:
    base: str
    """`number`, `truth`, `text` or a kind."""
    shape: str = "one"
    """Or `list` or `zone`."""

    @classmethod
    def read(cls, text: str) -> SlotType:
        words = text.split()
        return cls(" ".join(words[2:]), words[0]) if words[1:2] == ["of"] else cls(" ".join(words))


NUMBER, TRUTH = SlotType("number"), SlotType("truth")


@dataclass(frozen=True, eq=False)
class Phrase:
    id: str
    """Stable, for translations: a connective's id, `rules.ID`, `whenever.ID`, `names.ID` or `kinds.ID`."""
    role: str
    """A connective's id; for a rule `action`, `noun`, `tally`, `value`, `values`, `zone`, `number`, `test`,
    `trigger` or `change`; otherwise `name`, `kind`, `part` or `digits`."""
    wordings: tuple[Wording, ...] = ()
    rule: Rule | None = None
    takes: Mapping[str, SlotType] = field(default_factory=dict)
    gives: SlotType | None = None
    whole: Phrase | None = None
    """The noun that a `part`, or another word for a `kind`, was taken from."""

    @property
    def subject(self) -> str:
        """The id of the rule, component or kind."""
        return self.id.split(".")[1]

    @property
    def number(self) -> str:
        """The slot of an action's number, if it takes just one."""
        numbers = [name for name, type in self.takes.items() if type == NUMBER]
        return numbers[0] if self.role == "action" and len(numbers) == 1 else ""

    @cached_property
    def asks(self) -> bool:
        code = self.rule and (self.rule.do or self.rule.value)
        if not code or "ask" not in code:
            return False
        parser = CodeParser(Problems())
        tree = parser.code(code) if self.rule and self.rule.do else parser.value(code)
        return any(isinstance(node, Ask) for node in walk(tree))


class Phrasebook:
    def __init__(self, definition: Definition, problems: Problems) -> None:
        self.definition = definition
        self._problems = problems
        section = definition.sections.get("phrases", {})
        self.lexicon = Lexicon(section)
        self.prompts: Mapping[str, Text] = section.get("prompts", {})
        self.examples: Mapping[Text, Text] = section.get("examples", {})
        self.lost: list[list[frozenset[str]]] = []
        """The plain words of each wording left out for a problem. Using it is no further problem."""
        self.advice = [
            (wording, entry["say"])
            for entry in section.get("advice", {}).values()
            for wording in self._wordings(listed(entry["words"]), [], [], any_plural=False)
        ]
        """Words that people often try, and what to write for them."""
        self.newer: Mapping[str, Any] = section.get("newer", {})
        self.leeway = Leeway(self.newer, self.lexicon)
        self._icons = section.get("icons", {})
        self.connectives = self._connectives(section.get("wordings", {}), self.newer.get("wordings", {}))
        self.rules = [phrase for rule in definition.rules.values() for phrase in self._of_rule(rule)]
        wordings = [wording for phrase in self.worded for wording in phrase.wordings if not wording.newer]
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
    def typography(self) -> Typography:
        return self._typography(lines_end=True)

    @cached_property
    def run_on(self) -> Typography:
        """The same, but a line break is only a space."""
        return self._typography(lines_end=False)

    def _typography(self, lines_end: bool) -> Typography:
        if not self.newer:
            return Typography(self.lexicon)
        own = [wording for phrase in (*self.rules, *self.names, *self.kinds) for wording in phrase.wordings]
        spoken, names = {key for wording in own for key in wording.keys}, [wording.text for wording in own]
        return RichTypography(
            self.lexicon, self.newer.get("words", {}), self._icons, spoken, names, lines_end
        )

    @cached_property
    def single_words(self) -> list[Phrase]:
        """Any verb of an action, its past form, and any word for what is counted: "pieces taken this way"."""
        actions = [(p, wording) for p in self.rules if p.role == "action" for wording in p.wordings]
        verbs = frozenset().union(*(self.leeway.verbs(wording) for _, wording in actions))
        counted = [w.parts[at] for phrase, w in actions if (at := self.leeway.unit(w, phrase.number))]
        counted += [kind.wordings[0].parts[-1] for kind in self.kinds]
        what = frozenset().union(*(part.keys for part in counted if isinstance(part, FixedWord)))
        return [
            Phrase(
                role,
                role,
                (Wording(Text.loose(f"<{role}>", role), (FixedWord(keys, f"<{role}>"),), newer=True),),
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
            if noun.role == "noun" and noun.gives and not noun.takes
            if (wordings := tuple(each for each in noun.wordings if not self.names_a_kind(each)))
        ]

    def names_a_kind(self, wording: Wording) -> bool:
        words = [part for part in wording.parts if isinstance(part, str) or not part.optional]
        return any(
            len(name := kind.wordings[0].parts) == len(words)
            and all(
                isinstance(a, FixedWord) and isinstance(b, FixedWord) and a.keys & b.keys
                for a, b in zip(name, words, strict=True)
            )
            for kind in self.kinds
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

    def kind_name(self, id: str) -> Text:
        kind = self.definition.kinds[id]
        return kind.name or Text(id.replace("_", " "), kind.id.place)

    def fits(self, kind: str, wanted: str) -> bool:
        return wanted == ANY_KIND or (kind != ANY_KIND and is_a(self.definition.kinds, kind, wanted))

    def related(self, one: str, other: str) -> bool:
        return self.fits(one, other) or self.fits(other, one)

    def common_kind(self, kinds: Sequence[str]) -> str:
        wider = lineage(self.definition.kinds, kinds[0]) if kinds[0] else ()
        return next((str(w.id) for w in wider if all(self.fits(kind, w.id) for kind in kinds)), ANY_KIND)

    def secret(self, kind: str) -> bool:
        """Whether one player may know a thing of this kind that another does not."""
        zones = self.definition.zones.values()
        return any(zone.seen_by in ("owner", "others") for zone in zones) and any(
            zone.seen_by != "everyone" and self.related(kind, zone.holds) for zone in zones
        )

    def _named(self, role: str, entries: Iterable[tuple[str, Text, str]]) -> list[Phrase]:
        worded = ((id, name_wording(name, self.lexicon), kind) for id, name, kind in entries)
        return [
            Phrase(f"{role}s.{id}", role, (wording,), gives=SlotType(str(kind)))
            for id, wording, kind in worded
            if 0 < len(wording.parts) <= limits.PHRASE_WORDS
        ]

    def _connectives(self, first: _Entries, newer: _Entries) -> dict[str, Phrase]:
        found: dict[str, list[Wording]] = {}
        for index, (id, entry) in enumerate([*first.items(), *newer.items()]):
            means, reads = entry.get("means", id), entry.get("reads", [])
            assert isinstance(means, Text)
            if means not in CONSTRUCTIONS:
                hint = did_you_mean(means, CONSTRUCTIONS) or 'Say which one it is, such as "means: may".'
                self._problems.add(
                    "unknown-name", means.place, f'there is no connective called "{means}"', hint
                )
                continue
            slots, needed = CONSTRUCTIONS[means].slots, CONSTRUCTIONS[means].needed
            for wording in self._wordings(listed(reads), slots, needed, any_plural=False):
                found.setdefault(str(means), []).append(replace(wording, newer=index >= len(first)))
        return {id: Phrase(id, id, tuple(wordings)) for id, wordings in found.items() if wordings}

    def _wordings(
        self, texts: Iterable[Text], allowed: Sequence[str], needed: Sequence[str], any_plural: bool = True
    ) -> Iterator[Wording]:
        for text in texts:
            try:
                wording = read_wording(text, self.lexicon, any_plural)
                for slot in wording.slots:
                    if slot not in allowed:
                        hint = did_you_mean(slot, allowed) or 'Each slot is one of the values under "takes".'
                        raise Refusal(
                            "unknown-name",
                            text.find("{" + slot) + 1,
                            f'there is no value called "{slot}" here',
                            hint,
                        )
                if missing := [slot for slot in needed if slot not in wording.slots]:
                    raise Refusal(
                        "bad-wording",
                        0,
                        f"this wording has no slot {{{missing[0]}}}",
                        "Each value needs a slot.",
                    )
                yield wording
            except Refusal as refusal:
                self._leave_out(
                    refusal.code, [text], text.part(refusal.offset), refusal.message, refusal.hint
                )

    def _leave_out(
        self, code: ProblemCode, texts: Iterable[Text], at: Text, message: str, hint: str = ""
    ) -> None:
        self._problems.add(code, at.place, message, hint)
        for text in texts:
            plain = re.sub(r"\{[^\s}]*\}?|\([^\s)]*\)?|\S*/\S*|[})]", " ", text[: limits.CODE_CHARACTERS])
            self.lost.append([self.lexicon.forms(word.key) for word in self.lexicon.words(plain)])

    def _of_rule(self, rule: Rule) -> Iterator[Phrase]:
        takes = {str(name): SlotType.read(text) for name, text in rule.takes.items()}
        gives = SlotType.read(rule.gives) if rule.gives else None
        for name in rule.changes:
            if not any(
                name in known
                for known in (self.definition.rules, self.definition.removed, self.definition.broken)
            ):
                hint = did_you_mean(name, self.definition.rules)
                self._problems.add("unknown-name", name.place, f'there is no rule called "{name}"', hint)
        by_slots: dict[tuple[str, ...], list[Wording]] = {}
        for wording in self._wordings(rule.whenever, list(takes), []):
            if self._slots_can_be_written(rule, wording, ("one",)):
                by_slots.setdefault(tuple(sorted(wording.slots)), []).append(wording)
        for slots, wordings in by_slots.items():
            id = ".".join(["whenever", rule.id, *slots])
            yield Phrase(id, "trigger", tuple(wordings), rule, takes, gives)
        if rule.reads and (role := self._role(rule, gives)):
            lent = {"result", *self.definition.rules[rule.adjusts].takes} if rule.adjusts else set()
            wordings = list(
                self._wordings(rule.reads, list(takes), [name for name in takes if name not in lent])
            )
            if wordings and all(
                self._slots_can_be_written(rule, w, ("one", "list", "zone")) for w in wordings
            ):
                yield Phrase(f"rules.{rule.id}", role, tuple(wordings), rule, takes, gives)

    def _slots_can_be_written(self, rule: Rule, wording: Wording, shapes: tuple[str, ...]) -> bool:
        for name, text in rule.takes.items():
            type = SlotType.read(text)
            thing = type.base in self.definition.kinds and type.shape in shapes
            if name in wording.slots and not thing and type != NUMBER and (type != TRUTH or len(shapes) == 1):
                hint = did_you_mean(type.base, self.definition.kinds) if type.base != "text" else ""
                self._leave_out(
                    "wrong-type",
                    [wording.text],
                    text,
                    f'card text cannot fill a slot for "{text}" here',
                    hint,
                )
                return False
        return True

    def _role(self, rule: Rule, gives: SlotType | None) -> str | None:
        if rule.adjusts:
            if rule.adjusts in self.definition.rules:
                return "change"
            hint = did_you_mean(rule.adjusts, self.definition.rules)
            self._leave_out(
                "unknown-name", rule.reads, rule.adjusts, f'there is no rule called "{rule.adjusts}"', hint
            )
            return None
        if rule.reads_as == "price":
            if gives == TRUTH:
                return "action"
            self._leave_out(
                "missing-key",
                rule.reads,
                rule.id,
                "a price must tell whether it was paid",
                'Add "gives: truth".',
            )
            return None
        if gives is None:
            if not rule.value and rule.reads_as in (None, "action"):
                return "action"
            message = f'"{rule.id}" is a phrase that stands for a value, so it must say what it gives'
            self._leave_out(
                "missing-key", rule.reads, rule.id, message, 'Add a line such as "gives: number".'
            )
            return None
        if rule.reads_as == "action" or (not rule.reads_as and rule.do and gives in (NUMBER, TRUTH)):
            return "action"
        sort = gives.shape if gives.base in self.definition.kinds else gives in (NUMBER, TRUTH) and gives.base
        if role := _ROLES.get((sort, rule.reads_as)):
            return role
        assert rule.gives
        if rule.reads_as == "noun":
            self._leave_out(
                "wrong-type", rule.reads, rule.gives, "a noun must give a list of some kind, or a number"
            )
        else:
            hint = did_you_mean(gives.base, self.definition.kinds)
            self._leave_out(
                "wrong-type", rule.reads, rule.gives, f'a phrase cannot give "{rule.gives}"', hint
            )
        return None


_ROLES: Mapping[tuple[object, str | None], str] = {
    ("list", None): "noun",
    ("list", "noun"): "noun",
    ("list", "value"): "values",
    ("zone", "noun"): "noun",
    ("number", "noun"): "tally",
} | {
    (sort, reads_as): role
    for sort, role in {"one": "value", "zone": "zone", "number": "number", "truth": "test"}.items()
    for reads_as in (None, "value")
}
