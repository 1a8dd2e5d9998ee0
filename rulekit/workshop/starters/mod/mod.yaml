# yaml-language-server: $schema=.schemas/mod.schema.json
format: 1
for: $game
name: $name
about: Counts the turns. Put your own idea in its place.

# The sections of a game (cards, rules, hooks, options and so on) add new entries.
variables:
  turns_counted: {start: 0, seen_by: everyone, name: Turns counted}

# A hook runs before, after or instead of a rule, or adjusts the value that it gives.
# "rulekit rules $game" lists the rules and the tables.
hooks:
  count_the_turn:
    before: turns.start
    do: turns_counted += 1

# To alter what the game already has, name it by its path. Take the "# " off these two lines:
# change:
#   $example

# "add", "replace", "remove" and "place" take paths too.
# "rulekit diff $game", with --mod and this folder, shows all that the mod does.
