"""The syntax tree. Rule text and card sentences both become these nodes before they are checked."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from itertools import islice
from typing import Literal, TypeAlias

from rulekit.definition.model import DeclaredVariable, Moment
from rulekit.language.types import Type
from rulekit.problems import Place, Text


@dataclass(frozen=True, slots=True)
class Expr:
    at: Place
    """It reaches to the expression's end. For `a.b`, `every b` and `a is a b`, it is only the `b`."""
    closer: Place | None = field(default=None, kw_only=True, compare=False, repr=False)
    """The last of any round brackets around it."""


@dataclass(frozen=True, slots=True)
class Stmt:
    at: Place


Block: TypeAlias = tuple[Stmt, ...]
Sign: TypeAlias = Literal["=", "+=", "-="]
Blanks: TypeAlias = tuple[tuple[str, Expr], ...]
"""What some of a sentence's braces stand for, in place of the code that is written in them."""


@dataclass(frozen=True, slots=True)
class Constant(Expr):
    """A number, quoted text, `true`, `false` or `nothing`."""

    value: int | str | bool | None


@dataclass(frozen=True, slots=True)
class Name(Expr):
    id: str


@dataclass(frozen=True, slots=True)
class ListLiteral(Expr):
    items: tuple[Expr, ...]
    flat: bool = False
    """Set by the compiler where one list is wanted, so that the name of a card stands for its copies."""


@dataclass(frozen=True, slots=True)
class Every(Expr):
    kind: str


@dataclass(frozen=True, slots=True)
class Dot(Expr):
    owner: Expr
    name: str


@dataclass(frozen=True, slots=True)
class Index(Expr):
    owner: Expr
    key: Expr


@dataclass(frozen=True, slots=True)
class Call(Expr):
    name: str
    arguments: tuple[Expr, ...]
    builtin: bool = False
    """Means the built-in function even where the game has a rule of that name."""


@dataclass(frozen=True, slots=True)
class Unary(Expr):
    operator: Literal["not", "-"]
    operand: Expr


@dataclass(frozen=True, slots=True)
class Binary(Expr):
    operator: str
    """One of: and, or, is, is not, in, not in, <, <=, >, >=, +, -, *, /, mod, .."""
    left: Expr
    right: Expr
    bracketed: bool = False
    any_order: bool = False
    """As for `Each`."""


@dataclass(frozen=True, slots=True)
class IsA(Expr):
    operand: Expr
    kind: str


@dataclass(frozen=True, slots=True)
class Lies(Expr):
    """Whether everyone knows where a card lies, or whether that is in a slot. It cannot be written."""

    card: Expr
    how: Literal["openly", "in_a_slot"]


@dataclass(frozen=True, slots=True)
class Conditional(Expr):
    then: Expr
    condition: Expr
    otherwise: Expr


@dataclass(frozen=True, slots=True)
class Each(Expr):
    name: str
    items: Expr
    where: Expr | None = None
    ranking: Literal["highest", "lowest", "sorted"] | None = None
    key: Expr | None = None
    giving: Expr | None = None
    bracketed: bool = False
    any_order: bool = False
    """Set by the compiler where only the contents matter, so that a shuffled pile can stay unsettled."""
    more: tuple[Each, ...] = ()
    """The further parts of an action's `pick`."""


@dataclass(frozen=True, slots=True)
class Quantified(Expr):
    quantifier: Literal["any", "all"]
    name: str
    items: Expr
    condition: Expr


@dataclass(frozen=True, slots=True)
class HowMany(Expr):
    """The `for` of an `ask`: exactly `most`, unless there is a `least`. Without `most` there is no limit."""

    least: Expr | None
    most: Expr | None
    in_order: bool = False


@dataclass(frozen=True, slots=True)
class Ask(Expr):
    """With no `options` it is a yes-or-no question. With `each`, `who` is an `Each` that binds that name."""

    who: Expr
    prompt: Text
    options: Expr | None = None
    verb: str | None = None
    may_pass: bool = False
    openly: bool = False
    each: str | None = None
    captions: tuple[tuple[str, Text], ...] = ()
    """For options that are text or numbers: what to show a player beside each."""
    blanks: Blanks = ()
    how_many: HowMany | None = None
    """With it, the answer is a list."""
    unless_forced: bool = False


@dataclass(frozen=True, slots=True)
class Let(Stmt):
    name: str
    value: Expr
    type: str | None = None


@dataclass(frozen=True, slots=True)
class Assign(Stmt):
    target: Expr
    operator: Sign
    value: Expr


@dataclass(frozen=True, slots=True)
class If(Stmt):
    condition: Expr
    then: Block
    otherwise: Block = ()


@dataclass(frozen=True, slots=True)
class For(Stmt):
    name: str
    items: Expr
    body: Block
    where: Expr | None = None


@dataclass(frozen=True, slots=True)
class While(Stmt):
    condition: Expr
    body: Block


@dataclass(frozen=True, slots=True)
class Repeat(Stmt):
    times: Expr
    body: Block


@dataclass(frozen=True, slots=True)
class Stop(Stmt):
    pass


@dataclass(frozen=True, slots=True)
class Return(Stmt):
    value: Expr | None = None


@dataclass(frozen=True, slots=True)
class Do(Stmt):
    """A call or an `ask` on a line of its own."""

    call: Expr


@dataclass(frozen=True, slots=True)
class As(Stmt):
    seat: Expr
    body: Block


@dataclass(frozen=True, slots=True)
class MoveCards(Stmt):
    """With a `source`, `what` is how many."""

    what: Expr
    target: Expr
    source: Expr | None = None
    under: bool = False


@dataclass(frozen=True, slots=True)
class Shuffle(Stmt):
    zone: Expr


@dataclass(frozen=True, slots=True)
class Show(Stmt):
    what: Expr
    audience: Expr


@dataclass(frozen=True, slots=True)
class Declare(Stmt):
    zone: Expr
    has: Literal["none", "some", "not_all"]
    cards: Expr


@dataclass(frozen=True, slots=True)
class State(Stmt):
    """`declare` with a condition. `fact` is that as it was written."""

    condition: Expr
    fact: str
    audience: Expr | None = None


@dataclass(frozen=True, slots=True)
class Resolve(Stmt):
    card: Expr


@dataclass(frozen=True, slots=True)
class End(Stmt):
    what: Literal["phase", "turn", "round", "game"]
    ending: str | None = None


@dataclass(frozen=True, slots=True)
class Say(Stmt):
    """Announces a sentence to everyone, as a rule of this id would. It cannot be written."""

    id: str
    sentence: Text
    blanks: Blanks


ACTOR = "~actor"
"""In a hook, the name of the seat that was `me` in the hooked rule."""
DECLARED = "^"
"""Before a name: it means what the game declares, even where a rule's value has that name."""
ALLOWED, COST, TABLE = "~allowed", "~cost", "~table"
"""After the id of an action or a table: a rule that is there only for hooks to adjust what it gives."""
PICKED = "picked"
"""What the first two call the action's pick."""


@dataclass(frozen=True, slots=True)
class HookCode:
    """A hook with its code parsed."""

    id: str
    at: Place
    moment: Moment
    target: Text
    body: Block
    when: tuple[Expr, ...] = ()
    order: int = 0
    owner: str | None = None
    """A component. The hook runs once for each of its copies, which it calls `this`."""
    section: Literal["hooks", "cards"] = "hooks"
    """One that was made from a card's text goes by that card, in errors, traces and decisions."""
    in_play: Text | None = None
    """In place of that of its owner's kind."""


@dataclass(frozen=True, slots=True)
class RuleCode:
    """A rule that nobody wrote, which errors and traces therefore leave out."""

    id: str
    at: Place
    takes: Mapping[str, Type | Text]
    body: Block
    gives: Type | Text | None = None


@dataclass(frozen=True, slots=True)
class FreeAction:
    """It is offered beside the other options of any phase, and does not use up that phase's action."""

    id: str
    pick: Each
    body: Block


@dataclass(frozen=True)
class Additions:
    """Code that is no text in the definition, but was made from it."""

    effects: Mapping[str, Block]
    """By component."""
    hooks: Sequence[HookCode]
    variables: Sequence[DeclaredVariable]
    rules: Sequence[RuleCode] = field(default=(), kw_only=True)
    actions: Sequence[FreeAction] = field(default=(), kw_only=True)
    by_hand: tuple[str, ...] = field(default=(), kw_only=True)
    """The components whose text the players carry out themselves."""


def walk(tree: Expr | Block | None) -> Iterator[Expr | Stmt]:
    waiting: list[object] = [tree]
    for node in waiting:
        if isinstance(node, Expr | Stmt):
            yield node
            waiting += [getattr(node, each.name) for each in fields(node)]
        elif isinstance(node, tuple):
            waiting += node


def mention(expr: Expr | None, name: str) -> Name | None:
    """Where an expression uses this name, if it does. Of a huge one only a part is searched."""
    return next(
        (node for node in islice(walk(expr), 500) if isinstance(node, Name) and node.id == name), None
    )
