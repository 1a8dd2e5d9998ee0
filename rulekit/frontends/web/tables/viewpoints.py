"""What each viewer of a match is shown, worked out once however many tabs they have open."""

from __future__ import annotations

from dataclasses import dataclass, replace

from rulekit.frontends.web.tables.frames import Play, translations
from rulekit.match.handle import Handle
from rulekit.match.match import Match, Replay
from rulekit.match.onlooker import Onlooker
from rulekit.presentation.narration.digest import LogLine
from rulekit.problems import RulekitError


@dataclass(frozen=True)
class ReplayStep:
    play: Play
    """Its log has only the lines that led to it."""
    steps: int


class _Diary:
    """A viewer's log, which grows by what is new. It reads the same as if it were told in one go."""

    def __init__(self) -> None:
        self._lines: tuple[LogLine, ...] = ()
        self._settled = 0
        """How many events are told for good. Whether a choice gets a line depends on what comes of it."""

    def lines(self, onlooker: Onlooker) -> tuple[LogLine, ...]:
        events, told = onlooker.events(), tuple(onlooker.log(self._settled))
        lines, self._settled = self._lines + told, len(events)
        while self._settled and events[self._settled - 1]["type"] == "chose":
            self._settled -= 1
        self._lines += tuple(line for line in told if line.event < self._settled)
        return lines


class Viewpoint:
    """For a seat, or with None for the watchers. After an undo or an edit, make a new one."""

    def __init__(self, match: Match, seat: int | None, language: str) -> None:
        self._match = match
        self._own = match.watcher(language) if seat is None else match.seat(seat, language)
        sees_all = match.sitting.sandbox and seat is not None
        self.onlooker: Onlooker = match.referee(language) if sees_all else self._own
        self.messages = translations(self.onlooker.words)
        self._diary = _Diary()
        self._play: tuple[object, Play] | None = None
        self._replay: Replay | None = None

    def play(self, asks: bool, deduces: bool) -> Play:
        """`asks` is whether the match waits for a person."""
        look, key = self.onlooker, (self._match.decision, asks, deduces)
        if not self._play or self._play[0] != key:
            log, notepad = self._diary.lines(look), self._own.notepad(deduces)
            play = Play(self._match.decision, look.scene(), log, look.roll(), look.verdict(), notepad)
            if asks and isinstance(look, Handle):
                play = replace(play, menu=look.menu(), previews=look.previews(), forms=look.forms())
            self._play = key, play
        return self._play[1]

    def replay(self, step: int) -> ReplayStep:
        """Of a game that is over, as this viewer saw it."""
        if not self._match.result:
            raise RulekitError(self.onlooker.words.say("The game is not over yet."))
        self._replay = self._replay or self._match.replay(self.onlooker)
        if not self._replay.complete:
            raise RulekitError(self.onlooker.words.say("The record of this game no longer fits its rules."))
        steps = self._replay.steps
        step = min(max(step, 0), len(steps) - 1)
        look = steps[step][1]()
        events = look.events()
        log = look.log(len(events) - len(steps[step][0].events))
        play = Play(step, look.scene(), tuple(log), look.roll(), look.verdict(), look.notepad())
        return ReplayStep(play, len(steps))
