# Drawing, using, readying and discarding cards (L20, L26).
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
      return top(draw_pile[seat])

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

  # What cards can do.

  draw_cards:
    reads: draw {amount} card(s)
    reads_as: action
    example: Draw a card. If it is a Star card, use it.
    takes: {amount: number}
    gives: list of card
    do: return agent_draws(you, amount)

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

  use_card:  # Ruling: a teammate's card stays in their hand, but works as if it were yours.
    reads: use {card}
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

  ready_card:  # Ruling: once a turn for each card, so that no turn is endless.
    reads: ready {card}
    example: Ready an exhausted card.
    takes: {card: card}
    gives: truth
    do: |
      if not is_held(card) or card.ready: return false
      if card in readied:
        stays_exhausted(card)
        return false
      readied += card
      make_ready(card)
      return true

  discard_card:
    reads: discard {card}
    example: Discard a ready card. If you do, draw 2 cards.
    takes: {card: card}
    gives: truth
    do: |
      let owner = first of each agent in team where card in hand[agent]
      if not owner: return false
      card.ready = true
      move card to just_discarded[owner.player]
      return true

  make_ready:
    takes: {card: card}
    says: "{card} is ready again."
    do: card.ready = true

  stays_exhausted:
    takes: {card: card}
    says: "{card} stays exhausted: effects can ready a card only once a turn."

  is_held:
    takes: {card: card}
    is: any agent in team where card in hand[agent]

  # How cards speak of cards. A plain "card" is one in your hand.
  # Ruling: a card that is being used is left out, and so is any card that is using it.

  your_cards:
    reads: [(other) card(s), (other) card(s) in your hand]
    example: Discard a card.
    gives: list of card
    is: each card in hand[you] where card not in in_use

  teammates_cards:
    reads: [card(s) in a teammate's hand, card(s) in another agent's hand]
    example: Discard a card in a teammate's hand.
    gives: list of card
    do: |
      let found = empty
      for agent in teammates: found += hand[agent]
      return found - in_use

  ready_cards:
    reads: (other) ready {among}
    example: Discard a ready card.
    takes: {among: list of card}
    gives: list of card
    is: each card in among where card.ready

  exhausted_cards:
    reads: (other) exhausted {among}
    example: Add 1 energy to your era for each exhausted card.
    takes: {among: list of card}
    gives: list of card
    is: each card in among where not card.ready

  cards_of_dimension:
    reads: "(other) {dimension} {among}"
    example: Ready an exhausted Star card.
    takes: {dimension: dimension, among: list of card}
    gives: list of card
    is: each card in among where card.dimension is dimension

  # Moments for missions, powers and cards to wait for. They come before the card's own effect.

  card_used:
    says: "{you} uses {card}."
    whenever: [you use a card, "you use a {dimension} card"]
    example: This turn, whenever you use a Star card, add 1 energy to your era.
    takes: {card: card, dimension: dimension}

  artifact_used:
    whenever: you use an artifact
