# Card texts, and random positions to try them in.
format: 1
for: clue_it
options:
  trial: {min: 0, max: 999, default: 0, about: The serial of the text that is tried.}
  partner: {min: 0, max: 999, default: 0, about: The serial of a second text.}
kinds:
  trial_card: {is: intrigue, fields: {serial: number}, starts_in: box}
  trial_power: {is: personality, fields: {serial: number}}
hooks:
  trial_position:
    after: lay_out_leftovers
    do: |
      for kid in every kid: kid.at = random(every location)
      for card in every trial_card where card.serial is trial:
        if card.moment is when_drawn: move card to deck
        else: move card to kept[random(seats)]
      for card in every trial_power where card.serial is trial: move card to personality[random(seats)]
cards:
  text1: {kind: trial_card, serial: 1, moment: when_drawn, text: "Draw an intrigue card twice."}
  text2: {kind: trial_card, serial: 2, moment: when_drawn, text: "You may set this card aside with the balloons. If you don't, take 1 more turn."}
  text3: {kind: trial_card, serial: 3, moment: when_drawn, text: "Make each opponent show a card to everyone."}
  text4: {kind: trial_card, serial: 4, moment: when_drawn, text: "Look at a random card held by a random opponent."}
  text5: {kind: trial_card, serial: 5, moment: when_drawn, text: "Ask a bonus question about a random location."}
  text6: {kind: trial_card, serial: 6, moment: when_drawn, text: "Take a more turn or draw an intrigue card."}
  text7: {kind: trial_card, serial: 7, moment: on_your_turn, text: "Take up to 2 more turns."}
  text8: {kind: trial_power, serial: 8, moment: on_your_turn, kid: ben, text: "Choose an opponent. Look at a random card held by them. Make them show a card to everyone."}
  text9: {kind: trial_card, serial: 9, moment: on_your_turn, text: "Look at a random card held by up to 2 opponents."}
  text10: {kind: trial_card, serial: 10, moment: on_your_turn, text: "For each opponent, you may look at a random card held by them."}
  text11: {kind: trial_card, serial: 11, moment: on_your_turn, text: "If there are 3 or more opponents, take 1 more turn. Otherwise, draw an intrigue card."}
  text12: {kind: trial_power, serial: 12, moment: on_your_turn, kid: ben, text: "Ask a bonus question about 2 different locations."}
  text13: {kind: trial_card, serial: 13, moment: on_your_turn, text: "Look at the card that was shown. Look at a random card held by the player who answered. Take 1 more turn."}
  text14: {kind: trial_card, serial: 14, moment: on_your_turn, text: "Set this card aside with the balloons and draw an intrigue card."}
  text15: {kind: trial_card, serial: 15, moment: before_asking, text: "Move to a random location."}
  text16: {kind: trial_power, serial: 16, moment: before_asking, kid: ben, text: "Move to any other location. Ask a question about it."}
  text17: {kind: trial_card, serial: 17, moment: before_asking, text: "Choose a location. Move there. Ask a bonus question about that location."}
  text18: {kind: trial_card, serial: 18, moment: before_asking, text: "You may move to a free place in town. If you don't, draw an intrigue card."}
  text19: {kind: trial_card, serial: 19, moment: before_asking, text: "Players answer in reverse order. Move to a location."}
  text20: {kind: trial_power, serial: 20, moment: before_walking, kid: ben, numbers: {"steps": 4}, text: "Add {steps} to your roll."}
  text21: {kind: trial_card, serial: 21, moment: before_walking, text: "Add up to 3 to your roll."}
  text22: {kind: trial_card, serial: 22, moment: before_walking, text: "Add 2 to your roll for each opponent."}
  text23: {kind: trial_card, serial: 23, moment: before_walking, text: "Roll again. Add 1 to your roll."}
  text24: {kind: trial_power, serial: 24, moment: before_walking, kid: ben, text: "Roll the dice again. Add 1 to your roll."}
  text25: {kind: trial_card, serial: 25, moment: before_walking, text: "Either add 4 to your roll or move to any location."}
  text26: {kind: trial_card, serial: 26, moment: after_walking, text: "Roll and move again."}
  text27: {kind: trial_card, serial: 27, moment: after_walking, text: "Roll the dice and move again. Add 3 to your roll."}
  text28: {kind: trial_power, serial: 28, moment: after_walking, kid: ben, text: "Move to a location or take 1 more turn."}
  text29: {kind: trial_card, serial: 29, moment: instead_of_asking, text: "Ask a question about a random other location."}
  text30: {kind: trial_card, serial: 30, moment: instead_of_asking, text: "Ask two questions at once. Draw an intrigue card."}
  text31: {kind: trial_card, serial: 31, moment: instead_of_asking, text: "Draw an intrigue card, then ask a question about any location."}
  text32: {kind: trial_power, serial: 32, moment: instead_of_asking, kid: ben, text: "Players answer in reverse order. Ask two questions at once."}
  text33: {kind: trial_card, serial: 33, moment: when_asking, text: "Players answer in reverse order and draw an intrigue card."}
  text34: {kind: trial_card, serial: 34, moment: when_asking, text: "Make an opponent show a card to everyone."}
  text35: {kind: trial_card, serial: 35, moment: when_asking, text: "Leave the question unanswered."}
  text36: {kind: trial_power, serial: 36, moment: instead_of_answering, kid: ben, text: "Leave the question unanswered. Take 1 more turn."}
  text37: {kind: trial_card, serial: 37, moment: instead_of_answering, text: "Either leave the question unanswered or look at a random card held by an opponent."}
  text38: {kind: trial_card, serial: 38, moment: instead_of_answering, text: "Players answer in reverse order."}
  text39: {kind: trial_card, serial: 39, moment: when_another_is_shown, text: "Look at the card that was shown. Draw an intrigue card."}
  text40: {kind: trial_power, serial: 40, moment: when_another_is_shown, kid: ben, text: "Make the player who answered show a card to everyone."}
  text41: {kind: trial_card, serial: 41, moment: when_another_is_shown, text: "Look at the card that was shown or look at a random card held by the player who answered."}
  text42: {kind: trial_card, serial: 42, moment: when_you_are_shown, text: "Look at a random card held by the player who answered twice."}
  text43: {kind: trial_card, serial: 43, moment: when_you_are_shown, text: "Make the player who answered or an opponent show a card to everyone."}
  text44: {kind: trial_power, serial: 44, moment: when_you_are_shown, kid: ben, text: "For each opponent, if they are not the player who answered, look at a random card held by them."}
  text45: {kind: trial_card, serial: 45, moment: when_you_are_shown, text: "Ask a bonus question about any location."}
  text46: {kind: trial_card, serial: 46, moment: on_your_turn, text: "Set this card aside with the balloons."}
  text47: {kind: trial_card, serial: 47, moment: on_your_turn, text: "Draw an intrigue card."}
  text48: {kind: trial_power, serial: 48, moment: before_walking, kid: ben, text: "Add 6 to your roll."}
  text49: {kind: trial_card, serial: 49, moment: before_walking, text: "Roll the dice and move again."}
  text50: {kind: trial_card, serial: 50, moment: on_your_turn, text: "Move to any free place in town."}
  text51: {kind: trial_card, serial: 51, moment: on_your_turn, text: "Take 1 more turn."}
  text52: {kind: trial_power, serial: 52, moment: instead_of_asking, kid: ben, text: "Ask a question about any other location."}
  text53: {kind: trial_card, serial: 53, moment: instead_of_asking, text: "Ask two questions at once."}
  text54: {kind: trial_card, serial: 54, moment: when_another_is_shown, text: "Look at the card that was shown."}
  text55: {kind: trial_card, serial: 55, moment: when_another_is_shown, text: "Look at a random card held by the player who answered."}
  text56: {kind: trial_power, serial: 56, moment: on_your_turn, kid: ben, text: "Choose an opponent. Make it show a card to everyone twice."}
  text57: {kind: trial_card, serial: 57, moment: instead_of_asking, text: "Ask a question about a random location."}
  text58: {kind: trial_card, serial: 58, moment: instead_of_asking, text: "Ask a question about 2 locations."}
  text59: {kind: trial_card, serial: 59, moment: instead_of_asking, text: "Ask a question about up to 2 locations."}
  text60: {kind: trial_power, serial: 60, moment: instead_of_asking, kid: ben, text: "Ask a question about any number of locations."}
