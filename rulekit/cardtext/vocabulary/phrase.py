"""One thing that card text can say, with its wordings and the types of its slots."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from rulekit.cardtext.vocabulary.wordings import Wording
from rulekit.definition.model import Rule
from rulekit.language.syntax.nodes import Ask, walk
from rulekit.language.syntax.parser import CodeParser
from rulekit.problems import Problems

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
