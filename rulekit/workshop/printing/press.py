"""Draws a prototype with Typst. The files in `layouts/` get users' words only as JSON, never as source."""

from __future__ import annotations

import dataclasses
import functools
import itertools
import json
import shutil
import tempfile
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Literal, TypeAlias

import fontpkg_fira_sans
import pylopdf_fonts_ko
import typst

from rulekit.problems import Place, Problems, did_you_mean
from rulekit.workshop.printing.boards import Drawing
from rulekit.workshop.printing.designs import Back, Front
from rulekit.workshop.printing.pictures import Picture, developed
from rulekit.workshop.printing.prototype import Lettering, Prototype
from rulekit.workshop.printing.runs import Run
from rulekit.workshop.printing.sheets import MARGIN, Sheet, Size
from rulekit.workshop.printing.summary import Summary

Piece: TypeAlias = Front | Back | Drawing | Summary

READABLE_POINTS = 5.5
_OWN_FONTS = ("Fira Sans", "Noto Sans KR")
_CARD_PIXELS, _BOARD_PIXELS = 1600, 5000
_BATCH = 50
_NO_CHARACTER = "\u0378"
"""Unicode leaves it unassigned, so it is drawn as whatever a font draws for what it lacks."""


class Press:
    """Keep one for as long as the fonts stay the same: it remembers what it has drawn. Close it when done.

    Each method adds a notice to `problems` for what did not come out as it was written.
    """

    def __init__(self, lettering: Lettering) -> None:
        self.lettering = lettering
        self._scratch = tempfile.TemporaryDirectory(prefix="rulekit-print-")
        self._root = Path(self._scratch.name)  # Typst reads nothing outside it.
        shutil.copytree(Path(__file__).with_name("layouts"), self._root / "layouts")
        self._language, self._font_problems = lettering.language.partition("-")[0], Problems()
        self._families, fonts = self._fonts(lettering)
        self._typst = typst.Compiler(self._root / "layouts/pages.typ", root=self._root, font_paths=fonts)
        self._pictures: dict[tuple[object, ...], str | ValueError] = {}
        self._drawable: dict[str, bool] = {}

    def close(self) -> None:
        self._scratch.cleanup()

    def pdf(self, made: Prototype, paper: Size, bleed: float, backs: bool, problems: Problems) -> bytes:
        return self._pages(made, paper, [*made.sheets(paper, bleed, backs)], bleed, backs, problems, None)[0]

    def some_pages(
        self, made: Prototype, paper: Size, bleed: float, backs: bool, count: int, dpi: float
    ) -> list[bytes]:
        """Of that PDF, each as a PNG: so many sheets of cards, and then the boards and the rules."""
        sheets = [*itertools.islice(made.sheets(paper, bleed, backs), count)]
        return self._pages(made, paper, sheets, bleed, backs, Problems(), dpi)

    def _pages(
        self,
        made: Prototype,
        paper: Size,
        sheets: Sequence[Sheet[Front | Back]],
        bleed: float,
        backs: bool,
        problems: Problems,
        dpi: float | None,
    ) -> list[bytes]:
        sides = {side: n for n, side in enumerate(dict.fromkeys(at.item for s in sheets for at in s.cards))}
        pages = [
            {"cards": [(sides[at.item], at.x, at.y, at.turn) for at in sheet.cards], "marks": sheet.marks}
            for sheet in sheets
        ]
        pieces: list[Piece] = [*sides, *made.boards, *filter(None, [made.rules])]
        job = {"title": made.title, "paper": paper, "margin": MARGIN, "sheets": pages, "two_sided": backs}
        return self._draw(pieces, "png" if dpi else "pdf", job | {"bleed": bleed}, problems, dpi)

    def pictures(
        self, pieces: Sequence[Piece], problems: Problems, dpi: float | None = None, bleed: float = 0
    ) -> Iterator[bytes]:
        """Each as a PNG, or with no `dpi` as an SVG whose letters are outlines."""
        for start in range(0, len(pieces), _BATCH):
            batch = pieces[start : start + _BATCH]
            yield from self._draw(batch, "png" if dpi else "svg", {"bleed": bleed}, problems, dpi)

    def _draw(
        self,
        pieces: Sequence[Piece],
        format: Literal["pdf", "png", "svg"],
        job: dict[str, Any],
        problems: Problems,
        dpi: float | None = None,
    ) -> list[bytes]:
        for problem in self._font_problems:
            problems.notice(problem.code, problem.place, problem.message, problem.hint)
        self._check_characters(pieces, problems)
        data = [{"sort": type(piece).__name__, **self._json(piece, piece, problems)} for piece in pieces]
        drawn = self._compile(job | {"pieces": data}, format, dpi)
        for index, points, fits in {
            (*each,) for each in json.loads(self._typst.query("<fit>", field="value"))
        }:
            if isinstance(card := pieces[index], Front) and (not fits or points < READABLE_POINTS):
                message = f'"{card.id}" has so much text that it will be hard to read, at {points:.1f} pt'
                message = message if fits else f'the text of "{card.id}" does not fit, and is cut off'
                problems.notice(
                    "does-not-fit", card.place, message, "Shorten it, or give the card a larger size."
                )
        return drawn

    def _compile(self, job: dict[str, Any], format: Any, dpi: float | None = None) -> list[bytes]:
        is_code = self._language.isascii() and self._language.isalpha() and len(self._language) in (2, 3)
        job = {"fonts": self._families, "language": self._language if is_code else "en"} | job
        inputs = {"job": json.dumps(job)}
        drawn = self._typst.compile(format=format, ppi=dpi, sys_inputs=inputs, pdf_tags=False)
        assert drawn is not None
        return [drawn] if isinstance(drawn, bytes) else drawn

    def _json(self, value: Any, piece: Piece, problems: Problems) -> Any:
        if isinstance(value, Picture):
            return self._staged(
                value, _BOARD_PIXELS if isinstance(piece, Drawing) else _CARD_PIXELS, problems
            )
        if isinstance(value, tuple):
            return [self._json(item, piece, problems) for item in value]
        if dataclasses.is_dataclass(value):
            kept = ((key, each) for key, each in vars(value).items() if not isinstance(each, Place))
            return {key: self._json(each, piece, problems) for key, each in kept}
        return value

    def _staged(self, picture: Picture, pixels: int, problems: Problems) -> str | None:
        """The name of a copy that Typst is known to read."""
        try:
            status = picture.path.stat()
            key = picture.path, status.st_mtime_ns, status.st_size, pixels
            if key not in self._pictures:
                self._pictures[key] = self._copy(picture.path, pixels)
            staged = self._pictures[key]
        except OSError as error:
            staged = ValueError(error.strerror)
        if isinstance(staged, str):
            return staged
        problems.notice("unreadable-file", picture.place, f'I cannot print "{picture.path.name}": {staged}')
        return None

    def _copy(self, path: Path, pixels: int) -> str | ValueError:
        is_drawing = path.suffix.casefold() == ".svg"
        try:
            data, suffix = (path.read_bytes(), ".svg") if is_drawing else developed(path, pixels)
            name = f"{len(self._pictures)}{suffix}"
            (self._root / name).write_bytes(data)
            if is_drawing:
                self._compile({"trial": f"/{name}"}, "pdf")
        except ValueError as error:
            return error
        except typst.TypstError:
            return ValueError("it is damaged, or links to another file")
        return f"/{name}"

    def _check_characters(self, pieces: Sequence[Piece], problems: Problems) -> None:
        """Draws each alone, and sees whether it comes out as the sign for a missing one."""
        used = [sorted({c for text in _texts(piece) for c in text if _is_unusual(c)}) for piece in pieces]
        if new := sorted({c for each in used for c in each} - self._drawable.keys()):
            missing, *drawn = self._compile({"characters": [_NO_CHARACTER, *new]}, "png", 72)
            self._drawable |= {c: picture != missing for c, picture in zip(new, drawn, strict=True)}
        for piece, characters in zip(pieces, used, strict=True):
            if lacking := [f'"{c}" (U+{ord(c):04X})' for c in characters if not self._drawable[c]]:
                where = f' on "{piece.id}"' if isinstance(piece, Front | Drawing) else ""
                message = f"no font has {', '.join(lacking[:5])}{', ...' * (len(lacking) > 5)}{where}"
                hint = 'Install a font that has it, or name one under "print: font".'
                problems.notice("missing-font", piece.place, message, hint)

    def _fonts(self, lettering: Lettering) -> tuple[list[str], typst.Fonts]:
        """The families in the order to try them. The machine's other fonts come after these."""
        folders = {
            font: self._root / f"font{n}"
            for n, font in enumerate(lettering.fonts)
            if isinstance(font, Picture)
        }
        for font, folder in folders.items():
            folder.mkdir()
            shutil.copyfile(font.path, folder / f"font{font.path.suffix.casefold()}")
        fonts = _fonts_with(*folders.values())
        known, families = {family.casefold() for family in fonts.families()}, []
        for wanted in lettering.fonts:
            if isinstance(wanted, Picture):
                found = typst.Fonts(False, False, [folders[wanted]]).families()
                message, hint = f'"{wanted.path.name}" is damaged, or is not a font', ""
            else:
                found = [str(wanted)] * (wanted.casefold() in known)
                message, hint = (
                    f'the font "{wanted}" is not installed',
                    did_you_mean(wanted, fonts.families()),
                )
            families += found
            if not found:
                self._font_problems.notice("missing-font", wanted.place, message, hint)
        return [*families, *_OWN_FONTS], fonts


@functools.lru_cache(maxsize=2)
def _fonts_with(*folders: Path) -> typst.Fonts:
    return typst.Fonts(font_paths=[*folders, fontpkg_fira_sans.ROOT, pylopdf_fonts_ko.sans_path().parent])


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, Run):
        yield value.text
    elif isinstance(value, tuple) or (
        dataclasses.is_dataclass(value) and not isinstance(value, Place | Picture)
    ):
        for each in value if isinstance(value, tuple) else vars(value).values():
            yield from _texts(each)


def _is_unusual(character: str) -> bool:
    """Fira Sans has all of ASCII, and Noto Sans KR every Korean syllable."""
    is_usual = character.isascii() or "\uac00" <= character <= "\ud7a3"
    return not is_usual and unicodedata.category(character) != "Cf"
