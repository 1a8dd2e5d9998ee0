"""Makes the terminal's pictures by playing each game on a pseudo-terminal: python docs/pictures/make.py"""

import io
import os
import re
import sys
import tempfile
from pathlib import Path

import pexpect
from rich._export_format import CONSOLE_SVG_FORMAT
from rich.console import Console
from rich.text import Text

FOLDER = Path(__file__).parent
WIDTH, HEIGHT = 100, 40
CLEAR, PROMPT = "\x1b[0;0H\x1b[J", "\x1b[?2004h"
# By game: its arguments, the turn to reach by following hints, and what the screen must show by then.
SHOTS = {
    "clue_it": ("--seed 4", 4, "may walk"),
    "the_loop": ("--seed 7", 3, "Loop:"),
}


def screen(game: str, folder: str) -> str:
    arguments, turn, wanted = SHOTS[game]
    env = os.environ | {"TERM": "xterm-256color", "XDG_DATA_HOME": folder, "HOME": folder, "NO_COLOR": ""}
    command = ["-m", "rulekit", "play", game, *arguments.split()]
    process = pexpect.spawn(
        sys.executable, command, cwd=FOLDER.parents[1], env=env, dimensions=(HEIGHT, WIDTH), encoding="utf-8"
    )

    def answer(line: str | None) -> str:
        if line is not None:
            process.sendline(line)
        process.expect_exact(PROMPT, timeout=60)
        return process.before.rpartition(CLEAR)[2].replace("\r\n", "\n").rpartition("\n")[0]

    shown = answer(None)
    while not ((now := re.search(r"Turn (\d+)", shown)) and int(now[1]) >= turn and wanted in shown):
        shown = answer(re.findall(r"would choose: (.*)", Text.from_ansi(answer("hint")).plain)[-1].strip())
    process.close(force=True)
    return shown


def main() -> None:
    without_web_fonts = re.sub(r"@font-face \{\{.*?\}\}", "", CONSOLE_SVG_FORMAT, flags=re.DOTALL)
    for game in SHOTS:
        with tempfile.TemporaryDirectory() as folder:
            shown = screen(game, folder)
        console = Console(record=True, width=WIDTH, file=io.StringIO(), color_system="256")
        console.print(Text.from_ansi(f"{shown}\n> "), soft_wrap=True)
        svg = console.export_svg(title=f"rulekit play {game}", code_format=without_web_fonts, unique_id=game)
        (FOLDER / f"{game}.svg").write_text(svg, encoding="utf-8")


if __name__ == "__main__":
    main()
