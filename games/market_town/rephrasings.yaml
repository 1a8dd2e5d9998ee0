# Other ways to say what the cards can say. docs/phrases.md explains them.
phrases:
  rephrasings:
    # Points
    at (the) end of (the) game (,/:) {all} VP: "{all} VP"
    at game end (,/:) {all} VP: "{all} VP"
    when the game is over (,) {all} VP: "{all} VP"
    when scoring (,) {all} VP: "{all} VP"
    VP at (the) end of (the) game: VP
    VP at game end: VP
    victory point(s): VP
    VP when the game is over: VP
    VP when scoring: VP
    "{start} (this) (card) scores": worth
    "{start} it is worth": worth
    at the end (,) it is worth: worth
    worth {n} VP if {x} (,) (and/or) {m} VP otherwise: worth {n} VP if {x}. worth {m} VP unless {x}
    worth {n} VP if {x} . otherwise (,) (it) (is) worth {m} VP: worth {n} VP if {x}. worth {m} VP unless {x}
    worth {n} VP if {x} ;/, otherwise (it) (is) worth {m} VP: worth {n} VP if {x}. worth {m} VP unless {x}
    worth {n} VP if {x} ,/; otherwise {m} VP: worth {n} VP if {x}. worth {m} VP unless {x}
    VP {all} in your deck: VP {all} you own
    worth {n} point(s): worth {n} VP
    VP if {x} at the end of the game: VP if {x}
    token(s) spent: VP spent
    this (card) is worth {n} victory point(s) {end}: "{n} VP"
    worth {all} (,) plus/and {n} VP {end}: worth {all}. worth {n} VP
    worth {n} VP (,) plus/and {m} (more) VP: worth {n} VP. worth {m} VP
    otherwise (it) (is) worth (only) {n} {end}: otherwise worth {n} VP
    worth {n} VP if you has no {x} (,) and/or (only) {m} VP if you has any: worth {n} VP if you have no {x}. worth {m} VP unless you have no {x}
    worth {n} points , or {m} points: worth {n} VP, or {m} VP
    VP if {x} at the end: VP if {x}
    if , at the end of the game ,: if
    VP when we/you score (at) (the) (end): VP

    # Clean-up
    during/in your clean up (phase): at the start of your clean up phase
    during/in/at clean up: at the start of your clean up phase
    when you discard this (card) from play , {all} it {more}: at the start of your clean up phase, {all} this {more}
    when you discard this (card) from play , {all} it {end}: at the start of your clean up phase, {all} this
    draw(s) {n} fewer/less card(s) {x} clean up (phase): this turn, your hand size is reduced by {n}
    draw(s) {n} fewer/less card(s) for your next hand: this turn, your hand size is reduced by {n}
    draw(s) {n} extra/more card(s) {x} clean up (phase): this turn, your hand size is increased by {n}
    draw(s) {n} extra/more card(s) for your next hand: this turn, your hand size is increased by {n}
    draw (only) {n} cards in/during this turn 's clean up (phase): this turn, your hand size is {n}
    draw (only) {n} cards for your next/new hand: this turn, your hand size is {n}
    you may put this on top of your deck when you discard it from play:
      at the start of your clean up phase, you may put this on top of your deck
    when you discard this (card) from play ,: at the start of your clean up phase,

    # Coins and costs
    "{start} this (card) (is) + {n} coins": + {n} coins
    coins when (you) play(ed) (it/this): coins
    coin(s) token(s): coins
    buck(s)/dollar(s)/money: coins
    coins to spend this turn: coins
    coins to spend: coins
    "{x} give(s)/produce(s)/make(s) (a) (extra/additional) (+) {n} coins (more) this turn":
      this turn, whenever you play a {x}, + {n} coins
    each {x} (you) (play) give(s)/produce(s)/make(s) {n} coins (more/extra) this turn:
      this turn, whenever you play a {x}, + {n} coins
    this turn , {x} give(s)/produce(s)/make(s) (a) (extra/additional) (+) {n} coins (more):
      this turn, whenever you play a {x}, + {n} coins
    cost in $/coins: cost
    the most expensive {word}: the {word} with the highest cost
    the cheapest {word}: the {word} with the lowest cost
    the least expensive {word}: the {word} with the lowest cost
    more expensive than: costing more than
    their/your most expensive {x}: the {x} with the highest cost
    their/your cheapest {x}: the {x} with the lowest cost
    (you) can/may buy 1/a extra/more/additional card this turn: + 1 Buy
    "{start} this (card) is worth {n} coins": + {n} coins

    # Gaining and the supply
    "{start} (this) (card) gives/produces/provides (you)": gain
    this Treasure/Action gives/produces/provides (you): gain
    gain(s) {x} from the supply: gain {x}
    gain(s) {x} to/into/in your/their discard pile: gain {x}
    take(s) {x} from the supply {end}: gain {x}
    gain(s) {x} instead of (into/in) your/their discard pile: gain {x}
    gain {x} (,) and put/place it in/into (your) hand: gain {x} to your hand
    at least 1 supply pile is empty: there is an empty supply pile
    at least {n} supply piles is empty: there are {n} or more empty supply piles
    take(s) a {word} {end}: gain a {word}
    on the bottom of its (supply) pile: into the supply
    to/on its (supply) pile: into the supply
    if {n} or more is empty: if there are {n} or more empty supply piles
    supply pile(s) that is empty: empty supply pile
    supply pile(s) is exhausted/depleted/gone: supply pile is empty

    # Types and attacks
    a/the Attack is played: an other player plays an Attack
    you is attacked: an other player plays an Attack
    the/that Attack (card): it
    during a player's Buy phase , {all} they has in play: "{all} you have in play"
    of your unused {what}: "{what}"
    guess/name/say (either) Action , Treasure or Victory: choose Action, Treasure or Victory
    it is the named card: it is of that type
    has/have that type: is of that type
    "name a type of card :": name
    guess/name/say (either) {word} or {other} , then: choose {word} or {other}, then
    set it aside on/with this (1/card): set it aside
    card that came back: card returned
    card type: type
    that has run out: that is empty
    "{start} when you {verb} it ,": when you {verb} this,
    play {x} (,) without using/spending (up) a Action: play {x}
    there is no doubles/duplicates in it: the cards in your hand are all differently named
    your hand has/contains no duplicates: the cards in your hand are all differently named
    take/get a other Action {end}: + 1 Action

  reminders:
    - (,) if its/that (supply) pile is not empty
    - (,) without using/spending (up) a Action
    - instead of (into/in) your discard pile
    - before it/the (Attack) takes effect
    - instead of into/in their discard pile
    - instead of putting it in/into your discard pile
    - "{start} Attack :"
