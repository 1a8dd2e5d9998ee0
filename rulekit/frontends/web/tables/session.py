"""One table's match and people. It knows no socket, waits for the disk, and is for one thread at a time."""

from __future__ import annotations

import copy
import logging
import os
import unicodedata
from collections.abc import Collection, Sequence
from pathlib import Path

from rulekit.frontends.web.tables import close_ups
from rulekit.frontends.web.tables import requests as r
from rulekit.frontends.web.tables.frames import Frame, Own, Party, Person
from rulekit.frontends.web.tables.table_records import Guest, Records, TableRecord
from rulekit.frontends.web.tables.viewpoints import Viewpoint
from rulekit.match.handle import Handle
from rulekit.match.match import Match
from rulekit.match.seats import HUMAN
from rulekit.match.thinkers import Thought
from rulekit.presentation.words import Words
from rulekit.problems import IllegalChoice, RuleError, RulekitError, SaveError, limits, printable

Viewer = tuple[int | None, str]
"""A seat, or None for a watcher, and a language."""


class Session:
    """A refusal is a RulekitError. A position is shown to nobody until it is on the disk."""

    def __init__(self, match: Match, record: TableRecord, records: Records) -> None:
        self.record, self._records = record, records
        self.thought: Thought | None = None
        """The next choice, if no person is to be asked for it."""
        self._failure = ""
        self._settled: object = None
        """The state of things for which `thought` was found."""
        self._rematch: set[int] = set()
        self._viewpoints: dict[Viewer, Viewpoint] = {}
        self._begin(match)

    @property
    def unsaved(self) -> str:
        """Why the position is not on the disk. Play stands still until `settle` gets it there."""
        return self.match.autosave.failure

    def viewer(self, seat: int | None, preferred: str, chosen: str = "") -> Viewer:
        """A seat's own language comes first, then the table's, and then the browser's."""
        chosen = chosen if seat is None else self.record.guests[seat].language
        tags = (
            each.lower().replace("_", "-") for each in (chosen, self.match.sitting.language or "", preferred)
        )
        wanted = (each for tag in tags for each in (tag, tag[:2]))
        return seat, next((each for each in wanted if each in self._languages), self._languages[0])

    def words(self, viewer: Viewer) -> Words:
        return self._viewpoint(viewer).onlooker.words

    def frame(self, viewer: Viewer, present: Sequence[int | None], shown: Frame | None) -> Frame:
        """`present` has the seat of each open tab, and `shown` is the viewer's last frame."""
        match, viewpoint, seat = self.match, self._viewpoint(viewer), viewer[0]
        guest = Guest("") if seat is None else self.record.guests[seat]
        if self.unsaved and not shown:
            raise RulekitError(self._trouble(viewpoint.onlooker.words))
        asks = not self.thought and match.deciding in match.sitting.people
        play = shown.play if shown and self.unsaved else viewpoint.play(asks, guest.deduces)
        people = (
            Person(each.name, match.sitting.seats[n] != HUMAN, n in present, n in self._rematch)
            for n, each in enumerate(self.record.guests)
        )
        trouble = self._trouble(viewpoint.onlooker.words)
        party = Party(
            self.record.id, (*people,), present.count(None), match.sitting.sandbox, self._languages, trouble
        )
        waits = seat is not None and match.seat(seat).waits
        return Frame(play, party, Own(seat, viewer[1], waits, guest.deduces, guest.marks), viewpoint.messages)

    def meet(self, viewer: Viewer, request: r.TableRequest, present: Collection[int | None]) -> object:
        viewpoint, seat = self._viewpoint(viewer), viewer[0]
        words = viewpoint.onlooker.words
        if isinstance(request, r.Look | r.Replay | r.Move | r.Hint) and self.unsaved:
            raise RulekitError(self._trouble(words))
        if isinstance(request, r.Look):
            return self._look(viewpoint, request)
        if isinstance(request, r.Replay):
            return viewpoint.replay(request.step)
        if seat is None or not isinstance(handle := viewpoint.onlooker, Handle):
            raise RulekitError(words.say("Watchers cannot do that."))
        if isinstance(request, r.Name | r.Language | r.Note | r.Deduce):
            return self._set(seat, handle, request)
        if seat not in self.match.sitting.people:
            raise RulekitError(words.say("A bot has this seat now. The host can give it back."))
        if isinstance(request, r.Hint):
            return handle.hint()
        if request.decision != self.match.decision:
            return False
        try:
            self._move(seat, handle, request, present)
        except IllegalChoice:
            raise RulekitError(words.say("That is not an option now.")) from None
        finally:
            self.settle()
        if self.unsaved:
            raise RulekitError(self._trouble(words))
        return True

    def apply(self, thought: Thought, option: str | Exception) -> None:
        """What came of thinking it."""
        if thought is not self.thought:
            return
        try:
            if isinstance(option, Exception):
                raise option
            self.match.apply(thought, option)
        except Exception as error:
            logging.error(
                "A table of %s stopped: %s",
                self.record.game,
                error,
                exc_info=not isinstance(error, RuleError),
            )
            # The rest of the message may name what a seat has not seen.
            place = error.problem.place if isinstance(error, RuleError) else None
            self._failure = f"{place.source.name}:{place.line}" if place else "rulekit"
            self.thought = None
        else:
            self.settle()

    def give_seat(self, seat: int, kind: str) -> None:
        self.match.sitting.seats[seat] = kind
        self._viewpoints.clear()
        self._settled = None
        self.settle()

    def exchange(self, match: Match) -> None:
        """For one with as many seats, which takes over the save."""
        match.keep_in(Path(self.record.save), self.match.autosave.seen)
        self._rematch.clear()
        self._begin(match)

    def settle(self) -> None:
        """Saves, and finds out who is next."""
        match = self.match
        match.autosave.update()
        if self.unsaved:
            self.thought, self._settled = None, None
            return
        if self._settled != (now := (match.decision, [match.seat(n).waits for n in match.sitting.people])):
            self._settled, self._failure = now, ""
            # Among people with secrets, an answer that came at once would tell that there was no other.
            self.thought = (
                match.unasked(lambda _: match.is_formality and not match.keeps_secrets())
                if match.running
                else None
            )
        summary = os.path.abspath(match.autosave.path or ""), [*match.sitting.seats], bool(match.result)
        if summary != (self.record.save, self.record.seats, self.record.over):
            record = copy.copy(self.record)
            record.save, record.seats, record.over = summary
            try:
                self._keep(record)
            except SaveError as error:
                match.autosave.failure, self.thought, self._settled = str(error), None, None

    def close(self) -> None:
        if not self.unsaved:
            self.match.autosave.close()

    def _begin(self, match: Match) -> None:
        self.match, self._languages = match, tuple(match.languages)
        self._settled = None
        self._call_seats()
        self.settle()

    def _call_seats(self) -> None:
        self.match.call_seats([guest.name for guest in self.record.guests])
        self._viewpoints.clear()

    def _keep(self, record: TableRecord) -> None:
        self._records.write(record)
        self.record = record

    def _viewpoint(self, viewer: Viewer) -> Viewpoint:
        if viewer not in self._viewpoints:
            self._viewpoints[viewer] = Viewpoint(self.match, *viewer)
        return self._viewpoints[viewer]

    def _trouble(self, words: Words) -> str:
        if self.unsaved:
            return words.say(
                "The game cannot be saved, so it waits until it can: {problem}", problem=self.unsaved
            )
        if self._failure:
            return words.say(
                "A rule failed at {place}. The host's terminal has the details.", place=self._failure
            )
        if not self.match.running and not self.match.result:
            return words.say("The game is unfinished after {count} decision(s).", count=limits.DECISIONS)
        return ""

    def _look(self, viewpoint: Viewpoint, request: r.Look) -> object:
        onlooker = viewpoint.onlooker
        sandbox = self.match.sandbox() if onlooker.viewer == "referee" else None
        if request.at == "rules":
            return onlooker.rules()
        if request.at == "card":
            return close_ups.card(onlooker, request.of, sandbox)
        if request.at == "why" and isinstance(onlooker, Handle):
            return close_ups.obstacles(onlooker)
        if request.at == "show" and sandbox:
            return sandbox.show(request.of)
        raise RulekitError(onlooker.words.say("That is not an option now."))

    def _move(self, seat: int, handle: Handle, move: r.Move, present: Collection[int | None]) -> None:
        match = self.match
        if isinstance(move, r.Rematch) and match.result:
            self._rematch.add(seat)
            if self._rematch >= {each for each in match.sitting.people if each in present}:
                self._play_again()
        elif match.result and not match.sitting.sandbox:
            raise IllegalChoice
        elif isinstance(move, r.Choose):
            handle.choose(move.option, move.decision)
        elif isinstance(move, r.ChooseSeveral):
            handle.choose_several(move.options, move.decision)
        elif isinstance(move, r.FillIn):
            handle.fill_in(move.form, move.answers, move.decision)
        elif isinstance(move, r.Wait):
            own = match.seat(seat)
            own.wait(move.decision) if move.on else own.stop_waiting()
        elif isinstance(move, r.Undo):
            handle.undo(move.decision)
            self._viewpoints.clear()
        elif isinstance(move, r.Edit) and match.sitting.sandbox:
            self._edit(move)
            self._viewpoints.clear()
        else:
            raise IllegalChoice

    def _edit(self, edit: r.Edit) -> None:
        sandbox, card = self.match.sandbox(), edit.card.partition("#")[0]
        if edit.code:
            sandbox.run(edit.code)
        elif card in sandbox.cards() and edit.zone in sandbox.zones(card):
            sandbox.put(card, edit.zone)
        else:
            raise IllegalChoice

    def _play_again(self) -> None:
        """Under the same links. The last game's save stays, for `rulekit replay`."""
        match, record = self.match.again(), copy.deepcopy(self.record)
        match.keep_in_own_folder()
        match.autosave.update()
        if match.autosave.failure:
            raise SaveError(match.autosave.failure)
        record.save, record.over = str(Path(match.autosave.path or "")), False
        for guest in record.guests:
            guest.marks = {}
        self._keep(record)
        self.close()
        self._rematch.clear()
        self._begin(match)

    def _set(self, seat: int, handle: Handle, request: r.Name | r.Language | r.Note | r.Deduce) -> bool:
        record, words = copy.deepcopy(self.record), handle.words
        guest = record.guests[seat]
        if isinstance(request, r.Name):
            guest.name = self._name(seat, request.name, words)
        elif isinstance(request, r.Deduce):
            guest.deduces = request.on
        elif isinstance(request, r.Language) and request.language in self._languages:
            self.match.seat(seat, request.language)  # A locale that cannot be read is refused here.
            guest.language = request.language
        elif isinstance(request, r.Note) and self._is_a_cell(seat, request):
            guest.marks.setdefault(request.card, {})[request.zone] = request.mark
        else:
            raise RulekitError(words.say("That is not an option now."))
        self._keep(record)
        if isinstance(request, r.Name):
            self._call_seats()
        return True

    def _is_a_cell(self, seat: int, note: r.Note) -> bool:
        """With no zone, the note is about the card itself."""
        pad = self.match.seat(seat).notepad()
        zones = ["", *(column.zone for column in pad.columns)] if pad else []
        return bool(pad and note.zone in zones and any(row.card.id == note.card for row in pad.rows))

    def _name(self, seat: int, typed: str, words: Words) -> str:
        name = " ".join(printable(unicodedata.normalize("NFC", typed)).split())
        if len(name) > (most := limits.PLAYER_NAME_CHARACTERS):
            raise RulekitError(words.say("A name can have at most {count} characters.", count=most))
        others = (guest.name.casefold() for n, guest in enumerate(self.record.guests) if n != seat)
        if name and name.casefold() in others:
            raise RulekitError(words.say("Somebody at this table has that name."))
        return name
