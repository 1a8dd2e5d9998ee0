# Other ways to say what The LOOP's cards can say. docs/phrases.md explains them.
phrases:
  rephrasings:
    # To push is from your era to an adjacent one, and to pull is the other way.
    push a/1 clone {n} {word} {other}: move a clone from your era {n} {word} {other}
    push {m} clones {n} {word} {other}: move {m} clones from your era {n} {word} {other}
    push up to {m} clones {n} {word} {other}: move up to {m} clones from your era {n} {word} {other}
    push {x} {n} {word} clockwise/forward: move {x} {n} {word} clockwise
    push {x} {n} {word} counterclockwise/backward: move {x} {n} {word} counterclockwise
    push {x} {n} era(s)/step(s) {end}: move {x} {n} era
    push {x} {n} era(s)/step(s) toward(s): move {x} {n} era toward
    push up to {n} clones from/in {y} {end}: up to {n} times, move a clone from {y} to an era adjacent to {y}
    push {n} clones {end}: "{n} times, move a clone from your era to an adjacent era"
    push up to {n} clones {end}: up to {n} times, move a clone from your era to an adjacent era
    push all/every/each (the) clone(s) (here) {end}: for each clone in your era, move it to an adjacent era
    push all/every/each (the) clone(s) in/from your era {end}: for each clone in your era, move it to an adjacent era
    pull {n} clones {end}: "{n} times, move a clone from an adjacent era to your era"
    pull up to {n} clones {end}: up to {n} times, move a clone from an adjacent era to your era
    push {x} from/in {y} to/into {z}: move {x} from {y} to {z}
    push {x} from/in {y}: move {x} from {y} to an era adjacent to {y}
    push {x} to/into {y}: move {x} from your era to {y}
    push {x} (away/out) {end}: ["move {x} from your era to an adjacent era", "move {x} to an adjacent era"]
    pull {x} from/in each {y}: for each {y}, move {x} from it to your era
    pull {x} from/in {y}: move {x} from {y} to your era
    pull {x} to/into {y}: move {x} from an adjacent era to {y}
    pull {x} {end}: ["move {x} from an adjacent era to your era", "move {x} to your era"]
    "{n} step(s)/space(s)": "{n} era"
    toward(s) its/their destruction/doom (era): toward its doom
    "{n} era(s) toward(s)": "{n} step toward"
    "{n} era(s)/step(s) closer to its/their destruction/doom (era)": "{n} step toward its doom"
    this/that destroys/kills (at) (least) 1/any: 1 of them is destroyed
    it/he dies: it is destroyed

    # Eras
    yourself arrive(s)/land(s) in: you arrive in
    yourself enter(s): you enter
    the era you set out from: the era you left
    outside {x}: in an era other than {x}
    "(,) no matter where your (own) agent {x}": ""
    1 of your teammates: a teammate
    1 of your fellow/other agents: another agent
    that agent is moved into/to: move that agent to
    a era that has a vortex: a vortex era
    eras next to yours: eras adjacent to your era
    "{start} moving from/out (of) {x} is free": while you are in {x}, moving is free
    agent (who) (is) (now) there: agent in your era
    in or next/adjacent to {x}: in {x} or in an era adjacent to {x}
    "agent (,) anywhere (on) (the) (board)": agent
    you share your era with (at) (least) a/1 other agent: there is another agent in your era
    the 2 eras on either side of you: both adjacent eras
    vortex(es) on the board: vortex era
    his era: Foo's era
    your new era: your era
    destroyed as a result: destroyed this way
    "{start} moving from/out (of) {x} cost(s) (you) no energy": while you are in {x}, moving is free
    agent (is) waiting: agent
    toward(s) Foo/him/them {end}: toward Foo's era
    toward(s) you {end}: toward your era
    to you {end}: to your era
    the era you removed/took it from: that era
    the era where/in (which) that clone is/was destroyed: that era
    "swap places with {x} . {all} both eras": swap places with {x}. {all} your era and their era
    (the) 2 of you trade/swap places: swap places with them
    you is the only agent in your era: there is no other agent in your era
    you is the only agent here/there: you are alone
    if you named/guessed (the) right/correct era: if it shows the chosen era
    if you stay (put) ,: if you don't,
    "{start} {nth} cycle :": if the cycle is {rank},
    in/during the {nth} cycle ,: if the cycle is {rank},
    it/this is the {nth} cycle: the cycle is {rank}
    you move from/out (of) a era: you leave an era
    each/every clone (that) (is) destroyed (in) this way: each of them in the bag
    this destroys {n} or more of them: there are {n} or more of them in the bag
    "{x} travel(s) to": move {x} to
    each/both of you {plain} your new era: &each_era you {plain} your era. they {plain} their era
    each/both of you {plain} the era you/they has arrived/landed in: *each_era
    each/both of you {plain} the era you/they (now) occupy: *each_era
    each/both of you {plain} the era where you has (just) arrived: *each_era
    the era where you arrive/land: your era
    the era (that) you arrive/land in: your era
    the era where yourself is (standing): your era
    with you into your era: with you
    the Medieval era: Medieval
    the Industrial era: Industrial
    the Renaissance era: the Renaissance
    the Globalization era: Globalization
    agent on the board: agent
    agent present: agent in your era
    stand(s) in: in
    in 1 next to it: in an adjacent era
    has become a vortex: is a vortex era
    the era (that) you is (standing) (in): your era
    the 1 you is (standing) in: your era
    the same era as Foo: Foo's era
    the era of/with/containing Foo: Foo's era
    the era where Foo is: Foo's era
    the era (that) Foo is (standing) in: Foo's era
    the era (that) Foo is facing: Foo's era
    Foo's current era: Foo's era
    to Foo {end}: to Foo's era
    with Foo {end}: in Foo's era
    next/adjacent to Foo {end}: adjacent to Foo's era
    where they/it land(s)/arrive(s): there
    where they/it end(s) up: there
    where you land/arrive: here
    the/your new/destination era: that era
    the era you enter/entered/reach: that era
    the era you arrive(d)/land(ed) in/at: that era
    the era you is leaving: the era you left
    the era you move(d) to/into: that era
    the era where it/that died/happened: that era
    the era where it is/was destroyed: that era
    the era it is/was destroyed in: that era
    that clone's era: that era
    in the timeline: on the board
    on the timeline: on the board
    in any/all era(s) {end}: anywhere
    era(s) with a vortex: vortex era
    is a vortex: is a vortex era
    the following eras :: ""
    these eras :: ""
    the clockwise era: the next era
    the counterclockwise era: the previous era

    # Cards and batteries
    loop(s) you (has) made/performed this turn: times you have looped this turn
    take {n} energy and put/place it there: add {n} energy there
    "(,) whether it is ready or exhausted": ""
    "(,) which arrive(s) ready (to) (use)": ""
    flip/turn your battery back to its full side: recharge your battery
    use your battery to make your/a free move: use your battery
    with you to the era you arrive in: with you
    from the era you is leaving along with you: along with you
    flip/turn your full battery to (its) empty (side): drain your battery
    "(,) without moving": ""
    "{n} cubes": "{n} energy"
    instead of using your battery {x} , you may flip it to (its) empty (side): you may drain your battery
    "(,) ready for use": ""
    "(,) not including/counting this (1/card)": ""
    "(,) whether they is ready or exhausted": ""
    "recharge your battery . already full ? {x} instead": if your battery is full, {x}. otherwise recharge your battery
    either era next/adjacent to it: an adjacent era
    ready a {x} . if {y} , ready {n} instead: if {y}, ready {n} {x}. otherwise ready a {x}
    your battery move: your free move
    your free/battery move may/can take/carry/move you: your free move may go
    your free move can go: your free move may go
    free move may go (up) (to) {n} eras instead of 1: free move may go {n} eras
    when/whenever you use your battery (to) (move) , you may move {n} eras instead of 1:
      your free move may go {n} eras
    the (topmost/top) artifact/card (on) (top) of the destroyed pile: the top card of the destroyed pile
    "(,) ready to be used": ""
    "; it is exhausted": ""
    it is the named card: it is of that dimension
    from the supply and put/place/add it/them: and put it
    "{start} next loop this turn : free": your next loop this turn is free
    archived mission(s): missions in archived
    mission(s) (that) (has) (been) archived: missions in archived
    "{start} battery": your battery
    battery's: battery is
    battery empty: battery is empty
    battery full: battery is full
    flip/turn your battery (back) to full/charged: recharge your battery
    flip/turn your battery to empty: drain your battery
    recharge/refill it: recharge your battery
    "{start} recharge {end}": recharge your battery
    recharge battery: recharge your battery
    "{x} recharge(s)/refill(s) their battery": recharge {x}'s battery
    "{start} still full": your battery is full
    artifact card(s): artifact
    card(s) of the {word} dimension: "{word} card"
    card(s) of the Black Hole dimension: Black Hole card
    "{word} dimension card(s)": "{word} card"
    unexhausted/unused: ready
    tapped/spent card(s): exhausted card
    "(,) ready (to) (go/use) {end}": ""
    in/into/to hand: into your hand
    the Foo cards: the Foo deck
    Foo's deck: the Foo deck
    return {n} rift(s) from {x} to the supply: remove {n} rifts from {x}
    return {x} to the (clone) bag: destroy {x}
    of that dimension: of the same dimension

    # Only the agent whose turn it is does deeds.
    remove a rift from a era with {n} rifts (in) (it) ,: &had remove a rift, if that era had {n} rifts,
    remove a rift from a era that/which has/had/holds {n} rifts (in) (it) ,: *had
    remove a rift from a era with {n} or more rifts ,: &had_more remove a rift, if that era had {n} or more rifts,
    remove a rift from a era that/which has/had/holds {n} or more rifts ,: *had_more
    "{start} the team must": ""
    ", in any order {end}": ""
    each/every time a/any/the (active) agent/player: whenever you
    during your action phase ,: ","
    whenever you loop(s) that/which readies {n} or more cards ,: &large whenever you loop, if that loop readied {n} or more cards,
    whenever you perform(s)/make(s) a/1 (single) loop that/which readies {n} or more cards ,: *large
    it may/can be archived once/when it has (taken) {n} {end}: "{n} slots"
    whenever/when/after a/any/the (active) agent/player: whenever you
    whenever/when/after {x} is {done} {end}: whenever you {do} {x}
    whenever/when/after a {what} is {done}: whenever you {do} a {what}
    use(s) your battery to move: use your battery
    move (by) using/with your battery: use your battery
    make/perform/complete(s) a loop: loop
    it has {n} slot(s): "{n} slots"
    "{start} do this/it {n} times": "{n} slots"
    this mission takes/suffers/gains/receives: this mission takes
    damage this mission: deal 1 damage to this mission
    "{start} fill {n} {end}": fill {n} slot
    it is complete/completed/full after/at/with {n} damage: "{n} slots"
    "{start} (it) (needs/requires) {n} damage to complete": "{n} slots"

    # Dr. Foo
    next time drop/put {n} fewer rift(s): next time Foo drops {n} fewer rifts
    than you normally would: ""
    "{start} during/in/on the next Foo phase/turn ,": next time
    into his/their machine: ""
    than they/Foo (normally) would: ""
    he: Foo
    (the) next time Foo drops rifts (into) (the) (machine) , Foo drops {n} fewer/less: next time Foo drops {n} fewer rifts
    when Foo next drops rifts (into) (the) (machine) , Foo drops {n} fewer/less: next time Foo drops {n} fewer rifts
    Foo drops {n} fewer/less rift(s) (on/during/in) (the/his) next turn/phase/time: next time Foo drops {n} fewer rifts
    (on/during/in) (the) next (Foo) turn/phase , Foo drops {n} fewer/less rift(s): next time Foo drops {n} fewer rifts
    than (Foo) (normally) would/normal/usual: ""
    rifts rifts/rift: rifts

    take a step (either) (way): move 1 era
    you find there: there
    the pile of destroyed artifacts/cards: the destroyed pile
    the era in which it is/was destroyed: that era
    lose your battery's charge: drain your battery
    return {n} rift(s) from there to the supply: remove {n} rifts from there
    return {n} of those rifts to the supply: remove {n} rifts from there
    there is a vortex (anywhere) (on) (the) (board): there is a vortex era
    "remove {n} rifts from anywhere (on) (the) (board)": "{n} times, remove 1 rift from any era"
    do this on {n} (different/separate) turns: "{n} slots"
    it needs/takes/requires {n} damage: "{n} slots"
    the named dimension: that dimension
    start your action phase in {x} and you {y}: at the start of your action phase, if you are in {x}, you {y}
    turn/convert {x} rift(s) in {y} into energy: remove {x} rifts from {y}. add that much energy to {y}
    made/performed/done/completed (at) (least) {n} (or) (more) loop(s): looped at least {n} times
    made/performed/done/completed a loop: looped
    its neighbours/neighbors: each era adjacent to it
    (to) wherever Foo is: to Foo's era
    move {x} from there {end}: move {x} from there to an era adjacent to there
    it/this is the last/final cycle: the cycle is 3
    in/during the last/final cycle ,: if the cycle is 3,
    add(s) energy to {x} , add {n} more/extra/additional {end}: add energy to {x}, add {n} energy there
    finish/end(s) your action phase in: end your turn in
    lose all (the) energy there: remove all energy there
    lose all (the) energy here: remove all energy here
    lose all (the) energy in {x}: remove all energy from {x}
    theirs: their era
    after your battery/free move: after you use your battery
    "{x}'s era : {verb} every/all/each {word} {end}": "{verb} every {word} in {x}'s era"
    to its full side: to full
    to its empty side: to empty
    friend/ally/partner: teammate
    either/a neighbour/neighbor: an adjacent era
    the era where {x} is (standing): "{x}'s era"
    it takes {n} damage: this mission takes {n} damage
    where you stop/end (up): here
    "{n} damage is needed/required": "{n} slots"
    in/during the second or third cycle ,: if the cycle is 2 or more,
    in/during the first or second cycle ,: if the cycle is at most 2,
    Foo's {end}: Foo's era
    the era you has arrived/landed in: your era
    put {x} into your hand (,) exhausted: put {x} into your hand and exhaust it
    "{n} damage to be archived/completed": "{n} damage"
    into the machine: ""
    it may/can be archived once/when it has (taken) {n} damage: "{n} slots"
    remove all rifts and clones from/in {x}: remove all rifts from {x} and destroy all clones in {x}
    all (of) its energy: all energy from it
    the era it is/was removed from: that era
    you move during/in your action phase: you move
