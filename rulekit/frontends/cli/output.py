"""What every command prints through: results on stdout, remarks on stderr."""

from __future__ import annotations

import codecs
import io
import json
import os
import shlex
import shutil
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rulekit.disk import write_atomically
from rulekit.problems import RulekitError, printable

if TYPE_CHECKING:
    from rich.console import Console

INTERRUPTED = 130
"""The exit status after Ctrl-C."""
_WIDEST = 110


def prepare_streams() -> None:
    """A character that the terminal's encoding lacks must not stop a command, nor must a closed stream."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")


def warn(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def wrapped(text: str, first: int, later: int) -> list[str]:
    """To the terminal's width, with the first line and the later ones indented by so much."""
    from rich.cells import cell_len

    from rulekit.frontends.terminal.drawing.lines import plain, wrap

    longest = max(first, later) + max(map(cell_len, text.split()), default=0)  # A path is never broken.
    width = max(first + 40, longest, min(shutil.get_terminal_size((_WIDEST, 24)).columns, _WIDEST))
    return [line.plain for line in wrap(plain(" " * first + text), width, later) if line.plain.strip()]


def paragraph(text: str, indent: int = 0, later: int | None = None) -> None:
    for line in wrapped(text, indent, indent + 2 if later is None else later):
        print(line)


def write_file(path: Path, content: bytes, make_folder: bool = False) -> None:
    """Raises RulekitError."""
    try:
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, content)
    except OSError as error:
        raise unwritten(path, error) from None


def unwritten(path: Path, error: OSError) -> RulekitError:
    hint = " If it is open in another program, close it." * isinstance(error, PermissionError)
    return RulekitError(printable(f"I cannot write {path}: {error.strerror or error}.{hint}"))


def quoted(argument: object) -> str:
    """As it would be typed in a shell."""
    return f'"{argument}"' if os.name == "nt" else shlex.quote(str(argument))


def print_json(data: Any, *, indent: int | None = 2) -> None:
    """Stays valid and whole in any encoding, and carries no character that a terminal would obey."""
    text = json.dumps(data, indent=indent, ensure_ascii=False)
    if not (is_unicode() and text.replace("\n", "").isprintable()):
        text = json.dumps(data, indent=indent)
    print(text, flush=True)


def is_unicode() -> bool:
    return codecs.lookup(sys.stdout.encoding or "utf-8").name.startswith("utf")


def console() -> Console:
    """Reads no markup, honours NO_COLOR, and prints no codes to a pipe.

    It passes escape codes on, so users' text goes through `problems.printable` first.
    """
    from rich.console import Console

    class Quiet(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError

    styled = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    return Quiet(
        markup=False,
        emoji=False,
        highlight=False,
        force_terminal=sys.stdout.isatty(),
        color_system="auto" if styled else None,
    )
