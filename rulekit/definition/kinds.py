"""Builds the kinds, and the variables and zones that refer to them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from rulekit.definition.draft import Draft, frozen
from rulekit.definition.files.schemas import schema
from rulekit.definition.files.sources import refusal
from rulekit.definition.files.tree import Map, derived
from rulekit.definition.grids import Grid
from rulekit.definition.model import YIELDING_KEYS, DeclaredVariable, DeclaredZone, Field, Kind
from rulekit.problems import ProblemCode, Text, limits


def lineage(kinds: Mapping[str, Kind], kind: str) -> Iterator[Kind]:
    """A kind, then each wider one."""
    current: str | None = kind
    while current is not None:
        yield kinds[current]
        current = kinds[current].parent


def is_a(kinds: Mapping[str, Kind], kind: str, wider: str) -> bool:
    return any(each.id == wider for each in lineage(kinds, kind))


def fields_of(kinds: Mapping[str, Kind], kind: str) -> dict[str, Field]:
    """Inherited fields first. A narrower kind may give one another default."""
    return {id: field for each in reversed([*lineage(kinds, kind)]) for id, field in each.fields.items()}


def build_kinds(draft: Draft, grids: Mapping[str, Grid]) -> dict[str, Kind]:
    kinds: dict[str, Kind] = {id: _kind(draft, id, entry) for id, entry in draft.section("kinds").items()}
    kinds.setdefault("seat", Kind(Text("seat", draft.tree.place)))
    used = [*draft.section("components")]
    used += [entry["kind"] for entry in draft.section("cards").values() if "kind" in entry]
    for id in used:
        kinds.setdefault(id, Kind(id))
    for grid in grids.values():
        for square in grid.squares.values():
            kinds.setdefault(square.kind, Kind(square.kind))
    for id in dict.fromkeys(grid.squares[id].kind for grid in grids.values() for id in grid.positions):
        kind = kinds[id]
        position = {name: Field(derived(name, id), derived("number", id)) for name in ("column", "row")}
        kinds[id] = replace(kind, fields={**position, **kind.fields})
    if unnamed := [id for id, entry in draft.section("cards").items() if "kind" not in entry]:
        kinds.setdefault("card", Kind(derived("card", unnamed[0])))
    if len(kinds) > limits.KINDS:
        message = f"the game has more than {limits.KINDS} kinds"
        raise refusal("too-large", [*kinds.values()][-1].id.place, message)
    for id, kind in kinds.items():
        if kind.parent and not draft.knows(kind.parent, "kind", kinds):
            kinds[id] = replace(kind, parent=None)
            draft.broken.add(id)
    for id in kinds:
        _cut_circle(draft, kinds, id)
    for grid in grids.values():
        _add_touching(kinds, grid)
    return kinds


def _add_touching(kinds: dict[str, Kind], grid: Grid) -> None:
    """The fields `hexes`, `corners` and `sides`, each a list of the narrowest kind that covers them."""
    listed: dict[Text, dict[Text, None]] = {}
    having: dict[Text, dict[Text, None]] = {}
    for square in grid.squares.values() if grid.layers else ():
        for name, places in square.fields.items():
            if isinstance(places, tuple):
                listed.setdefault(name, {}).update({grid.squares[str(id)].kind: None for id in places})
                having.setdefault(square.kind, {})[name] = None
    for id, names in having.items():
        fields = {}
        for name in names:
            widest = (each.id for each in lineage(kinds, next(iter(listed[name]))))
            shared = next(
                (k for k in widest if all(is_a(kinds, each, k) for each in listed[name])), "~component"
            )
            fields[str(name)] = Field(derived(name, id), derived(f"list of {shared}", id))
        kinds[id] = replace(kinds[id], fields={**fields, **kinds[id].fields})


def _kind(draft: Draft, id: Text, entry: Map) -> Kind:
    variables = build_variables(draft, entry.get("variables", {}), id)
    if id == "seat":
        for key in [key for key in entry if key not in ("variables", "name")]:
            message = f'"seat" is built in, and cannot have "{key}"'
            draft.problems.add("unknown-key", key.place, message, 'It takes "variables".')
            del entry[key]
    if entry.get("is") == "seat":
        draft.reject("not-allowed", id, entry.pop("is").place, "a kind cannot be a sort of seat")
    if isinstance(entry.get("copies"), Map) and "one_for_each" not in entry and id not in draft.broken:
        hint = 'Give one number here, or "copies" on each card.'
        message = 'a kind has "copies" by value only with "one_for_each"'
        draft.problems.add("conflicting-keys", entry.key("copies").place, message, hint)
    fields: dict[str, Field] = {}
    for name, field in entry.get("fields", {}).items():
        if not is_free_for_a_field(draft, name):
            continue
        if isinstance(field, Text):
            fields[name] = Field(name, field)
        else:
            fields[name] = Field(name, field["type"], frozen(field.get("default")))
    plain: dict[str, Any] = {key: entry.get(key) for key in ("name", "starts_in", "in_play", "you")}
    if "text" in entry:
        plain["text"] = str(entry["text"])
    if isinstance(entry.get("copies"), int) and "one_for_each" not in entry:
        plain["copies"] = entry["copies"]
    return Kind(id, entry.get("is"), fields, variables, **plain)


def is_free_for_a_field(draft: Draft, name: Text) -> bool:
    if name in schema("game#/$defs/card")["properties"] and name not in YIELDING_KEYS:
        message = f'every component already has "{name}"'
        draft.reject("name-taken", name, name.place, message, "Call the field something else.")
        return False
    return True


def _cut_circle(draft: Draft, kinds: dict[str, Kind], id: str) -> None:
    parent, chain = kinds[id].parent, [id]
    if parent is None:
        return
    for wider in lineage(kinds, parent):
        if wider.id == id:
            code: ProblemCode = "circular"
            message = f"these kinds go round in a circle: {' is '.join([*chain, id])}"
        elif wider.id in chain:
            return
        elif len(chain) > limits.YAML_DEPTH:
            code, message = "too-large", f'"{id}" has more than {limits.YAML_DEPTH} wider kinds'
        else:
            chain.append(wider.id)
            continue
        draft.reject(code, id, parent.place, message)
        kinds[id] = replace(kinds[id], parent=None)
        return


def build_variables(
    draft: Draft, entries: Mapping[Text, Map], kind: str | None = None
) -> dict[str, DeclaredVariable]:
    variables: dict[str, DeclaredVariable] = {}
    for id, entry in entries.items():
        if "per" in entry:
            _check_per_seat(draft, id, entry, kind is not None)
        elif "start" not in entry and "type" not in entry:
            draft.reject("missing-key", id, id.place, f'the variable "{id}" needs "start" or "type"')
            continue
        if entry.get("resets") == "round" and "rounds" not in draft.tree:
            hint = 'Add a section "rounds".'
            draft.problems.add("conflicting-keys", entry.at("resets"), "this game has no rounds", hint)
        variables[id] = DeclaredVariable(
            id,
            _audience(draft, entry, kind == "seat", 'Only a variable of the kind "seat" has one.'),
            entry.get("type"),
            frozen(entry.get("start")),
            entry.get("resets") == "turn",
            entry.get("name"),
            entry.get("says"),
            resets_each_round=entry.get("resets") == "round",
            per_seat="per" in entry,
        )
    return variables


def _check_per_seat(draft: Draft, id: Text, entry: Map, of_kind: bool) -> None:
    if not of_kind:
        hint = f'Put "{id}" under the "variables" of the kind "seat", and write "me.{id}".'
        draft.problems.add("not-allowed", entry.key("per").place, 'only a kind\'s variable has "per"', hint)
    if entry.get("type", "number") != "number":
        message = 'with "per: seat", a variable holds a number for each seat'
        draft.problems.add("wrong-type", entry.at("type"), message, 'Leave out "type".')
    if entry.get("start", "0") != "0":
        message = 'with "per: seat", each number starts at 0'
        draft.problems.add("wrong-value", entry.at("start"), message, 'Change them in "setup".')


def _audience(draft: Draft, entry: Map, has_owner: bool, hint: str) -> Any:
    seen_by = entry["seen_by"]
    if seen_by in ("owner", "others") and not has_owner:
        draft.problems.add("conflicting-keys", seen_by.place, f'"seen_by: {seen_by}" needs an owner', hint)
        return "nobody"
    return str(seen_by)


def build_zones(draft: Draft, kinds: dict[str, Kind]) -> dict[str, DeclaredZone]:
    """Also checks each kind's `starts_in`, and clears a wrong one."""
    zones: dict[str, DeclaredZone] = {}
    for id, entry in draft.section("zones").items():
        holds, per = entry["holds"], entry.get("per")
        found = [draft.knows(kind, "kind", kinds) for kind in (holds, per) if kind is not None]
        if holds == "seat":
            message = "a zone cannot hold seats"
            draft.reject("not-allowed", id, holds.place, message, "Use a variable that is a list of seats.")
        elif not all(found):
            draft.broken.add(id)
        else:
            seen_by = _audience(draft, entry, per == "seat", 'Only a zone with "per: seat" has one.')
            layout: Any = str(entry.get("layout", "bag"))
            zones[id] = DeclaredZone(id, holds, seen_by, layout, per, entry.get("name"))
    for id, kind in kinds.items():
        if kind.starts_in is not None and not _can_start_in(draft, kinds, id, kind.starts_in, zones):
            kinds[id] = replace(kind, starts_in=None)
    return zones


def _can_start_in(
    draft: Draft, kinds: Mapping[str, Kind], kind: str, name: Text, zones: dict[str, DeclaredZone]
) -> bool:
    if name == "box":
        return True
    if not draft.knows(name, "zone", zones):
        return False
    zone = zones[name]
    if zone.per:
        hint = 'Start them in a single zone, and deal them in "setup".'
        draft.problems.add("unclear-name", name.place, f'there is one "{name}" for each {zone.per}', hint)
        return False
    if not is_a(kinds, kind, zone.holds):
        if kind not in draft.broken:
            message = f'"{name}" holds the kind "{zone.holds}", not "{kind}"'
            draft.problems.add("wrong-type", name.place, message)
        return False
    return True
