"""The open grid as one viewer sees it: the tiles that are laid, and what their edges show."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rulekit.definition.kinds import is_a
from rulekit.definition.model import Component, Definition
from rulekit.engine import spots
from rulekit.engine.sight import Sight
from rulekit.presentation.scene.looks import Look, Looks, Token

Edges = tuple[int, ...]
"""North, east, south and west. Each counts from 1 in the map's `edge_looks`, or is 0 for nothing."""


@dataclass(frozen=True)
class LaidTile:
    look: Look
    column: int
    row: int
    edges: Edges
    tokens: tuple[Token, ...]


@dataclass(frozen=True)
class TileMap:
    laid: Mapping[str, LaidTile]
    """By spot."""
    free: Mapping[str, tuple[int, int]]
    """The column and row of each empty spot beside those."""
    loose: Mapping[str, Edges]
    """The other tiles that are in sight."""
    edge_looks: tuple[Look, ...]


class TileEdges:
    """Reads the tiles' field `edges`. Without it, they are all blank."""

    def __init__(self, game: Definition) -> None:
        kind = game.open_board and game.open_board.tiles
        tiles = [each for each in game.components.values() if kind and is_a(game.kinds, each.kind, kind)]
        self._written = {str(tile.id): [*_edges_of(tile)] for tile in tiles}
        self.sorts = [*dict.fromkeys(filter(None, (e for each in self._written.values() for e in each)))]

    def is_tile(self, id: object) -> bool:
        return isinstance(id, str) and id.partition("#")[0] in self._written

    def of(self, tile: str, turned: int | None) -> Edges:
        edges = [self.sorts.index(each) + 1 if each else 0 for each in self._written[tile.partition("#")[0]]]
        return tuple(edges[(side - (turned or 0)) % 4] if edges else 0 for side in range(4))


def _edges_of(tile: Component) -> Iterator[str]:
    written = next((value for name, value in tile.fields.items() if name == "edges"), ())
    return ("" if each == "nothing" else str(each) for each in written)


def tile_map(
    game: Definition, sight: Sight, looks: Looks, tokens: Mapping[str, tuple[Token, ...]]
) -> TileMap:
    """`tokens` has an entry for each tile that is in sight."""
    edges, variables = TileEdges(game), sight.view["variables"]
    laid, loose = {}, {}
    for tile in tokens:
        turned = edges.of(tile, variables[f"turned[{tile}]"])
        if spot := variables[f"at[{tile}]"]:
            laid[spot] = LaidTile(looks.of(tile), *spots.position(spot), turned, tokens[tile])
        else:
            loose[tile] = turned
    free = [each for spot in laid for each in spots.around(spot) if each not in laid] or [spots.CENTRE]
    edge_looks = (
        looks.of(id) if looks.knows(id) else Look(id, id, id, "", id, "", False) for id in edges.sorts
    )
    return TileMap(laid, {spot: spots.position(spot) for spot in free}, loose, tuple(edge_looks))
