# Looping: pay energy to ready your exhausted cards of one dimension. Each loop of a turn costs more.
variables:
  loops_made: {name: Loops this turn, start: 0, seen_by: everyone, resets: turn}

rules:
  loop_cost:
    is: energy_costs.first_loop + energy_costs.each_further_loop * loops_made

  dimensions_to_loop:  # Our ruling: a loop must ready at least one card.
    is: distinct of each card in hand[you] where not card.ready and card.dimension.can_loop giving card.dimension

  make_loop:
    takes: {dimension: dimension}
    says: "{you} loops {dimension}."
    do: |
      loops_made += 1
      for card in hand[you] where card.dimension is dimension and not card.ready: make_ready(card)
      looped(here)
