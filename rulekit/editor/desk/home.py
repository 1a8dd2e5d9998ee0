"""Where the studio's edits go: to the designer's own game, or else to a mod."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rulekit.definition.files.bundle import Bundle, Part
from rulekit.definition.files.finder import SUFFIXES, bundled_games, bundled_mods, gather
from rulekit.definition.files.resources import GAMES, STANDARD
from rulekit.definition.files.sources import NOTHING_UNSAVED, Unsaved
from rulekit.definition.files.tree import title
from rulekit.disk import user_path, write_atomically, writing
from rulekit.editor.desk.rewriting import rewritten
from rulekit.problems import RulekitError, Source, printable, respelling


@dataclass(frozen=True)
class Home:
    game: str
    under: tuple[str, ...]
    """The mods that are only read."""
    path: Path
    """The folder that is written to, or a mod's single file. A mod need not be there yet."""
    is_mod: bool

    @classmethod
    def of(cls, game: str, mods: Sequence[str]) -> Home:
        """Over what is bundled, or a sheet, lies a mod in the current folder. Raises RulekitError."""
        if mods and _is_new(mods[-1], game):
            home = cls(game, (*mods[:-1],), Path(os.path.abspath(user_path(mods[-1]))), True)
        else:
            top = gather(game, mods).parts[-1]
            assert top.path
            if top.is_sheet or _is_bundled(top.path):
                home = cls(game, (*mods,), Path(os.path.abspath(f"my_{top.id}")), True)
            else:
                home = cls(game, (*mods[:-1],), top.path, bool(mods))
        if _is_bundled(home.path):
            raise RulekitError(
                printable(f"{home.path} lies among the bundled games. Name another folder with --mod.")
            )
        return home

    @property
    def is_folder(self) -> bool:
        return os.path.isdir(self.path) or not (self.path.suffix.lower() in SUFFIXES or self.path.exists())

    @property
    def folder(self) -> Path:
        return self.path if self.is_folder else self.path.parent

    @property
    def drafts(self) -> Path:
        return self.folder / ("studio-drafts.json" if self.is_folder else f"{self.path.stem}-drafts.json")

    @property
    def original(self) -> Path:
        """Only a game of the designer's own needs one."""
        return self.folder / f".{'studio' if self.is_folder else self.path.stem}-original.json"

    @property
    def exists(self) -> bool:
        if not (self.is_mod and self.is_folder):
            return self.path.exists()
        return any((self.path / f"mod{suffix}").exists() for suffix in SUFFIXES)

    @property
    def mods(self) -> list[str]:
        """As `--mod` takes them."""
        return [*self.under, *[str(self.path)] * self.is_mod]

    def gather(self, unsaved: Unsaved = NOTHING_UNSAVED, sheet: Path | None = None) -> Bundle:
        """A text that cannot be read is no error here, as the studio is the place to mend it."""
        mods = self.mods if self.exists else self.under
        return gather(self.game, [*mods, *filter(None, [sheet])], drafts=True, unsaved=unsaved)

    def sources(self, bundle: Bundle) -> dict[Path, Source]:
        """Those that may be written, with the main one first."""
        own = bundle.parts[-1].files if len(bundle.mods) == len(self.mods) else ()
        return {source.path: source for source in own if source.path and not _is_bundled(source.path)}

    def begin(self, under: Sequence[Part]) -> None:
        """Writes a mod that changes nothing, if there is none. Raises SaveError."""
        if not self.exists and self.is_mod:
            game, *mods = under
            name = title((self.path.name if self.is_folder else self.path.stem).replace("-", "_"))
            head: dict[str, object] = {"format": "1", "for": game.id, "name": name}
            head |= {"needs": [mod.id for mod in mods]} if mods else {}
            main = self.path / "mod.yaml" if self.is_folder else self.path
            with writing(main):
                self.folder.mkdir(parents=True, exist_ok=True)
                write_atomically(main, rewritten(Source(main.name, ""), head).encode(), replace=False)


def _is_bundled(path: Path) -> bool:
    real = Path(os.path.realpath(path))
    return any(real.is_relative_to(os.path.realpath(each)) for each in (GAMES, STANDARD))


def _is_new(mod: str, game: str) -> bool:
    """A name that is nearly that of a mod or a sheet is more likely a slip than the wish for a new one."""
    path = user_path(mod)
    known = bundled_mods(bundled_games().get(game, user_path(game)))
    if not mod or "\0" in mod or mod in known:
        return False
    if os.path.isdir(path):
        return not any(path.iterdir())
    is_near = respelling(mod, known) or any(
        os.path.isfile(f"{path}{each}") for each in (*SUFFIXES, ".csv", ".xlsx")
    )
    return not os.path.exists(path) and path.suffix.lower() in ("", *SUFFIXES) and not is_near
