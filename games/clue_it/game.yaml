# yaml-language-server: $schema=../../schemas/game.schema.json
# An unofficial implementation. docs/clue-it.md lists the rules, and marks which rulings are ours.
format: 1
name: "Clue: IT"
about: Pennywise has chosen a kid, a place and a lure. Be the first to name all three.
players: {min: 2, max: 7, default: 4}

include:
  - standard/phrases
  - components.yaml
  - town.yaml
  - rules/setup.yaml
  - rules/turn.yaml
  - rules/moving.yaml
  - rules/asking.yaml
  - rules/accusing.yaml
  - rules/playing_cards.yaml
  - rules/hidden_leftovers.yaml
  - rules/two_sides.yaml
  - phrases
  - cards/intrigue.yaml
  - cards/personalities.yaml
  - advice.yaml
  - measures.yaml
  - display.yaml
  - print.yaml

options:
  leftovers:
    values: [open, hidden]
    default: open
    about: Whether the cards left over from the deal lie face up, or face down for a harder game.
  teams:
    default: false
    about: Each seat is a team that shares one kid, hand and notebook.

requirements:
  few_teams:
    that: not teams or players <= most_teams
    message: With teams, the number of players counts the teams, which can be 2 or 3.

tables:
  most_teams: 3
  under_board_cards: 6
  balloons_to_end: 8
