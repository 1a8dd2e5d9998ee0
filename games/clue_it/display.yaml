# How the game looks, at the terminal and in the browser. Nothing here is a rule.
display:
  emblem: balloon
  help: >
    The envelope holds one kid, one location and one item. Find out which, by learning where the other cards
    are.

    On your turn, roll and walk up to that many squares, or take a secret passage, which the map marks with
    "→". In a location, ask about a kid and an item there. The first player after you who holds one of the
    three cards shows it to you alone. Your notes show what you know.

    When you are sure, walk into the Town Centre and accuse. If you are wrong, you take no more turns.

    Rolling a "?" or stopping on one draws an intrigue card. With {balloons_to_end} red balloon(s) drawn,
    the game ends and nobody wins.

  seat: seat.kid
  pieces: (every kid) + (every item)
  notes: rumor
  sought: envelope

  looks:
    ben: {colour: green, mark: Bn}
    beverly: {colour: red, mark: Bv}
    bill: {colour: blue, mark: Bl}
    eddie: {colour: yellow, mark: Ed}
    mike: {colour: orange, mark: Mk}
    richie: {colour: purple, mark: Ri}
    stanley: {colour: cyan, mark: St}
    ben_rumor: &kid {icon: person}
    beverly_rumor: *kid
    bill_rumor: *kid
    eddie_rumor: *kid
    mike_rumor: *kid
    richie_rumor: *kid
    stanley_rumor: *kid

    local_history: {icon: scroll}
    sharp_eyes: {icon: eye}
    confidante: {icon: heart}
    delivery_route: {icon: map}
    fast_bike: {icon: bike}
    motormouth: {icon: bolt}
    second_opinion: {icon: spiral}

    red_balloon: {colour: red, icon: balloon}
    add_six: {icon: dice}
    unanswered: {icon: lock}
    another_turn: {icon: clock}
    go_anywhere: {icon: map}
    peek: {icon: eye}
    show_everyone: {icon: sun}
    bonus_question: {icon: lightbulb}

    centre: {icon: balloon, short: Centre}
    sewer: {colour: green, icon: waves, short: Sewer}
    neibolt_house: {colour: purple, icon: ghost, short: Neibolt}
    synagogue: {colour: blue, icon: landmark}
    library: {colour: brown, icon: book, short: Library}
    quarry: {colour: cyan, icon: mountain}
    arcade: {colour: pink, icon: gamepad}
    barrens: {colour: yellow, icon: tree}
    school: {colour: orange, icon: school, short: School}
    pharmacy: {colour: red, icon: pill}

    paper_boat: {icon: boat, short: Boat}
    bicycle: {icon: bike, short: Bike}
    inhaler: {icon: wind}
    photo_album: {icon: photo, short: Album}
    raincoat: {icon: shirt}
    slingshot: {icon: target, short: Sling}

  faces:
    rumor: {}
    intrigue: {lines: {moment: "{it.moment}"}}
    personality: {like: it.kid, lines: {moment: "{it.moment}"}}

  forms:
    question:
      title: Ask about the {here}
      asks:
        Which kid do you ask about?: kids_to_summon(here)
        Which item do you ask about?: every item
    accuse:
      asks:
        Which kid will be taken?: every kid
        Where?: every location
        With which item as the lure?: every item

  labels:
    kid: &mine '{"in your hand" if it.rumor in hand[me] else "face up" if it.rumor in face_up else ""}'
    item: *mine
    location: *mine
    playable: "{it.moment}"

  details:
    kid:
      power:
        for: card in every personality where card.kid is it
        when: turn is 0
        text: "{card}, {card.moment}"
        card: card
      too_few:
        for: card in every personality where card.kid is it and card.seats_needed > players
        when: turn is 0
        text: needs {card.seats_needed} players
      held: &held {for: player in others(me), when: "it.rumor in hand[player]", text: "seen: {player}"}
      face_down: &face_down {when: it.rumor in face_down, text: seen}
      under_board: &under {for: spot in 1..count(under_board), when: "under_board[spot] is it.rumor", text: seen}
    item: &marks {held: *held, face_down: *face_down, under_board: *under}
    location: *marks

  reasons:
    rolled: You must roll the dice before you walk.
    not rolled: You have rolled, so you must walk first.
    roll_is_unused or (phase is "movement" and not rolled):
      You may roll or take a passage once in a turn, and you have done so or given it up.
    place not in barred: You cannot go back into a room that you left this turn.
    me.summoned: You may stay only if another player's question has brought you here since your last turn.
    here.passage: No secret passage starts where you are.
    "[here.passage]": The passage from here leads to {here.passage}.
    destinations:
      A walk of up to {steps} step(s) must end on a free square, or in a room that you have not left this turn.
    destinations is empty: You can stand still only when there is nowhere to walk to.
    phase is "arrival": It comes after your move, and only once in a turn.
    not stuck: You were hemmed in, so you lose your question this turn.
    here is a location: You can only ask in a location. A street or the Town Centre will not do.
    here is centre: You must be in the Town Centre.
    face_down: No cards lie face down in this game.
    cards_of(me):
      You can only play an intrigue card that you keep, or your unused power if there are players enough for it.
    timely(card.moment): "{card} is played {card.moment}."

  places:
    town:
      passage: {when: it.passage, text: "→{it.passage}"}

  panels:
    move:
      when: rolled
      lines:
        steps: {text: "{active} may walk {steps} step(s).", colour: green}
    hand:
      title: Your hand
      lines:
        cards: {for: "card in hand[me]", text: "{card}"}
    playable:
      title: You can play
      lines:
        cards: {for: card in cards_of(me), text: "{card} ({card.moment})", card: card}
    face_up:
      title: Face up
      lines:
        cards: {for: card in face_up, text: "{card}"}
    table:
      lines:
        balloons: {text: Balloons, meter: count of balloons, out_of: balloons_to_end, colour: red, icon: balloon}
        under_board: {only: terminal, when: under_board, text: "{count of under_board} card(s) under the board"}
        looked_at:
          only: terminal
          for: spot in 1..count(under_board)
          when: under_board[spot] is a rumor
          text: "[{spot}] {under_board[spot]}"
        face_down: {only: terminal, when: face_down, text: "{count of face_down} card(s) face down"}
        passage: {only: terminal, when: here.passage, text: "Secret passage to {here.passage}"}
    players:
      for: player in seats where player.kid
      title: "{player}"
      lines:
        at: {only: terminal, text: "{player.kid.at}"}
        out: {when: player.out, text: out, colour: red}
        power: {for: "card in personality[player] where player is not me", text: "{card}", colour: grey}
        kept: {only: terminal, when: "kept[player]", text: "keeps {count of kept[player]}", colour: grey}

  moves:
    dealt: {from: undealt, to: hand, says: "{to} is dealt {cards}."}
    face_up: {to: face_up, says: "Left face up: {cards}."}
    under_board: {to: under_board, says: "{count} card(s) go under the board."}
    drawn: {to: kept, says: "{to} draws {cards}."}
    played: {from: [kept, personality], to: in_play, says: "{from} plays {cards}: {text}"}
    at_once: {from: deck, to: in_play, says: "{cards} is drawn: {text}"}

  spread: [kept, personality, in_play]
  quiet: [
    pass, roll, stay, question, accuse,
    undealt, envelope, deck, kept, personality, in_play, discard, turned_over, balloons,
    summoned, out, owed_a_card, backwards, dropped, shown_card, solver, extra_turns,
    finished, rolled, walks, stuck, rooms_left, roll_is_unused, walk_is_extra,
  ]
