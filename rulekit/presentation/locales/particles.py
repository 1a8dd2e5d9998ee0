"""Particles and endings, as a locale describes them: `{card:form}` changes the end of a value.

Words are compared letter by letter after Unicode decomposition, so an ending can be part of a syllable.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field

UNIT = "unit"
"""As a form or as a value: the word for counting the noun of a connective."""

_LONGEST_ENDING = 60
_KEPT = {"last word": 2, "all but the last word": 0}
_ASIDE = re.compile(r"(?<=\S) ?\([^()]*\)$")


def apart(text: str) -> str:
    return unicodedata.normalize("NFD", text)


@dataclass(frozen=True)
class Form:
    """All of it decomposed."""

    drop: str = ""
    add: str = ""
    after: Mapping[str, str] = field(default_factory=dict)
    irregular: Mapping[str, str] = field(default_factory=dict)
    keep: str = ""
    """A key of `_KEPT`, if it keeps only some of the words."""


@dataclass
class Grammar:
    sounds: dict[str, str] = field(default_factory=dict)
    """The sound of each decomposed ending."""
    forms: dict[str, Form] = field(default_factory=dict)

    def inflect(self, text: str, forms: str, unit: str = "") -> str:
        """Applies each of `forms`, which spaces divide. `unit` is a form, or else a word to add."""
        for name in forms.split():
            if name == UNIT:
                text = self._apply(self.forms.get(unit) or Form(add=apart(unit)), text)
            elif name in self.forms:
                text = self._apply(self.forms[name], text)
        return text

    def _apply(self, form: Form, text: str) -> str:
        word = apart(text.rpartition(" ")[_KEPT[form.keep]] if form.keep else text)
        if ending := next((each for each in _endings(word) if each in form.irregular), ""):
            word = word.removesuffix(ending) + form.irregular[ending]
        else:
            word = word.removesuffix(form.drop)
            word += form.after.get(self._sound(word), form.add)
        return unicodedata.normalize("NFC", word)

    def _sound(self, word: str) -> str:
        """Closing marks and a last remark in brackets are not heard."""
        spoken = _ASIDE.sub("", word[-4 * _LONGEST_ENDING :])
        while spoken and not spoken[-1].isalnum():
            spoken = spoken[:-1]
        for ending in _endings(spoken):
            if sound := self.sounds.get(ending) or self.sounds.get(ending.casefold()):
                return sound
        return ""


def _endings(word: str) -> list[str]:
    """Longest first."""
    return [word[-length:] for length in range(min(len(word), _LONGEST_ENDING), 0, -1)]
