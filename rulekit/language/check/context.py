"""What the routines of one game share while they are checked."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from rulekit.engine.program import Origin, Question, Saying
from rulekit.language import ir
from rulekit.language import types as t
from rulekit.language.check.declarations.namespace import Namespace
from rulekit.language.check.declarations.resolver import Resolver
from rulekit.language.check.effects import CallSite
from rulekit.language.syntax.nodes import HookCode
from rulekit.language.syntax.parser import CodeParser
from rulekit.problems import DefinitionError, Place, Problem, Problems, limits
from rulekit.problems.listener import LISTENER


@dataclass(eq=False)
class Verb:
    """Something that hooks can name: a rule, an action, a phase, an ending or a card's effect."""

    id: str
    core: ir.Routine
    entry: ir.Routine
    """What callers run: the core itself, unless it is hooked."""
    hooks: list[HookCode]
    idle: bool = False
    """It has no code and no hooks."""
    fill: Callable[[], None] | None = None
    """Checks the core, if callers need that to learn what it gives."""
    filling: bool = False
    size: int = 0
    """The nodes that a brief core adds to its caller."""

    def ready(self) -> None:
        if self.fill and not self.filling:
            self.filling = True
            self.fill()
            self.fill, self.filling = None, False


@dataclass(frozen=True)
class Vocabulary:
    """All that code can name. Once its game is checked, further code can be checked against it."""

    names: Namespace
    verbs: dict[str, Verb]
    effects: dict[str, Verb]
    """For each component that does something when it is resolved."""


class Context:
    def __init__(
        self,
        vocabulary: Vocabulary,
        problems: Problems,
        traced: bool = False,
        first: int = 0,
        blankable: bool = False,
    ) -> None:
        """`first` is the index of the first routine to be made."""
        self.names, self.verbs, self.effects = vocabulary.names, vocabulary.verbs, vocabulary.effects
        self.catalog, self.definition = self.names.catalog, self.names.catalog.definition
        self.problems, self.traced, self.listener = problems, traced, LISTENER.get()
        self.blankable = blankable
        """Whether any card can be made a blank in play: see `engine/spotlight.py`."""
        self.resolver = Resolver(self.catalog, problems)
        self.parser = CodeParser(problems, self.spend, self.definition.renamed)
        self.hooks: dict[str, list[HookCode]] = {}
        self.calls: dict[ir.Routine, list[CallSite]] = {}
        """Every routine made so far, in order."""
        self.sayings: dict[str, Saying] = {}
        self.asks: list[Question] = []
        self._first, self._pieces = first, 0

    def routine(self, origin: Origin, takes: Mapping[str, t.Type], gives: t.Type | None = None) -> ir.Routine:
        routine = ir.Routine(self._first + len(self.calls), origin, takes, gives)
        self.calls[routine] = []
        return routine

    def glue(
        self, at: Place, takes: Mapping[str, t.Type] | None = None, gives: t.Type | None = None
    ) -> ir.Routine:
        """A routine that the designer did not write, and that errors and traces therefore leave out."""
        return self.routine(Origin("", "", at), takes or {}, gives)

    def verb(self, id: str, origin: Origin, takes: Mapping[str, t.Type], gives: t.Type | None = None) -> Verb:
        core, hooks = self.routine(origin, takes, gives), self.hooks.get(id, [])
        self.verbs[id] = Verb(id, core, self.glue(origin.place, takes, gives) if hooks else core, hooks)
        return self.verbs[id]

    def spend(self, pieces: int, at: Place) -> None:
        self._pieces += pieces
        if self._pieces > limits.CODE_IN_ALL:
            message = f"the game's code and card text come to more than {limits.CODE_IN_ALL:,} words"
            raise DefinitionError([*self.problems.errors, Problem("too-large", at, message)])
