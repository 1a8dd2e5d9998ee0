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
        choose: [roll, lucky_streak]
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
