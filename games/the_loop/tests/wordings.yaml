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

  an agent is taken along from the era that you left:
    given: {variables: {partner.era: medieval}, zones: {"hand[tester]": [convoy]}}
    steps:
      - choose: [use:convoy, renaissance, "yes", partner]
      - values: {partner.era: renaissance}

  the free move goes further, and the paid one does not:
    given: {variables: {medieval.energy: 1}, zones: {"hand[tester]": [long_stride]}}
    steps:
      - choose: use:long_stride
      - {offered: [free_move:industrial], not_offered: [move:industrial]}

  it is the era that you leave:
    given: {variables: {medieval.energy: 2}, zones: {"hand[tester]": [hoarder]}}
    steps:
      - choose: [use:hoarder, free_move:renaissance]
      - values: {medieval.energy: 1, renaissance.energy: 1}

  two eras swap what they hold:
    given:
      variables: {medieval.energy: 1, renaissance.energy: 4}
      zones: {"hand[tester]": [exchange, changeover], "clones[medieval]": [jester_foo], "clones[renaissance]": [stoker_foo]}
    steps:
      - choose: [use:exchange, use:changeover]
      - values: {medieval.energy: 4, renaissance.energy: 1}
        zones: {"clones[medieval]": [stoker_foo], "clones[renaissance]": [jester_foo]}

  toward is the shorter way round:
    given: {zones: {"hand[tester]": [stalk]}}
    steps:
      - choose: use:stalk
      - values: {tester.era: dawn_of_time}

  a pushed clone is one in your era:
    given: {zones: {"hand[tester]": [nudge], "clones[medieval]": [jester_foo], "clones[end_of_times]": [stoker_foo]}}
    steps:
      - choose: use:nudge
      - options: [jester_foo]

  a count can include this card:
    given: {zones: {"hand[tester]": [tally, idle_star]}}
    steps:
      - choose: [use:idle_star, use:tally]
      - values: {medieval.energy: 3}

  if you did not answers the test:
    given: {zones: {"hand[tester]": [bet], "draw_pile[0]": [idle_star, idle_spiral]}}
    steps:
      - choose: [use:bet, spiral]
      - zones: {"draw_pile[0]": [idle_spiral], "hand[tester]": [bet]}

  none is of what was last spoken of:
    given: {variables: {medieval.rifts: 2, renaissance.rifts: 1, industrial.energy: 1}, zones: {"hand[tester]": [even_out]}}
    steps:
      - choose: use:even_out
      - {offered: [industrial], not_offered: [renaissance]}

  a goal's era is tested before the rift goes:
    given: {variables: {medieval.rifts: 3}, zones: {"face_up[globalization]": [deep_cut], "hand[tester]": [mend, mend_anywhere]}}
    steps:
      - choose: [use:mend, use:mend_anywhere, medieval]
      - values: {deep_cut.damage: 1}

  goals count loops, the cards that they ready, and dimensions:
    given:
      variables: {medieval.energy: 9}
      zones:
        {"face_up[globalization]": [again], "face_up[industrial]": [big_loop], "face_up[renaissance]": [variety],
         "hand[tester]": [idle_star, tally, idle_spiral]}
    steps:
      - choose: [use:idle_star, use:tally, loop:star]
      - values: {again.damage: 0, big_loop.damage: 1, variety.damage: 0}
      - choose: [use:idle_spiral, loop:spiral]
      - values: {again.damage: 1, big_loop.damage: 1, variety.damage: 1}

  another turn is the same agent's:
    given: {zones: {"hand[tester]": [encore]}}
    steps:
      - choose: [use:encore, pass]
      - {asked: 0, expect: you is tester}

  their battery is the teammate's:
    given:
      zones: {"hand[tester]": [jump_lead]}
      variables: {tester.battery_full: false, partner.battery_full: false}
    steps:
      - choose: [use:jump_lead, partner]
      - values: {tester.battery_full: false, partner.battery_full: true}

  only a ready card can be exhausted:
    given: {zones: {"hand[tester]": [tire, idle_star, idle_spiral]}}
    steps:
      - choose: [use:idle_star, use:tire]
      - options: [idle_spiral]

  the era you left is known however you moved:
    given: {zones: {"hand[tester]": [trail]}, variables: {medieval.energy: 0}}
    steps:
      - choose: use:trail
      - values: {medieval.energy: 1, tester.era: industrial}
