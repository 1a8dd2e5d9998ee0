"""Writes the starter of a new game or a new mod, from the folders beside this file."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from pathlib import Path
from string import Template

from rulekit.definition.files.resources import SCHEMAS
from rulekit.definition.files.tree import as_number, is_id, title
from rulekit.definition.model import Definition
from rulekit.disk import check_folder
from rulekit.problems import RulekitError, printable
from rulekit.workshop.mod_targets import settings

_TEMPLATES = Path(__file__).parent


class StarterError(RulekitError):
    """The starter cannot be written there."""


def new_game(folder: Path) -> list[Path]:
    """Gives the YAML files that it wrote. The folder must be new or empty."""
    return _write("game", folder, {})


def new_mod(folder: Path, game: Definition) -> list[Path]:
    """As `new_game`. The example in its comments uses a number of that game."""
    numbers = [each for each in settings(game) if isinstance(each.value, str) and as_number(each.value)]
    plainest = min(numbers, key=lambda each: each.path.count("."), default=None)
    example = f"{plainest.path}: {plainest.value}" if plainest else f"players.default: {game.players.default}"
    return _write("mod", folder, {"game": _scalar(game.id), "example": printable(example)})


def _scalar(text: str) -> str:
    text = printable(text)
    return text if all(map(is_id, re.split("[ -]", text))) else json.dumps(text, ensure_ascii=False)


def _write(starter: str, folder: Path, blanks: Mapping[str, str]) -> list[Path]:
    blanks = {"name": _scalar(title(folder.absolute().name.replace("-", "_"))), **blanks}
    files = {
        folder / path.relative_to(_TEMPLATES / starter): Template(path.read_text("utf-8")).safe_substitute(
            blanks
        )
        for path in sorted((_TEMPLATES / starter).rglob("*.yaml"))
    }
    # A copy of the schemas keeps completion working wherever the folder is taken.
    schemas = {folder / ".schemas" / path.name: path.read_text("utf-8") for path in SCHEMAS.glob("*.json")}
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise StarterError(f'"{printable(str(folder))}" is already there. Choose another name.')
        check_folder(folder / "game.yaml")
        for path, text in (files | schemas).items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8") as file:
                file.write(text)
    except OSError as error:
        raise StarterError(f'I cannot write "{printable(str(folder))}": {error.strerror}.') from None
    return list(files)
