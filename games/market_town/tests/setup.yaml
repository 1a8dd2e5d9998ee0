# yaml-language-server: $schema=../../../schemas/scenario.schema.json
scenarios:
  each player starts with seven Coppers and three Cottages, five of them in hand:
    steps:
      - values:
          count of hand[seat_1]: 5
          count of deck[seat_1]: 5
          count of each card in cards_of(seat_1) where card in copies(copper): 7
          count of each card in cards_of(seat_1) where card in copies(cottage): 3
        does_not_see: {0: ["hand[1]", "deck[0]"]}

  the supply has the seven basic piles and ten kingdom piles:
    steps:
      - values:
          count of piles: 17
          count of each pile in piles where pile is a kingdom_card: 10

  the option puts every kingdom pile in the supply:
    given: {options: {kingdom: all}}
    steps:
      - expect: all card in every kingdom_card satisfy in_supply(card) is not empty

  two players have eight of each Victory card, and ten Curses:
    given: {options: {kingdom: all}}
    steps:
      - values:
          count of in_supply(first of cottage): 8
          count of in_supply(first of castle): 8
          count of in_supply(first of almshouse): 8
          count of in_supply(first of curse): 10
          count of in_supply(first of cooper): 10

  four players have twelve of each Victory card, and thirty Curses:
    given: {players: 4, options: {kingdom: all}}
    steps:
      - values:
          count of in_supply(first of cottage): 12
          count of in_supply(first of castle): 12
          count of in_supply(first of almshouse): 12
          count of in_supply(first of curse): 30

  the card that a mod adds is always in the supply:
    given: {mods: [fishmonger]}
    steps:
      - values: {count of piles: 18, count of in_supply(first of fishmonger): 10}

  the card that a mod adds is bought and played like any other:
    given:
      from: quiet_market
      mods: [fishmonger]
      zones:
        hand[0]: [fishmonger, silver]
    steps:
      - choose: [play:fishmonger, manor, play_treasures, buy:fishmonger]
      - zones: {"discard_pile[0]": [fishmonger, fishmonger, silver], "discard_pile[1]": [manor]}
