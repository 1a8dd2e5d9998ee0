# Looping (L21).
variables:
  loops_made: {name: Loops this turn, start: 0, seen_by: everyone, resets: turn}

rules:
  loop_cost:
    is: energy_costs.first_loop + energy_costs.each_further_loop * loops_made

  dimensions_to_loop:  # Ruling: a loop must ready at least one card.
    is: distinct of each card in hand[you] where not card.ready and card.dimension.can_loop giving card.dimension

  make_loop:
    takes: {dimension: dimension}
    says: "{you} loops {dimension}."
    do: |
      loops_made += 1
      for card in hand[you] where card.dimension is dimension and not card.ready: make_ready(card)
      looped(here)

  looped:
    whenever: [you loop, "you loop in {place}"]
    takes: {place: era}

  # What cards can say.

  has_looped:
    reads: you have looped at least {amount} time(s) this turn
    example: If you have looped at least once this turn, draw 1 card.
    takes: {amount: number}
    gives: truth
    is: loops_made >= amount

  cheaper_loops:  # Keep this to Black Hole cards: a card that a loop readies would make loops free for ever.
    reads: loop(s) cost(s) {amount} less
    example: Loops cost 1 less this turn.
    adjusts: loop_cost
    takes: {amount: number, result: number}
    gives: number
    is: max(0, result - amount)
