# Other ways to say what the cards can say. docs/phrases.md explains them.
phrases:
  rephrasings:
    # When a card is played
    keep this (card) secret: keep this card
    if you has (just) asked a question and nobody was/is able to answer it: when nobody can answer your question
    accusation that turns/proves (out) to be wrong , you may reveal it :: accusation that proves to be wrong,
    before anyone/anybody has answered: ""
    play at the moment you: play when you
    keep this (card) until {x} . you may (then) play it to: when {x},
    keep this (card) until {x} . you may then: when {x},
    if/when you make a accusation that proves/turns (out) to be wrong (,) (reveal) (it): when you make a wrong accusation
    you (has) (just) asked a question that/and nobody was/is able to answer (it): nobody can answer your question
    not 1 of the other players: nobody
    none of the other players: nobody
    question has dragged/moved/brought your pawn: question moves your pawn
    intrigue card from their hand: intrigue card
    ". red balloons can't be cancelled/canceled": ""
    if nobody answers your question: when nobody answers your question
    if/when you make a accusation and it turns/proves (out) (to) (be) wrong: when you make a wrong accusation
    keep this (card) until {x} , then play (it) {end}: play when {x}
    "(,) reveal this (card) :": ","
    1 player has shown a (rumor) card to a other {end}: a card is shown to another player
    when a player answers your question: when someone shows you a card
    question bring(s)/drag(s) your pawn: question moves your pawn
    intrigue card (that) they had/has kept: intrigue card
    keep this (card) until your turn: play on your turn
    keep this (card) until {x} . reveal/play it then (,) (and): when {x},
    "(,) if you don't/do (not) like what you see (,)": ","
    "play {x} (,) provided/if you has not (yet) asked a question {end}": play {x}. play only if you have not asked
    ". not/except a (red) balloon": ""
    when/whenever you draw a (red) balloon , {x} instead: when you draw a red balloon, {x}
    question moves your pawn to a location: question moves your pawn
    (you) show a card to answer a other player's question: you show a card
    has had to show 1 of your cards: show a card
    "{start} your turn only {end}": play on your turn
    "{start} once , on your turn": once per game, on your turn
    once during/in the game: once per game
    play {x} (,) while/if/provided you is in {y} {end}: play {x}. play only if you are in {y}
    if {x} on your turn ,: on your turn, if {x},
    "(,) before anyone/anybody answers": ""
    keep this (card) until {x} . play (then) (to): when {x},
    hold/hang on to this (1/card) until: keep this until
    when you play , the: the
    play just after: play after
    after you roll (the) (dice) (,) and/but before you take a step: after rolling
    has asked a question and nobody (was/is) (able) (to) answer it: nobody can answer your question
    you (has) ask/asked a question and nobody can/may/could answer (it): nobody can answer your question
    cancel a (kept) intrigue card as it is played: &cancel when another player plays an intrigue card, cancel it
    cancel a (kept) intrigue card as/when a other player plays it: *cancel
    cancel a (kept) intrigue card a other player (has) (just) played: *cancel
    ". not/except (red) balloons": ""

    # Asking and answering
    ask there instead of moving: ask a question here instead of moving
    accusation from wherever your pawn happens to be: accusation
    "(,) without having to go/travel/move to the centre (first)": ""
    ask a question about any kid , any item and {x}: ask a question about {x}
    (this) (time) the question/questioning does not end/stop {x} :: ""
    everyone/everybody who can show you a card must do so: every player answers
    ask 1 further question: ask 1 more question
    question (away) , in the same location: question here
    asked and answered: answered
    accusation from where you stand: accusation
    "(,) (just) as if/though you had entered the centre": ""
    "(,) (just) as if/though you had been summoned": ""
    ", which is discarded without effect": ""
    it/answering doesn't stop {x} :: ""
    after/when your question is answered , (you) (may) has the next player answer it too:
      when someone shows you a card, the question goes on until 1 more card is shown
    the card (that) (is) shown to them: the card that was shown
    "(,) naming any kid and any item": ""
    question here this turn: question here
    they must show you every named card (that) they hold: &every_match whoever answers shows every named card
    they must show you all (of) the named cards (that) they hold: *every_match
    "if a player shows you a card , they must show you every named card they hold": *every_match
    answer to someone's question: answer
    a card in answer {end}: a card
    tell(s) everyone/everybody whether/if: say whether
    whether (or) (not) that {word}'s card is in their hand: whether they hold that {word}'s card
    ". you (must) accept the second/new result/roll": ""
    each/both of you pick(s)/choose(s) {x} and show(s) it to the other: &trade_looks
      show that player one rumor card. that player shows you one rumor card
    each/both of you pick(s)/choose(s) {x} and let(s) the other see it: *trade_looks
    (each) (of) you show(s) each/the other 1/a rumor card {end}: *trade_looks
    each of you show(s) the other 1/a rumor card of your (own) choice/choosing: *trade_looks
    the first time you: when you
    (in) answer to someone 's question: ""
    "(,) although/though/but you (still) answer questions": ""
    not 1 player: nobody
    each/every (other) player who can (answer) (must) show(s) you a/1 (card): &all every player answers
    each/every (other) player with/holding a/1 named card (must) show(s) you a/1 (card): *all
    1 of the named cards: a named card
    a matching card: a named card
    "(,) not just/only the first": ""
    ";/. answers/answering (then) continue(s)/go(es) (on) clockwise from them/there": ""
    ";/. answers/answering (then) continue(s)/go(es) (on) clockwise {end}": ""
    the/your question continues/carries (on) to the next player as if {x}: the question goes on until 1 more card is shown
    the/your question continues/carries (on) to the remaining players until: the question goes on until
    the/your question continues/carries (on) until: the question goes on until
    until a second player answers (it) (too): until 1 more card is shown
    any/the card shown (in) (answer) is shown/revealed to everyone: the answer is shown to everyone
    any/the card shown (in) (answer) is shown/revealed to all players: the answer is shown to everyone
    ask about 2 items instead of a kid and a item: ask about 2 items
    when you ask (a) (question) , you may name 2 items instead of a kid and a item: ask about 2 items
    ask again , same location/room: ask again
    admit it: say so
    in front of everyone/everybody: ""
    if a other player is holding that card , they: whoever holds that card
    "(,) and the question carries/goes on": ""

    # Dice
    roll 1/a die and move that far: roll the die. walk that many squares
    the new/second result/roll instead: the new result
    the number/total you rolled: your roll
    "(,) without rolling (the) (dice)": ""
    on/during their next turn (,) they roll: they roll
    roll both of them again: reroll
    reroll 1 or both dice: reroll 1 or 2 dice
    reroll either die: reroll 1 die
    "(,/;/.) and use/keep/accept the new/second result/roll": ""
    ",/;/. (you) (must) use/keep/accept the new/second result/roll": ""
    take both dice and roll them again: reroll
    steps/squares this turn for each: steps for each
    play right away/now: play at once
    play (as) (soon) (as) when/on/upon drawn/draw/drawing: play at once
    when/once this (card) is drawn: when drawn
    upon/after/on drawing this (card): when drawn
    "{start} reveal/resolve (this) (card) at once": play at once
    "{start} use/keep ,/:/; play": play
    "{start} use/activate (this) (power)": play
    play only: play
    play on your turn (,) (but) only if {x}: play on your turn. play only if {x}
    play on your turn (,) if/when/while {x}: play on your turn. play only if {x}
    on your turn (,) play: play on your turn
    play on your turn (,) when: play when
    play on your turn (,) after: play after
    play on your turn (,) at: play at
    on your turn (,) after: after
    on your turn (,) before: before
    on your turn (,) when: when
    any time on your turn (,) play: play on your turn
    "{start} play and": ""
    ", play to": ","
    ", play (,) and": ","
    ", (you) (may) discard this (card) to": ","
    ", (you) (may) turn/flip this (card) (over) to": ","
    on/during 1 of your turns: on your turn
    on a later/future turn: on your turn
    instead of (your) (normal/usual) moving/move/movement/rolling (normally): instead of moving
    instead of rolling (the) (dice) and/or moving: instead of moving
    instead of rolling the dice: instead of rolling
    after you has rolled (the) (dice): after rolling
    after rolling (,) (but/and) before moving/walking: after rolling
    after you roll (,) (but/and) before you move/walk: after rolling
    before moving {end}: before rolling
    (you) ask/asked a question that/and nobody (can/could) answer(s): nobody can answer your question
    has asked a question that nobody is able to answer: nobody can answer your question
    after you nobody: when nobody
    no 1: nobody
    no (other) player: nobody
    nobody (can/could) answer(s)/answered {end}: nobody can answer your question
    nobody (can/could) disprove(s)/refute(s) your question: nobody can answer your question
    nobody shows you a card: nobody can answer your question
    a other player shows you a (rumor) card: someone shows you a card
    suggestion: question
    "(,) even after/if a/1 (card) has been shown": ""
    "(,) even after/if someone shows/answers (a) (card)": ""
    decide/choose which player must answer first: choose an opponent. that player answers first
    (you) choose/decide who answers first: choose an opponent. that player answers first
    your turn ends instead: your turn ends

    # Pawns and places
    "(,) and you carry/keep/go on playing/taking (turns) {end}": ""
    "(,) and you carry/keep/go on playing from your next turn": ""
    whichever/whatever location {x} is in: the location where {x} is
    the secret passages: a secret passage
    "(,) and carry/keep/go on playing from your next turn": ""
    "(,) and go on playing": ""
    turn this card over to stay: stay
    "(,) in addition to drawing your/a intrigue card": ""
    you draw no (intrigue) card: you do not draw an intrigue card
    "(,) without travelling/traveling to the centre": ""
    accusation from there: accusation
    accusation right where you is: accusation
    "(,) although/though a question can (still) move/bring their pawn {x}": ""
    ". nobody draws a (intrigue) card for {x}": ""
    from wherever you happen to be: from anywhere
    ", where you may {all}": . you may {all}
    "(,) and carry/keep on playing": ""
    turn this card over instead of dropping out: you stay in the game
    swap pawns ' places/positions with: swap places with
    swap places/positions with a/any (other) player/opponent/kid: swap your pawn with an other pawn
    your pawn with any/a other {end}: your pawn with an other pawn
    "{start} no secret passages": each player can't use a secret passage
    centre of the board: centre
    the pawns of all players: all pawns
    whose pawn is there (too): that is in your location
    would drag/pull your pawn: would move your pawn
    would move your pawn to a other/different location: would move your pawn
    someone else 's: an other player's
    stay(s) right/exactly: stay
    when you get/arrive there: ""
    ". that player does not get/may (to) draw a (intrigue) card for being moved": ""
    your (own) pawn/kid/character/piece to/into: yourself to
    "{x} whose pawn is": "{x} that is"
    "{x}'s pawn is": "{x} is"
    your pawn is: you are
    the same location/room as yours: your location
    the same location/room as your pawn: your location
    the location/room (that) your pawn is in: your location
    any/a other pawn: an other pawn
    room(s): location
    on the board {end}: in town
    anywhere (in) (town): any free place in town
    to (the) start: to the centre
    "{start} return/go (back) to": move to
    ", and so do you": . move there
    ", and you go/move (there) with it": . move there
    the dice roll: your roll
    your dice/die roll: your roll
    your next roll: your roll
    roll 1/a die: roll the die
    extra/additional square(s)/space(s)/step(s): squares
    (red) balloon(s) that is out/up: balloons set aside
    (red) balloon(s) (that) (has) (been) set aside so far: balloons set aside
    "{n} (red) balloon(s) {all} 1 of them": "{n} balloons {all} 1 balloon"

    # Cards
    turn it back {end}: turn your personality card face up
    your personality card has been used: your personality card is turned over
    instead of setting the/that balloon aside (,): ""
    draw your intrigue card: draw an intrigue card
    if {x} , (any) (time) on your turn ,: on your turn, if {x},
    its power once {end}: its power again
    you can use its: you may use its
    if you has turned your personality card over: if your personality card is turned over
    a discarded intrigue card: an intrigue card from the discard pile
    kept card(s): intrigue card
    "{n} or more (red) balloons is face up": there are {n} or more balloons set aside
    balloons {all} shuffle 1 of them: balloons {all} shuffle 1 balloon
    1 of the (red) balloons (that) (has) (been) set aside: 1 set aside balloon
    take 1 set aside balloon and shuffle it: shuffle 1 balloon
    draw {n} intrigue cards , keep: look at the top {n} intrigue cards, keep
    it/its power once more: it again
    intrigue card(s) (that) you/they has kept: intrigue card
    intrigue card(s) (that) you/they is keeping/holding: intrigue card
    intrigue card(s) from their hand {end}: intrigue card
    the top {n} intrigue card(s): the top {n} cards of the deck
    "{word}'s card {end}": "{word}'s rumor card"
    "; otherwise they (must) say/announce (that) they (do) not/don't": ""
    "; otherwise they (must) say/announce so": ""
    1/a (of) (the) (face) (down) card(s) under the board: a card under the board
    take/play 2 turns in a row: take an other turn
    lose(s)/miss(es)/skip(s) their next turn: skip their next turn
    as if/though you had (just) entered (it): ""
    your pawn stays/remains in the location it is in: stay where you are
    your pawn stays/remains where it is: stay where you are
    stay/remain in your location: stay where you are
    play now: play at once
    this (card) takes effect when/once (it) (is) drawn: play at once
    this (card) takes effect as soon as it is drawn: play at once
    play any time in your (own) turn: play on your turn
    before you accuse: when you accuse
    before you make a/your accusation: when you accuse
    (red) balloon(s) face up: balloons set aside
    face up (red) balloon(s): balloons set aside
    that/the balloon: it
    question in the same location/room: question here
    question in this location/room: question here
    buddy/friend/rival: opponent
    1 of theirs: 1 of their rumor cards
    this turn as if/though you had entered the centre: from anywhere
    as if/though you is/was/were in the centre: from anywhere
    (from) outside the centre: from anywhere
    name/pick/choose a item {end}: name an item card
    name/pick/choose a kid/character {end}: name a kid card
    name/pick/choose a location/room {end}: name a location card
    swap places/positions with any/a (other) pawn: swap your pawn with an other pawn
    hold/keep (on) (to) this (card) until {x} . when that happens ,: when {x},
    1 of your questions: your question
    nobody may answer: nobody can answer
    "; you must use/keep the new/second result/roll": ""
    everyone/everybody who can (answer) must show you a card: every player answers
    each player who can (answer) must show you a card: every player answers
    choose which player answers first: choose an opponent. that player answers first
    accusation from whichever/any/your location (you) (is) (in): accusation if you are in a location
    "(,) without going/moving to the centre": ""
    walk/move into: enter
    you show a card to a other player: you show a card
    "{n} intrigue {end}": "{n} intrigue cards"
    other kid: other pawn
    player pawn(s): pawns
    save/hold/keep this (card) for when: play when
    their roll: your roll
    knock/take {n} off/from {x}: subtract {n} from {x}
    (you) (may) refuse . the question ends/is/goes unanswered: leave the question unanswered
    the question ends/is/goes unanswered: leave the question unanswered
    the direction/order of play is reversed (for) (the) (rest) of the game: reverse the order of play
    the direction/order of play is reversed: reverse the order of play
    "play {x} , (only) while/if/when (you) (is) in {y} {end}": play {x}. play only if you are in {y}
    play (it) when you get/draw it: play at once
    "instead of setting it aside": ""
    ", before it is set aside": ""
    turn it face up (again): turn your personality card face up
    "; you may use it/its (power) 1 more time": ""
    question mark: '"?"'
    roll 3 dice instead of 2 this turn: roll 3 dice
    at least {n} (red) balloons is out/up: there are {n} or more balloons set aside
    "{n} or more (red) balloons is out/up": there are {n} or more balloons set aside
    at least {n} (red) balloons is set aside: there are {n} or more balloons set aside
    "{n} or more (red) balloons is set aside": there are {n} or more balloons set aside
    play away: play at once
    the location (that) you is in: your location
    the location where you is (standing): your location
    in answer to a/the/your/that question: ""
    the player who asked: the active player
    the asker: the active player
    the asking player: the active player
    ask a question about {x} . nothing/no (piece/pieces/pawn/pawns) moves/move: ask a bonus question about {x}
    resolve/play (this) (card) when it is drawn: play at once
    play as soon as you get it: play at once
    keep (this) (card) until you want to use it: keep this card
    no (red) balloon(s) has been set aside: there is no balloon set aside
    move(s) {n} fewer/less squares: subtract {n} from your roll
    once more: again
    this (card) must be played when drawn: play at once
    play {x} , to: play {x},
    "(,) whether or not anybody/anyone is playing (as) them": ""
    "; you may move and accuse": ""
    balloons out: balloons set aside
    trade/switch places with: swap places with
    if you land/end (up) in a location: if you are in a location
    balloon(s) that has been set aside: set aside balloon
    play right after: play after
    after you ask (a) question , before anyone/anybody answers: when you ask a question
    stay where you is instead of moving (,) and: stay where you are and
    "(,) by walking or by secret passage": ""
    (red) balloon(s) (that) (has) (been) set aside back: balloon back
    the location (that) {x} is in: the location where {x} is
    keep (this) (card) until you wish/need/choose to use/play it: keep this card
    "{start} reaction/response/interrupt :": ""
    nobody could answer: nobody can answer
    has shown you: shows you
    whose kid/character is: that is
    in answer to their question: ""
    "{start} (then) turn/flip this (card) over {end}": keep this
    "{start} 1/single use {end}": once per game
    your pawn with a other player's {end}: your pawn with an other pawn
    if you land/are in a location , you count as entering it: this counts as entering it
    ";/, (answers/answering) continue(s) clockwise (,) skipping yourself/you": ""
    ";/, (answers/answering) continue(s) clockwise {end}": ""
