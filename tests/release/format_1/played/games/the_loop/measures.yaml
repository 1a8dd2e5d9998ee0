# What "rulekit simulate" and "rulekit compare" measure at the end of each game.
measures:
  missions:
    name: Missions archived
    is: count of archived
  vortexes:
    name: Vortexes
    is: count of each era in every era where era.vortex
  rifts:
    name: Rifts on the board
    is: sum of each era in every era giving era.rifts
  clones:
    name: Clones on the board
    is: sum of each era in every era giving count of clones[era]
  last_cycle:
    name: Reached the last cycle
    is: cycle is cycles
