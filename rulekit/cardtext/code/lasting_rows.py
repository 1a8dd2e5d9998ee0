"""What a played card leaves behind is a row in a few list variables, one for each time that it was played.

So a game stays plain data. The rows of one turn empty themselves when the next begins. Those that last
longer are listed while they live, and are cleared once none does.
"""

from __future__ import annotations

from rulekit.cardtext.code.statement_run import CardDraft, Flow, binary, count, negated
from rulekit.cardtext.code.values import Values
from rulekit.cardtext.meanings import typed as m
from rulekit.language.syntax import nodes as s
from rulekit.problems import Text


class Rows:
    def __init__(self, card: CardDraft, node: m.Trigger | m.Modifier) -> None:
        self._card, self._node, self._at = card, node, card.at(node)
        self._lasts, self._lists = node.span != "rest_of_turn", list[s.Expr]()
        self.seats = self.list_of("seats", "seat")
        players = card.book.terms.players
        self._players = (
            self.list_of("players", players.kind) if players.variable and card.book.is_wider else None
        )
        self._live = self.list_of("live", "number") if self._lasts else None
        self._due = self.list_of("due", "number") if node.span == "next_turn" else None
        self._kept: dict[m.Mention, tuple[s.Expr, s.Expr | None]] = {}
        """For several things, the second list has the row of each."""
        self._this: s.Expr | None = None

    def list_of(self, purpose: str, type: str, kind: str = "") -> s.Expr:
        self._lists.append(self._card.variable(self._node, purpose, f"list of {type}", kind, not self._lasts))
        return self._lists[-1]

    def add(self, flow: Flow) -> None:
        """With all that the text needs later."""
        card, at, inside = self._card, self._at, set(self._node.walk())
        carried: list[tuple[s.Expr, s.Expr]] = [(self.seats, s.Name(at, "me"))]
        for reference in (inner for inner in self._node.walk() if isinstance(inner, m.Ref)):
            mention, purpose = reference.meant, f"kept{len(self._kept) + 1}"
            if mention.source not in inside and mention not in self._kept:
                several = mention.sort == "many"
                things = self.list_of(purpose, mention.kind or "number", mention.kind)
                self._kept[mention] = things, self.list_of(f"{purpose}_rows", "number") if several else None
                carried.append((things, Values(flow).find(reference).value))
        if any(_needs_this(inner, card) for inner in inside):
            kind = card.reading.component.kind
            self._this = self.list_of("this", kind, kind)
            carried.append((self._this, card.this))
        if self._players:
            carried.append((self._players, card.book.terms.players.you(at)))
        for variable, value in carried:
            flow.increase(variable, value)
        for things, rows in self._kept.values():
            if rows:
                flow.add(
                    s.Repeat(
                        at,
                        binary(count(things), "-", count(rows)),
                        (s.Assign(at, rows, "+=", count(self.seats)),),
                    )
                )
        if self._live:
            flow.increase(self._live, count(self.seats))
            self._write_ageing(self._live)

    def each(self, flow: Flow, most: s.Expr, only_yours: bool) -> s.Expr:
        """Goes on once for each of the first `most` rows that hold now, as the seat that played the card."""
        card, at = self._card, self._at
        if holding := self._due or self._live:
            index = flow.loop(holding)
            flow.guard(binary(binary(index, "<=", most), "and", binary(index, "in", holding)))
        else:
            index = flow.loop(binary(s.Constant(at, 1), "..", most))
        if self._players and only_yours:
            flow.guard(binary(s.Index(at, self._players, index), "is", card.book.terms.players.you(at)))
        flow.wrap(lambda rest: (s.As(at, s.Index(at, self.seats, index), rest),))
        for mention, (things, rows) in self._kept.items():
            value: s.Expr = s.Index(at, things, index)
            if rows:
                name = s.Name(at, card.invent("each"))
                places, in_row = (
                    binary(s.Constant(at, 1), "..", count(rows)),
                    binary(s.Index(at, rows, name), "is", index),
                )
                value = s.Each(at, name.id, places, in_row, giving=s.Index(at, things, name))
            card.kept[mention] = flow.let(value)
        if self._this:
            card.this = flow.let(s.Index(at, self._this, index))
        return index

    def use_up(self, flow: Flow, index: s.Expr, spent: s.Expr | None) -> None:
        for rows in filter(None, [self._live, self._due]):
            flow.add(s.Assign(self._at, rows, "-=", index))
        if spent:
            flow.increase(spent, index)

    def spent(self) -> s.Expr | None:
        """For rows that are used up. Those that outlast the turn just stop living."""
        return None if self._lasts else self.list_of("spent", "number")

    def _write_ageing(self, live: s.Expr) -> None:
        card, at, flow = self._card, self._at, Flow(self._card)
        if self._due:
            flow.add(s.Assign(at, live, "-=", self._due), s.Assign(at, self._due, "=", s.ListLiteral(at, ())))
        if self._node.span != "rest_of_game":
            with flow.inner() as inner:
                index = inner.loop(live)
                now = card.book.terms.players.you(at) if self._players else s.Name(at, "active")
                inner.guard(binary(s.Index(at, self._players or self.seats, index), "is", now))
                inner.add(
                    s.Assign(at, self._due, "+=", index) if self._due else s.Assign(at, live, "-=", index)
                )
        flow.guard(binary(negated(live), "and", self.seats))
        flow.add(*(s.Assign(at, each, "=", s.ListLiteral(at, ())) for each in self._lists))
        id = str(card.reading.component.id)
        card.output.hooks.append(
            s.HookCode(id, at, "after", Text("turns.start", at), flow.block(), order=-2, section="cards")
        )


def _needs_this(node: m.Meaning, card: CardDraft) -> bool:
    if isinstance(node, m.Trigger):
        return node.how not in ("whenever", "next_time")
    if isinstance(node, m.Use):
        return "this" in node.phrase.takes and "this" not in node.arguments
    return (isinstance(node, m.Particular) and node.how == "this") or (
        isinstance(node, m.As) and bool(card.book.terms.affects)
    )
