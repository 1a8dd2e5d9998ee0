# yaml-language-server: $schema=../../../schemas/scenario.schema.json
# A roll of [1, "?"] is a single step. The deck is emptied where its card would only be in the way.
given: {from: four_players}

scenarios:
  a player must move:
    covers: [C12, anyone_can_stay]
    given: {variables: {ben.at: arcade}}
    steps:
      - options: [roll]
      - chance: [2, 3]
        choose: roll
      - not_offered: [pass, stay, question, walk:arcade]

  a summoned player may stay and ask:
    covers: [C12, C20, summoned_cannot_stay]
    given: {from: in_the_library, zones: {deck: []}}
    steps:
      - choose: [question, name:beverly, name:paper_boat, show:beverly_rumor]
      - asked: 1
        options: [roll, passage:quarry, stay]
      - choose: stay
      - options: [question, pass]

  the right to stay lapses after one turn:
    covers: [C12, anyone_can_stay]
    given: {from: two_players, variables: {ben.at: arcade, seat_0.summoned: true, beverly.at: library}}
    steps:
      - choose: [stay, pass, passage:quarry, pass]
      - asked: 0
        options: [roll]

  a passage takes no roll, and lets you ask at its end:
    covers: [C13, C20]
    given: {variables: {ben.at: sewer}}
    steps:
      - options: [roll, passage:neibolt_house]
      - choose: passage:neibolt_house
      - values: {ben.at: neibolt_house}
        options: [question, pass]
        no_events: {0: [{type: rolled}]}

  there is no passage and no staying after a roll:
    covers: [C13, passage_after_rolling]
    given: {variables: {ben.at: library, seat_0.summoned: true}}
    steps:
      - chance: [2, 3]
        choose: roll
      - not_offered: [passage:quarry, stay, roll]

  there is no passage from the location that you walk into:
    covers: [C13, passage_after_rolling]
    given: {variables: {ben.at: r7}}
    steps:
      - chance: [2, 3]
        choose: [roll, walk:library]
      - options: [question, pass]

  a rolled "?" draws a card at once, and you move by the other die:
    covers: [C4, C14, C31]
    steps:
      - chance: [1, "?", peek]
        choose: roll
      - zones: {"kept[0]": [peek]}
        options: [walk:m9, walk:i13, walk:p13, walk:l17]

  steps are never diagonal:
    covers: [C15]
    given: {variables: {ben.at: l8}, zones: {deck: []}}
    steps:
      - chance: [1, "?"]
        choose: roll
      - options: [walk:l7, walk:k8, walk:m8, walk:l9]

  you need not use every step, and cannot end where you began:
    covers: [C15]
    given: {variables: {ben.at: l8}}
    steps:
      - chance: [2, 2]
        choose: roll
      - offered: [walk:m8, walk:n8, walk:o8, walk:p8]
        not_offered: [walk:l8, walk:p9]

  leaving and entering cost a step each:
    covers: [C15]
    steps:
      - chance: [2, 3]
        choose: roll
      - offered: [walk:synagogue, walk:arcade, walk:r11]
        not_offered: [walk:pharmacy]

  a location is entered only by a door:
    covers: [C15]
    given: {variables: {ben.at: k7}, zones: {deck: []}}
    steps:
      - chance: [1, "?"]
        choose: roll
      - options: [walk:j7, walk:l7, walk:k8]

  with nowhere to go the move and the question are lost:
    covers: [C15]
    given: {variables: {ben.at: library, beverly.at: r6, bill.at: v8}, zones: {deck: []}}
    steps:
      - chance: [1, "?"]
        choose: roll
      - options: [stand_still]
      - choose: stand_still
      - options: [pass]
        values: {ben.at: library}

  you cannot leave by one door and come back by another:
    covers: [C16, leave_and_reenter]
    given: {variables: {ben.at: library}}
    steps:
      - chance: [6, 6]
        choose: roll
      - offered: [walk:r6, walk:v8]
        not_offered: [walk:library]

  no second move goes back to a location that you left:
    covers: [C16, leave_and_reenter]
    given: {variables: {ben.at: library}, zones: {"personality[0]": [fast_bike], "kept[0]": [go_anywhere]}}
    steps:
      - chance: [2, 2, 2, 2]
        choose: [roll, walk:r6, play:fast_bike]
      - not_offered: [walk:library]
      - choose: [walk:r7, play:go_anywhere]
      - offered: [quarry, r6]
        not_offered: [library]

  you can go back on your next turn:
    covers: [C16]
    given: {variables: {ben.at: library}, zones: {"kept[0]": [another_turn]}}
    steps:
      - choose: [passage:quarry, play:another_turn, pass]
      - offered: [passage:library]

  a walk cannot go through a location, and ends on entering one:
    covers: [C17, walking_goes_on]
    given: {variables: {ben.at: h3}}
    steps:
      - chance: [2, 2]
        choose: roll
      - not_offered: [walk:q3, walk:l7]
      - choose: walk:synagogue
      - options: [question, pass]

  a walk ends on a "?" square, which draws a card:
    covers: [C18, C31]
    given: {variables: {ben.at: h8}}
    steps:
      - chance: [1, 2, peek]
        choose: roll
      - offered: [walk:i8, walk:j7]
        not_offered: [walk:j8, walk:k8]
      - choose: walk:i8
      - zones: {"kept[0]": [peek]}
        options: [pass]

  an occupied square is passed but not ended on, even a "?":
    covers: [C19]
    given: {variables: {ben.at: h8, beverly.at: i8}}
    steps:
      - chance: [1, 2]
        choose: roll
      - not_offered: [walk:i8]
      - choose: walk:k8
      - values: {count of deck: 25}

  pawns in the doorways trap nobody:
    covers: [C19, doorway_traps]
    given: {variables: {ben.at: library, beverly.at: r6, bill.at: v8}}
    steps:
      - chance: [1, 2]
        choose: roll
      - offered: [walk:r7, walk:v9]
        not_offered: [walk:r6, walk:v8, stand_still]

  a location holds any number of pawns:
    covers: [C19]
    given: {variables: {ben.at: r7, beverly.at: library, bill.at: library}}
    steps:
      - chance: [1, 2]
        choose: roll
      - offered: [walk:library]

  a summoned pawn frees its old square:
    covers: [C19, C21, summoned_still_blocks]
    given: {from: in_the_library, variables: {bill.at: m9}, zones: {deck: []}}
    steps:
      - chance: [1, 2]
        choose: [question, name:bill, name:slingshot, show:slingshot_rumor, roll]
      - offered: [walk:m9]
