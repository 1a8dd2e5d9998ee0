"""What differs from the original, and the way back from each difference."""

from __future__ import annotations

import difflib
import re
from dataclasses import dataclass
from typing import Literal

from rulekit.definition.merged import Steps, is_component
from rulekit.editor.desk.desk import Declined, Desk, Edit
from rulekit.editor.desk.manuscript import value_at
from rulekit.editor.desk.original import tree_of_game
from rulekit.editor.desk.revisions import Deed
from rulekit.presentation.messages import message
from rulekit.presentation.words import Words
from rulekit.workshop.diff import Difference, differences

_STAYS = message("This follows from another change, or from a file that the studio does not write.")
_FEW_WORDS, _MOST_WORDS = 4, 2000
"""Past the most, the two sides are not lined up."""


@dataclass(frozen=True)
class ListedChange:
    change: str
    path: Steps
    card: str
    """Its name, if the path leads into one."""
    pieces: tuple[tuple[Literal["same", "old", "new"], str], ...]


def changes(desk: Desk, words: Words) -> list[ListedChange]:
    """Raises DefinitionError."""
    desk.settle()
    return [_change(each, desk, words) for each in differences(desk.original.bundle, desk.rules.bundle)]


def revert(desk: Desk, path: Steps, order: bool) -> None:
    """With `order`, only the order of the entries under the path goes back."""
    desk.settle()
    before = desk.rules, desk.drafts
    if order:
        desk.unplace(path)
    else:
        now = tree_of_game(desk.rules.bundle)
        while value_at(desk.original.tree, path[:-1]) is None and len(value_at(now, path[:-1]) or ()) == 1:
            path = path[:-1]  # The heading was written for this alone.
        kin = (each for each in value_at(desk.original.tree, path[:-1]) or () if each != path[-1])
        beside = (*path[:-1], next(kin, "")) if is_component(path) else ()
        desk.apply([Edit(path, value_at(desk.original.tree, path), beside)], Deed("revert", path))
    if before == (desk.rules, desk.drafts):
        raise Declined(_STAYS)


def _change(difference: Difference, desk: Desk, words: Words) -> ListedChange:
    path, name = tuple(difference.path.split(".")), ""
    if id := next((path[n - 1] for n in (2, 3) if len(path) >= n and is_component(path[:n])), None):
        gone = id not in desk.rules.definition.components
        name = str(desk.original.game.components[id].name) if gone else words.label("components", id)
    old, new = (
        re.findall(r"\w+|\W", side.text if side else "") for side in (difference.before, difference.after)
    )
    if len(old) + len(new) > _MOST_WORDS:
        return ListedChange(difference.change, path, name, (("old", "".join(old)), ("new", "".join(new))))
    pieces: list[tuple[Literal["same", "old", "new"], str]] = []
    matcher = difflib.SequenceMatcher(str.isspace, old, new, autojunk=False)
    for how, start, end, first, last in matcher.get_opcodes():
        was, now = "".join(old[start:end]), "".join(new[first:last])
        pieces += [("same", was)] if how == "equal" else [("old", was), ("new", now)]
    kept = sum(len(text.split()) for age, text in pieces if age == "same")
    if old and new and 3 * kept < max(len("".join(side).split()) for side in (old, new)) > _FEW_WORDS:
        pieces = [("old", "".join(old)), ("same", "\n"), ("new", "".join(new))]  # It was written anew.
    return ListedChange(difference.change, path, name, tuple(piece for piece in pieces if piece[1]))
