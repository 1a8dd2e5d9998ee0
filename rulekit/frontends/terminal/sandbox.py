"""A designer's changes to the position. Each is a line of the rule language, run at the last checkpoint."""

from __future__ import annotations

import re

from rulekit.engine import cards
from rulekit.engine.chance import Misfit
from rulekit.engine.machine import Machine
from rulekit.engine.position import arrange, describe
from rulekit.engine.program import ME, GameOver
from rulekit.engine.views import in_use
from rulekit.frontends.terminal.match import Match
from rulekit.frontends.terminal.reference import component_names
from rulekit.frontends.terminal.spelling import Spellings
from rulekit.language import types as t
from rulekit.problems import RuleError, RulekitError, Text


class Sandbox:
    """Each method gives what to tell the designer, or raises RulekitError and changes nothing."""

    def __init__(self, match: Match) -> None:
        self._match, self._words = match, match.words
        self._seats = {f"seat_{seat}": t.SEAT for seat in range(match.machine.players)}

    def show(self, typed: str) -> str:
        code = self._match.rules.compiled.value(Text.loose(typed, "show"), self._seats)
        value = code(self._match.machine.copy(), *range(len(self._seats)))
        return self._words.name(value, code.sort) if code.sort else str(code.type)

    def run(self, typed: str) -> str:
        code = self._match.rules.compiled.code(Text.loose(typed, "set"), self._seats)
        scratch = self._scratch()
        try:
            code(scratch, *range(len(self._seats)))
        except GameOver:
            raise RulekitError(
                self._words.say("That would end the game, which only a move can do.")
            ) from None
        return self._commit(scratch)

    def put(self, typed: str) -> str:
        words, program = self._words, self._match.rules.program
        if not (parts := re.fullmatch(r"(.+)\s(?:in|into|on|to)\s(.+)", typed)):
            raise RulekitError(words.say('Write it as "put CARD in ZONE".'))
        copies = words.compiled.catalog.copies
        faces = {id: names for id, names in component_names(words).items() if copies[id][0] in program.cards}
        face = self._one(faces, parts[1])
        zones = [z for z in program.zones.values() if in_use(z.owner, len(self._seats))]
        zones = [zone for zone in zones if copies[face][0] in zone.accepts]
        mine = self._match.machine.seat
        names = {z.name: [z.name, words.zone(z.name), *[z.id] * (z.owner == mine)] for z in zones}
        zone, scratch = program.zones[self._one(names, parts[2])], self._scratch()
        # Of several copies, one that nobody holds.
        homes = {id: scratch.cells[program.cards[id].cell] for id in copies[face]}
        card = min(homes, key=lambda id: (homes[id] is zone, homes[id].owner is not None))
        cards.move(scratch, card, zone, False)
        return self._commit(scratch)

    def _one(self, names: dict[str, list[str]], typed: str) -> str:
        found = Spellings(names).find(typed)
        if len(found) != 1:
            some = ", ".join((found or Spellings(names).nearest(typed) or [*names] * (len(names) <= 12))[:12])
            if not some:
                raise RulekitError(self._words.say('Nothing in this game is called "{name}".', name=typed))
            raise RulekitError(self._words.say('For "{name}", say one of: {names}', name=typed, names=some))
        return found[0]

    def _scratch(self) -> Machine:
        machine = self._match.machine
        scratch = Machine(machine.program, machine.checkpoint, machine.rng)
        scratch.cells[ME] = machine.seat
        return scratch

    def _commit(self, scratch: Machine) -> str:
        """A waiting rule cannot be changed from outside, so it is run again on the new position."""
        machine, program, words = self._match.machine, scratch.program, self._words
        position = describe(program, (scratch.cells, scratch.step, scratch.log))
        try:
            checkpoint = arrange(program, position, scratch.log)
        except ValueError as error:
            raise RulekitError(str(error)) from None
        since, told = machine.since_checkpoint(), ""
        try:
            edited = Machine(program, checkpoint, scratch.rng).replay(since)
            if since:
                told = words.say("A rule is waiting, so the change was made before that rule began.")
        except (Misfit, RuleError):
            edited = Machine(program, checkpoint, scratch.rng).begin()
            told = words.say("The rule that was waiting no longer fits, so it begins again.")
        self._match.edit(edited, position, scratch.log)
        return told
