"""How a card is typed: bold, line breaks, bullets, reminder text in brackets, and icons."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from typing import Any

from rulekit.cardtext.vocabulary.keywords import Keywords
from rulekit.cardtext.vocabulary.lexicon import Lexicon, Refusal, Word, fill_numbers, fold
from rulekit.definition.files.tree import listed
from rulekit.problems import Text

_EMPHASIS = r"\*+|__|</?(?:b|i|u|em|strong)>"
BREAK = r"\n|\\n|<br ?/?>"
_BRACKETS = r"\((?P<inside>[^()]*)\)"
_BULLET = rf"(?:(?:^|{BREAK})[ \t]*[-*\u2013][ \t]+|(?:{BREAK})?[ \t]*\u2022)"
_RULE = r"[-\u2013\u2014\u2500_]{3,}|<hr ?/?>"
_OPENS = ":\u2014\u2013-"
NAMED_ICON = r"\{{\s*(?:{0})\s*\}}|:(?:{0}):|@?\[(?:{0})\]"
_NEVER = r"(?!)"

Numbers = Mapping[Text, int]


class Typography:
    """As the first standard phrases read a text: every mark in it is a word."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon

    def words(self, text: str, numbers: Numbers | None = None) -> list[Word]:
        return list(self.lexicon.words(text, numbers))

    def shown(self, text: str, numbers: Numbers) -> str:
        """For a player, where there is no bold type and no picture."""
        return fill_numbers(text, numbers)

    def quoted(self, text: str, numbers: Numbers) -> str:
        """A stretch of it, for a prompt or a message."""
        return " ".join(self.shown(text, numbers).split())

    def reminders(self, text: str) -> Iterator[re.Match[str]]:
        """The brackets that do nothing."""
        return re.finditer(_BRACKETS, text)

    def notices(self, text: str) -> Iterator[Refusal]:
        return iter(())


class RichTypography(Typography):
    def __init__(
        self,
        lexicon: Lexicon,
        words: Mapping[str, Sequence[str]],
        icons: Mapping[Text, Any],
        spoken: Set[str],
        names: Sequence[str],
        keywords: Sequence[Keywords],
        lines_end: bool,
    ) -> None:
        """`spoken` are the words of the game's phrases and names. With `lines_end`, a line is a sentence."""
        super().__init__(lexicon)
        self._keywords, self._signs = keywords, {*map(lexicon.key, words.get("signs", ()))}
        self._spoken = spoken
        self._lines_end, self._stop = lines_end, f" {lexicon.full_stop} "
        self._fillers = {lexicon.key(word) for word in words.get("fillers", ())} - spoken
        self._limits, self._joins = ({*map(fold, words.get(key, ()))} for key in ("limits", "continuations"))
        self._in_names = {fold(found[0]) for name in names for found in re.finditer(_BRACKETS, name)}
        self._marks = {str(mark): str(id) for id, marks in icons.items() for mark in listed(marks) if mark}
        self._icons = {fold(id): next(iter(listed(marks)), "") for id, marks in icons.items()}
        ids = "|".join(re.escape(id).replace("_", "[_ ]") for id in icons) or _NEVER
        marks = [f"{re.escape(mark)}\ufe0f?" for mark in sorted(self._marks, key=len, reverse=True)]
        self._icon = re.compile("|".join([NAMED_ICON.format(ids), *marks]), re.IGNORECASE)
        self._pattern = re.compile(
            rf"(?P<rule>{_RULE})|(?P<bullet>[.;,]?[ \t]*{_BULLET})|(?P<emphasis>{_EMPHASIS})"
            rf"|(?P<line>{BREAK})|{_BRACKETS}"
            rf"|(?P<icons>(?P<icon>{self._icon.pattern})(?: ?(?P=icon))*)|(?P<stop>\.)",
            re.IGNORECASE,
        )

    def words(self, text: str, numbers: Numbers | None = None) -> list[Word]:
        plain, spans = "", []
        for piece, start, end in self._pieces(text, 0, len(text), numbers or {}):
            plain += piece
            copied = piece == text[start:end]
            spans += [(at, at + 1) for at in range(start, end)] if copied else [(start, end)] * len(piece)
        try:
            words = list(self.lexicon.words(plain, numbers))
        except Refusal as refusal:
            refusal.offset, refusal.end = spans[refusal.offset][0], refusal.end and spans[refusal.end - 1][1]
            raise
        words = [Word(word.key, spans[word.start][0], spans[word.end - 1][1]) for word in words]
        for keywords in self._keywords:
            words = [word for word in keywords.spelt_out(words) if word.key not in self._fillers]
        return [*self._parted(_without_bare_commas(words), text)]

    def _parted(self, words: Sequence[Word], text: str) -> Iterator[Word]:
        """Puts in the marks that "+1 Card +2 Actions Draw a card" does without."""
        for at, word in enumerate(words):
            before = words[max(0, at - 3) : at]
            if (
                len(before) == 3
                and before[0].key in self._signs
                and before[1].is_number
                and before[2].key.isalpha()
            ):
                if word.key in self._signs:
                    yield Word(",", word.start, word.start)
                elif text[word.start : word.end].istitle() and word.key not in self._spoken:
                    yield Word(self.lexicon.key(self.lexicon.full_stop), word.start, word.start)
            yield word

    def _pieces(self, text: str, start: int, end: int, numbers: Numbers) -> Iterator[tuple[str, int, int]]:
        """The text in plain words, piece by piece, each with the stretch that it stands for."""
        listing = in_item = False
        for found in self._pattern.finditer(text, start, end):
            yield text[start : found.start()], start, found.start()
            start, before = found.end(), _bare(text[: found.start()])[-1:]
            if found["rule"]:
                yield self._stop, *found.span()
            elif found["bullet"] is not None:
                opens = bool(before) and before in _OPENS
                listing, in_item = listing or opens, True
                yield " " if opens else " ; " if listing else self._stop, *found.span()
            elif found["stop"] and listing and in_item and _bare(re.split(BREAK, text[start:])[0]):
                yield " then ", *found.span()  # An item of a list is one sentence, however it is typed.
            elif found["line"]:
                ends = (
                    self._lines_end and before not in f",;{_OPENS}" and not _bare(text[start:])[:1].islower()
                )
                yield self._stop if ends or in_item else " ", *found.span()
                listing = in_item = False
            elif (number := (found["inside"] or "").strip()).isdigit() and self._is_inline(found):
                said = [word.key for word in self.lexicon.words(text[: found.start()])][-1:]
                yield " " if said == [number] else f" {number} ", *found.span()  # "two (2)", "costs (1) less"
            elif found["inside"] is not None and self._is_rule(found):
                yield ", " if self._is_inline(found) else " ", found.start(), found.start() + 1
                yield from self._pieces(text, *found.span("inside"), numbers)
            elif found["icons"] and found["icon"].strip("{ }") not in numbers:
                count = len(self._icon.findall(found[0]))
                yield (
                    f" {count if count > 1 else ''} {self._id(found['icon'])} ".replace("_", " "),
                    *found.span(),
                )
            elif found["emphasis"] or (found["inside"] is not None and fold(found[0]) not in self._in_names):
                yield "" if found["emphasis"] else " ", *found.span()
            else:
                yield found[0], *found.span()
        yield text[start:end], start, end

    def _id(self, icon: str) -> str:
        return self._marks.get(icon.rstrip("\ufe0f")) or self._marks.get(icon) or icon.strip("@[]{}: ")

    def _is_rule(self, brackets: re.Match[str]) -> bool:
        """Whether they go on with the card's rule, as "(max 4)" does, and do not just remind of one."""
        first = next(iter(re.findall(r"\w+|[+-]", fold(_bare(brackets["inside"])))), "")
        goes_on = self._is_inline(brackets) and (
            first in self._joins or first in ("+", "-") or first.isdigit()
        )
        counts = bool(re.match(r"\s*\d+ \w", brackets["inside"]))  # "(3 times)"
        return (first in self._limits or goes_on or counts) and fold(brackets[0]) not in self._in_names

    def _is_inline(self, brackets: re.Match[str]) -> bool:
        before = re.split(BREAK, brackets.string[: brackets.start()])[-1]
        return _bare(before)[-1:] not in ("", *self.lexicon.full_stops)

    def reminders(self, text: str) -> Iterator[re.Match[str]]:
        found = re.finditer(_BRACKETS, text)
        return (each for each in found if not self._is_rule(each) and fold(each[0]) not in self._in_names)

    def notices(self, text: str) -> Iterator[Refusal]:
        """For a reminder that may have been meant as a rule."""
        for found in self.reminders(text):
            if self._is_inline(found) or not self._limits.isdisjoint(re.findall(r"\w+", fold(found[0]))):
                message = "words in brackets are a reminder, so these do not change what the card does"
                hint = "If they should, leave out the brackets. If not, put them after the full stop."
                yield Refusal("unclear-text", Word("", *found.span()), message, hint)

    def shown(self, text: str, numbers: Numbers) -> str:
        def icon(found: re.Match[str]) -> str:
            id = self._id(found[0])
            return self._icons.get(fold(id).replace(" ", "_")) or id.replace("_", " ")

        text = re.sub(BREAK, "\n", self._icon.sub(icon, fill_numbers(text, numbers)))
        return re.sub(_EMPHASIS, "", re.sub(r"(?m)^([ \t]*)\* ", "\\1\u2022 ", text))

    def quoted(self, text: str, numbers: Numbers) -> str:
        for found in reversed(list(self.reminders(text))):
            text = text[: found.start()].rstrip() + text[found.end() :]
        return super().quoted(text, numbers)


def _without_bare_commas(words: Sequence[Word]) -> list[Word]:
    """A filler between commas leaves a pair of them."""
    pairs = {
        at + step
        for at in range(len(words) - 1)
        if words[at].key == words[at + 1].key == ","
        for step in (0, 1)
    }
    return [word for at, word in enumerate(words) if at not in pairs]


def has_lines(text: str) -> bool:
    return bool(re.search(BREAK, text.strip(), re.IGNORECASE))


def _bare(text: str) -> str:
    return re.sub(rf"{_EMPHASIS}|{BREAK}", " ", text).strip()
