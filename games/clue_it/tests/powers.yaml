# yaml-language-server: $schema=../../../schemas/scenario.schema.json
given: {from: in_the_library}

scenarios:
  Local History asks about another location, and the pieces go there:
    covers: [C30a]
    given: {zones: {"personality[0]": [local_history]}}
    steps:
      - choose: play:local_history
      - not_offered: [library, centre]
      - choose: [school, name:stanley, name:paper_boat]
      - options: [show:school_rumor]
        values: {stanley.at: school, paper_boat.at: school, ben.at: library}
      - choose: show:school_rumor
      - values: {active: 1}

  Local History needs the right to ask:
    covers: [C30a]
    given: {from: in_the_centre, zones: {"personality[0]": [local_history]}}
    steps:
      - options: [accuse, pass]

  summoning yourself earns neither a card nor a stay:
    covers: [C30a]
    given: {zones: {"personality[0]": [local_history], "kept[0]": [another_turn]}}
    steps:
      - choose: [play:local_history, arcade, name:ben, name:paper_boat, play:another_turn, pass]
      - values: {ben.at: arcade, active: 0, count of deck: 24}
        options: [roll]

  Local History cannot bring you back to a location that you left this turn:
    covers: [C30a, C16]
    given: {phase: movement, zones: {"personality[0]": [local_history]}}
    steps:
      - choose: [passage:quarry, play:local_history, library]
      - options: [name:beverly, name:bill, name:eddie, name:mike, name:richie, name:stanley]

  a Bonus Question can name you and a location that you left, since nobody moves:
    covers: [C40, C16]
    given: {phase: movement}
    steps:
      - chance: [2, 3, bonus_question]
        choose: [roll, walk:r2, library, name:ben, name:paper_boat]
      - values: {ben.at: r2, rooms_left: [library]}

  Sharp Eyes sees a card that is shown to another:
    covers: [C30b]
    given: {zones: {"personality[3]": [sharp_eyes]}}
    steps:
      - choose: [question, name:stanley, name:slingshot, show:slingshot_rumor, play:sharp_eyes]
      - sees: {3: [slingshot_rumor]}
        does_not_see: {2: [slingshot_rumor]}

  Confidante sees a random card of whoever answered:
    covers: [C30c]
    given: {zones: {"personality[0]": [confidante]}}
    steps:
      - chance: barrens_rumor
        choose: [question, name:stanley, name:slingshot, show:slingshot_rumor, play:confidante]
      - sees: {0: [slingshot_rumor, barrens_rumor]}
        does_not_see: {0: [quarry_rumor], 2: [barrens_rumor]}

  Confidante can turn up the same card:
    covers: [C30c]
    given: {zones: {"personality[0]": [confidante]}}
    steps:
      - chance: slingshot_rumor
        choose: [question, name:stanley, name:slingshot, show:slingshot_rumor, play:confidante]
      - does_not_see: {0: [beverly_rumor, quarry_rumor, barrens_rumor]}

  Confidante is not offered when nobody answers:
    covers: [C30c]
    given: {zones: {"personality[0]": [confidante]}}
    steps:
      - choose: [question, name:stanley, name:paper_boat]
      - asked: 1

  Delivery Route goes anywhere, once a game:
    covers: [C30d]
    given: {from: four_players, zones: {"personality[0]": [delivery_route]}}
    steps:
      - choose: [play:delivery_route, sewer]
      - values: {ben.at: sewer}
        options: [question, roll, passage:neibolt_house, pass]
        zones: {"personality[0]": [], "turned_over[0]": [delivery_route]}

  Fast Bike rolls again after a rolled move, and each roll and move can draw:
    covers: [C30e, C14, C18]
    given: {from: four_players, variables: {ben.at: h8}, zones: {"personality[0]": [fast_bike]}}
    steps:
      - options: [roll]
      - chance: [1, 2, peek]
        choose: roll
      - not_offered: [play:fast_bike]
      - chance: [4, "?", unanswered]
        choose: [walk:i8, play:fast_bike]
      - not_offered: [pass, walk:n8]
      - choose: walk:m8
      - zones: {"kept[0]": [peek, unanswered]}
        options: [pass]

  after Fast Bike you cannot ask where the first move ended:
    covers: [C30e, C20]
    given: {from: four_players, zones: {"personality[0]": [fast_bike]}}
    steps:
      - chance: [2, 3, 1, 2]
        choose: [roll, walk:synagogue]
      - options: [question, play:fast_bike, pass]
      - choose: play:fast_bike
      - not_offered: [question, pass]

  Fast Bike can wait until after Go Anywhere, and both locations that you left stay shut:
    covers: [C30e, C37, C16]
    given: {phase: movement, zones: {"personality[0]": [fast_bike], "kept[0]": [go_anywhere]}}
    steps:
      - chance: [1, 2, 6, 6]
        choose: [roll, walk:r6, play:go_anywhere, synagogue, play:fast_bike]
      - offered: [walk:neibolt_house, walk:centre]
        not_offered: [walk:library, walk:synagogue]

  Fast Bike does not follow a passage:
    covers: [C30e]
    given: {from: four_players, variables: {ben.at: library}, zones: {"personality[0]": [fast_bike]}}
    steps:
      - choose: passage:quarry
      - options: [question, pass]

  Motormouth states two questions, and then each is answered:
    covers: [C30f]
    given: {zones: {"personality[0]": [motormouth]}}
    steps:
      - choose: [play:motormouth, name:eddie, name:paper_boat, name:stanley, name:slingshot]
      - values: {eddie.at: library, stanley.at: library, slingshot.at: library}
      - {asked: 2, choose: show:eddie_rumor}
      - {asked: 1, choose: show:slingshot_rumor}
      - values: {active: 1}

  Motormouth's questions each have their own reactions, and a summoned player draws once after both:
    covers: [C30f, C35, C38, C24]
    given: {zones: {"personality[0]": [motormouth], "kept[1]": [unanswered], "kept[3]": [peek]}}
    steps:
      - chance: add_six
        choose: [play:motormouth, name:bill, name:slingshot, name:bill, name:inhaler, play:unanswered]
      - {asked: 2, zones: {"kept[2]": []}}
      - choose: [show:inhaler_rumor, play:peek]
      - zones: {"kept[2]": [add_six]}
        sees: {3: [inhaler_rumor]}

  Second Opinion reverses the order for one question:
    covers: [C30g]
    given: {zones: {"personality[0]": [second_opinion]}}
    steps:
      - choose: [question, name:eddie, name:slingshot, play:second_opinion]
      - asked: 2
        events: {0: [{zone: "hand[3]", has: none}]}
      - choose: show:eddie_rumor
      - values: {answerers(seat_1): [2, 3, 0]}

  a power that is declined is kept:
    covers: [C30g]
    given: {zones: {"personality[0]": [second_opinion]}}
    steps:
      - choose: [question, name:eddie, name:slingshot, pass]
      - {asked: 1, zones: {"personality[0]": [second_opinion]}}
