"""Finds a game and its mods on disk, and reads every file that belongs to them."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeAlias

from rulekit.definition.files.bundle import Bundle, Part
from rulekit.definition.files.resources import GAMES, STANDARD, standard_words
from rulekit.definition.files.sources import NOTHING_UNSAVED, Unsaved, read_source, refusal
from rulekit.definition.files.spreadsheets import is_sheet
from rulekit.definition.files.tree import Map, listed
from rulekit.problems import (
    DefinitionError,
    Place,
    Problem,
    Problems,
    Source,
    Text,
    did_you_mean,
    limits,
)

Named: TypeAlias = "str | os.PathLike[str]"
"""A bundled name, or else a path."""

SUFFIXES = (".yaml", ".yml")
_OWN_FOLDERS = ("tests", "mods", "locales")
_MISNAMED = re.compile(r"(.*\.ya?ml)\.(txt|rtf|docx?)", re.IGNORECASE)
"""What a text editor makes of a file's name, where the system then hides the last ending."""


def bundled_games() -> dict[str, Path]:
    """The folder of each game that comes with rulekit, by id."""
    return {folder.name: folder for folder in sorted(GAMES.glob("*")) if _main_file(folder, "game")}


def bundled_mods(game_folder: Path) -> dict[str, Path]:
    """The files and folders in a game's `mods/`, by id."""
    paths = sorted((game_folder / "mods").glob("[!.]*"))
    return {_id(path): path for path in paths if _is_yaml(path) or _main_file(path, "mod")}


def gather(
    game: Named,
    mods: Sequence[Named] = (),
    sets: Sequence[str] = (),
    drafts: bool = False,
    unsaved: Unsaved = NOTHING_UNSAVED,
) -> Bundle:
    """Reads the sources. Raises DefinitionError if any is missing or unreadable."""
    reader = _Gatherer(unsaved)
    try:
        main = _find(game, "game", bundled_games())
        base = reader.part(main, main.parent, "")
        known = bundled_mods(main.parent) if mods else {}
        mains = dict.fromkeys(Path(mod) if mod in unsaved else _find(mod, "mod", known) for mod in mods)
        overlays = tuple(map(reader.mod, mains))
    except OSError as error:
        raise refusal(
            "unreadable-file", str(error.filename or game), f"I cannot read this: {error.strerror}"
        ) from None
    if reader.problems:
        raise DefinitionError(reader.problems)
    speaks = any(file.name == "standard/phrases.yaml" for part in (base, *overlays) for file in part.files)
    return Bundle(base, overlays, tuple(sets), drafts, standard_words() if speaks else ())


def yaml_files(folder: Path) -> list[Path]:
    """The YAML files in and under a folder, in the same order on every system, without hidden ones."""
    return [path for path in _files(folder) if _is_yaml(path)]


def _files(folder: Path) -> list[Path]:
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [Path(parent, name) for name in names if name[0] not in ".~"]
    return sorted(found, key=lambda path: [_composed(part) for part in path.parts])


def _find(wanted: Named, what: str, bundled: dict[str, Path]) -> Path:
    """The main file of a game or a mod."""
    name = os.fspath(wanted)
    if not name or "\0" in name:
        raise refusal("unreadable-file", f"the {what}", f"the name of the {what} is empty or unreadable")
    path = bundled[name] if isinstance(wanted, str) and name in bundled else Path(os.path.expanduser(name))
    if path.is_dir():
        if main := _main_file(path, what):
            return Path(os.path.abspath(main))
        if what == "game" and _main_file(path, "mod"):
            message = "this is a mod, not a game"
            raise refusal("wrong-file", name, message, "Name its game, and give this folder after --mod.")
        near = [each.name for each in path.glob(f"{what}.*")]
        hint = f'Rename "{near[0]}".' if near else f"A {what} is a folder with a {what}.yaml in it."
        raise refusal("missing-file", name, f"this folder has no {what}.yaml", hint)
    if not path.exists():
        # Windows hides the endings of file names.
        fuller = [
            name + suffix
            for suffix in (*SUFFIXES, ".csv", ".xlsx", ".ods")
            if os.path.isfile(f"{path}{suffix}")
        ]
        hint = f'Did you mean "{fuller[0]}"?' if fuller else _misnamed(path) or did_you_mean(name, bundled)
        raise refusal("missing-file", name, f"there is no {what}, file or folder of this name", hint)
    if what == "game" and is_sheet(name):
        message = "this is a sheet, not a game"
        raise refusal("wrong-file", name, message, "Name its game, and give this file after --mod.")
    return Path(os.path.abspath(path))


def _main_file(folder: Path, stem: str) -> Path | None:
    return next((path for suffix in SUFFIXES if (path := folder / f"{stem}{suffix}").is_file()), None)


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES


def _misnamed(wanted: Path) -> str:
    """A hint, if the file is there with `.txt` after its name."""
    path = Path(f"{wanted}.txt")
    return _rename(path) if _is_yaml(wanted) and os.path.isfile(path) else ""


def _rename(path: Path) -> str:
    return f'Rename "{_composed(path.name)}" to "{_composed(path.stem)}", and save it as plain text.'


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name).encode("utf-8", "replace").decode()


def _id(path: Path) -> str:
    return _composed(path.name if path.is_dir() else path.stem)


class _Gatherer:
    def __init__(self, unsaved: Unsaved) -> None:
        self._unsaved = unsaved
        self.problems: list[Problem] = []
        self._files = 0
        self._characters = 0
        self._seen: set[Path] = set()
        self._mods: set[str] = set()

    def mod(self, main: Path) -> Part:
        home = main.parent if main.stem == "mod" and not is_sheet(main.name) else main
        if _id(home) in self._mods:
            message = f'two different mods are called "{_id(home)}"'
            raise refusal("duplicate", _composed(home.name), message, "Rename one.")
        self._mods.add(_id(home))
        if is_sheet(main.name):
            sheet = self._read(main, _composed(main.name), as_sheet=True)
            return Part(_id(main), tuple(sheet), path=main, usual_headings=True)
        return self.part(main, home, "" if home == main else f"{_id(home)}/")

    def part(self, main: Path, home: Path, prefix: str) -> Part:
        """`home` is the part's folder, or `main` itself for a mod that is one file."""
        folder = main.parent
        files = self._read(main, prefix + _composed(main.name))
        self._seen.add(main)
        strays: dict[str, Path] = {}
        for entry in includes_of(files):
            try:
                found = [each for each in _included(entry, home, prefix) if each[0] not in self._seen]
            except DefinitionError as error:
                self.problems += error.problems
                continue
            for path, name, is_stray in found:
                if is_stray:
                    strays[name] = path
                else:
                    self._seen.add(path)
                    files += self._read(path, name)
        locales: list[Source] = []
        for path in _files(home / "locales") if home == folder else ():
            name = prefix + _composed(path.relative_to(folder).as_posix())
            if _MISNAMED.fullmatch(path.name):
                strays[name] = path
            elif _is_yaml(path):
                if not _is_inside(path, folder):
                    raise refusal("bad-include", name, "this is a link to a file outside its folder")
                locales += self._read(path, name)
        message = "this file is not read, as its name does not end in .yaml"
        notices = [
            Problem("ignored-file", Place(Source(name, "")), message, _rename(path))
            for name, path in strays.items()
        ]
        id = _id(home if main.stem in ("game", "mod") else main)
        return Part(id, tuple(files), tuple(locales), home, tuple(notices))

    def _read(self, path: Path, name: str, as_sheet: bool = False) -> list[Source]:
        self._files += 1
        if self._files > limits.FILES:
            raise refusal("too-large", name, f"a game and its mods can have at most {limits.FILES} files")
        try:
            if as_sheet:
                from rulekit.definition.files.spreadsheets.formats import read_sheet

                source = read_sheet(path, name)
            else:
                source = read_source(path, name, self._unsaved)
        except DefinitionError as error:
            self.problems += error.problems
            return []
        self._characters += len(source.text)
        if self._characters > limits.DEFINITION_BYTES:
            message = f"the game and its mods are larger than {limits.DEFINITION_BYTES:,} bytes"
            raise refusal("too-large", name, message)
        return [source]


def includes_of(main: Sequence[Source]) -> list[Text]:
    """A malformed file or `include` is left for `build` to report."""
    if not main or "include" not in main[0].text:
        return []
    from rulekit.definition.files.salvage import read_sound_entries  # A cached game may need no YAML.

    try:
        tree = read_sound_entries(main[0], Problems(), set())
    except DefinitionError:
        return []
    entries = listed(tree.get("include")) if isinstance(tree, Map) else ()
    return list(dict.fromkeys(entry for entry in entries if isinstance(entry, Text) and entry))


def _is_inside(path: Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def _included(entry: Text, folder: Path, prefix: str) -> Iterator[tuple[Path, str, bool]]:
    """Each file that an entry of `include` means, with its name, and whether that name keeps it out."""
    standard = {f"standard/{path.stem}": path for path in STANDARD.glob("*.yaml")}
    if (name := entry.removesuffix(".yaml")) in standard:
        yield standard[name], f"{name}.yaml", False
        return
    if not folder.is_dir():
        hint = "Make it a folder, with this file in it as mod.yaml."
        raise refusal("bad-include", entry.place, "a mod that is a single file cannot include others", hint)
    outside = refusal(
        "bad-include", entry.place, f'"{entry}" leads outside this folder', "Copy the file into the folder."
    )
    written = Path(os.path.normpath(folder / entry.replace("\\", "/").replace("\0", " ")))
    if not written.is_relative_to(folder) or not _is_inside(written, folder):
        raise outside
    spellings = [written, *(Path(f"{written}".removesuffix(a) + b) for a in SUFFIXES for b in SUFFIXES)]
    found = next((path for path in spellings if os.path.exists(path)), None)
    if found is None:
        nearby = [path.relative_to(folder) for path in yaml_files(folder)]
        known = [each.as_posix() for path in nearby for each in (path, *path.parents[:-1])]
        hint = _misnamed(written) or did_you_mean(entry, [*known, *standard])
        raise refusal("missing-file", entry.place, f'there is no file or folder "{entry}" to include', hint)
    for path in _files(found) if found.is_dir() else [found]:
        is_stray = path != found and not _is_yaml(path)
        if is_stray and not _MISNAMED.fullmatch(path.name):
            continue
        if not is_stray and not _is_inside(path, folder):
            raise outside
        relative = path.relative_to(folder)
        if found != folder or relative.parts[0] not in _OWN_FOLDERS:
            yield path, prefix + _composed(relative.as_posix()), is_stray
