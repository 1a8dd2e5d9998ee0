"""Builds the components: those that are listed, those of `one_for_each`, and the squares of grids."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from rulekit.definition.behaviour import build_hooks
from rulekit.definition.draft import Draft, frozen
from rulekit.definition.files.schemas import schema
from rulekit.definition.files.sources import refusal
from rulekit.definition.files.tree import Map, as_number, derived, is_id, listed, made_name, title
from rulekit.definition.files.validator import ID_HINT, TOO_LONG, fits, unknown_key_hint
from rulekit.definition.grids import Grid
from rulekit.definition.kinds import fields_of, is_a, is_free_for_a_field, lineage
from rulekit.definition.model import OWN_COLUMNS, Component, Field, Kind
from rulekit.definition.printed import with_wording
from rulekit.problems import Place, Text, joined, limits, respelling


def build_components(
    draft: Draft, kinds: dict[str, Kind], grids: Mapping[str, Grid], presumed: Sequence[Text]
) -> dict[str, Component]:
    """Also adds to `kinds` the fields that `one_for_each` implies."""
    maker = _ComponentMaker(draft, kinds)
    for grid in grids.values():
        for square in grid.squares.values():
            maker.add_made(square)
    for kind in list(maker.recipes):
        maker.make_all(kind)
    for name in presumed:
        if not draft.knows(name, "component", maker.made):
            maker.entries.pop(name, None)
    components, total = {}, 0
    for id in dict.fromkeys([*(id for id in maker.entries if id not in maker.made), *maker.made]):
        component = maker.component(id)
        total += component.copies
        _check_count(total, component.id.place)
        if complete := _with_fields(draft, kinds, component, maker.entries.get(id)):
            components[id] = complete
        else:
            draft.broken.add(id)
    _notice_namesakes(draft, components.values())
    return components


def _notice_namesakes(draft: Draft, components: Iterable[Component]) -> None:
    firsts: dict[str, Component] = {}
    for card in (each for each in components if each.is_card and each.copies):
        first = firsts.setdefault(" ".join(card.name.casefold().split()), card)
        if first is not card:
            message = f'two cards are called "{card.name}": "{card.id}", and "{first.id}" at {first.id.place}'
            hint = 'Rename one, or use "copies" for more of one card.'
            draft.problems.notice("duplicate", card.name.place, message, hint)


def _check_count(count: int, place: Place) -> None:
    if count > limits.COMPONENTS:
        message = f"the game has more than {limits.COMPONENTS:,} components, counting copies"
        raise refusal("too-large", place, message)


class _ComponentMaker:
    def __init__(self, draft: Draft, kinds: dict[str, Kind]) -> None:
        self.draft, self.kinds = draft, kinds
        self.recipes = {id: entry for id, entry in draft.section("kinds").items() if "one_for_each" in entry}
        self.made: dict[str, Component] = {}
        self.entries: dict[str, Map] = {}
        self._listed: dict[str, tuple[Text, Text | None, bool]] = {}
        """The id, the kind if it is stated, and whether it is under `cards`."""
        self._making: list[str] = []
        for section in draft.tree:
            if section == "components":
                for kind, entries in draft.section(section).items():
                    for id, entry in entries.items():
                        self._list(id, kind, entry, is_card=False)
            elif section == "cards":
                for id, entry in draft.section(section).items():
                    self._list(id, entry.get("kind"), entry, is_card=True)

    def _list(self, id: Text, kind: Text | None, entry: Map, is_card: bool) -> None:
        if kind is not None and kind == "seat":
            message = "seats cannot be listed"
            self.draft.reject("not-allowed", id, kind.place, message, '"players" says how many there are.')
        elif id in self._listed:
            hint = f"It is also at {self._listed[id][0].place}."
            self.draft.problems.add("duplicate", id.place, f'there are two components called "{id}"', hint)
        else:
            self._listed[id], self.entries[id] = (id, kind, is_card), entry

    def add_made(self, made: Component) -> None:
        if not (fits(made.id) and fits(made.name)):
            raise refusal("too-large", made.id.place, f'this makes "{made.name[:40]}...", but {TOO_LONG}')
        if not is_id(made.id):
            message = f'this makes "{made.id}", which cannot be an id'
            self.draft.reject("bad-id", made.id, made.id.place, message, ID_HINT)
        elif made.id in self.made:
            hint = f'It is also made at {self.made[made.id].id.place}. A second grid needs a "prefix".'
            message = f'this makes a second component called "{made.id}"'
            self.draft.problems.add("duplicate", made.id.place, message, hint)
        else:
            self.made[made.id] = made
            _check_count(len(self.made), made.id.place)

    def component(self, id: str) -> Component:
        """What was made, with what its entry adds, but for its fields."""
        made = self.made.get(id)
        if made and id not in self._listed:
            return made
        written, kind, is_card = self._listed[id]
        entry = self.entries[id]
        if made and kind and not is_a(self.kinds, kind, made.kind):
            message = f'"{id}" is already made as a "{made.kind}", at {made.id.place}'
            hint = f'To single it out, declare a narrower kind under "kinds": {kind}: {{is: {made.kind}}}'
            self.draft.problems.add("duplicate", written.place, message, hint)
            return made
        base = made or Component(written, derived("card", written), derived(title(written), written))
        own = {
            key: entry[key] for key in ("name", "copies", "text", "effect", "flavor", "notes") if key in entry
        }
        usual = (each.copies for each in lineage(self.kinds, kind or base.kind) if each.copies is not None)
        own.setdefault("copies", base.copies if made else next(usual, base.copies))
        return replace(
            base,
            id=written,
            kind=kind or base.kind,
            is_card=is_card,
            numbers=dict(entry.get("numbers", {})),
            own_columns=dict(entry.get(OWN_COLUMNS, {})),
            parts=() if "name" in entry else base.parts,
            **own,
        )

    def make_all(self, kind: str) -> None:
        """Makes a kind's components, after those that they are made from."""
        entry = self.recipes.pop(kind)
        self._making.append(kind)
        columns = {name: self._values(kind, name, source) for name, source in entry["one_for_each"].items()}
        self._making.pop()
        id = self.kinds[kind].id
        if any(values is None for values in columns.values()):
            self.draft.broken.add(kind)
            return
        choices = [values or [] for values in columns.values()]
        _check_count(len(self.made) + math.prod(map(len, choices)), id.place)
        copies = entry.get("copies", Component.copies)
        column = self._copies_column(copies, choices) if isinstance(copies, Map) else 0
        for parts in itertools.product(*choices):
            values = [value for value, _ in parts]
            self.add_made(
                Component(
                    derived("_".join(values if len(values) > 1 else [*values, id]), id),
                    id,
                    derived(made_name([name for _, name in parts]), id),
                    dict(zip(columns, values, strict=True)),
                    copies.get(values[column], Component.copies) if isinstance(copies, Map) else copies,
                    parts=tuple(values),
                )
            )

    def _copies_column(self, copies: Map, choices: list[list[tuple[Text, str]]]) -> int:
        """Which of the fields a map of copies goes by."""
        columns = [{value: None for value, _ in values} for values in choices]
        best = max(columns, key=lambda values: sum(key in values for key in copies))
        for key in copies:
            self.draft.knows(key, "value", best)
        return columns.index(best)

    def _values(self, kind: str, field: Text, source: Text | list[Text]) -> list[tuple[Text, str]] | None:
        """Each value of one field, with its name. Declares the field too."""
        if not is_free_for_a_field(self.draft, field):
            return None
        made_for = [name for name in listed(source) if self._is_kind(name) or name is source]
        members: list[Component] = []
        choices: tuple[Text, ...] = ()
        values: list[tuple[Text, str]]
        if made_for or all(value in self._listed for value in source):
            for name in listed(source):
                is_component = name in self._listed and name is not source
                found = [self.component(name)] if is_component else self._members(name)
                if found is None:
                    return None
                members += found
            values = list({each.id: str(each.name) for each in members}.items())
            type_name = self._common_kind(made_for + [each.kind for each in members]) or derived(
                "text", field
            )
        else:
            values = [(value, title(value)) for value in listed(source)]
            type_name = derived("text" if None in map(as_number, source) else "number", field)
            choices = listed(source) if type_name == "text" else ()
        own = self.kinds[kind]
        if field not in fields_of(self.kinds, kind):
            own = replace(own, fields={**own.fields, field: Field(field, type_name, choices=choices)})
        if made_for and len(self.draft.section("kinds")[kind]["one_for_each"]) == 1:
            own = replace(own, made_from=field, made_for=tuple(made_for))
        self.kinds[kind] = own
        return values

    def _is_kind(self, name: str) -> bool:
        return name in self.kinds and name not in self._listed

    def _common_kind(self, kinds: list[Text]) -> Text | None:
        for wider in lineage(self.kinds, kinds[0]):
            if all(is_a(self.kinds, kind, wider.id) for kind in set(kinds)):
                return wider.id
        return None

    def _members(self, kind: Text) -> list[Component] | None:
        if kind[:1].isdigit() and not is_id(kind):
            message = "I expected every value here"
            self.draft.problems.add("wrong-value", kind.place, message, "As in: [1, 2, 3, 4]")
            return None
        if not self.draft.knows(kind, "kind", self.kinds):
            return None
        if kind == "seat":
            hint = 'Use a zone with "per: seat", or a variable of the kind "seat".'
            message = "components cannot be made for each seat"
            self.draft.problems.add("not-allowed", kind.place, message, hint)
            return None
        if any(is_a(self.kinds, making, kind) for making in self._making):
            self.draft.problems.add("circular", kind.place, f'"{self._making[-1]}" would be made from itself')
            return None
        if len(self._making) > limits.YAML_DEPTH:
            message = f"kinds are made from each other more than {limits.YAML_DEPTH} deep"
            raise refusal("too-large", kind.place, message)
        self.draft.budget.spend(4 * (len(self._listed) + len(self.made) + len(self.recipes)), kind.place)
        for narrower in list(self.recipes):
            if narrower in self.recipes and is_a(self.kinds, narrower, kind):
                self.make_all(narrower)
        every = map(self.component, dict.fromkeys([*self._listed, *self.made]))
        return [each for each in every if each.copies and is_a(self.kinds, each.kind, kind)]


def _with_fields(
    draft: Draft, kinds: Mapping[str, Kind], component: Component, entry: Map | None
) -> Component | None:
    """The component with its hooks and a value for each field, or None if one is missing."""
    declared, common = fields_of(kinds, component.kind), schema("game#/$defs/card")["properties"]
    draft.budget.spend(len(declared), component.id.place)
    unsure = any(kind.id in draft.broken for kind in lineage(kinds, component.kind))
    values = dict(component.fields)
    misspelt: set[str] = set()
    for key, value in entry.items() if entry else ():
        if key in declared:
            values[key] = frozen(value)
        elif key == "kind" and not component.is_card:
            message = 'under "components", the heading above says the kind'
            draft.problems.add("conflicting-keys", key.place, message)
        elif key not in common and key not in draft.broken and not unsure and entry:
            hint = _field_hint(
                draft, kinds, component.kind, key, unknown_key_hint(key, entry, [*declared, *common])
            )
            misspelt.update(name for name in declared if hint == f'Did you mean "{name}"?')
            message = f'the kind "{component.kind}" has no field "{key}"'
            draft.problems.add("unknown-key", key.place, message, hint)
    fields = {}
    for name, field in declared.items():
        if (value := values.get(field.id, field.default)) is not None:
            fields[field.id] = value
        elif name not in misspelt:
            subject = f'"{component.id}"' if entry is not None else f'each "{component.kind}" made here'
            hint = f'Give it one, or give the field a "default" at {field.id.place}.'
            message = f'{subject} needs a value for "{name}"'
            draft.reject("missing-key", component.id, component.id.place, message, hint)
    component = with_wording(draft, component, {k: v for k, v in (entry or {}).items() if k not in declared})
    if _names_a_removed_number(draft, component):
        return None
    hooks = build_hooks(draft, entry.get("hooks", {})) if entry else {}
    return replace(component, fields=fields, hooks=hooks) if len(fields) == len(declared) else None


def _names_a_removed_number(draft: Draft, component: Component) -> bool:
    text = component.text or component.id
    for blank in re.finditer(r"\{(\w+)\}", text):
        if blank[1] in draft.removed and blank[1] not in component.numbers:
            return not draft.knows(text.part(*blank.span(1)), "number", ())
    return False


def _field_hint(draft: Draft, kinds: Mapping[str, Kind], kind: Text, key: Text, spelling: str) -> str:
    if key in draft.removed:
        return f"It was removed at {draft.removed[key]}."
    if spelling and not spelling.startswith("It can be"):
        return spelling
    if kind not in draft.section("kinds"):
        having = [str(id) for id in kinds if key in fields_of(kinds, id)]
        if having and kind == "card":
            return f'Does it need a "kind"? These have that field: {", ".join(having[:12])}.'
        if other := respelling(kind, draft.section("kinds"), kind.place):
            return joined(f'"{kind}" is not under "kinds".', other, by=" ")
    return f'Declare it under "kinds": {kind}: {{fields: {{{key}: ...}}}}'
