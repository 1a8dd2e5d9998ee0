# yaml-language-server: $schema=../../../schemas/scenario.schema.json
scenarios:
  the dice that are kept stay, and there are two rerolls:
    steps:
      - chance: [2, 6, 2, 5, 1]
      - choose: reroll
      - options: [keep:1, keep:2, keep:5, keep:6, pass]
      - chance: [3, 2, 3]
        choose: [keep:2, keep:2, pass]
      - values: {dice: [2, 2, 2, 3, 3]}
      - chance: 3
        choose: [reroll, keep:2, keep:2, keep:3, keep:3]
      - not_offered: reroll
        values: {worth(full_house): 13, worth(threes): 9, worth(four_alike): 0, worth(choice): 13}

  five alike are a yacht and four alike, but no full house:
    steps:
      - chance: [4, 4, 4, 4, 4]
      - values: {worth(yacht): 50, worth(four_alike): 16, worth(full_house): 0, worth(fours): 20}

  a straight is five in a row:
    steps:
      - chance: [5, 3, 2, 4, 6]
      - values: {worth(big_straight): 30, worth(little_straight): 0}

  a box is filled once, even for nothing:
    given: {players: 1}
    steps:
      - chance: [1, 2, 3, 4, 6]
      - choose: score:yacht
      - not_offered: score:yacht
        values: {seat_0.entries: [0], round: 2}

  the game ends with the twelfth round:
    given: {players: 1, round: 12, variables: {seat_0.filled: [yacht], seat_0.entries: [50]}}
    steps:
      - chance: [1, 2, 3, 4, 6]
      - choose: score:choice
      - result: {scores: [66]}
