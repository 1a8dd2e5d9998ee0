# An Attack passes over each player who has answered it.
rules:
  is_affected:
    takes: {player: seat, card: card}
    is: card not in player.ignoring

  attack_ends:  # Once it has been played, or for a Duration once it leaves play.
    takes: {card: card}
    do: |
      for player in seats where card in player.ignoring: player.ignoring -= card

  ignore_attack:
    reads:
      - ignore/block/negate {card}
      - ignore/block/negate {card}'s effect(s)
      - (you) be/are unaffected by {card}
      - (you) be/are immune to {card}
      - (you) (be/are) not (be) affected by {card}
      - "{card} doesn't affect you"
      - "{card} does not affect you"
      - "{card} has no effect on you"
    takes: {card: card}
    do: |
      if attack in card.types and card not in me.ignoring: me.ignoring += card
