"""One thing that is wrong, or worth saying, as it is shown to people and to programs."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any

from rulekit.problems.codes import ProblemCode
from rulekit.problems.fixes import Fix
from rulekit.problems.hints import Hint
from rulekit.problems.places import Place
from rulekit.problems.prose import printable


@dataclass(frozen=True, slots=True)
class Problem:
    code: ProblemCode
    place: Place
    message: str
    hint: str = ""
    """If it is a `Hint`, it gives the fixes."""
    notice: bool = False
    """True when it is worth saying but does not stop the game from loading."""
    quiet: bool = False
    """True for a notice that is shown only on request, as all is most likely well."""

    @property
    def fixes(self) -> list[Fix]:
        repairs = self.hint.repairs if isinstance(self.hint, Hint) else ()
        return [fix for repair in repairs if (fix := repair.fix(self.place))]

    def __str__(self) -> str:
        source = self.place.source
        cell = f"row {source.cell[0]}, column {source.heading}: " if source.cell and source.heading else ""
        head = f"{self.place}: {'notice: ' if self.notice else ''}{cell}{self.message}"
        hint = "\n".join(f"  {printable(line)}" for line in self.hint.splitlines())
        return "\n".join(filter(None, [printable(head), self.place.excerpt(), hint]))

    def as_json(self) -> dict[str, Any]:
        return {
            "file": self.place.source.name,
            **asdict(self.place.span),
            "code": self.code,
            "message": self.message,
            "hint": str(self.hint),
            "fixes": [fix.as_json() for fix in self.fixes],
        }
