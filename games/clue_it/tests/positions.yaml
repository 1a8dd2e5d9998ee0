# yaml-language-server: $schema=../../../schemas/scenario.schema.json
# Nobody has a power or a kept card until a scenario gives them one. The envelope is the same throughout.
positions:
  dealt:
    setup: skip
    variables: {seat_0.kid: ben, seat_1.kid: beverly}
    zones:
      envelope: [stanley_rumor, sewer_rumor, paper_boat_rumor]
      hand[0]: [ben_rumor, bicycle_rumor, library_rumor, arcade_rumor]
      hand[1]: [beverly_rumor, slingshot_rumor, quarry_rumor, barrens_rumor]

  four_players:
    from: dealt
    players: 4
    variables: {seat_2.kid: bill, seat_3.kid: richie}
    zones:
      hand[2]: [bill_rumor, eddie_rumor, inhaler_rumor, school_rumor]
      hand[3]: [richie_rumor, raincoat_rumor, synagogue_rumor, pharmacy_rumor]
      face_up: [mike_rumor, photo_album_rumor, neibolt_house_rumor]

  in_the_library:
    from: four_players
    phase: arrival
    variables: {ben.at: library}

  in_the_centre:
    from: four_players
    phase: arrival

  two_players:
    from: dealt
    players: 2
    zones:
      hand[0]: [eddie_rumor, raincoat_rumor, ...]
      hand[1]: [richie_rumor, synagogue_rumor, ...]
      under_board: [mike_rumor, photo_album_rumor, neibolt_house_rumor, bill_rumor, inhaler_rumor, school_rumor]
      face_up: [pharmacy_rumor]

  three_teams:
    from: two_players
    players: 3
    options: {teams: true}
    variables: {seat_2.kid: bill}
    zones:
      hand[2]: [eddie_rumor, raincoat_rumor, richie_rumor, synagogue_rumor]

  seven_balloons:
    from: four_players
    zones:
      balloons: [red_balloon, red_balloon, red_balloon, red_balloon, red_balloon, red_balloon, red_balloon]
