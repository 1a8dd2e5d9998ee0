# yaml-language-server: $schema=../../../schemas/scenario.schema.json
given:
  setup: {chance: [jack, king]}

scenarios:
  a round has two raises at most:
    steps:
      - choose: [raise, raise]
      - options: [fold, call]

  a pair beats a higher card:
    steps:
      - chance: [jack]
        choose: [call, call, raise, call]
      - result: {reason: showdown, scores: [5, -5]}
