"""Which cards there are to rate, and what the definition says of each."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulekit.api import Rules
from rulekit.definition.files.tree import as_number
from rulekit.definition.kinds import fields_of
from rulekit.engine.spotlight import COST_FIELDS
from rulekit.problems import RulekitError, did_you_mean, printable
from rulekit.workshop.diff import changed_components, differences


@dataclass(frozen=True)
class Entrant:
    id: str
    name: str
    kind: str
    cost: int | None
    is_blank: bool
    """It has nothing that a blank lacks."""
    changed: bool
    """A mod or a `--set` has added or changed it."""
    asked: bool
    """Otherwise it is rated only if it is needed as a peer."""
    named: bool
    """It was asked for in particular."""


def hooked(rules: Rules) -> set[str]:
    """The components that have standing text, or other hooks of their own."""
    written = {str(id) for id, each in rules.definition.components.items() if each.hooks}
    return written | {hook.owner for hook in rules.compiled.expansion.hooks if hook.owner}


def has_numbers(rules: Rules, id: str) -> bool:
    return any(number for field, number in _numbers(rules, id).items() if field not in COST_FIELDS)


def _numbers(rules: Rules, id: str) -> dict[str, int | None]:
    component = rules.definition.components[id]
    declared = fields_of(rules.definition.kinds, component.kind)
    return {
        str(key): as_number(str(it)) for key, it in component.fields.items() if declared[key].type == "number"
    }


def entrants(rules: Rules, named: Sequence[str], only_changed: bool) -> list[Entrant]:
    """In the order of the definition. Raises RulekitError if that leaves nothing to rate."""
    program, bundle, by_hand = rules.program, rules.bundle, rules.compiled.expansion.by_hand
    components = {str(id): each for id, each in rules.definition.components.items() if each.copies}
    acting = hooked(rules) | {origin.id for origin in program.resolvable.values()}
    cards = {card.face for card in program.cards.values()}
    live = {id for id in components if id in acting or (id in cards and has_numbers(rules, id))}
    kinds = {components[id].kind for id in live if id in cards or components[id].is_card}
    base = bundle.unchanged
    changed = changed_components(differences(base, bundle) if bundle.mods or bundle.sets else ())
    pool = [
        id
        for id, it in components.items()
        if id in live or it.kind in kinds or (it.is_card and id in changed)
    ]
    wanted = {_named(rules, each) for each in named} | (changed.intersection(pool) if only_changed else set())
    if only_changed and not wanted:
        raise RulekitError(
            "No card has been added or changed. Name your cards with --mod, or leave out --changed."
        )
    if not (pool or wanted):
        name = rules.definition.name
        raise RulekitError(
            printable(f"{name} has no card with a text, an effect or a number, so none to rate.")
        )
    return [
        Entrant(
            id=id,
            name=rules.words.label("components", id),
            kind=str(component.kind),
            cost=next((n for field, n in _numbers(rules, id).items() if field in COST_FIELDS), None),
            is_blank=id not in live or id in by_hand,
            changed=id in changed,
            asked=id in wanted or not wanted,
            named=id in wanted,
        )
        for id, component in components.items()
        if id in wanted or id in pool
    ]


def _named(rules: Rules, typed: str) -> str:
    """By its id, or else by its name."""
    components = rules.definition.components
    by_name = (
        id for id, each in components.items() if typed.casefold() in (each.name.casefold(), id.casefold())
    )
    id = typed if typed in components else next(by_name, None)
    if id is None:
        raise RulekitError(
            printable(f'There is no card "{typed}". {did_you_mean(typed, components)}'.strip())
        )
    if not components[id].copies:
        raise RulekitError(printable(f"{components[id].name} has no copies, so it is not in the game."))
    return str(id)
