"""What becomes of words that careful players could read in two ways."""

from __future__ import annotations

from rulekit.cardtext.vocabulary.lexicon import Refusal, Stretch


class Doubts:
    """The first words refuse them, so that the newer ones get their turn. Those take the usual reading."""

    def __init__(self, lenient: bool) -> None:
        self.lenient = lenient
        self.notices: list[Refusal] = []

    def usual(self, at: Stretch, reading: str = "", hint: str = "") -> None:
        """`reading` says it in full. Without one, rulebooks agree on it, and there is no notice."""
        if not self.lenient:
            raise Refusal("unclear-text", at, reading, hint)
        if reading and all(reading != notice.message for notice in self.notices):
            self.notices.append(Refusal("unclear-text", at, reading, hint))
