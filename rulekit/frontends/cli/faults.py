"""Tells the user how to see a fault again, for every command that plays unattended."""

from __future__ import annotations

import argparse
from pathlib import Path

from rulekit.frontends.cli import output
from rulekit.problems import SaveError, printable
from rulekit.workshop.fault_saves import keep


def add_keep(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--keep", metavar="FOLDER", help="where to save games that go wrong (default: your cache folder)"
    )


def kept(save: bytes | None, game: str, args: argparse.Namespace) -> Path | None:
    """A folder that cannot be written must not cost the user the report."""
    try:
        return keep(save, game, args.keep) if save else None
    except SaveError as error:
        output.warn(str(error))
        return None


def directions(path: Path | None, option: str | None, seat: int | None) -> list[str]:
    if path is None:
        return []
    lines = [f"Saved just before it: rulekit replay {output.quoted(path)} --seat referee"]
    if option is not None:
        lines.append(f'Resume it, and Seat {seat} sets it off by choosing "{option}".')
    return [f"  {printable(line)}" for line in lines]
