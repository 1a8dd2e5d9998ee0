"""The rules by which a player carries out a text by hand, made from the game's declarations.

They are ordinary code with ordinary questions. Whether a question is asked depends on public facts alone, and
a card that the player cannot see is taken blind or by its slot. Every question but the first has a way back.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rulekit.cardtext.code.hand_zones import ZoneMoves
from rulekit.cardtext.expansion import Expansion
from rulekit.definition.kinds import lineage
from rulekit.definition.model import DeclaredVariable
from rulekit.engine.blanks import BY_HAND, CARD_TEXT, DONE, SKIPPED
from rulekit.engine.program import PASS
from rulekit.language import types as t
from rulekit.language.check.declarations.layout import CellLayout, Stored
from rulekit.language.check.declarations.resolver import Resolver
from rulekit.language.syntax import nodes as s
from rulekit.language.syntax.parser import CodeParser
from rulekit.problems import Problems, Text

_LARGEST_STEP = 10
_CARD = t.Thing(t.ANY_KIND)


def with_moves_by_hand(expansion: Expansion, stands: Mapping[str, bool]) -> Expansion:
    """`stands` has each component that is carried out by hand, and whether its text is a standing one."""
    game = expansion.phrasebook.definition
    at = game.components[next(iter(stands))].id.place
    code, this = _HandRules(game, at), s.Name(at, "this")
    carry_out = (s.Do(at, s.Call(at, BY_HAND, (this,))),)
    rules, hooks, actions = [*expansion.rules, *code.rules()], [*expansion.hooks], [*expansion.actions]
    if standing := [id for id in stands if stands[id]]:
        rules.append(code.in_play(standing))
        offered = s.Call(at, rules[-1].id, ())
        if game.actions:
            actions.append(s.FreeAction(BY_HAND, s.Each(at, "this", offered), carry_out))
        else:
            rules.append(code.last_call(offered, carry_out))
            call = (s.Do(at, s.Call(at, rules[-1].id, ())),)
            hooks.append(s.HookCode(BY_HAND, at, "before", Text("turns.end", at), call))
    return replace(
        expansion,
        effects={**expansion.effects, **{id: carry_out for id in stands if not stands[id]}},
        variables=[*expansion.variables, DeclaredVariable(Text(SKIPPED, at), "everyone", Text("truth", at))],
        hooks=hooks,
        rules=rules,
        actions=actions,
        by_hand=tuple(stands),
    )


class _HandRules(ZoneMoves):
    def rules(self) -> Iterator[s.RuleCode]:
        at, ways = self.at, {}
        for step, caption, body in self._steps():
            ways[step] = (caption, None, self.run(step))
            yield self.rule(step, body)
        yield self.rule("hidden", self._is_hidden(), t.TRUTH, card=_CARD, viewer=t.SEAT)
        if self._catalog.cards:
            zone = t.ZoneOf(t.ANY_KIND, False)
            yield self.rule("put", self._put(), source=zone, card=_CARD, like=t.ListOf(_CARD))
        card = self.expr("~card")
        blanks = {"card": card, CARD_TEXT: card}
        said = (*blanks.items(), ("who", self.expr("me")))
        done = {DONE: ("Done", None, (s.Stop(at),))}
        shown = (s.Show(at, card, s.Every(at, "seat")),) if self._catalog.cards else ()
        body = (
            self.when(SKIPPED, (s.Return(at),)),
            self.when(self.call("hidden", card, self.const(None)), shown),
            s.Say(at, BY_HAND, Text("{who} carries out {card} by hand: {card's text}", at), said),
            s.While(
                at,
                self.const(True),
                self.choice("{card}: {card's text} (Carry this out by hand.)", ways | done, False, **blanks),
            ),
            s.Say(at, f"{BY_HAND}-{DONE}", Text("{who} is done with {card}.", at), said),
        )
        yield s.RuleCode(BY_HAND, at, {"~card": _CARD}, body)

    def _steps(self) -> Iterator[tuple[str, str, s.Block]]:
        """Each sort of move that this game has things for: its option, its caption and its code."""
        at, cards = self.at, self._catalog.cards
        if cards:
            yield "move", "Move or draw a card", self._some_zone("From where?", self._zones, self._take)
        changes: dict[tuple[str, str], dict[str, tuple[str, None, s.Block]]] = {}
        for stored in CellLayout(Resolver(self._catalog, Problems()), ()).variables:
            if (
                stored.cells
                and stored.declared.seen_by in ("everyone", "owner")
                and (code := self._change(stored))
            ):
                id, ways = stored.declared.id, changes.setdefault(self._sort_of(stored.type), {})
                option = f"{stored.kind}/{id}" if id in ways or id == PASS else str(id)
                ways[option] = (f"variables~{id}", None, code)
        for (step, caption), ways in sorted(changes.items()):
            yield step, caption, self.choice("Which one?", ways)
        if cards and (closed := [zone for zone in self._zones if zone.seen_by != "everyone"]):
            yield "show", "Show or look at cards", self._some_zone("From where?", closed, self._show)
        if cards and (ordered := [zone for zone in self._zones if zone.layout != "bag"]):
            yield (
                "shuffle",
                "Shuffle",
                self._some_zone("Which one?", ordered, lambda _, z: (s.Shuffle(at, z),)),
            )
        if dice := self._game.dice:
            rolls = {str(id): (f"dice~{id}", None, (s.Do(at, self.builtin("roll", id)),)) for id in dice}
            yield "roll", "Roll a die", self.choice("Which one?", rolls)

    # Variables

    def _sort_of(self, type: t.Type) -> tuple[str, str]:
        if type in (t.NUMBER, t.BySeat(t.NUMBER)):
            return "number", "Change a number"
        places = (place for board in self._game.boards.values() for place in board.neighbours)
        if isinstance(type, t.Thing) and not self._catalog.member_set(type.kind).isdisjoint(places):
            return "piece", "Move a piece"
        return "set", "Change something else"

    def _change(self, stored: Stored) -> s.Block:
        """Nothing for a variable whose values cannot be listed, such as free text."""
        id, block = stored.declared.id, tuple[s.Stmt, ...]()
        name, it = f"variables~{id}", self.expr(id)
        if stored.declared.seen_by == "owner":
            it = s.Dot(self.at, self.expr("me"), id)
        elif stored.kind:
            block, it = self._whose(self._all(stored.kind), name), s.Dot(self.at, self.expr("~owner"), id)
        if stored.declared.per_seat:
            block += self.ask("~seat", "Whose?", self._all("seat"))
            it = s.Index(self.at, it, self.expr("~seat"))
        now = {"name": self.const(name), "value": it}
        if stored.type == t.NUMBER or stored.declared.per_seat:
            sizes = range(-_LARGEST_STEP, _LARGEST_STEP + 1)
            steps = self.items(*(self.const(size) for size in sizes if size))
            block += self.ask("~value", "{name} is {value}. Change it by how much?", steps, **now)
            unset = self.op(it, "is", self.const(None))
            return *block, self.when(
                unset, (self.assign(it, "=", "~value"),), (self.assign(it, "+=", "~value"),)
            )
        is_list = isinstance(stored.type, t.ListOf)
        if not (values := self._values(t.item_of(stored.type) if is_list else stored.type)):
            return ()
        if not is_list:
            block += self.ask("~value", "{name} is {value}. Change it to what?", values, **now)
            return *block, self.assign(it, "=", "~value")
        block += self.ask("~value", "{name} has {value}. Add or take out which?", values, **now)
        out, into = (self.assign(it, "-=", "~value"),), (self.assign(it, "+=", "~value"),)
        return *block, self.when(self.op("~value", "in", it), out, into)

    def _values(self, type: t.Type) -> s.Expr | None:
        if type == t.TRUTH:
            return self.items(self.const(True), self.const(False))
        if isinstance(type, t.Thing):
            return self._all(type.kind)
        return self._all("seat") if type == t.SEAT else None

    # Standing text

    def in_play(self, ids: Sequence[str]) -> s.RuleCode:
        """Gives those that apply to the seat that acts, and that it can see."""
        parser, at = CodeParser(Problems()), self.at
        block: list[s.Stmt] = [s.Let(at, "~found", self.items())]
        for id in ids:
            kinds = list(lineage(self._game.kinds, self._game.components[id].kind))
            test = self.op(self.no(SKIPPED), "and", self.no(self.call("hidden", "this", "me")))
            if holds := next((parser.value(kind.in_play) for kind in kinds if kind.in_play), None):
                test = self.op(test, "and", holds)
            if holder := next((parser.value(kind.you) for kind in kinds if kind.you), None):
                test = self.op(test, "and", self.op("me", "is", holder))
            block.append(
                s.For(at, "this", self.builtin("copies", id), (self.assign("~found", "+=", "this"),), test)
            )
        return self.rule("standing", (*block, s.Return(at, self.expr("~found"))), t.ListOf(_CARD))

    def last_call(self, offered: s.Expr, carry_out: s.Block) -> s.RuleCode:
        """A game with no actions has no menu to join, so this asks as each turn ends."""
        question = s.Ask(
            self.at,
            self.expr("me"),
            Text("Carry out a text by hand?", self.at),
            offered,
            may_pass=True,
            openly=True,
        )
        leave = self.when(self.no("this"), (s.Return(self.at),))
        again = s.While(self.at, self.no(SKIPPED), (s.Let(self.at, "this", question), leave, *carry_out))
        return self.rule("offer", (again,))
