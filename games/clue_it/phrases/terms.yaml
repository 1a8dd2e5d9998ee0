# What card text calls this game's things, and which of them it may change. See docs/phrases.md.
phrases:
  keywords:
    "immediately:": "play at once:"
    "^ immediately": "play at once:"
    "^ immediately:": "play at once:"
    "^ immediately,": "play at once:"
    "when you ask:": "play when you ask:"
    play when you ask: play when you ask
    after asking: after your question is over
    after asking a question: after your question is over
    when you play it,: ""
    when you play this,: ""
    when you play this card,: ""
    "immediate:": "play at once:"
    immediate: play at once
    play immediately: play at once
    play immediately after: play after
    play immediately before: play before
    play immediately when: play when
    resolve immediately: play at once
    play this immediately: play at once
    play it immediately: play at once
    play this card immediately: play at once
    resolve this card immediately: play at once
    keep this card.: ""
    keep this.: ""
    play this card to: ""
    play this to: ""
    play it to: ""
    you may play this card to: ""
    you may play this to: ""
    you may play it to: ""
    play this card: play
    play this: play
    play it: play
    use this card: play
    you may play this card: play
    you may play this: play
    you may play it: play
    at any time: any time
    at any point: any time
    anytime: any time
    you have used your personality card: your personality card is turned over
    stay put and ask again: stay put and ask a question
    "^ on your turn,": play on your turn,
    "^ on your turn:": "play on your turn:"
    "^ during your turn,": play on your turn,
    "game, on your turn,": game, play on your turn,
    "game, during your turn,": game, play on your turn,
    during your turn: on your turn
    on your own turn: on your turn

  terms:
    reaction: {moment: as_it_says}
    kinds:
      rumor: {called: [rumor card, rumor, card]}
      intrigue: {called: [intrigue card, intrigue, card]}
      personality: {called: [personality card, personality]}
      kid: {called: [kid, character, pawn]}
      item: {called: [item, item piece, item token]}
      square: {called: [square, space]}
      thing: withheld
      moment: withheld
    variables:
      {summoned: withheld, extra_turns: withheld, out: withheld, steps: withheld, walks: withheld, solver: withheld}
    fields: {about: withheld, passage: withheld, moment: withheld, seats_needed: withheld, column: withheld, row: withheld}
    zones:
      kept: {role: hand, called: [hand, kept cards]}
      deck: {called: [deck, intrigue deck], refills: false}
      discard: {called: [discard pile, intrigue discard pile]}
      face_up: {called: face up cards}
      under_board: withheld
      balloons: withheld
      envelope: withheld
      undealt: withheld
      in_play: withheld
      personality: {role: hand, verbs: false, called: unused powers}
      turned_over: {role: discard_pile, verbs: false, called: used powers}
    actions:
      play: {picks: playable}
      question: {called: [ask, ask a question]}
      roll: withheld
      walk: withheld
      stay: withheld
      stand_still: withheld
      accuse: {called: [accuse, make an accusation]}
      passage: {called: [use a secret passage, use secret passages, take a secret passage, take secret passages]}
    rules:  # Only cards do these, so no text can wait for them or forbid them. moments.yaml has the game's own deeds.
      {jump: &only_cards {verbs: false}, draw_a_card: *only_cards, roll_again: *only_cards, add_steps: *only_cards,
       ask_elsewhere: *only_cards, ask_twice: *only_cards, ask_bonus: *only_cards}
    tables: {most_teams: withheld, under_board_cards: withheld, balloons_to_end: withheld}
    dice:
      plain_die: {called: [die, plain die, ordinary die, normal die]}
      mystery_die: withheld
    components:
      centre: {called: [centre, center, Town Center]}
      sewer: {called: [Sewer, Sewer Entrance]}
      neibolt_house: {called: [Neibolt House, Neibolt Street]}
      library: {called: Library}
      school: {called: School}
