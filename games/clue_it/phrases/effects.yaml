# What the sentences on the cards can do. `rulekit cards clue_it --phrases` lists them with examples.
rules:
  set_aside:  # The last balloon ends the game.
    reads: set {card} aside with the balloons
    takes: {card: intrigue}
    example: Set this card aside with the balloons.
    do: |
      move card to balloons
      if count(balloons) >= balloons_to_end: last_balloon

  draw_a_card:
    reads: draw an intrigue card
    do: draw_intrigue(me)

  add_steps:  # Our ruling: once you have moved or stayed, the steps are a walk of their own.
    reads: add {amount} to your roll
    takes: {amount: number}
    do: |
      steps += amount
      if me is active and phase is not "movement" and not rolled and steps > 0:
        walk_is_extra = true
        rolled = true

  roll_again:
    reads: [roll (the) (dice) and move again, roll (the) (dice) again]
    do: |
      if rolled and not walk_is_extra: steps = 0  # A roll that has not been walked is replaced.
      roll_dice

  jump:  # Our ruling: before you roll, it leaves you your roll. After you roll, it takes the place of the walk.
    reads: move to {place}
    takes: {place: place}
    do: |
      if place is here or place in barred: return
      if own_move_is_left and any card in in_play where card.moment in [on_your_turn_to_move, any_time]:
        roll_is_unused = true
      let added_to_the_roll = steps if roll_is_unused else 0
      go_to(place)
      steps += added_to_the_roll

  take_more_turns:
    reads: take {amount} more turn(s)
    takes: {amount: number}
    do: me.extra_turns += amount

  ask_elsewhere:
    reads: ask a question about {place}
    takes: {place: location}
    do: ask_about(place)

  ask_twice:  # Our ruling: both are stated, and then each is answered.
    reads: ask two questions at once
    do: |
      if here is not a location: return
      let place = here
      let one = put_question(place)
      let two = put_question(place)
      collect_answers(me, one)
      collect_answers(me, two)
      finish

  ask_bonus:  # No piece moves, and the turn goes on.
    reads: ask a bonus question about {place}
    takes: {place: location}
    do: collect_answers(me, put_bonus_question(place))

  drop_question:
    reads: leave the question unanswered
    do: dropped = true

  reverse_answers:
    reads: players answer in reverse order
    do: backwards = true

  see_answer:
    about: Only while a card is being shown.
    reads: look at the card that was shown
    do: show shown_card to me

  see_random_card:
    reads: look at a random card held by {player}
    takes: {player: seat}
    do: show random(hand[player]) to me

  make_show:  # Our ruling: they pick the rumor card.
    reads: make {player} show a card to everyone
    takes: {player: seat}
    do: |
      let card = ask player to show "Which card do you show to everyone?" from hand[player]
      show card to everyone
