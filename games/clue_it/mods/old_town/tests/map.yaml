# yaml-language-server: $schema=../../../../../schemas/scenario.schema.json
given: {setup: {choose: [pick:ben]}}

scenarios:
  the cards follow the seven locations:
    steps:
      - values: {count of every location: 7, count of every rumor: 20, "count of hand[0]": 4, count of face_up: 1}

  the new location can be walked to and asked about:
    given: {zones: {"hand[1]": [standpipe_rumor], deck: []}}
    steps:
      - chance: [2, 3]
        choose: [roll, walk:standpipe, question, name:ben, name:bicycle]
      - {asked: 1, offered: [show:standpipe_rumor]}

  an accusation offers only the locations on this map:
    given: {phase: arrival}
    steps:
      - choose: [accuse, accuse:ben]
      - options:
          [accuse:sewer, accuse:neibolt_house, accuse:synagogue, accuse:library, accuse:quarry, accuse:barrens,
           accuse:standpipe]
