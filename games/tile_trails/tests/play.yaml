# yaml-language-server: $schema=../../../schemas/scenario.schema.json
# The first tile is a ford, whose trail runs north and south and whose stream runs east and west.
scenarios:
  a tile is turned to carry on a trail:
    steps:
      - chance: bend
      - options: [lay:bend:n1:1, lay:bend:n1:2, lay:bend:s1:0, lay:bend:s1:3]

  turns that look the same are one option:
    steps:
      - chance: brook
      - options: [lay:brook:w1:1, lay:brook:e1:1]

  a tile that can carry nothing on goes wherever its edges match:
    steps:
      - chance: [cairn, cairn, cairn]
      - choose: [lay:cairn:n1:2, pass, lay:cairn:s1:0, pass]
      - offered: [lay:cairn:n2:0, lay:cairn:n1e1:1]
        not_offered: [lay:cairn:n2:2, lay:cairn:e1:3, pass]

  a finished trail counts twice, and its camps split it:
    steps:
      - chance: [cairn, cairn]
      - choose: [lay:cairn:n1:2, "yes"]
      - values: {points(seat_0): 2, seat_0.camps: 3}
      - choose: lay:cairn:s1:0
      - values: {points(seat_0): 6}
      - choose: "yes"
      - values: {points(seat_0): 3, points(seat_1): 3}

  a camp scores for its trail and its stream, and the last tile ends the game:
    given: {zones: {stack: [spring, landing]}}
    steps:
      - choose: [lay:spring:e1:3, pass, lay:landing:w1:3, "yes"]
      - result: {winners: [1], scores: [0, 7]}
