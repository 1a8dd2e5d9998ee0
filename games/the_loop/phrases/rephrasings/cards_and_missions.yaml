# Other ways to speak of cards, loops and missions.
phrases:
  rephrasings:
    # Cards
    ready a {x} . if {y} , ready {n} instead: if {y}, ready {n} {x}. otherwise ready a {x}
    the (topmost/top) artifact/card (on) (top) of the destroyed pile: the top card of the destroyed pile
    it is the named card: it is of that dimension
    artifact card(s): artifact
    card(s) of the {word} dimension: "{word} card"
    "{word} dimension card(s)": "{word} card"
    card(s) of the Black Hole dimension: Black Hole card
    unexhausted/unused: ready
    tapped/spent card(s): exhausted card
    in/into/to hand: into your hand
    the Foo cards: the Foo deck
    Foo's deck: the Foo deck
    of that dimension: of the same dimension
    the pile of destroyed artifacts/cards: the destroyed pile
    the named dimension: that dimension
    put {x} into your hand (,) exhausted: put {x} into your hand and exhaust it
    draw {x} (,) ready (to) (go/use) {end}: draw {x}
    pile/heap/stack it (up) in: put it in

    # Loops and cycles
    "{start} {nth} cycle :": if the cycle is {rank},
    in/during the {nth} cycle ,: if the cycle is {rank},
    it/this is the {nth} cycle: the cycle is {rank}
    loop(s) you (has) made/performed this turn: times you have looped this turn
    whenever you loop(s) that/which readies {n} or more cards ,: whenever you loop, if that loop readied {n} or more cards,
    whenever you perform(s)/make(s) a/1 (single) loop that/which readies {n} or more cards ,:
      whenever you loop, if that loop readied {n} or more cards,
    make/perform/complete(s) a loop: loop
    made/performed/done/completed (at) (least) {n} (or) (more) loop(s): looped at least {n} times
    made/performed/done/completed a loop: looped
    it/this is the last/final cycle: the cycle is 3
    in/during the last/final cycle ,: if the cycle is 3,
    in/during the second or third cycle ,: if the cycle is 2 or more,
    in/during the first or second cycle ,: if the cycle is at most 2,

    # Missions
    archived mission(s): missions in archived
    mission(s) (that) (has) (been) archived: missions in archived
    it may/can be archived once/when it has (taken) {n} {end}: "{n} slots"
    it has {n} slot(s): "{n} slots"
    "{start} do this/it {n} times": "{n} slots"
    it is complete/completed/full after/at/with {n} damage: "{n} slots"
    "{start} (it) (needs/requires) {n} damage to complete": "{n} slots"
    do this on {n} (different/separate) turns: "{n} slots"
    it needs/takes/requires {n} damage: "{n} slots"
    "{n} damage is needed/required": "{n} slots"
    it may/can be archived once/when it has (taken) {n} damage: "{n} slots"
    this mission takes/suffers/gains/receives: this mission takes
    damage this mission: deal 1 damage to this mission
    "{start} fill {n} {end}": fill {n} slot
    it takes {n} damage: this mission takes {n} damage
    "{n} damage to be archived/completed": "{n} damage"
    do {n} damage: deal {n} damage
