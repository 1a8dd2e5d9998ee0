# yaml-language-server: $schema=../../../../../schemas/scenario.schema.json
given: {from: seven_balloons, active: 2, variables: {seat_3.out: true}}

scenarios:
  those still in accuse in turn, and the first to be right wins:
    steps:
      - chance: [1, "?", red_balloon]
        choose: roll
      - {asked: 2, choose: [accuse:ben, accuse:sewer, accuse:paper_boat]}
      - {asked: 0, choose: [accuse:stanley, accuse:sewer, accuse:paper_boat]}
      - result: {reason: solved, winners: [0]}

  if all of them are wrong nobody wins:
    given: {variables: {seat_1.out: true}}
    steps:
      - chance: [1, "?", red_balloon]
        choose: [roll, accuse:ben, accuse:sewer, accuse:paper_boat, accuse:mike, accuse:sewer, accuse:bicycle]
      - result: {reason: unsolved, winners: []}

  an earlier balloon changes nothing:
    given: {from: four_players}
    steps:
      - chance: [1, "?", red_balloon]
        choose: roll
      - offered: [walk:m9]
