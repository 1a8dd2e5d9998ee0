# yaml-language-server: $schema=../../schemas/game.schema.json
# An unofficial implementation. docs/the-loop.md lists the rules, and marks which rulings are ours.
format: 1
name: The LOOP
about: Dr. Foo's machine is wrecking history. Team up as time agents and sabotage it.
players: {min: 1, max: 4, default: 2}

options:
  difficulty:
    about: Employee of the Month, of the Year or of Eternity.
    values: [month, year, eternity]
    default: month
  agents:
    about: How many agents a solo player leads.
    min: 2
    max: 4
    default: 2

requirements:
  one_agent_each:
    that: players is 1 or agents is 2
    message: The option "agents" is for a solo game. With more players, each leads one agent.

include:
  - standard/phrases
  - tables.yaml
  - components
  - cards
  - rules
  - phrases
  - advice.yaml
  - measures.yaml
  - display.yaml
  - print.yaml
