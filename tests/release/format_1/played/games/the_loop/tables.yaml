# The game's numbers. Try another with, for example, --set tables.hand_size=4.
tables:
  # L9, by the number of players
  setup_table:
    1: {clones: 7, artifacts: 2}
    2: {clones: 7, artifacts: 2}
    3: {clones: 5, artifacts: 3}
    4: {clones: 4, artifacts: 4}

  # L8: so many eras start with rifts, and the others with energy
  opening: {eras: 2, rifts: 1, energy: 1}

  # L30 to L32
  difficulties:
    month: {extra_clones: 0, mega_vortexes: false}
    year: {extra_clones: 1, mega_vortexes: true}
    eternity: {extra_clones: 3, mega_vortexes: true}

  # L12, L29. Each cycle needs its number of clones.
  cycles: 3
  clones_per_cycle: {1: 1, 2: 2, 3: 2}

  supply: {rifts: 30, energy: 30, vortexes: 3}  # L2
  hand_size: 3                                  # L10, L26, L36
  open_missions: 2                              # L11
  artifacts_per_turn: 1                         # L13
  rift_drop: {base: 2, per_clone: 1}            # L14
  rifts_per_era: 3                              # L15: one more makes a vortex
  energy_costs: {step: 1, first_loop: 1, each_further_loop: 1}  # L18, L21
  spare_rewards: 1                              # L25
  missions_to_win: 4                            # L28
