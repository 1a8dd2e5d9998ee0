# yaml-language-server: $schema=../../../schemas/scenario.schema.json
given:
  players: 2
  setup: skip
  variables: {d1_6.owner: 0, b3_6.owner: 1, d1.yields: stone, d1.number: 2, c2.yields: wool, c2.number: 2}

scenarios:
  each land with the number rolled gives to the posts on its corners, and twice to a hall:
    given: {variables: {d1_6.building: hall}}
    steps:
      - chance: 2
      - zones: {"wares[0]": [stone_ware, stone_ware, wool_ware, wool_ware], "wares[1]": []}

  on a six everyone takes a good:
    steps:
      - chance: 6
      - choose: [take:salt, take:timber]
      - zones: {"wares[0]": [salt_ware], "wares[1]": [timber_ware]}

  a post needs a path, and keeps away from other posts:
    given:
      phase: business
      zones: {"wares[0]": [timber_ware, timber_ware, timber_ware, stone_ware, stone_ware, wool_ware, salt_ware]}
    steps:
      - offered: [lay_path:d1_5, lay_path:d1_7, lay_path:c2_3]
        not_offered: [lay_path:d1_3, set_up_post]
      - choose: lay_path:d1_5
      - not_offered: set_up_post
      - choose: [lay_path:d1_3, set_up_post:d1_2]
      - values: {points(seat_0): 2, "count of wares[seat_0]": 0}

  the market swaps three for one:
    given: {phase: business, zones: {"wares[0]": [wool_ware, wool_ware, wool_ware]}}
    steps:
      - options: [swap:wool:timber, swap:wool:stone, swap:wool:salt, pass]
      - choose: swap:wool:salt
      - zones: {"wares[0]": [salt_ware]}

  an offer is countered, and the counteroffer accepted:
    given:
      phase: business
      zones: {"wares[0]": [wool_ware, wool_ware], "wares[1]": [salt_ware, stone_ware]}
    steps:
      - choose: [bargain:seat1, offer:wool_ware, offer:salt, pass]
      - asked: 1
        options: [accept, decline, counter]
      - choose: [counter, offer:salt_ware, offer:wool, offer:wool, pass]
      - asked: 0
      - choose: accept
      - zones: {"wares[0]": [salt_ware], "wares[1]": [wool_ware, wool_ware, stone_ware]}
        not_offered: bargain

  an offer that is declined changes nothing:
    given: {phase: business, zones: {"wares[0]": [wool_ware], "wares[1]": [salt_ware]}}
    steps:
      - choose: [bargain:seat1, offer:wool_ware, offer:salt, pass, decline]
      - zones: {"wares[0]": [wool_ware], "wares[1]": [salt_ware]}

  the round is played out once someone reaches the goal:
    given: {phase: business, set: tables.goal.2=1, variables: {b3_6.building: hall}}
    steps:
      - chance: 1
        choose: pass
      - result: none
      - choose: pass
      - result: {winners: [1], scores: [1, 2]}
