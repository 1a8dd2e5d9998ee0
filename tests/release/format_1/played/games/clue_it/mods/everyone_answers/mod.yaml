# yaml-language-server: $schema=../../../../schemas/mod.schema.json
format: 1
for: clue_it
name: Everyone Answers
about: A question goes round the whole table, and everyone who can must show the asker a card.

hooks:
  keep_answering:
    instead: answering_stops
    is: false
