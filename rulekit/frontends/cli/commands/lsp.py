"""Check and complete games, mods and scenarios inside a text editor, such as VS Code or Neovim.

The editor starts this itself, and speaks the Language Server Protocol on standard input and output.
"""

from __future__ import annotations

import argparse

from rulekit.frontends.lsp.language_server import language_server


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--stdio", action="store_true", help=argparse.SUPPRESS)  # Many editors add it.


def run(args: argparse.Namespace) -> int:
    language_server().start_io()
    return 0
