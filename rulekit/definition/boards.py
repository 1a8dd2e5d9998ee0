"""Builds each board's graph, and checks that it is connected."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from rulekit.definition.draft import Draft
from rulekit.definition.files.tree import Seq
from rulekit.definition.grids import Grid, read_grid
from rulekit.definition.kinds import is_a
from rulekit.definition.model import Board, Component, Kind
from rulekit.problems import Place, Text

_FORMS = ({"ring"}, {"edges"}, {"grid", "legend"}, {"grid", "legend", "prefix"})
_MOST_ISLANDS = 10


def lay_out(draft: Draft) -> dict[str, Grid]:
    """Reads the grids, whose squares must be known before the components are built."""
    grids: dict[str, Grid] = {}
    boards = draft.section("boards")
    for id, entry in list(boards.items()):
        if set(entry) not in _FORMS:
            message = f'the board "{id}" needs one of "ring", "edges", or "grid" with "legend"'
            draft.reject("missing-key", id, id.place, message)
        elif "grid" not in entry:
            continue
        elif grid := read_grid(draft, id, entry):
            grids[id] = grid
            continue
        draft.broken.add(id)
        draft.broken.update(each["each"] for each in entry.get("legend", {}).values() if "each" in each)
        del boards[id]
    return grids


def link_boards(
    draft: Draft, grids: Mapping[str, Grid], kinds: Mapping[str, Kind], components: Mapping[str, Component]
) -> dict[str, Board]:
    boards: dict[str, Board] = {}
    for id, entry in draft.section("boards").items():
        if "ring" in entry:
            board = _ring(draft, id, entry["ring"], kinds, components)
        elif "edges" in entry:
            board = _network(draft, id, entry["edges"], components)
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
    import networkx  # Slow to import, and many games have no board that needs it.

    graph: networkx.Graph[str] = networkx.Graph()
    graph.add_nodes_from(places)
    graph.add_edges_from(edges)
    order = {place: n for n, place in enumerate(places)}.__getitem__
    parts = sorted(networkx.connected_components(graph), key=len, reverse=True)
    for island in parts[1 : 1 + _MOST_ISLANDS]:
        first = min(island, key=order)
        subject = f'"{first}" is' if len(island) == 1 else f'"{first}" and {len(island) - 1} more are'
        hint = f'There must be a way from it to "{min(parts[0], key=order)}".'
        message = f'{subject} cut off from the rest of the board "{id}"'
        draft.problems.add("bad-board", places[first], message, hint)
    return {place: tuple(sorted(graph[place], key=order)) for place in places}
