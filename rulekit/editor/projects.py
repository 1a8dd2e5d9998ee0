"""Which game, and which mods, a file belongs to."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias

from rulekit.definition.files.finder import SUFFIXES, bundled_games, bundled_mods
from rulekit.definition.files.salvage import read_sound_entries
from rulekit.definition.files.sources import Unsaved, read_source
from rulekit.definition.files.tree import Map, listed
from rulekit.problems import DefinitionError, Problem, Problems, Text, did_you_mean

Role: TypeAlias = Literal["game", "mod", "scenario", "locale"]
"""Each is the name of a schema."""


@dataclass(frozen=True)
class Project:
    game: Path
    mods: tuple[Path, ...] = ()
    """Those that the last one needs, and then itself."""


@dataclass(frozen=True)
class Belonging:
    role: Role
    project: Project | None
    problems: tuple[Problem, ...] = ()
    """Why there is no project."""


def belonging(path: Path, unsaved: Unsaved, folders: Sequence[Path] = ()) -> Belonging | None:
    """None for a file that is not rulekit's. A mod's game may also lie in one of the `folders`."""
    if path.suffix.lower() not in SUFFIXES:
        return None
    for folder in path.parents:
        first = path.relative_to(folder).parts[0]
        role: Role | None = "scenario" if first == "tests" else "locale" if first == "locales" else None
        if _main(folder, "mod"):
            return _of_mod(folder, role or "mod", unsaved, folders)
        if _main(folder, "game"):
            is_mod = first == "mods" or (role != "locale" and "for" in _header(path, unsaved))
            return (
                _of_mod(path, "mod", unsaved, folders)
                if is_mod
                else Belonging(role or "game", Project(folder))
            )
    return _of_mod(path, "mod", unsaved, folders) if "for" in _header(path, unsaved) else None


def _main(folder: Path, stem: str) -> Path | None:
    return next((path for suffix in SUFFIXES if os.path.isfile(path := folder / f"{stem}{suffix}")), None)


def _header(path: Path, unsaved: Unsaved) -> dict[str, tuple[Text, ...]]:
    """A mod's `for` and `needs`."""
    try:
        tree = read_sound_entries(
            read_source(_main(path, "mod") or path, path.name, unsaved), Problems(), set()
        )
    except DefinitionError:
        return {}
    keys = [key for key in ("for", "needs") if isinstance(tree, Map) and key in tree]
    return {key: tuple(each for each in listed(tree[key]) if isinstance(each, Text) and each) for key in keys}  # type: ignore[index, call-overload]


def _of_mod(mod: Path, role: Role, unsaved: Unsaved, folders: Sequence[Path]) -> Belonging:
    names = _header(mod, unsaved).get("for", ())
    around = next((folder for folder in mod.parents if _main(folder, "game")), None)
    nearby = (
        [around] if around and (mod.parent == around / "mods" or around.name in names or not names) else []
    )
    nearby += (folder / name for folder in (mod.parent, mod.parent.parent, *folders) for name in names)
    nearby += (bundled_games()[name] for name in names if name in bundled_games())
    game = next((folder for folder in nearby if _main(folder, "game")), around)
    if game:
        return Belonging(role, Project(Path(os.path.abspath(game)), _with_needs(mod, game, unsaved, (mod,))))
    if not names:  # Any game will do to be told what is wrong with the mod's own first lines.
        return Belonging(role, Project(next(iter(bundled_games().values())), (mod,)))
    hint = did_you_mean(names[0], bundled_games())
    hint = (
        hint
        if hint.startswith("Did")
        else "Put the mod in the game's mods folder, or beside the game's folder."
    )
    return Belonging(
        role, None, (Problem("missing-file", names[0].place, f'I cannot find the game "{names[0]}"', hint),)
    )


def _with_needs(mod: Path, game: Path, unsaved: Unsaved, waiting: tuple[Path, ...]) -> tuple[Path, ...]:
    """One that cannot be found is left for the load to report."""
    order: dict[Path, None] = {}
    for name in _header(mod, unsaved).get("needs", ()):
        beside = (mod.parent / f"{name}{suffix}" for suffix in ("", *SUFFIXES))
        needed = next(filter(os.path.exists, beside), bundled_mods(game).get(name))
        if needed and needed not in waiting and needed not in order:
            order |= dict.fromkeys(_with_needs(needed, game, unsaved, (*waiting, needed)))
    return *order, mod
