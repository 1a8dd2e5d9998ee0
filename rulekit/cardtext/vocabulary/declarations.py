"""Phrases from what a game declares. A faulty wording is reported and left out."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace

from rulekit.cardtext.vocabulary.constructions import CONSTRUCTIONS
from rulekit.cardtext.vocabulary.lexicon import Lexicon, Refusal
from rulekit.cardtext.vocabulary.phrase import NUMBER, TRUTH, Phrase, SlotType
from rulekit.cardtext.vocabulary.wordings import Wording, read_wording
from rulekit.definition.files.tree import listed
from rulekit.definition.model import Definition, Rule
from rulekit.problems import ProblemCode, Problems, Text, did_you_mean, limits

_Entries = Mapping[Text, Mapping[str, Text | list[Text]]]


class PhraseReader:
    def __init__(self, definition: Definition, lexicon: Lexicon, problems: Problems) -> None:
        self._definition = definition
        self._lexicon = lexicon
        self._problems = problems
        self.lost: list[list[frozenset[str]]] = []

    def connectives(self, first: _Entries, *newer: _Entries) -> dict[str, Phrase]:
        found: dict[str, list[Wording]] = {}
        for index, (id, entry) in enumerate(entry for each in (first, *newer) for entry in each.items()):
            means, reads = entry.get("means", id), entry.get("reads", [])
            assert isinstance(means, Text)
            if means not in CONSTRUCTIONS:
                hint = did_you_mean(means, CONSTRUCTIONS) or 'Say which one it is, such as "means: may".'
                self._problems.add(
                    "unknown-name", means.place, f'there is no connective called "{means}"', hint
                )
                continue
            slots, needed = CONSTRUCTIONS[means].slots, CONSTRUCTIONS[means].needed
            cost = CONSTRUCTIONS[means].cost if index >= len(first) else 0
            for wording in self.wordings(listed(reads), slots, needed, any_plural=False, wordless=cost > 0):
                found.setdefault(str(means), []).append(replace(wording, cost=cost))
        return {id: Phrase(id, id, tuple(wordings)) for id, wordings in found.items() if wordings}

    def wordings(
        self,
        texts: Iterable[Text],
        allowed: Sequence[str],
        needed: Sequence[str],
        any_plural: bool = True,
        wordless: bool = False,
    ) -> Iterator[Wording]:
        for text in texts:
            try:
                wording = read_wording(text, self._lexicon, any_plural, wordless)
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
            self.lost.append([self._lexicon.forms(word.key) for word in self._lexicon.words(plain)])

    def of_rule(self, rule: Rule, given: str = "", lent: Set[str] = frozenset()) -> Iterator[Phrase]:
        """`given` is its role, if that does not follow from the rule. What is `lent` needs no slot."""
        takes = {str(name): SlotType.read(text) for name, text in rule.takes.items()}
        gives = SlotType.read(rule.gives) if rule.gives else None
        for name in rule.changes:
            if not any(
                name in known
                for known in (self._definition.rules, self._definition.removed, self._definition.broken)
            ):
                hint = did_you_mean(name, self._definition.rules)
                self._problems.add("unknown-name", name.place, f'there is no rule called "{name}"', hint)
        by_slots: dict[tuple[str, ...], list[Wording]] = {}
        for wording in self.wordings(rule.whenever, list(takes), []):
            if self._slots_can_be_written(rule, wording, ("one",)):
                by_slots.setdefault(tuple(sorted(wording.slots)), []).append(wording)
        for slots, wordings in by_slots.items():
            id = ".".join(["whenever", rule.id, *slots])
            yield Phrase(id, "trigger", tuple(wordings), rule, takes, gives)
        if rule.reads and (role := given or self._role(rule, gives)):
            lent = {"result", *self._definition.rules[rule.adjusts].takes} if rule.adjusts else lent
            wordings = list(
                self.wordings(rule.reads, list(takes), [name for name in takes if name not in lent])
            )
            if wordings and all(
                self._slots_can_be_written(rule, w, ("one", "list", "zone")) for w in wordings
            ):
                yield Phrase(f"rules.{rule.id}", role, tuple(wordings), rule, takes, gives)

    def _slots_can_be_written(self, rule: Rule, wording: Wording, shapes: tuple[str, ...]) -> bool:
        for name, text in rule.takes.items():
            type = SlotType.read(text)
            thing = type.base in self._definition.kinds and type.shape in shapes
            if name in wording.slots and not thing and type != NUMBER and (type != TRUTH or len(shapes) == 1):
                hint = did_you_mean(type.base, self._definition.kinds) if type.base != "text" else ""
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
            if rule.adjusts in self._definition.rules:
                return "change"
            hint = did_you_mean(rule.adjusts, self._definition.rules)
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
        sort = (
            gives.shape if gives.base in self._definition.kinds else gives in (NUMBER, TRUTH) and gives.base
        )
        if role := _ROLES.get((sort, rule.reads_as)):
            return role
        assert rule.gives
        if rule.reads_as == "noun":
            self._leave_out(
                "wrong-type", rule.reads, rule.gives, "a noun must give a list of some kind, or a number"
            )
        else:
            hint = did_you_mean(gives.base, self._definition.kinds)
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
