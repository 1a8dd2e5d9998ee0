# How the game looks on paper. Nothing here is a rule. The icons are ours.
print:
  icons:
    action: icons/action.svg
    treasure: icons/treasure.svg
    victory: icons/victory.svg
    attack: icons/attack.svg
    reaction: icons/reaction.svg
    duration: icons/duration.svg
    curse: icons/curse.svg

  corner: "{cost}"
  type: "{types}"
  footer: []
  back: {icon: action, colour: brown}

  rules:
    Setting up: >
      Lay out the Coppers, Silvers, Golds, Cottages, Manors, Castles and Curses, and {kingdom_piles} other pile(s),
      picked at random.

      Each player shuffles {starting_deck.coppers} Copper(s) and {starting_deck.cottages} Cottage(s) into a deck, and
      draws {hand_size}.

      With {players} player(s), leave {pile_sizes[players].victory} card(s) in each Victory pile, and
      {pile_sizes[players].curses} Curse(s).
