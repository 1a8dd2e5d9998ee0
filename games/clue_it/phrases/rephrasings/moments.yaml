# Other ways to say when a card is played.
phrases:
  rephrasings:
    # When a card is played
    keep this (card) secret: keep this card
    keep (this) (card) until you want to use it: keep this card
    keep (this) (card) until you wish/need/choose to use/play it: keep this card
    play at the moment you: play when you
    keep this (card) until {x} . you may (then) play it to: when {x},
    keep this (card) until {x} . you may then: when {x},
    keep this (card) until {x} . reveal/play it then (,) (and): when {x},
    hold/keep (on) (to) this (card) until {x} . when that happens ,: when {x},
    keep this (card) until {x} , then play (it) {end}: play when {x}
    "(,) reveal this (card) :": ","
    ", play to": ","
    ", play (,) and": ","
    ", (you) (may) discard this (card) to": ","
    ", (you) (may) turn/flip this (card) (over) to": ","
    keep this (card) until your turn: play on your turn
    "{start} your turn only {end}": play on your turn
    on your turn (,) play: play on your turn
    any time on your turn (,) play: play on your turn
    play any time in your (own) turn: play on your turn
    play {x} (,) provided/if you has not (yet) asked a question {end}: play {x}. play only if you have not asked
    "{start} once , on your turn": once per game, on your turn
    once during/in the game: once per game
    "{start} 1/single use {end}": once per game
    play {x} (,) while/if/provided you is in {y} {end}: play {x}. play only if you are in {y}
    play {x} , (only) while/if/when (you) (is) in {y} {end}: play {x}. play only if you are in {y}
    if {x} on your turn ,: on your turn, if {x},
    if {x} , (any) (time) on your turn ,: on your turn, if {x},
    hold/hang on to this (1/card) until: keep this until
    play just after: play after
    play on your turn (,) after: play after
    play right after: play after
    after you roll (the) (dice) (,) and/but before you take a step: after rolling
    after you has rolled (the) (dice): after rolling
    after rolling (,) (but/and) before moving/walking: after rolling
    after you roll (,) (but/and) before you move/walk: after rolling
    play right away/now: play at once
    play (as) (soon) (as) when/on/upon drawn/draw/drawing: play at once
    "{start} reveal/resolve (this) (card) at once": play at once
    play now: play at once
    this (card) takes effect when/once (it) (is) drawn: play at once
    this (card) takes effect as soon as it is drawn: play at once
    play (it) when you get/draw it: play at once
    resolve/play (this) (card) when it is drawn: play at once
    play as soon as you get it: play at once
    this (card) must be played when drawn: play at once
    when/once this (card) is drawn: when drawn
    upon/after/on drawing this (card): when drawn
    "{start} use/keep ,/:/; play": play
    "{start} use/activate (this) (power)": play
    play only: play
    play on your turn (,) (but) only if {x}: play on your turn. play only if {x}
    play on your turn (,) if/when/while {x}: play on your turn. play only if {x}
    play on your turn (,) when: play when
    save/hold/keep this (card) for when: play when
    play on your turn (,) at: play at
    on your turn (,) after: after
    on your turn (,) before: before
    on your turn (,) when: when
    on/during 1 of your turns: on your turn
    on a later/future turn: on your turn
    instead of (your) (normal/usual) moving/move/movement/rolling (normally): instead of moving
    instead of rolling (the) (dice) and/or moving: instead of moving
    instead of rolling the dice: instead of rolling
    before moving {end}: before rolling
    play {x} , to: play {x},
    "{start} (then) turn/flip this (card) over {end}": keep this
    you may {x} on your turn to {all}: on your turn, you may {x} to {all}
    "{all} . (you) (may/can) use this (power) (only) once per/a game": once per game, {all}
    play on your turn and: play on your turn,
    save this (card) for your turn: play on your turn
    do not roll ;/./, instead (,): instead of rolling,
