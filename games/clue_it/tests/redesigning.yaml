# yaml-language-server: $schema=../../../schemas/scenario.schema.json
# A designer's changes need no new rule. All of these share one changed game.
given:
  from: in_the_library
  mods: [./new_cards]

scenarios:
  a changed sentence changes the card:
    given: {phase: movement, zones: {"kept[0]": [add_six]}}
    steps:
      - choose: play:add_six
      - values: {steps: 9, extra_turns: 1}

  a new card is offered at its moment, where no kept card was before:
    given: {zones: {"kept[0]": [loose_lips]}}
    steps:
      - chance: barrens_rumor
        choose: [question, name:stanley, name:slingshot, show:slingshot_rumor, play:loose_lips]
      - sees: {0: [barrens_rumor]}

  a new immediate card resolves when drawn:
    given: {phase: movement}
    steps:
      - chance: [1, "?", windfall, peek, unanswered]
        choose: roll
      - zones: {"kept[0]": [peek, unanswered], discard: [windfall]}

  a hook sees each square that a pawn passes:
    given: {phase: movement, variables: {ben.at: l8}}
    steps:
      - chance: [1, 2]
        choose: [roll, walk:o8]
      - values: {passed: [m8, n8]}
