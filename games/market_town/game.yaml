# yaml-language-server: $schema=../../schemas/game.schema.json
# docs/market-town.md has the rules, and says how to add a card.
format: 1
name: Market Town
about: Buy cards from a shared supply, and own the most points when the market closes.
players: {min: 2, max: 4, default: 2}

options:
  kingdom:
    about: Whether the supply has ten kingdom piles, picked at random, or all of them.
    values: [ten, all]

tables:
  hand_size: 5
  kingdom_piles: 10
  piles_to_close: 3  # The market closes when so many piles are empty.
  last_round: 60  # Or else after so many turns each.
  starting_deck: {coppers: 7, cottages: 3}
  pile_sizes:
    2: {victory: 8, curses: 10}
    3: {victory: 12, curses: 20}
    4: {victory: 12, curses: 30}

include:
  - standard/phrases
  - components.yaml
  - cards
  - rules
  - phrases.yaml
  - display.yaml
  - print.yaml
  - rephrasings.yaml
  - advice.yaml
