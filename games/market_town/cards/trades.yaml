# Kingdom cards that help only their player. The text is the rule: see docs/card-text.md.
cards:
  errand_boy:
    kind: kingdom_card
    cost: 2
    types: [action]
    text: +1 Card, +1 Action. Look at the top card of your deck. You may discard it.

  rag_picker:
    kind: kingdom_card
    cost: 3
    types: [action]
    text: Trash up to 2 cards from your hand. +$1 for each card trashed this way.

  land_agent:
    kind: kingdom_card
    cost: 2
    types: [action]
    text: +1 Buy. Discard any number of Victory cards. +$2 for each card discarded this way.

  town_crier:
    kind: kingdom_card
    cost: 3
    types: [action]
    text: +2 Actions. Draw until you have 4 cards in hand.

  pie_stall:
    kind: kingdom_card
    cost: 3
    types: [action]
    text: "Choose one: +2 Cards; +$2; or gain a Silver."

  tinsmith:
    kind: kingdom_card
    cost: 3
    types: [action]
    text: Trash a card from your hand. Gain a card to your hand costing exactly $1 more than it.

  weigh_house:
    kind: kingdom_card
    cost: 3
    types: [action]
    text: +1 Action. Reveal the top 3 cards of your deck. Put a Treasure into your hand and discard the rest.

  lucky_dip:
    kind: kingdom_card
    cost: 3
    types: [action]
    text: |
      +1 Action. Name a card, then reveal the top 3 cards of your deck.
      Put each copy of the named card into your hand, and put the rest back in any order.

  jumble_sale:
    kind: kingdom_card
    cost: 3
    types: [action]
    text: +$2. Each player passes a card from their hand to the player on their right.

  coaching_inn:
    kind: kingdom_card
    cost: 4
    types: [action]
    text: +1 Card, +2 Actions. If you have 3 or more Action cards in play, +$1.

  cooper:
    kind: kingdom_card
    cost: 4
    types: [action]
    text: +3 Cards. Put a card from your hand on the bottom of your deck. +1 Buy.

  auctioneer:
    kind: kingdom_card
    cost: 4
    types: [action]
    text: +1 Buy, +1 Action. This turn, Action cards cost $1 less.

  town_clerk:
    kind: kingdom_card
    cost: 4
    types: [action]
    text: "Choose two different: +1 Card; +1 Action; +$2; +1 VP."

  well_digger:
    kind: kingdom_card
    cost: 4
    types: [action]
    text: |
      +1 Action. Reveal cards from your deck until you reveal an Action card.
      Put it into your hand and discard the rest.

  pawnshop:
    kind: kingdom_card
    cost: 4
    types: [action]
    text: +1 Buy, +$1. Put a card from your discard pile into your hand.

  encore:
    kind: kingdom_card
    cost: 5
    types: [action]
    text: +1 Action. You may play an Action card costing up to $4 from your hand twice.

  glassblower:
    kind: kingdom_card
    cost: 5
    types: [action]
    text: +1 Action. You may trash a Treasure from your hand. If you do, +3 Cards.

  covered_arcade:
    kind: kingdom_card
    cost: 5
    types: [action]
    text: +1 Card, +1 Action, +$1. The next time you buy a card this turn, you may put it onto your deck.

  promissory_note:
    kind: kingdom_card
    cost: 4
    types: [treasure]
    text: +$1 for each Action card you have in play, max 4.

  almshouse:
    kind: kingdom_card
    cost: 4
    types: [victory]
    copies: 12
    text: |
      1 VP
      When you gain this, trash up to 2 cards from your hand.

  counting_room:
    kind: kingdom_card
    cost: 5
    types: [victory]
    copies: 12
    text: Worth 2 VP for every 3 Golds you have.
