"""Puts the parts together for one viewer and one position. It is given sights, and never the match."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property

from rulekit.compiler import Compiled
from rulekit.engine.sight import Asked, Sight
from rulekit.engine.views import Json
from rulekit.presentation.display.readout import Readout
from rulekit.presentation.display.section import Display
from rulekit.presentation.menu.aids import Aids
from rulekit.presentation.menu.menu_maker import MenuMaker
from rulekit.presentation.menu.reasons import Reasons
from rulekit.presentation.narration.digest import LogLine
from rulekit.presentation.narration.narrator import Narrator
from rulekit.presentation.scene.contents import Contents
from rulekit.presentation.scene.leaflets import CardLeaflet, RulesLeaflet, card_leaflet, rules_leaflet
from rulekit.presentation.scene.looks import Looks, common_roles
from rulekit.presentation.scene.memory import Memory
from rulekit.presentation.scene.note_grids import Whereabouts
from rulekit.presentation.scene.notepad import Notepad, notepad
from rulekit.presentation.scene.scene_maker import SceneMaker
from rulekit.presentation.scene.scenes import Scene
from rulekit.presentation.words import Words


class Presenter:
    """`everyones` has each seat's sight, which serves only to give the seats their names. `earlier` is
    the same viewer's presenter for another position, and `beside` is another viewer's for this one, in the
    same words. Much of their work holds for this one too."""

    def __init__(
        self,
        compiled: Compiled,
        display: Display,
        words: Words,
        sight: Sight,
        everyones: Iterable[Sight],
        earlier: Presenter | None = None,
        beside: Presenter | None = None,
    ) -> None:
        self._compiled, self._display, self._sight = compiled, display, sight
        cast = common_roles(display, sight, everyones)
        self._cast: list[str | None] = cast
        names = [role and words.name(role, "component") for role in cast]
        unique = {seat: name for seat, name in enumerate(names) if name and names.count(name) == 1}
        self.words = words.seated(unique, solo=len(cast) == 1)
        self._readout = Readout(compiled.catalog, self.words, display, sight)
        renamed = earlier is not None and earlier._cast != cast
        beside = beside if beside and beside._cast == cast else None
        own, lent = (each._memory if each else None for each in (earlier, beside))
        self._memory: Memory = Memory(sight, own, lent, renamed)
        self._told: dict[int, tuple[Sequence[Json], list[LogLine]]] = beside._told if beside else {}
        if alike := beside or (None if renamed else earlier):
            self._looks: Looks = alike._looks
        else:
            self._looks = Looks(compiled.catalog, self.words, display, self._readout, cast)

    @cached_property
    def _contents(self) -> Contents:
        return Contents(self._compiled, self.words, self._display, self._sight, self._looks)

    def scene(self, players: Sequence[str]) -> Scene:
        parts = self._compiled, self.words, self._display, self._readout, self._looks, self._contents
        return SceneMaker(*parts, self._memory).scene(self._sight, players)

    def notepad(self, events: Sequence[Json], deduced: Whereabouts | None) -> Notepad | None:
        parts = self._compiled, self.words, self._display, self._looks, self._sight, self._memory
        return notepad(*parts, events, deduced)

    def aids(self, asked: Asked) -> Aids:
        return Aids(self.words, self._display, self._readout, self._looks, self._sight, asked)

    def narrator(self) -> Narrator:
        return Narrator(self._compiled, self.words, self._display, brief=True)

    def log(self, events: Sequence[Json], start: int) -> list[LogLine]:
        """Viewers who have witnessed just the same are told it once."""
        if start not in self._told or self._told[start][0] != events:
            self._told[start] = events, self.narrator().tell(events, start)
        return [*self._told[start][1]]

    def menu_maker(self, asked: Asked) -> MenuMaker:
        parts = self._compiled, self.words, self._display, self._readout, self._sight
        return MenuMaker(*parts, asked, self._memory)

    def reasons(self, asked: Asked) -> Reasons:
        return Reasons(self._compiled, self.words, self._readout, self._sight, asked)

    def rules(self, mods: Sequence[str]) -> RulesLeaflet:
        options = self._sight.view["options"]
        return rules_leaflet(self._compiled.definition, self.words, self._readout.help(), mods, options)

    def card(self, id: str) -> CardLeaflet:
        return card_leaflet(self._compiled.catalog, self.words, self._sight, self._contents, id)
