# Tester is in Medieval, Partner in Industrial, and Foo faces the Age of Robots.
given: {from: action_phase}

scenarios:
  a mission takes damage from anywhere, until it is full:
    covers: [L22, staff_cuts, damage_mission, clone_destroyed]
    given:
      variables: {medieval.energy: 3}
      zones:
        face_up[globalization]: [staff_cuts]
        hand[tester]: [zap, shove]
        clones[medieval]: [knight_foo, friar_foo, jester_foo]
    steps:
      - choose: [use:zap, jester_foo]
      - values: {staff_cuts.damage: 1}
      - choose: [use:shove, knight_foo, renaissance]
      - values: {staff_cuts.damage: 2}
      - choose: [loop:stripe, use:zap, friar_foo]
      - values: {staff_cuts.damage: 2}

  a face-down mission takes no damage:
    covers: [L22]
    given:
      zones: {"face_down[medieval]": [staff_cuts], "hand[tester]": [zap], "clones[medieval]": [knight_foo]}
    steps:
      - choose: [use:zap, knight_foo]
      - values: {staff_cuts.damage: 0}

  Mend the Timeline has one slot for each era:
    covers: [L22, mend_the_timeline, mark_era, rift_removed]
    given:
      variables: {medieval.rifts: 3, industrial.rifts: 2}
      zones: {"face_up[globalization]": [mend_the_timeline], "hand[tester]": [mend, mend_anywhere]}
    steps:
      - choose: use:mend
      - values: {mend_the_timeline.damage: 1, slots_of(mend_the_timeline): 7}
      - choose: [use:mend_anywhere, industrial]
      - values: {mend_the_timeline.damage: 2, mend_the_timeline.marked: [medieval, industrial]}

  a moved rift is not removed:
    covers: [L22]
    given:
      variables: {medieval.rifts: 2}
      zones:
        face_up[globalization]: [mend_the_timeline]
        face_up[industrial]: [leave_no_trace]
        hand[tester]: [shift_rifts]
    steps:
      - choose: use:shift_rifts
      - values: {medieval.rifts: 0, mend_the_timeline.damage: 0, leave_no_trace.damage: 0}

  rifts that a vortex clears are not removed:
    covers: [L22]
    given:
      from: foo_phase
      variables: {medieval.rifts: 3}
      zones: {"face_up[globalization]": [mend_the_timeline], "face_up[industrial]": [leave_no_trace]}
    steps:
      - chance: [cave_foo, duct_tape, medieval_foo_card, own, own]
      - values: {medieval.vortex: true, mend_the_timeline.damage: 0, leave_no_trace.damage: 0}

  Blow the Fuses counts each energy added to Foo's era, and none that is moved:
    covers: [blow_the_fuses, energy_added]
    given:
      zones: {"face_up[globalization]": [blow_the_fuses], "hand[tester]": [charge, charge_foo, send_energy]}
    steps:
      - choose: [use:charge, use:send_energy]
      - values: {age_of_robots.energy: 2, blow_the_fuses.damage: 0}
      - choose: use:charge_foo
      - values: {blow_the_fuses.damage: 2, slots_of(blow_the_fuses): 6}

  Under His Nose counts only loops in Foo's era:
    covers: [under_his_nose, looped]
    given:
      variables: {foo_era: renaissance}
      zones: {"face_up[globalization]": [under_his_nose], "hand[tester]": [charge]}
    steps:
      - choose: [use:charge, loop:spiral]
      - values: {under_his_nose.damage: 0}
      - choose: [free_move:renaissance, use:charge, loop:spiral]
      - values: {under_his_nose.damage: 1}

  Pincer Movement counts once a turn, when a move makes it true:
    covers: [L22, pincer_movement, foo_surrounded]
    given:
      variables: {foo_era: renaissance, tester.era: dawn_of_time, medieval.energy: 1, dawn_of_time.energy: 1}
      zones: {"face_up[globalization]": [pincer_movement]}
    steps:
      - choose: free_move:medieval
      - values: {pincer_movement.damage: 1}
      - choose: [move:dawn_of_time, move:medieval]
      - values: {pincer_movement.damage: 1}

  Pincer Movement counts a teammate who is sent into place:
    covers: [pincer_movement]
    given:
      variables: {foo_era: dawn_of_time}
      zones: {"face_up[globalization]": [pincer_movement], "hand[tester]": [send_teammate]}
    steps:
      - choose: [use:send_teammate, partner, end_of_times]
      - values: {pincer_movement.damage: 1}

  Pincer Movement does not count what was true already:
    covers: [L22, pincer_movement]
    given:
      variables:
        foo_era: renaissance
        team: [tester, partner, v_girl]
        v_girl.era: medieval
        tester.era: dawn_of_time
      zones: {"face_up[globalization]": [pincer_movement], "hand[tester]": [charge]}
    steps:
      - choose: [use:charge, free_move:medieval]
      - values: {pincer_movement.damage: 0}

  Echoes of History counts each listed era once:
    covers: [L22, echoes_of_history]
    given:
      variables: {medieval.energy: 3, renaissance.energy: 3}
      zones: {"face_up[globalization]": [echoes_of_history], "hand[tester]": [mend]}
    steps:
      - choose: [use:mend, loop:spiral, use:mend, loop:spiral, free_move:renaissance, use:mend, loop:spiral]
      - values: {echoes_of_history.damage: 1, echoes_of_history.marked: [medieval], slots_of(echoes_of_history): 3}

  Family Reunion counts only clones moved into Foo's era:
    covers: [family_reunion, clone_moved]
    given:
      variables: {foo_era: renaissance}
      zones:
        face_up[globalization]: [family_reunion]
        hand[tester]: [shove, hurl]
        clones[medieval]: [knight_foo, friar_foo]
    steps:
      - choose: [use:shove, knight_foo, dawn_of_time]
      - values: {family_reunion.damage: 0}
      - choose: [use:hurl, friar_foo, renaissance]
      - values: {family_reunion.damage: 1}

  a clone that passes through Foo's era has been moved into it:
    covers: [L3, L22, family_reunion]
    given:
      variables: {foo_era: renaissance}
      zones: {"face_up[globalization]": [family_reunion], "hand[tester]": [hurl], "clones[medieval]": [friar_foo]}
    steps:
      - choose: [use:hurl, friar_foo, industrial]
      - values: {family_reunion.damage: 1}
        zones: {"clones[industrial]": [friar_foo]}

  Leave No Trace counts only an era's last rift:
    covers: [leave_no_trace, last_rift_removed]
    given:
      variables: {medieval.rifts: 3, medieval.energy: 3}
      zones: {"face_up[globalization]": [leave_no_trace], "hand[tester]": [mend]}
    steps:
      - choose: use:mend
      - values: {leave_no_trace.damage: 0}
      - choose: [loop:spiral, use:mend, loop:spiral, use:mend]
      - values: {leave_no_trace.damage: 1}

  Anachronism Overload counts only artifacts:
    covers: [anachronism_overload, artifact_used]
    given:
      zones: {"face_up[globalization]": [anachronism_overload], "hand[tester]": [charge, first_fire]}
    steps:
      - choose: [use:charge, use:first_fire]
      - values: {anachronism_overload.damage: 1}

  Double Take counts from a turn's second loop:
    covers: [double_take]
    given: {zones: {"face_up[globalization]": [double_take], "hand[tester]": [charge]}}
    steps:
      - choose: [use:charge, loop:spiral]
      - values: {double_take.damage: 0}
      - choose: [use:charge, loop:spiral]
      - values: {double_take.damage: 1}

  a loop marks the era where it was made, though a power then moves you:
    covers: [L22, echoes_of_history, cztwyzzek]
    given:
      variables:
        team: [cztwyzzek, partner]
        you: cztwyzzek
        cztwyzzek.era: medieval
        cztwyzzek.player: 0
        medieval.energy: 1
      zones: {"face_up[globalization]": [echoes_of_history], "hand[cztwyzzek]": [mend], "hand[partner]": [jump]}
    steps:
      - choose: [use:mend, loop:spiral, "yes", jump, industrial]
      - values: {cztwyzzek.era: industrial, echoes_of_history.marked: [medieval]}
