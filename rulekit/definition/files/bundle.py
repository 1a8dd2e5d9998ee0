"""The text of everything that a definition is built from, which is also what a save carries."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from rulekit.definition.files.spreadsheets import is_sheet
from rulekit.problems import Problem, Source, limits


@dataclass(frozen=True)
class Part:
    """The game's own sources, or one mod's."""

    id: str
    files: tuple[Source, ...]
    """The main file, then those that it includes."""
    locales: tuple[Source, ...] = ()
    """Each is named for its language, such as `locales/ko.yaml`."""
    path: Path | None = field(default=None, compare=False)
    """The folder, or a mod's single file. None when it came from a save."""
    strays: tuple[Problem, ...] = field(default=(), compare=False)
    """A notice for each file in its folders that looks meant to be read, and is not."""
    usual_headings: bool = False
    """For a sheet: whether `Qty` and its like are understood. A save that does not say so was played
    without those columns, and goes on without them."""

    @property
    def is_sheet(self) -> bool:
        """Its one file is then CSV text, whatever it was saved as."""
        return is_sheet(self.files[0].name)

    @property
    def is_folder(self) -> bool:
        """For a mod, whose files are then named with the folder in front."""
        return "/" in self.files[0].name

    @property
    def scenario_folder(self) -> Path | None:
        folder = self.path and self.path / "tests"
        return folder if folder and folder.is_dir() else None


@dataclass(frozen=True)
class Bundle:
    game: Part
    mods: tuple[Part, ...] = ()
    sets: tuple[str, ...] = ()
    """`path=value` lines, applied after the mods."""
    drafts: bool = False
    """Whether a text that cannot be read is carried out by hand, and is no error."""
    words: tuple[Source, ...] = ()
    """What comes with `standard/phrases`. It is read only for a text that the first words cannot read."""

    @property
    def parts(self) -> tuple[Part, ...]:
        return (self.game, *self.mods)

    @property
    def unchanged(self) -> Bundle:
        """The game with no mods and no `--set` lines."""
        return replace(self, mods=(), sets=())

    @property
    def locales(self) -> tuple[Source, ...]:
        """The game's, then each mod's."""
        return tuple(source for part in self.parts for source in part.locales)

    @property
    def paths(self) -> tuple[Path, ...]:
        """The folders and files to watch for changes."""
        return tuple(part.path for part in self.parts if part.path)

    def sources(self) -> Iterator[Source]:
        for part in self.parts:
            yield from part.files
            yield from part.locales
        yield from self.words

    def as_json(self) -> dict[str, Any]:
        parts = {"game": _part_json(self.game), "mods": [*map(_part_json, self.mods)], "sets": [*self.sets]}
        words = {"words": _sources_json(self.words)} if self.words else {}
        return parts | words | ({"drafts": True} if self.drafts else {})

    @classmethod
    def from_json(cls, data: Any) -> Bundle:
        """Raises ValueError unless `data` is shaped as `as_json` makes it, and within the limits."""
        match data:
            case {"game": game, "mods": list(mods), "sets": list(sets)} if all(map(_is_text, sets)):
                words = data.get("words", [])
                bundle = cls(
                    _part(game),
                    tuple(map(_part, mods)),
                    tuple(sets),
                    data.get("drafts") is True,
                    tuple(map(_source, words if isinstance(words, list) else [words])),
                )
            case _:
                raise ValueError("the game's sources are incomplete")
        sizes = [len(source.text) for source in bundle.sources()] + [len(line) for line in sets]
        if (
            len(sizes) > limits.FILES
            or max(sizes) > limits.FILE_BYTES
            or sum(sizes) > limits.DEFINITION_BYTES
        ):
            raise ValueError("the game's sources are too large")
        return bundle


def _sources_json(sources: tuple[Source, ...]) -> list[dict[str, str]]:
    return [{"name": source.name, "text": source.text} for source in sources]


def _part_json(part: Part) -> dict[str, Any]:
    return {
        "id": part.id,
        "files": _sources_json(part.files),
        "locales": _sources_json(part.locales),
    } | ({"usual_headings": True} if part.usual_headings else {})


def _part(data: Any) -> Part:
    match data:
        case {"id": str(name), "files": list(files), "locales": list(locales)} if files:
            sources = tuple(map(_source, files)), tuple(map(_source, locales))
            return Part(name, *sources, usual_headings=data.get("usual_headings") is True)
    raise ValueError("the sources of the game or of a mod are incomplete")


def _source(data: Any) -> Source:
    match data:
        case {"name": str(name), "text": str(text)}:
            return Source(name, text)
    raise ValueError("a source file lacks its name or its text")


def _is_text(value: Any) -> bool:
    return isinstance(value, str)
