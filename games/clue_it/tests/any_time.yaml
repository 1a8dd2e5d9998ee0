# yaml-language-server: $schema=../../../schemas/scenario.schema.json
# The cards that can be played at any time on your turn, at each step of it.
# Nobody can answer a question about Stanley and the paper boat in the library.
given: {from: in_the_library}

positions:
  about_to_move: {from: four_players, variables: {ben.at: library}}

scenarios:
  all four are offered before the roll, after it, after the walk and after the question:
    covers: [C30d, C34, C36, C37]
    given:
      from: four_players
      zones: {"kept[0]": [add_six, another_turn, go_anywhere], "personality[0]": [delivery_route]}
    steps:
      - offered: &all_four [play:add_six, play:another_turn, play:go_anywhere, play:delivery_route]
      - {chance: [2, 3], choose: roll, offered: *all_four}
      - {choose: walk:synagogue, offered: *all_four}
      - {choose: [question, name:stanley, name:paper_boat, show:synagogue_rumor], offered: *all_four}

  Go Anywhere before the roll leaves you one roll:
    covers: [C37, C16]
    given: {from: about_to_move, zones: {"kept[0]": [go_anywhere]}}
    steps:
      - choose: [play:go_anywhere, r7]
      - options: [roll, pass]
      - chance: [2, 3]
        choose: roll
      - {not_offered: [walk:library, roll, pass], choose: walk:pharmacy}
      - options: [question, pass]

  Go Anywhere before the roll leaves you one passage:
    covers: [C37, C13]
    given: {from: four_players, zones: {"kept[0]": [go_anywhere]}}
    steps:
      - choose: [play:go_anywhere, library, passage:quarry]
      - options: [question, pass]

  the passage does not lead back to where Go Anywhere took you from:
    covers: [C37, C16]
    given: {from: about_to_move, zones: {"kept[0]": [go_anywhere]}}
    steps:
      - choose: [play:go_anywhere, quarry]
      - options: [question, roll, pass]

  asking gives up the roll that Go Anywhere left you:
    covers: [C37, C23, walking_goes_on]
    given: {from: four_players, zones: {"kept[0]": [go_anywhere, peek]}}
    steps:
      - choose: [play:go_anywhere, library, question, name:stanley, name:paper_boat]
      - {asked: 0, options: [pass]}

  Go Anywhere gives up the right to stay:
    covers: [C37, C12]
    given: {from: about_to_move, variables: {seat_0.summoned: true}, zones: {"kept[0]": [go_anywhere]}}
    steps:
      - choose: [play:go_anywhere, m9]
      - options: [roll, pass]

  Go Anywhere after a passage brings no roll, and no way back:
    covers: [C37, C16]
    given: {from: about_to_move, zones: {"kept[0]": [go_anywhere]}}
    steps:
      - choose: [passage:quarry, play:go_anywhere]
      - {not_offered: [library, quarry], choose: sewer}
      - options: [question, pass]

  Go Anywhere after staying asks where it ends:
    covers: [C37, C12, C20]
    given: {from: about_to_move, variables: {seat_0.summoned: true}, zones: {"kept[0]": [go_anywhere]}}
    steps:
      - choose: [stay, play:go_anywhere, sewer]
      - options: [question, pass]

  Go Anywhere after an answer leads to no second question, and no stay:
    covers: [C37, C20, C23]
    given: {zones: {"kept[0]": [go_anywhere, another_turn], "personality[0]": [motormouth, local_history]}}
    steps:
      - choose: [question, name:stanley, name:slingshot, show:slingshot_rumor, play:go_anywhere, arcade]
      - {options: [play:another_turn, pass], choose: [play:another_turn, pass]}
      - {values: {active: 0, ben.at: arcade}, options: [roll]}

  entering the centre after a question that nobody answered gives no accusation and no look:
    covers: [C30d, C23, C26, C9]
    given:
      options: {leftovers: hidden}
      zones: {face_down: [mike_rumor], "personality[0]": [delivery_route], "kept[0]": [another_turn]}
    steps:
      - choose: [question, name:stanley, name:paper_boat, play:delivery_route, centre]
      - {options: [play:another_turn, pass], choose: [play:another_turn, pass]}
      - {values: {active: 0, ben.at: centre}, options: [roll]}

  a move can follow an Unanswered card:
    covers: [C37, C35]
    given: {zones: {"kept[0]": [go_anywhere], "kept[1]": [unanswered]}}
    steps:
      - choose: [question, name:stanley, name:slingshot, play:unanswered, play:go_anywhere, sewer]
      - {values: {ben.at: sewer}, options: [pass]}

  a move can follow a look at the leftovers, but not back into the centre:
    covers: [C34, C37, C9, C16]
    given:
      from: in_the_centre
      options: {leftovers: hidden}
      zones: {face_down: [mike_rumor], "kept[0]": [add_six, go_anywhere]}
    steps:
      - choose: [look, play:add_six, walk:synagogue]
      - {options: [play:go_anywhere, pass], choose: play:go_anywhere}
      - not_offered: [centre]

  with two sides the move comes after the look under the board:
    covers: [C37, C42, C23]
    given: {from: two_players, phase: arrival, variables: {ben.at: library}, zones: {"kept[0]": [go_anywhere]}}
    steps:
      - choose: [question, name:stanley, name:paper_boat, look:1, play:go_anywhere, sewer]
      - options: [pass]

  the summoned draw before the asker moves on:
    covers: [C23, C24]
    given: {zones: {"kept[0]": [go_anywhere]}}
    steps:
      - chance: peek
        choose: [question, name:beverly, name:paper_boat, show:beverly_rumor]
      - {zones: {"kept[1]": [peek]}, options: [play:go_anywhere, pass]}

  a "?" square draws after the question, and the card can be played at once:
    covers: [C37, C18, C32]
    given: {zones: {"kept[0]": [go_anywhere]}}
    steps:
      - chance: add_six
        choose: [question, name:stanley, name:paper_boat, play:go_anywhere, g2]
      - options: [play:add_six, pass]

  a Bonus Question that is drawn after the question is asked:
    covers: [C37, C40]
    given: {zones: {"kept[0]": [go_anywhere]}}
    steps:
      - chance: bonus_question
        choose: [question, name:stanley, name:paper_boat, play:go_anywhere, g2, school, name:mike, name:bicycle]
      - options: [show:school_rumor]

  summoning yourself shuts the location that you were in:
    covers: [C16, C30a, C37]
    given: {zones: {"kept[0]": [go_anywhere], "personality[0]": [local_history]}}
    steps:
      - choose: [play:local_history, arcade, name:ben, name:paper_boat, play:go_anywhere]
      - {offered: [sewer], not_offered: [library, arcade]}

  Add Six after walking walks up to 6 more, and steps left over are gone:
    covers: [C34]
    given: {from: four_players, variables: {ben.at: b9}, zones: {"kept[0]": [add_six]}}
    steps:
      - chance: [6, 6]
        choose: [roll, walk:c9, play:add_six]
      - {offered: [walk:d9, walk:i9], not_offered: [walk:j9, walk:c9, roll, pass]}

  two Add Sixes after walking make one walk of 12, and you ask where it ends:
    covers: [C34, C20]
    given: {from: four_players, variables: {ben.at: b9}, zones: {"kept[0]": [add_six, add_six]}}
    steps:
      - chance: [1, 2]
        choose: [roll, walk:c9, play:add_six, play:add_six]
      - {offered: [walk:o9], not_offered: [walk:p9], choose: walk:barrens}
      - options: [question, pass]

  Add Six walks on into the centre, where you may accuse:
    covers: [C34, C26]
    given: {from: four_players, variables: {ben.at: h9}, zones: {"kept[0]": [add_six]}}
    steps:
      - chance: [1, 2]
        choose: [roll, walk:k9, play:add_six, walk:centre]
      - options: [accuse, pass]

  Add Six after a passage walks out, and you cannot ask until it is walked:
    covers: [C34, C16, C20]
    given: {from: about_to_move, zones: {"kept[0]": [add_six]}}
    steps:
      - choose: [passage:quarry, play:add_six]
      - {not_offered: [question, walk:quarry, passage, roll, pass], choose: walk:school}
      - options: [question, pass]

  Add Six after staying walks out, and one played before staying is lost:
    covers: [C34, C12]
    given: {from: about_to_move, variables: {seat_0.summoned: true}, zones: {"kept[0]": [add_six, add_six]}}
    steps:
      - choose: [play:add_six, stay, play:add_six]
      - {values: {steps: 6}, offered: [walk:r6], not_offered: [walk:library]}

  Add Six after a question must be walked, and leads to no second question:
    covers: [C34, C23]
    given: {zones: {"kept[0]": [add_six]}}
    steps:
      - choose: [question, name:stanley, name:paper_boat, play:add_six]
      - {not_offered: [pass, roll], choose: walk:synagogue}
      - {values: {ben.at: synagogue}, options: [pass], choose: pass}
      - values: {active: 1}

  Add Six frees a pawn that was hemmed in:
    covers: [C34, C15]
    given:
      from: about_to_move
      variables: {beverly.at: r6, bill.at: v8}
      zones: {deck: [], "kept[0]": [add_six]}
    steps:
      - chance: [1, "?"]
        choose: [roll, stand_still, play:add_six, walk:synagogue]
      - options: [question, pass]

  Add Six waits for the roll through a Go Anywhere:
    covers: [C34, C37]
    given: {from: four_players, zones: {"kept[0]": [add_six, go_anywhere]}}
    steps:
      - chance: [1, 2]
        choose: [play:add_six, play:go_anywhere, b9, roll]
      - values: {steps: 9}

  Add Six after Go Anywhere can be walked, or added to the unused roll:
    covers: [C34, C37]
    given: {from: four_players, zones: {"kept[0]": [add_six, go_anywhere]}}
    steps:
      - choose: [play:go_anywhere, b9, play:add_six]
      - {offered: [walk:h9], not_offered: [walk:i9]}
      - {chance: [1, 2], choose: roll, offered: [walk:k9], not_offered: [roll]}

  the walk of an Add Six does not use up Fast Bike:
    covers: [C34, C30e]
    given: {from: four_players, zones: {"kept[0]": [add_six], "personality[0]": [fast_bike]}}
    steps:
      - chance: [1, 2]
        choose: [roll, walk:m9, play:add_six, walk:l9]
      - options: [play:fast_bike, pass]

  the walk of an Add Six does not earn Fast Bike:
    covers: [C34, C30e]
    given: {from: about_to_move, zones: {"kept[0]": [add_six], "personality[0]": [fast_bike]}}
    steps:
      - choose: [passage:quarry, play:add_six, walk:school]
      - options: [question, pass]

  declining to ask ends the turn, since the cards were offered beside the question:
    covers: [C20, C32]
    given: {zones: {"kept[0]": [add_six, another_turn, go_anywhere]}}
    steps:
      - {options: [question, play:add_six, play:another_turn, play:go_anywhere, pass], choose: pass}
      - values: {active: 1}

  a power that cannot follow a question adds no decision:
    covers: [C31, C30e]
    given: {from: four_players, zones: {"personality[0]": [fast_bike]}}
    steps:
      - chance: [2, 3]
        choose: [roll, walk:synagogue, question, name:stanley, name:paper_boat, show:synagogue_rumor]
      - values: {active: 1}

  no move follows a wrong accusation:
    covers: [C28, C37]
    given: {from: in_the_centre, zones: {"kept[0]": [go_anywhere], "personality[0]": [delivery_route]}}
    steps:
      - choose: [accuse, accuse:mike, accuse:sewer, accuse:paper_boat]
      - values: {active: 1}

  whoever keeps any card is asked after their question, if only a move could follow it:
    covers: [C31]
    given: {set: [cards.another_turn.moment=before_asking], zones: {"kept[0]": [peek]}}
    steps:
      - choose: [question, name:stanley, name:paper_boat]
      - {asked: 0, options: [pass]}

  with Everyone Answers the move waits for the last answer:
    covers: [C23, C37]
    given: {mods: [everyone_answers], zones: {"kept[0]": [go_anywhere]}}
    steps:
      - choose: [question, name:eddie, name:slingshot, show:slingshot_rumor, show:eddie_rumor]
      - options: [play:go_anywhere, pass]

  with Last Chance an eighth balloon after the question still gives the asker an accusation:
    covers: [C33, C37]
    given:
      from: seven_balloons
      mods: [last_chance]
      phase: arrival
      variables: {ben.at: library}
      zones: {"kept[0]": [go_anywhere]}
    steps:
      - chance: red_balloon
        choose: [question, name:stanley, name:paper_boat, play:go_anywhere, g2]
      - choose: [accuse:stanley, accuse:sewer, accuse:paper_boat]
      - result: {reason: solved, winners: [0]}
