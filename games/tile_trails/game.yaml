# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: Tile Trails
about: Lay out a moor of trails and streams, and pitch your camps where the longest of them will run.
players: {min: 2, max: 4, default: 2}
include: [standard/tiles, advice.yaml, print.yaml]

tables:
  camps_each: {2: 4, 3: 3, 4: 3}  # By the number of players.
  finished_bonus: 2  # A trail or a stream with no open end counts this many times.

boards:
  moor: {tiles: tile}

kinds:
  tile:
    starts_in: stack
    variables:
      camp: {type: seat, seen_by: everyone}
  seat:
    variables:
      camps: {start: 0, seen_by: everyone}

components:
  terrain: [trail, stream]
  tile:  # The edges are north, east, south and west.
    ford: {edges: [trail, stream, trail, stream], copies: 3}
    track: {edges: [trail, nothing, trail, nothing], copies: 2}
    bend: {edges: [trail, trail, nothing, nothing], copies: 4}
    fork: {edges: [trail, trail, nothing, trail], copies: 2}
    cairn: {edges: [trail, nothing, nothing, nothing], copies: 3}
    brook: {edges: [stream, nothing, stream, nothing], copies: 2}
    meander: {edges: [stream, stream, nothing, nothing], copies: 3}
    spring: {edges: [stream, nothing, nothing, nothing], copies: 2}
    landing: {edges: [trail, nothing, stream, nothing], copies: 2}
    bank: {edges: [trail, trail, stream, stream], copies: 2}

zones:
  stack: {holds: tile, layout: pile, seen_by: nobody}
  drawn: {holds: tile, seen_by: everyone}
  laid: {holds: tile, seen_by: everyone}

variables:
  must_extend: {start: false, resets: turn, seen_by: everyone}

setup: |
  for player in seats: player.camps = camps_each[players]
  let start = first of copies(ford)
  move start to laid
  lay(start, square_at(0, 0), 0)

phases:
  laying:
    do: |
      move 1 from stack to drawn
      must_extend = true
      if not has_room: must_extend = false
    may_pass: not has_room
    prompt: "Where do you lay the tile?"

turns:
  end: move drawn to box  # A tile that fits nowhere leaves the game.

actions:
  lay:
    pick: tile in drawn, spot in frontier(moor), turned in ways_to_turn(tile) where allows(tile, spot, turned)
    says: "{me} lays {tile} at {spot}."
    do: |
      move tile to laid
      lay(tile, spot, turned)
      if me.camps > 0 and ask me openly "Pitch a camp on it? It would score {prospect(tile)} now.":
        pitch_camp(tile)

rules:
  allows:
    about: All edges must match. A tile that can carry on a trail or a stream must do so.
    takes: {tile: tile, spot: spot, turned: number}
    is: |
      (not must_extend or (any side in 1..4 where showing(tile, turned, side) and beyond(spot, side)))
      and fits(tile, spot, turned)

  has_room:
    is: |
      any tile in drawn where any spot in frontier(moor) where
      any turned in ways_to_turn(tile) where allows(tile, spot, turned)

  pitch_camp:
    takes: {tile: tile}
    says: "{me} pitches a camp at {tile.at}."
    do: |
      tile.camp = me
      me.camps -= 1

  share:
    about: A trail or a stream is worth a point a tile, which the camps on it split, rounding down.
    takes: {tile: tile, terrain: terrain}
    gives: number
    do: |
      let tiles = joined(tile, terrain)
      let worth = count of tiles * (finished_bonus if open_ends(tiles, terrain) is 0 else 1)
      return worth / (1 + count of (each other in tiles where other.camp and other is not tile))

  prospect:
    about: A camp scores for the trail and for the stream on its tile.
    takes: {tile: tile}
    is: share(tile, trail) + share(tile, stream)

  points:
    takes: {player: seat}
    is: sum of each tile in laid where tile.camp is player giving prospect(tile)

endings:
  moor_complete:
    when: stack is empty and drawn is empty
    score: points(seat)
    says: "The last tile is down. The most points win: {winners}."

display:
  emblem: map
  help: |
    Lay the tile that you draw so that every edge matches, and if it can, so that it carries on a trail or a stream.
    You may then pitch one of your camps on it, for good.
    When the tiles run out, each camp scores for the trail and the stream on its tile: a point for each tile that they run through, times {finished_bonus} if there is no open end.
    All the camps on one trail or stream split its points, rounding down.
  looks:
    trail: {colour: brown}
    stream: {colour: blue}
    seat_0: {mark: A}
    seat_1: {mark: B, colour: purple}
    seat_2: {mark: C}
    seat_3: {mark: D}
  quiet: [laid, camps, must_extend]
  panels:
    standing:
      for: player in seats
      title: "{player}"
      lines:
        points: "{points(player)} point(s)"
        camps: {text: Camps, meter: player.camps, out_of: "camps_each[players]"}
  moves:
    drawn: {from: stack, to: drawn}
    lost: {from: drawn, to: box, says: "{cards} fits nowhere, and leaves the game."}
  reasons:
    allows(tile, spot, turned): Every edge must match, and a tile that can carry on a trail or a stream must.
    not has_room: A tile that fits somewhere must be laid.
    drawn: You lay the tile that you drew.
    frontier(moor): A tile goes beside another.
    ways_to_turn(tile): A tile turns by quarters.
