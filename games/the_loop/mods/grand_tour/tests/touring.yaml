given:
  from: action_phase
  zones:
    face_up[renaissance]: [grand_tour]

scenarios:
  each era that you move to counts once:
    given: {variables: {medieval.energy: 1, renaissance.energy: 1}}
    steps:
      - choose: [free_move:renaissance, move:medieval, move:renaissance]
      - values: {grand_tour.damage: 2, grand_tour.marked: [renaissance, medieval]}

  the last era fills it:
    given:
      variables:
        grand_tour.damage: 6
        grand_tour.marked: [dawn_of_time, medieval, industrial, globalization, age_of_robots, end_of_times]
    steps:
      - choose: [free_move:renaissance, pass]
      - offered: [archive:grand_tour]
