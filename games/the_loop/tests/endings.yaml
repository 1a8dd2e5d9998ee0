# Each ending at its edge. whole_games.yaml reaches them from the setup.
given: {from: foo_phase}

scenarios:
  the fourth archived mission wins before any reward:
    covers: [L28]
    given:
      from: action_phase
      variables: {staff_cuts.damage: 2}
      zones: {"face_up[medieval]": [staff_cuts], archived: [double_take, leave_no_trace, under_his_nose]}
    steps:
      - choose: [pass, archive:staff_cuts]
      - result: {reason: sabotaged, winners: [0, 1]}
        values: {count of artifact_deck: 49}

  a second vortex in one era loses:
    covers: [L29]
    given: {variables: {medieval.vortex: true, medieval.rifts: 3}}
    steps:
      - chance: [cave_foo, duct_tape, medieval_foo_card, own, next]
      - result: {reason: second_vortex, winners: []}

  a third vortex does not lose:
    covers: [L29]
    given: {variables: {industrial.vortex: true, globalization.vortex: true, medieval.rifts: 3}}
    steps:
      - chance: [cave_foo, first_fire, medieval_foo_card, own, next]
      - result: none
        values: {count of vortex_eras: 3}

  a fourth vortex loses:
    covers: [L29]
    given:
      variables: {industrial.vortex: true, globalization.vortex: true, end_of_times.vortex: true, medieval.rifts: 3}
    steps:
      - chance: [cave_foo, first_fire, medieval_foo_card, own, next]
      - result: {reason: fourth_vortex, winners: []}

  a vortex that is both the second and the fourth counts as the second:
    covers: [L29]
    given:
      variables: {industrial.vortex: true, globalization.vortex: true, medieval.vortex: true, medieval.rifts: 3}
    steps:
      - chance: [cave_foo, first_fire, medieval_foo_card, own, next]
      - result: second_vortex

  the previous era is settled before Foo's own:
    covers: [L15, L29]
    given:
      variables:
        industrial.vortex: true
        globalization.vortex: true
        medieval.vortex: true
        medieval.rifts: 3
        dawn_of_time.rifts: 3
    steps:
      - chance: [cave_foo, first_fire, medieval_foo_card, own, previous]
      - result: fourth_vortex

  in the month it is safe to end a turn in a vortex:
    covers: [L30]
    given: {from: action_phase, variables: {medieval.vortex: true}}
    steps:
      - choose: pass
      - result: none

  in the year it loses to end a turn in a vortex:
    covers: [L31, L33]
    given: {from: action_phase, options: {difficulty: year}, variables: {medieval.vortex: true}}
    steps:
      - choose: pass
      - result: {reason: mega_vortex, winners: []}

  in eternity it loses to end a turn in a vortex:
    covers: [L32, L33]
    given: {from: action_phase, options: {difficulty: eternity}, variables: {medieval.vortex: true}}
    steps:
      - choose: pass
      - result: mega_vortex

  a mega vortex spares an agent who leaves, and one who is not active:
    covers: [L33]
    given: {from: action_phase, options: {difficulty: year}, variables: {medieval.vortex: true, industrial.vortex: true}}
    steps:
      - choose: [free_move:renaissance, pass]
      - result: none
