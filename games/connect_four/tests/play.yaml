# yaml-language-server: $schema=../../../schemas/scenario.schema.json
scenarios:
  a disc falls onto the one below:
    steps:
      - choose: [drop:4, drop:4]
      - expect: [d6.disc is 0, d5.disc is 1]

  a full column takes no more:
    steps:
      - choose: [drop:1, drop:1, drop:1, drop:1, drop:1, drop:1]
      - options: [drop:2, drop:3, drop:4, drop:5, drop:6, drop:7]
