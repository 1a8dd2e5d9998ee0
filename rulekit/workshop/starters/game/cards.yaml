# yaml-language-server: $schema=.schemas/game.schema.json
# A card's text is its rule: change the sentence, and the game changes.
# "rulekit cards" on this folder, with --phrases, lists what a sentence can say.
cards:
  copper:
    copies: 6
    text: Gain 1 coin. Draw a card.
  silver:
    copies: 4
    text: Gain 2 coins.
  gold:
    copies: 2
    text: Gain 4 coins.
  market:
    copies: 2
    text: Gain 2 coins or draw 3 cards.
  cart:
    copies: 4
    text: Move to an adjacent town. Gain 1 coin for each apple there.
  harvest:
    copies: 3
    text: Remove up to 3 apples from your town. Gain that many coins. Draw a card.
  rain:
    copies: 2
    text: Add 1 apple to each town. Draw a card.
  toll:
    copies: 2
    text: Steal 2 coins from each opponent in your town.
