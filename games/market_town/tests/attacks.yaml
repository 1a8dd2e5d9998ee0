# yaml-language-server: $schema=../../../schemas/scenario.schema.json
given: {from: quiet_market}

scenarios:
  Toll Keeper takes a Treasure, or sees a hand that has none:
    given:
      from: three_players
      zones:
        hand[0]: [toll_keeper]
        hand[2]: [castle, cottage]
    steps:
      - choose: [play:toll_keeper, copper]
      - zones: {"discard_pile[1]": [copper], "discard_pile[2]": []}
        values: {seat_0.coins: 2}
        events: {0: [{type: shown, card: castle}]}

  Gossip curses whoever does not discard two cards:
    given:
      from: three_players
      zones:
        hand[0]: [gossip]
    steps:
      - choose: play:gossip
      - asked: 1
      - choose: [yes, manor, copper]
      - asked: 2
      - choose: pass
      - zones: {"discard_pile[1]": [manor, copper], "discard_pile[2]": [curse], "hand[0]": [silver]}
        values: {seat_0.coins: 1}

  Pickpocket trashes a Silver from the top of a deck, but no Copper:
    given:
      from: three_players
      zones:
        hand[0]: [pickpocket]
        deck[2]: [copper, gold]
    steps:
      - choose: play:pickpocket
      - zones: {trash: [silver], "discard_pile[0]": [silver], "deck[2]": [copper, gold]}

  Bailiff cuts a hand to four, and gives everyone else a Copper:
    given:
      from: three_players
      zones:
        hand[0]: [bailiff]
    steps:
      - choose: [play:bailiff, manor]
      - zones: {"hand[0]": [silver, gold], "discard_pile[1]": [manor, copper], "hand[2]": [silver, cottage], "discard_pile[2]": [copper]}

  Watchdog guards its holder alone, and stays in the hand:
    given:
      from: three_players
      zones:
        hand[0]: [bailiff]
        hand[1]: [watchdog, copper]
    steps:
      - choose: play:bailiff
      - asked: 1
      - choose: watchdog
      - zones: {"hand[1]": [watchdog, copper], "discard_pile[1]": [], "discard_pile[2]": [copper]}

  Watchdog guards against one Attack at a time:
    given:
      zones:
        hand[0]: [bailiff, bailiff]
        hand[1]: [watchdog, copper]
      variables: {seat_0.actions: 2}
    steps:
      - choose: [play:bailiff, watchdog, play:bailiff, pass]
      - zones: {"discard_pile[1]": [copper]}

  Watchdog, when played, gives a Buy and a coin:
    given:
      zones:
        hand[0]: [watchdog]
    steps:
      - choose: play:watchdog
      - values: {seat_0.coins: 1, seat_0.buys: 2}

  Alarm Bell draws before the Attack, and does not stop it:
    given:
      zones:
        hand[0]: [toll_keeper]
        hand[1]: [alarm_bell, cottage]
    steps:
      - choose: [play:toll_keeper, alarm_bell, copper]
      - zones: {"hand[1]": [cottage, silver], "discard_pile[1]": [alarm_bell, copper]}

  Herb Wife trashes a Curse as it is gained:
    given:
      zones:
        hand[0]: [gossip]
        hand[1]: [herb_wife, copper]
    steps:
      - choose: [play:gossip, pass, herb_wife]
      - zones: {trash: [curse], "discard_pile[1]": [], "hand[1]": [herb_wife, copper]}
