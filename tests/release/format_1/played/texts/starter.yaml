# Card texts, and random positions to try them in.
format: 1
for: starter
options:
  trial: {min: 0, max: 999, default: 0, about: The serial of the text that is tried.}
  partner: {min: 0, max: 999, default: 0, about: The serial of a second text.}
kinds:
  trial_card: {is: card, fields: {serial: number}, starts_in: box}
change:
  setup: |
    for player in seats:
      as player: draw(hand_size)
    for card in every trial_card where card.serial is trial: move card to hand[0]
cards:
  text1: {kind: trial_card, serial: 1, text: "Gain a coin."}
  text2: {kind: trial_card, serial: 2, text: "Gain five coins."}
  text3: {kind: trial_card, serial: 3, numbers: {"steps": 4}, text: "Gain {steps} coins."}
  text4: {kind: trial_card, serial: 4, text: "Gain up to 3 coins."}
  text5: {kind: trial_card, serial: 5, text: "Gain 12 coins."}
  text6: {kind: trial_card, serial: 6, text: "Draw a card."}
  text7: {kind: trial_card, serial: 7, text: "Draw 4 cards."}
  text8: {kind: trial_card, serial: 8, text: "Draw up to 2 cards."}
  text9: {kind: trial_card, serial: 9, text: "Draw a card, gain 2 coins and draw a card."}
  text10: {kind: trial_card, serial: 10, text: "Either gain 1 coin, gain 2 coins or draw a card."}
  text11: {kind: trial_card, serial: 11, text: "Gain 1 coin and draw a card, or gain 3 coins."}
  text12: {kind: trial_card, serial: 12, text: "Gain up to 2 coins twice."}
  text13: {kind: trial_card, serial: 13, text: "Up to 3 times, gain 1 coin or draw a card."}
  text14: {kind: trial_card, serial: 14, text: "Draw a card unless Copper is Silver."}
  text15: {kind: trial_card, serial: 15, text: "Gain 4 coins."}
  text16: {kind: trial_card, serial: 16, text: "Gain 1 coin. Draw a card."}
  text17: {kind: trial_card, serial: 17, text: "Gain 2 coins and draw 2 cards."}
  text18: {kind: trial_card, serial: 18, text: "Gain 2 coins then draw 2 cards."}
  text19: {kind: trial_card, serial: 19, text: "Then, gain 2 coins."}
  text20: {kind: trial_card, serial: 20, text: "You may gain 2 coins."}
  text21: {kind: trial_card, serial: 21, text: "Gain 2 coins or draw 3 cards."}
  text22: {kind: trial_card, serial: 22, text: "Gain 2 coins, or draw 2 cards."}
  text23: {kind: trial_card, serial: 23, text: "Either gain 2 coins or draw 2 cards."}
  text24: {kind: trial_card, serial: 24, text: "Gain 2 coins 2 times."}
  text25: {kind: trial_card, serial: 25, text: "Gain 2 coins twice."}
  text26: {kind: trial_card, serial: 26, text: "2 times, gain 2 coins."}
  text27: {kind: trial_card, serial: 27, text: "Gain up to 2 coins."}
  text28: {kind: trial_card, serial: 28, text: "Gain 2 coins if this card is a card."}
