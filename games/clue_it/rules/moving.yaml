# Moving: roll and walk, take a secret passage, or stay where a question brought you.
variables:
  rolled: {start: false, resets: turn, seen_by: everyone, name: About to walk}
  steps: {start: 0, resets: turn, seen_by: everyone}
  walks: {start: 0, resets: turn, seen_by: everyone, name: Rolls used}
  stuck: {start: false, resets: turn, seen_by: everyone}
  rooms_left: {type: list of place, resets: turn, seen_by: everyone, name: Left this turn}
  roll_is_unused: {start: false, resets: turn, seen_by: everyone, name: May still roll}
  walk_is_extra: {start: false, resets: turn, seen_by: everyone, name: Walking without a roll}

actions:
  roll:
    name: Roll the dice
    during: [movement, arrival]
    when: own_move_is_left
    do: roll_dice

  passage:
    name: Take the secret passage
    during: [movement, arrival]
    when: [not rolled, here.passage, own_move_is_left]
    pick: place in [here.passage] where place not in barred
    do: |
      roll_is_unused = false
      go_to(place)

  stay:
    name: Stay where you were summoned
    during: movement
    when: [me.summoned, not rolled]
    do: |
      steps = 0
      end phase

  walk:  # Go along rows and columns. You need not use every step.
    during: [movement, arrival, wrap_up]
    when: rolled
    pick: place in destinations
    do: walk_to(place)

  stand_still:  # Our ruling: a pawn that is hemmed in loses its move and its question.
    during: [movement, arrival, wrap_up]
    when: [rolled, destinations is empty]
    says: "{me} has nowhere to go."
    do: |
      if not walk_is_extra: walks += 1
      stuck = true
      end_move

rules:
  here:
    is: me.kid.at

  own_move_is_left:
    about: Whether you may roll or take a passage. A card that moves you before you roll does not use that up.
    is: roll_is_unused or (phase is "movement" and not rolled)

  roll_dice:
    do: |
      let plain = roll(plain_die)
      let mystery = roll(mystery_die)
      dice_landed(plain, mystery)

  dice_landed:
    takes: {plain: number, mystery: number}
    do: |
      steps += plain + mystery
      rolled = true
      roll_is_unused = false
      walk_is_extra = false
      if mystery is 0: draw_intrigue(me)  # The "?" is the face that counts 0.

  occupied:
    about: The squares where another player's pawn is in the way.
    is: each other in others(me) where other.kid.at is a square and not other.out giving other.kid.at

  stops:  # A walk ends in a room or on a "?" square. Our ruling: a "?" square with a pawn on it stops nobody.
    about: The places where a walk must end.
    is: (every room) + (every mystery_square) - occupied

  barred:  # You may pass a pawn but not end on it, nor go back into a room that you left this turn.
    about: The places where a move may not end.
    is: occupied + rooms_left

  destinations:
    about: Where the roll can take you.
    is: within(here, steps, stops) - barred

  walk_to:
    takes: {place: place}
    do: |
      for square in route_to(place): pass_over(square)
      if not walk_is_extra: walks += 1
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
        let steps_left = steps - count(way_there)
        if place in within(sight, steps_left, stops):  # The roll is enough for the detour.
          let way_on = route(sight, place, stops)
          return distinct(way_there + way_on) - [here, place]  # Each square once, without the two ends.
      return route(here, place, stops)  # No detour fits, so take the shortest way.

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
      if me is active: end_move  # A card can move you in the middle of another player's move.
      if place is a mystery_square: draw_intrigue(me)

  end_move:
    do: |
      rolled = false
      steps = 0
      walk_is_extra = false
      if phase is "movement": end phase

  has_arrived:
    about: Whether you may ask, accuse or look where you are.
    is: phase is "arrival" and not rolled and not stuck
