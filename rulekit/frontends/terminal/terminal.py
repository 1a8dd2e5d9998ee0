"""The screen and the keyboard, or the pipes that stand in for them."""

from __future__ import annotations

import codecs
import os
import shutil
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rich.console import Console
from rich.text import Text

from rulekit.frontends.terminal.drawing.lines import FAINT, WARNING, plain, wrap
from rulekit.presentation.messages import Messages

if TYPE_CHECKING:
    from rulekit.frontends.terminal.keyboard import Keyboard

_PIPE_WIDTH = 100
_LONGEST_LINE = 10_000
_ASCII = str.maketrans("·─│╭╮╰╯●○→←↑↓░▒✓×…", ".-|++++*o><^v:#Xx~")


class Terminal:
    def __init__(self, console: Console) -> None:
        self.attended = sys.stdin.isatty() and sys.stdout.isatty()
        self.redraws = self.attended and os.environ.get("TERM") != "dumb"
        self._console = console
        self.shading = self._console.color_system in ("256", "truecolor")
        self._keyboard: Keyboard | None = None

    @property
    def width(self) -> int:
        return min(max(shutil.get_terminal_size().columns, 30), 140) if sys.stdout.isatty() else _PIPE_WIDTH

    @property
    def height(self) -> int:
        return shutil.get_terminal_size().lines

    def show(self, lines: Iterable[Text]) -> None:
        rows = [line.copy() for line in lines]
        for row in rows:
            if not self.shading:
                row.rstrip()
            if not codecs.lookup(self._console.encoding).name.startswith("utf"):
                row.plain = row.plain.translate(_ASCII)
        if rows:
            self._console.print(Text("\n").join(rows), soft_wrap=True)

    def show_wrapped(self, lines: Iterable[Text]) -> None:
        self.show(row for line in lines for row in wrap(line, self.width, 4))

    def say(self, text: str, style: str = "") -> None:
        self.show(row for line in text.split("\n") for row in wrap(plain(line, style), self.width))

    def take_over(self) -> None:
        """Sends what is on the screen to the scrollback, where clearing will not touch it."""
        self._keys()
        print("\n" * (self.height - 1))

    def _keys(self) -> Keyboard:
        from rulekit.frontends.terminal.keyboard import Keyboard

        self._keyboard = self._keyboard or Keyboard()
        return self._keyboard

    def clear(self) -> None:
        self._clear(scrollback=False)

    def wipe(self) -> None:
        """Clears the scrollback too, and drops keys typed ahead, which could open the next screen."""
        self._clear(scrollback=True)
        if self._keyboard:
            self._keyboard.drop_typed_ahead()
        if self.attended and not self.redraws:
            print("\n" * 200)

    def _clear(self, scrollback: bool) -> None:
        if self.redraws:
            sys.stdout.flush()
            self._keys().clear(scrollback)

    def read(self, prompt: str = "> ", completions: Sequence[str] = (), person: int | None = None) -> str:
        """One line. Each person has a history of their own. Raises EOFError at the end of the input."""
        if self.redraws:
            return self._keys().read(plain(prompt).plain, completions, person).strip()
        print(prompt, end="", flush=True)
        try:
            line = read_line()
        except EOFError:
            print()
            raise
        if not self.attended:
            self.say(line or " ")
        return line

    def confirms(self, warning: str, words: Messages) -> bool:
        """Whether a person stands by a choice, once told of any warning that it has."""
        if not warning:
            return True
        self.say(warning, f"bold {WARNING}")
        if not (sure := self._agrees(words.say("Do it anyway? (y/n)"), words.say("yes"), words.say("y"))):
            self.say(words.say("Nothing was chosen."), FAINT)
        return sure

    def may_replace(self, path: Path, words: Messages) -> bool:
        """Asks, if there is somebody to ask."""
        question = words.say("{file} is there already. Replace it? (y/n)", file=path)
        try:
            return self.attended and self._agrees(question, words.say("yes"))
        except EOFError:
            return False

    def _agrees(self, question: str, *yeses: str) -> bool:
        return self.read(f"{question} ").casefold() in ("y", "yes", *yeses)


def read_line() -> str:
    """From stdin, without the byte order mark that some shells send. Raises EOFError."""
    if not (line := sys.stdin.readline(_LONGEST_LINE)):
        raise EOFError
    return line.lstrip("\ufeff").strip()
