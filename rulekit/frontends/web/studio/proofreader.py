"""Answers each keystroke at once. What takes longer follows, and never holds up the next keystroke."""

from __future__ import annotations

import asyncio
import contextlib
import itertools
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from rulekit.cardtext.expansion import Expansion
from rulekit.definition.model import Component
from rulekit.editor import card_text
from rulekit.editor.right_of_way import Claim, Dropped
from rulekit.frontends.web.studio.feedback import Feedback, feedback, first_impression
from rulekit.presentation.words import Words
from rulekit.problems import Problems
from rulekit.workshop.cards.phrase_list import ListedPhrase, phrases_of

_TO_READ, _TO_GUESS = 0.04, 0.055
"""Seconds from a keystroke. The rest of 100 ms is for the way there and back."""
_KEYSTROKE, _COMPLETION, _AT_LEISURE = 3, 2, 0
"""How urgent each is. The desk, which tries a text before it goes in, comes between the last two."""
Result = TypeVar("Result")


class Proofreader:
    def __init__(self) -> None:
        self._threads = {each: ThreadPoolExecutor(1) for each in (_KEYSTROKE, _COMPLETION, _AT_LEISURE)}
        self._texts: dict[str, str] = {}
        """By card, the last that was asked about. Work on any other is dropped."""
        self._examples: tuple[Expansion, asyncio.Future[list[ListedPhrase]]] | None = None

    def close(self) -> None:
        self._texts.clear()

    def prepare(self, expansion: Expansion) -> None:
        """The first answers about a game are slow, so they are not left to the first keystroke."""
        for reading in itertools.islice(expansion.readings.values(), 1):
            card, thread = reading.component, self._threads[_COMPLETION]
            thread.submit(card_text.completions, expansion, card, "", 0)
            thread.submit(card_text.review, expansion, card, f"Qq qq. {card.text}")

    async def at_once(self, expansion: Expansion, words: Words, card: Component, text: str) -> Feedback:
        began, self._texts[card.id] = time.monotonic(), text

        def within(seconds: float) -> Claim:
            return Claim(_KEYSTROKE, lambda: time.monotonic() > began + seconds)

        def work() -> Feedback:
            with contextlib.suppress(Dropped):
                return feedback(expansion, words, card, text, within(_TO_READ))
            return first_impression(expansion, words, card, text, within(_TO_GUESS))

        return await asyncio.wrap_future(self._threads[_KEYSTROKE].submit(work))

    async def in_full(
        self, expansion: Expansion, words: Words, card: Component, text: str
    ) -> Feedback | None:
        """None if the text changes first."""
        return await self._while_wanted(
            _AT_LEISURE, card, text, partial(feedback, expansion, words, card, text)
        )

    async def completions(
        self, expansion: Expansion, card: Component, text: str, index: int
    ) -> list[card_text.Completion]:
        work = partial(card_text.completions, expansion, card, text, index)
        return await self._while_wanted(_COMPLETION, card, text, work) or []

    async def examples(self, expansion: Expansion) -> list[str]:
        """One for each phrase. They are kept for as long as the game's words stay the same."""
        if not self._examples or self._examples[0] is not expansion:
            self._examples = (
                expansion,
                asyncio.ensure_future(asyncio.to_thread(phrases_of, expansion, Problems())),
            )
        return [*dict.fromkeys(each.example for each in await self._examples[1] if each.example)]

    async def _while_wanted(
        self, urgency: int, card: Component, text: str, work: Callable[[Claim], Result]
    ) -> Result | None:
        self._texts[card.id] = text
        claim = Claim(urgency, lambda: self._texts.get(card.id) != text)
        with contextlib.suppress(Dropped):
            return await asyncio.wrap_future(self._threads[urgency].submit(work, claim))
        return None
