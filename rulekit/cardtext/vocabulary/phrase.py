"""One thing that card text can say, with its wordings and the types of its slots."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from rulekit.cardtext.vocabulary.wordings import Wording
from rulekit.definition.model import DeclaredZone, Rule, Value
from rulekit.language.syntax.nodes import Ask, walk
from rulekit.language.syntax.parser import CodeParser
from rulekit.problems import Problems, Text

ANY_KIND = ""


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

    def __str__(self) -> str:
        return self.base if self.shape == "one" else f"list of {self.base}"


NUMBER, TRUTH = SlotType("number"), SlotType("truth")


@dataclass(frozen=True)
class Usage:
    """What a `newer` rule says of its use, besides its wordings. docs/architecture.md lists the marks."""

    template: str = ""
    """The id of the standard template that it was made from."""
    labels: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """For each `$name` in that: its section and id in a locale, or no section and the word."""
    marks: frozenset[str] = frozenset()
    among: str = ""
    """Where a thing is picked if the text does not say: a role, a zone, or a rule that gives a list."""
    owner: str = ""
    """The slot of the player whose thing is picked."""
    describes: tuple[str, ...] = ()
    """The slots that hold a description to match, and nothing to pick."""
    moment: str = ""
    targets: tuple[str, ...] = ()
    """What a trigger waits for at that moment, or what a change adjusts, if the rule does not say."""
    until: tuple[str, ...] = ()
    """A change is spent once one of these has run."""
    zone: DeclaredZone | None = None
    sets: Mapping[Text, Value] = field(default_factory=dict)
    """The card's fields that a fact gives, or that a step gives where nothing else does."""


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
    """The noun that a `part`, or another word for a `kind`, was taken from. Or a trigger's verb."""
    usage: Usage = Usage()

    def is_marked(self, mark: str) -> bool:
        return mark in self.usage.marks

    @property
    def targets(self) -> tuple[str, ...]:
        """What the hook for a trigger or a change names."""
        assert self.rule
        return self.usage.targets or (str(self.rule.adjusts if self.role == "change" else self.rule.id),)

    @property
    def subject(self) -> str:
        """The id of the rule, component or kind."""
        return str(self.rule.id) if self.rule else self.id.partition(".")[2]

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
