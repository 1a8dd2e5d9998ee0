# Texts that are read with the wider words play as they are meant. The cards are in wordings/mod.yaml.
given: {from: action_phase, mods: [./props, ./wordings]}

scenarios:
  each pushed clone goes its own way:
    given:
      zones: {"hand[tester]": [scatter], "clones[medieval]": [jester_foo, stoker_foo]}
    steps:
      - choose: [use:scatter, "2", jester_foo, renaissance, stoker_foo, dawn_of_time]
      - zones: {"clones[renaissance]": [jester_foo], "clones[dawn_of_time]": [stoker_foo]}

  a pulled clone comes from an adjacent era:
    given:
      zones: {"hand[tester]": [tug], "clones[renaissance]": [jester_foo], "clones[end_of_times]": [stoker_foo]}
    steps:
      - choose: use:tug
      - options: [renaissance]

  clones anywhere need not be in one era:
    given:
      zones: {"hand[tester]": [sweep], "clones[renaissance]": [jester_foo], "clones[end_of_times]": [stoker_foo]}
    steps:
      - choose: [use:sweep, jester_foo, stoker_foo]
      - zones: {"clones[renaissance]": [], "clones[end_of_times]": []}

  whoever draws also discards:
    given:
      zones: {"hand[tester]": [coach, tug], "hand[partner]": [], "draw_pile[1]": [idle_star, idle_spiral]}
    steps:
      - choose: [use:coach, partner]
      - {asked: 1, options: [idle_star, idle_spiral], choose: idle_star}
      - zones: {"hand[partner]": [idle_spiral], "hand[tester]": [coach, tug]}

  you each means you and the other:
    given:
      zones: {"hand[tester]": [both_draw], "draw_pile[0]": [idle_star], "draw_pile[1]": [idle_spiral]}
    steps:
      - choose: [use:both_draw, partner]
      - zones: {"hand[tester]": [both_draw, idle_star], "hand[partner]": [idle_spiral]}

  instead replaces the whole of an if:
    given:
      zones: {"hand[tester]": [second_thought]}
      variables: {partner.era: medieval, medieval.rifts: 1}
    steps:
      - choose: use:second_thought
      - values: {medieval.energy: 3}

  that dimension is the one that was chosen:
    given:
      zones: {"hand[tester]": [tune, idle_star, idle_spiral]}
    steps:
      - choose: [use:idle_star, use:idle_spiral, use:tune, spiral]
      - values: {idle_star.ready: false, idle_spiral.ready: true}

  a goal says how many slots its mission has:
    steps:
      - values: {slots_of(grand_tour): 7, slots_of(thorough): 4}

  a card can be discarded from the draw pile:
    given:
      zones: {"hand[tester]": [mill], "draw_pile[0]": [idle_star, idle_spiral]}
    steps:
      - choose: use:mill
      - zones: {"draw_pile[0]": [idle_spiral]}

  after you use a card is after its effect:
    given:
      zones: {"hand[tester]": [echo_watch, idle_star]}
    steps:
      - choose: [use:echo_watch, use:idle_star]
      - values: {medieval.energy: 0}
