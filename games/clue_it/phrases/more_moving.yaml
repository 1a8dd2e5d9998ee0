# More ways to move pawns and change rolls. They are tried only if a text cannot be read without them.
phrases:
  newer:
    rules:
      move_piece:  # Our ruling: a pawn that another player's card moves draws nothing, and may not stay and ask.
        marks: passing
        reads: ["move {piece} to {place}", "return {piece} to {place}"]
        takes: {piece: piece, place: place}
        gives: truth
        do: |
          if piece.at is place: return false
          if piece is me.kid and me is active: jump(place)
          else if place is a room or place not in occupied + [here]: piece.at = place
          return piece.at is place
      piece_goes:
        reads: "{piece} return(s)/go(es)/move(s) (back) to {place}"
        marks: [rare, passing]
        takes: {piece: kid, place: place}
        gives: truth
        do: return move_piece(piece, place)
      swap_pieces:
        reads: swap (the) (places/positions) (of) {piece} with/and {other}
        takes: {piece: piece, other: piece}
        gives: truth
        do: |
          let place = piece.at
          let other_place = other.at
          if place is other_place: return false
          if other is me.kid: piece.at = other_place
          else: other.at = place
          return move_piece(other, place) if other is me.kid else move_piece(piece, other_place)
      walk_steps:
        marks: passing
        reads:
          - walk/move (up) (to) {amount} (more) square(s)/space(s)/step(s)
          - add {amount} square(s)/space(s)/step(s) to your roll/move/movement
          - add {amount} to the/your (dice) roll/move/movement/result/total
          - + {amount} (square(s)/space(s)/step(s)) (to) (your) roll/move/movement
          - + {amount} square(s)/space(s)/step(s)
        takes: {amount: number}
        do: |
          if me is not active:  # Our ruling: on another player's turn you walk at once, and it leads to nothing.
            push_pawn(me.kid, amount)
            return
          if phase is "movement" and any card in in_play where card.moment is instead_of_moving:
            rolled = true
          add_steps(amount)
      fewer_steps:
        reads: subtract {amount} from your roll
        takes: {amount: number}
        do: steps -= amount
      double_roll:
        reads: double your/the (dice) roll/movement/result/total
        sets: {moment: after_rolling}
        do: steps += steps
      reroll:
        marks: passing
        reads: [reroll (the/both/your) dice, reroll, roll both/your dice again]
        sets: {moment: after_rolling}
        do: |
          if rolled and not walk_is_extra: roll_again
      reroll_some:  # Our ruling: a "?" draws a card each time that it comes up.
        marks: passing
        reads: reroll {amount} (of) (the/your) die/dice
        takes: {amount: number}
        sets: {moment: after_rolling}
        do: |
          if not rolled or walk_is_extra or amount is 0: return
          let plain = amount > 1 or (ask me openly "Reroll the ordinary die, and not the one with the question mark?")
          if plain:
            steps -= plain_face
            plain_face = roll(plain_die)
            steps += plain_face
          if amount > 1 or not plain:
            steps -= mystery_face
            mystery_face = roll(mystery_die)
            steps += mystery_face
            if mystery_face is 0: draw_intrigue(me)
      fewer_steps_down_to:
        reads: subtract {amount} from your roll , to a minimum of {least}
        takes: {amount: number, least: number}
        do: steps = min(steps, max(least, steps - amount))
      go_to_piece:
        reads: move to {piece}
        marks: [rare, passing]
        takes: {piece: item}
        do: jump(piece.at)
      use_passage:
        marks: passing
        reads: use/take a/the secret passage
        gives: truth
        do: return here.passage is not nothing and move_piece(me.kid, here.passage)
      set_roll:
        marks: passing
        reads: ["treat your/the roll as {amount}", "your roll is/becomes {amount}", "move as if/though you (had) rolled (a) {amount}", "count your/the roll as {amount}"]
        takes: {amount: number}
        do: |
          if own_move_is_left or (rolled and not walk_is_extra):
            steps = amount
            rolled = true
            roll_is_unused = false
      push_pawn:
        reads: move {piece} up to {amount} square(s)/space(s)/step(s)
        takes: {piece: kid, amount: number}
        gives: truth
        do: |
          let goal = ask me openly "Where to?" from within(piece.at, amount, stops) - occupied - [piece.at]
          return goal is not nothing and move_piece(piece, goal)
      roll_and_walk:
        reads: [roll (the) dice (again) and (keep) move/moving/walk, roll (the) dice]
        marks: [rare, passing]
        do: roll_again
      stay_put:  # In answer to a question, the pawn is not summoned. On your own turn, this is your move.
        marks: passing
        reads:
          - stay/remain where you are
          - stay/remain there/here
          - stay put
          - your pawn does not move
          - your pawn doesn't move
          - your pawn is not moved
          - (you) don't move
          - (you) do not move
        do: |
          if me is not active: anchored += me
          else if own_move_is_left:
            roll_is_unused = false
            if here is centre and rooms_left is empty: stuck = true  # To stay is not to enter, so you cannot accuse.
            end_move
      roll_more:
        marks: passing
        reads: [roll a other/extra/additional/third die, roll 1 more/extra/additional die, roll 3 dice (instead) (of) (2)]
        do: add_steps(roll(plain_die))
      one_die:
        marks: passing
        reads: [roll(s) only 1 die, only roll(s) 1 die, roll(s) (only) 1 die instead of 2]
        do: on_one_die += me
      no_entry:
        reads: you can't enter {place}
        adjusts: barred
        takes: {place: place, result: list of place}
        gives: list of place
        is: result + [place]
      turn_around:
        reads: [reverse the direction/order of play, reverse (the) turn order, play now goes/passes counterclockwise]
        do: counterclockwise = not counterclockwise

    variables:
      counterclockwise: {type: truth}
      anchored: {type: list of seat, resets: turn}
      on_one_die: {type: list of seat}
      plain_face: {type: number, resets: turn}
      mystery_face: {type: number, resets: turn}

    hooks:
      noting_the_dice:
        before: dice_landed
        do: |
          plain_face = plain
          mystery_face = mystery
      roll_one_die:
        instead: roll_dice
        when: me in on_one_die
        do: |
          on_one_die -= me
          steps += roll(plain_die)
          rolled = true
          roll_is_unused = false
          walk_is_extra = false
      go_the_other_way:
        instead: next_player
        when: counterclockwise and (active.extra_turns is 0 or active.out)
        do: |
          let player = previous of active
          while player.out: player = previous of player
          return player
