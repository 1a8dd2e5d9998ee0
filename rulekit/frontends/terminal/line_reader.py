"""Reads a typed line as one of the options or as a command."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence

from rulekit.frontends.terminal.asides import Aside
from rulekit.frontends.terminal.spellings import Spellings, words_of
from rulekit.presentation.menu.menus import Menu, MenuItem
from rulekit.presentation.messages import Messages, message
from rulekit.presentation.scene.leaflets import Glossary
from rulekit.presentation.scene.scenes import SceneBoard
from rulekit.problems import RulekitError

_OTHER_NAMES = {message("pass until my turn"): "wait", "exit": "quit", "?": "help"}
_MOST_SUGGESTED = 8
_LONGEST_NAME = 6
_NUMBERS = re.compile(r"\d+( +\d+)+")


class LineReader:
    """A whole name wins over the start of one, and between equals an option wins over a command."""

    def __init__(
        self,
        words: Messages,
        menu: Menu | None,
        asides: Mapping[str, Aside],
        glossary: Glossary,
        boards: Sequence[SceneBoard],
    ) -> None:
        self._words, self._asides, self._boards = words, asides, boards
        self._entries = menu.items if menu else ()
        self._gone = menu.gone if menu else {}
        names = {entry: _spellings(entry) for entry in self._entries}
        if len(self._entries) == 2 and self._entries[1].passes:
            names[self._entries[0]] += ["yes", words.say("yes")]
            names[self._entries[1]] += ["no", words.say("no")]
        self._options = Spellings(names)
        commands = {name: words.names_of(name) for name in asides}
        self._commands = Spellings(commands)
        self._by_word = {words_of(word): asides[name] for name in asides for word in commands[name]}
        self._other_names = _OTHER_NAMES | {words.say(other): name for other, name in _OTHER_NAMES.items()}
        self.completions = [name for entry in self._entries for name in (entry.noun, entry.name)]
        self.completions += [word for each in commands.values() for word in each]
        actions = [name for pair in glossary.actions.items() for name in pair]
        for command, arguments in (("card", glossary.components.values()), ("why", actions)):
            self.completions += [f"{word} {each}" for word in commands.get(command, ()) for each in arguments]

    def read(self, typed: str) -> MenuItem | tuple[Aside, str] | None:
        """An option, a command with its argument, or nothing for an empty line. Raises RulekitError."""
        if not typed:
            return self._entries[0] if len(self._entries) == 1 else None
        entries = () if typed.startswith("/") else self._entries
        for entry in entries:
            if typed == entry.option and not (entry.number and typed.isdigit()):
                return entry
        if found := [entry for entry in entries if entry.number and (entry.number,) == words_of(typed)]:
            return found[0]
        if entries and (gone := self._gone.get(" ".join(words_of(typed)))):
            raise RulekitError(
                self._words.say('{number} was "{name}", which is not an option now.', number=typed, name=gone)
            )
        line = typed.removeprefix("/").strip()
        name, _, argument = self._other_names.get(" ".join(line.lower().split()), line).partition(" ")
        aside = self._by_word.get(words_of(name))
        exact = self._options.exactly(typed) if entries else []
        if aside and argument and entries and name.lower() != aside.name:
            exact = self._options.find(typed)  # A command's translation may begin the name of an action.
        if aside and not exact and (aside.argument or not argument):
            return aside, argument.strip()
        found = exact or (self._options.find(typed) if entries else [])
        if len(found) == 1:
            return found[0]
        if not found and not argument and len(names := self._commands.find(name)) == 1:
            return self._asides[names[0]], ""
        raise RulekitError(self._slip(typed[:80], found))

    def read_several(self, typed: str) -> list[MenuItem] | tuple[Aside, str] | None:
        """As `read`, for a line that may name many options, between commas or spaces."""
        try:
            meant = self.read(typed) if "," not in typed and not _NUMBERS.fullmatch(typed) else None
        except RulekitError:
            if len(typed.split()) < 2:
                raise
            meant = None
        if meant or not typed:
            return [meant] if isinstance(meant, MenuItem) else meant
        found = []
        for piece in filter(None, map(str.strip, typed.split(","))):
            words = piece.split()
            while words:
                entry, words = self._first_named(words)
                found.append(entry)
        return found or None

    def _first_named(self, words: list[str]) -> tuple[MenuItem, list[str]]:
        """The option that the most of the first words name, and the words that are left."""
        for length in range(min(len(words), _LONGEST_NAME), 1, -1) if not words[0].isdigit() else ():
            if len(found := self._options.exactly(" ".join(words[:length]))) == 1:
                return found[0], words[length:]
        if not isinstance(meant := self.read(words[0]), MenuItem):
            raise RulekitError(self._slip(words[0][:80], []))
        return meant, words[1:]

    def _slip(self, typed: str, found: list[MenuItem]) -> str:
        words = self._words
        if found:
            names = [f"{entry.number} {entry.name}".strip() for entry in found[:_MOST_SUGGESTED]]
            names += ["…"] * (len(found) > _MOST_SUGGESTED)
            return words.say('"{typed}" could be: {names}', typed=typed, names=", ".join(names))
        if way := self._way_to(typed):
            return way
        near = [entry.name for entry in self._options.nearest(typed)] or self._commands.nearest(typed)
        hint = (
            words.say('Did you mean "{name}"?', name=near[0]) if near else words.say('Type "help" for help.')
        )
        return " ".join([words.say('"{typed}" is not an option now.', typed=typed), hint])

    def _way_to(self, typed: str) -> str:
        """For an area of a grid that is not offered, the nearest square that is."""
        words, offered = self._words, {e.subject.id: e for e in self._entries if e.square and e.subject}
        for board in self._boards:
            if offered.keys().isdisjoint(board.squares):
                continue
            names = {
                id: [place.look.name, id] for id, place in board.places.items() if id not in board.squares
            }
            places = Spellings(names)
            found = places.find(typed) or places.find(typed.partition(" ")[2])
            if len(found) == 1 and (square := _nearest(board, found[0], offered)):
                return words.say(
                    "You cannot choose {place} now. The nearest square on offer is {square}.",
                    place=names[found[0]][0],
                    square=offered[square].noun,
                )
        return ""


def _spellings(entry: MenuItem) -> list[str]:
    verb, _, word = entry.option.rpartition(":")
    if entry.parts:
        verb, _, word = entry.option.partition(":")
    names = [entry.name, entry.option, entry.noun, word, f"{entry.verb} {entry.noun}"]
    if entry.ends_in_amount:
        names += [entry.bare_parts, f"{entry.verb} {entry.bare_parts}"]
    return [*names, f"{verb} {entry.noun}", f"{entry.verb} {word}", f"{entry.noun} {entry.distinction}"]


def _nearest(board: SceneBoard, place: str, squares: Collection[object]) -> str | None:
    """By steps from square to square, so never through another area."""
    reached = [place]
    for here in reached:
        if here in squares:
            return here
        reached += [
            each for each in board.places[here].neighbours if each in board.squares and each not in reached
        ]
    return None
