# A turn: play Actions, play Treasures and buy, then clean up.
phases:
  action:
    name: Action phase
    prompt: Play an Action card?
    repeat: true
    may_pass: true

  buy:
    name: Buy phase
    prompt: Play Treasures, then buy.
    repeat: true
    may_pass: true

  clean_up:
    name: Clean-up phase
    do: |
      # A Duration that was played this turn stays, and goes at the next clean-up.
      for card in in_play[me] where duration not in card.types or card not in played:
        if attack in card.types: attack_ends(card)
        move card to discard_pile[me]
      move hand[me] to discard_pile[me]
      draw_next_hand

variables:
  played: {name: Played this turn, type: list of card, resets: turn, seen_by: everyone}
  has_bought: {start: false, resets: turn, seen_by: everyone}

actions:
  play:
    about: An Action card takes one of your Actions. Treasures are played before you buy.
    during: [action, buy]
    pick: card in hand[me] where is_playable(card)
    do: |
      if phase is "action": me.actions -= 1
      play_card(card)
      if phase is "action" and me.actions <= 0: end phase

  play_treasures:
    name: Play all your Treasures
    during: buy
    when: any card in hand[me] where is_playable(card)
    do: |
      for card in hand[me] where card in hand[me] and treasure in card.types: play_card(card)
      declare hand[me] has none of each card in every card where treasure in card.types and card not in hand[me]

  buy:
    during: buy
    when: me.buys > 0
    pick: card in on_offer
    cost: price(card) from me.coins
    do: |
      me.buys -= 1
      has_bought = true
      gain_card(card)
      card_bought(card)
      if me.buys <= 0: end phase

rules:
  is_playable:
    takes: {card: card}
    is: (action in card.types and me.actions > 0) if phase is "action" else (treasure in card.types and not has_bought)

  on_offer:
    is: each pile in piles giving first(in_supply(pile))

  price:
    reads: "{card}'s cost"
    takes: {card: card}
    gives: number
    is: card.cost

  play_card:  # Our ruling: a card that is played again stays wherever it has gone.
    reads: play {card}
    twice: same
    takes: {card: card}
    gives: truth
    do: |
      if card not in played:
        move card to in_play[me]
        played += card
      if attack in card.types: attack_ends(card)  # Each play is answered anew.
      card_played(card)
      resolve card
      if attack in card.types and duration not in card.types: attack_ends(card)
      return true

  card_played:  # This comes before the card's own effect, so it is the moment to react.
    whenever: you play {card}
    takes: {card: card}

  gain_card:
    reads: gain {card}
    twice: anew
    takes: {card: card}
    gives: truth
    do: |
      move card to discard_pile[me]
      return true

  card_bought:
    whenever: you buy {card}
    takes: {card: card}

  draw_next_hand:
    do: |
      repeat hand_size times:
        if deck[me] is empty:
          move discard_pile[me] to deck[me]
          shuffle deck[me]
        move 1 from deck[me] to hand[me]
