# What card text calls this game's things, and which of them it may change. See docs/phrases.md.
phrases:
  keywords:
    play immediately: play at once
    resolve immediately: play at once
    play this immediately: play at once
    play this card immediately: play at once

  terms:
    kinds:
      rumor: {called: [rumor card, rumor, card]}
      intrigue: {called: [intrigue card, intrigue, card]}
      personality: {called: [personality card, personality]}
      kid: {called: [kid, character]}
      item: {called: [item, item piece, item token]}
      square: {called: [square, space]}
      thing: withheld
      moment: withheld
    variables:
      {summoned: withheld, extra_turns: withheld, out: withheld, steps: withheld, walks: withheld, solver: withheld}
    fields: {about: withheld, passage: withheld, moment: withheld, seats_needed: withheld, column: withheld, row: withheld}
    zones:
      kept: {role: hand, called: [hand, kept cards]}
      deck: {called: [deck, intrigue deck], refills: false}
      discard: {called: [discard pile, intrigue discard pile]}
      face_up: {called: face up cards}
      under_board: withheld
      balloons: withheld
      envelope: withheld
      undealt: withheld
      in_play: withheld
      personality: withheld
      turned_over: withheld
    actions:
      play: {picks: playable}
      question: {called: [ask, ask a question]}
      roll: withheld
      walk: withheld
      stay: withheld
      stand_still: withheld
      passage: {called: [use a secret passage, use secret passages]}
    dice:
      plain_die: {called: [die, plain die, ordinary die, normal die]}
      mystery_die: withheld
    components:
      centre: {called: [centre, center, Town Center]}
      sewer: {called: [Sewer, Sewer Entrance]}
      neibolt_house: {called: [Neibolt House, Neibolt Street]}
      library: {called: Library}
      school: {called: School}

  newer:
    facts:  # When a card may be played. It may have a sentence of its own, or open one.
      at_once:
        reads: [play (this) (card) at once, (play) (this) when drawn, when you draw this (card), as soon as (you) draw/drawn (this)]
        sets: {moment: when_drawn}
      your_turn:
        reads: [play (this) (card) on/during your turn, play (this) (at) any time on/during your turn]
        sets: {moment: on_your_turn}
      instead_of_rolling:
        reads: [(play) (this) instead of rolling/moving (this) (turn), (play) instead of rolling the dice, don't roll]
        sets: {moment: instead_of_moving}
      before_rolling:
        reads: [(play) (this) before rolling/moving, (play) (this) before you roll/move, play (this) at the start of your turn]
        sets: {moment: before_rolling}
      after_rolling:
        reads: [(play) (this) after rolling, (play) (this) after you roll]
        sets: {moment: after_rolling}
      before_walking:
        reads: [(play) (this) before walking, (play) (this) before you walk]
        sets: {moment: before_walking}
      after_walking:
        reads: [(play) (this) after walking/moving, (play) (this) after you walk/move]
        sets: {moment: after_walking}
      before_asking:
        reads: [(play) (this) before asking, (play) (this) before you ask (a) (question)]
        sets: {moment: before_asking}
      instead_of_asking:
        reads: (play) (this) instead of asking (a) (question)
        sets: {moment: instead_of_asking}
      when_asking:
        reads: [(play) (this) when/as you ask (a) (question), play (this) when asking]
        sets: {moment: when_asking}
      instead_of_answering:
        reads:
          - (play) (this) instead of answering
          - (play) (this) when you would (have) (to) show a card
          - (play) (this) when you are asked (a) (question)
          - (play) (this) when it is your turn to answer
        sets: {moment: instead_of_answering}
      when_another_is_shown:
        reads: (play) (this) when/after an other player is shown a card
        sets: {moment: when_another_is_shown}
      when_you_are_shown:
        reads: (play) (this) when/after you are shown a card
        sets: {moment: when_you_are_shown}
      kept:  # These are true of a card anyway.
        reads: [keep (this) (card), once a/per game]

    variables:
      excused: {type: list of seat, resets: turn}
    hooks:
      say_nothing:  # The question goes on to the next player, and nobody learns anything.
        instead: answer
        when: other in excused
        do: |
          excused -= other
          return false

    rules:
      draw_intrigues:
        reads: draw {amount} (more) (intrigue) card(s)
        takes: {amount: number}
        gives: number
        do: |
          let drawn = min(amount, count(deck))
          repeat drawn times: draw_intrigue(me)
          return drawn
      move_piece:  # Our ruling: a pawn that another player's card moves draws nothing, and may not stay and ask.
        reads: move {piece} to {place}
        takes: {piece: piece, place: place}
        gives: truth
        do: |
          if piece.at is place: return false
          if piece is me.kid and me is active: jump(place)
          else if place is a room or place not in occupied + [here]: piece.at = place
          return piece.at is place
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
        reads: ["walk/move (up) (to) {amount} (more) square(s)/space(s)/step(s)", "add {amount} square(s)/space(s)/step(s) to your roll/move/movement", "+ {amount} (to) (your) roll/move/movement"]
        takes: {amount: number}
        do: |
          if phase is "movement" and me is active and not rolled and (any card in in_play where card.moment is instead_of_moving):
            rolled = true
          add_steps(amount)
      reroll:
        reads: [reroll (the/both/your) dice, reroll]
        do: roll_again
      one_more_turn:
        reads: [take an other turn (after) (this) (1), take an extra turn (after) (this) (1)]
        do: take_more_turns(1)
      refuse:
        reads: [refuse (to) (answer/show), show nothing]
        do: excused += me
      your_location:  # On a square you have none.
        reads: [your (current) location/room, this location/room, the same location/room as you, the location/room (that) you are in]
        gives: place
        is: here if here is a room else nothing
      pawn_of:
        reads: ["{player}'s (own) (pawn/kid/piece/token)"]
        takes: {player: seat}
        gives: kid
        is: player.kid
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
        reads: [(red) balloon(s) (already) set aside, (red) balloon(s) (already) drawn/revealed (so) (far)]
        reads_as: noun
        gives: number
        is: count(balloons)
