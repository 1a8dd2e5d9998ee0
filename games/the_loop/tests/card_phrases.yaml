# Which cards a card's text means. The cards are in props/mod.yaml.
given: {from: action_phase}

scenarios:
  a card does not offer itself:
    covers: [your_cards]
    given:
      zones: {"hand[tester]": [swap, mend, zap]}
    steps:
      - choose: use:swap
      - options: [mend, zap]

  a borrowed card does not offer the card that is using it:
    covers: [your_cards]
    given:
      zones: {"hand[tester]": [borrow, mend], "hand[partner]": [swap]}
    steps:
      - choose: [use:borrow, swap]
      - options: [mend]

  a card that has been used can be discarded by the next:
    covers: [your_cards]
    given:
      zones: {"hand[tester]": [charge, swap]}
    steps:
      - choose: [use:charge, use:swap]
      - options: [charge]
