# Phrases for energy, rifts, eras and clones. The cards are in props/mod.yaml.
# Tester is in Medieval, Partner in Industrial, and Foo faces the Age of Robots.
given: {from: action_phase}

scenarios:
  energy is added to your era or to Foo's:
    covers: [add_energy, here, faced_era]
    given:
      zones: {"hand[tester]": [charge, charge_foo]}
    steps:
      - choose: [use:charge, use:charge_foo]
      - values: {medieval.energy: 2, age_of_robots.energy: 2}

  a short supply adds what it has:
    covers: [L2]
    given:
      variables: {industrial.energy: 29}
      zones: {"hand[tester]": [charge]}
    steps:
      - choose: use:charge
      - values: {medieval.energy: 1}

  as much energy is moved as there is:
    covers: [move_energy]
    given:
      variables: {age_of_robots.energy: 1}
      zones: {"hand[tester]": [siphon]}
    steps:
      - choose: use:siphon
      - values: {medieval.energy: 1, age_of_robots.energy: 0}

  all the energy of an era is moved:
    covers: [move_all_energy]
    given:
      variables: {age_of_robots.energy: 4, medieval.energy: 1}
      zones: {"hand[tester]": [drain]}
    steps:
      - choose: use:drain
      - values: {medieval.energy: 5, age_of_robots.energy: 0}

  a teammate's era is where they stand:
    covers: [era_of_agent]
    given:
      variables: {industrial.energy: 0, medieval.energy: 0}
      zones: {"hand[tester]": [supply_teammate]}
    steps:
      - choose: [use:supply_teammate, partner]
      - values: {industrial.energy: 2, medieval.energy: 0}

  energy is spent whole:
    covers: [spend_energy]
    given:
      variables: {medieval.energy: 2}
      zones: {"hand[tester]": [buy_a_card], "draw_pile[0]": [mend]}
    steps:
      - choose: use:buy_a_card
      - values: {medieval.energy: 0}
      - offered: [use:mend]

  a price that cannot be paid takes nothing and gives nothing:
    covers: [spend_energy]
    given:
      variables: {medieval.energy: 1}
      zones: {"hand[tester]": [buy_a_card], "draw_pile[0]": [mend]}
    steps:
      - choose: use:buy_a_card
      - values: {medieval.energy: 1}
      - not_offered: [use:mend]

  rifts can be counted:
    covers: [rifts_in]
    given:
      variables: {age_of_robots.rifts: 3}
      zones: {"hand[tester]": [charge_per_rift]}
    steps:
      - choose: use:charge_per_rift
      - values: {medieval.energy: 3}

  a rift is removed from the era that you pick:
    covers: [remove_rifts, all_eras]
    given:
      variables: {globalization.rifts: 2}
      zones: {"hand[tester]": [mend_anywhere]}
    steps:
      - choose: use:mend_anywhere
      - options: [dawn_of_time, medieval, renaissance, industrial, globalization, age_of_robots, end_of_times]
      - choose: globalization
      - values: {globalization.rifts: 1}

  a card never adds a fourth rift:
    covers: [L15, add_rifts]
    given:
      variables: {medieval.rifts: 2}
      zones: {"hand[tester]": [tear]}
    steps:
      - choose: use:tear
      - values: {medieval.rifts: 3, medieval.vortex: false}

  a card never moves in a fourth rift:
    covers: [L15, move_rifts, next_era]
    given:
      variables: {medieval.rifts: 2, renaissance.rifts: 2}
      zones: {"hand[tester]": [shift_rifts]}
    steps:
      - choose: use:shift_rifts
      - values: {medieval.rifts: 1, renaissance.rifts: 3, renaissance.vortex: false}

  the adjacent eras are your two neighbours:
    covers: [L1, adjacent_eras]
    given:
      zones: {"hand[tester]": [charge_adjacent]}
    steps:
      - choose: use:charge_adjacent
      - values: {each era in every era where era.energy > 0: [dawn_of_time, renaissance]}

  the previous era is anticlockwise:
    covers: [previous_era]
    given:
      zones: {"hand[tester]": [charge_previous]}
    steps:
      - choose: use:charge_previous
      - values: {each era in every era where era.energy > 0: [dawn_of_time]}

  the eras beside Foo's are his two neighbours:
    covers: [eras_beside]
    given:
      zones: {"hand[tester]": [charge_beside_foo]}
    steps:
      - choose: use:charge_beside_foo
      - values: {each era in every era where era.energy > 0: [globalization, end_of_times]}

  a card finds the vortexes:
    covers: [vortex_eras]
    given:
      variables: {industrial.vortex: true}
      zones: {"hand[tester]": [charge_vortexes]}
    steps:
      - choose: use:charge_vortexes
      - values: {each era in every era where era.energy > 0: [industrial]}

  a card finds the eras with agents:
    covers: [agents_in]
    given:
      zones: {"hand[tester]": [charge_agents]}
    steps:
      - choose: use:charge_agents
      - values: {each era in every era where era.energy > 0: [medieval, industrial]}

  a card finds the face-up missions:
    covers: [missions_in]
    given:
      zones: {"hand[tester]": [charge_missions], "face_up[renaissance]": [staff_cuts], "face_down[industrial]": [double_take]}
    steps:
      - choose: use:charge_missions
      - values: {each era in every era where era.energy > 0: [renaissance]}

  you pick which clone in your era to destroy:
    covers: [destroy_clone, clones_in]
    given:
      zones: {"hand[tester]": [zap], "clones[medieval]": [knight_foo, friar_foo], "clones[industrial]": [stoker_foo]}
    steps:
      - choose: use:zap
      - options: [knight_foo, friar_foo]
      - choose: friar_foo
      - expect: friar_foo in clone_bag and knight_foo in clones[medieval]

  a clone takes the shorter way toward its doom:
    covers: [push_toward_doom]
    given:
      zones: {"hand[tester]": [hasten], "clones[medieval]": [jester_foo]}
    steps:
      - choose: [use:hasten, jester_foo]
      - zones: {"clones[renaissance]": [jester_foo]}

  a card finds the eras with clones:
    covers: [clones_in]
    given:
      zones: {"hand[tester]": [charge_clones], "clones[industrial]": [stoker_foo]}
    steps:
      - choose: use:charge_clones
      - values: {each era in every era where era.energy > 0: [industrial]}

  all of an era's rifts are removed:
    covers: [clear_rifts]
    given:
      variables: {medieval.rifts: 3}
      zones: {"hand[tester]": [mend_all]}
    steps:
      - choose: use:mend_all
      - values: {medieval.rifts: 0}

  energy can be counted:
    covers: [energy_in]
    given:
      zones: {"hand[tester]": [if_drained]}
    steps:
      - choose: [use:if_drained, loop:star]
      - values: {medieval.energy: 2}
      - choose: use:if_drained
      - values: {medieval.energy: 2}

  a card can tell whether the clone that it pushed was destroyed:
    covers: [is_destroyed]
    given:
      variables: {medieval.energy: 1}
      zones: {"hand[tester]": [bounty], "clones[medieval]": [knight_foo, friar_foo]}
    steps:
      - choose: [use:bounty, friar_foo, renaissance]
      - values: {medieval.energy: 1}
      - choose: [loop:star, use:bounty, knight_foo, renaissance]
      - values: {medieval.energy: 3}

  a long push is one move of a clone, to where it ends:
    covers: [clone_pushed]
    given:
      zones: {"hand[tester]": [watch_pushes, long_push], "clones[medieval]": [friar_foo]}
    steps:
      - choose: [use:watch_pushes, use:long_push, friar_foo]
      - values: {renaissance.energy: 0, industrial.energy: 1}
