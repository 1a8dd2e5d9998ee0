# A face-down deck and a hand for each player, for the game's kind "card".
zones:
  deck: {holds: card, layout: pile, seen_by: nobody}
  hand: {holds: card, per: seat, seen_by: owner}

rules:
  gather:
    about: Puts every card back in the deck, and shuffles it. Nobody learns where a hidden card was.
    do: |
      move every card to deck
      shuffle deck

  deal:
    about: Gives each player so many cards.
    takes: {count: number}
    do: |
      for player in seats: move count from deck to hand[player]
