# yaml-language-server: $schema=../../../schemas/scenario.schema.json
given: {from: quiet_market}

scenarios:
  Mail Coach hides two cards until the next turn:
    given:
      zones:
        hand[0]: [mail_coach, gold, castle]
    steps:
      - choose: [play:mail_coach, gold, castle, pass, pass]
      - zones: {"set_aside[0]": [gold, castle], "in_play[0]": [mail_coach]}
        does_not_see: {1: ["set_aside[0]"]}
      - choose: [pass, pass]
      - zones: {"hand[0]": [gold, castle, silver, gold, manor, copper, cottage, copper], "set_aside[0]": []}

  Town Wall stops Attacks until the next turn, and then gives a coin:
    given:
      zones:
        hand[0]: [town_wall]
        hand[1]: [bailiff]
        deck[1]: [copper, copper, bailiff, copper, copper, copper, copper, copper]
    steps:
      - choose: [play:town_wall, pass, pass, play:bailiff, pass]
      - asked: 0
        zones: {"discard_pile[0]": []}
        values: {seat_0.coins: 1}
      - choose: [pass, pass, play:bailiff, copper]
      - expect: count of hand[seat_0] is 4

  Brewery gives twice, and leaves play after the second turn:
    given:
      zones:
        hand[0]: [brewery]
    steps:
      - choose: play:brewery
      - values: {seat_0.coins: 2}
        zones: {"hand[0]": [silver]}
      - choose: [pass, pass, pass]
      - values: {seat_0.coins: 2, "count of hand[seat_0]": 6}
        zones: {"in_play[0]": [brewery]}
      - choose: [pass, pass]
      - zones: {"in_play[0]": []}
      - choose: [pass, pass]
      - values: {seat_0.coins: 0}
