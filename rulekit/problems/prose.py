"""Text for people: counts, and users' text made fit for a terminal."""

import unicodedata

_JOINERS = "\u200c\u200d"
"""Persian words and many emoji are spelt with them."""


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def printable(text: str) -> str:
    """One line of users' text with nothing in it that a terminal would obey."""
    if text.isprintable():
        return text
    return "".join(
        c if c.isprintable() or c in _JOINERS else " " if c.isspace() else "\N{REPLACEMENT CHARACTER}"
        for c in text
    )


def width(text: str) -> int:
    """In a terminal's cells."""
    spacing = (c for c in text if not unicodedata.combining(c) and c not in _JOINERS)
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in spacing)
