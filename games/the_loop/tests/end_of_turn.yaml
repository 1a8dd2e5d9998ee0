# Phases 3 to 5.
given: {from: action_phase}

positions:
  full_mission:
    from: action_phase
    variables: {staff_cuts.damage: 2}
    zones:
      face_up[medieval]: [staff_cuts]
      face_up[industrial]: [double_take]
      face_down[dawn_of_time]: [leave_no_trace]
      artifact_deck: [first_fire, holy_grail, duct_tape, ...]
      hand[tester]: []
      draw_pile[0]: [charge, mend, zap]
      draw_pile[1]: [shove]

scenarios:
  one artifact from your era goes on top of your draw pile:
    covers: [L23]
    given:
      zones:
        artifacts[medieval]: [holy_grail, trebuchet]
        artifacts[renaissance]: [printing_press]
        draw_pile[0]: [charge, mend, zap]
    steps:
      - choose: pass
      - options: [take:holy_grail, take:trebuchet, pass]
      - choose: take:holy_grail
      - asked: 1
        zones: {"hand[tester]": [holy_grail, charge, mend]}

  an artifact may be left lying:
    covers: [L23]
    given: {zones: {"artifacts[medieval]": [holy_grail]}}
    steps:
      - choose: [pass, pass]
      - expect: holy_grail in artifacts[medieval]

  archiving turns up another mission, and then rewards everyone:
    covers: [L11, L24, L25]
    given: {from: full_mission}
    steps:
      - choose: pass
      - options: [archive:staff_cuts, pass]
      - choose: archive:staff_cuts
      - zones: {archived: [staff_cuts], "face_up[dawn_of_time]": [leave_no_trace]}
        values: {staff_cuts.damage: 0}
        asked: 0
        options: [take:first_fire, take:holy_grail, take:duct_tape]
      - choose: take:holy_grail
      - asked: 1
        options: [take:first_fire, take:duct_tape]
      - choose: take:duct_tape
      - zones: {destroyed: [first_fire], "hand[tester]": [holy_grail, charge, mend], "draw_pile[1]": [duct_tape, shove]}

  the active player picks a reward first:
    covers: [L25]
    given: {from: full_mission, active: 1, variables: {you: partner, partner.era: medieval}}
    steps:
      - choose: [pass, archive:staff_cuts]
      - asked: 1
      - choose: take:first_fire
      - asked: 0

  a short artifact deck rewards whom it can:
    covers: [L2, L25]
    given: {from: full_mission, zones: {artifact_deck: [first_fire]}}
    steps:
      - choose: [pass, archive:staff_cuts, take:first_fire]
      - values: {turn: 2}

  a full mission may be left for later:
    covers: [L24]
    given: {from: full_mission}
    steps:
      - choose: [pass, pass]
      - zones: {"face_up[medieval]": [staff_cuts]}

  a mission that is not full cannot be archived:
    covers: [L24]
    given: {from: full_mission, variables: {staff_cuts.damage: 1}}
    steps:
      - choose: pass
      - values: {turn: 2}

  a mission cannot be archived from another era:
    covers: [L24]
    given: {from: full_mission}
    steps:
      - choose: [free_move:renaissance, pass]
      - values: {turn: 2}

  the turn ends with a full battery, a new hand and every card ready:
    covers: [L26, L27]
    given:
      variables: {zap.ready: false}
      zones: {"hand[tester]": [charge, mend], "hand[partner]": [zap], "draw_pile[0]": [hop, jump, peek, bury]}
    steps:
      - choose: [use:charge, free_move:renaissance, pass]
      - values: {tester.battery_full: true, charge.ready: true, zap.ready: true, you: partner}
        zones: {"hand[tester]": [hop, jump, peek], "discards[0]": [charge, mend], "hand[partner]": [zap]}
        asked: 1

  an empty pile is remade from the discards, the old hand among them:
    covers: [L26]
    given: {zones: {"hand[tester]": [charge], "draw_pile[0]": [hop], "discards[0]": [mend]}}
    steps:
      - choose: pass
      - zones: {"hand[tester]": [hop, charge, mend], "discards[0]": []}

  an empty Foo deck begins the next cycle:
    covers: [L27]
    given:
      zones:
        foo_played: [dawn_of_time_foo_card, medieval_foo_card, renaissance_foo_card, industrial_foo_card,
                     globalization_foo_card, age_of_robots_foo_card, end_of_times_foo_card]
    steps:
      - choose: pass
      - values: {cycle: 2, count of foo_deck: 6, count of foo_played: 1}
