# yaml-language-server: $schema=../.schemas/scenario.schema.json
# Each scenario arranges a position, makes some choices and says what must follow.
# "rulekit test" on the game's folder runs them. Seats count from 0.
scenarios:
  silver gives two coins:
    given:
      zones:
        hand[0]: [silver]
    steps:
      - choose: play:silver
      - expect: seat_0.coins is 2

  the first to twelve coins wins:
    given:
      zones:
        hand[0]: [gold]
      variables: {seat_0.coins: 8}
    steps:
      - choose: play:gold
      - result: {reason: rich, winners: [0]}

  a cart earns a coin for each apple where it goes:
    given:
      zones:
        hand[0]: [cart]
      variables: {mill.apples: 3}
    steps:
      - choose: play:cart
      - choose: mill
      - expect: seat_0.location is mill and seat_0.coins is 3
