# yaml-language-server: $schema=../../schemas/game.schema.json
advice:
  terms:
    to_beat:
      is: max of each player in seats where played[player] giving strength(first of played[player])

  positions:
    few_points:
      worth: 100 * (sum of each rival in others(me) giving (rival.points + rival.taken)) / 3 - 100 * (me.points + me.taken)

  options:
    pass_high_cards:
      for: give
      takes: {card: card}
      worth: card.rank.value + (10 if card.suit is spades and card.rank.value >= 12 else 0)
    lead_low:
      for: play
      takes: {card: card}
      when: not led
      worth: -card.rank.value - penalty(card)
    duck_as_high_as_you_can:
      for: play
      takes: {card: card}
      when: led
      worth: 50 + card.rank.value + 5 * penalty(card) if strength(card) < to_beat else -card.rank.value - penalty(card)
