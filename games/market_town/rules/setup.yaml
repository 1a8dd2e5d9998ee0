# Setting up the supply and the players' decks.
setup: |
  if kingdom is "ten": pick_kingdom
  for player in seats: deal_deck(player)
  for pile in piles where victory in pile.types: cut_pile(pile, pile_sizes[players].victory)
  cut_pile(first(copies(curse)), pile_sizes[players].curses)
  piles_at_start = count of piles

variables:
  piles_at_start: {start: 0, seen_by: everyone}

rules:
  piles:
    about: One card to stand for each pile that is not empty.
    is: distinct of each card in supply giving first(copies(card))

  pick_kingdom:
    do: |
      let left_out = each pile in piles where pile is a kingdom_card
      repeat min(kingdom_piles, count of left_out) times: left_out -= random(left_out)
      for pile in left_out: move copies(pile) to box

  deal_deck:
    takes: {player: seat}
    do: |
      move first(in_supply(first(copies(copper))), starting_deck.coppers) to deck[player]
      move first(in_supply(first(copies(cottage))), starting_deck.cottages) to deck[player]
      shuffle deck[player]
      move hand_size from deck[player] to hand[player]

  in_supply:
    takes: {pile: card}
    is: each card in copies(pile) where card in supply

  cut_pile:
    takes: {pile: card, size: number}
    do: move in_supply(pile) - first(in_supply(pile), size) to box
