"""What could stand at the cursor. `problems/listener.py` says how the checks are asked."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulekit.definition.files.finder import gather
from rulekit.definition.files.schemas import types_of
from rulekit.definition.files.sources import Unsaved
from rulekit.definition.loader import build
from rulekit.editor.card_text import completions
from rulekit.editor.diagnosis import Diagnosis, Uses, diagnose, scenario_problems
from rulekit.editor.glossary import GlossaryEntry, declared
from rulekit.editor.lookup import members
from rulekit.editor.projects import Belonging, Project
from rulekit.editor.whereabouts import PROSE, Whereabouts, branches, whereabouts
from rulekit.language import types as t
from rulekit.language.check.code.functions import FUNCTIONS
from rulekit.language.check.game import check_game
from rulekit.language.syntax.nodes import Additions
from rulekit.problems import DefinitionError, Problems
from rulekit.problems.listener import CARET, listening

_WORD = re.compile(r"\w*\Z")
_OPTION = re.compile(r"(?:\w[\w:#]*)?\Z")
"""In a scenario, such as `show:ben_rumor`."""


@dataclass(frozen=True)
class Suggestion:
    entry: GlossaryEntry
    text: str
    typed: int
    """How many characters before the cursor it takes the place of."""


class _Heard(Exception):
    """All is known, so the load need not go on."""


class _Ear(Uses):
    def __init__(self) -> None:
        super().__init__()
        self.words: dict[str, None] = {}
        self.known: dict[str, None] = {}
        self.locals: dict[str, t.Type] = {}
        self.in_code = False

    def keywords(self, words: Iterable[str]) -> None:
        self.words, self.in_code = dict.fromkeys(words), True

    def names(self, written: str, known: Iterable[str]) -> None:
        before, _, after = written.partition(CARET)
        rests = (name.removeprefix(before) for name in known if name.startswith(before))
        self.known |= dict.fromkeys(rest.partition(after[0])[0] if after else rest for rest in rests)
        if not (self.in_code and self.known):
            raise _Heard

    def checked(self, node: Any, result: Any, scope: Mapping[str, Any]) -> None:
        super().checked(node, result, scope)
        if self.known:
            self.locals = {name: value.type for name, value in scope.items()}
            raise _Heard


def suggestions(
    path: Path, text: str, index: int, home: Belonging, unsaved: Unsaved, last: Diagnosis
) -> list[Suggestion]:
    """`text` is the file's, and `last` a diagnosis of it or of an earlier state."""
    line = text[text.rfind("\n", 0, index) + 1 : index]
    typed = len(_match(_OPTION if home.role == "scenario" else _WORD, line))
    head, tail = text[: index - typed], re.sub(r"\A\w+", "", text[index:])
    marked, spot = _with_caret(head, tail, home)
    if not spot:
        return []
    if spot.is_card_text:
        return _in_card_text(spot, text[index - typed : index], last)
    if entries := [*_from_schema(spot)]:
        colon = ": " * (spot.is_key and not spot.is_patch and not tail.startswith(":"))
        return [Suggestion(entry, entry.name + colon, typed) for entry in entries]
    if not home.project or _is_free(spot, home):
        return []
    if spot.before.count("{") > spot.before.count("}") and "}" not in spot.after:
        marked = marked.replace(CARET, CARET + "}")
    ear = _Ear()
    with contextlib.suppress(_Heard, DefinitionError), listening(ear):
        _check(
            path,
            home.project,
            {**unsaved, path: marked},
            ear,
            spot,
            last if home.role == "scenario" else None,
        )
    if home.role == "scenario" and not (ear.known or ear.words):
        ear.known = dict.fromkeys(_for_a_position(spot, last))
    colon = ": " * (spot.is_key and spot.path[:1] in (("cards",), ("components",)) and not spot.is_patch)
    entries = [entry for entry in _described(ear, spot, last) if not (colon and entry.name in spot.siblings)]
    return [Suggestion(entry, entry.name + colon * (not tail.startswith(":")), typed) for entry in entries]


def _in_card_text(spot: Whereabouts, begun: str, last: Diagnosis) -> list[Suggestion]:
    """`begun` is the part of a word that stands before the cursor."""
    expansion = last.analysis and last.analysis.expansion
    if not expansion or not (card := expansion.phrasebook.definition.components.get(spot.path[-2])):
        return []
    typed = spot.before + begun
    return [
        Suggestion(GlossaryEntry(each.words, "phrases", each.words), each.words, len(typed) - each.start)
        for each in completions(expansion, card, typed + spot.after, len(typed))
    ]


def _match(pattern: re.Pattern[str], line: str) -> str:
    found = pattern.search(line[-200:])
    return found[0] if found else ""


def _with_caret(head: str, tail: str, home: Belonging) -> tuple[str, Whereabouts | None]:
    """A word that stands alone on its line is most likely the beginning of a key."""
    line, rest = head[head.rfind("\n") + 1 :], tail.partition("\n")[0]
    if re.fullmatch(r" *(- +)?([\w.]+\.)?", line) and not rest.strip():
        spot = whereabouts(marked := f"{head}{CARET}: x{tail}", home.role)
        types = {name for part in branches(spot.schema) for name in types_of(part)} if spot else set()
        if spot and spot.is_key and ("object" in types or not types) and not (spot.is_patch and "- " in line):
            return marked, spot
    # An editor may not have closed the quote or the bracket yet.
    for closing in ("", *"\"'}]", '}"'):
        marked = f"{head}{CARET}{rest}{closing}{tail[len(rest) :]}"
        if spot := whereabouts(marked, home.role):
            return marked, spot
    return marked, None


def _from_schema(spot: Whereabouts) -> Iterator[GlossaryEntry]:
    """Only where the schema names all that can stand here."""
    for part in branches(spot.schema):
        if spot.is_key and part.get("additionalProperties") is False:
            for key, inner in part.get("properties", {}).items():
                if key not in spot.siblings:
                    yield GlossaryEntry(key, "keys", key, inner.get("description", ""))
        elif not spot.is_key:
            values = ["true", "false"] if types_of(part) == ["boolean"] else part.get("enum", ())
            yield from (
                GlossaryEntry(str(value), "values", str(value), part.get("description", ""))
                for value in values
            )


def _is_free(spot: Whereabouts, home: Belonging) -> bool:
    """Whether this is prose or the id of a new entry, for which there is nothing to offer."""
    if spot.is_key:
        return len(spot.path) == 1 and spot.path != ("components",) and not spot.is_patch
    is_prose = home.role == "locale" or "".join(spot.path[-1:]) in PROSE
    return is_prose and spot.before.count("{") <= spot.before.count("}")


def _check(
    path: Path, project: Project, unsaved: Unsaved, ear: _Ear, spot: Whereabouts, game: Diagnosis | None
) -> None:
    """`game` is given for a scenario. Card text takes the longest to read, and no rule needs it."""
    if game:
        [*scenario_problems(game.rules, [path], unsaved)]
    elif spot.path[:1] in (("display",), ("print",), ("phrases",), ("names",)):
        diagnose(project, unsaved, ear=ear)
    else:
        problems = Problems()
        definition = build(gather(project.game, project.mods, unsaved=unsaved), problems)
        check_game(definition, Additions({}, (), ()), problems)


def _for_a_position(spot: Whereabouts, last: Diagnosis) -> Iterator[str]:
    """Where no scenario runs as far as the caret, whatever the game has of the right sort."""
    in_zones = "zones" in spot.path[-2:]
    if in_zones and spot.is_key:
        sections = {"zones"}
    elif in_zones or {"variables", "values"} & {*spot.path[-2:]}:
        sections = {"variables"} if spot.before.endswith(".") else {"cards", "components"}
    else:
        return
    for name, entries in declared(last.analysis).items():
        yield from [name] * any(entry.section in sections for entry in entries)


def _described(ear: _Ear, spot: Whereabouts, last: Diagnosis) -> Iterator[GlossaryEntry]:
    """The nearest first: local names, then the game's, then the language's own."""
    index, wants_value = declared(last.analysis), "true" in ear.words
    owner = ear.found[-1].owner if ear.found and ear.found[-1].name == CARET else None
    names = ear.known | dict.fromkeys(FUNCTIONS if wants_value and ear.known else ())
    for name in (name for name in names if CARET not in name and "~" not in name and name not in ear.words):
        entries = index.get(name, [])
        if wants_value and name in ear.locals:
            entries = [GlossaryEntry(name, "locals", f"{name}: {ear.locals[name]}")]
        elif owner:
            entries = members(entries, owner, last)
        elif spot.is_key and name in spot.schema.get("properties", ()):
            entries = [
                GlossaryEntry(name, "keys", name, spot.schema["properties"][name].get("description", ""))
            ]
        elif spot.is_key and spot.schema.get("properties"):
            entries = [entry for entry in entries if entry.section == "fields"]
        elif ear.in_code and not wants_value:
            entries = [entry for entry in entries if entry.section in ("kinds", "endings")]
        yield next(iter(entries), GlossaryEntry(name, "values", name))
    yield from (GlossaryEntry(word, "keywords", word) for word in ear.words)
