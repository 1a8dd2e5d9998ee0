# yaml-language-server: $schema=../../../schemas/scenario.schema.json
given: {from: in_the_library}

scenarios:
  a question names any kid and item, and the location that you are in:
    covers: [C20, names_another_location]
    steps:
      - choose: question
      - options: [name:ben, name:beverly, name:bill, name:eddie, name:mike, name:richie, name:stanley]
      - choose: name:ben
      - options: [name:paper_boat, name:bicycle, name:inhaler, name:photo_album, name:raincoat, name:slingshot]
      - choose: name:bicycle
      - events:
          3: [{rule: question_stated, values: {asker: 0, kid: ben, item: bicycle, place: library}}]

  there is no asking in the centre:
    covers: [C3, C20]
    given: {from: in_the_centre}
    steps:
      - options: [accuse, pass]

  there is no asking on a square:
    covers: [C20]
    given: {variables: {ben.at: r6}}
    steps:
      - options: [pass]

  only where you ended lets you ask:
    covers: [C20]
    given: {zones: {"kept[0]": [go_anywhere]}}
    steps:
      - choose: [play:go_anywhere, m9]
      - options: [pass]

  the named pawn and item come, and stay:
    covers: [C21]
    steps:
      - choose: [question, name:stanley, name:slingshot, show:slingshot_rumor]
      - values: {stanley.at: library, slingshot.at: library, turn: 2}

  a player with a match must show exactly one, of their choice:
    covers: [C22, can_decline_to_show]
    steps:
      - choose: [question, name:eddie, name:inhaler]
      - asked: 2
        options: [show:eddie_rumor, show:inhaler_rumor]
      - choose: show:inhaler_rumor
      - sees: {0: [inhaler_rumor]}
        does_not_see: {0: [eddie_rumor]}

  everyone sees who could not answer and who showed, but only the asker sees the card:
    covers: [C22]
    steps:
      - choose: [question, name:eddie, name:inhaler, show:eddie_rumor]
      - events:
          3:
            - {type: declared, zone: "hand[1]", has: none, cards: [eddie_rumor, inhaler_rumor, library_rumor]}
            - {type: declared, zone: "hand[2]", has: some}
            - {type: chose, seat: 2, option: nothing}
            - {type: shown, zone: "hand[2]", card: nothing, to: [0]}
        does_not_see: {1: [eddie_rumor], 3: [eddie_rumor, shown_card]}
        values: {shown_card: nothing}

  answers start on the asker's left, and the first card ends the question:
    covers: [C22]
    given: {active: 2, variables: {bill.at: quarry}}
    steps:
      - choose: [question, name:stanley, name:bicycle]
      - asked: 0
      - choose: show:bicycle_rumor
      - no_events: {2: [{zone: "hand[1]"}]}
        values: {active: 3}

  kids whom nobody plays are not polled:
    covers: [C22, unplayed_kids_polled]
    given: {from: three_teams, phase: arrival, variables: {ben.at: library}}
    steps:
      - values: {answerers(seat_0): [1, 2]}
      - choose: [question, name:stanley, name:paper_boat]
      - asked: 0
        no_events: {0: [{type: declared, zone: "hand[0]"}]}

  when nobody can answer the turn is over:
    covers: [C23]
    steps:
      - choose: [question, name:stanley, name:paper_boat]
      - events: {2: [{zone: "hand[1]", has: none}, {zone: "hand[2]", has: none}, {zone: "hand[3]", has: none}]}
        asked: 1
        values: {turn: 2}

  after asking, only the cards for any time on your turn can be played:
    covers: [C20, C23, walking_goes_on]
    given: {zones: {"kept[0]": [another_turn, go_anywhere, add_six], "personality[0]": [delivery_route]}}
    steps:
      - choose: [question, name:stanley, name:paper_boat]
      - asked: 0
        options: [play:add_six, play:another_turn, play:go_anywhere, play:delivery_route, pass]

  after an answer come the onlookers, the asker's power, the draw and Another Turn:
    covers: [C23]
    given:
      zones:
        personality[0]: [confidante]
        kept[0]: [another_turn]
        personality[1]: [sharp_eyes]
        kept[3]: [peek]
    steps:
      - chance: add_six
        choose: [question, name:bill, name:paper_boat, show:bill_rumor]
      - {asked: 1, options: [play:sharp_eyes, pass], choose: pass}
      - {asked: 3, options: [play:peek, pass], choose: pass}
      - {asked: 0, options: [play:confidante, pass], zones: {"kept[2]": []}, choose: pass}
      - {asked: 0, options: [play:another_turn, pass], zones: {"kept[2]": [add_six]}}

  a summoned player draws once the question is over:
    covers: [C24, C31]
    steps:
      - chance: peek
        choose: [question, name:richie, name:slingshot]
      - zones: {"kept[3]": []}
      - choose: show:slingshot_rumor
      - zones: {"kept[3]": [peek]}

  a summoned player draws even if nobody answers:
    covers: [C24]
    given: {variables: {seat_3.kid: stanley}}
    steps:
      - chance: peek
        choose: [question, name:stanley, name:paper_boat]
      - zones: {"kept[3]": [peek]}

  a pawn that was already there earns no card and no right to stay:
    covers: [C12, C24]
    given: {variables: {beverly.at: library}}
    steps:
      - choose: [question, name:beverly, name:paper_boat, show:beverly_rumor]
      - values: {count of deck: 25}
        options: [roll, passage:quarry]

  a player keeps track of their own cards, the face-up cards and those shown:
    covers: [C25]
    steps:
      - chance: [1, 2]
        choose: [question, name:eddie, name:paper_boat, show:eddie_rumor, roll, walk:m9, pass]
      - sees: {0: ["hand[0]", face_up, eddie_rumor]}
        does_not_see: {0: [bill_rumor, envelope]}
