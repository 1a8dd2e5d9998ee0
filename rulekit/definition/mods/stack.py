"""Applies a bundle's mods and `--set` lines to its game, in order."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from rulekit.definition.aliases import updated_mod
from rulekit.definition.assembly import assemble
from rulekit.definition.files.bundle import Bundle, Part
from rulekit.definition.files.includes import join, read_parts, spell_out_components
from rulekit.definition.files.schemas import schema
from rulekit.definition.files.tree import EmptyValue, Map, listed
from rulekit.definition.files.validator import conform
from rulekit.definition.files.yaml_reader import read_tree
from rulekit.definition.merged import Merged
from rulekit.definition.mods.ledger import Author, Ledger
from rulekit.definition.mods.patcher import Patcher
from rulekit.definition.mods.paths import Navigator
from rulekit.problems import DefinitionError, Place, Problems, Source, Text, respelling

_HEADER = ("format", "name", "about", "for", "needs", "include")


def merge(bundle: Bundle, problems: Problems) -> Merged:
    """Raises DefinitionError if a file of the game cannot be read at all.

    A mod that cannot be read is left out, and so is all that comes after it, which may depend on it.
    """
    for stray in (stray for part in bundle.parts for stray in part.strays):
        problems.clue(stray.code, stray.place, stray.message, stray.hint)
    lost: set[str] = set()
    game, *mods = read_parts(
        [bundle.game.files, *(() if m.is_sheet else m.files for m in bundle.mods)], problems, lost
    )
    paths = Navigator(join(game, problems), problems, lost)
    ledger = Ledger(paths)
    names = [bundle.game.id, _as_id(paths.tree.get("name"))]
    for index, (part, files) in enumerate(zip(bundle.mods, mods, strict=False)):
        if part.is_sheet:
            try:
                _apply_sheet(part, bundle, paths, ledger)
            except DefinitionError as error:
                problems.extend(error.problems)
                return _merged(paths, ledger)
            continue
        mod = _checked(join(files, problems), problems)
        if _is_for(mod, part, names, problems) and _has_needs(mod, index, bundle.mods, problems):
            body = Map(mod.place, [(key, value) for key, value in mod.items() if key not in _HEADER])
            _spell_out_phases(paths.tree)
            Patcher(ledger, Author(part.id, listed(mod.get("needs")))).apply(
                updated_mod(body, paths.tree, problems)
            )
            spell_out_components(paths.tree, problems)
    for index, line in enumerate(bundle.sets if len(mods) == len(bundle.mods) else ()):
        Patcher(ledger, Author(index)).apply(
            updated_mod(_one_line_mod(line, index, problems), paths.tree, problems)
        )
    return _merged(paths, ledger)


def _apply_sheet(sheet: Part, bundle: Bundle, paths: Navigator, ledger: Ledger) -> None:
    """A sheet is compared with the game so far, whose own problems are reported when it is complete."""
    from rulekit.definition.sheets.edits import as_mod  # Only a game with a sheet pays for this.

    game = assemble(bundle.game.id, _merged(paths, ledger), Problems())
    earlier = [part.id for part in bundle.mods]
    body = as_mod(sheet, game, paths.tree, paths.problems, ledger.changes)
    Patcher(ledger, Author(sheet.id, earlier)).apply(body)


def _merged(paths: Navigator, ledger: Ledger) -> Merged:
    spell_out_components(paths.tree, paths.problems)
    _spell_out_phases(paths.tree)
    placings = {path[:-1]: place for path, (_, place) in ledger.placings.items()}
    values = {path[-1]: place for path, place in ledger.removed_items.items() if path[0] == "options"}
    return Merged(
        paths.tree, ledger.removed, ledger.names, values, paths.removals, placings, paths.presumed, paths.lost
    )


def _spell_out_phases(tree: Map) -> None:
    """Ties actions to a game's only phase, so that they stay there when a mod adds another."""
    phases, actions = tree.get("phases"), tree.get("actions")
    if not phases:
        phases = Map(tree.place, [(Text("play", tree.place), Map(tree.place))])
        tree[Text("phases", tree.place)] = phases
    if isinstance(phases, Map) and len(phases) == 1 and isinstance(actions, Map):
        for id, action in actions.items():
            if isinstance(action, EmptyValue):
                action = actions[id] = Map(action.place)
            if isinstance(action, Map):
                action.setdefault(Text("during", id.place), next(iter(phases)))


def _as_id(name: Any) -> str:
    """A copy of a game in a folder of another name is still known by its own name."""
    return "_".join(re.findall(r"\w+", name.casefold())) if isinstance(name, str) else ""


def _checked(mod: Map, problems: Problems) -> Map:
    """The mod without what is malformed. Its sections are validated later, as part of the game."""
    sections = schema("game")["properties"].keys() - _HEADER
    own = Map(mod.place, [(key, value) for key, value in mod.items() if key not in sections])
    conformed = conform(own, "mod", problems)
    for fault in conformed.faults:
        if fault[0] == "place" and len(fault) > 1:
            conformed.tree["place"].pop(fault[1], None)
        elif fault[0] == "for":
            conformed.tree["for"] = []
        else:
            conformed.tree.pop(fault[0], None)
    kept = [key for key in mod if key in sections or key in conformed.tree]
    as_written = (*sections, "add", "change", "replace", "remove")
    return Map(mod.place, [(key, (mod if key in as_written else conformed.tree)[key]) for key in kept])


def _is_for(mod: Map, part: Part, names: list[str], problems: Problems) -> bool:
    games = listed(mod.get("for"))
    if "for" not in mod:
        hint = f'Add the line "for: {names[0]}".'
        problems.add("missing-key", mod.place, f'the mod "{part.id}" does not say which game it is for', hint)
    elif games and not any(game in names or _as_id(game) in names for game in games):
        message = f'this mod is for "{games[0]}", and the game is "{names[0]}"'
        problems.add("wrong-game", games[0].place, message, respelling(games[0], names[:1]))
        return False
    return True


def _has_needs(mod: Map, index: int, mods: Sequence[Part], problems: Problems) -> bool:
    ids = [part.id for part in mods]
    missing = [need for need in listed(mod.get("needs")) if need not in ids[:index]]
    for need in missing:
        why = "which must come before it" if need in ids else "which is not loaded"
        hint = f"Give them in this order: --mod {need} --mod {ids[index]}"
        problems.add("missing-mod", need.place, f'this mod needs "{need}", {why}', hint)
    return not missing


def _one_line_mod(line: str, index: int, problems: Problems) -> Map:
    # Blank lines in front make the line number tell which `--set` is meant.
    source = Source("--set", "\n" * index + line)
    whole = Text(line, Place(source, index, length=len(line)))
    mod = Map(whole.place)
    path, equals, written = line.partition("=")
    if not equals or not path.strip():
        problems.add("bad-patch", whole.place, "I expected path=value", "For example: --set players.max=5")
        return mod
    start = index + len(line) - len(written.lstrip())
    value: Any = (Text if written.strip() else EmptyValue)(
        written.strip(), Place(source, start, length=len(written.strip()))
    )
    if value.startswith(("[", "{", '"', "'")):
        with suppress(DefinitionError):
            value = read_tree(source, problems, start=start)
    key = whole.part(len(path) - len(path.lstrip()), len(path.rstrip()))
    mod[Text("change", whole.place)] = Map(whole.place, [(key, value)])
    return mod
