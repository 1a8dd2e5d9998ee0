"""Bytes to text, however an editor or a spreadsheet saved them."""

from __future__ import annotations

import codecs
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from rulekit import limits
from rulekit.problems import DefinitionError, Place, Problem, Source

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def refusal(place: Place | str, message: str, hint: str = "") -> DefinitionError:
    """The error for one problem, at a place or about a whole file of that name."""
    return DefinitionError(
        [Problem(Place(Source(place, "")) if isinstance(place, str) else place, message, hint)]
    )


def read_source(path: Path, name: str) -> Source:
    """The file's text, known to users as `name`. Raises DefinitionError."""
    return decode(read_bytes(path, name, "Split it into several."), name)


def read_bytes(path: Path, name: str, if_too_large: str) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise refusal(name, "this is not a file")
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise refusal(name, f"I cannot read this file: {error.strerror}") from None
    if len(data) > limits.FILE_BYTES:
        raise refusal(name, f"this file is larger than {limits.FILE_BYTES:,} bytes", if_too_large)
    return data


def decode(data: bytes, name: str) -> Source:
    """Reads UTF-8, UTF-16, UTF-32, and Korean or Western Windows text. Raises DefinitionError."""
    stated = _stated_encoding(data)
    encoding = stated or "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        text = "" if stated else _windows_text(data)
        if not text:
            start = len(_tidy(data[: error.start].decode(encoding, "replace")))
            place = Place(Source(name, _tidy(data.decode(encoding, "replace"))), start)
            raise refusal(place, "I cannot tell what character this is", "Save the file as UTF-8.") from None
    return Source(name, _tidy(text))


def _tidy(text: str) -> str:
    # macOS can store a Korean syllable or an accented letter in parts.
    composed = unicodedata.normalize("NFC", text.lstrip("\ufeff").rstrip("\x1a"))
    return re.sub(r"\r\r?\n|\r", "\n", composed)


def _stated_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:400:2].count(0), data[1:400:2].count(0)
    if abs(even - odd) * 10 > len(data[:400]):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _windows_text(data: bytes) -> str:
    """Empty when neither encoding is likely: almost any bytes are valid in one of them."""
    mostly_utf8 = _beyond_ascii(data.decode("utf-8", "replace"))
    if mostly_utf8.count("\N{REPLACEMENT CHARACTER}") * 3 <= len(mostly_utf8) - 2 and len(mostly_utf8) > 8:
        return ""
    with suppress(UnicodeDecodeError):
        text = data.decode("cp949")
        foreign = _beyond_ascii(text)
        everyday = sum(len(c.encode("euc_kr", "ignore")) == 2 and not _is_hanja(c) for c in foreign)
        if everyday >= 0.8 * len(foreign):
            return text
    with suppress(UnicodeDecodeError):
        if not re.search(rb"[\x80-\xff]{4}|[\xc2\xc3][\x80-\xbf]|\xe2\x80", data):
            return data.decode("cp1252")
    return ""


def _beyond_ascii(text: str) -> str:
    return re.sub(r"[\x00-\x7f]+", "", text)


def _is_hanja(character: str) -> bool:
    return "\u4e00" <= character <= "\u9fff" or "\uf900" <= character <= "\ufaff"
