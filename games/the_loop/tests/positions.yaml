# Bare boards for the other files to start from: no rifts, energy, clones, artifacts, missions or hands.
positions:
  board:
    players: 2
    mods: [./props]
    setup: skip
    variables:
      team: [tester, partner]
      you: tester
      tester.era: medieval
      tester.player: 0
      partner.era: industrial
      partner.player: 1
      foo_era: age_of_robots

  foo_phase: {from: board, phase: foo}
  action_phase: {from: board, phase: actions}

  solo:
    players: 1
    mods: [./props]
    setup: skip
    phase: actions
    variables:
      team: [mr_time, v_girl]
      you: mr_time
      mr_time.era: medieval
      mr_time.player: 0
      v_girl.era: industrial
      v_girl.player: 0
      foo_era: age_of_robots
