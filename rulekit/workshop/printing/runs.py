"""A card's text as lines of words in bold, italics and icons. Nothing else in it is ever taken for markup."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import TypeAlias

from rulekit.cardtext.vocabulary.typography import BREAK, NAMED_ICON
from rulekit.workshop.printing.pictures import Picture

_LONGEST = 4_000
"""More than any card holds. The rest is cut off in any case, and need not be set."""
_STRAY = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\ud800-\udfff]")
"""Spaces, and what would steer the text in place of being printed."""
_PAIRS = (
    (r"(\*\*|__)(?=[^\s_])(.+?)(?<=\S)(\1)(?!\*)", "bold"),
    (r"(<(?:b|strong)>)(.+?)(</(?:b|strong)>)", "bold"),
    (r"(?<![A-Za-z0-9])(\*)(?=[^\s*])(.+?)(?<=[^\s*])(\*)", "italic"),
    (r"(<(?:i|em|u)>)(.+?)(</(?:i|em|u)>)", "italic"),
)


@dataclass(frozen=True)
class Run:
    text: str
    """For an icon, what it stands for."""
    bold: bool = False
    italic: bool = False
    icon: Picture | None = None


Word: TypeAlias = tuple[Run, ...]
Lines: TypeAlias = tuple[tuple[Word, ...], ...]


@dataclass(frozen=True)
class Icon:
    picture: Picture | None
    marks: tuple[str, ...] = ()
    """Signs that stand for it. The first is printed if there is no picture."""
    beside: tuple[str, ...] = ()


def plain(text: str) -> Lines:
    """Just as it is typed."""
    lines = (_STRAY.sub(" ", line).split() for line in text[:_LONGEST].strip().splitlines())
    return tuple(tuple((Run(word),) for word in line) for line in lines)


def spelt(lines: Lines) -> str:
    return "\n".join(" ".join("".join(run.text for run in word) for word in line) for line in lines)


class Typesetter:
    def __init__(self, icons: Mapping[str, Icon]) -> None:
        self._icons = list(icons.items())
        self._named = _any_of(
            [NAMED_ICON.format(re.escape(id).replace("_", "[_ ]"))]
            + [f"{re.escape(mark)}\ufe0f?" for mark in sorted(icon.marks, key=len, reverse=True) if mark]
            for id, icon in self._icons
        )
        self._beside = _any_of(
            [rf"(?<!\w){re.escape(word)}(?:e?s)?(?![a-z])" for word in icon.beside if word and icon.picture]
            for _, icon in self._icons
        )

    def lines(self, text: str, reminders: Iterable[tuple[int, int]] = (), beside: bool = False) -> Lines:
        """`reminders` are stretches to set in italics. With `beside`, words get their icons in front."""
        text = text[:_LONGEST]
        letters = list(text)
        styles = {"bold": set[int](), "italic": {at for span in reminders for at in range(*span)}}

        def put(span: tuple[int, int], instead: str = "") -> None:
            letters[slice(*span)] = [instead] + [""] * (span[1] - span[0] - 1)

        for pattern, style in _PAIRS:
            for found in re.finditer(pattern, "".join(c or "\0" for c in letters), re.I | re.DOTALL):
                styles[style].update(range(*found.span(2)))
                put(found.span(1))
                put(found.span(3))
        for found in re.finditer(BREAK, text, re.IGNORECASE):
            put(found.span(), "\n")
        for found in re.finditer(rf"(?:^|{BREAK})[ \t]*([-*\u2013])[ \t]", text):
            put(found.span(1), "\N{BULLET}")
        icons: dict[int, Run] = {}
        for found in self._beside.finditer(text) if beside else ():
            icons[found.start()] = Run("", icon=self._icon(found)[1].picture)
        for found in self._named.finditer(text):
            name, icon = self._icon(found)
            icons = {at: run for at, run in icons.items() if at not in range(*found.span())}
            put(found.span(), "" if icon.picture else next(iter(icon.marks), name))
            icons |= {found.start(): Run(name, icon=icon.picture)} if icon.picture else {}

        def runs() -> Iterator[Run]:
            for at, letter in enumerate(letters):
                yield from [icons[at]] if at in icons else ()
                shown = letter if letter == "\n" else _STRAY.sub(" ", letter.replace("\ufe0f", ""))
                yield from (Run(each, at in styles["bold"], at in styles["italic"]) for each in shown)

        lines = (tuple(_words(line)) for ends, line in groupby(runs(), lambda r: r.text == "\n") if not ends)
        return tuple(filter(None, lines))

    def _icon(self, found: re.Match[str]) -> tuple[str, Icon]:
        id, icon = self._icons[(found.lastindex or 1) - 1]
        return id.replace("_", " "), icon


def _any_of(choices: Iterable[list[str]]) -> re.Pattern[str]:
    """With one group for each list."""
    return re.compile("|".join(f"({'|'.join(each) or '(?!)'})" for each in choices) or "(?!)", re.IGNORECASE)


def _words(letters: Iterable[Run]) -> Iterator[Word]:
    for is_space, word in groupby(letters, lambda run: run.text == " "):
        if not is_space:
            yield tuple(_joined(word))


def _joined(letters: Iterable[Run]) -> Iterator[Run]:
    for (bold, italic, icon), alike in groupby(letters, lambda run: (run.bold, run.italic, run.icon)):
        runs = list(alike)
        yield from runs if icon else [Run("".join(run.text for run in runs), bold, italic)]
