# yaml-language-server: $schema=../../../../schemas/mod.schema.json
format: 1
for: clue_it
name: Last Chance
about: At the eighth balloon, everyone who is still in makes one last accusation, starting with whose turn it is.

hooks:
  last_accusations:
    before: last_balloon
    do: |
      for player in [active] + others(active) where not player.out: make_accusation(player)
