positions:
  bare_oak:
    zones: {"hand[0]": [ladder, rain], deck: [shake, ...]}
    variables: {oak.fruit: 2, seat_0.basket: 1}

scenarios:
  the last fruit brings a windfall:
    covers: [windfall]
    given: {from: bare_oak, players: 3, options: {season: long}}
    steps:
      - choose: play:ladder
      - asked: 0
        options: [oak, ash, elm]
      - choose: [oak, pass]
      - values: {seat_0.basket: 4}
        zones: {"hand[0]": [rain, shake]}
        does_not_see: {1: ["hand[0]"]}
  rain waters the trees beside the oak:
    given: {from: bare_oak, turn: 6}
    steps:
      - chance: [3, 1]
      - choose: play:rain
      - expect: elm.fruit is 7 and ash.fruit is 5
        result: {reason: dusk, winners: [0]}
