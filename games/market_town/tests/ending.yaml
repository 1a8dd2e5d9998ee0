# yaml-language-server: $schema=../../../schemas/scenario.schema.json
positions:
  no_cards:
    from: quiet_market
    phase: buy
    zones: {"hand[0]": [copper], "deck[0]": [], "hand[1]": [copper], "deck[1]": []}
  last_turn:
    from: no_cards
    active: 1
    turn: 120

scenarios:
  the market closes after the turn in which the last Castle goes:
    given:
      from: no_cards
      zones:
        trash: [castle, castle, castle, castle, castle, castle, castle]
        deck[1]: [manor, cottage, curse]
      variables: {seat_0.coins: 8, seat_0.buys: 2}
    steps:
      - choose: buy:castle
      - result: none
      - choose: pass
      - result: {reason: closed, winners: [0], scores: [6, 3]}

  two empty piles do not close it, and a third does:
    given:
      from: no_cards
      zones:
        trash:
          [manor, manor, manor, manor, manor, manor, manor, manor,
           almshouse, almshouse, almshouse, almshouse, almshouse, almshouse, almshouse, almshouse,
           curse, curse, curse, curse, curse, curse, curse, curse, curse]
    steps:
      - choose: pass
      - result: none
      - choose: [pass, buy:curse]
      - result: {winners: [0], scores: [0, -1]}

  it closes after sixty turns each, and those who are tied share the win:
    given: {from: no_cards, turn: 119}
    steps:
      - choose: pass
      - result: none
      - choose: [pass, pass]
      - result: {winners: [0, 1], scores: [0, 0]}

  VP tokens count, and so does a card wherever its owner has it:
    given:
      from: last_turn
      zones:
        hand[0]: [cottage]
        deck[0]: [manor]
        discard_pile[0]: [castle]
        set_aside[0]: [almshouse]
      variables: {seat_0.tokens: 2}
    steps:
      - choose: pass
      - result: {scores: [13, 0]}

  each Counting Room is worth 2 VP for every three of its owner's Golds:
    given:
      from: last_turn
      zones:
        deck[0]: [counting_room, counting_room, gold, gold, gold, gold]
        discard_pile[0]: [gold, gold, gold]
        deck[1]: [counting_room, gold, gold, gold, gold, gold]
    steps:
      - choose: pass
      - result: {scores: [8, 2]}
