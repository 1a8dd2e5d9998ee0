# What card text can say about the cards in your hands.
rules:
  draw_cards:
    reads: draw {amount} card(s)
    reads_as: action
    example: Draw a card. If it is a Star card, use it.
    takes: {amount: number}
    gives: list of card
    do: return agent_draws(you, amount)

  ready_card:  # Our ruling: once a turn for each card, so that no turn is endless.
    reads: ready {card}
    twice: anew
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
    twice: anew
    example: Discard a ready card. If you do, draw 2 cards.
    takes: {card: card}
    gives: truth
    do: |
      let owner = first of each agent in team where card in hand[agent] or card in draw_pile[agent.player]
      if not owner: return false
      card.ready = true
      move card to just_discarded[owner.player]
      return true

  stays_exhausted:
    takes: {card: card}
    says: "{card} stays exhausted: effects can ready a card only once a turn."

  # A plain "card" is one in your hand.
  # Our ruling: a card that is being used is left out, and so is any card that is using it.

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

  # What missions, powers and cards can wait for, with "whenever".

  artifact_used:
    whenever: you use an artifact
