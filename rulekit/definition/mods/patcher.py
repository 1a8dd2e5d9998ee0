"""What one mod does to the tree: add, change, replace, remove and place."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rulekit.definition.files.includes import ENTRY_SECTIONS, LIST_KEYS, shared_levels, spelt_out
from rulekit.definition.files.schemas import types_of
from rulekit.definition.files.tree import EmptyValue, Map, Seq, as_number, as_truth, copy_tree, listed, same
from rulekit.definition.merged import Steps, is_component
from rulekit.definition.model import Component
from rulekit.definition.mods.ledger import Author, Ledger, within
from rulekit.definition.mods.paths import Spot, is_required, long_form
from rulekit.problems import Text, did_you_mean

_RIVALS = {"do": "is", "is": "do"}


class Patcher:
    def __init__(self, ledger: Ledger, author: Author) -> None:
        self.ledger, self.author = ledger, author
        self.paths, self.problems = ledger.paths, ledger.paths.problems
        self._reworded: list[Spot] = []
        self._touched: set[Steps] = set()

    def apply(self, mod: Map) -> None:
        """`mod` has sections, and any of `remove`, `add`, `change`, `replace` and `place`."""
        root = self.paths.root()
        self._remove_all(root, mod.get("remove"))
        for section in mod:
            if section in root.schema["properties"]:
                spot = self.paths.step(root, self.paths.tree, section)
                self._introduce(spot, mod[section], shared_levels(section))
        verbs = {
            "add": self._add,
            "change": self._change,
            "replace": self._replace_entries,
            "place": self._place,
        }
        for name, verb in verbs.items():
            self._each(root, mod.get(name), verb)
        self._notice_idle_text()

    def _each(self, start: Spot, entries: Any, verb: Callable[[Spot, Any], None]) -> None:
        for dotted, value in entries.items() if isinstance(entries, Map) else ():
            if spot := self.paths.follow(start, dotted):
                verb(spot, value)

    def _introduce(self, spot: Spot, value: Any, levels: int) -> None:
        """A mod's own section, whose entries are all new."""
        if levels and isinstance(value, Map) and isinstance(spot.value, Map):
            for key in value:
                self._introduce(self.paths.step(spot, spot.value, key), value[key], levels - 1)
        elif spot.value is None or (levels and isinstance(spot.value, EmptyValue)):
            self._insert(spot, value)
        elif not (levels and isinstance(value, EmptyValue)):
            self._refuse_second(spot, value)

    def _add(self, spot: Spot, value: Any) -> None:
        value, old = self._spelt_out(spot, value), spot.value
        if old is None and isinstance(spot.holder, Seq):
            self.paths.report_missing(spot)
        elif isinstance(value, Map) and self._can_hold_keys(spot):
            self._each(spot, value, self._add)
        elif old is None or isinstance(old, EmptyValue):
            self._insert(spot, value)
        elif isinstance(old, Seq) or (spot.key in LIST_KEYS and spot.standard):
            self._append(spot, value)
        else:
            self._refuse_second(spot, value)

    def _append(self, spot: Spot, value: Any) -> None:
        items = list(listed(spot.value))
        self.paths.budget.spend(len(items), value.place)
        is_pair = spot.key == "edges" and all(isinstance(item, Text) for item in listed(value))
        new = [value] if is_pair else listed(value)
        if spot.schema.get("uniqueItems"):
            present = {item for item in items if isinstance(item, Text)}
            new = [item for item in new if not (isinstance(item, Text) and item in present)]
        spot.put(Seq(value.place, [*items, *new]))
        self.ledger.changes[spot.path] = (self.author.id, value.place)

    def _insert(self, spot: Spot, value: Any) -> None:
        spot.put(value)
        self._touched.add(spot.path)
        for path, node in within(spot.path, value):
            self.ledger.additions[path] = (self.author.id, node.place)
            if self.paths.removals.pop(path, None):
                self.ledger.removed.pop(path[-1], None)

    def _refuse_second(self, spot: Spot, value: Any) -> None:
        if spot.path in self.ledger.additions and same(spot.value, value):
            return
        first = spot.holder.key(spot.key).place if isinstance(spot.holder, Map) else spot.value.place
        hint = 'To alter it, put this under "change". A new entry needs an id of its own.'
        self.problems.add("duplicate", spot.key.place, f'"{spot}" is already there, at {first}', hint)

    def _change(self, spot: Spot, value: Any) -> None:
        if isinstance(value, Map) and (spot.value is None or spot.path[0] == "tables" or _has_keys(spot)):
            if spot.value is None and spot.standard and "string" in types_of(spot.schema):
                self._replace(spot, value)
            elif self.paths.open(spot, value.place) is not None:
                self._each(spot, value, self._change)
        elif isinstance(spot.value, Map) and not long_form(spot) and not _is_kind_of_components(spot, value):
            key = "default" if "default" in spot.value else next(iter(spot.value), "name")
            hint = f'Name one of them, as in "{spot}.{key}", or use "replace".'
            message = f'"{spot}" has several parts, and is not one value'
            self.problems.add("wrong-type", spot.key.place, message, hint)
        elif _looks_like_an_increase(spot, value):
            message = f'"{value}" would set "{spot}" to {as_number(value)}, not add to it'
            self.problems.add("wrong-value", value.place, message, "Write the new number itself.")
        elif spot.path[0] == "tables" and (sort := _sort_lost(spot.value, value)):
            # Otherwise the error would show only where the game's rules use the table.
            hint = 'To give it another sort of value, put it under "replace" in a mod.'
            message = f'"{spot}" should be {sort}, as it is in the game'
            self.problems.add("wrong-type", value.place, message, hint)
        else:
            self._replace(spot, value)

    def _replace_entries(self, spot: Spot, value: Any) -> None:
        """Under a section's name stand the entries to replace, and never all that is to be left of it."""
        if (
            len(spot.path) == 1
            and spot.key in (*ENTRY_SECTIONS, "components", "kinds")
            and isinstance(value, Map)
        ):
            self._each(spot, value, self._replace)
        else:
            self._replace(spot, value)

    def _replace(self, spot: Spot, value: Any) -> None:
        value, old = self._spelt_out(spot, value), spot.value
        if old is None and not spot.standard:
            self.paths.report_missing(spot)
            return
        if old is not None and same(old, value):
            self.ledger.claim(self.author, spot, value)
            return
        if old is not None:
            self.ledger.undo(self.author, spot, value, "sets")
        elif (gone := self.paths.removals.get(spot.path)) and gone.source != spot.key.place.source:
            self.ledger.conflict(spot.key.place, f'this sets "{spot}", which is removed at {gone}')
        rival = _RIVALS.get(spot.key) if spot.standard and spot.path[0] != "kinds" else None
        if isinstance(spot.holder, Map) and rival and rival in spot.holder:
            other = Spot(
                spot.holder, Text(rival, spot.key.place), (*spot.path[:-1], rival), spot.schema, True
            )
            self.ledger.undo(self.author, other, None, "replaces")
            del spot.holder[rival]
        self._insert(spot, value)
        self.ledger.claim(self.author, spot, value)
        if spot.key == "text" and is_component(spot.path[:-1]):
            self._reworded.append(spot)

    def _remove_all(self, start: Spot, wanted: Any) -> None:
        for item in () if isinstance(wanted, EmptyValue) else listed(wanted):
            if isinstance(item, Map):
                self._each(start, item, self._remove_from)
            elif not isinstance(item, Text):
                self.problems.add("wrong-type", item.place, 'I expected a path here, such as "cards.vase"')
            elif not self._already_removed(start, item) and (spot := self.paths.follow(start, item)):
                self._remove(spot)

    def _already_removed(self, start: Spot, dotted: Text) -> bool:
        return (*start.path, *dotted.split(".")) in self.paths.removals

    def _remove_from(self, spot: Spot, wanted: Any) -> None:
        if isinstance(wanted, EmptyValue):
            self._remove(spot)
        elif spot.value is None or isinstance(spot.value, Map):
            self._remove_all(spot, wanted)
        else:
            self._remove_items(spot, wanted)

    def _remove_items(self, spot: Spot, wanted: Any) -> None:
        items = list(listed(spot.value))
        is_pair = spot.key == "edges" and all(isinstance(item, Text) for item in listed(wanted))
        for item in [wanted] if is_pair else listed(wanted):
            self.paths.budget.spend(len(items), item.place)
            forms = [item, item[::-1]] if spot.key == "edges" and isinstance(item, Seq) else [item]
            found = next((n for n, each in enumerate(items) if any(same(each, form) for form in forms)), None)
            if found is not None:
                del items[found]
                self.ledger.changes[spot.path] = (self.author.id, item.place)
                if isinstance(item, Text):
                    self.ledger.removed_items[(*spot.path, item)] = item.place
            elif not (isinstance(item, Text) and (*spot.path, item) in self.ledger.removed_items):
                known = [each for each in items if isinstance(each, Text)]
                hint = did_you_mean(item, known) if isinstance(item, Text) else ""
                self.problems.add("unknown-name", item.place, f'this is not in "{spot}"', hint)
        spot.put(Seq(wanted.place, items))

    def _remove(self, spot: Spot) -> None:
        if isinstance(spot.holder, Seq):
            hint = f'Name the item itself: "{".".join(spot.path[:-1])}: [{spot.key}]".'
            message = "an item of a list is not removed by its position"
            self.problems.add("bad-patch", spot.key.place, message, hint)
        elif spot.value is None:
            self.paths.report_missing(spot)
        elif is_required(spot.path):
            message = f'"{spot}" cannot be left out'
            self.problems.add("bad-patch", spot.key.place, message, 'Use "change" to alter it.')
        else:
            self.ledger.undo(self.author, spot, None, "removes")
            self._touched.add(spot.path)
            del spot.holder[spot.key]

    def _place(self, spot: Spot, where: Any) -> None:
        holder = spot.holder
        side, neighbour = next(iter(where.items()))
        if spot.value is None:
            self.paths.report_missing(spot)
        elif isinstance(holder, Seq):
            self.problems.add("bad-patch", spot.key.place, 'to reorder a list, give all of it under "change"')
        elif neighbour == spot.key:
            self.problems.add("bad-patch", neighbour.place, f'"{neighbour}" cannot go {side} itself')
        elif neighbour not in holder:
            self.paths.report_missing(Spot(holder, neighbour, (*spot.path[:-1], neighbour), spot.schema))
        else:
            self.paths.budget.spend(len(holder), spot.key.place)
            earlier = self.ledger.placings.get(spot.path)
            if earlier and not same(earlier[0], where):
                self.ledger.conflict(
                    spot.key.place, f'this places "{spot}", which is also placed at {earlier[1]}'
                )
            self.ledger.placings[spot.path] = (where, spot.key.place)
            entries = [entry for entry in holder.items() if entry[0] != spot.key]
            index = [key for key, _ in entries].index(neighbour) + (side == "after")
            entries.insert(index, (holder.key(spot.key), spot.value))
            holder.clear()
            holder.update(entries)

    def _can_hold_keys(self, spot: Spot) -> bool:
        return isinstance(spot.value, Map) or (spot.value is not None and bool(long_form(spot)))

    def _spelt_out(self, spot: Spot, value: Any) -> Any:
        """A copy, since the same YAML value may be laid down twice and patched apart."""
        value = copy_tree(value)
        return spelt_out(value, self.problems) if _is_kind_of_components(spot, value) else value

    def _notice_idle_text(self) -> None:
        touched = {path[:end] for path in self._touched for end in (3, 4)}
        for spot in self._reworded:
            code = [key for key in ("effect", "hooks") if key in spot.holder]
            if code and not any((*spot.path[:-1], key) in touched for key in (*code, "numbers")):
                message = f'the text of "{spot.path[-2]}" is only shown, so this does not change what it does'
                hint = f'That is in its "{code[0]}". Change or remove that too.'
                self.problems.notice("no-effect", spot.key.place, message, hint)


def _sort_lost(old: Any, new: Any) -> str | None:
    """What sort of value `old` is, if `new` is not one."""
    if isinstance(old, Seq):
        return None if isinstance(new, Seq) or new == "empty" else "a list in [brackets]"
    if not isinstance(old, Text) or new == "nothing":
        return None
    for sort, read in (("a whole number", as_number), ("true or false", as_truth)):
        if read(old) is not None and (not isinstance(new, Text) or read(new) is None):
            return sort
    return None


def _looks_like_an_increase(spot: Spot, value: Any) -> bool:
    old = str(Component.copies) if spot.value is None and spot.key == "copies" else spot.value
    is_plain = isinstance(old, str) and old.isdigit() and old != "0"
    return is_plain and isinstance(value, Text) and value.startswith("+") and as_number(value) is not None


def _has_keys(spot: Spot) -> bool:
    """False where YAML's braces can only be text, as in `says: {name}`, or must replace a single value."""
    if isinstance(spot.value, Seq):
        return "object" in types_of(spot.schema) or bool(spot.value and isinstance(spot.value[0], Map | Seq))
    return isinstance(spot.value, Map | EmptyValue) or bool(long_form(spot))


def _is_kind_of_components(spot: Spot, value: Any) -> bool:
    return len(spot.path) == 2 and spot.path[0] == "components" and not isinstance(value, Map | EmptyValue)
