# More ways to draw, see and cancel cards. They are tried only if a text cannot be read without them.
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
      restore_power:
        reads: [turn/flip your (used) personality (card) face up (again), use your (personality) power again, refresh/restore/regain your (used) personality (card/power)]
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
      set_balloon_aside:
        reads: set {card} aside
        takes: {card: intrigue}
        do: |
          if card in copies(red_balloon): set_aside(card)
      power_is_used:
        reads: [your personality card is/has (been) turned over, your personality card is face down, you have (already) used your (personality) power]
        gives: truth
        is: turned_over[me] is not empty

    variables:
      cancelled: {type: list of intrigue, resets: turn}
