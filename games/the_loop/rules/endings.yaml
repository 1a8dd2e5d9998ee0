# Everyone wins, or everyone loses.
endings:
  sabotaged:
    winners: everyone
    says: The machine coughs, sparks and falls apart. Time is safe, and you all win!
  second_vortex:
    says: A second vortex opens in the same era, and time comes apart. Dr. Foo wins.
  fourth_vortex:
    says: The timeline cannot bear another vortex. Dr. Foo wins.
  out_of_time:
    says: The machine completes its last cycle. Dr. Foo wins.
  mega_vortex:
    says: "{you} lingers in a mega vortex and is lost to time. Dr. Foo wins."

rules:
  check_victory:
    do: |
      if count of archived >= missions_to_win: end game sabotaged

  check_mega_vortex:  # Ending your turn in a mega vortex loses. Our ruling: a teammate may stand in one.
    do: |
      if here.vortex and difficulties[difficulty].mega_vortexes: end game mega_vortex
