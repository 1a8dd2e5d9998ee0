# Other ways to speak of questions and accusations.
phrases:
  rephrasings:
    # Asking and answering
    if you has (just) asked a question and nobody was/is able to answer it: when nobody can answer your question
    if nobody can answer your question: when nobody can answer your question
    you (has) (just) asked a question that/and nobody was/is able to answer (it): nobody can answer your question
    has asked a question and nobody (was/is) (able) (to) answer it: nobody can answer your question
    you (has) ask/asked a question and nobody can/may/could answer (it): nobody can answer your question
    (you) ask/asked a question that/and nobody (can/could) answer(s): nobody can answer your question
    has asked a question that nobody is able to answer: nobody can answer your question
    nobody (can/could) answer(s)/answered {end}: nobody can answer your question
    nobody (can/could) disprove(s)/refute(s) your question: nobody can answer your question
    nobody shows you a card: nobody can answer your question
    not 1 of the other players: nobody
    none of the other players: nobody
    not 1 player: nobody
    no 1: nobody
    no (other) player: nobody
    question has dragged/moved/brought your pawn: question moves your pawn
    question bring(s)/drag(s) your pawn: question moves your pawn
    question moves your pawn to a location: question moves your pawn
    if nobody answers your question: when nobody answers your question
    1 player has shown a (rumor) card to a other {end}: a card is shown to another player
    ask there instead of moving: ask a question here instead of moving
    ask a question about any kid , any item and {x}: ask a question about {x}
    everyone/everybody who can show you a card must do so: every player answers
    each/every (other) player who can (answer) (must) show(s) you a/1 (card): every player answers
    each/every (other) player with/holding a/1 named card (must) show(s) you a/1 (card): every player answers
    everyone/everybody who can (answer) must show you a card: every player answers
    each player who can (answer) must show you a card: every player answers
    each/every (other) player who is able to answer (must) show(s) you a/1 (card): every player answers
    each/every (other) player answers (,) not just/only the first: every player answers
    ask 1 further question: ask 1 more question
    question (away) , in the same location: question here
    question here this turn: question here
    question in the same location/room: question here
    question in this location/room: question here
    question about the same location/room: question here
    asked and answered: answered
    after/when your question is answered , (you) (may) has the next player answer it too:
      when someone shows you a card, the question goes on until 1 more card is shown
    the card (that) (is) shown to them: the card that was shown
    they must show you every named card (that) they hold: whoever answers shows every named card
    they must show you all (of) the named cards (that) they hold: whoever answers shows every named card
    if a player shows you a card , they must show you every named card they hold: whoever answers shows every named card
    answer to someone's question: answer
    1 of the named cards: a named card
    a matching card: a named card
    the/your question continues/carries (on) to the next player as if {x}: the question goes on until 1 more card is shown
    the/your question continues/carries (on) to the remaining players until: the question goes on until
    the/your question continues/carries (on) until: the question goes on until
    until a second player answers (it) (too): until 1 more card is shown
    any/the card shown (in) (answer) is shown/revealed to everyone: the answer is shown to everyone
    any/the card shown (in) (answer) is shown/revealed to all players: the answer is shown to everyone
    ask about 2 items instead of a kid and a item: ask about 2 items
    when you ask (a) (question) , you may name 2 items instead of a kid and a item: ask about 2 items
    after you nobody: when nobody
    suggestion: question
    question (,) before anyone/anybody (has) answers/answered: question
    decide/choose which player must answer first: choose an opponent. that player answers first
    (you) choose/decide who answers first: choose an opponent. that player answers first
    choose which player answers first: choose an opponent. that player answers first
    1 of your questions: your question
    nobody may answer: nobody can answer
    nobody could answer: nobody can answer
    (you) (may) refuse . the question ends/is/goes unanswered: leave the question unanswered
    the question ends/is/goes unanswered: leave the question unanswered
    ask a question about {x} . nothing/no (piece/pieces/pawn/pawns) moves/move: ask a bonus question about {x}
    after you ask (a) question , before anyone/anybody answers: when you ask a question
    has shown you: shows you
    summoned/moved by a other player's question: summoned by a question
    state(s)/pose(s)/put(s) a/your/the question: ask a question
    show a (rumor) card in answer to a/the/their question: show a card
    it/answering/answers doesn't/don't stop at/after the first answer/card/player: answering does not stop
    each/every (other) player with/holding a/1 (of) (the) named card(s) (must) show(s) you 1: every player answers
    summoned by a other player: summoned by a question
    each/every (other) player who holds/has {x} must: whoever holds {x} must
    after you has stated your question: when you ask a question
    summoned by a question , draw 2 intrigue cards instead of 1: summoned by a question, draw 1 intrigue card
    someone/somebody answers your question: someone shows you a card
    you get summoned: you are summoned
    you is summoned , draw 2 intrigue cards instead of 1: you are summoned, draw 1 intrigue card
    has shown a (rumor) card in answer to a/the/their question: show a card
    a (other) player has answered your question: someone shows you a card
    a question of a other player: an other player's question
    make(s) a question: ask a question
    1 kid and 1 item: a kid and an item
    when you ask a question , you can/may name 2 items instead of a kid and a item: ask about 2 items
    the question continues/carries (on) with/to the next player {end}: the question goes on until 1 more card is shown
    which player answers it first: which player answers first
    a opponent summons your pawn: you are summoned
    nobody is able to answer: nobody can answer
    summons you to a location: summons you
    instead of the usual 1: instead of 1
    a other player summons you: you are summoned
    a question (that) you asked: your question
    decline to show a card: refuse to show a card

    # Accusing
    if/when you make a accusation and it turns/proves (out) (to) (be) wrong: when you make a wrong accusation
    if/when you make a accusation that proves/turns (out) to be wrong: when you make a wrong accusation
    accusation from wherever your pawn happens to be: accusation
    accusation from where you stand: accusation
    accusation from there: accusation
    accusation right where you is: accusation
    (,) without having to go/travel/move to the centre (first): from anywhere
    (,) (just) as if/though you had entered the centre: from anywhere
    (,) without travelling/traveling to the centre: from anywhere
    from wherever you happen to be: from anywhere
    this turn as if/though you had entered the centre: from anywhere
    as if/though you is/was/were in the centre: from anywhere
    (from) outside the centre: from anywhere
    (,) without going/moving to the centre: from anywhere
    turn this card over instead of dropping out: you stay in the game
    before you accuse: when you accuse
    before you make a/your accusation: when you accuse
    accusation from whichever/any/your location (you) (is) (in): accusation if you are in a location
