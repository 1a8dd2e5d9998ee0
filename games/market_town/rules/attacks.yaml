# An Attack passes over each player who has answered it.
variables:
  unaffected: {type: list of seat, resets: turn, seen_by: everyone}

rules:
  is_affected:
    takes: {player: seat, card: card}
    is: attack not in card.types or player not in unaffected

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
    do: unaffected += me
