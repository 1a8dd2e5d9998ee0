# From the setup to each of the five endings. A turn's chance is its clone, artifact, Foo card and rifts.
given:
  players: 2
  mods: [./props]
  setup:
    choose: [pick:tester, pick:partner]
    chance: [leave_no_trace, under_his_nose, blow_the_fuses, double_take, staff_cuts, family_reunion, pincer_movement,
             medieval_foo_card, industrial_foo_card,
             painter_foo, doge_foo, cyber_foo, drone_foo, ghost_foo, hermit_foo, ashen_foo,
             last_candle, heat_death]
  zones:
    hand[tester]: [charge, zap]
    hand[partner]: [charge_foo]

scenarios:
  two agents loop their way to victory:
    covers: [L28]
    steps:
      - chance: [last_foo, first_fire, medieval_foo_card, previous, previous]
      - choose: [use:charge, loop:spiral, use:charge, loop:spiral, use:charge, loop:spiral, pass]
      - chance: [duct_tape, dynamite, telegraph]
      - choose: [archive:under_his_nose, take:duct_tape]

      - chance: [chrome_foo, flint_spear, industrial_foo_card, own, next]
      - choose: [take:dynamite, use:charge_foo, loop:spiral, use:charge_foo, loop:spiral, use:charge_foo, pass]
      - chance: [excalibur, trebuchet, holy_grail]
      - choose: [archive:double_take, take:excalibur]

      - chance: [beta_foo, cave_painting, dawn_of_time_foo_card, previous, previous]
      - choose: [take:trebuchet, free_move:renaissance, use:zap, painter_foo, loop:stripe, use:zap, doge_foo, pass]
      - chance: [fusion_cell, overclocker, tesla_coil]
      - choose: [archive:blow_the_fuses, take:fusion_cell]

      - chance: [cave_foo, square_wheel, globalization_foo_card, next, next]
      - choose: [take:overclocker, free_move:globalization, pass, archive:staff_cuts]
      - result: {reason: sabotaged, winners: [0, 1]}

  idle agents see one era torn open twice:
    covers: [L29]
    steps:
      - chance: [knight_foo, first_fire, medieval_foo_card, own, own, own]
      - chance: [cave_foo, flint_spear, dawn_of_time_foo_card, next, next, next]
      - chance: [last_foo, square_wheel, renaissance_foo_card, previous, own, own, own]
      - choose: [pass, pass]
      - result: second_vortex

  idle agents see four eras torn open:
    covers: [L29]
    steps:
      - chance: [knight_foo, first_fire, medieval_foo_card, own, own, own]
      - chance: [cave_foo, flint_spear, renaissance_foo_card, own, own, own, own]
      - chance: [lava_foo, square_wheel, age_of_robots_foo_card, own, own, own, own]
      - chance: [shaman_foo, cave_painting, end_of_times_foo_card, own, own, own, own, own]
      - choose: [pass, pass, pass]
      - result: fourth_vortex

  an agent stays where a mega vortex has opened:
    covers: [L33]
    given:
      options: {difficulty: year}
      setup:
        choose: [pick:tester, pick:partner]
        chance: [medieval_foo_card, industrial_foo_card,
                 painter_foo, doge_foo, cyber_foo, drone_foo, ghost_foo, hermit_foo, ashen_foo, last_foo]
    steps:
      - chance: [knight_foo, first_fire, medieval_foo_card, own, own, own]
      - choose: pass
      - result: mega_vortex

  time runs out after turn 21:
    about: With no rifts and no artifacts to come, the players can pass through a whole game.
    covers: [L27, L29]
    given:
      from: new_game
      set: [tables.supply.rifts=0]
      zones: {artifact_deck: [], "artifacts[renaissance]": [], "artifacts[globalization]": []}
      setup: {choose: [pick:mr_time, pick:time_prowler]}
    steps:
      - choose: [pass, pass, pass, pass, pass, pass, pass]
      - values: {cycle: 2}
      - choose: [pass, pass, pass, pass, pass, pass, pass]
      - choose: [pass, pass, pass, pass, pass, pass]
      - values: {turn: 21, cycle: 3}
      - choose: pass
      - result: {reason: out_of_time, winners: []}
