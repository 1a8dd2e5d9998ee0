# yaml-language-server: $schema=../../../schemas/scenario.schema.json
scenarios:
  the box has every component:
    covers: [C1, C2]
    steps:
      - values:
          count of every kid: 7
          count of every item: 6
          count of every location: 9
          count of every rumor: 22
          count of every personality: 7
          count of every intrigue: 25
          library.rumor: library_rumor
      - expect:
          - all kid in every kid satisfy any card in every personality where card.kid is kid
          - all kid in [ben, beverly, bill, eddie, mike, richie, stanley] satisfy kid.rumor in undealt
          - all place in [sewer, neibolt_house, synagogue, library] satisfy place is a location
          - paper_boat is an item

  the centre has doors but no card, and passages join the corners:
    covers: [C3]
    steps:
      - values:
          neighbours of centre: [m9, i13, p13, l17]
          count of every mystery_square: 12
          each place in every location where place.passage: [sewer, neibolt_house, library, quarry]
          each place in every location where place.passage giving place.passage: [neibolt_house, sewer, quarry, library]
      - expect: not any card in every rumor where card.about is centre

  every piece starts in the centre, however few play:
    covers: [C5]
    given: {players: 2}
    steps:
      - choose: [pick:ben, pick:bill]
      - values: {count of each piece in every piece where piece.at is centre: 13}

  each player picks a free kid and takes that kid's power:
    covers: [C6]
    steps:
      - asked: 0
        choose: pick:richie
      - asked: 1
        options: [pick:ben, pick:beverly, pick:bill, pick:eddie, pick:mike, pick:stanley]
      - choose: pick:bill
      - zones: {"personality[0]": [motormouth], "personality[1]": [fast_bike]}

  chance fills the envelope, and nobody sees it:
    covers: [C7, envelope_not_random]
    given: {players: 2}
    steps:
      - chance: [mike_rumor, arcade_rumor, raincoat_rumor]
        choose: [pick:ben, pick:bill]
      - zones: {envelope: [mike_rumor, arcade_rumor, raincoat_rumor]}
        does_not_see: {0: [envelope], 1: [envelope]}
        no_events: {0: [{card: mike_rumor}, {card: arcade_rumor}, {card: raincoat_rumor}]}

  four players get four cards each, and three lie face up:
    covers: [C8, cards_undealt]
    given: {setup: {}}
    steps:
      - values: {"each player in seats giving count(hand[player])": [4, 4, 4, 4], count of face_up: 3}
        zones: {undealt: [], face_down: [], under_board: []}
        sees: {0: ["hand[0]", face_up]}
        does_not_see: {0: ["hand[1]", "hand[2]", "hand[3]"]}

  seven players get two cards each:
    covers: [C8, cards_undealt]
    given: {players: 7, setup: {}}
    steps:
      - expect: all player in seats satisfy count(hand[player]) is 2
        values: {count of face_up: 5, count of undealt: 0}

  in the harder game the leftovers lie face down:
    covers: [C9]
    given: {options: {leftovers: hidden}, setup: {}}
    steps:
      - values: {count of face_down: 3, count of face_up: 0}
        does_not_see: {0: [face_down]}

  the intrigue deck is face down, with the right copies:
    covers: [C10, C32]
    given: {setup: {}}
    steps:
      - values:
          count of deck: 25
          count of copies(red_balloon): 8
          count of copies(add_six): 3
          count of copies(unanswered): 3
          count of copies(another_turn): 2
          count of copies(go_anywhere): 3
          count of copies(peek): 2
          count of copies(show_everyone): 2
          count of copies(bonus_question): 2
        does_not_see: {0: [deck]}

  the highest roll starts, a "?" counts 0 and draws nothing, and those tied roll again:
    covers: [C4, C11]
    given: {players: 3}
    steps:
      - chance: [6, "?", 3, 4, 5, 2, 1, 2, 2, 2]
        choose: [pick:ben, pick:bill, pick:mike]
      - asked: 2
        values: {count of deck: 25, turn: 1}

  play goes clockwise:
    covers: [C11]
    given: {from: in_the_centre, active: 3}
    steps:
      - choose: pass
      - asked: 0
