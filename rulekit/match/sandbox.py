"""A designer's changes to the position. Each is a line of the rule language, run at the last checkpoint."""

from __future__ import annotations

from rulekit.api import Game
from rulekit.engine import cards
from rulekit.engine.chance import Misfit
from rulekit.engine.machine import Machine
from rulekit.engine.position import arrange, describe_now
from rulekit.engine.program import GameOver
from rulekit.engine.views import in_use
from rulekit.language import types as t
from rulekit.match.history import History
from rulekit.presentation.words import Words
from rulekit.problems import RuleError, RulekitError, Text


class Sandbox:
    """`show`, `run` and `put` give what to tell the designer, or raise RulekitError and change nothing."""

    def __init__(self, history: History, words: Words) -> None:
        self._history, self._words = history, words
        self._compiled, self._program = history.rules.compiled, history.rules.program
        self._copies = self._compiled.catalog.copies
        self._seats = {f"seat_{seat}": t.SEAT for seat in range(history.machine.players)}

    def game(self) -> Game:
        """A copy."""
        return self._history.game.copy()

    def show(self, typed: str) -> str:
        code = self._compiled.value(Text.loose(typed, "show"), self._seats)
        value = code(self._history.machine.copy(), *range(len(self._seats)))
        return self._words.name(value, code.sort) if code.sort else str(code.type)

    def run(self, typed: str) -> str:
        code = self._compiled.code(Text.loose(typed, "set"), self._seats)
        scratch = self._scratch()
        try:
            code(scratch, *range(len(self._seats)))
        except GameOver:
            raise RulekitError(
                self._words.say("That would end the game, which only a move can do.")
            ) from None
        return self._commit(scratch)

    def cards(self) -> dict[str, list[str]]:
        """What can be `put`, by id, each with the names that it goes by."""
        faces = (face for face, copies in self._copies.items() if copies and copies[0] in self._program.cards)
        return {face: [self._words.label("components", face), face] for face in faces}

    def zones(self, card: str) -> dict[str, list[str]]:
        """Where it can be put, in the same way."""
        mine = self._history.deciding
        return {
            name: [name, self._words.zone(name), *[zone.id] * (zone.owner == mine)]
            for name, zone in self._program.zones.items()
            if in_use(zone.owner, len(self._seats)) and self._copies[card][0] in zone.accepts
        }

    def put(self, card: str, zone: str) -> str:
        """Of several copies, it takes one that nobody holds."""
        scratch, target = self._scratch(), self._program.zones[zone]
        homes = {id: scratch.zone_of(id) for id in self._copies[card]}
        copy = min(homes, key=lambda id: (homes[id] is target, homes[id].owner is not None))
        cards.move(scratch, copy, target, False)
        return self._commit(scratch)

    def _scratch(self) -> Machine:
        scratch = self._history.machine.at_checkpoint()
        scratch.acting = self._history.deciding
        return scratch

    def _commit(self, scratch: Machine) -> str:
        """A waiting rule cannot be changed from outside, so it is run again on the new position."""
        program, words, position = self._program, self._words, describe_now(scratch)
        try:
            checkpoint = arrange(program, position, scratch.log)
        except ValueError as error:
            raise RulekitError(str(error)) from None
        since, told = self._history.machine.since_checkpoint(), ""
        try:
            edited = Machine(program, checkpoint, scratch.rng).replay(since)
            if since:
                told = words.say("A rule is waiting, so the change was made before that rule began.")
        except (Misfit, RuleError):
            edited = Machine(program, checkpoint, scratch.rng).begin()
            told = words.say("The rule that was waiting no longer fits, so it begins again.")
        self._history.edit(edited, position, scratch.log)
        return told
