"""Finds pictures and fonts in the folders of a game and its mods, and nowhere else."""

from __future__ import annotations

import io
import os
import unicodedata
import warnings
from dataclasses import dataclass, field
from pathlib import Path

from rulekit.definition.files.bundle import Bundle
from rulekit.problems import Place, Problems, did_you_mean, limits

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".svg")
FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_STRETCH = 8
"""Of a longer strip only the middle is kept, since all of it is enlarged to fill a window."""
_USUAL_FOLDERS = ("", "art", "images")


@dataclass(frozen=True)
class Picture:
    """Or a font's file."""

    path: Path
    place: Place = field(compare=False)
    """Where it is asked for."""


class PictureFinder:
    """What cannot be used is left out with a notice, so that the rest still prints."""

    def __init__(self, bundle: Bundle, problems: Problems) -> None:
        homes = (path if path.is_dir() else path.parent for path in reversed(bundle.paths))
        self._homes = [Path(os.path.realpath(home)) for home in homes]
        self._problems = problems

    def find(self, name: str, place: Place, what: str = "picture") -> Picture | None:
        """In the last mod that has it, so that a mod can replace the game's."""
        written = name.strip().replace("\\", "/").replace("\0", " ")
        paths = [
            (home, Path(os.path.realpath(home / folder / unicodedata.normalize(form, written))))
            for home in self._homes
            for folder in _USUAL_FOLDERS
            for form in ("NFC", "NFD")
        ]
        path = next((p for home, p in paths if p.is_relative_to(home) and os.path.isfile(p)), None)
        if path and path.stat().st_size <= limits.PICTURE_BYTES:
            return Picture(path, place)
        if path:
            message = f'the {what} "{name}" is larger than {limits.PICTURE_BYTES:,} bytes'
            self._problems.notice("too-large", place, message, "Save a smaller copy.")
        elif ":" in written or any(
            not p.is_relative_to(home) for home, p in paths[:: 2 * len(_USUAL_FOLDERS)]
        ):
            message = f'the {what} "{name}" is outside the folder of the game or the mod'
            self._problems.notice("bad-include", place, message, "Copy it into that folder.")
        else:
            hint = self._hint(written) or "Put it in the folder of the game or the mod, or beside the sheet."
            self._problems.notice("missing-file", place, f'there is no {what} "{name}"', hint)
        return None

    def _hint(self, written: str) -> str:
        folder = os.path.dirname(written)
        names = (
            f"{folder}/{name}".lstrip("/")
            for home in self._homes
            for usual in _USUAL_FOLDERS
            if os.path.isdir(home / usual / folder)
            for name in sorted(os.listdir(home / usual / folder))
            if name.casefold().endswith(SUFFIXES + FONT_SUFFIXES)
        )
        hint = did_you_mean(written, dict.fromkeys(names))
        return str(hint) if hint.startswith("Did") else ""


def developed(path: Path, longest: int) -> tuple[bytes, str]:
    """Upright, in RGB, and no longer than so many pixels, with its file's ending.

    Raises ValueError, with the reason.
    """
    from PIL import Image, ImageOps

    too_large = f"it has more than {limits.PICTURE_PIXELS:,} pixels"
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as opened:
            if opened.width * opened.height > limits.PICTURE_PIXELS:
                raise Image.DecompressionBombError
            opened.draft(None, (longest, longest))
            picture = ImageOps.exif_transpose(opened)
            if picture.mode.startswith("I"):  # Sixteen bits of grey, which would come out white.
                picture = picture.convert("I").point(lambda grey: grey / 256)
            picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    except Image.DecompressionBombError:
        raise ValueError(too_large) from None
    except (OSError, ValueError, SyntaxError):
        raise ValueError("it is damaged, or is not a PNG, JPEG, WebP, GIF, BMP, TIFF or SVG") from None
    if max(picture.size) > _STRETCH * (short := min(picture.size)):
        picture = ImageOps.fit(
            picture, (min(picture.width, _STRETCH * short), min(picture.height, _STRETCH * short))
        )
    picture.thumbnail((longest, longest))
    data = io.BytesIO()
    if picture.mode == "RGBA" or picture.getcolors(256):  # A drawing keeps its sharp edges.
        picture.save(data, "PNG", compress_level=1)
        return data.getvalue(), ".png"
    picture.save(data, "JPEG", quality=92, subsampling=0)
    return data.getvalue(), ".jpg"
