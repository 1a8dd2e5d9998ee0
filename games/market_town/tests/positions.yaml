# yaml-language-server: $schema=../../../schemas/scenario.schema.json
positions:
  quiet_market:  # Every pile is there. Seat 0 is about to act, and seat 1 holds nothing that matters.
    options: {kingdom: all}
    phase: action
    zones:
      hand[0]: [copper]
      deck[0]: [silver, gold, manor, copper, cottage, copper, copper, copper, copper, copper]
      hand[1]: [copper, cottage, cottage, cottage, manor]
      deck[1]: [silver, copper, copper, copper, copper, copper]

  three_players:
    from: quiet_market
    players: 3
    zones:
      hand[2]: [silver, cottage]
      deck[2]: [cottage, copper, copper, copper, copper]
