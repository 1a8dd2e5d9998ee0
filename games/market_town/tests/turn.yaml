# yaml-language-server: $schema=../../../schemas/scenario.schema.json
given: {from: quiet_market}

scenarios:
  an Action card takes the turn's one Action:
    given:
      zones:
        hand[0]: [pawnshop, cooper, copper]
    steps:
      - options: [play:pawnshop, play:cooper, pass]
      - choose: play:pawnshop
      - expect: phase is "buy"
        offered: [play:copper]
        not_offered: [play:cooper]

  Treasures pay for one card, which goes to the discard pile:
    given:
      phase: buy
      zones:
        hand[0]: [copper, silver, cottage]
    steps:
      - choose: play_treasures
      - values: {seat_0.coins: 3}
        zones: {"hand[0]": [cottage]}
        offered: [buy:silver, buy:curse]
        not_offered: [buy:cooper]
      - choose: buy:silver
      - asked: 1
        zones: {"discard_pile[0]": [copper, silver, silver, cottage], "in_play[0]": []}

  no Treasure is played after buying:
    given:
      phase: buy
      zones:
        hand[0]: [silver, gold]
      variables: {seat_0.buys: 2}
    steps:
      - choose: [play:gold, buy:cottage]
      - values: {seat_0.coins: 1, seat_0.buys: 1}
        offered: [buy:copper]
        not_offered: [play, play_treasures, buy:cottage]

  an empty pile cannot be bought from:
    given:
      phase: buy
      zones:
        trash: [curse, curse, curse, curse, curse, curse, curse, curse, curse, curse]
    steps:
      - offered: [buy:copper]
        not_offered: [buy:curse]

  clean-up discards everything and draws five, and coins are not kept:
    given:
      phase: buy
      zones:
        hand[0]: [gold, manor]
    steps:
      - choose: [play:gold, pass]
      - zones: {"discard_pile[0]": [gold, manor], "hand[0]": [silver, gold, manor, copper, cottage]}
        values: {seat_0.coins: 0}
        sees: {1: ["discard_pile[0]"]}

  the discard pile is shuffled only once the deck is empty:
    given:
      phase: buy
      zones:
        deck[0]: [gold, castle]
        discard_pile[0]: [copper, copper, copper, copper]
    steps:
      - choose: pass
      - zones: {"hand[0]": [gold, castle, copper, copper, copper], "deck[0]": [copper, copper], "discard_pile[0]": []}

  a card that draws shuffles too, and draws no more than there are:
    given:
      zones:
        hand[0]: [herb_wife]
        deck[0]: []
        discard_pile[0]: [gold]
    steps:
      - choose: play:herb_wife
      - zones: {"hand[0]": [gold], "in_play[0]": [herb_wife]}
