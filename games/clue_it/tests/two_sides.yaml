# yaml-language-server: $schema=../../../schemas/scenario.schema.json
given: {from: two_players, phase: arrival, variables: {ben.at: library}}

positions:
  new_game: {setup: {}}
  a_team_in_the_library: {from: three_teams, phase: arrival, variables: {ben.at: library}}

scenarios:
  with two players six cards go under the board:
    covers: [C41, cards_undealt]
    given: {from: new_game, players: 2}
    steps:
      - values: {count of under_board: 6, "count of hand[0]": 6, "count of hand[1]": 6, count of face_up: 1}
        does_not_see: {0: [under_board], 1: [under_board]}

  with three teams six cards go under the board:
    covers: [C41]
    given: {from: new_game, players: 3, options: {teams: true}}
    steps:
      - values: {count of under_board: 6, "count of hand[2]": 4}

  three single players have no cards under the board:
    covers: [C41]
    given: {from: new_game, players: 3}
    steps:
      - values: {count of under_board: 0, "count of hand[2]": 6}

  when the other side cannot answer, you look at one by position and put it back:
    covers: [C42]
    steps:
      - choose: [question, name:stanley, name:paper_boat]
      - options: [look:1, look:2, look:3, look:4, look:5, look:6]
      - choose: look:4
      - sees: {0: [bill_rumor]}
        does_not_see: {0: [mike_rumor], 1: [under_board]}
        values: {"under_board[4]": bill_rumor, count of under_board: 6}

  an answer gives no look:
    covers: [C42]
    steps:
      - choose: [question, name:stanley, name:slingshot, show:slingshot_rumor]
      - values: {active: 1}

  nobody looks under the board after Unanswered:
    covers: [C42, C35]
    given: {zones: {"kept[1]": [unanswered]}}
    steps:
      - choose: [question, name:stanley, name:paper_boat, play:unanswered]
      - values: {active: 1}

  the look comes before the summoned player's draw:
    covers: [C42, C23]
    given: {variables: {seat_1.kid: stanley}}
    steps:
      - chance: peek
        choose: [question, name:stanley, name:paper_boat]
      - {zones: {"kept[1]": []}, choose: look:1}
      - zones: {"kept[1]": [peek]}

  each of Motormouth's questions can give a look:
    covers: [C42, C30f]
    given: {zones: {"personality[0]": [motormouth]}}
    steps:
      - choose: [play:motormouth, name:stanley, name:paper_boat, name:ben, name:bicycle, look:1, look:2]
      - sees: {0: [mike_rumor, photo_album_rumor]}

  a Bonus Question can give a look:
    covers: [C42, C40]
    given: {from: two_players}
    steps:
      - chance: [1, "?", bonus_question]
        choose: [roll, sewer, name:stanley, name:paper_boat, look:6]
      - sees: {0: [school_rumor]}

  with three teams one that is out still answers, and so there is no look:
    covers: [C42]
    given: {from: a_team_in_the_library, variables: {seat_2.out: true}}
    steps:
      - choose: [question, name:eddie, name:paper_boat, show:eddie_rumor]
      - values: {active: 1}

  with three teams you look when neither can answer:
    covers: [C42]
    given: {from: a_team_in_the_library, variables: {seat_2.out: true}}
    steps:
      - choose: [question, name:stanley, name:paper_boat]
      - offered: [look:1]

  with two seats nobody is offered Sharp Eyes, Second Opinion or Peek:
    covers: [C30b, C30g, C38]
    given: {zones: {"personality[0]": [second_opinion], "personality[1]": [sharp_eyes], "kept[1]": [peek]}}
    steps:
      - choose: [question, name:stanley, name:slingshot]
      - {asked: 1, options: [pass], choose: [pass, show:slingshot_rumor]}
      - values: {active: 1}
