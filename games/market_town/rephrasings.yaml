# Other ways to say what the cards can say. docs/phrases.md explains them.
phrases:
  rephrasings:
    "{start} this (card) (is) + {n} coins": + {n} coins
    coins when (you) play(ed) (it/this): coins
    "{start} (this) (card) gives/produces/provides (you)": gain
    at (the) end of (the) game (,/:) {all} VP: "{all} VP"
    at game end (,/:) {all} VP: "{all} VP"
    VP at (the) end of (the) game: VP
    VP at game end: VP
    "{start} (this) (card) scores": worth
    "{start} it is worth": worth
    worth {n} VP if {x} (,) (and/or) {m} VP otherwise: worth {n} VP if {x}. worth {m} VP unless {x}
    VP {all} in your deck: VP {all} you own
    victory point(s): VP
    coin(s) token(s): coins
    gain(s) {x} from the supply: gain {x}
    gain(s) {x} to/into/in your/their discard pile: gain {x}
    take(s) {x} from the supply {end}: gain {x}
    gain {x} (,) and put/place it in/into (your) hand: gain {x} to your hand
    during/in your clean up (phase): at the start of your clean up phase
    during/in/at clean up: at the start of your clean up phase
    a/the Attack is played: an other player plays an Attack
    you is attacked: an other player plays an Attack
    the/that Attack (card): it
    at least 1 supply pile is empty: there is an empty supply pile
    at least {n} supply piles is empty: there are {n} or more empty supply piles
    "(,) if its/that (supply) pile is not empty": ""
    worth {n} point(s): worth {n} VP
    at the end (,) it is worth: worth
    take(s) a {word} {end}: gain a {word}
    worth {n} VP if {x} . otherwise (,) (it) (is) worth {m} VP: worth {n} VP if {x}. worth {m} VP unless {x}
    worth {n} VP if {x} ;/, otherwise (it) (is) worth {m} VP: worth {n} VP if {x}. worth {m} VP unless {x}
    VP if {x} at the end of the game: VP if {x}
    "{x} give(s)/produce(s)/make(s) (a) (extra/additional) (+) {n} coins (more) this turn": this turn, whenever you play a {x}, + {n} coins
    "each {x} (you) (play) give(s)/produce(s)/make(s) {n} coins (more/extra) this turn": this turn, whenever you play a {x}, + {n} coins
    "this turn , {x} give(s)/produce(s)/make(s) (a) (extra/additional) (+) {n} coins (more)": this turn, whenever you play a {x}, + {n} coins
    on the bottom of its (supply) pile: into the supply
    to/on its (supply) pile: into the supply
    cost in $/coins: cost
    during a player's Buy phase , {all} they has in play: "{all} you have in play"
    the most expensive {word}: the {word} with the highest cost
    the cheapest {word}: the {word} with the lowest cost
    the least expensive {word}: the {word} with the lowest cost
    more expensive than: costing more than
    when the game is over (,): ""
    "(,) without using/spending (up) a Action": ""
    instead of (into/in) your discard pile: ""
    when scoring (,): ""
    token(s) spent: VP spent
    buck(s)/dollar(s)/money: coins
    this (card) is worth {n} victory point(s) {end}: "{n} VP"
    their/your most expensive {x}: the {x} with the highest cost
    their/your cheapest {x}: the {x} with the lowest cost
    when you discard this (card) from play , {all} it {more}: at the start of your clean up phase, {all} this {more}
    when you discard this (card) from play , {all} it {end}: at the start of your clean up phase, {all} this
    worth {all} (,) plus/and {n} VP {end}: worth {all}. worth {n} VP
    worth {n} VP (,) plus/and {m} (more) VP: worth {n} VP. worth {m} VP
    before it/the (Attack) takes effect: ""
    coins to spend this turn: coins
    this Treasure/Action gives/produces/provides (you): gain
    instead of into/in their discard pile: ""
    of your unused {what}: "{what}"
    draw(s) {n} fewer/less card(s) {x} clean up (phase): &fewer this turn, your hand size is reduced by {n}
    draw(s) {n} fewer/less card(s) for your next hand: *fewer
    draw(s) {n} extra/more card(s) {x} clean up (phase): &extra this turn, your hand size is increased by {n}
    draw(s) {n} extra/more card(s) for your next hand: *extra
    draw (only) {n} cards in/during this turn 's clean up (phase): &only this turn, your hand size is {n}
    draw (only) {n} cards for your next/new hand: *only
    guess/name/say (either) Action , Treasure or Victory: choose Action, Treasure or Victory
    it is the named card: it is of that type
    has/have that type: is of that type
    if {n} or more is empty: if there are {n} or more empty supply piles
    name a type of card :: name
    guess/name/say (either) {word} or {other} , then: choose {word} or {other}, then
    set it aside on/with this (1/card): set it aside
    card that came back: card returned
    card type: type
    you may put this on top of your deck when you discard it from play:
      at the start of your clean up phase, you may put this on top of your deck
    coins to spend: coins
    instead of putting it in/into your discard pile: ""
    worth {n} VP if {x} ,/; otherwise {m} VP: worth {n} VP if {x}. worth {m} VP unless {x}
    that has run out: that is empty
    supply pile(s) that is empty: empty supply pile
    "{start} when you {verb} it ,": when you {verb} this,
    otherwise (it) (is) worth (only) {n} {end}: otherwise worth {n} VP
    when you discard this (card) from play ,: at the start of your clean up phase,
