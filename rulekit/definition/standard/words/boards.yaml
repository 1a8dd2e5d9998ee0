# What can be said of boards, and of the pieces on them.
board:
  rules:
    one:
      reads: "1"
      marks: [rare, stands_in]
      gives: list of PLACE
      is: every PLACE
    adjacent_to:
      reads:
        - "{among} (that) (is) adjacent/next to {place}"
        - "{among} beside/bordering/neighbouring {place}"
        - "{among} on either side of {place}"
      takes: {among: list of PLACE, place: PLACE}
      gives: list of PLACE
      is: each other in among where other in neighbours(place, BOARD)
    within_reach_of:
      reads: "{among} within {steps} ($place/step/space) of {place}"
      takes: {among: list of PLACE, steps: number, place: PLACE}
      gives: list of PLACE
      is: each other in among where distance(other, place, BOARD) <= steps
    is_adjacent:
      reads: "{place} is adjacent/next to {other}"
      takes: {place: PLACE, other: PLACE}
      gives: truth
      is: place in neighbours(other, BOARD)
    clockwise_of:
      only: ring
      reads: the $place {steps} ($place/step/space) clockwise from/of {place}
      takes: {steps: number, place: PLACE}
      gives: PLACE
      do: |
        let found = place
        repeat steps times: found = next(found, BOARD)
        return found
    counterclockwise_of:
      only: ring
      reads: the $place {steps} ($place/step/space) counterclockwise from/of {place}
      takes: {steps: number, place: PLACE}
      gives: PLACE
      do: |
        let found = place
        repeat steps times: found = previous(found, BOARD)
        return found
    after:
      only: ring
      reads: ["the (next) $place clockwise from/of {place}", "the $place after {place}"]
      takes: {place: PLACE}
      gives: PLACE
      is: next(place, BOARD)
    before:
      only: ring
      reads: ["the (next) $place counterclockwise from/of {place}", "the $place before {place}"]
      takes: {place: PLACE}
      gives: PLACE
      is: previous(place, BOARD)
    next_place:
      only: [ring, pawn]
      reads: the next $place (clockwise)
      gives: PLACE
      is: after(HERE)
    previous_place:
      only: [ring, pawn]
      reads: [the previous $place, the next $place counterclockwise]
      gives: PLACE
      is: before(HERE)
    adjacent:  # Where there are rooms among squares, no room is next to another.
      only: [pawn, not mixed]
      reads: ["adjacent {among}", "{among} (that) (is) adjacent/next to you/yours", "{among} on either side of you/yours"]
      takes: {among: list of PLACE}
      gives: list of PLACE
      is: adjacent_to(among, HERE)
    within_reach:
      only: pawn
      reads:
        - "{among} within {steps} ($place/step/space)"
        - "{among} within {steps} ($place/step/space) of you/yours"
        - "{among} up to {steps} ($place/step/space) away"
      takes: {among: list of PLACE, steps: number}
      gives: list of PLACE
      is: within_reach_of(among, steps, HERE)
    that_far:
      only: pawn
      reads: "{among} (exactly) {steps} ($place/step/space) away"
      takes: {among: list of PLACE, steps: number}
      gives: list of PLACE
      is: each place in among where distance(place, HERE, BOARD) is steps
    other:
      only: pawn
      reads: other/different {among}
      takes: {among: list of PLACE}
      gives: list of PLACE
      is: among - [HERE]
    nearest:
      only: pawn
      reads: ["nearest/closest {among}", "{among} nearest/closest (to) you"]
      marks: ranks
      takes: {among: list of PLACE}
      gives: list of PLACE
      is: each place in among - [HERE] with lowest distance(place, HERE, BOARD)
    farthest:
      only: pawn
      reads: ["farthest/furthest {among}", "{among} farthest/furthest from you"]
      marks: ranks
      takes: {among: list of PLACE}
      gives: list of PLACE
      is: each place in among with highest distance(place, HERE, BOARD)

marker:  # A place that the whole game points at, such as where the robber stands.
  rules:
    place:
      reads: ["(the) $name's $place", "the $place (where/that) (the) $name is (in)"]
      gives: PLACE
      is: VALUE
    beside:
      reads: ["{among} adjacent/next to (the) $name", "{among} beside (the) $name"]
      takes: {among: list of PLACE}
      gives: list of PLACE
      is: each other in among where other in neighbours(VALUE, BOARD)
    is_in:
      reads: (the) $name is in {place}
      takes: {place: PLACE}
      gives: truth
      is: VALUE is place
    send:
      reads: move (the) $name to {place}
      marks: direct
      takes: {place: PLACE}
      do: VALUE = place

piece:  # A kind whose variable holds a place. `only: pawn` is for the pieces that the players play as.
  variables:
    origin: {only: pawn, type: PLACE, resets: turn}
  hooks:
    leaving: {only: pawn, before: go, do: origin = HERE}
  rules:
    send:
      reads: ["move {piece} to {place}", "put/place/summon/bring/pull/teleport {piece} to/in/on {place}"]
      marks: direct
      twice: anew
      takes: {piece: KIND, place: PLACE}
      gives: truth
      do: |
        if piece.VARIABLE is place: return false
        piece.VARIABLE = place
        return true
    place_of:
      reads: ["{piece}'s (current) $place", "the same $place as {piece}", "the $place of/containing {piece}", "the $place (where) {piece} is (in)"]
      takes: {piece: KIND}
      gives: PLACE
      is: piece.VARIABLE
    those_in:
      reads: "{among} (who/that) (is) (standing) in/from {place}"
      takes: {among: list of KIND, place: PLACE}
      gives: list of KIND
      is: each piece in among where piece.VARIABLE is place
    pieces_in:
      reads: $kind in {place}
      marks: rare
      takes: {place: PLACE}
      gives: list of KIND
      is: each piece in PIECES where piece.VARIABLE is place
    is_in:
      reads: "{piece} is (standing) in/on {place}"
      takes: {piece: KIND, place: PLACE}
      gives: truth
      is: piece.VARIABLE is place
    swap:
      reads: ["swap/switch (the) (places/positions) (of) {piece} with/and {other}", "{piece} and {other} swap/switch places"]
      marks: direct
      takes: {piece: KIND, other: KIND}
      gives: truth
      do: |
        let place = piece.VARIABLE
        return send(piece, other.VARIABLE) and send(other, place)
    send_clockwise:
      only: ring
      reads: move {piece} {steps} ($place/step/space) clockwise/forward
      marks: passing
      takes: {piece: KIND, steps: number}
      gives: truth
      do: return send(piece, round(piece.VARIABLE, steps, true))
    send_back:
      only: ring
      reads: move {piece} {steps} ($place/step/space) counterclockwise/backward
      marks: passing
      takes: {piece: KIND, steps: number}
      gives: truth
      do: return send(piece, round(piece.VARIABLE, steps, false))
    send_steps:
      reads: move {piece} {steps} $place/step/space
      marks: passing
      takes: {piece: KIND, steps: number}
      gives: truth
      do: |
        let goal = ask me openly "Where to?" from (each place in every PLACE where distance(piece.VARIABLE, place, BOARD) is steps)
        return goal is not nothing and send(piece, goal)
    round:
      only: ring
      takes: {place: PLACE, steps: number, forward: truth}
      gives: PLACE
      do: |
        let found = place
        repeat steps times: found = next(found, BOARD) if forward else previous(found, BOARD)
        return found

    # The players' own pieces
    go:
      only: pawn
      reads: ["move to {place}", "move/put yourself to {place}", "jump/teleport/warp/return/hop (back) to {place}"]
      twice: anew
      takes: {place: PLACE}
      gives: truth
      do: return send(PAWN(YOU), place)
    go_clockwise:
      only: [pawn, ring]
      reads: ["move {steps} ($place/step/space) clockwise/forward", "move clockwise/forward {steps} ($place/step/space)"]
      marks: passing
      takes: {steps: number}
      reads_as: action
      gives: PLACE
      do: |
        go(round(HERE, steps, true))
        return HERE
    go_back:
      only: [pawn, ring]
      reads: ["move {steps} ($place/step/space) counterclockwise/backward", "move counterclockwise/backward {steps} ($place/step/space)"]
      marks: passing
      takes: {steps: number}
      reads_as: action
      gives: PLACE
      do: |
        go(round(HERE, steps, false))
        return HERE
    go_steps:
      only: pawn
      reads: ["move {steps} $place/step/space", "move {steps} $place/step/space in either/any direction"]
      marks: passing
      takes: {steps: number}
      gives: truth
      do: |
        let goal = ask me openly "Where to?" from (each place in every PLACE where distance(HERE, place, BOARD) is steps)
        return goal is not nothing and go(goal)
    go_toward:
      only: [pawn, ring]
      reads: move {steps} ($place/step/space) toward/towards {place}
      marks: passing
      takes: {steps: number, place: PLACE}
      gives: truth
      do: |
        let reached = each other in every PLACE where distance(HERE, other, BOARD) <= steps
        return go(first(each other in reached with lowest distance(other, place, BOARD)))
    arrived:
      only: pawn
      whenever: ["you enter/reach {place}", "you arrive/land in {place}"]
      takes: {place: PLACE}
      gives: PLACE
      is: HERE
      after: go
    departed:
      only: pawn
      whenever: you leave {place}
      takes: {place: PLACE}
      gives: PLACE
      is: origin
      after: go
    here:
      only: pawn
      reads: [your (current/own) $place, here, this $place, the same $place as you, the $place (that) you are in, the $place where you are/stand, yours, your own, where you are/stand]
      gives: PLACE
      is: HERE
    came_from:
      only: pawn
      reads: [the $place (that) you (just) left/leave, the $place you have (just) left, the $place you came/moved from, where you started]
      gives: PLACE
      is: origin
    you_are_in:
      only: pawn
      reads: [ "you are (standing) in/on {place}", "(only) (while) in {place} (only)"]
      takes: {place: PLACE}
      gives: truth
      is: HERE is place
    with_you:
      only: pawn
      reads: ["{among} with you", "{among} sharing your $place", "{among} who/that share(s) your $place"]
      takes: {among: list of PLAYER}
      gives: list of PLAYER
      is: each player in among where HERE(player) is HERE
    alone:
      only: pawn
      reads: [you are alone, you are alone in your $place, you are alone here]
      gives: truth
      is: with_you(others) is empty
    together:
      only: pawn
      reads: ["you share a/your $place with {player}", "{player} share(s) your $place", "you are with {player}"]
      takes: {player: PLAYER}
      gives: truth
      is: HERE(player) is HERE
    trade_places:
      only: pawn
      reads: swap/switch (your) places/positions/$place with {player}
      marks: passing
      takes: {player: PLAYER}
      gives: truth
      do: |
        origin = HERE
        return swap(PAWN(YOU), PAWN(player))
    join:
      only: pawn
      reads: ["move to {player}", "join {player}"]
      marks: [passing, rare]
      takes: {player: PLAYER}
      gives: truth
      do: return go(HERE(player))
    your_pawn:
      only: pawn
      reads: your (own) pawn/piece/token/$kind
      gives: PIECE
      is: PAWN(YOU)
    any_pawn:
      only: [pawn, apart]
      reads: other pawn
      gives: list of PIECE
      is: (every PIECE) - [PAWN(YOU)]
    rival_pawn:
      only: [pawn, apart]
      reads: opposing/opponent/enemy pawn
      gives: list of PIECE
      is: each player in others giving PAWN(player)
    send_player:
      only: [pawn, apart]
      reads: ["move {player} to {place}", "summon/bring/pull/teleport {player} to/in {place}"]
      marks: passing
      takes: {player: PLAYER, place: PLACE}
      gives: truth
      do: return send(PAWN(player), place)
    players_in:
      only: [pawn, apart]
      reads: "{among} (who/that) (is) (standing) in {place}"
      takes: {among: list of PLAYER, place: PLACE}
      gives: list of PLAYER
      is: each player in among where HERE(player) is place
    company:
      only: [pawn, apart]
      reads: other $player in {place}
      part: [other $player, opponent]
      marks: rare
      takes: {place: PLACE}
      gives: list of PLAYER
      is: players_in(others, place)
    player_is_in:
      only: [pawn, apart]
      reads: "{player} is (standing) in/on {place}"
      takes: {player: PLAYER, place: PLACE}
      gives: truth
      is: HERE(player) is place
