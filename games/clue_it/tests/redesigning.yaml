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
      - values: {steps: 9, seat_0.extra_turns: 1}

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

  an extra turn that is drawn on another's turn goes to whoever drew it:
    given: {variables: {beverly.at: quarry}}
    steps:
      - chance: second_wind
        choose: [question, name:beverly, name:slingshot, show:slingshot_rumor]
      - {values: {active: 1, turn: 2}, choose: [stay, pass]}
      - {values: {active: 1, turn: 3}, choose: [passage:quarry, pass]}
      - values: {active: 2}

  two questions outside a location come to nothing:
    given: {from: in_the_centre, mods: [./new_cards], zones: {"kept[0]": [chatterbox]}}
    steps:
      - choose: play:chatterbox
      - options: [accuse, pass]

  rolling again replaces a roll that has not been walked:
    given: {phase: movement, zones: {"kept[0]": [second_try]}}
    steps:
      - chance: [1, 2, 3, 4]
        choose: [roll, play:second_try]
      - values: {steps: 7}

  a card for before asking takes the place of the roll, and cannot follow the question:
    given: {phase: movement, zones: {"kept[0]": [short_cut, second_try]}}
    steps:
      - choose: [play:short_cut, arcade]
      - {options: [question, pass], choose: [question, name:stanley, name:paper_boat]}
      - {asked: 0, options: [pass]}

  steps that a card adds count for the roll that it then makes:
    given: {from: four_players, mods: [./new_cards], zones: {"kept[0]": [head_start]}}
    steps:
      - chance: [1, 2, 3, 4]
        choose: [roll, walk:m9, play:head_start]
      - values: {steps: 9}

  steps that are drawn on another's turn give nobody a walk:
    steps:
      - chance: tailwind
        choose: [question, name:beverly, name:slingshot, show:slingshot_rumor]
      - values: {active: 1, steps: 0}
        no_events: {0: [{variable: rolled}]}

  what a card does to a question does not outlast the turn:
    given: {zones: {"kept[0]": [contrary]}}
    steps:
      - choose: [play:contrary, pass]
      - values: {active: 1, backwards: false, dropped: false}

  a hook sees each square that a pawn passes:
    given: {phase: movement, variables: {ben.at: l8}}
    steps:
      - chance: [1, 2]
        choose: [roll, walk:o8]
      - values: {passed: [m8, n8]}

  a walk takes in a square that is worth crossing when the roll is just long enough:
    given: {phase: movement, variables: {ben.at: m8}}
    steps:
      - chance: [1, 3]
        choose: [roll, walk:centre]
      - values: {passed: [m7, m9]}

  a roll that is one short of the detour goes the shortest way:
    given: {phase: movement, variables: {ben.at: m8}}
    steps:
      - chance: [1, 2]
        choose: [roll, walk:centre]
      - values: {passed: [m9]}
