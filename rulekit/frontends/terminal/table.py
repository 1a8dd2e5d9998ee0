"""Runs a match at the terminal: bots choose, people are shown their screens and asked."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator

from rulekit.api.autosave import Autosave
from rulekit.engine.log import Log, entries
from rulekit.engine.program import ACTIVE, PASS
from rulekit.engine.views import witnessed
from rulekit.frontends.terminal.asides import ASIDES, Quit
from rulekit.frontends.terminal.drawing.lines import FAINT, WARNING, plain, wrap
from rulekit.frontends.terminal.drawing.menu import Menu
from rulekit.frontends.terminal.drawing.scene import Scene
from rulekit.frontends.terminal.drawing.screen import EARLIER_EVENTS, News, Screen
from rulekit.frontends.terminal.match import Match
from rulekit.frontends.terminal.reading import Reader
from rulekit.frontends.terminal.terminal import Terminal
from rulekit.presentation.digest import Sentence
from rulekit.presentation.menu_items import choice
from rulekit.presentation.numbering import Numbering
from rulekit.problems import RulekitError, limits

_MOST_SLIPS = 100


class Table:
    def __init__(self, match: Match, terminal: Terminal, autosave: Autosave) -> None:
        self.match, self.terminal, self.autosave = match, terminal, autosave
        self.asides = {aside.name: aside for aside in ASIDES if match.sitting.sandbox or not aside.sandbox}
        self.seat = match.people[0] if match.people else 0
        """The person at the keyboard."""
        self.remarks: list[str] = []
        """Shown once, on the next screen."""
        self._alone = False
        """Whether the keyboard has been passed to that person, so that nobody else is looking."""
        self._drawn: Log = None
        self._must_ask = False
        self._skipped = False
        self._told: dict[int | None, int] = {}
        self._waiting: dict[int, int] = {}
        """The turn in which each seat said "pass until my turn"."""

    @property
    def viewer(self) -> int | None:
        return self.seat if self.match.people and not self.match.sitting.sandbox else None

    def scene(self) -> Scene:
        return self.match.scene(self.viewer)

    def screen(self) -> Screen:
        scene, match = self.scene(), self.match
        menu = match.menu(scene) if self._is_asked() else None
        return Screen(scene, menu, match.seat_notes(self.viewer), self.terminal.width, self.terminal.shading)

    def catch_up(self) -> None:
        """For a resumed match: the news begins at each person's last choice."""
        for seat in self.match.people:
            events = self.match.events(None if self.match.sitting.sandbox else seat)
            own = [n for n, event in enumerate(events) if event["type"] == "chose" and event["seat"] == seat]
            self._told[seat] = own[-1] if own else 0
        self._told[None] = max(self._told.values(), default=0)
        self.match.recall_numbers()

    def play(self) -> None:
        """Until the end, `quit`, the end of the input, or the cap on unattended play."""
        match, unattended = self.match, 0
        try:
            while not match.game.over and unattended < limits.DECISIONS:
                option = self._unasked_choice()
                unattended = unattended + 1 if option else 0
                if option:
                    match.game.choose(option)
                    self.autosave.update(unless_within=0.5)
                else:
                    self._ask()
                    self.autosave.update()
        except (Quit, EOFError):
            return
        except RulekitError:
            self.tell(self._news(earlier=0).sentences)
            raise
        finally:
            self.autosave.update()
            if not match.game.over and match.keeps_secrets():
                self.terminal.wipe()
        self._finish()

    def _is_asked(self) -> bool:
        return bool(self.match.people and self.match.machine.menu) and self.match.machine.seat == self.seat

    def _unasked_choice(self) -> str | None:
        match, machine = self.match, self.match.machine
        seat = machine.seat
        if seat not in match.people:
            return match.bots_choice()
        if self._must_ask:
            return None
        if machine.cells[ACTIVE] == seat and match.game.turn > self._waiting.get(seat, 0):
            self._waiting.pop(seat, None)
        if seat in self._waiting and machine.cells[ACTIVE] != seat and PASS in machine.menu:
            return None if self._warning(PASS) else PASS
        # If the keyboard did not come round, the others would know that there had been no choice.
        if len(machine.menu) == 1 and ((self._alone and seat == self.seat) or not match.keeps_secrets()):
            option = next(iter(machine.menu))
            if not self._warning(option):
                self._skipped = True
                return option
        return None

    def _warning(self, option: str) -> str:
        match = self.match
        if not match.display.warnings:
            return ""
        hints = match.scene(None if match.sitting.sandbox else match.machine.seat).hints
        return next(
            item.warning for item in choice(hints, match.machine, Numbering()).items if item.option == option
        )

    def _choose(self, option: str) -> bool:
        """A person's choice. Gives False if they think better of it after a warning."""
        words = self.match.words
        if warning := self._warning(option):
            self.terminal.say(warning, f"bold {WARNING}")
            answer = self.terminal.read(words.say("Do it anyway? (y/n)") + " ")
            if answer.casefold() not in ("y", "yes", words.say("yes"), words.say("y")):
                self.terminal.say(words.say("Nothing was chosen."), FAINT)
                return False
        self.match.choose(option)
        return True

    def _ask(self) -> None:
        self.autosave.update()
        deciding = self.match.machine.seat
        if not self.match.keeps_secrets():
            self.seat = deciding
            self._prompt()
            return
        wanted = next(self._owed_a_look(), deciding) if self.terminal.attended else deciding
        if self._alone and wanted == self.seat:
            self._prompt()
            return
        if self.terminal.attended:
            # A last look also hides, from those who wait, that a choice was forced.
            if self._alone and (self._skipped or self._has_own_news(wanted)) and self._prompt():
                return
            self._hand_over(wanted)
        self.seat, self._alone = wanted, True

    def _owed_a_look(self) -> Iterator[int]:
        """People whose turn has ended without their seeing a card that it showed them. All can tell who."""
        people = set(self.match.people)
        for seat in self.match.people:
            events, missed = self.match.events(seat), False
            told = min(self._told.get(seat, 0), len(events))
            earlier = (events[n] for n in reversed(range(told)))
            active = next((event["seat"] for event in earlier if event["type"] == "turn"), None)
            for event in events[told:]:
                if event["type"] == "turn" and missed:
                    yield seat
                    break
                if event["type"] == "turn":
                    active = event["seat"]
                elif event["type"] == "shown" and active == seat and seat in event["to"]:
                    missed = missed or not people <= set(event["to"])

    def _hand_over(self, seat: int) -> None:
        words, terminal = self.match.words, self.terminal
        self.scene()
        terminal.wipe()
        who = words.name(seat, "seat")
        terminal.say(words.say("Pass the keyboard to {who}.", who=who), "bold")
        typed = terminal.read(words.say("{who}, press Enter when only you can see.", who=who) + " ")
        if typed in words.names_of("quit"):
            raise Quit
        terminal.wipe()

    def _prompt(self) -> bool:
        """Shows the screen and reads lines until the match moves on (True) or the keyboard is given up."""
        self._must_ask = self._skipped = False
        news = self._news()
        menu: Menu | None = self.match.menu(self.scene()) if self._is_asked() else None
        reader = Reader(self.match.words, menu, self.asides)
        prompt = "> " if menu else self.match.words.say("Press Enter to hide your screen.") + " "
        self._draw(news)
        for slips in itertools.count():
            if slips > _MOST_SLIPS and not self.terminal.attended:
                raise RulekitError(self.match.words.say("I stopped: line after line chose nothing."))
            typed = self.terminal.read(prompt, reader.completions, self.seat)
            if not typed and not menu:
                break
            try:
                meant = reader.read(typed)
                if isinstance(meant, str):
                    if self._choose(meant):
                        return True
                elif meant is None and self.terminal.attended:
                    self._draw(news)
                elif meant and meant[0].run(self, meant[1]):
                    return True
            except RulekitError as error:
                self.terminal.say(str(error), WARNING)
        return False

    def _reader_of_news(self) -> int | None:
        return self.seat if self.match.keeps_secrets() else None

    def _has_own_news(self, other: int) -> bool:
        """Whether the person at the keyboard has been shown something that the next one has not."""
        machine = self.match.machine
        record = [entry for entry in entries(machine.log, self._drawn) if entry[0] != "chose"]
        return witnessed(machine.program, record, self.seat) != witnessed(machine.program, record, other)

    def _news(self, earlier: int = EARLIER_EVENTS) -> News:
        """Counts as told from here on."""
        self.scene()
        events, reader = self.match.events(self.viewer), self._reader_of_news()
        told = min(self._told.get(reader, self._told.get(None, 0)), len(events))
        self._told[reader], self._drawn = len(events), self.match.machine.log
        return News(self.match.narrator.tell(events, max(told - earlier * self.terminal.redraws, 0)), told)

    def _draw(self, news: News) -> None:
        terminal, screen = self.terminal, self.screen()
        if self.autosave.failure:
            self.remarks.append(
                self.match.words.say('{problem} Try "save FILE".', problem=self.autosave.failure)
            )
        lines = (line for remark in self.remarks for line in remark.split("\n"))
        remarks = [row for line in lines for row in wrap(plain(line, WARNING), terminal.width)]
        self.remarks = []
        if terminal.redraws:
            terminal.clear()
            terminal.show(screen.fit(terminal.height - (3 if self.match.game.over else 1), news, remarks))
        else:
            self.tell(news.sentences)
            terminal.show([plain(""), *screen.whole(), *remarks, *screen.question()])

    def tell(self, sentences: Iterable[Sentence]) -> None:
        lines = map(self.scene().told, sentences)
        self.terminal.show(row for line in lines for row in wrap(line, self.terminal.width, 4))

    def went_back(self, remark: str) -> None:
        """After an undo or an edit. The next decision is put to the person even if it is forced."""
        self._must_ask = self.match.machine.menu != {} and self.match.machine.seat in self.match.people
        self._waiting.pop(self.seat, None)
        self.remarks += [remark] if remark else []
        if not self.match.sitting.sandbox:
            self._told = {
                r: min(told, len(self.match.events(self.seat if r is None else r)))
                for r, told in self._told.items()
            }

    def pass_until_own_turn(self) -> bool:
        match = self.match
        turn, may_pass = match.game.turn, self._is_asked() and PASS in match.machine.menu
        if may_pass and not self._choose(PASS):
            return False
        self._waiting[self.seat] = turn
        if may_pass:
            return True
        self.terminal.say(match.words.say("You will pass whenever you may, until your next turn."), FAINT)
        return False

    def _finish(self) -> None:
        match, terminal = self.match, self.terminal
        if match.people and terminal.redraws:
            self._draw(self._news())
        else:
            sentences = self._news(earlier=0).sentences
            last_turn = max((n for n, sentence in enumerate(sentences) if sentence.heading), default=0)
            self.tell(sentences[:last_turn])
            terminal.show([plain(""), *self.screen().whole(), plain("")])
            self.tell(sentences[last_turn:])
        if not match.game.over:
            terminal.say(
                match.words.say("The game is unfinished after {count} decision(s).", count=limits.DECISIONS)
            )
