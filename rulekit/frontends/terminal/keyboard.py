"""Line editing, completion, history and clearing the screen. Imported only when there is a terminal."""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.input import create_input
from prompt_toolkit.input.typeahead import clear_typeahead
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.shortcuts import CompleteStyle

from rulekit.problems import printable

_HISTORY = 100


class _Names(Completer):
    def __init__(self, names: Sequence[str]) -> None:
        self._names = dict.fromkeys(printable(name).lower() for name in names if name)

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor.lstrip()
        fitting = (name for name in self._names if name.startswith(typed.lower()))
        return (Completion(typed + name[len(typed) :], -len(typed)) for name in fitting)


class Keyboard:
    def __init__(self) -> None:
        self._input, self._output = create_input(), create_output()
        if isinstance(self._output, Vt100_Output):
            self._output.enable_cpr = False  # One line needs no cursor report, and some terminals give none.
        self._histories: dict[int | None, InMemoryHistory] = defaultdict(InMemoryHistory)

    def read(self, prompt: str, completions: Sequence[str], person: int | None) -> str:
        # Each prompt loads the whole history, so only its end is kept.
        self._histories[person] = InMemoryHistory(self._histories[person].get_strings()[-_HISTORY:])
        session: PromptSession[str] = PromptSession(
            history=self._histories[person],
            completer=_Names(completions),
            complete_style=CompleteStyle.READLINE_LIKE,
            complete_while_typing=False,
            reserve_space_for_menu=0,
            input=self._input,
            output=self._output,
        )
        return session.prompt(prompt)

    def clear(self, scrollback: bool) -> None:
        output = self._output
        output.cursor_goto(0, 0)
        if scrollback:
            output.erase_screen()
            # A Windows console without escape codes has just lost its whole buffer, and would print this one.
            if isinstance(getattr(output, "vt100_output", output), Vt100_Output):
                output.write_raw("\x1b[3J")
        else:
            output.erase_down()
        output.flush()

    def drop_typed_ahead(self) -> None:
        clear_typeahead(self._input)
        if sys.platform != "win32":
            import termios

            termios.tcflush(sys.stdin, termios.TCIFLUSH)
