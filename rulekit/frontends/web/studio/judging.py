"""Rates cards and compares rules in a process of their own, so that the designer can go on typing."""

from __future__ import annotations

import asyncio
import multiprocessing
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from rulekit.frontends.web.studio.jury import Case, Findings, work
from rulekit.presentation.messages import message
from rulekit.workshop.simulation.processes import interrupts_held

_SECONDS_TO_STOP = 5
_LOST = message("The bots' process ended before it had a result.")


@dataclass(frozen=True)
class Judgement:
    cards: tuple[str, ...]
    edition: int
    """Of the rules that it is about."""
    players: int | None
    closely: bool
    running: bool = True
    sampling: bool = True
    on_original: bool = False
    """The changed cards have their result, and now the same cards of the original are rated."""
    done: int = 0
    total: int = 0
    result: Findings | None = None
    trouble: str = ""


class Judges:
    """One run at a time. The last of each sort stays."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self.judgements: dict[str, Judgement] = {}
        self.pages: dict[str, bytes] = {}
        """The whole reports."""
        self._on_change = on_change
        self._run: asyncio.Task[None] | None = None
        self._stopping = False
        self._turn = asyncio.Lock()

    async def begin(self, case: Case, edition: int) -> None:
        async with self._turn:
            await self.close()
            asked, self._stopping = case.asked, False
            self.judgements[asked.how] = Judgement((*asked.cards,), edition, asked.players, asked.closely)
            self._run = asyncio.create_task(self._follow(case))
        self._on_change()

    def stop(self) -> None:
        """What has been found by then is kept, if the bots can say it in time."""
        self._stopping = True

    async def close(self) -> None:
        if self._run:
            self.stop()
            await self._run

    async def _follow(self, case: Case) -> None:
        context, how = multiprocessing.get_context("spawn"), case.asked.how
        ours, theirs = context.Pipe(duplex=False)
        process = context.Process(target=work, args=(theirs, case))
        await asyncio.to_thread(interrupts_held()(process.start))
        theirs.close()
        is_over, deadline = False, None
        try:
            while not is_over and not (deadline and time.monotonic() > deadline):
                await asyncio.sleep(0.1)
                if self._stopping and not deadline:
                    deadline = time.monotonic() + _SECONDS_TO_STOP
                    process.terminate()
                while not is_over and ours.poll():
                    news = ours.recv()
                    is_over, self.pages[how] = "page" in news, news.pop("page", b"")
                    self.judgements[how] = replace(self.judgements[how], running=not is_over, **news)
                self._on_change()
        except (EOFError, OSError):
            self.judgements[how] = replace(self.judgements[how], trouble="" if deadline else _LOST)
        finally:
            if not is_over:
                process.kill()
            await asyncio.to_thread(process.join)
            ours.close()
            self.judgements[how] = replace(self.judgements[how], running=False)
            self._on_change()
