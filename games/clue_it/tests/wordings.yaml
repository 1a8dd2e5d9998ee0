# yaml-language-server: $schema=../../../schemas/scenario.schema.json
# Texts that are read with the wider words play as they are meant. The cards are in wordings/mod.yaml.
given: {from: in_the_library, mods: [./wordings]}

scenarios:
  a pawn can refuse a summons:
    given: {zones: {"kept[1]": [rooted]}}
    steps:
      - choose: [question, name:beverly, name:slingshot]
      - {asked: 1, choose: rooted}
      - values: {beverly.at: centre, seat_1.summoned: false}
        zones: {discard: [rooted]}

  a cancelled card does nothing:
    given: {zones: {"kept[0]": [another_turn], "kept[1]": [veto]}}
    steps:
      - choose: play:another_turn
      - {asked: 1, choose: veto}
      - values: {seat_0.extra_turns: 0}
        zones: {discard: [another_turn, veto]}

  a wrong accusation can be forgiven:
    given: {from: in_the_centre, mods: [./wordings], zones: {"kept[0]": [pardon]}}
    steps:
      - choose: [accuse, accuse:ben, accuse:library, accuse:bicycle, pardon]
      - values: {seat_0.out: false}

  a card that is played at once is never kept:
    given: {zones: {"kept[0]": [rummage], discard: [about_turn]}}
    steps:
      - choose: [play:rummage, about_turn]
      - zones: {"kept[0]": []}
      - choose: pass
      - values: {active: 3}

  a ban on accusing forbids the action:
    given: {zones: {"kept[0]": [gag]}, variables: {seat_1.summoned: true}}
    steps:
      - choose: [play:gag, seat1, pass, stay]
      - {asked: 1, not_offered: [accuse]}

  everyone answers:
    given: {zones: {"kept[0]": [roll_call]}}
    steps:
      - choose: [question, name:bill, name:slingshot, play:roll_call, show:slingshot_rumor]
      - {asked: 2, options: [show:bill_rumor]}

  a power waits for its moment:
    given: {from: four_players, mods: [./wordings], zones: {"personality[0]": [lucky_streak]}}
    steps:
      - not_offered: [play]
      - chance: [2, 3]
        choose: [roll, play:lucky_streak]
      - values: {steps: 10}
        zones: {"turned_over[0]": [lucky_streak]}

  another player walks at once, and takes nothing from your roll:
    given: {zones: {"kept[0]": [scatter]}}
    steps:
      - choose: play:scatter
      - {asked: 1, values: {steps: 0}}

  a card that was shown is no group to pick from:
    given: {zones: {"kept[0]": [barter]}}
    steps:
      - choose: [play:barter, seat1, ben_rumor]
      - {asked: 1, offered: [beverly_rumor], not_offered: [ben_rumor]}

  one die is rolled again, and only after a roll:
    given: {from: four_players, mods: [./wordings], zones: {"kept[0]": [second_try]}}
    steps:
      - not_offered: [play]
      - chance: [1, 3, 6]
        choose: [roll, play:second_try, "yes"]
      - values: {steps: 9}

  a roll is cut down to its minimum:
    given: {from: four_players, mods: [./wordings], zones: {"kept[1]": [trip]}}
    steps:
      - chance: [1, 2]
        choose: [roll, trip]
      - values: {steps: 1}

  a number is announced, and no card:
    given: {zones: {"kept[0]": [census]}}
    steps:
      - choose: [play:census, seat1]
      - events: {0: [has 2 of those]}
        does_not_see: {0: [quarry_rumor]}

  a question goes on to a second answer:
    given: {zones: {"kept[0]": [go_on]}}
    steps:
      - choose: [question, name:bill, name:slingshot, pass, show:slingshot_rumor, play:go_on]
      - {asked: 2, options: [show:bill_rumor]}

  an answer is shown to all:
    given: {zones: {"kept[0]": [aloud]}}
    steps:
      - choose: [question, name:ben, name:slingshot, play:aloud, show:slingshot_rumor]
      - sees: {3: [slingshot_rumor]}

  an answer is given in full:
    given: {zones: {"kept[0]": [come_clean]}}
    steps:
      - choose: [question, name:beverly, name:slingshot, play:come_clean, show:slingshot_rumor]
      - sees: {0: [slingshot_rumor, beverly_rumor]}
        does_not_see: {2: [beverly_rumor]}

  a question names two items:
    given: {zones: {"kept[0]": [two_lures]}}
    steps:
      - choose: [play:two_lures, name:bicycle, name:inhaler]
      - {asked: 2, options: [show:inhaler_rumor], values: {bicycle.at: library}}

  a question that nobody answers has not been answered:
    given: {zones: {"kept[0]": [follow_up]}}
    steps:
      - choose: [question, name:stanley, name:paper_boat, pass]
      - not_offered: [follow_up]
        zones: {"kept[0]": [follow_up]}

  any other pawn may be one that nobody plays:
    given: {zones: {"kept[0]": [switch]}}
    steps:
      - choose: [play:switch, mike]
      - values: {mike.at: library, ben.at: centre}

  to stay in the centre is not to enter it:
    given: {from: four_players, mods: [./wordings], zones: {"kept[0]": [linger]}}
    steps:
      - choose: play:linger
      - not_offered: [accuse]

  four locations have a secret passage:
    given: {zones: {"kept[0]": [shortcut]}}
    steps:
      - choose: play:shortcut
      - offered: [quarry, sewer]
        not_offered: [arcade]

  the asker of a bonus question need not be the active player:
    given: {zones: {deck: [bonus_question], "kept[2]": [tit_for_tat]}}
    steps:
      - choose: [question, name:beverly, name:slingshot, show:slingshot_rumor, pass]
      - {asked: 1, choose: [school, name:bill, name:inhaler]}
      - {asked: 2, choose: [pass, show:bill_rumor, tit_for_tat]}
      - {asked: 1, offered: [beverly_rumor]}

  a move on your turn leaves you your roll:
    given: {from: four_players, mods: [./wordings], zones: {"kept[0]": [dash]}}
    steps:
      - choose: play:dash
      - offered: [roll, question]

  a card that is played at once is not a kept one:
    given: {from: four_players, mods: [./wordings], zones: {deck: [show_everyone], "kept[1]": [foil]}}
    steps:
      - chance: [3, "?"]
      - choose: roll
      - {asked: 0, offered: [seat1]}

  there is where the boat went:
    given: {zones: {"kept[0]": [bait]}, variables: {beverly.at: library, bill.at: quarry}}
    steps:
      - choose: play:bait
      - asked: 2

  a question that a card has dropped goes unanswered:
    given: {zones: {"kept[0]": [sulk], "kept[1]": [unanswered]}}
    steps:
      - choose: [question, name:ben, name:slingshot, pass, play:unanswered, pass, pass]
      - {asked: 0, offered: [sulk]}

  only those in your location show a card:
    given:
      from: four_players
      mods: [./wordings]
      zones: {deck: [gossip]}
      variables: {ben.at: library, beverly.at: quarry, bill.at: library}
    steps:
      - chance: [2, "?"]
      - choose: roll
      - {asked: 2, choose: bill_rumor}
      - asked: 0

  after you roll and before you move is one moment:
    given: {from: four_players, mods: [./wordings], zones: {"kept[0]": [redo]}}
    steps:
      - not_offered: [play:redo]
      - {chance: [2, 3], choose: roll}
      - offered: [play:redo]
