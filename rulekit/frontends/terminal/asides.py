"""The commands that can be typed at any prompt, beside the options."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from rich.cells import cell_len

from rulekit.disk import user_path, write_atomically
from rulekit.frontends.terminal import queries
from rulekit.frontends.terminal.drawing.lines import FAINT, fitted, plain, wrap
from rulekit.frontends.terminal.drawing.notes_grid import notes
from rulekit.frontends.terminal.spellings import Spellings
from rulekit.frontends.terminal.table_view import TableView
from rulekit.frontends.terminal.terminal import Terminal
from rulekit.match import save_folder
from rulekit.match.match import Match
from rulekit.presentation.messages import Messages, message
from rulekit.problems import RulekitError

_RECENT_LINES = 60
MISFIT = message("The record of this game no longer fits its rules.")


class Quit(Exception):
    pass


@dataclass(frozen=True)
class Aside:
    name: str
    argument: str
    about: str
    run: Callable[[Asides, str], None]

    def usage(self, words: Messages) -> str:
        first, *others = words.names_of(self.name)
        return f"{first} {words.say(self.argument)}".strip() + f" ({self.name})" * bool(others)


class Asides:
    """Each command takes what was typed after its name."""

    def __init__(self, match: Match, terminal: Terminal, view: TableView) -> None:
        self._match, self._terminal, self._view, self._words = match, terminal, view, match.words
        self.by_name = {aside.name: aside for aside in _ALWAYS + _IN_THE_SANDBOX * match.sitting.sandbox}

    def help(self, _: str) -> None:
        words, terminal = self._words, self._terminal
        terminal.say(
            words.say("Choose by number, by name, or by the first letters of a name. Tab completes.")
        )
        usages = {aside.usage(words): aside for aside in self.by_name.values()}
        width = max(map(cell_len, usages)) + 4
        for usage, aside in usages.items():
            line = fitted(plain(f"  {usage}", "bold"), width) + plain(words.say(aside.about))
            terminal.show(wrap(line, terminal.width, width))
        tip = words.say('Enter draws the screen again. If an option has a command\'s name, type "/" first.')
        terminal.say(tip, FAINT)

    def rules(self, _: str) -> None:
        self._terminal.show(queries.rules(self._view.handle.rules(), self._terminal.width))

    def board(self, _: str) -> None:
        screen = self._view.screen(self._view.menu())
        self._terminal.show([*screen.whole(), *screen.question()])

    def card(self, name: str) -> None:
        if not name:
            raise RulekitError(self._words.say('Write it as "card NAME".'))
        self._terminal.show(
            queries.cards(self._view.handle, self._view.palette(), name, self._terminal.width)
        )

    def notes(self, _: str) -> None:
        grids, terminal = self._match.seat(self._view.seat).notes(), self._terminal
        terminal.show(notes(grids, self._view.palette(), self._words, terminal.width, terminal.height))

    def log(self, whole: str) -> None:
        handle = self._view.handle
        count = len(handle.events())
        span = count if whole else 2 * _RECENT_LINES
        # Only as far back as it takes, so that a long game costs no more.
        while len(lines := handle.log(count - span)) <= _RECENT_LINES and span < count:
            span *= 2
        if not whole and len(lines) > _RECENT_LINES:
            self._terminal.say(self._words.say('Type "log all" for the earlier lines.'), FAINT)
        self._view.tell(lines if whole else lines[-_RECENT_LINES:])

    def hint(self, _: str) -> None:
        hint, menu = self._view.handle.hint().think(), self._view.menu()
        assert menu is not None
        item = menu.item(hint.option)
        choice = item.name.removeprefix(item.verb).strip() if menu.in_a_rule and item.noun else item.name
        self._terminal.say(self._words.say("A bot in your place would choose: {choice}", choice=choice))
        self._terminal.say(hint.reason, FAINT)

    def why(self, action: str) -> None:
        self._view.handle.must_decide()
        self._terminal.say("\n".join(queries.why(self._view.handle, action)))

    def undo(self, _: str) -> None:
        self._view.handle.undo(self._match.decision)
        self._view.went_back(self._words.say("Undone."))

    def wait(self, _: str) -> None:
        menu, words = self._view.menu(), self._words
        passing = next((item for item in menu.items if item.passes), None) if menu else None
        if not passing or self._terminal.confirms(passing.warning, words):
            self._view.handle.wait(self._match.decision)
        if not passing:
            self._terminal.say(words.say("You will pass whenever you may, until your next turn."), FAINT)

    def save(self, name: str) -> None:
        autosave = self._match.autosave
        if name and not self._is_own(path := self._target(name)):
            self._match.save_copy(path)
            if autosave.failure:
                autosave.move(path)
                save_folder.remember(path)
        else:
            autosave.update()
            if autosave.failure:
                raise RulekitError(autosave.failure)
            assert autosave.path is not None
            path = autosave.path
        self._terminal.say(self._words.say("Saved in {file}", file=path))

    def quit(self, _: str) -> None:
        raise Quit

    def put(self, typed: str) -> None:
        if not (parts := re.fullmatch(r"(.+)\s(?:in|into|on|to)\s(.+)", typed)):
            raise RulekitError(self._words.say('Write it as "put CARD in ZONE".'))
        sandbox = self._match.sandbox()
        card = self._one(sandbox.cards(), parts[1])
        self._view.went_back(sandbox.put(card, self._one(sandbox.zones(card), parts[2])))

    def set(self, code: str) -> None:
        self._view.went_back(self._match.sandbox().run(code))

    def show(self, code: str) -> None:
        self._terminal.say(self._match.sandbox().show(code))

    def trace(self, _: str) -> None:
        handle = self._view.handle
        if not (replay := self._match.replay(handle, trace=True)).complete:
            raise RulekitError(self._words.say(MISFIT))
        episodes = [episode for episode, _ in replay.steps]
        chosen = max((n for n, episode in enumerate(episodes[:-1]) if episode.asks_a_person), default=-1)
        lines = (line for episode in episodes[chosen + 1 :] for line in handle.story(episode))
        self._terminal.show(map(self._view.palette().told, lines))

    def scenario(self, name: str) -> None:
        from rulekit.workshop.scenarios import scenario_text

        if not name:
            raise RulekitError(self._words.say('Write it as "scenario FILE".'))
        path = self._target(name if name.strip("\"'").endswith((".yaml", ".yml")) else f"{name}.yaml")
        try:
            write_atomically(path, scenario_text(self._match.sandbox().game(), path.stem).encode())
        except OSError as error:
            raise RulekitError(f"{path}: {error.strerror}") from None
        self._terminal.say(self._words.say("Saved in {file}", file=path))

    def _is_own(self, path: Path) -> bool:
        own = self._match.autosave.path
        return own is not None and os.path.realpath(path) == os.path.realpath(own)

    def _target(self, name: str) -> Path:
        """A file that may be written."""
        if "\0" in name:
            raise RulekitError(self._words.say("Nothing was written."))
        path = user_path(name.strip("\"'"))
        if (
            os.path.lexists(path)
            and not self._is_own(path)
            and not self._terminal.may_replace(path, self._words)
        ):
            raise RulekitError(self._words.say("{file} is there already, so nothing was written.", file=path))
        return path

    def _one(self, names: dict[str, list[str]], typed: str) -> str:
        found = Spellings(names).find(typed)
        if len(found) != 1:
            some = ", ".join((found or Spellings(names).nearest(typed) or [*names] * (len(names) <= 12))[:12])
            if not some:
                raise RulekitError(self._words.say('Nothing in this game is called "{name}".', name=typed))
            raise RulekitError(self._words.say('For "{name}", say one of: {names}', name=typed, names=some))
        return found[0]


_ALWAYS = (
    Aside(message("help"), "", message("this list"), Asides.help),
    Aside(message("rules"), "", message("how to play this game"), Asides.rules),
    Aside(message("board"), "", message("the whole position"), Asides.board),
    Aside(message("card"), message("NAME"), message("what a card or a piece is and does"), Asides.card),
    Aside(message("notes"), "", message("where each card can be, from all that you have seen"), Asides.notes),
    Aside(message("log"), message("[all]"), message("what has happened"), Asides.log),
    Aside(message("hint"), "", message("what a bot would do in your place"), Asides.hint),
    Aside(message("why"), message("ACTION"), message("why you cannot do that now"), Asides.why),
    Aside(message("undo"), "", message("take back your last choice"), Asides.undo),
    Aside(
        message("wait"),
        "",
        message('or "pass until my turn": pass whenever you may, until then'),
        Asides.wait,
    ),
    Aside(
        message("save"),
        message("[FILE]"),
        message("say where the game is saved, or save a copy"),
        Asides.save,
    ),
    Aside(message("quit"), "", message("stop for now; the game is saved"), Asides.quit),
)
_IN_THE_SANDBOX = (
    Aside(message("put"), message("CARD in ZONE"), message("move a card"), Asides.put),
    Aside(
        message("set"),
        message("NAME = VALUE"),
        message("change a value, or run any other statement"),
        Asides.set,
    ),
    Aside(message("show"), message("VALUE"), message("work out a value of the rule language"), Asides.show),
    Aside(message("trace"), "", message("the rules and hooks that ran since the last choice"), Asides.trace),
    Aside(message("scenario"), message("FILE"), message("save the position as a scenario"), Asides.scenario),
)
