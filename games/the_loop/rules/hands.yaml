# Drawing, using, readying and discarding cards.
variables:
  readied: {name: Readied by effects this turn, type: list of card, seen_by: everyone, resets: turn}
  in_use: {name: Cards being used, type: list of card, seen_by: everyone, resets: turn}

rules:
  next_card:
    about: The top of a draw pile, which is made anew from the discards if it is empty.
    takes: {seat: seat}
    gives: card
    do: |
      if draw_pile[seat] is empty and discards[seat]:
        move discards[seat] to draw_pile[seat]
        shuffle draw_pile[seat]
      let card = top(draw_pile[seat])
      if card: card.ready = true  # A card's text may have put it there exhausted.
      return card

  fill_hand:
    takes: {agent: agent}
    do: agent_draws(agent, hand_size - count of hand[agent])

  discard_hand:
    do: |
      for card in hand[you]: card.ready = true
      move hand[you] to discards[me]
      for seat in seats where just_discarded[seat]: move just_discarded[seat] to discards[seat]

  ready_every_hand:
    do: |
      for agent in team:
        for card in hand[agent] where not card.ready: card.ready = true

  agent_draws:
    reads: "{agent} draw(s) {amount} card(s)"
    reads_as: action
    example: Each teammate draws 1 card.
    takes: {agent: agent, amount: number}
    gives: list of card
    do: |
      let drawn = empty
      while agent in team and count of drawn < amount:  # A card may name an agent who is not playing.
        let card = next_card(agent.player)
        if not card: stop
        move card to hand[agent]
        drawn += card
      return drawn

  use_card:  # Our ruling: a teammate's card stays in their hand, but works as if it were yours.
    reads: use {card}
    twice: anew
    example: Use a ready card in a teammate's hand.
    takes: {card: card}
    gives: truth
    do: |
      if not is_held(card) or not card.ready: return false
      card.ready = false
      in_use += card
      card_used(card, card.dimension)
      if card is an artifact: artifact_used
      resolve card
      in_use -= card
      return true

  make_ready:
    takes: {card: card}
    says: "{card} is ready again."
    do: card.ready = true

  is_held:
    takes: {card: card}
    is: any agent in team where card in hand[agent]

  card_used:  # This comes before the card's own effect.
    says: "{you} uses {card}."
    whenever: [you use a card, "you use a {dimension} card"]
    example: This turn, whenever you use a Star card, add 1 energy to your era.
    takes: {card: card, dimension: dimension}
