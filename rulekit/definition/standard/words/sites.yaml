# What can be said of a zone that each place has, such as the ships in a port.
site:
  rules:
    those_in:
      reads: $kind in/from/on {place}
      takes: {place: PLACE}
      gives: list of KIND
      is: ZONE(place)
    placed:
      reads: ["{among} anywhere", "{among} (anywhere) on the board/map", "{among} in play"]
      takes: {among: list of KIND}
      gives: list of KIND
      marks: locates
      is: each thing in among where where_is(thing) is not nothing
    where_is:
      reads: ["{thing}'s $place", "the $place (where) {thing} is (in)"]
      takes: {thing: KIND}
      gives: PLACE
      is: first(each place in every PLACE where thing in ZONE(place))
    carry:
      reads: move/put {thing} to {place}
      marks: direct
      twice: anew
      takes: {thing: KIND, place: PLACE}
      gives: truth
      do: |
        if thing in ZONE(place): return false
        move thing to ZONE(place)
        return true
    carry_clockwise:
      only: ring
      reads: ["move {thing} {steps} ($place/step/space) clockwise/forward"]
      marks: passing
      takes: {thing: KIND, steps: number}
      gives: truth
      do: |
        let place = where_is(thing)
        if not place: return false
        let moved = false
        repeat steps times:
          if thing not in ZONE(place): stop
          place = next(place, BOARD)
          if carry(thing, place): moved = true
        return moved
    carry_back:
      only: ring
      reads: ["move {thing} {steps} ($place/step/space) counterclockwise/backward"]
      marks: passing
      takes: {thing: KIND, steps: number}
      gives: truth
      do: |
        let place = where_is(thing)
        if not place: return false
        let moved = false
        repeat steps times:
          if thing not in ZONE(place): stop
          place = previous(place, BOARD)
          if carry(thing, place): moved = true
        return moved
    carry_steps:
      reads: move {thing} {steps} $place/step/space
      marks: passing
      takes: {thing: KIND, steps: number}
      gives: truth
      do: |
        let origin = where_is(thing)
        if not origin: return false
        let goal = ask me openly "Where to?" from (each place in every PLACE where distance(origin, place, BOARD) is steps)
        return goal is not nothing and carry(thing, goal)
    carry_toward:
      reads: move {thing} {steps} ($place/step/space) toward/towards {place}
      marks: passing
      takes: {thing: KIND, steps: number, place: PLACE}
      gives: truth
      do: |
        let moved = false
        repeat steps times:
          let origin = where_is(thing)
          if not origin or origin is place: stop
          let nearer = each other in neighbours(origin, BOARD) with lowest distance(other, place, BOARD)
          if carry(thing, first(nearer)): moved = true
        return moved
    trade:
      reads: swap/switch (all) (the) $kind in/on {origin} with/and/for (the) ($kind) in/on {place}
      marks: passing
      takes: {origin: PLACE, place: PLACE}
      do: |
        let coming = each thing in ZONE(place)
        for thing in ZONE(origin): carry(thing, place)
        for thing in coming: carry(thing, origin)
    left_behind:
      only: here
      gives: list of KIND
      is: (each thing in ZONE(piece_origin)) if piece_origin else empty
    bring:
      only: here
      reads: ["bring/take/carry/drag {thing} (along) with you", "bring/take/carry/drag {thing} along", "bring along {thing}"]
      among: left_behind
      marks: passing
      takes: {thing: KIND}
      gives: truth
      do: return thing in left_behind and carry(thing, HERE)
