# yaml-language-server: $schema=../../../schemas/scenario.schema.json
scenarios:
  three in a line win:
    steps:
      - choose: [mark:a1, mark:a2, mark:b2, mark:a3, mark:c3]
      - result: {reason: three_in_a_line, winners: [0], scores: [1, -1]}

  a line made with the last square is a win, not a draw:
    steps:
      - choose: [mark:a1, mark:b1, mark:c1, mark:a2, mark:b2, mark:c2, mark:b3, mark:a3, mark:c3]
      - result: {reason: three_in_a_line}
