# yaml-language-server: $schema=../../../../schemas/mod.schema.json
format: 1
for: clue_it
name: Old Town
about: A smaller map with seven locations, for a quicker game.

# The rumor cards follow the locations.
remove:
  components.location: [arcade, school, pharmacy]
  boards.town.legend: [A, H, P]

components:
  location:
    standpipe: {name: Standpipe}

add:
  boards.town.legend.T: {area: standpipe, door: "t"}

change:
  boards.town.grid: |
    NNNNN##SSSSS##LLLLL
    NNNNN?.sSSSs.?LLLLL
    NNNNN..SSSSS..LLLLL
    NNNNn..SSsSS..lLLLL
    NnNNN.........LLLlL
    #....?.......?....#
    BBBB...CCcCC...TTTT
    BBBb...CCCCC...tTTT
    BBBB...cCCCc...TTTT
    BbBB...CCCCC...TTtT
    #....?.CCcCC.?....#
    #.................#
    QQQQqQ...?...EeEEEE
    QQQQQq.......eEEEEE
    QQQQQQ#######EEEEEE

display:
  looks:
    standpipe: {colour: red, icon: drop}
