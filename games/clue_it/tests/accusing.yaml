# yaml-language-server: $schema=../../../schemas/scenario.schema.json
given: {from: in_the_centre}

scenarios:
  you accuse aloud on entering the centre, and look at the envelope alone:
    covers: [C26]
    given: {from: four_players, variables: {ben.at: m9}}
    steps:
      - chance: [1, 2]
        choose: [roll, walk:centre, accuse, accuse:mike, accuse:sewer, accuse:paper_boat]
      - events: {2: [{rule: accusation_stated, values: {kid: mike, place: sewer, item: paper_boat}}]}
        sees: {0: [envelope]}
        does_not_see: {1: [envelope], 2: [envelope], 3: [envelope]}

  there is no accusing elsewhere:
    covers: [C26]
    given: {from: in_the_library}
    steps:
      - options: [question, pass]

  whoever declines must leave and come back:
    covers: [C26]
    given: {zones: {"kept[0]": [another_turn]}}
    steps:
      - choose: [play:another_turn, pass]
      - options: [roll]
      - chance: [6, 6]
        choose: roll
      - not_offered: [accuse, walk:centre]

  a right accusation wins:
    covers: [C27]
    given: {active: 2}
    steps:
      - choose: [accuse, accuse:stanley, accuse:sewer, accuse:paper_boat]
      - result: {reason: solved, winners: [2], scores: [0, 0, 1, 0]}
        sees: {0: [envelope]}

  a wrong accusation tells the others only that it was wrong:
    covers: [C28]
    steps:
      - choose: [accuse, accuse:stanley, accuse:sewer, accuse:bicycle]
      - result: none
        zones: {envelope: [stanley_rumor, sewer_rumor, paper_boat_rumor]}
        events: {1: [{type: declared, zone: envelope, has: not_all}]}
        does_not_see: {1: [envelope, "hand[0]"]}

  a wrong accusation forfeits a pending turn and every kept card:
    covers: [C28, C36]
    given: {zones: {"kept[0]": [another_turn, another_turn]}}
    steps:
      - choose: [play:another_turn, accuse, accuse:ben, accuse:sewer, accuse:bicycle]
      - {asked: 1, values: {active: 1}}

  a player who is out is skipped:
    covers: [C28]
    given: {variables: {seat_1.out: true, seat_2.out: true}}
    steps:
      - choose: pass
      - asked: 3

  a player who is out is summoned and answers, but draws and plays nothing:
    covers: [C28]
    given:
      from: in_the_library
      variables: {seat_1.out: true, seat_3.out: true}
      zones: {"kept[1]": [unanswered], "kept[3]": [peek], "personality[3]": [sharp_eyes]}
    steps:
      - choose: [question, name:beverly, name:paper_boat]
      - options: [show:beverly_rumor]
      - choose: show:beverly_rumor
      - {asked: 2, values: {beverly.at: library, count of deck: 23}}

  the pawn of a player who is out blocks no square:
    covers: [C28]
    given: {from: four_players, variables: {seat_1.out: true, beverly.at: m9}}
    steps:
      - chance: [1, 2]
        choose: roll
      - offered: [walk:m9]

  with two players the game goes on after a wrong accusation, and the other must still be right:
    covers: [C28, wrong_accusation_freezes]
    given: {from: two_players, phase: arrival}
    steps:
      - choose: [accuse, accuse:ben, accuse:sewer, accuse:bicycle]
      - {result: none, asked: 1}
      - chance: [1, 2, 1, 2]
        choose: [roll, walk:m9, pass]
      - asked: 1
      - choose: [roll, walk:centre, accuse, accuse:stanley, accuse:sewer, accuse:paper_boat]
      - result: {reason: solved, winners: [1]}

  when everyone is wrong nobody wins:
    covers: [C29]
    given: {variables: {seat_1.out: true, seat_2.out: true, seat_3.out: true}}
    steps:
      - choose: [accuse, accuse:stanley, accuse:quarry, accuse:paper_boat]
      - result: {reason: unsolved, winners: []}
        sees: {1: [envelope]}

  in the harder game you look at the leftovers or accuse, but not both:
    covers: [C9]
    given:
      options: {leftovers: hidden}
      zones: {face_down: [mike_rumor, photo_album_rumor, neibolt_house_rumor]}
    steps:
      - options: [look, accuse, pass]
      - choose: look
      - sees: {0: [face_down]}
        does_not_see: {1: [face_down]}
        asked: 1

  the leftovers can be seen only from the centre:
    covers: [C9]
    given: {from: in_the_library, options: {leftovers: hidden}, zones: {face_down: [mike_rumor]}}
    steps:
      - options: [question, pass]
