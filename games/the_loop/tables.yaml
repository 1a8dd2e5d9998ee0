# The game's numbers. Try another with, for example, --set tables.hand_size=4.
tables:
  # How many clones and artifacts the game starts with, by the number of players.
  setup_table:
    1: {clones: 7, artifacts: 2}
    2: {clones: 7, artifacts: 2}
    3: {clones: 5, artifacts: 3}
    4: {clones: 4, artifacts: 4}

  # So many eras start with rifts, and the others with energy.
  opening: {eras: 2, rifts: 1, energy: 1}

  # A harder game starts with more clones, and ending your turn in a mega vortex loses it.
  difficulties:
    month: {extra_clones: 0, mega_vortexes: false}
    year: {extra_clones: 1, mega_vortexes: true}
    eternity: {extra_clones: 3, mega_vortexes: true}

  # You lose when the last cycle ends. Each cycle needs its number of clones a turn, and those numbers are ours.
  cycles: 3
  clones_per_cycle: {1: 1, 2: 2, 3: 2}

  supply: {rifts: 30, energy: 30, vortexes: 3}  # All that the box holds.
  hand_size: 3
  open_missions: 2  # So many are kept face up.
  artifacts_per_turn: 1  # They appear in Dr. Foo's phase.
  rift_drop: {base: 2, per_clone: 1}  # Each turn: the base, and more for each clone in Foo's era.
  rifts_per_era: 3  # One more makes a vortex.
  energy_costs: {step: 1, first_loop: 1, each_further_loop: 1}
  spare_rewards: 1  # Archiving turns up an artifact for each player, and so many more.
  missions_to_win: 4
