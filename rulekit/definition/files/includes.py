"""Joins the files of a game, or of a mod, into one tree."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulekit.definition.files.kits import is_kit
from rulekit.definition.files.salvage import read_sound_entries
from rulekit.definition.files.sources import refusal
from rulekit.definition.files.tree import EmptyValue, Map, Seq, as_number, listed
from rulekit.definition.files.yaml_reader import report_repeat
from rulekit.problems import DefinitionError, Problems, Source, Text, limits

FORMAT = 1
ENTRY_SECTIONS = (
    *("options", "requirements", "cards", "variables", "zones", "boards", "dice", "tables"),
    *("phases", "actions", "rules", "hooks", "endings", "measures"),
)
"""The sections that are maps from an id to one entry."""
LIST_KEYS = ("when", "during", "reads", "whenever", "changes", "tiebreak")
"""The keys of an entry whose value is a list, even where one item is written alone."""
_SHARED_LEVELS = {"players": 0, "components": 2, "kinds": 3} | dict.fromkeys(ENTRY_SECTIONS, 1)


def shared_levels(section: str) -> int:
    """How far down several files may write into one section."""
    return _SHARED_LEVELS.get(section, limits.YAML_DEPTH)


def read_parts(parts: Sequence[Sequence[Source]], problems: Problems, lost: set[str]) -> list[list[Map]]:
    """The sections of each file of each part, down to the first part with a file that cannot be read.

    Raises DefinitionError if that is the game itself. `lost` is as in `read_sound_entries`.
    """
    trees: list[list[Map]] = [[] for _ in parts]
    values, readable = 0, len(parts)
    for index, source in ((index, source) for index, files in enumerate(parts) for source in files):
        try:
            tree = read_sound_entries(source, problems, lost)
            if not isinstance(tree, Map):
                message = 'this file should be made of sections, such as "cards:"'
                raise refusal("wrong-file", tree.place, message)
            _check_format(tree)
        except DefinitionError as error:
            problems.extend(error.problems)
            readable = min(readable, index)
            continue
        values += _size(tree)
        if values > limits.YAML_VALUES:
            message = f"these files have more than {limits.YAML_VALUES:,} values in all"
            raise refusal("too-large", tree.place, message)
        trees[index].append(tree)
    if not readable:
        raise problems.failure()
    return trees[:readable]


def _size(node: Any) -> int:
    return (
        1 if isinstance(node, Text) else 1 + sum(map(_size, node.values() if isinstance(node, Map) else node))
    )


def _check_format(tree: Map) -> None:
    written = tree.get("format")
    if isinstance(written, Text) and (as_number(written) or 0) > FORMAT:
        message = f"this is format {written}, and this version of rulekit reads format {FORMAT}"
        raise refusal("newer-format", written.place, message, "Install a newer rulekit.")


def join(trees: Sequence[Map], problems: Problems) -> Map:
    """The first tree with the sections of the others. An entry may be written only once."""
    main, *others = trees
    for tree in trees:
        spell_out_components(tree, problems)
    for tree in others:
        tree.pop("format", None)
        if "include" in tree:
            hint = f"List the files in {main.place.source.name}."
            message = "an included file cannot include others"
            problems.add("bad-include", tree.key("include").place, message, hint)
            del tree["include"]
        for section in tree:
            _join(main, tree, section, shared_levels(section), problems)
    return main


def _join(into: Map, other: Map, key: Text, levels: int, problems: Problems) -> None:
    ours, theirs = into.get(key), other[key]
    if ours is None or (levels and isinstance(ours, EmptyValue)):
        into[key] = theirs
    elif levels and isinstance(ours, Map) and isinstance(theirs, Map):
        for inner in theirs:
            _join(ours, theirs, inner, levels - 1, problems)
    elif not (levels and isinstance(theirs, EmptyValue)):
        _report_clash(into.key(key), key, problems)


def _report_clash(first: Text, again: Text, problems: Problems) -> None:
    own, other = (again, first) if is_kit(first.place.source) else (first, again)
    if not is_kit(other.place.source):
        report_repeat(again, first, problems)
        return
    message = f'the kit {other.place.source.name.removesuffix(".yaml")} already has "{own}"'
    hint = "Leave yours out, or give it another id. To change a kit's rule, hook it."
    problems.add("duplicate", own.place, message, hint)


def spell_out_components(tree: Map, problems: Problems) -> None:
    """Rewrites `colour: [red, blue]` as a map by id, so that files and mods can add to it."""
    section = tree.get("components")
    if not isinstance(section, Map):
        return
    for kind, ids in section.items():
        if isinstance(ids, Seq):
            section[kind] = spelt_out(ids, problems)


def spelt_out(ids: Seq | Text, problems: Problems) -> Map:
    entries = Map(ids.place)
    for item in listed(ids):
        if isinstance(item, Seq):
            problems.add("wrong-type", item.place, "I expected an id here, not another list")
            continue
        for key, value in item.items() if isinstance(item, Map) else [(item, Map(item.place))]:
            if key in entries:
                report_repeat(key, entries.key(key), problems)
            entries.setdefault(key, value)
    return entries
