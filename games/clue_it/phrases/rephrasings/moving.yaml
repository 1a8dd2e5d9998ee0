# Other ways to speak of moving.
phrases:
  rephrasings:
    # Dice
    roll 1/a die and move that far: roll the die. walk that many squares
    the new/second result/roll instead: the new result
    the number/total you rolled: your roll
    the dice roll: your roll
    your dice/die roll: your roll
    your next roll: your roll
    rolls (the) (dice) . {all} their/that roll: rolls. {all} your roll
    rolls (the) (dice) , {all} their/that roll: rolls, {all} your roll
    your roll , minimum/min (of) {n}: your roll, to a minimum of {n}
    on/during their next turn (,) they roll: they roll
    roll both of them again: reroll
    take both dice and roll them again: reroll
    reroll 1 or both dice: reroll 1 or 2 dice
    reroll either die: reroll 1 die
    steps/squares this turn for each: steps for each
    roll 1/a die: roll the die
    extra/additional square(s)/space(s)/step(s): squares
    knock/take {n} off/from {x}: subtract {n} from {x}
    question mark: '"?"'
    roll 3 dice instead of 2 this turn: roll 3 dice
    move(s) {n} fewer/less squares: subtract {n} from your roll
    reroll {x} (,/;/.) (and) (you) (must) use/keep/accept the new/second result/roll: reroll {x}
    again (,) and use/keep the new/second result/roll (instead): again
    your roll is worth {n} more: add {n} to your roll
    x2 your roll: double your roll
    your (next) roll has/gets + {n}: add {n} to your roll
    move double/twice the number you rolled: double your roll

    # Pawns and places
    whichever/whatever location {x} is in: the location where {x} is
    the location (that) {x} is in: the location where {x} is
    the secret passages: a secret passage
    turn this card over to stay: stay
    stay(s) right/exactly: stay
    swap pawns ' places/positions with: swap places with
    trade/switch places with: swap places with
    swap places/positions with a/any (other) player/opponent/kid: swap your pawn with an other pawn
    swap places/positions with any/a (other) pawn: swap your pawn with an other pawn
    your pawn with any/a other {end}: your pawn with an other pawn
    your pawn with a other player's {end}: your pawn with an other pawn
    "{start} no secret passages": each player can't use a secret passage
    centre of the board: centre
    the pawns of all players: all pawns
    whose pawn is there (too): [that is there, that is in your location]
    would drag/pull your pawn: would move your pawn
    would move your pawn to a other/different location: would move your pawn
    your (own) pawn/kid/character/piece to/into: yourself to
    "{x} whose pawn is": "{x} that is"
    "{x}'s pawn is": "{x} is"
    your pawn is: you are
    the same location/room as yours: your location
    the same location/room as your pawn: your location
    the location/room (that) your pawn is in: your location
    the location (that) you is in: your location
    the location where you is (standing): your location
    any/a other pawn: an other pawn
    room(s): location
    on the board {end}: in town
    anywhere (in) (town): any free place in town
    to (the) start: to the centre
    "{start} return/go (back) to": move to
    ", and so do you": ". move there"
    ", and you go/move (there) with it": ". move there"
    your pawn stays/remains in the location it is in: stay where you are
    your pawn stays/remains where it is: stay where you are
    stay/remain in your location: stay where you are
    walk/move into: enter
    other kid: other pawn
    player pawn(s): pawns
    the direction/order of play is reversed (for) (the) (rest) of the game: reverse the order of play
    the direction/order of play is reversed: reverse the order of play
    if you land/end (up) in a location: if you are in a location
    stay where you is instead of moving (,) and: stay where you are and
    whose kid/character is: that is
    if you land/are in a location , you count as entering it: this counts as entering it
    with a other player's pawn: with an other player
    change/swap the place/position of your pawn with: swap your pawn with
    prevent that/the move: stay where you are
    swap pawns with a/any (other) player: swap places with an other player
    secret passages can't be used: each player can't use a secret passage
    other pawn on the board: other pawn
    in the same location/room {verb}: in your location {verb}
    when you get to: when you enter

    # Players and turns
    the first time you: when you
    in front of everyone/everybody: to everyone
    ", where you may {all}": ". you may {all}"
    someone else 's: an other player's
    you can use its: you may use its
    take/play 2 turns in a row: take an other turn
    lose(s)/miss(es)/skip(s) their next turn: skip their next turn
    buddy/friend/rival: opponent
    turn after the current turn (ends): turn
