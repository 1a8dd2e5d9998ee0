# The market closes after a turn, and the most points win. Our ruling: those tied share the win.
turns:
  end: |
    if market_is_closed: end game closed

endings:
  closed:
    score: seat.tokens + extra_points(seat) + (sum of each card in cards_of(seat) giving worth(card))
    says: "The market closes. The richest in town: {winners}."

hooks:
  open_the_books:
    before: endings.closed
    do: |
      for player in seats:  # All that you own goes into your deck, which is turned over.
        move hand[player] to deck[player]
        move set_aside[player] to deck[player]
        move in_play[player] to deck[player]
        move discard_pile[player] to deck[player]
        show deck[player] to everyone

rules:
  market_is_closed:
    is: in_supply(first(copies(castle))) is empty or empty_piles >= piles_to_close or turn >= last_round * players

  empty_piles:
    reads: [empty (supply) pile(s), empty pile(s) in the supply]
    reads_as: noun
    gives: number
    is: piles_at_start - count of piles

  cards_of:
    takes: {player: seat}
    is: >-
      each card in every card where card in deck[player] or card in hand[player] or card in in_play[player]
        or card in set_aside[player] or card in discard_pile[player]

  worth:
    takes: {card: card}
    is: card.points

  extra_points:
    about: What a player's cards are worth beyond their printed points. Their texts add to it.
    takes: {player: seat}
    is: 0
