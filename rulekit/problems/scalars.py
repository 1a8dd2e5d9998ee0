"""How a YAML scalar stands in its file: where each of its characters is, and how new ones are written.

Folding and indentation change only white space, so the rest of a value is in its source in the same order.
"""

from __future__ import annotations

import json
import re
from itertools import islice

_CHARACTERS = {
    '"': re.compile(r"\\(?:x\w\w|u\w{4}|U\w{8}|.)|\S", re.DOTALL),
    "'": re.compile(r"''|\S"),
}
_AS_TYPED = re.compile(r"\S")
_SPACE_ESCAPE = re.compile(r"\\[\stnvfrN_LP]")


def style_of(text: str, start: int, value: str) -> str:
    """The quote, `|` or `>` that begins the scalar, or nothing if it is plain."""
    mark = text[start : start + 1]
    return mark if mark in "\"'|>" and not text.startswith(value, start) else ""


def index_of(text: str, start: int, value: str, offset: int) -> int:
    """Where `value[offset]` is in `text`. White space is just past whatever comes before it."""
    if value[offset : offset + 1].strip():
        return _last_of(text, start, value, offset + 1)[0]
    return end_of(text, start, value, offset)


def end_of(text: str, start: int, value: str, length: int) -> int:
    """The index in `text` just past so many characters of `value`."""
    return _last_of(text, start, value, length)[1]


def _last_of(text: str, start: int, value: str, length: int) -> tuple[int, int]:
    style, before = style_of(text, start, value), value[:length].rstrip()
    if not style and text.startswith(before, start):
        return start + max(0, len(before) - 1), start + len(before)
    first = text.find("\n", start) + 1 if style in ("|", ">") else start + len(style)
    written = _CHARACTERS.get(style, _AS_TYPED).finditer(text, first)
    spans = (each.span() for each in written if not _is_space(each[0]))
    count = sum(map(len, before.split()))
    return next(islice(spans, count - 1, None), (first, first)) if count else (first, first)


def _is_space(escape: str) -> bool:
    if len(escape) > 2:
        return chr(int(escape[2:], 16)).isspace()
    return len(escape) == 2 and bool(_SPACE_ESCAPE.match(escape))


def escaped(new: str, style: str) -> str:
    """As it is written inside a scalar of that style."""
    if style == '"':
        return new.replace("\\", "\\\\").replace('"', '\\"')
    return new.replace("'", "''") if style == "'" else new


def stays_plain(new: str, offset: int) -> bool:
    """Whether this can go at that offset of a scalar with no quotes, inside brackets or out."""
    return not re.search(r"[:#,?\[\]{}]", new) and not (offset == 0 and re.match(r"\W", new))


def quoted(value: str) -> str:
    if '"' in value and value.isprintable():
        return "'" + escaped(value, "'") + "'"
    return json.dumps(value, ensure_ascii=False)
