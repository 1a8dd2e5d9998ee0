# The personality cards (C30). Each works once a game. Which kid has which is ours.
cards:
  local_history:  # C30a
    kind: personality
    kid: ben
    moment: instead_of_asking
    text: Ask a question about another location.
    effect: |
      let place = ask me openly to name "Which location do you ask about?" from (every location) - [here]
      ask_about(place)

  sharp_eyes:  # C30b
    kind: personality
    kid: stanley
    moment: when_another_is_shown
    seats_needed: 3
    text: Look at the card that was shown.
    effect: show shown_card to me

  confidante:  # C30c
    kind: personality
    kid: beverly
    moment: when_you_are_shown
    text: Look at a random card of the player who answered.
    effect: show random(hand[holder(shown_card)]) to me

  delivery_route:  # C30d
    kind: personality
    kid: mike
    moment: before_asking
    text: Move to any place in town.
    effect: go_to(any_place)

  fast_bike:  # C30e
    kind: personality
    kid: bill
    moment: after_walking
    text: Roll the dice again.
    effect: roll_dice

  motormouth:  # C30f
    kind: personality
    kid: richie
    moment: instead_of_asking
    text: Ask two questions at once.
    effect: |
      let one = put_question(here, true)
      let two = put_question(here, true)
      collect_answers(me, one)
      collect_answers(me, two)
      finish

  second_opinion:  # C30g
    kind: personality
    kid: eddie
    moment: when_asking
    seats_needed: 3
    text: Players answer in reverse order.
    effect: backwards = true
