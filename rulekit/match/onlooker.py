"""A handle that only looks: at what one seat sees, at what everyone does, or at what the referee does."""

from __future__ import annotations

from collections.abc import Sequence

from rulekit.engine import views
from rulekit.match.chronicle import Chronicle
from rulekit.match.history import History, Moment
from rulekit.match.seats import HUMAN
from rulekit.match.trace import Episode, RuleRun
from rulekit.presentation.display.section import Display
from rulekit.presentation.narration.digest import LogLine
from rulekit.presentation.presenter import Presenter
from rulekit.presentation.scene.leaflets import CardLeaflet, Glossary, RulesLeaflet, glossary
from rulekit.presentation.scene.notepad import Notepad
from rulekit.presentation.scene.rolls import Roll, last_roll
from rulekit.presentation.scene.scenes import Scene
from rulekit.presentation.words import Words


class Onlooker:
    """It follows the match. All that it gives is worked out from its viewer's view and events."""

    def __init__(self, history: History, display: Display, words: Words, viewer: views.Viewer) -> None:
        self._history, self._display, self._words, self.viewer = history, display, words, viewer
        self._chronicle = Chronicle(viewer, history.common_events)
        self._presented: tuple[int, Presenter] | None = None
        self._scene: tuple[object, Scene] | None = None

    @property
    def words(self) -> Words:
        """With the names that the seats have now."""
        return self._presenter().words

    def scene(self) -> Scene:
        words, seats = self._words, self._history.sitting.seats
        key = self._history.decision, [*seats]
        if not self._scene or self._scene[0] != key:
            players = [
                words.say("you") if seat == self.viewer else "" if kind == HUMAN else words.say("bot")
                for seat, kind in enumerate(seats)
            ]
            self._scene = key, self._presenter().scene(players)
        return self._scene[1]

    def view(self) -> views.Json:
        return views.view(self._history.machine, self.viewer)

    def events(self) -> Sequence[views.Json]:
        """Good only until the match moves."""
        return self._chronicle.events(self._history.machine)

    def log(self, start: int = 0) -> list[LogLine]:
        """From the event with this index on."""
        return self._presenter().log(self.events(), max(start, 0))

    def verdict(self) -> str:
        """Why the game ended, in its own words if it has any. Nothing until then."""
        if not (outcome := self.scene().outcome):
            return ""
        events = self.events()
        said = [
            n for n, each in enumerate(events) if each.get("rule") == f"endings.{events[-1].get('reason')}"
        ]
        lines = self.log(said[-1]) if said else []
        return lines[0].text if lines else outcome.reason

    def roll(self) -> Roll | None:
        """The dice that were last rolled in this turn."""
        return last_roll(self._words, self._display.quiet, self.events())

    def notepad(self, deduces: bool = False) -> Notepad | None:
        """None unless the game's hints ask for notes. Only a seat can deduce."""
        seat = self.viewer
        deduced = self._history.game.notebook(seat) if deduces and isinstance(seat, int) else None
        return self._presenter().notepad(self.events(), deduced)

    def glossary(self) -> Glossary:
        return glossary(self._history.rules.definition, self._words)

    def rules(self) -> RulesLeaflet:
        return self._presenter().rules([mod.id for mod in self._history.rules.bundle.mods])

    def card(self, id: str) -> CardLeaflet:
        return self._presenter().card(id)

    def story(self, episode: Episode) -> list[LogLine | RuleRun]:
        return episode.story(self._presenter().narrator())

    def at(self, moment: Moment) -> Onlooker:
        """The same viewer's look at an earlier position."""
        return Onlooker(self._history.at(moment), self._display, self._words, self.viewer)

    def _presenter(self) -> Presenter:
        history = self._history
        if not self._presented or self._presented[0] != history.decision:
            own, everyones = history.sight(self.viewer), map(history.sight, range(history.machine.players))
            earlier = self._presented[1] if self._presented else None
            parts, others = (history.rules.compiled, self._display, self._words), history.presenters()
            presenter = Presenter(*parts, own, everyones, earlier, others.get(self._words))
            others.setdefault(self._words, presenter)
            self._presented = history.decision, presenter
        return self._presented[1]
