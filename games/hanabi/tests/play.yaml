# yaml-language-server: $schema=../../../schemas/scenario.schema.json
given:
  zones:
    hand[0]: [red_1, red_5]
    hand[1]: [blue_5, green_2, blue_3]

scenarios:
  you see every hand but your own:
    steps:
      - sees: {0: [blue_5]}
        does_not_see: {1: [blue_5]}

  a hint marks each card that fits, and costs a token:
    steps:
      - choose: [hint_colour:seat1, colour:blue]
      - expect: [blue_5.told_colour is blue, hints is 7]

  a card played out of order burns a fuse:
    steps:
      - choose: "play:hand[0].2"
      - expect: [red_5 in discards, fuses is 2]
