# yaml-language-server: $schema=../.schemas/scenario.schema.json
# Each scenario arranges a position, makes some choices and says what must follow.
# "rulekit test $game", with --mod and the mod's folder, runs them.
scenarios:
  the first turn is counted:
    given: {turn: 1}
    steps:
      - expect: turns_counted >= 1
