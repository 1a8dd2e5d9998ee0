# Chance comes in this order: clones, the artifact, the Foo card, and the machine once for each rift.
given: {from: foo_phase}

scenarios:
  one clone appears in the first cycle:
    covers: [L12]
    steps:
      - chance: [knight_foo]
      - zones: {"clones[medieval]": [knight_foo]}
        values: {count of clone_bag: 27}

  two clones appear in the second cycle:
    covers: [L12]
    given: {variables: {cycle: 2}}
    steps:
      - values: {count of clone_bag: 26}

  two clones appear in the third cycle:
    covers: [L12]
    given: {variables: {cycle: 3}}
    steps:
      - values: {count of clone_bag: 26}

  an empty bag and an empty deck give nothing:
    covers: [L2]
    given: {zones: {clone_bag: [], artifact_deck: []}}
    steps:
      - expect: all era in every era satisfy clones[era] is empty and artifacts[era] is empty
      - values: {rifts_in_supply: 28}

  an artifact appears in its era:
    covers: [L13]
    steps:
      - chance: [knight_foo, duct_tape]
      - zones: {"artifacts[globalization]": [duct_tape]}

  an artifact that appears in a vortex goes on top of the destroyed pile:
    covers: [L13, L16]
    given:
      variables: {globalization.vortex: true}
      zones: {destroyed: [first_fire]}
    steps:
      - chance: [knight_foo, duct_tape]
      - zones: {"artifacts[globalization]": []}
        values: {first of destroyed: duct_tape}
        sees: {1: [destroyed]}

  Foo drops two rifts, and one more for each clone that he faces:
    covers: [L14]
    given: {zones: {"clones[medieval]": [friar_foo]}}
    steps:
      - chance: [knight_foo, duct_tape, medieval_foo_card, previous, own, next, next]
      - values: {foo_era: medieval, dawn_of_time.rifts: 1, medieval.rifts: 1, renaissance.rifts: 2, rifts_in_supply: 26}

  a short supply drops what it has:
    covers: [L2]
    given: {set: [tables.supply.rifts=4], variables: {globalization.rifts: 3}}
    steps:
      - chance: [cave_foo, duct_tape, medieval_foo_card, own]
      - values: {medieval.rifts: 1, rifts_in_supply: 0}

  three rifts make no vortex:
    covers: [L15]
    given: {variables: {medieval.rifts: 1}}
    steps:
      - chance: [cave_foo, duct_tape, medieval_foo_card, own, own]
      - values: {medieval.rifts: 3, medieval.vortex: false}

  a vortex takes the rifts, artifacts and even a full mission, and leaves the rest:
    covers: [L15, L16]
    given:
      variables: {medieval.rifts: 3, medieval.energy: 2, staff_cuts.damage: 2}
      zones: {"face_up[medieval]": [staff_cuts], "artifacts[medieval]": [holy_grail]}
    steps:
      - chance: [knight_foo, duct_tape, medieval_foo_card, own, own, own]
      - values: {medieval.vortex: true, medieval.rifts: 0, medieval.energy: 2, tester.era: medieval, rifts_in_supply: 30}
        zones: {lost: [staff_cuts], destroyed: [holy_grail], "clones[medieval]": [knight_foo]}

  a face-down mission is lost unseen, even if it was the next to be turned up:
    covers: [L11, L15]
    given:
      variables: {dawn_of_time.rifts: 3, medieval.rifts: 3}
      zones:
        face_up[dawn_of_time]: [staff_cuts]
        face_down[medieval]: [double_take]
        face_down[renaissance]: [leave_no_trace]
    steps:
      - chance: [cave_foo, duct_tape, medieval_foo_card, own, previous]
      - zones: {lost: [staff_cuts, double_take], "face_up[renaissance]": [leave_no_trace]}
        does_not_see: {0: [double_take], 1: [double_take]}

  rifts still land in a vortex:
    covers: [L15]
    given: {variables: {medieval.vortex: true}}
    steps:
      - chance: [cave_foo, duct_tape, medieval_foo_card, own, own]
      - values: {medieval.rifts: 2}
        result: none

  missions are turned up clockwise from Foo's own era until there are two:
    covers: [L11]
    given:
      zones:
        face_down[dawn_of_time]: [under_his_nose]
        face_down[medieval]: [staff_cuts]
        face_down[industrial]: [double_take]
        face_down[globalization]: [leave_no_trace]
    steps:
      - chance: [cave_foo, duct_tape, medieval_foo_card]
      - expect: eras_with_missions is [medieval, industrial]
        does_not_see: {0: [under_his_nose, leave_no_trace]}

  no mission is turned up in place of a full one:
    covers: [L11, L22]
    given:
      variables: {staff_cuts.damage: 2}
      zones:
        face_up[industrial]: [staff_cuts]
        face_up[globalization]: [double_take]
        face_down[medieval]: [leave_no_trace]
    steps:
      - chance: [cave_foo, duct_tape, medieval_foo_card]
      - zones: {"face_down[medieval]": [leave_no_trace]}
