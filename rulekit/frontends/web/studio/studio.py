"""The designer's page. Only it can write files, and no table's link leads to it.

Each slow job has a thread of its own, so that a text is answered and drawn while the game loads with an
earlier one, or the gallery fills.
"""

from __future__ import annotations

import asyncio
import contextlib
import hmac
import logging
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import msgspec

from rulekit.editor.desk import changes, errands
from rulekit.editor.desk.desk import Desk
from rulekit.editor.desk.rewriting import plain
from rulekit.frontends.web.network.line import Line
from rulekit.frontends.web.network.patches import update
from rulekit.frontends.web.studio import feedback
from rulekit.frontends.web.studio import requests as r
from rulekit.frontends.web.studio.judging import Judges
from rulekit.frontends.web.studio.jury import Case
from rulekit.frontends.web.studio.print_room import Order, PrintRoom
from rulekit.frontends.web.studio.proofreader import Proofreader
from rulekit.frontends.web.studio.shown import Files, Showcase, StudioState
from rulekit.frontends.web.studio.tryout import Door, Tryout
from rulekit.frontends.web.tables.hall import Hall
from rulekit.frontends.web.tables.table_records import fingerprint, new_secret
from rulekit.presentation.locales.locale_files import ORIGINAL, choose_language
from rulekit.problems import RulekitError

_REQUESTS = msgspec.json.Decoder(r.StudioRequest)
_LOOK_SECONDS = 0.6
_PAUSE = 0.7
"""Seconds without a keystroke before the drafts are tried."""
Result = TypeVar("Result")


class Studio:
    def __init__(self, desk: Desk, hall: Hall, door: Door, language: str | None) -> None:
        """Without a `language`, each browser has its own."""
        self.desk, self.secret, self._hall, self._language = desk, new_secret(), hall, language
        self.tryout, self.judges = Tryout(hall, door, self._show), Judges(self._show)
        self.print_room, self._proofreader = PrintRoom(), Proofreader()
        self.easel = PrintRoom()
        """For the card that is being typed."""
        self.showcases: dict[str, Showcase] = {}
        """By the language that was asked for."""
        self._files: dict[str, Files] = {}
        self._tabs: dict[Line, str] = {}
        self._threads = {name: ThreadPoolExecutor(1, name) for name in ("desk", "printer", "easel")}
        self._rules, self._original, self._edition, self._typed_at = desk.rules, desk.original, 0, 0.0
        self._tasks: set[asyncio.Task[None]] = set()
        self._watching = False
        self._wording: object = None
        hall.listeners.append(self._show)

    def admits(self, secret: str) -> bool:
        return hmac.compare_digest(fingerprint(secret), fingerprint(self.secret))

    async def talk(self, secret: str, line: Line) -> None:
        language = self._language or ORIGINAL
        if line.preferred.startswith("!") or not self._language:  # With "!", the designer has chosen it.
            with contextlib.suppress(RulekitError):
                language = choose_language(line.preferred.removeprefix("!"), self.desk.rules.bundle)
        self._tabs[line] = language
        try:
            await self.at_desk(lambda: None)
            if not self._watching:
                self._watching = True
                self._begin(self._watch())

            async def meet(request: r.StudioRequest) -> object:
                return asyncio.create_task(self._meet(request, language))

            await line.answer(_REQUESTS, meet)
        finally:
            del self._tabs[line]

    async def close(self) -> None:
        """The last keystrokes go into the game, if they can."""
        for task in self._tasks:
            task.cancel()
        self._proofreader.close()
        await self.judges.close()
        await self.tryout.close(self.desk.rules.words)
        await self._hall.close()
        with contextlib.suppress(RulekitError):
            await self.on("desk", self.desk.settle)
        await self.on("easel", self.easel.close)
        await self.on("printer", self.print_room.close)

    async def on(self, thread: str, job: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._threads[thread], job)

    async def at_desk(self, job: Callable[[], Result]) -> Result:
        """Does it, and then tells every tab and the table what has changed, even if it failed."""
        languages = set(self._tabs.values())

        def work() -> Result:
            try:
                return job()
            finally:
                self._describe(languages)

        try:
            return await self.on("desk", work)
        finally:
            self._show()

    def _describe(self, languages: set[str]) -> None:
        if self.desk.rules is not self._rules or self.desk.original is not self._original:
            self._rules, self._original, self._edition = (
                self.desk.rules,
                self.desk.original,
                self._edition + 1,
            )
        if (wording := self.desk.wording) is not self._wording:
            self._wording = wording
            self._proofreader.prepare(wording)
        for language in languages:
            if language not in self.showcases or not self.showcases[language].is_of(self.desk):
                self.showcases[language] = Showcase(self.desk, language)
            self._files[language] = self.showcases[language].files(self.desk, self._edition)

    def _show(self) -> None:
        tryout = self.tryout.state
        for line, language in self._tabs.items():
            if language in self._files:
                line.words = self.showcases[language].words
                state = StudioState(self._files[language], tryout, dict(self.judges.judgements))
                line.send(update(line.state, state))
                line.state = state

    def _begin(self, work: Coroutine[None, None, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def _watch(self) -> None:
        """For outside edits, and for a pause in the typing."""
        told = ""
        while True:
            await asyncio.sleep(_PAUSE / 4 if self.desk.unsettled else _LOOK_SECONDS)
            try:
                if time.monotonic() - self._typed_at > _PAUSE and (self._tabs or self.desk.unsettled):
                    await self.at_desk(self.desk.settle)
                    await self.tryout.follow(self._rules, self._rules.words)
            except Exception as error:
                if told != (told := str(error)):
                    logging.error("%s", error, exc_info=not isinstance(error, RulekitError))

    async def _meet(self, request: r.StudioRequest, language: str) -> object:
        try:
            if isinstance(request, r.AtTheDesk):
                return await self.at_desk(lambda: self._edit(request, language))
            if isinstance(request, r.Print | r.Deal | r.Judge):
                await self.at_desk(self.desk.settle)
            return await self._look(request, self.showcases[language])
        except RulekitError as error:
            raise feedback.in_words(error, self.showcases[language].words) from None

    def _edit(self, request: r.AtTheDesk, language: str) -> object:
        desk = self.desk
        match request:
            case r.Type(path, value):
                desk.type(path, plain(value))
                self._typed_at = time.monotonic()
            case r.Resolve(path, keep):
                desk.insist(path) if keep else desk.discard(path)
            case r.Add(like, name, whole):
                return errands.add(desk, like, name, whole)
            case r.Remove(card):
                errands.remove(desk, card)
            case r.Revert(path, order):
                changes.revert(desk, path, order)
            case r.Undo(forwards):
                desk.undo(forwards)
            case r.Afresh():
                desk.start_afresh()
            case r.Changes():
                return changes.changes(desk, self.showcases[language].words)
        return True

    async def _look(self, request: r.StudioRequest, shown: Showcase) -> object:
        rules, words, original = shown.rules, shown.words, self.desk.original.bundle
        match request:
            case r.Complete(id, text, index):
                return await self._proofreader.completions(
                    shown.wording, errands.component(rules, id), text, index
                )
            case r.Review(id, text, in_full):
                read = self._proofreader.in_full if in_full else self._proofreader.at_once
                return await read(shown.wording, words, errands.component(rules, id), text)
            case r.Examples(more=True):
                return await self._proofreader.examples(shown.wording)
            case r.Examples(id):
                return feedback.examples(rules, errands.component(rules, id))
            case r.Preview(id, typed):
                errands.component(rules, id)
                return await self.on("easel", lambda: self.easel.preview(rules, words, id, typed))
            case r.Print(wish):
                return await self.on(
                    "printer", lambda: self.print_room.run(Order(rules, original, words, wish))
                )
            case r.Deal(card=id):
                if id:
                    errands.component(rules, id)
                await self.tryout.deal(rules, words, request)
            case r.Seat(seat, kind):
                await self.tryout.give_seat(seat, kind, words)
            case r.Invite():
                await self.tryout.invite()
            case r.Judge():
                if request.how == "compare" and original == rules.bundle:
                    raise RulekitError(words.say("Nothing has changed yet."))
                case = Case(
                    request, words.locale.language, original.as_json(), rules.bundle.as_json(), shown.changed
                )
                await self.judges.begin(case, self._edition)
            case r.Stop():
                self.judges.stop()
        return True
