# yaml-language-server: $schema=../../../schemas/scenario.schema.json
given:
  setup: {chance: [jack, king]}

scenarios:
  a bluff that is not called wins, and stays hidden:
    steps:
      - choose: [bet, pass]
      - result: {winners: [0], scores: [1, -1]}
        does_not_see: {1: [jack]}

  a bet that is called goes to the higher card:
    steps:
      - choose: [pass, bet, bet]
      - result: {winners: [1], scores: [-2, 2]}
        sees: {0: [king]}
