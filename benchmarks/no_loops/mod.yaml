# yaml-language-server: $schema=../../schemas/mod.schema.json
format: 1
for: the_loop
name: No Loops
about: Nobody may loop. It shows how much looping matters.

hooks:
  nothing_to_loop:
    instead: dimensions_to_loop
    is: empty
