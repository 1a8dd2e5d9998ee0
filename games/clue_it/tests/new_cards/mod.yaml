# The changes that redesigning.yaml tries out.
format: 1
for: clue_it

change:
  cards.add_six.text: Add 9 to your roll and take 1 more turn.

cards:
  loose_lips:
    kind: intrigue
    moment: when_you_are_shown
    text: Look at a random card held by the player who answered.
  second_wind:
    kind: intrigue
    moment: when_drawn
    text: Take 1 more turn.
  chatterbox:
    kind: intrigue
    moment: on_your_turn
    text: Ask two questions at once.
  second_try:
    kind: intrigue
    moment: before_walking
    text: Roll the dice again.
  contrary:
    kind: intrigue
    moment: on_your_turn
    text: Players answer in reverse order. Leave the question unanswered.
  short_cut:
    kind: intrigue
    moment: before_asking
    text: Move to any other location.
  head_start:
    kind: intrigue
    moment: after_walking
    text: Add 2 to your roll. Roll the dice and move again.
  tailwind:
    kind: intrigue
    moment: when_drawn
    text: Add 2 to your roll.
  windfall:
    kind: intrigue
    moment: when_drawn
    text: Draw an intrigue card twice.

variables:
  passed: {type: list of place, seen_by: everyone}

hooks:
  landmark: {adjust: worth_crossing, is: "result + [m7]"}
  note_square: {after: pass_over, do: passed += square}
