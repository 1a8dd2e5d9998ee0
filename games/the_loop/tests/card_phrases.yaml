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

  a drawn card can be tested and used:
    covers: [draw_cards]
    given:
      zones: {"hand[tester]": [lucky_draw], "draw_pile[0]": [charge_previous]}
    steps:
      - choose: use:lucky_draw
      - values: {dawn_of_time.energy: 1, charge_previous.ready: false}

  a discarded card still has its dimension:
    covers: [cards_of_dimension]
    given:
      zones: {"hand[tester]": [burn_star, peek]}
    steps:
      - choose: [use:burn_star, peek]
      - values: {medieval.energy: 3}

  up to 3 energy is as much as there is:
    covers: [spend_energy]
    given:
      zones: {"hand[tester]": [spend_some]}
      variables: {medieval.energy: 1, medieval.rifts: 3}
    steps:
      - choose: [use:spend_some, 3]
      - values: {medieval.energy: 0, medieval.rifts: 2}

  an era with a vortex is picked:
    covers: [vortexes_in]
    given:
      zones: {"hand[tester]": [dive]}
      variables: {industrial.vortex: true}
    steps:
      - choose: use:dive
      - options: [industrial]
