"""A game with its files open. What is typed is kept as a draft, and goes in once the game loads with it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from rulekit.api import Rules
from rulekit.cardtext.expansion import Expansion
from rulekit.compiler import analyse
from rulekit.definition.files.bundle import Bundle
from rulekit.definition.merged import Steps, is_component
from rulekit.definition.model import Definition
from rulekit.editor import card_text
from rulekit.editor.desk.card_properties import cell_at
from rulekit.editor.desk.draft_file import Typed, as_content, drafts_in
from rulekit.editor.desk.home import Home
from rulekit.editor.desk.manuscript import Manuscript, value_at
from rulekit.editor.desk.original import Original
from rulekit.editor.desk.revisions import Content, Deed, Overtaken, Revisions, content_of
from rulekit.editor.desk.rewriting import Entangled, Plain, as_read
from rulekit.presentation.messages import message
from rulekit.problems import DefinitionError, Place, Problem, RulekitError, Source
from rulekit.workshop.file_watch import FileWatch

_OVERTAKEN = message("The file has been changed outside the studio, so I left it as it is.")
_ENTANGLED = message("The file shares this value with other entries. Change it in a text editor.")


class Declined(RulekitError):
    """Its one argument is a `message`. Nothing has changed."""


@dataclass(frozen=True)
class Edit:
    path: Steps
    value: Plain | None
    beside: Steps = ()


@dataclass(frozen=True)
class Snag:
    """Why a draft stays one."""

    problems: tuple[Problem, ...] = ()
    clashes: bool = False
    """The files have come to say something else there."""


@dataclass
class _Outcome:
    rules: Rules
    swaps: dict[Path, tuple[Content, Content]] = field(default_factory=dict)


class Desk:
    """For one thread at a time. Each method raises RulekitError, and has then changed nothing."""

    def __init__(self, game: str, mods: Sequence[str]) -> None:
        self.home = Home.of(game, mods)
        self._watch = FileWatch(game, self.home.mods)
        self.rules = Rules(self.home.gather())
        """The last that loaded."""
        self.wording = self.rules.compiled.expansion
        """What texts are read with. It is slow to make, so it outlasts the edits that change no word."""
        self.trouble: tuple[Problem, ...] = ()
        """What an outside edit has broken."""
        under = self._under(self.rules.bundle)
        self.original = Original(under) if self.home.is_mod else Original.kept_in(self.home.original, under)
        self._is_original_kept = self.home.is_mod or self.original.bundle is not under
        self.revisions = Revisions()
        self.snags: dict[Steps, Snag] = {}
        self._kept = content_of(self.home.drafts)
        self.drafts = drafts_in(self._kept, self.home.drafts)

    @property
    def unsettled(self) -> list[Typed]:
        """The drafts that are yet to be tried."""
        return [] if self.trouble else [each for path, each in self.drafts.items() if path not in self.snags]

    def refresh(self, look: bool = False) -> None:
        """Takes in outside edits. With `look`, it reads the files even if they seem the same."""
        if look or self._watch.changed():
            self._watch = FileWatch(self.home.game, self.home.mods)
            try:
                if (bundle := self.home.gather()) != self.rules.bundle:
                    self._adopt(Rules(bundle))
                    self.snags = {}
                self.trouble = ()
            except DefinitionError as error:
                self.trouble = tuple(error.problems)
        self._read_drafts()

    def type(self, path: Steps, value: Plain) -> None:
        """On return it is on the disk."""
        if any(each.path != path for each in self.unsettled):
            self.settle()  # So that each place has a step of its own to undo.
        self._read_drafts()
        over = self.drafts[path].over if path in self.drafts else self._shown().says(path)
        self._write({}, {**self.drafts, path: Typed(path, value, over)}, Deed("set", path), typed=True)

    def insist(self, path: Steps) -> None:
        """Has a draft go in over what an outside edit put there."""
        if draft := self.drafts.get(path):
            self.discard(path)
            self.type(path, draft.value)

    def discard(self, path: Steps) -> None:
        self._read_drafts()
        self._write({}, _apart_from(self.drafts, [path]), Deed("revert", path))

    def settle(self) -> None:
        """Tries each new draft."""
        self.refresh()
        for draft in self.unsettled:
            try:
                snag = self._settle(draft)
            except DefinitionError as error:
                snag = Snag(tuple(error.problems))
            except RulekitError as error:
                snag = Snag((Problem("not-allowed", Place(Source("", "")), str(error)),))
            except Exception:
                self.snags[draft.path] = Snag()  # Or it would be tried without end.
                raise
            if snag:
                self.snags[draft.path] = snag

    def apply(self, edits: Sequence[Edit], deed: Deed) -> None:
        """All of them as one step. A text among them that cannot be read becomes a draft."""
        self.settle()
        drafts = _apart_from(self.drafts, [edit.path for edit in edits])
        outcome = self._attempt(edits)
        if unread := self._newly_unread(outcome.rules):
            edits, held = _holding_back(edits, unread)
            outcome = self._attempt(edits)
            self._check_texts(outcome.rules)
            drafts |= {path: Typed(path, text, self._shown().says(path)) for path, text in held.items()}
        self._write(outcome.swaps, drafts, deed)
        self._adopt(outcome.rules)

    def unplace(self, path: Steps) -> None:
        """Takes back the mod's order of the entries under a path."""
        self.settle()
        manuscript = self._on_disk()
        manuscript.unplace(path)
        outcome = self._outcome(manuscript)
        self._write(outcome.swaps, self.drafts, Deed("revert", path))
        self._adopt(outcome.rules)

    def start_afresh(self) -> None:
        """A game of the designer's own becomes the original, as it is now."""
        self.settle()
        if not self.home.is_mod:
            (original := Original(self.rules.bundle)).keep_in(self.home.original)
            self.original, self._is_original_kept = original, True

    def undo(self, forwards: bool = False) -> None:
        try:
            self.revisions.redo() if forwards else self.revisions.undo()
        except Overtaken:
            raise Declined(_OVERTAKEN) from None
        self.refresh(look=True)

    def _settle(self, draft: Typed) -> Snag | None:
        path, game = draft.path, self.rules.definition
        if self._shown().says(path) not in (draft.over, _tidied(draft.value)):
            return Snag(clashes=True)
        card = game.components.get(path[-2]) if path[-1] == "text" and is_component(path[:-1]) else None
        if card and not card_text.is_readable(self.wording, card, str(draft.value)):
            return Snag()
        if (value := _tidied(draft.value)) is None and path[0] == "tables":
            value = ""
        if cell_at(self.original.game, path) == (value or ""):
            value = value_at(self.original.tree, path)  # It may be a default, which needs no line.
        manuscript = self._on_disk()
        if manuscript.says(path) != self._shown().says(path):
            return Snag(clashes=True)
        manuscript.put(path, value)
        outcome = self._outcome(manuscript)
        self._check_texts(outcome.rules)
        self._write(outcome.swaps, _apart_from(self.drafts, [path]), None)
        self._adopt(outcome.rules)
        return None

    def _attempt(self, edits: Sequence[Edit]) -> _Outcome:
        manuscript = self._on_disk()
        for edit in edits:
            manuscript.put(edit.path, edit.value, edit.beside)
        return self._outcome(manuscript)

    def _outcome(self, manuscript: Manuscript) -> _Outcome:
        try:
            changed = manuscript.changed()
        except Entangled:
            raise Declined(_ENTANGLED) from None
        bundle = self.home.gather({path: data.decode() for path, data in changed.items()})
        # With an analysis of its own, it stays out of the cache, which passing states would only crowd.
        rules = self.rules if bundle == self.rules.bundle else Rules(bundle, analysis=analyse(bundle))
        return _Outcome(rules, {path: (manuscript.files[path], data) for path, data in changed.items()})

    def _newly_unread(self, rules: Rules) -> list[str]:
        old = card_text.unread(self.rules.compiled.expansion)
        return [id for id, text in card_text.unread(rules.compiled.expansion).items() if old.get(id) != text]

    def _check_texts(self, rules: Rules) -> None:
        """A new name, or a card that is gone, may leave another card's text unreadable."""
        if self._newly_unread(rules):
            raise DefinitionError([each for each in rules.notices if each not in self.rules.notices])

    def _adopt(self, rules: Rules) -> None:
        names = [
            [(c.name, c.by_hand) for c in it.definition.components.values()] for it in (rules, self.rules)
        ]
        # Only these can help a text. Any change may help another value.
        self.snags = {p: snag for p, snag in self.snags.items() if p[-1] == "text" and names[0] == names[1]}
        self.rules, self.trouble = rules, ()
        if _source_of_words(rules.compiled.expansion) != _source_of_words(self.wording):
            self.wording = rules.compiled.expansion
        if self.home.is_mod and (under := self._under(rules.bundle)) != self.original.bundle:
            self.original = Original(under)

    def _write(
        self,
        swaps: Mapping[Path, tuple[Content, Content]],
        drafts: dict[Steps, Typed],
        deed: Deed | None,
        typed: bool = False,
    ) -> None:
        self.home.begin(self.original.bundle.parts)
        if not self._is_original_kept:
            self.original.keep_in(self.home.original)
            self._is_original_kept = True
        try:
            self.revisions.write({**swaps, self.home.drafts: (self._kept, as_content(drafts))}, deed, typed)
        except Overtaken:
            raise Declined(_OVERTAKEN) from None
        self._read_drafts()

    def _read_drafts(self) -> None:
        if (content := content_of(self.home.drafts)) != self._kept:
            drafts = drafts_in(content, self.home.drafts)
            self.snags = {
                path: snag for path, snag in self.snags.items() if drafts.get(path) == self.drafts.get(path)
            }
            self._kept, self.drafts = content, drafts

    def _under(self, bundle: Bundle) -> Bundle:
        return replace(bundle, mods=bundle.mods[: len(self.home.under)])

    def _on_disk(self) -> Manuscript:
        self.home.begin(self.original.bundle.parts)
        files = self.home.sources(self.home.gather())
        return self._manuscript({path: content_of(path) or b"" for path in files})

    def _shown(self) -> Manuscript:
        """The files as they were when the rules that the designer sees were loaded."""
        own = self.home.sources(self.rules.bundle)
        return self._manuscript({path: source.text.encode() for path, source in own.items()})

    def _manuscript(self, files: Mapping[Path, bytes]) -> Manuscript:
        return Manuscript(files, self.original.tree if self.home.is_mod else None)


def _source_of_words(expansion: Expansion) -> Definition:
    game = expansion.phrasebook.definition
    bare = {
        id: replace(
            card, text=None, printed=None, flavor=None, notes=None, own_columns={}, copies=bool(card.copies)
        )
        for id, card in game.components.items()
    }
    return replace(game, components=bare)


def _tidied(value: Any) -> Any:
    """None for a field that was emptied."""
    return as_read((value.strip() or None) if isinstance(value, str) else value)


def _apart_from(drafts: Mapping[Steps, Typed], paths: Iterable[Steps]) -> dict[Steps, Typed]:
    gone = set(paths)
    return {p: each for p, each in drafts.items() if not any(p[:n] in gone for n in range(len(p) + 1))}


def _holding_back(edits: Sequence[Edit], ids: Sequence[str]) -> tuple[list[Edit], dict[Steps, Plain]]:
    """The edits without the texts of these components, and those texts."""
    kept, held = [], {}
    for edit in edits:
        path, value = edit.path, edit.value
        if path[-1] == "text" and is_component(path[:-1]) and path[-2] in ids and value:
            held[path] = value
        elif is_component(path) and path[-1] in ids and isinstance(value, dict) and "text" in value:
            held[*path, "text"] = value["text"]
            kept.append(replace(edit, value={key: each for key, each in value.items() if key != "text"}))
        else:
            kept.append(edit)
    return kept, held
