given:
  from: action_phase
  variables:
    team: [madame_paradox, partner]
    you: madame_paradox
    madame_paradox.era: medieval
    madame_paradox.player: 0
  zones:
    hand[madame_paradox]: [hall_of_mirrors]

scenarios:
  she can be picked, and brings her six cards:
    given: {from: new_game}
    steps:
      - choose: [pick:madame_paradox, pick:v_girl]
      - values: {"count of hand[madame_paradox]": 3, "count of draw_pile[0]": 3, here: industrial}

  two eras trade their rifts, and she gains energy:
    given: {variables: {medieval.rifts: 1, globalization.rifts: 3}}
    steps:
      - choose: [use:hall_of_mirrors, globalization]
      - values: {medieval.rifts: 3, globalization.rifts: 1, medieval.energy: 2}

  a swap that changes nothing gives no energy:
    steps:
      - choose: [use:hall_of_mirrors, globalization]
      - values: {medieval.energy: 0}
