# yaml-language-server: $schema=../../schemas/game.schema.json
advice:
  positions:
    lead:
      worth: 10 * (points(me) - max of each rival in others(me) giving points(rival))
    camps_in_hand:  # One that is kept may find a better place, for as long as there are turns left.
      worth: 45 * min(me.camps, count of stack / players)
