# How the game looks at the terminal. Nothing here is a rule.
display:
  help: >
    The envelope holds one kid, one location and one item. Find out which, by learning where the other cards
    are.

    On your turn, roll and walk up to that many squares. In a location, ask about a kid and an item there. The
    first player after you who holds one of the three cards shows it to you alone. Type "notes" to see what
    you know.

    When you are sure, walk into the Town Centre and accuse. If you are wrong, you take no more turns.

    Rolling a "?" or stopping on one draws an intrigue card. If all the red balloons are drawn, nobody wins.

  seat: seat.kid
  pieces: each player in seats where player.kid giving player.kid
  notes: rumor

  looks:
    ben: {colour: green, mark: Bn}
    beverly: {colour: red, mark: Bv}
    bill: {colour: blue, mark: Bl}
    eddie: {colour: yellow, mark: Ed}
    mike: {colour: orange, mark: Mk}
    richie: {colour: purple, mark: Ri}
    stanley: {colour: cyan, mark: St}
    red_balloon: {colour: red}

  labels:
    kid: &seen '{"in your hand" if it.rumor in hand[me] else "face up" if it.rumor in face_up else ""}'
    item: *seen
    location: *seen
    playable: "{it.moment}"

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
        balloons: {text: Balloons, meter: count of balloons, out_of: balloons_to_end, colour: red}
        under_board: {when: under_board, text: "{count of under_board} card(s) under the board"}
        looked_at:
          for: spot in 1..count(under_board)
          when: under_board[spot] is a rumor
          text: "[{spot}] {under_board[spot]}"
        face_down: {when: face_down, text: "{count of face_down} card(s) face down"}
        passage: {when: here.passage, text: "Secret passage to {here.passage}"}
    players:
      for: player in seats where player.kid
      title: "{player}"
      lines:
        at: "{player.kid.at}"
        out: {when: player.out, text: out, colour: red}
        power: {for: "card in personality[player] where player is not me", text: "{card}", colour: grey}
        kept: {when: "kept[player]", text: "keeps {count of kept[player]}", colour: grey}

  moves:
    dealt: {from: undealt, to: hand, says: "{to} is dealt {cards}."}
    face_up: {to: face_up, says: "Left face up: {cards}."}
    under_board: {to: under_board, says: "{count} card(s) go under the board."}
    drawn: {to: kept, says: "{to} draws {cards}."}
    played: {from: [kept, personality], to: in_play, says: "{from} plays {cards}: {text}"}
    at_once: {from: deck, to: in_play, says: "{cards} is drawn: {text}"}

  quiet: [
    pass, roll, stay, question, accuse,
    undealt, envelope, deck, kept, personality, in_play, discard, turned_over, balloons,
    summoned, out, owed_a_card, backwards, dropped, shown_card, solver, extra_turns,
    finished, rolled, walks, stuck, rooms_left,
  ]
