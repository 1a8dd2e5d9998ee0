"""The studio's pictures and downloads, which are made on a thread of their own."""

from __future__ import annotations

import contextlib
import io
import zipfile
from collections import OrderedDict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from rulekit.api import Rules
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
_PAGE_DPI, _PAGES_SHOWN = 60, 12


@dataclass(frozen=True)
class Drawn:
    picture: str
    """Its name, for `file`. So are those of a `PrintRun`."""
    complaints: tuple[Complaint, ...]


@dataclass(frozen=True)
class PrintRun:
    cards: int
    pages: tuple[str, ...]
    """Pictures of the first few."""
    has_more: bool
    pdf: str
    pictures: str
    complaints: tuple[Complaint, ...]


class PrintRoom:
    """For one thread at a time."""

    def __init__(self) -> None:
        self._previewer = Previewer()
        self._files: OrderedDict[str, bytes] = OrderedDict()
        self._later: dict[str, Callable[[], bytes]] = {}
        """What the last print run offers."""

    def close(self) -> None:
        self._previewer.close()

    def file(self, name: str) -> bytes | None:
        return self._later[name]() if name in self._later else self._files.get(name)

    def card(self, rules: Rules, words: Words, id: str, stamp: str) -> bytes:
        """`stamp` is the same for as long as the card looks the same."""
        if stamp not in self._files:
            self._keep(stamp, self._previewer.card(rules, words, id).png)
        return self._files[stamp]

    def preview(self, rules: Rules, words: Words, id: str, typed: Mapping[str, str]) -> Drawn:
        preview = self._previewer.card(rules, words, id, typed)
        return Drawn(self._keep(f"{new_secret()}.png", preview.png), complaints(preview.problems, words))

    def run(self, rules: Rules, original: Rules | None, words: Words, asked: requests.Print) -> PrintRun:
        """With an `original`, only what that would not print just so. Raises RulekitError."""
        kinds, problems = [asked.kind] * bool(asked.kind), Problems()
        check_kinds(rules.definition, kinds)
        request = Request(kinds, True, size=sheets.CARDS.get(asked.size))
        made = prototype(rules, words, request, problems)
        made = reprint(made, original, request) if original else made
        if not (made.designs or made.boards or made.rules):
            raise RulekitError(words.say("There is nothing of that sort to print."))
        paper, bleed = sheets.PAPERS[asked.paper], sheets.BLEED * asked.bleed
        with contextlib.closing(Press(made.lettering)) as press:
            pdf = press.pdf(made, paper, bleed, asked.backs, problems)
            pages = press.first_pages(made, paper, bleed, asked.backs, _PAGES_SHOWN + 1, _PAGE_DPI)
        names = f"{new_secret()}.pdf", f"{new_secret()}.zip"
        self._later = {names[0]: lambda: pdf, names[1]: partial(_zipped, made, bleed, asked.backs)}
        kept = (self._keep(f"{new_secret()}.png", page) for page in pages[:_PAGES_SHOWN])
        count = sum(each.copies for each in made.designs)
        return PrintRun(count, (*kept,), len(pages) > _PAGES_SHOWN, *names, complaints(problems, words))

    def _keep(self, name: str, data: bytes) -> str:
        self._files[name] = data
        while len(self._files) > 1 and sum(map(len, self._files.values())) > _KEPT_BYTES:
            self._files.popitem(last=False)
        return name


def _zipped(made: Prototype, bleed: float, backs: bool) -> bytes:
    data = io.BytesIO()
    with contextlib.closing(Press(made.lettering)) as press, zipfile.ZipFile(data, "w") as archive:
        for name, picture in exports.picture_files(made, press, bleed, backs, Problems()):
            archive.writestr(name, picture)
    return data.getvalue()
