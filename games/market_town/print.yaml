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

  summary: false  # These rules say it all.
  rules:
    What you need: >
      Some counters, for VP tokens.

    Setting up: >
      Sort the cards into piles by name. The supply is the Coppers, Silvers, Golds, Cottages, Manors, Castles and
      Curses, and {kingdom_piles} other pile(s), picked at random.

      Each player shuffles {starting_deck.coppers} Copper(s) and {starting_deck.cottages} Cottage(s) into a deck,
      and draws {hand_size}. Then cut these piles down:

      - 2 players: {pile_sizes[2].victory} card(s) in each Victory pile, and {pile_sizes[2].curses} Curse(s)

      - 3 players: {pile_sizes[3].victory} card(s) in each Victory pile, and {pile_sizes[3].curses} Curse(s)

      - 4 players: {pile_sizes[4].victory} card(s) in each Victory pile, and {pile_sizes[4].curses} Curse(s)

    A turn: >
      You start with 1 Action, 1 Buy and no coins. Cards give you more, for this turn only.

      **1. Action phase.** Spend an Action to play an Action card from your hand, and do what it says. Go on while
      you have Actions.

      **2. Buy phase.** Play Treasures from your hand for their coins. Then spend a Buy, and the coins in a card's
      corner, to gain it. Go on while you have Buys, but play no more Treasures.

      **3. Clean-up phase.** Discard your hand and your cards in play, and draw {hand_size} card(s). The player on
      your left is next.

    Words on the cards: >
      **Gain** a card: take it from the supply into your discard pile. **Trash** it: put it in a shared pile, out
      of your deck. **Reveal** it: show it to everyone.

      **+2 Cards:** draw two. When you need a card from an empty deck, shuffle your discard pile into a new one.
      **+$2:** two more coins. **+1 VP:** take a token.

      An **Attack** harms the other players. A **Reaction** is used from your hand, at the moment that it names. A
      **Duration** stays in play until the end of your next turn.

    Winning: >
      The game ends after a turn in which the Castles, or any {piles_to_close} piles, have run out, or else after
      {last_round} turns each.

      Add up the VP of all your cards and tokens. The most VP wins, and players who tie share the win.
