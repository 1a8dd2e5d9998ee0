# Tiles whose edges must match. It needs a board with "tiles: tile", components of the kind "terrain", and on
# each tile four "edges": north, east, south and west, each a terrain or nothing.
kinds:
  tile:
    fields: {edges: list of terrain}

rules:
  showing:
    about: What a tile shows on one side, from 1 (north) to 4 (west), after so many quarter turns clockwise.
    takes: {tile: tile, turned: number, side: number}
    is: tile.edges[(side - 1 - turned) mod 4 + 1]

  edge:
    about: The same for a tile as it lies.
    takes: {tile: tile, side: number}
    is: showing(tile, tile.turned, side)

  beyond:
    about: The tile on that side of a spot, if there is one.
    takes: {spot: spot, side: number}
    is: tile_at(neighbours(spot)[side])

  ways_to_turn:
    about: The numbers of quarter turns that make a tile look different.
    takes: {tile: tile}
    is: |
      0..3 if tile.edges[1] is not tile.edges[3] or tile.edges[2] is not tile.edges[4]
      else 0..1 if tile.edges[1] is not tile.edges[2] else [0]

  fits:
    about: Whether each edge would match the one that it touches.
    takes: {tile: tile, spot: spot, turned: number}
    gives: truth
    do: |
      for side in [1, 2, 3, 4]:
        let other = beyond(spot, side)
        if other and edge(other, side + 2) is not showing(tile, turned, side): return false
      return true

  lay:
    takes: {tile: tile, spot: spot, turned: number}
    do: |
      tile.at = spot
      tile.turned = turned

  joined:
    about: The tiles that one terrain connects to this one, which comes first. None if it lacks that terrain.
    takes: {tile: tile, terrain: terrain}
    gives: list of tile
    do: |
      if terrain not in tile.edges: return empty
      let found = [tile]
      let done = 0
      while done < count of found:
        done += 1
        for side in [1, 2, 3, 4] where edge(found[done], side) is terrain:
          let other = beyond(found[done].at, side)
          if other not in found: found += other
      return found

  open_ends:
    about: How many of these tiles' edges of that terrain have no tile beyond them.
    takes: {tiles: list of tile, terrain: terrain}
    is: |
      sum of each tile in tiles giving
        count of each side in [1, 2, 3, 4] where edge(tile, side) is terrain and not beyond(tile.at, side)
