# Moving (C12 to C19).
variables:
  rolled: {start: false, resets: turn, seen_by: everyone, name: About to walk}
  steps: {start: 0, resets: turn, seen_by: everyone}
  walks: {start: 0, resets: turn, seen_by: everyone, name: Rolls used}
  stuck: {start: false, resets: turn, seen_by: everyone}
  rooms_left: {type: list of place, resets: turn, seen_by: everyone, name: Left this turn}

actions:
  roll:  # C13
    name: Roll the dice
    during: movement
    when: not rolled
    do: roll_dice

  passage:  # C13
    name: Take the secret passage
    during: movement
    when: [not rolled, here.passage]
    pick: place in [here.passage]
    do: go_to(place)

  stay:  # C12
    name: Stay where you were summoned
    during: movement
    when: [me.summoned, not rolled]
    do: end phase

  walk:  # C15
    during: [movement, arrival]
    when: rolled
    pick: place in destinations
    do: walk_to(place)

  stand_still:  # C15. Our ruling: a pawn that is hemmed in loses its move and its question.
    during: [movement, arrival]
    when: [rolled, destinations is empty]
    says: "{me} has nowhere to go."
    do: |
      walks += 1
      stuck = true
      end_move

rules:
  here:
    is: me.kid.at

  roll_dice:
    do: |
      let plain = roll(plain_die)
      let mystery = roll(mystery_die)
      steps += plain + mystery
      rolled = true
      if mystery is 0: draw_intrigue(me)  # C14: the "?" is the face that counts 0.

  occupied:  # C19, C28
    about: The squares where another player's pawn is in the way.
    is: each other in others(me) where other.kid.at is a square and not other.out giving other.kid.at

  stops:  # C17, C18. Our ruling: a "?" square with a pawn on it stops nobody.
    about: The places where a walk must end.
    is: (every room) + (every mystery_square) - occupied

  barred:  # C16, C19
    about: The places where a move may not end.
    is: occupied + rooms_left

  destinations:
    about: Where the roll can take you.
    is: within(here, steps, stops) - barred

  walk_to:
    takes: {place: place}
    do: |
      for square in route_to(place): pass_over(square)
      walks += 1
      go_to(place)

  worth_crossing:
    about: The squares that a walk goes out of its way for. There are none until a mod adds some.
    gives: list of place
    is: empty

  route_to:
    about: The squares that you cross, by way of one worth crossing if the roll allows, or else the shortest way.
    takes: {place: place}
    gives: list of place
    do: |
      for sight in worth_crossing - stops where sight in within(here, steps, stops):
        let way_there = route(here, sight, stops) + [sight]
        if place in within(sight, steps - count(way_there), stops):
          return distinct(way_there + route(sight, place, stops)) - [here, place]
      return route(here, place, stops)

  pass_over:
    about: Your pawn crosses a square without stopping.
    takes: {square: place}

  go_to:
    about: Your pawn ends a move, by any means.
    takes: {place: place}
    do: |
      if here is a room: rooms_left += here
      me.kid.at = place
      stuck = false
      end_move
      if place is a mystery_square: draw_intrigue(me)  # C18

  end_move:
    do: |
      rolled = false
      steps = 0
      if phase is "movement": end phase

  has_arrived:
    about: Whether you may ask, accuse or look where you are.
    is: phase is "arrival" and not rolled and not stuck
