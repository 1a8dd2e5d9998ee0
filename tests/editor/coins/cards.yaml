# The text is the rule.
cards:
  copper:
    copies: 8
    text: Gain 1 coin. Draw a card.
  silver:
    copies: 6
    text: Gain 2 coins.
  gold:
    copies: 2
    text: Gain 4 coins.
  market:
    copies: 4
    text: Gain 2 coins or draw 3 cards.
