"""Builds each board's graph, and checks that it is connected."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from rulekit.definition.draft import Draft
from rulekit.definition.files.tree import Seq, derived
from rulekit.definition.grids import Grid, read_grid
from rulekit.definition.hexes import lay_out_hexes
from rulekit.definition.kinds import is_a
from rulekit.definition.model import Board, Component, DeclaredVariable, Field, Kind, OpenBoard
from rulekit.problems import Place, Text

_FORMS: tuple[tuple[set[str], set[str]], ...] = (
    ({"ring"}, set()),
    ({"edges"}, set()),
    ({"grid", "legend"}, {"prefix"}),
    ({"hexes", "legend"}, {"prefix", "corners", "sides"}),
    ({"tiles"}, set()),
)
"""The keys that each needs, and those that it may have."""
_MOST_ISLANDS = 10
_TILE_VARIABLES = {"at": "~spot", "turned": "number"}


def lay_out(draft: Draft) -> dict[str, Grid]:
    """Reads the grids, whose squares must be known before the components are built."""
    grids: dict[str, Grid] = {}
    boards = draft.section("boards")
    for id, entry in list(boards.items()):
        if not any(needed <= set(entry) <= needed | more for needed, more in _FORMS):
            message = (
                f'the board "{id}" needs one of "ring", "edges", "tiles", or "grid" or "hexes" with "legend"'
            )
            draft.reject("missing-key", id, id.place, message)
        elif "legend" not in entry:
            continue
        elif (grid := read_grid(draft, id, entry)) and (
            "grid" in entry or lay_out_hexes(draft, id, entry, grid)
        ):
            grids[id] = grid
            continue
        draft.broken.update(entry[key] for key in ("corners", "sides") if key in entry)
        draft.broken.add(id)
        draft.broken.update(each["each"] for each in entry.get("legend", {}).values() if "each" in each)
        del boards[id]
    return grids


def link_boards(
    draft: Draft, grids: Mapping[str, Grid], kinds: Mapping[str, Kind], components: Mapping[str, Component]
) -> dict[str, Board]:
    boards: dict[str, Board] = {}
    for id, entry in draft.section("boards").items():
        if "tiles" in entry:
            continue
        if "ring" in entry:
            board = _ring(draft, id, entry["ring"], kinds, components)
        elif "edges" in entry:
            board = _network(draft, id, entry["edges"], components)
        elif "hexes" in entry:
            board = _hexes(draft, id, grids[id], components)
        else:
            board = _grid(draft, id, grids[id], components)
        if board and not board.neighbours:
            draft.reject("bad-board", id, id.place, f'the board "{id}" has no places')
        elif board:
            boards[id] = board
        else:
            draft.broken.add(id)
    return boards


def _ring(
    draft: Draft, id: Text, kind: Text, kinds: Mapping[str, Kind], components: Mapping[str, Component]
) -> Board | None:
    if not draft.knows(kind, "kind", kinds):
        return None
    draft.budget.spend(2 * len(components), id.place)
    members = [each for each in components.values() if each.copies and is_a(kinds, each.kind, kind)]
    if not _are_places(draft, [each.id for each in members], components):
        return None
    places = [str(each.id) for each in members]
    neighbours = {}
    for n, place in enumerate(places):
        beside = dict.fromkeys([places[n - 1], places[(n + 1) % len(places)]])
        neighbours[place] = tuple(other for other in beside if other != place)
    return Board(id, neighbours, ring=True)


def _network(draft: Draft, id: Text, edges: Seq, components: Mapping[str, Component]) -> Board | None:
    places = list(dict.fromkeys(place for edge in edges for place in edge))
    if not _are_places(draft, places, components):
        return None
    for first, second in edges:
        if first == second:
            draft.problems.add("bad-board", second.place, f'"{first}" cannot be its own neighbour')
    pairs = [(str(first), str(second)) for first, second in edges if first != second]
    return Board(id, _connect(draft, id, {str(place): place.place for place in places}, pairs))


def _grid(draft: Draft, id: Text, grid: Grid, components: Mapping[str, Component]) -> Board | None:
    undrawn = [area for area in grid.areas if area not in grid.drawn_at]
    for area in undrawn:
        draft.problems.add("bad-board", area.place, f'"{area}" is in the legend but not in the drawing')
    places = [*grid.areas, *(square.id for square in grid.squares.values())]
    if not _are_places(draft, places, components) or undrawn or id in draft.broken:
        return None
    neighbours = _connect(draft, id, {str(place): grid.drawn_at[place] for place in places}, grid.edges())
    return Board(id, neighbours, cells=tuple(map(tuple, grid.cells)), squares=grid.positions)


def _hexes(draft: Draft, id: Text, grid: Grid, components: Mapping[str, Component]) -> Board | None:
    if not _are_places(draft, [each.id for each in grid.squares.values()], components) or id in draft.broken:
        return None
    hexes, *rims = grid.layers
    neighbours = _connect(draft, id, {hex: grid.drawn_at[hex] for hex in hexes}, grid.pairs)
    order = {place: n for n, place in enumerate(grid.squares)}
    beside: dict[str, set[str]] = {place: set() for rim in rims for place in rim}
    for one, other in grid.rim_pairs:
        beside[one].add(other)
        beside[other].add(one)
    neighbours |= {place: tuple(sorted(others, key=order.__getitem__)) for place, others in beside.items()}
    layers = tuple(map(tuple, grid.layers))
    return Board(id, neighbours, squares=grid.positions, lattice=grid.lattice, layers=layers)


def open_grid(draft: Draft, kinds: dict[str, Kind]) -> OpenBoard | None:
    """Also gives the tiles their variables."""
    found = None
    for id, entry in draft.section("boards").items():
        if "tiles" not in entry:
            continue
        kind = entry["tiles"]
        if found or kind == "seat":
            message = "a game can have one open grid" if found else "a tile cannot be a seat"
            draft.reject("bad-board", id, kind.place, message)
        elif not draft.knows(kind, "kind", kinds):
            draft.broken.add(id)
        else:
            own: dict[str, Field | DeclaredVariable] = {**kinds[kind].fields, **kinds[kind].variables}
            for name in own.keys() & _TILE_VARIABLES:
                message = f'every tile of "{id}" already has "{name}"'
                draft.problems.add("name-taken", own[name].id.place, message, "Call this something else.")
            variables = {
                name: DeclaredVariable(derived(name, kind), "everyone", derived(type, kind))
                for name, type in _TILE_VARIABLES.items()
            }
            kinds[kind] = replace(kinds[kind], variables={**kinds[kind].variables, **variables})
            found = OpenBoard(id, kind)
    return found


def check_edges(
    draft: Draft, board: OpenBoard, kinds: Mapping[str, Kind], tiles: Iterable[Component]
) -> None:
    for tile in (each for each in tiles if is_a(kinds, each.kind, board.tiles)):
        for name, edges in tile.fields.items():
            if name == "edges" and not (isinstance(edges, tuple) and len(edges) == 4):
                hint = 'List north, east, south and west. Write "nothing" for a blank edge.'
                draft.problems.add("bad-board", tile.id.place, f'"{tile.id}" needs four edges', hint)


def _are_places(draft: Draft, names: Iterable[Text], components: Mapping[str, Component]) -> bool:
    fine = True
    for name in names:
        if not draft.knows(name, "component", components):
            fine = False
        elif components[name].copies != 1:
            message = f'"{name}" is a place on a board, so it must have exactly one copy'
            draft.problems.add("bad-board", name.place, message)
            fine = False
    return fine


def _connect(
    draft: Draft, id: Text, places: Mapping[str, Place], edges: Iterable[tuple[str, str]]
) -> dict[str, tuple[str, ...]]:
    """Each place's neighbours, in the board's order. Reports what is cut off from the largest part."""
    graph: dict[str, set[str]] = {place: set() for place in places}
    for one, other in edges:
        graph[one].add(other)
        graph[other].add(one)
    order = {place: n for n, place in enumerate(places)}.__getitem__
    parts = sorted(_islands(graph), key=len, reverse=True)
    for island in parts[1 : 1 + _MOST_ISLANDS]:
        first = min(island, key=order)
        subject = f'"{first}" is' if len(island) == 1 else f'"{first}" and {len(island) - 1} more are'
        hint = f'There must be a way from it to "{min(parts[0], key=order)}".'
        message = f'{subject} cut off from the rest of the board "{id}"'
        draft.problems.add("bad-board", places[first], message, hint)
    return {place: tuple(sorted(graph[place], key=order)) for place in places}


def _islands(graph: Mapping[str, set[str]]) -> Iterator[set[str]]:
    """To import NetworkX for this would take longer than loading a small game."""
    seen: set[str] = set()
    for start in graph:
        if start not in seen:
            island, shore = {start}, {start}
            while shore := {beside for place in shore for beside in graph[place]} - island:
                island |= shore
            seen |= island
            yield island
