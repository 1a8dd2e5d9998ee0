scenarios:
  it lies between the Dawn of Time and Medieval:
    given: {from: action_phase}
    steps:
      - options: [free_move:antiquity, free_move:renaissance, pass]
      - choose: free_move:antiquity
      - expect: dawn_of_time in adjacent_eras

  the setup gives it a Foo card and a mission:
    given: {from: set_up}
    steps:
      - values: {count of foo_deck: 8, "count of face_down[antiquity] + count of face_up[antiquity]": 1}

  Foo can face it, with its own clones:
    given: {from: foo_phase}
    steps:
      - chance: [pharaoh_foo, aqueduct, antiquity_foo_card, previous, own, next]
      - values: {dawn_of_time.rifts: 1, antiquity.rifts: 1, medieval.rifts: 1}
        zones: {"artifacts[antiquity]": [aqueduct]}

  Mend the Timeline gains a slot:
    given: {from: action_phase}
    steps:
      - values: {slots_of(mend_the_timeline): 8}
