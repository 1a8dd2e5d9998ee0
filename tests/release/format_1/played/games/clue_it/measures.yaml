# What "rulekit simulate" and "rulekit compare" measure at the end of each game.
measures:
  balloons:
    name: Red balloons drawn
    is: count of balloons
  wrong_accusations:
    name: Wrong accusations
    is: count of each player in seats where player.out
  powers_used:
    name: Powers used
    is: sum of each player in seats giving count of turned_over[player]
