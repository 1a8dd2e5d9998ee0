# yaml-language-server: $schema=../../../schemas/scenario.schema.json
positions:
  two_tricks_left:
    setup: skip
    variables: {leader: 0}
    zones:
      hand[0]: [spades_ace, hearts_two]
      hand[1]: [spades_queen, clubs_five]
      hand[2]: [diamonds_four, hearts_king]
      hand[3]: [spades_three, hearts_nine]

scenarios:
  three cards are passed to the left, unseen by the others:
    steps:
      - chance: [spades_queen, spades_king, spades_ace]
      - asked: 0
      - choose: [give:spades_queen, give:spades_king, give:spades_ace]
      - asked: 1
        zones: {"passing[0]": [spades_queen, spades_king, spades_ace]}
        does_not_see: {1: [spades_queen]}

  the two of clubs opens:
    given: {options: {first_pass: none}}
    steps:
      - options: [play:clubs_two]
        expect: clubs_two in hand[active]

  hearts are not led until they are broken:
    given: {from: two_tricks_left}
    steps:
      - options: [play:spades_ace]

  players follow suit, and the highest card of that suit takes the trick:
    given: {from: two_tricks_left}
    steps:
      - choose: play:spades_ace
      - options: [play:spades_queen]
      - choose: [play:spades_queen, play:hearts_king, play:spades_three]
      - asked: 0
        values: {seat_0.taken: 14, broken: true}

  whoever cannot follow suit is known to have none:
    given: {from: two_tricks_left}
    steps:
      - choose: [play:spades_ace, play:spades_queen, play:diamonds_four]
      - notebook: {0: {spades_three: [deck, "hand[1]", "hand[3]"]}}
        events: {0: Seat 2 has no ♠ cards.}

  points are added up, and the next deal passes to the right:
    given: {from: two_tricks_left}
    steps:
      - choose: [play:spades_ace, play:spades_queen, play:diamonds_four, play:spades_three]
      - choose: [play:hearts_two, play:clubs_five, play:hearts_king, play:hearts_nine]
      - values: {seat_0.points: 13, seat_2.points: 3, seat_0.taken: 0, round: 2, receiver(seat_0): 3}
        expect: [not broken, "count of hand[seat_3] is 13"]

  shooting the moon gives everyone else 26, and 100 ends the game:
    given:
      setup: skip
      variables: {leader: 0, broken: true, seat_0.points: 90, seat_1.points: 74, seat_2.points: 70}
      zones:
        won[0]: [spades_queen, hearts_two, hearts_three, hearts_four, hearts_five, hearts_six, hearts_seven,
                 hearts_eight, hearts_nine, hearts_ten, hearts_jack, hearts_queen, hearts_king]
        hand[0]: [hearts_ace]
        hand[1]: [clubs_five]
        hand[2]: [clubs_six]
        hand[3]: [clubs_seven]
    steps:
      - choose: [play:hearts_ace, play:clubs_five, play:clubs_six, play:clubs_seven]
      - result: {winners: [3], scores: [-90, -100, -96, -26]}
