"""The studio's pictures and downloads, which are made on a thread of their own."""

from __future__ import annotations

import contextlib
import io
import itertools
import zipfile
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass

from rulekit.api import Rules
from rulekit.api.rules import rules_for
from rulekit.definition.files.bundle import Bundle
from rulekit.frontends.web.studio import requests
from rulekit.frontends.web.studio.feedback import Complaint, complaints
from rulekit.frontends.web.tables.table_records import new_secret
from rulekit.presentation.words import Words
from rulekit.problems import Problems, RulekitError
from rulekit.workshop.cards.card_list import check_kinds
from rulekit.workshop.printing import exports, sheets
from rulekit.workshop.printing.press import Press
from rulekit.workshop.printing.preview import Previewer
from rulekit.workshop.printing.prototype import Prototype, Request, prototype, reprint

_KEPT_BYTES = 64_000_000
_PAGE_DPI, _SHEETS_SHOWN, _PAGES_SHOWN = 70, 8, 24


@dataclass(frozen=True)
class Drawn:
    picture: str
    """Its name, for `file`. So are those of a `PrintRun`."""
    complaints: tuple[Complaint, ...]


@dataclass(frozen=True)
class PrintRun:
    cards: int
    pages: tuple[str, ...]
    """Pictures of some."""
    has_more: bool
    complaints: tuple[Complaint, ...]


@dataclass(frozen=True)
class Order:
    rules: Rules
    original: Bundle
    words: Words
    wish: requests.Wish

    @property
    def paper(self) -> sheets.Size:
        return sheets.PAPERS[self.wish.paper]

    @property
    def bleed(self) -> float:
        return sheets.BLEED * self.wish.bleed

    def prototype(self, problems: Problems) -> Prototype:
        check_kinds(self.rules.definition, kinds := [self.wish.kind] * bool(self.wish.kind))
        request = Request(kinds, True, size=sheets.CARDS.get(self.wish.size))
        made = prototype(self.rules, self.words, request, problems)
        made = reprint(made, rules_for(self.original), request) if self.wish.changed else made
        if not (made.designs or made.boards or made.rules):
            raise RulekitError(self.words.say("There is nothing of that sort to print."))
        return made


class PrintRoom:
    """For one thread at a time, but for `file`."""

    def __init__(self) -> None:
        self._previewer = Previewer()
        self._files: OrderedDict[str, bytes] = OrderedDict()
        self._last: tuple[Order, bytes] | None = None
        """The PDF of the last run."""

    def close(self) -> None:
        self._previewer.close()

    def file(self, name: str) -> bytes | None:
        return self._files.get(name)

    def card(self, rules: Rules, words: Words, id: str, stamp: str) -> bytes:
        """`stamp` is the same for as long as the card looks the same."""
        if stamp not in self._files:
            self._keep(stamp, self._previewer.card(rules, words, id).png)
        return self._files[stamp]

    def preview(self, rules: Rules, words: Words, id: str, typed: Mapping[str, str]) -> Drawn:
        preview = self._previewer.card(rules, words, id, typed)
        return Drawn(self._keep(f"{new_secret()}.png", preview.png), complaints(preview.problems, words))

    def run(self, order: Order) -> PrintRun:
        """Raises RulekitError, as do the two downloads."""
        made, wish = order.prototype(problems := Problems()), order.wish
        with contextlib.closing(Press(made.lettering)) as press:
            self._last = order, press.pdf(made, order.paper, order.bleed, wish.backs, problems)
            pages = press.some_pages(made, order.paper, order.bleed, wish.backs, _SHEETS_SHOWN, _PAGE_DPI)
        kept = (self._keep(f"{new_secret()}.png", page) for page in pages[:_PAGES_SHOWN])
        count = sum(each.copies for each in made.designs)
        further = itertools.islice(made.sheets(order.paper, order.bleed, wish.backs), _SHEETS_SHOWN, None)
        has_more = any(further) or len(pages) > _PAGES_SHOWN
        return PrintRun(count, (*kept,), has_more, complaints(problems, order.words))

    def pdf(self, order: Order) -> bytes:
        if self._last and self._last[0] == order:
            return self._last[1]
        made = order.prototype(Problems())
        with contextlib.closing(Press(made.lettering)) as press:
            return press.pdf(made, order.paper, order.bleed, order.wish.backs, Problems())

    def zipped_pictures(self, order: Order) -> bytes:
        made, data = order.prototype(Problems()), io.BytesIO()
        with contextlib.closing(Press(made.lettering)) as press, zipfile.ZipFile(data, "w") as archive:
            for name, picture in exports.picture_files(
                made, press, order.bleed, order.wish.backs, Problems()
            ):
                archive.writestr(name, picture)
        return data.getvalue()

    def _keep(self, name: str, data: bytes) -> str:
        self._files[name] = data
        while len(self._files) > 1 and sum(map(len, self._files.values())) > _KEPT_BYTES:
            self._files.popitem(last=False)
        return name
