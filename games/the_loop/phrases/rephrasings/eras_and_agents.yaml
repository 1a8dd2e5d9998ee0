# Other ways to name eras and agents.
phrases:
  rephrasings:
    # Eras
    "{n} step(s)/space(s)": "{n} era"
    "{n} era(s) toward(s)": "{n} step toward"
    yourself arrive(s)/land(s) in: you arrive in
    yourself enter(s): you enter
    the era you set out from: the era you left
    the era you is leaving: the era you left
    outside {x}: in an era other than {x}
    eras next to yours: eras adjacent to your era
    in or next/adjacent to {x}: in {x} or in an era adjacent to {x}
    the 2 eras on either side of you: both adjacent eras
    his era: Foo's era
    the same era as Foo: Foo's era
    the era of/with/containing Foo: Foo's era
    the era where Foo is: Foo's era
    the era (that) Foo is (standing) in: Foo's era
    the era (that) Foo is facing: Foo's era
    Foo's current era: Foo's era
    Foo's {end}: Foo's era
    your new era: your era
    the era where you arrive/land: your era
    the era (that) you arrive/land in: your era
    the era where yourself is (standing): your era
    the era (that) you is (standing) (in): your era
    the 1 you is (standing) in: your era
    the era you has arrived/landed in: your era
    toward(s) Foo/him/them {end}: toward Foo's era
    toward(s) you {end}: toward your era
    to you {end}: to your era
    the era you removed/took it from: that era
    the/your new/destination era: that era
    the era you enter/entered/reach: that era
    the era you arrive(d)/land(ed) in/at: that era
    the era you move(d) to/into: that era
    the era where it/that died/happened: that era
    the era it is/was removed from: that era
    if you named/guessed (the) right/correct era: if it shows the chosen era
    if you stay (put) ,: if you don't,
    you move from/out (of) a era: you leave an era
    "{x} travel(s) to": move {x} to
    each/both of you {plain} your new era: you {plain} your era. they {plain} their era
    each/both of you {plain} the era you/they has arrived/landed in: you {plain} your era. they {plain} their era
    each/both of you {plain} the era you/they (now) occupy: you {plain} your era. they {plain} their era
    each/both of you {plain} the era where you has (just) arrived: you {plain} your era. they {plain} their era
    the Medieval era: Medieval
    the Industrial era: Industrial
    the Renaissance era: the Renaissance
    the Globalization era: Globalization
    stand(s) in: in
    in 1 next to it: in an era adjacent to it
    to Foo {end}: to Foo's era
    (to) wherever Foo is: to Foo's era
    with Foo {end}: in Foo's era
    next/adjacent to Foo {end}: adjacent to Foo's era
    where they/it land(s)/arrive(s): there
    where they/it end(s) up: there
    you find there: there
    where you land/arrive: here
    where you stop/end (up): here
    in the timeline: on the board
    on the timeline: on the board
    in any/all era(s) {end}: anywhere
    the clockwise era: the next era
    the counterclockwise era: the previous era
    either era next/adjacent to it: an era adjacent to it
    either/a neighbour/neighbor: an adjacent era
    from the supply and put/place/add it/them: and put it
    during your action phase ,: ","
    take a step (either) (way): move 1 era
    start your action phase in {x} and you {y}: at the start of your action phase, if you are in {x}, you {y}
    its neighbours/neighbors: each era adjacent to it
    move {x} from there {end}: move {x} from there to an era adjacent to there
    finish/end(s) your action phase in: end your turn in
    theirs: their era
    "{x}'s era : {verb} every/all/each {word} {end}": "{verb} every {word} in {x}'s era"
    the era where {x} is (standing): "{x}'s era"
    you move during/in your action phase: you move
    "each of the following/these eras :": each of
    "each of these eras :": each of
    in yours {end}: in your era
    the 2 eras next to you: each adjacent era
    the era (that) you end(ed) up in: your era
    each/both of you {plain} the era (that) you/they end(ed) up in: you {plain} your era. they {plain} their era
    the next 1 {end}: the next era
    the previous 1 {end}: the previous era
    the era it is/was in: that era
    1 of the eras next door: an adjacent era

    # Agents
    1 of your teammates: a teammate
    1 of your fellow/other agents: another agent
    that agent is moved into/to: move that agent to
    agent (who) (is) (now) there: [agent there, agent in your era]
    agent present: agent in your era
    agent (,) anywhere (on) (the) (board): agent
    agent (is) waiting: agent
    agent on the board: agent
    you share your era with (at) (least) a/1 other agent: there is another agent in your era
    you share a era with a other agent: there is another agent in your era
    swap places with {x} . {all} both eras: swap places with {x}. {all} your era and their era
    (the) 2 of you trade/swap places: swap places with them
    you is the only agent in your era: there is no other agent in your era
    you is the only agent here/there: you are alone
    with you into your era: with you
    with you to the era you arrive in: with you
    from the era you is leaving along with you: along with you
    each/every time a/any/the (active) agent/player: whenever you
    whenever/when/after a/any/the (active) agent/player: whenever you
    whenever/when/after {x} is {done} {end}: whenever you {do} {x}
    whenever/when/after a {what} is {done}: whenever you {do} a {what}
    friend/ally/partner: teammate
    you is (all) on your own (here/there): you are alone
    you is all alone: you are alone
    alone in your era: alone
    adjacent/next to the active agent/player: adjacent to your era
    the active agent's era: your era
    the active player's era: your era
    in your era with you: in your era
    you is alone here/there: you are alone

    # Batteries and free moves
    "{start} moving from/out (of) {x} is free": while you are in {x}, moving is free
    "{start} moving from/out (of) {x} cost(s) (you) no energy": while you are in {x}, moving is free
    flip/turn your battery back to its full side: recharge your battery
    flip/turn your battery (back) to full/charged: recharge your battery
    recharge/refill it: recharge your battery
    "{start} recharge {end}": recharge your battery
    recharge battery: recharge your battery
    use your battery to make your/a free move: use your battery
    use(s) your battery to move: use your battery
    move (by) using/with your battery: use your battery
    flip/turn your full battery to (its) empty (side): drain your battery
    flip/turn your battery to empty: drain your battery
    lose your battery's charge: drain your battery
    instead of using your battery {x} , you may flip it to (its) empty (side): you may drain your battery
    recharge your battery . already full ? {x} instead: if your battery is full, {x}. otherwise recharge your battery
    your battery move: your free move
    your free/battery move may/can take/carry/move you: your free move may go
    your free move can go: your free move may go
    free move may go (up) (to) {n} eras instead of 1: free move may go {n} eras
    when/whenever you use your battery (to) (move) , you may move {n} eras instead of 1: your free move may go {n} eras
    "{start} next loop this turn : free": your next loop this turn is free
    "{start} battery": your battery
    battery's: battery is
    battery empty: battery is empty
    battery full: battery is full
    refill(s) their battery: recharge their battery
    "{start} still full": your battery is full
    after your battery/free move: after you use your battery
    to its full side: to full
    to its empty side: to empty
    drain/empty your battery to {x} instead of moving: drain your battery to {x}
    batteries: battery
    recharge your battery . if it is/was already full/charged , {all} instead: if your battery is full, {all}. otherwise recharge your battery
    you get/take your battery back: recharge your battery
    (your) battery recharges: recharge your battery
