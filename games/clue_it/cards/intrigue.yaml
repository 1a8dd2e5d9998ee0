# The intrigue cards. The numbers of copies are ours, but for the balloons.
cards:
  red_balloon:
    kind: intrigue
    copies: 8
    moment: when_drawn
    text: Set this card aside with the balloons.

  add_six:
    kind: intrigue
    copies: 3
    moment: on_your_turn_to_walk
    text: Add 6 to your roll.

  unanswered:
    kind: intrigue
    copies: 3
    moment: instead_of_answering
    text: Leave the question unanswered.

  another_turn:
    kind: intrigue
    copies: 2
    moment: on_your_turn
    text: Take 1 more turn.

  go_anywhere:
    kind: intrigue
    copies: 3
    moment: on_your_turn_to_move
    text: Move to any free place in town.

  peek:
    kind: intrigue
    copies: 2
    moment: when_another_is_shown
    text: Look at the card that was shown.

  show_everyone:
    kind: intrigue
    copies: 2
    moment: when_drawn
    text: Make an opponent show a card to everyone.

  bonus_question:
    kind: intrigue
    copies: 2
    moment: when_drawn
    text: Ask a bonus question about any location.
