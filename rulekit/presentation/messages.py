"""Rulekit's own messages in the player's language, and the filling of any sentence's braces."""

from __future__ import annotations

import functools
import re
from collections.abc import Mapping, Sequence

from rulekit.language.syntax.templates import Blank, pieces
from rulekit.presentation.locales.locale_files import Locale, choose_language, load_locale
from rulekit.problems import Problems

_PLURAL = re.compile(r"(?<=\w)\((e?s)\)")


def message(template: str) -> str:
    """Marks a template that is kept in a table for `say`, so that the tests ask for its translations."""
    return template


def messages_in(language: str | None) -> Messages:
    """For a command that has no game. Raises RulekitError."""
    return Messages(load_locale(choose_language(language), None, Problems()))


class Messages:
    def __init__(self, locale: Locale | None = None) -> None:
        self.locale = locale or Locale()

    def say(self, template: str, /, **values: object) -> str:
        """`say("{who} draws {count} card(s).", who=name, count=2)`. Give a literal or a `message`."""
        counts = {name: value for name, value in values.items() if isinstance(value, int)}
        words = {name: str(value) for name, value in values.items()}
        return self.compose(self.translation("messages", template), words, counts)

    def names_of(self, command: str) -> list[str]:
        """What can be typed for it: each of its translations, and then the English."""
        return list(dict.fromkeys([*(name.strip() for name in self.say(command).split(",")), command]))

    def join(self, names: Sequence[str]) -> str:
        if len(names) < 2:
            return names[0] if names else self.say("none")
        if len(names) == 2:
            return self.say("{first} and {second}", first=names[0], second=names[1])
        return self.say("{several} and {last}", several=", ".join(names[:-1]), last=names[-1])

    def translation(self, section: str, template: str) -> str:
        entry = self.locale.find(section, template)
        return entry.text if entry else template

    def compose(self, template: str, words: Mapping[str, str], counts: Mapping[str, int]) -> str:
        """`card(s)` follows the last value before it that has a count."""
        parts, one = [], False
        for piece in _pieces(template):
            if isinstance(piece, Blank):
                parts.append(
                    self.locale.grammar.inflect(words.get(piece.code, f"{{{piece.code}}}"), piece.form)
                )
                one = counts[piece.code] == 1 if piece.code in counts else one
            else:
                parts.append(piece[0] if one else piece[1])
        return "".join(parts)


@functools.lru_cache(4096)
def _pieces(template: str) -> tuple[Blank | tuple[str, str], ...]:
    """Its blanks, and the words between them for one and for many."""
    return tuple(
        each if isinstance(each, Blank) else (_PLURAL.sub("", each), _PLURAL.sub(r"\1", each))
        for each in pieces(template)
    )
