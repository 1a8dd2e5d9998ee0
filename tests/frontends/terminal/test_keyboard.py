from prompt_toolkit.input import DummyInput
from prompt_toolkit.output import DummyOutput
from rich.console import Console

from rulekit.frontends.terminal import keyboard
from rulekit.frontends.terminal.terminal import Terminal


class PlainConsole(DummyOutput):
    """Like a Windows console with escape codes off, which is cleared by calls and prints any code."""

    text = "a secret"

    def erase_screen(self):
        self.text = ""

    erase_down = erase_screen

    def write_raw(self, data):
        self.text += data


def test_a_console_without_escape_codes_is_cleared_and_is_sent_none(monkeypatch, capsys):
    monkeypatch.setattr(keyboard, "create_input", DummyInput)
    monkeypatch.setattr(keyboard.Keyboard, "drop_typed_ahead", lambda _: None)
    for clear in (Terminal.clear, Terminal.wipe):
        console, terminal = PlainConsole(), Terminal(Console())
        monkeypatch.setattr(keyboard, "create_output", lambda console=console: console)
        terminal.redraws = True
        clear(terminal)
        assert (console.text, capsys.readouterr().out) == ("", "")
