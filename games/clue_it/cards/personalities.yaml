# The personality cards. Each works once a game. We matched them to the kids.
cards:
  local_history:
    kind: personality
    kid: ben
    moment: instead_of_asking
    text: Ask a question about any other location.

  sharp_eyes:
    kind: personality
    kid: stanley
    moment: when_another_is_shown
    seats_needed: 3
    text: Look at the card that was shown.

  confidante:
    kind: personality
    kid: beverly
    moment: when_you_are_shown
    text: Look at a random card held by the player who answered.

  delivery_route:
    kind: personality
    kid: mike
    moment: on_your_turn_to_move
    text: Move to any free place in town.

  fast_bike:
    kind: personality
    kid: bill
    moment: after_walking
    text: Roll the dice and move again.

  motormouth:
    kind: personality
    kid: richie
    moment: instead_of_asking
    text: Ask two questions at once.

  second_opinion:
    kind: personality
    kid: eddie
    moment: when_asking
    seats_needed: 3
    text: Players answer in reverse order.
