# How the game looks on paper. Nothing here is a rule. The icons are ours.
print:
  icons:
    red_balloon: icons/balloon.svg
    intrigue: icons/question.svg
    mystery_square: icons/question.svg
    kid: icons/kid.svg
    location: icons/location.svg
    paper_boat: icons/paper_boat.svg
    bicycle: icons/bicycle.svg
    inhaler: icons/inhaler.svg
    photo_album: icons/photo_album.svg
    raincoat: icons/raincoat.svg
    slingshot: icons/slingshot.svg

  back: {icon: red_balloon}

  kinds:
    playable:
      footer: ["Play it **{moment}**", "{it.seats_needed if it.seats_needed > 2 else nothing} or more players"]
    piece: {layout: token, size: 15 x 15 mm}

  summary: false  # These rules say it all.
  rules:
    What you need: >
      An envelope, and paper and a pencil for each player. Two dice: on one of them, read the 1 as the "?".

    Setting up: >
      Put every kid and item in the Town Centre. Each player picks a kid, and takes that kid's personality card.

      Sort the rumor cards. Hide one kid, one location and one item in the envelope, unseen. Shuffle the others,
      deal them evenly, and lay any that are left face up.

      Shuffle the intrigue cards. The highest roll of both dice starts, and play goes to the left.

    A turn: >
      **1. Move.** Roll both dice, and walk up to that many squares along rows and columns. Or take your
      location's secret passage, with no roll.

      - A door counts as a step. You stop on entering a location or a "?" square.

      - You may pass a pawn, but not end on its square, nor go back into a location that you left this turn.

      - If another player's question brought you to your location, you may stay and ask there.

      **2. Ask.** In a location that you have just reached, you may name a kid and an item, and bring both there.
      Your question is about those two and that location.

      Players answer in turn, from your left. The first who holds any of the three cards shows one to you alone.
      Note it down: it is not in the envelope. Your turn then ends.

      **Or accuse.** On the turn that you enter the Town Centre, you may name a kid, a location and an item, and
      look in the envelope in secret.

    Intrigue cards and powers: >
      Draw an intrigue card when you roll the "?", which adds no steps, and when you stop on a "?" square. Draw
      one too after another player's question has moved your pawn.

      Each card says when to play it. Keep it face down until then, and discard it afterwards. Red balloons stay
      face up.

      The power on your personality card works once a game.

    Winning and losing: >
      If your accusation is right, show the envelope: you win. If it is wrong, you take no more turns and play no
      cards, but still answer questions.

      Nobody wins if everyone is wrong, or once {balloons_to_end} red balloon(s) have been drawn.

    Other ways to play: >
      **Two players, or up to {most_teams} teams.** A team shares one kid, hand and notebook. Before the deal, put
      {under_board_cards} rumor card(s) face down by the board. When nobody can answer your question, look at one
      of them in secret.

      **Harder.** Lay the leftover cards face down. On entering the Town Centre, you may look at them in place of
      accusing.
