# Kingdom cards that harm the other players, and those that answer them.
cards:
  toll_keeper:
    kind: kingdom_card
    cost: 4
    types: [action, attack]
    text: +$2. Each other player discards a Treasure (or reveals a hand with no Treasures).

  gossip:
    kind: kingdom_card
    cost: 5
    types: [action, attack]
    text: +1 Card, +$1. Each other player may discard 2 cards. If they don't, they gain a Curse.

  pickpocket:
    kind: kingdom_card
    cost: 4
    types: [action, attack]
    text: |
      Gain a Silver. Each other player reveals the top card of their deck.
      If it is a Treasure other than a Copper, they trash it.

  bailiff:
    kind: kingdom_card
    cost: 5
    types: [action, attack]
    text: +2 Cards. Each other player discards down to 4 cards in hand and gains a Copper.

  watchdog:
    kind: kingdom_card
    cost: 2
    types: [action, reaction]
    text: |
      +1 Buy, +$1.
      Reaction: When an opponent plays an Attack, you may reveal this to ignore it.

  alarm_bell:
    kind: kingdom_card
    cost: 3
    types: [action, reaction]
    text: |
      +$2.
      Reaction: When an opponent plays an Attack, you may discard this to draw 2 cards.

  herb_wife:
    kind: kingdom_card
    cost: 3
    types: [action, reaction]
    text: |
      +2 Cards.
      Reaction: When you gain a Curse, you may reveal this to trash that Curse.
