"""Bytes to text, however an editor or a spreadsheet saved them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType
from typing import TypeAlias

from rulekit.definition.files.resources import GAMES, STANDARD
from rulekit.problems import DefinitionError, OwnFile, Place, Problem, ProblemCode, Problems, Source, limits

Unsaved: TypeAlias = Mapping[Path, str]
"""By absolute path: what an editor holds of a file, which is read in place of what is on disk."""
NOTHING_UNSAVED: Unsaved = MappingProxyType({})

_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp949", "cp1252"),
)
"""For chardet to choose among. Given all that it knows, it takes short Western text for Baltic or Greek."""
_LEGACY_NAMES = {"cp949": "Korean Windows text (CP949)", "cp1252": "Western Windows text (Windows-1252)"}
_PLAIN_RUN = re.compile(
    rb"\A[\t\n\r -~]*+\Z|(?:\0[\t\n\r -~]|([\t\n\r -~]{2}))(?:[\t\n\r -~]{2}){4,}+(?:\n?\x1a\Z)?"
)
"""Long stretches of ASCII are cut short for chardet, or they would outvote the one Korean name in an English
sheet. A stray NUL or end mark goes with them, as it would outweigh what is left. Of a file that is all ASCII
nothing is left, which spares chardet loading its models."""


def refusal(code: ProblemCode, place: Place | str, message: str, hint: str = "") -> DefinitionError:
    """The error for one problem, at a place or about a whole file of that name."""
    return DefinitionError(
        [Problem(code, Place(Source(place, "")) if isinstance(place, str) else place, message, hint)]
    )


def read_source(path: Path, name: str, unsaved: Unsaved = NOTHING_UNSAVED) -> Source:
    """The file's text, known to users as `name`. Raises DefinitionError."""
    if path in unsaved and len(unsaved[path]) > limits.FILE_BYTES:
        raise refusal("too-large", name, f"this file is larger than {limits.FILE_BYTES:,} bytes")
    if path in unsaved:
        source = Source(name, tidied(unsaved[path]))
    else:
        source = decode(read_bytes(path, name, "Split it into several."), name)
    if path.is_relative_to(GAMES) or path.is_relative_to(STANDARD):
        return replace(source, path=path)
    return replace(source, path=path, own=OwnFile(source.text, None if path in unsaved else path))


def read_bytes(path: Path, name: str, if_too_large: str) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise refusal("unreadable-file", name, "this is not a file")
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise refusal("unreadable-file", name, f"I cannot read this file: {error.strerror}") from None
    if len(data) > limits.FILE_BYTES:
        raise refusal(
            "too-large", name, f"this file is larger than {limits.FILE_BYTES:,} bytes", if_too_large
        )
    return data


def decode(data: bytes, name: str) -> Source:
    """Raises DefinitionError."""
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):  # To hear the same from chardet takes a tenth of a load.
            return Source(name, tidied(data.decode()))
    import chardet

    found = chardet.detect(
        _PLAIN_RUN.sub(rb"\1", data),
        max_bytes=limits.FILE_BYTES,
        include_encodings=_ENCODINGS,
        compat_names=False,
    )
    encoding = found["encoding"] or "utf-8"  # It names none where it sees control characters.
    try:
        return Source(name, tidied(data.decode(encoding)), assumed=_LEGACY_NAMES.get(encoding, ""))
    except UnicodeDecodeError as error:
        start = len(tidied(data[: error.start].decode(encoding, "replace")))
        place = Place(Source(name, tidied(data.decode(encoding, "replace"))), start)
        raise refusal(
            "wrong-encoding", place, "I cannot tell what character this is", "Save the file as UTF-8."
        ) from None


def report_encoding(source: Source, problems: Problems) -> None:
    """For a file that is not Unicode, shows the first letter that may have been misread."""
    if source.assumed:
        first = next((index for index, each in enumerate(source.text) if not each.isascii()), 0)
        message = f"this file is not Unicode, so I read it as {source.assumed}. Save it as UTF-8"
        problems.clue("wrong-encoding", Place(source, first), message)


def tidied(text: str) -> str:
    # macOS can store a Korean syllable or an accented letter in parts.
    composed = unicodedata.normalize("NFC", text.lstrip("\ufeff").rstrip("\x1a"))
    return re.sub(r"\r\r?\n|\r", "\n", composed)
