"""All that the studio's page shows. `web/src/studio/shapes.ts` has the same shapes."""

from __future__ import annotations

import contextlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rulekit.api import Rules
from rulekit.definition.merged import Steps
from rulekit.editor.desk.catalogue import Catalogue, catalogue
from rulekit.editor.desk.desk import Desk
from rulekit.editor.desk.errands import art_path
from rulekit.editor.desk.revisions import Deed
from rulekit.frontends.web.studio.feedback import Complaint, complaints
from rulekit.frontends.web.studio.judging import Judgement
from rulekit.frontends.web.studio.tryout import TryoutState
from rulekit.frontends.web.tables.frames import translations
from rulekit.presentation.locales.locale_files import ORIGINAL, languages
from rulekit.presentation.words import Words, words_in
from rulekit.problems import RulekitError
from rulekit.workshop.printing.preview import fronts


@dataclass(frozen=True)
class Likeness:
    stamp: str
    """It changes when the card's picture does."""
    shape: float
    """Its width, where its height is 1."""
    art: Steps | None
    """Where it is given its art, if it has any."""


@dataclass(frozen=True)
class ShownDraft:
    path: Steps
    value: Any
    state: str
    """`new`, `stuck` or `clash`."""
    complaints: tuple[Complaint, ...]


@dataclass(frozen=True)
class Files:
    game: str
    folder: str
    is_mod: bool
    catalogue: Catalogue
    likenesses: Mapping[str, Likeness]
    drafts: tuple[ShownDraft, ...]
    trouble: tuple[Complaint, ...]
    undo: Deed | None
    redo: Deed | None
    edition: int
    """It changes whenever the rules do."""
    language: str
    languages: tuple[str, ...]
    messages: Mapping[str, str]


@dataclass(frozen=True)
class StudioState:
    files: Files
    tryout: TryoutState | None
    judgements: Mapping[str, Judgement]


class Showcase:
    """One edition of the rules in one language, worked out once."""

    def __init__(self, desk: Desk, language: str) -> None:
        self.rules: Rules = desk.rules
        self.wording, self.original, self._language = desk.wording, desk.original, language
        self.words: Words = self.rules.words
        with contextlib.suppress(RulekitError):  # A locale that cannot be read leaves the original.
            self.words = words_in(language, self.rules.compiled, self.rules.bundle)
        self._catalogue = catalogue(self.rules, desk.original.game, self.words, desk.home.is_mod)
        was = desk.original.game.components
        self.changed = frozenset(
            c.id for c in self._catalogue.cards if c.status == "changed" and was[c.id].copies
        )
        self._fronts = fronts(self.rules, self.words, (card.id for card in self._catalogue.cards))
        look = str(self.rules.definition.sections.get("print", {}).get("font"))
        self._looks = {id: hash((front, look)) for id, front in self._fronts.items()}
        cards = self.rules.definition.components
        self._art = {id: art_path(desk, cards[id]) for id, front in self._fronts.items() if front.art}
        self._messages = translations(self.words)
        self._languages = tuple(dict.fromkeys([ORIGINAL, *languages(self.rules.bundle)]))

    def is_of(self, desk: Desk) -> bool:
        return self.rules is desk.rules and self.original is desk.original

    def stamp(self, id: str) -> str | None:
        if id not in self._fronts:
            return None
        saved = 0
        if art := self._fronts[id].art:
            with contextlib.suppress(OSError):
                saved = art.path.stat().st_mtime_ns
        return f"{abs(hash((self._looks[id], saved))):x}"

    def files(self, desk: Desk, edition: int) -> Files:
        drafts = (
            ShownDraft(
                path,
                draft.value,
                "new" if not (snag := desk.snags.get(path)) else "clash" if snag.clashes else "stuck",
                complaints(snag.problems, self.words) if snag else (),
            )
            for path, draft in desk.drafts.items()
        )
        likenesses = {
            id: Likeness(
                self.stamp(id) or "", round(front.size.width / front.size.height, 3), self._art.get(id)
            )
            for id, front in self._fronts.items()
        }
        return Files(
            self.words.game_name,
            str(desk.home.path),
            desk.home.is_mod,
            self._catalogue,
            likenesses,
            (*drafts,),
            complaints(desk.trouble, self.words),
            desk.revisions.to_undo,
            desk.revisions.to_redo,
            edition,
            self._language,
            self._languages,
            self._messages,
        )
