"""What is done with whole cards: adding, copying and removing them, giving them art, bringing in a sheet."""

from __future__ import annotations

import contextlib
import itertools
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import mode
from typing import Any

from rulekit.api import Rules
from rulekit.definition.files.spreadsheets import is_sheet
from rulekit.definition.files.tree import one_line
from rulekit.definition.kinds import fields_of
from rulekit.definition.loader import build
from rulekit.definition.merged import Steps, words_of
from rulekit.definition.model import OWN_COLUMNS, Component, Definition
from rulekit.disk import write_atomically, writing
from rulekit.editor.desk.card_properties import path_of
from rulekit.editor.desk.desk import Declined, Desk, Edit
from rulekit.editor.desk.manuscript import value_at
from rulekit.editor.desk.original import tree_of_game
from rulekit.editor.desk.revisions import Deed, content_of
from rulekit.editor.desk.rewriting import plain
from rulekit.presentation.messages import message
from rulekit.problems import DefinitionError, Problem, Problems
from rulekit.workshop.printing.designs import ART_HEADINGS
from rulekit.workshop.printing.pictures import SUFFIXES, developed

_GONE = message("That card is no longer in the game.")
_NO_NAME = message("Give the card a name.")
_MADE = message("The game makes these cards by itself. To leave one out, set its copies to 0.")
_NO_PICTURE = message("I cannot read that picture. It can be a PNG, JPEG, WebP, GIF, BMP, TIFF or SVG.")
_NO_SHEET = message("A sheet can be a .csv, .tsv, .xlsx or .ods file.")
_FILE_NAME = 60


def component(rules: Rules, id: str) -> Component:
    if id not in rules.definition.components:
        raise Declined(_GONE)
    return rules.definition.components[id]


def add(desk: Desk, like: str, name: str, whole: bool) -> str:
    """Gives the new card's id. From the other card it takes the kind, or if `whole`, everything."""
    desk.settle()
    model, name = component(desk.rules, like), " ".join(name.split())
    if not name:
        raise Declined(_NO_NAME)
    if model.parts:
        raise Declined(_MADE)
    beside, game = path_of(model), desk.rules.definition
    written = value_at(tree_of_game(desk.rules.bundle), beside) or {}
    entry = {key: value for key, value in written.items() if key != "name" and (whole or key == "kind")}
    entry = {"name": name} | entry | ({} if whole else _usual_fields(model.kind, game))
    stem = "_".join(words_of(name))[:_FILE_NAME]
    for base in [stem] * bool(stem and not stem[0].isdigit()) + [f"card_{stem}".rstrip("_")]:
        numbered = (f"{base}_{n}" if n > 1 else base for n in itertools.count(1))
        id = next(each for each in numbered if each not in game.components and each not in game.removed)
        try:
            desk.apply([Edit(path := (*beside[:-1], id), entry, beside)], Deed("add", path))
            return id
        except DefinitionError as error:  # The id may be that of a zone, or a word of the language.
            failure = error
    raise failure


def _usual_fields(kind: str, game: Definition) -> dict[str, Any]:
    """The commonest value of each, so that a new card can be played as soon as it has a text."""
    kin = [each for each in game.components.values() if each.kind == kind]
    usual = {}
    for id, field in fields_of(game.kinds, kind).items():
        values = [each.fields[field.id] for each in kin]
        value = plain(values[[*map(one_line, values)].index(mode(map(one_line, values)))])
        if field.default is None or value != plain(field.default):
            usual[str(id)] = value
    return usual


def remove(desk: Desk, id: str) -> None:
    card, style = component(desk.rules, id), ("print", "cards", id)
    if card.parts:
        raise Declined(_MADE)
    styled = [Edit(style, None)] * (value_at(desk.rules.definition.sections, style) is not None)
    desk.apply([Edit(path_of(card), None), *styled], Deed("remove", path_of(card)))


def give_art(desk: Desk, id: str, name: str, data: bytes) -> None:
    """The picture goes into the folder `art`, under a name that no other there has."""
    card, suffix = component(desk.rules, id), Path(name).suffix.casefold()
    if suffix not in SUFFIXES or not _is_picture(data, suffix):
        raise Declined(_NO_PICTURE)
    stem = re.sub(r"[^\w-]", "_", id)[:_FILE_NAME]
    paths = (desk.home.folder / "art" / f"{stem}{f'-{n}' * (n > 1)}{suffix}" for n in itertools.count(1))
    path = next(each for each in paths if content_of(each) in (None, data))
    desk.home.begin(desk.original.bundle.parts)
    with writing(path):
        path.parent.mkdir(exist_ok=True)
        write_atomically(path, data)
    where = art_path(desk, card)
    desk.apply([Edit(where, f"art/{path.name}")], Deed("set", where))


def art_path(desk: Desk, card: Component) -> Steps:
    """Where it has its art, or else a column, which goes with it into copies and sheets."""
    if value_at(desk.rules.definition.sections, style := ("print", "cards", str(card.id), "art")):
        return style
    if field := next((id for id in card.fields if ART_HEADINGS.fullmatch(id.replace("_", " "))), None):
        return *path_of(card), str(field)
    every = (
        heading for each in (card, *desk.rules.definition.components.values()) for heading in each.own_columns
    )
    return *path_of(card), OWN_COLUMNS, str(next(filter(ART_HEADINGS.fullmatch, every), "Art"))


def bring_in(desk: Desk, name: str, data: bytes) -> tuple[int, list[Problem]]:
    """Makes a sheet's edits the studio's own. Gives how many cards it changed, and the notices."""
    if not is_sheet(name):
        raise Declined(_NO_SHEET)
    desk.settle()
    stem = re.sub(r"[^\w -]", "_", Path(name).stem)[:_FILE_NAME]
    stem += " sheet" * (stem in ("", *(mod.id for mod in desk.rules.bundle.mods)))
    with _lying(stem + Path(name).suffix, data) as path:
        bundle, problems = desk.home.gather(sheet=path), Problems()
        after = build(bundle, problems)
    problems.raise_errors()
    before, old, new = desk.rules.definition, tree_of_game(desk.rules.bundle), tree_of_game(bundle)
    last = {card.kind: path_of(card) for card in before.components.values()}
    edits = {
        id: [
            *_edits(
                at, value_at(old, at), value_at(new, at), last.get(card.kind, ()), id in before.components
            )
        ]
        for id, card in after.components.items()
        if (at := path_of(card))
    }
    desk.apply([edit for each in edits.values() for edit in each], Deed("import"))
    return sum(map(bool, edits.values())), [
        each for each in problems.notices if each not in desk.rules.notices
    ]


def _edits(path: Steps, old: Any, new: Any, beside: Steps, is_known: bool) -> Iterator[Edit]:
    if is_known and isinstance(new or {}, dict) and isinstance(old or {}, dict) and (old or new):
        for key in {**(old or {}), **(new or {})}:
            yield from _edits((*path, key), value_at(old, (key,)), value_at(new, (key,)), beside, True)
    elif old != new:
        yield Edit(path, None if new is None else plain(new), beside)


def _is_picture(data: bytes, suffix: str) -> bool:
    """A drawing is checked when it is printed."""
    if suffix == ".svg":
        return b"<svg" in data
    with _lying(f"picture{suffix}", data) as path, contextlib.suppress(ValueError):
        return bool(developed(path, 16))
    return False


@contextlib.contextmanager
def _lying(name: str, data: bytes) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="rulekit-studio-") as folder:
        with writing(path := Path(folder, name)):
            path.write_bytes(data)
        yield path
