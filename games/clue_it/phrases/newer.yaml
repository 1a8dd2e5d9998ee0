# More that a card can say. These are tried only if a text cannot be read without them.
phrases:
  newer:
    rules:
      draw_intrigues:
        reads: draw {amount} (more) (intrigue) card(s)
        takes: {amount: number}
        gives: number
        do: |
          let drawn = min(amount, count(deck))
          repeat drawn times: draw_intrigue(me)
          return drawn
      draw_intrigue_only:
        reads: draw {amount} (more) intrigue
        takes: {amount: number}
        gives: number
        do: return draw_intrigues(amount)

      # Moving
      move_piece:  # Our ruling: a pawn that another player's card moves draws nothing, and may not stay and ask.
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
        marks: rare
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
        reads:
          - walk/move (up) (to) {amount} (more) square(s)/space(s)/step(s)
          - add {amount} square(s)/space(s)/step(s) to your roll/move/movement
          - add {amount} to the/your (dice) roll/move/movement/result/total
          - + {amount} (square(s)/space(s)/step(s)) (to) (your) roll/move/movement
          - + {amount} square(s)/space(s)/step(s)
        takes: {amount: number}
        do: |
          if phase is "movement" and me is active and any card in in_play where card.moment is instead_of_moving:
            rolled = true
          add_steps(amount)
      fewer_steps:
        reads: subtract {amount} from your roll
        takes: {amount: number}
        do: steps -= amount
      double_roll:
        reads: double your/the (dice) roll/movement/result/total
        do: steps += steps
      reroll:
        reads: [reroll (the/both/your) dice, reroll, roll both/your dice again]
        do: roll_again
      use_passage:
        reads: use/take a/the secret passage
        gives: truth
        do: return here.passage is not nothing and move_piece(me.kid, here.passage)
      one_more_turn:
        reads: [take an other turn (after) (this) (1/turn), take an extra turn (after) (this) (1/turn)]
        do: take_more_turns(1)

      # Questions
      refuse:  # The question goes on to the next player, and nobody learns anything.
        reads: [refuse (to) (answer/show), show nothing, (you) are skipped, (you) don't (have) (to) answer, (you) do not (have) (to) answer, pass without showing (a) (card)]
        do: excused += me
      answer_first:
        reads: ["{player} answers first", "(the) answers begin/start with {player}"]
        takes: {player: seat}
        do: first_to_answer = player
      ask_anywhere:
        reads: ["ask (a/your) question as if/though you were in {place}", "ask about {place}"]
        takes: {place: location}
        do: ask_about(place)
      restore_power:
        reads: [turn/flip your (used) personality (card) face up (again), refresh/restore/regain your (used) personality (card/power)]
        do: move turned_over[me] to personality[me]
      return_balloon:
        reads:
          - shuffle {amount} (red) balloon(s) (back) into the (intrigue) deck
          - shuffle {amount} set aside (red) balloon(s) (back) into the (intrigue) deck
        takes: {amount: number}
        do: |
          move first(balloons, amount) to deck
          shuffle deck
      pop_balloon:
        reads: discard/remove/pop {amount} (set) (aside) (red) balloon(s)
        takes: {amount: number}
        do: move first(balloons, amount) to discard

      # Things
      your_location:  # On a square you have none.
        reads:
          - your (current) location/room
          - this location/room
          - the same location/room as you
          - the location/room (that) you are in
        gives: place
        is: here if here is a room else nothing
      location_of:
        reads:
          - "{piece}'s (current) location/room"
          - the (same) location/room of/as/with/containing {piece}
          - the location/room where {piece} is
        takes: {piece: piece}
        gives: place
        is: piece.at if piece.at is a room else nothing
      location_of_player:
        reads: ["{player}'s (current) location/room", "the (same) location/room of/as {player}"]
        takes: {player: seat}
        gives: place
        is: player.kid.at if player.kid.at is a room else nothing
      pawn_of:
        reads: ["{player}'s (own) (pawn/kid/piece/token)", "the pawn of {player}"]
        takes: {player: seat}
        gives: kid
        is: player.kid
      pawns:
        reads: (player) pawn(s)
        gives: list of kid
        is: every kid
      card_of:
        reads: ["the (rumor) card for/of {thing}", "{thing}'s (rumor) card"]
        marks: [rare, nominal]
        takes: {thing: thing}
        gives: rumor
        is: first of each card in every rumor where card.about is thing
      kid_cards:
        reads: kid/character (rumor) card(s)
        marks: placeless
        gives: list of rumor
        is: each kid in every kid giving kid.rumor
      item_cards:
        reads: item (rumor) card(s)
        marks: placeless
        gives: list of rumor
        is: each item in every item giving item.rumor
      location_cards:
        reads: location (rumor) card(s)
        marks: placeless
        gives: list of rumor
        is: each place in every location giving place.rumor
      balloons_up:
        reads:
          - (red) balloon(s) (already) set aside
          - (red) balloon(s) (already) drawn/revealed/out (so) (far)
          - (red) balloon(s) that have been (set) aside/drawn
          - (red) balloon(s) in play
        reads_as: noun
        gives: number
        is: count(balloons)

    variables:
      excused: {type: list of seat, resets: turn}
      first_to_answer: {type: seat, resets: turn}

    hooks:
      say_nothing:
        instead: answer
        when: other in excused
        do: |
          excused -= other
          return false
      begin_elsewhere:
        adjust: answerers
        when: first_to_answer in result
        is: "[first_to_answer] + others(first_to_answer) - [asker]"
