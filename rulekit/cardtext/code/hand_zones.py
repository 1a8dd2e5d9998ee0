"""The code for picking a zone by hand, and for taking, putting and showing its cards."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from rulekit.cardtext.code.hand_trees import HandTrees
from rulekit.definition.model import DeclaredZone, Definition
from rulekit.engine.program import PASS
from rulekit.language import types as t
from rulekit.language.catalog import Catalog
from rulekit.language.syntax import nodes as s
from rulekit.problems import Place, Text


class ZoneMoves(HandTrees):
    def __init__(self, game: Definition, at: Place) -> None:
        super().__init__(at)
        self._game, self._catalog = game, Catalog(game)
        self._zones = [*game.zones.values()]
        named = (
            game.components,
            game.variables,
            game.rules,
            game.tables,
            game.options,
            game.boards,
            game.dice,
        )
        if self._catalog.cards and not any("box" in section for section in named):
            self._zones.append(DeclaredZone(Text("box", at), Text(t.ANY_KIND, at), "everyone"))

    def _zone(self, zone: DeclaredZone) -> s.Expr:
        return s.Index(self.at, self.expr(zone.id), self.expr("~owner")) if zone.per else self.expr(zone.id)

    def _all(self, kind: str, where: s.Expr | None = None) -> s.Expr:
        """The seats, or the components that can be named, each as `~owner`. A card must lie in the open."""
        if kind != "seat" and not self._catalog.cards.isdisjoint(self._catalog.members[kind]):
            in_sight = self.no(self.call("hidden", "~owner", self.const(None)))
            if self._zones[-1].id == "box":
                in_sight = self.op(in_sight, "and", self.op("~owner", "not in", "box"))
            where = self.op(in_sight, "and", where) if where else in_sight
        return s.Each(self.at, "~owner", s.Every(self.at, kind), where)

    def _whose(self, owners: s.Expr, name: str) -> s.Block:
        """Names `~owner`, and asks only if there is not just one."""
        one = self.op(self.builtin("count", "~owners"), "is", self.const(1))
        asked = (*self.ask("~one", "{name}: which one?", "~owners", name=self.const(name)),)
        return (
            s.Let(self.at, "~owners", owners),
            s.Let(self.at, "~owner", self.builtin("first", "~owners")),
            self.when(self.no(one), (*asked, self.assign("~owner", "=", "~one"))),
        )

    def _some_zone(
        self,
        prompt: str,
        zones: Sequence[DeclaredZone],
        then: Callable[[DeclaredZone, s.Expr], s.Block],
        takes: Callable[[DeclaredZone], s.Expr] | None = None,
    ) -> s.Block:
        """Asks for a zone that has cards, or with `takes`, for one that can take the card."""
        ways = {}
        for zone in zones:
            name, here = f"zones~{zone.id}", self._zone(zone)
            test, body = takes(zone) if takes else here, then(zone, here)
            if zone.per:
                owners = self._all(zone.per, None if takes else here)
                body = (*self._whose(owners, name), *body)
                test = test if takes else self.op(self.builtin("count", owners), ">", self.const(0))
            ways[f"zone/{PASS}" if zone.id == PASS else str(zone.id)] = (
                "Out of play" if zone.id == "box" else name,
                test,
                body,
            )
        return self.choice(prompt, ways)

    def _sees(self, zone: DeclaredZone, seat: str) -> s.Expr:
        """For `nothing` as the seat, whether everyone does."""
        if zone.seen_by == "owner":
            return self.op("~owner", "is", seat)
        if zone.seen_by == "others":
            return self.op(seat, "and", self.op("~owner", "is not", seat))
        return self.const(zone.seen_by == "everyone")

    def _is_hidden(self) -> s.Block:
        block = []
        for zone in (zone for zone in self._zones if zone.seen_by != "everyone" and self._catalog.cards):
            test = self.op(
                self.op("~card", "in", self._zone(zone)), "and", self.no(self._sees(zone, "~viewer"))
            )
            test = (
                s.Quantified(self.at, "any", "~owner", s.Every(self.at, zone.per), test) if zone.per else test
            )
            block.append(self.when(test, (s.Return(self.at, self.const(True)),)))
        return *block, s.Return(self.at, self.const(False))

    def _take(self, zone: DeclaredZone, here: s.Expr) -> s.Block:
        """Where an unseen card can go depends on what its zone holds, so the options tell nothing of it."""
        picked, like = self.ask("~card", "Which card?", here), s.Every(self.at, zone.holds)
        unseen = self.run("put", here, self.const(None), like)
        if zone.layout == "row":
            unseen = (*picked, *self.run("put", here, "~card", like))
        seen = (*picked, *self.run("put", here, "~card", self.items("~card")))
        return (self.when(self._sees(zone, "me"), seen, unseen),)

    def _put(self) -> s.Block:
        """With no `~card`, it draws one from `~source`."""

        def go(there: s.Expr, under: bool) -> s.Block:
            known = s.MoveCards(self.at, self.expr("~card"), there, under=under)
            blind = s.MoveCards(self.at, self.const(1), there, self.expr("~source"), under)
            return (self.when("~card", (known,), (blind,)),)

        def put(zone: DeclaredZone, there: s.Expr) -> s.Block:
            if zone.layout != "pile":
                return go(there, False)
            ends = {
                "top": ("On top", None, go(there, False)),
                "bottom": ("Underneath", None, go(there, True)),
            }
            return self.choice("To where?", ends)

        def takes(zone: DeclaredZone) -> s.Expr:
            fits = s.IsA(self.at, self.expr("~it"), zone.holds)
            return s.Quantified(self.at, "all", "~it", self.expr("~like"), fits)

        return self._some_zone("To where?", self._zones, put, takes)

    def _show(self, zone: DeclaredZone, here: s.Expr) -> s.Block:
        def show(what: s.Expr) -> s.Block:
            one = (*self.ask("~seat", "To whom?", everyone), s.Show(self.at, what, self.expr("~seat")))
            ways = {
                "everyone": ("Everyone", None, (s.Show(self.at, what, everyone),)),
                "one": ("One player", None, one),
            }
            return self.choice("To whom?", ways)

        everyone = s.Every(self.at, "seat")
        picked = (*self.ask("~card", "Which card?", here), *show(self.expr("~card")))
        ways = {
            "pick": ("A card that I pick", None if zone.layout == "row" else self._sees(zone, "me"), picked)
        }
        if zone.layout == "pile":
            depths = self.op(self.const(1), "..", self.builtin("count", here))
            top = (*self.ask("~count", "How many?", depths), *show(self.builtin("top", here, "~count")))
            ways["top"] = ("The top cards", None, top)
        else:
            ways["random"] = ("A card at random", None, show(self.builtin("random", here)))
            ways["all"] = ("All of them", None, show(here))
        return self.choice("Which card?", ways)
