# Kingdom cards that go on working until their player's next turn.
cards:
  mail_coach:
    kind: kingdom_card
    cost: 3
    types: [action, duration]
    text: |
      +1 Action. Set aside up to 2 cards from your hand.
      At the start of your next turn, put them into your hand and draw a card.

  town_wall:
    kind: kingdom_card
    cost: 3
    types: [action, duration]
    text: |
      +1 Action. Until your next turn, when an opponent plays an Attack, ignore it.
      Next turn, +$1.

  brewery:
    kind: kingdom_card
    cost: 5
    types: [action, duration]
    text: "Now and at the start of your next turn: +1 Card, +$2."
