# yaml-language-server: $schema=../../../schemas/scenario.schema.json
given: {from: four_players}

scenarios:
  a kept card is face down, and the others learn only that it can be kept:
    covers: [C31]
    steps:
      - chance: [1, "?", add_six]
        choose: roll
      - sees: {0: [add_six]}
        does_not_see: {1: ["kept[0]"]}
        events: {1: [{type: moved, to: "kept[0]", card: nothing}, {type: declared, zone: "kept[0]", has: none}]}

  whoever keeps any card is asked wherever one could be played:
    covers: [C31]
    given: {from: in_the_library, zones: {"kept[0]": [add_six], "kept[1]": [add_six], "kept[3]": [add_six]}}
    steps:
      - choose: [question, name:stanley, name:slingshot]
      - {asked: 1, options: [pass], choose: [pass, show:slingshot_rumor]}
      - {asked: 3, options: [pass], choose: pass}
      - {asked: 0, options: [play:add_six, pass], choose: pass}
      - values: {active: 1}

  an immediate card resolves on another's turn:
    covers: [C31, C39]
    given: {from: in_the_library}
    steps:
      - chance: show_everyone
        choose: [question, name:richie, name:slingshot, show:slingshot_rumor]
      - {asked: 3, options: [seat0, seat1, seat2], values: {active: 0}}

  you may play several cards, and each is discarded:
    covers: [C32]
    given: {zones: {"kept[0]": [add_six, another_turn, go_anywhere]}}
    steps:
      - choose: [play:another_turn, play:add_six, play:go_anywhere, arcade]
      - zones: {"kept[0]": [], discard: [add_six, another_turn, go_anywhere]}

  an empty deck gives nothing, and the discards never return:
    covers: [C32]
    given: {zones: {deck: [], discard: [peek]}}
    steps:
      - chance: [1, "?"]
        choose: roll
      - zones: {"kept[0]": [], discard: [peek]}

  the seventh balloon is only set aside:
    covers: [C33]
    given: {zones: {balloons: [red_balloon, red_balloon, red_balloon, red_balloon, red_balloon, red_balloon]}}
    steps:
      - chance: [1, "?", red_balloon]
        choose: roll
      - values: {count of balloons: 7}
        sees: {1: [balloons]}
        result: none

  the eighth balloon ends the game, and nobody wins:
    covers: [C33]
    given: {from: seven_balloons}
    steps:
      - chance: [1, "?", red_balloon]
        choose: roll
      - result: {reason: balloons, winners: []}

  Add Six is played before the roll or after it, and several add up:
    covers: [C34]
    given: {zones: {"kept[0]": [add_six, add_six, add_six]}}
    steps:
      - chance: [1, 2]
        choose: [play:add_six, roll]
      - {values: {steps: 9}, not_offered: [walk:library]}
      - choose: play:add_six
      - {values: {steps: 15}, choose: walk:library}
      - options: [question, play:add_six, pass]

  Add Six counts for one roll only:
    covers: [C34, C30e]
    given: {zones: {"kept[0]": [add_six], "personality[0]": [fast_bike]}}
    steps:
      - chance: [1, 2, 1, 2]
        choose: [play:add_six, roll, walk:m9, play:fast_bike]
      - values: {steps: 3}

  Unanswered ends the question, and says nothing about the hand:
    covers: [C35]
    given: {from: in_the_library, zones: {"kept[1]": [unanswered]}}
    steps:
      - choose: [question, name:eddie, name:slingshot, play:unanswered]
      - no_events: {0: [{type: declared}, {type: shown}, {rule: nobody_can_answer}]}
        values: {active: 1}

  Unanswered needs no match, and does not reach the next question:
    covers: [C35]
    given:
      from: in_the_library
      variables: {beverly.at: quarry}
      zones: {"kept[1]": [unanswered]}
    steps:
      - choose: [question, name:eddie, name:paper_boat, play:unanswered]
      - choose: [passage:library, question, name:eddie, name:paper_boat]
      - options: [show:eddie_rumor]

  each Another Turn gives one more turn after this one:
    covers: [C36]
    given: {variables: {ben.at: library}, zones: {"kept[0]": [another_turn, another_turn]}}
    steps:
      - choose: [play:another_turn, play:another_turn, passage:quarry, pass]
      - {values: {active: 0, turn: 2}, choose: [passage:library, pass]}
      - {values: {active: 0, turn: 3}, choose: [passage:quarry, pass]}
      - values: {active: 1}

  Go Anywhere takes the place of your move:
    covers: [C37]
    given: {variables: {ben.at: l8, beverly.at: m9, bill.at: sewer}, zones: {"kept[0]": [go_anywhere]}}
    steps:
      - choose: play:go_anywhere
      - offered: [sewer, centre, g2, h24]
        not_offered: [l8, m9]
      - choose: centre
      - options: [accuse, roll, pass]

  Go Anywhere can follow your move, and a "?" square draws:
    covers: [C37, C18]
    given: {zones: {"kept[0]": [go_anywhere]}}
    steps:
      - chance: [1, 2, peek]
        choose: [roll, walk:m9, play:go_anywhere, g2]
      - zones: {"kept[0]": [peek]}

  Go Anywhere after the roll gives the roll up:
    covers: [C37]
    given: {zones: {"kept[0]": [go_anywhere]}}
    steps:
      - chance: [1, 2]
        choose: [roll, play:go_anywhere, sewer]
      - options: [question, pass]

  Peek shows a third player the card, and everyone sees that it did:
    covers: [C38]
    given: {from: in_the_library, zones: {"kept[3]": [peek]}}
    steps:
      - choose: [question, name:stanley, name:slingshot, show:slingshot_rumor, play:peek]
      - sees: {3: [slingshot_rumor]}
        events: {2: [{card: peek}, {type: shown, card: nothing, to: [3]}]}
        does_not_see: {2: [slingshot_rumor]}

  neither the asker nor the answerer can peek:
    covers: [C38]
    given: {from: in_the_library, zones: {"kept[0]": [peek], "kept[1]": [peek]}}
    steps:
      - choose: [question, name:stanley, name:slingshot]
      - {options: [pass], choose: [pass, show:slingshot_rumor]}
      - {asked: 0, options: [pass], values: {phase: wrap_up}}

  Show Everyone can pick a player who is out, who chooses the card, and nobody peeks:
    covers: [C39, C28, C38]
    given: {variables: {seat_2.out: true}, zones: {"kept[1]": [peek]}}
    steps:
      - chance: [1, "?", show_everyone]
        choose: [roll, seat2]
      - asked: 2
        options: [show:bill_rumor, show:eddie_rumor, show:inhaler_rumor, show:school_rumor]
      - choose: show:school_rumor
      - sees: {0: [school_rumor], 1: [school_rumor], 3: [school_rumor]}
        asked: 0

  Bonus Question moves no piece, and then the turn goes on:
    covers: [C40]
    steps:
      - chance: [5, "?", bonus_question]
        choose: [roll, school, name:beverly, name:paper_boat, show:beverly_rumor]
      - values: {beverly.at: centre, paper_boat.at: centre, count of deck: 24}
      - choose: walk:synagogue
      - offered: [question]

  a Bonus Question on another's turn is answered from the drawer's left, with its reactions:
    covers: [C40, C30c, C30g, C35, C38]
    given:
      from: in_the_library
      zones: {"personality[2]": [second_opinion, confidante], "kept[3]": [unanswered, peek]}
    steps:
      - chance: bonus_question
        choose: [question, name:bill, name:slingshot, show:slingshot_rumor, pass]
      - {asked: 2, choose: [arcade, name:beverly, name:paper_boat]}
      - {asked: 2, options: [play:second_opinion, pass], choose: pass}
      - {asked: 3, options: [play:unanswered, pass], choose: pass}
      - {asked: 0, choose: show:arcade_rumor}
      - {asked: 3, options: [play:peek, pass], choose: pass}
      - {asked: 2, options: [play:confidante, pass], choose: pass}
      - values: {active: 1}

  Local History and Motormouth do not apply to a Bonus Question:
    covers: [C40]
    given: {variables: {ben.at: library}, zones: {"personality[0]": [local_history, motormouth]}}
    steps:
      - chance: [1, "?", bonus_question]
        choose: [roll, sewer, name:stanley, name:paper_boat]
      - options: [walk:r6, walk:v8]
