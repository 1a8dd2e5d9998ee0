# More ways to name places, pawns and cards. They are tried only if a text cannot be read without them.
phrases:
  newer:
    rules:
      location_with:
        reads: ["a/the location/room with {piece}", "wherever {piece} is"]
        takes: {piece: piece}
        gives: place
        is: location_of(piece)
      outdoors:
        reads: ["{among} (that/who) (is) not in a location/room", "{among} outside a/any location/room"]
        takes: {among: list of seat}
        gives: list of seat
        is: each player in among where player.kid.at is not a location
      with_passage:
        reads: "{among} with/that (has) a secret passage"
        takes: {among: list of location}
        gives: list of location
        is: each place in among where place.passage is not nothing
      your_location:  # On a square you have none.
        reads:
          - your (current) location/room
          - this location/room
          - the same location/room as you
          - the location/room (that) you are in
        gives: place
        is: here if here is a room else nothing
      location_of:
        reads:
          - "{piece}'s (current) location/room"
          - the (same) location/room of/as/with/containing {piece}
          - the location/room where {piece} is
        takes: {piece: piece}
        gives: place
        is: piece.at if piece.at is a room else nothing
      location_of_player:
        reads: ["{player}'s (current) location/room", "the (same) location/room of/as {player}"]
        takes: {player: seat}
        gives: place
        is: player.kid.at if player.kid.at is a room else nothing
      pawn_of:
        reads: ["{player}'s (own) (pawn/kid/piece/token)", "the pawn of {player}"]
        takes: {player: seat}
        gives: kid
        is: player.kid
      pawns_in:
        reads: pawn(s) in {place}
        takes: {place: place}
        marks: rare
        gives: list of kid
        is: each kid in every kid where kid.at is place
      other_pawns_in:
        reads: other pawn(s)/kid(s) in {place}
        takes: {place: place}
        marks: rare
        gives: list of kid
        is: pawns_in(place) - [me.kid]
      items_in:
        reads: item(s) (piece/pieces) in {place}
        takes: {place: place}
        marks: rare
        gives: list of item
        is: each item in every item where item.at is place
      card_of:
        reads: ["the (rumor) card for/of {thing}", "{thing}'s (rumor) card"]
        marks: [rare, nominal]
        takes: {thing: thing}
        gives: rumor
        is: first of each card in every rumor where card.about is thing
      kept_cards:
        reads: [kept intrigue card(s), kept intrigue(s)]
        marks: placeless
        gives: list of intrigue
        is: (every intrigue) - intrigue_for(when_drawn)
      kid_cards:
        reads: kid/character (rumor) card(s)
        marks: placeless
        gives: list of rumor
        is: each kid in every kid giving kid.rumor
      item_cards:
        reads: item (rumor) card(s)
        marks: placeless
        gives: list of rumor
        is: each item in every item giving item.rumor
      location_cards:
        reads: location (rumor) card(s)
        marks: placeless
        gives: list of rumor
        is: each place in every location giving place.rumor
      balloons_up:
        reads:
          - (red) balloon(s) (already) set aside
          - (red) balloon(s) (already) drawn/revealed/out (so) (far)
          - (red) balloon(s) that have been (set) aside/drawn
          - (red) balloon(s) in play
        reads_as: noun
        gives: number
        is: count(balloons)
