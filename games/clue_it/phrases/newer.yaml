# More that a card can say. These are tried only if a text cannot be read without them.
phrases:
  newer:
    rules:
      draw_intrigues:
        marks: passing
        reads: draw {amount} (more) (intrigue) card(s)
        takes: {amount: number}
        gives: number
        do: |
          let drawn = min(amount, count(deck))
          repeat drawn times: draw_intrigue(me)
          return drawn
      keep_card:  # Our ruling: a card that is played at once is never kept, however you come by it.
        reads: put {card} into your hand
        takes: {card: intrigue}
        gives: truth
        do: |
          if card in kept[me]: return false
          if card.moment is when_drawn: play_at_once(me, card)
          else: move card to kept[me]
          return true

      # Moving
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
        marks: passing
        reads: [reroll (the/both/your) dice, reroll, roll both/your dice again]
        do: roll_again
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
          let goal = ask me openly "Where to?" from within(piece.at, amount, stops) - occupied - [here]
          return goal is not nothing and move_piece(piece, goal)
      roll_and_walk:
        reads: [roll (the) dice (again) and (keep) move/moving/walk, roll (the) dice]
        marks: [rare, passing]
        do: roll_again

      # Questions
      refuse:  # The question goes on to the next player, and nobody learns anything.
        marks: passing
        reads: [refuse (to) (answer/show), refuse to answer a/the/that question, refuse to show a card, show nothing, (you) are skipped, skip your answer, (you) don't (have) (to) answer, (you) do not (have) (to) answer, pass without showing (a) (card)]
        do: excused += me
      answer_first:
        reads: ["{player} answers first", "(the) answers begin/start with {player}"]
        takes: {player: seat}
        do: first_to_answer = player
      ask_anywhere:
        marks: passing
        reads: ["ask (a/your) question as if/though you were in {place}", "ask about {place}"]
        takes: {place: location}
        do: ask_about(place)
      restore_power:
        reads: [turn/flip your (used) personality (card) face up (again), (you) (may) use your (personality) power again, refresh/restore/regain your (used) personality (card/power)]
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
            end_move
      no_summons_card:
        reads: [(you) do not draw a (intrigue) card (for) (that/the) question, (you) don't draw a (intrigue) card]
        do: owed_a_card -= me
      all_answer:
        reads:
          - each/every (other) player/opponent (must) answer(s) (it)
          - each/every (other) player/opponent (must) answer(s) your/the/that/this question
          - answering/answers do/does not stop
          - answering/answers doesn't/don't stop
        do: everyone_answers = true
      ask_here:
        reads: ask (a/your) question (here/there)
        marks: [rare, passing]
        do: |
          if phase is "movement" and own_move_is_left: stay_put
          else if here is a location: collect_answers(me, put_question(here))
      ask_again:
        marks: passing
        reads: [ask a other/second/extra/additional/bonus/new question (here/there), ask again, ask 1 more question]
        do: |
          if here is a location: collect_answers(me, put_question(here))
      accuse_here:
        marks: passing
        reads:
          - make a/your accusation (from) (anywhere/here)
          - make a/your accusation from your location
          - make a/your accusation from wherever/where you are
          - make a/your accusation without being in the centre/center
          - accuse (from) (anywhere/here)
        do: |
          make_accusation(me)
          finish
      stay_in_the_game:
        reads: [(you) are not eliminated/out, (you) stay/remain in the game, (you) are not out of the game]
        do: forgiven += me
      cancel:
        reads:
          - cancel/negate/counter {card}
          - cancel/negate/ignore {card}'s effect
          - discard {card} without/with (no) effect
          - "{card} has no effect"
        takes: {card: intrigue}
        do: cancelled += card
      look_under:
        marks: passing
        reads: look at a/1 (random) (rumor) card under the board
        gives: truth
        do: |
          if under_board: look_under_board(me)
          return under_board is not empty
      look_in_envelope:
        reads: look at a/1 (random) card in/from the envelope (at) (random)
        do: show random(envelope) to me
      roll_more:
        marks: passing
        reads: [roll a other/extra/additional/third die, roll 1 more/extra/additional die, roll 3 dice (instead) (of) (2)]
        do: add_steps(roll(plain_die))
      one_die:
        marks: passing
        reads: [roll(s) only 1 die, only roll(s) 1 die, roll(s) (only) 1 die instead of 2]
        do: on_one_die += me

      set_balloon_aside:
        reads: set {card} aside
        takes: {card: intrigue}
        do: |
          if card in copies(red_balloon): set_aside(card)
      power_is_used:
        reads: [your personality card is/has (been) turned over, your personality card is face down, you have (already) used your (personality) power]
        gives: truth
        is: turned_over[me] is not empty
      location_with:
        reads: ["a/the location/room with {piece}", "wherever {piece} is"]
        takes: {piece: piece}
        gives: place
        is: location_of(piece)
      outdoors:
        reads: ["{among} (that/who) (is) not in a location/room", "{among} outside a/any location/room"]
        takes: {among: list of seat}
        gives: list of seat
        is: each player in among where player.kid.at is not a location

      no_entry:
        reads: you can't enter {place}
        adjusts: barred
        takes: {place: place, result: list of place}
        gives: list of place
        is: result + [place]
      say_whether:
        reads:
          - say/announce/state whether/if you/they hold/have {card}
          - say/announce/state whether or not you/they hold/have {card}
        marks: by_name
        takes: {card: rumor}
        do: |
          if card in hand[me]: show card to everyone
          else: declare hand[me] has none of [card]
      turn_around:
        reads: [reverse the direction/order of play, reverse (the) turn order, play now goes/passes counterclockwise]
        do: counterclockwise = not counterclockwise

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
      pawns_in:
        reads: pawn(s) in {place}
        takes: {place: place}
        marks: rare
        gives: list of kid
        is: each kid in every kid where kid.at is place
      items_in:
        reads: item(s) (piece/pieces) in {place}
        takes: {place: place}
        marks: rare
        gives: list of item
        is: each item in every item where item.at is place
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
      counterclockwise: {type: truth}
      anchored: {type: list of seat, resets: turn}
      forgiven: {type: list of seat, resets: turn}
      cancelled: {type: list of intrigue, resets: turn}
      on_one_die: {type: list of seat}
      everyone_answers: {type: truth, resets: turn}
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
      hear_them_all:
        adjust: answering_stops
        when: everyone_answers
        is: "false"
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
