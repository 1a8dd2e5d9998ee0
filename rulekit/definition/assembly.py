"""Builds the definition from the merged tree."""

from __future__ import annotations

from rulekit.definition import behaviour, settings
from rulekit.definition.aliases import check_aliases
from rulekit.definition.boards import check_edges, lay_out, link_boards, open_grid
from rulekit.definition.components import build_components
from rulekit.definition.draft import Draft, frozen
from rulekit.definition.files.includes import FORMAT
from rulekit.definition.files.schemas import schema
from rulekit.definition.files.sources import refusal
from rulekit.definition.files.tree import title
from rulekit.definition.files.validator import conform
from rulekit.definition.kinds import build_kinds, build_variables, build_zones
from rulekit.definition.merged import Merged, removed_names, unmade
from rulekit.definition.model import Definition, Requirement, Rounds, Turns
from rulekit.problems import Problems, Text

_OWN_KEYS = {"format", "include", *Definition.__dataclass_fields__, "cards"}


def assemble(game_id: str, merged: Merged, problems: Problems) -> Definition:
    tree = merged.tree
    if "for" in tree and "players" not in tree:
        hint = "Name its game, and give this file after --mod."
        raise refusal("wrong-file", tree.key("for").place, "this is a mod, not a game", hint)
    conformed = conform(tree, "game", problems)
    trimmed = {path[-2]: place for path, place in merged.removals.items() if len(path) > 2}
    draft = Draft(conformed.tree, problems, merged.removed, trimmed, set(merged.lost))
    for fault in conformed.faults:
        draft.drop(fault)
    for key, example in (("format", FORMAT), ("players", "{min: 2, max: 4}")):
        if key not in tree and key not in merged.lost:
            message = f'the game needs "{key}"'
            problems.add("missing-key", tree.place, message, f'Add a line such as "{key}: {example}".')

    grids = lay_out(draft)
    kinds = build_kinds(draft, grids)
    open_board = open_grid(draft, kinds)
    components = build_components(draft, kinds, grids, merged.presumed)
    if open_board:
        check_edges(draft, open_board, kinds, components.values())
    zones = build_zones(draft, kinds)
    removed = {**merged.removed, **unmade(merged, components)}
    removed_phrases = {
        path[1]: place
        for path, place in merged.removals.items()
        if path[0] == "rules" and path[2:] in (("reads",), ("whenever",))
    }
    phases = behaviour.build_phases(draft)
    return Definition(
        id=game_id,
        name=draft.tree.get("name") or Text(title(game_id), tree.place),
        about=draft.tree.get("about"),
        players=settings.build_players(draft),
        options=settings.build_options(draft),
        requirements={id: Requirement(id, **entry) for id, entry in draft.section("requirements").items()},
        kinds=kinds,
        components=components,
        variables=build_variables(draft, draft.section("variables")),
        zones=zones,
        boards=link_boards(draft, grids, kinds, components),
        open_board=open_board,
        dice=settings.build_dice(draft),
        tables={id: frozen(table) for id, table in draft.section("tables").items()},
        setup=draft.tree.get("setup"),
        rounds=Rounds(draft.tree.key("rounds").place, **draft.section("rounds"))
        if "rounds" in draft.tree
        else None,
        turns=Turns(**draft.section("turns")),
        phases=phases,
        actions=behaviour.build_actions(draft, phases),
        rules=behaviour.build_rules(draft),
        hooks=behaviour.build_hooks(draft, draft.section("hooks")),
        endings=behaviour.build_endings(draft),
        sections={
            name: draft.tree[name]
            for name in schema("game")["properties"]
            if name in draft.tree and name not in _OWN_KEYS
        },
        renamed=check_aliases(draft.tree, {*components, *kinds}, problems) if "renamed" in draft.tree else {},
        removed=removed,
        removed_names=removed_names(merged, removed, {*components, *kinds, *removed_phrases}),
        removed_phrases=removed_phrases,
        broken=frozenset(draft.broken),
    )
