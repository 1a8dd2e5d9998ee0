# Other ways to say what the words can already say. They are tried only for a sentence that cannot be read as it stands,
# and each must keep the meaning wherever it fits. docs/phrases.md explains the slots.
rephrasings:
  # Everyday verbs
  dig(s)/fish(es)/grab(s)/snag(s)/fetch(es)/acquire(s)/obtain(s)/claim(s)/retrieve(s)/nab(s)/collect(s): [take, gain]
  pick(s)/scoop(s) up: take
  swipe(s)/pinch(es)/snatch(es)/nick(s): steal
  ditch(es)/toss(es)/chuck(s)/dump(s)/pitch(es): discard
  throw(s) away/out: discard
  zap(s)/smash(es)/vaporize(s)/vaporise(s)/blast(s)/nuke(s)/erase(s)/junk(s): [destroy, remove]
  wipe(s)/take(s)/knock(s) out: [destroy, remove]
  get(s) rid of: [remove, destroy]
  dump(s)/toss(es)/drop(s)/stick(s)/plop(s)/pop(s)/slide(s)/tuck(s)/lay(s)/deposit(s): put
  set(s) {x} on/onto {y}: put {x} on {y}
  hop(s)/jump(s)/dash(es)/run(s)/head(s)/zip(s)/warp(s)/teleport(s)/rush(es)/ride(s)/relocate(s)/advance(s)/leap(s): move
  shove(s)/drag(s)/yank(s)/bump(s)/kick(s)/nudge(s)/lure(s)/call(s)/transport(s)/slide(s)/shift(s)/transfer(s): move
  move(s)/go(es) (right) over/off/back/on to/into: move to
  return(s) {x} to {y}: ["put {x} into {y}", "move {x} to {y}"]
  take(s)/have/sneak(s)/get(s) a (quick/sneaky/secret) look/peek at: look at
  check(s) out: look at
  "{start} check(s)": look at
  show(s)/expose(s)/display(s) {x} {end}: reveal {x}
  select(s)/decide(s)/nominate(s)/designate(s): choose
  "{start} name(s)": choose
  switch(es): swap
  hand(s)/pass(es) over: give
  (it/this) produce(s)/earn(s)/give(s)/provide(s)/grant(s) (you) {n}: gain {n}
  perform(s)/make(s)/do/take(s) a {verb}: "{verb}"
  keep(s)/continue(s) {doing} {x} until: "{do} {x} until"
  keep(s)/continue(s) {doing} until: "{do} until"

  # The passive, and things that go by themselves
  "{x} is/get(s) (then) {done} {end}": "{do} {x}"
  "{x} is/get(s) (then) {done} {y}": "{do} {x} {y}"
  "{x} is/get(s) (then) {done} to/into/on/onto/in {y}": "{do} {x} to {y}"
  "{x} go(es) (back) in/into/to/on/onto {y}": ["put {x} into {y}", "move {x} to {y}"]
  "{x} go(es) (back) on top {end}": put {x} back on top
  "{x} go(es) (back) on top of {y}": put {x} on top of {y}
  "{x} go(es) back {end}": put {x} back
  "{x} go(es) (back) on/to the bottom {end}": put {x} on the bottom
  "{x} move(s)/return(s)/come(s) (back) to/into {y}": move {x} to {y}
  "{x} stay(s) on top": put {x} back on top
  ", {doing}": ", and {do}"
  after {doing}: after you {do}
  when/whenever/after you has (just) {done}: when you {do}
  when/whenever/after you (just) {done}: when you {do}

  # Who
  everyone/everybody else: each other player
  everyone/everybody: each player
  all (the) other players: each other player
  each of the other players: each other player
  all (the) players: each player
  all/each (of) (your) opponents: each opponent
  someone/somebody else: an other player
  someone/somebody: an other player
  when/whenever anyone/anybody else: when an other player
  when/whenever anyone/anybody: when a player
  if anyone/anybody else: if an other player
  if anyone/anybody: if a player
  choose/pick anyone/anybody (else): choose an other player
  to anyone/anybody (else): to an other player
  from anyone/anybody (else): from an other player
  anyone/anybody else who: each other player who
  anyone/anybody else with: each other player with
  anyone/anybody with: each player with
  anyone/anybody who: each player who
  any other player who: each other player who
  any player who: each player who
  all (of) the other: all other
  "{x} , who {all}": "{x}. they {all}"
  "{x} for them to {verb} {end}": "{x}. they {verb} it"
  "(,) you/yourself included (,)": ""
  "(,) including yourself (,)": ""
  nobody may/can: each player can't
  no player may/can: each player can't
  no other player may/can: each other player can't
  whichever/whatever player (is) holds/has/holding {x}: whoever holds {x}
  the table: everyone
  all/the (the) other players ' {word}: each other player's {word}
  all/your (your) opponents ' {word}: each opponent's {word}
  1 of your cards {verb}: you {verb}
  you each/both {plain}: you {plain}. they {plain}
  each/both of you {plain}: you {plain}. they {plain}
  you each/both {plain} your {word} {end}: you {plain} your {word}. they {plain} their {word}
  each/both of you {plain} your {word} {end}: you {plain} your {word}. they {plain} their {word}
  you and {x} each/both {plain}: you {plain}. {x} {plain}
  "{start} you and {x} {verb} {plain}": you {verb} {plain}. {x} {verb} {plain}
  whoever has the most: each player with the most
  whoever has the fewest: each player with the fewest
  "{x} choose(s)/pick(s)/decide(s) (for) (you) (1) : (either) {all}": "{all}, {x}'s choice"
  "{x} for you to {verb} {end}": "{x}. you {verb} it"
  "{x} back to {y}": move {x} to {y}
  any other: an other
  1 other {word}: an other {word}
  1 of your opponents: an opponent
  the target player/opponent: that player
  the chosen/selected/targeted: that
  the selected/picked: the chosen
  that same: that
  the same {word} {end}: that {word}
  the player sitting/seated: the player
  the player on/to your immediate: the player on your
  your own {word}: your {word}
  their own {word}: their {word}
  of theirs: from their hand
  "{word} of yours": "{word} from your hand"
  he/she: they
  him: them

  # Must and may
  has/need(s) to: must
  is forced/required to: must
  get(s) to: may
  is allowed/able/free to: may
  may/can then/now/first/either/each: may
  must then/now/first/either/each: must
  may (choose) to: may
  can {verb}: may {verb}
  "{x} (,) if you want/like/wish/choose (to) {end}": you may {x}
  "{x} (,) if desired": you may {x}
  "{start} you will": ""
  "{start} and {verb}": "{verb}"
  "{start} but": ""
  "{start} just/please": ""
  "{start} additionally/plus (,)": ""
  "{start} in addition (,)": ""
  "{start} either way (,)": ""
  "{start} regardless (,)": ""
  "{start} in either/any case (,)": ""
  "{x} (,) if (there) (is) any {end}": "{x}"
  "{x} (,) if there is 1/any {end}": "{x}"
  "{x} (,) if you/they has 1/any {end}": "{x}"
  "{x} (,) if they can": "{x}"

  # Choices
  any/a {x} you want/like/wish/choose/please/pick: any {x}
  whichever/whatever {x} you want/like/wish/choose: a {x}
  anywhere you want/like/wish/choose: anywhere
  of your choosing: of your choice
  of your choice {y}: "{y} of your choice"
  of your choice from: from
  of their choice {y}: "{y} of their choice"
  (in) any way you like/want/wish/choose: [in any order, as you like]
  however/as you like/want/wish/choose/please: [in any order, as you like]
  (chosen/picked/selected/drawn) randomly: at random
  randomly chosen/selected/picked: random
  "{n} {x} (chosen/picked/selected) at random": "{n} random {x}"
  a {x} (chosen/picked/selected) at random: a random {x}
  "{start} your choice :/,": "choose 1:"
  "{start} choose/pick :": "choose 1:"
  "{start} choose/pick (1) either": either
  "{start} choose/pick to": ""
  "{start} choose/pick (1) between {x} and {y}": "{x} or {y}"
  "{start} do 1 :": "choose 1:"
  ". they pick/choose/decide (which) (1) {end}": ", their choice"
  ". their choice {end}": ", their choice"
  ". or (,)": ", or"
  "choose 1 : {x} ;/, (or) {y} . if {z} , do/choose both (instead)": if {z}, {x} and {y}. otherwise {x}, or {y}
  "choose 1 : {x} or {y} . if {z} , do/choose both (instead)": if {z}, {x} and {y}. otherwise {x}, or {y}
  whichever/whatever {word} (currently) has/contains/holds: a {word} with
  "; or": ;
  ". your call/choice {end}": ""
  choose {n} (,) which may be the same :/—/–/-: "{n} times, choose 1:"
  your choice of: ""

  # How many
  exactly/just/only {n}: "{n}"
  a total of {n}: "{n}"
  a single: "1"
  "{n} in total/all": "{n}"
  "{n} total": "{n}"
  "{n} additional/extra/bonus/further/more/new/fresh {word}": "{n} {word}"
  a additional/extra/bonus/further/new {what}: 1 {what}
  draw(s) a other: draw 1
  add(s) a other: add 1
  remove(s) a other: remove 1
  gain(s)/get(s) a other: gain 1
  a {word} or a {other}: a {word} or {other}
  a additional/extra + {n}: + {n}
  + {n} more/additional/extra: + {n}
  "{what} cube(s)/token(s)/counter(s)/marker(s)/point(s)": "{what}"
  "{n} {what} {all} {m} of them": "{n} {what} {all} {m} {what} from there"
  "{n} or more {what} {all} {m} of them": "{n} or more {what} {all} {m} {what} from there"
  any amount of: up to 30
  as many {what} as there is {x}: "{what} equal to the number of {x}"
  as many/much {what} as you {done}: that many {what}
  the same number/amount of {what}: that many {what}
  a equal number/amount of {what}: that many {what}
  a number/amount of {what} equal to: "{what} equal to"
  the amount of: the number of
  equal to the {what} in: equal to the number of {what} in
  no more than {n}: up to {n}
  is {n} {what} or {word}: is {n} or {word}
  that many {what} (,) plus {n} (more): "{what} equal to that many plus {n}"
  that many {what} (,) minus {n}: "{what} equal to that many minus {n}"
  "{n} of those/these {what} {end}": "{n} {what} from there"
  "if {z} , {verb} {n} {x} . otherwise (,) {m} {end}": if {z}, {verb} {n} {x}. otherwise {verb} {m} {x}
  "{verb} {n} {what} if {z} (,) (and/or) {m} {word} otherwise": "if {z}, {verb} {n} {what}. otherwise {verb} {m} {word}"
  the last/remaining/third 1/card: the rest
  the ones: the cards
  "{start} you only": you
  can/may just: may
  left unspent/over: left
  "(,) 1 {word} at a time": ""
  "(,) 1 at a time": ""
  each of the 5/6/7/8: each
  1 of the {word}: a {word}
  at most {n}: up to {n}
  with at least 1: with a
  with 1 or more: with a
  has at least 1: has a
  "{n} or greater/higher/above": "{n} or more"
  "{n} or lower/under/below": "{n} or less"
  less than: fewer than
  over/above {n}: more than {n}
  under/below {n}: fewer than {n}
  each of the 2/3/4: each
  both {word} {x}: each {word} {x}
  the 2 {word} {x}: each {word} {x}
  both of the {word} {x}: each {word} {x}
  each/every 1 of: each of
  each/every of the {word}: each {word}
  all (of) (the) others/rest: the rest
  everything else: the rest
  "{n} {what} (,) plus {m} (more) for each": "{n} {what}, and {m} {what} for each"
  "{n} {what} (,) plus {m} (more) per": "{n} {what}, and {m} {what} per"
  "{verb} {n} {x} (,) (and) then {word} {m} more {end}": "{verb} {n} {x}, then {word} {m} {x}"
  whichever/whatever {word} you is (standing) in: the {word} you are in
  as many {x} as you like/want/wish/choose: any number of {x}
  "{n} of your {what}": "{n} {what}"
  in a/the order of their choice/choosing: in any order
  throw(s) {x} away/out: discard {x}
  play it away: play it
  "(,) and to nobody/no (1) else": ""
  draw(s) {x} from it {end}: draw {x}
  "{start} if {x} , nothing happens . otherwise (,) {all}": "{all} unless {x}"
  "{start} (has) got no {x} ?": if you have no {x},
  "{start} no {x} ?": if you have no {x},
  rifle(s)/browse(s)/go(es) through: look through
  (you) let(s) you see: shows you
  at the moment when: when
  point(s) at: choose
  (,) if there is 1/any (in) there: ""
  draw(s) that many plus {n}: draw cards equal to that many plus {n}
  "(,) whichever you prefer/like/choose/want": ""
  as a (additional/extra) cost , {x} . {all}: "{x}. if you do, {all}"
  as a additional/extra cost to use/play this card , {x} . {all}: "{x}. if you do, {all}"
  "{start} cost : {x} . {all}": "{x}. if you do, {all}"
  + {n} {what} more/extra: + {n} {what}
  "{verb} {n} more/extra {end}": "{verb} {n}"
  until you hold: until you have
  that/which share(s) a: sharing a
  "{x} that/which is not (a) {y}": "{x} other than a {y}"
  (the) players on/to your left and right (each): each neighbour
  each/both (of) your neighbours/neighbors: each neighbour
  the other/remaining {n}: the rest
  the other/remaining {n} {what}: the rest
  draw(s) it {end}: put it into your hand
  whatever/what is left (over): the rest
  whatever/what remains: the rest
  per {x} . {y} if there is none: per {x}. {y} if there is no {x}
  for each {x} . {y} if there is none: for each {x}. {y} if there is no {x}
  per {x} . if there is none: per {x}. if there is no {x}
  for each {x} . if there is none: for each {x}. if there is no {x}
  a {word} (,) or reveal(s) a hand with none: a {word}, or reveals a hand with no {word}
  the remaining/leftover {what}: the rest
  any remaining {what}: the rest
  "(,) (down) (to) (a) minimum/min 0": ""
  "(,) (down) (to) a minimum/min of 0": ""
  "(,) (down) (to) a minimum/min of 0 {what}": ""
  "(,) (but) not/never less/fewer/below (than) 0": ""
  "(,) (but) not/never less/fewer/below (than) 0 {what}": ""
  up to a limit of {n}: up to a maximum of {n}
  ", up to {n} {end}": ", max {n}"
  max/maximum (of) {n} {what} {end}: maximum of {n}
  max/maximum (of) + {n}: max {n}
  combined/summed: total
  per each: per
  for every/each 1 {what}: for each {what}
  x {n} {end}: "{n} times"
  thrice: 3 times
  count the {x} . {verb} that many/much {what} {end}: "{verb} {what} equal to the number of {x}"
  count the {x} . {verb} that many/much {what} {y}: "{verb} {what} {y} equal to the number of {x}"
  count the {x} (,) and/then {verb} that many/much {what} {end}: "{verb} {what} equal to the number of {x}"
  count the {x} (,) and/then {verb} that many/much {what} {y}: "{verb} {what} {y} equal to the number of {x}"
  double the {what} in {x} , max/maximum (+) {n}: add 1 {what} to {x} for each {what} in {x}, max {n}
  do it: do this
  do this/that/so twice {end}: repeat this
  do this/that/so 2 times {end}: repeat this
  a second time: again

  # Describing things
  that/which/who is (currently) (still): ""
  (currently) lying/standing/located/sitting/present/remaining/left in/on/at: in
  containing/holding/having: with
  that/which/who has/contain(s)/hold(s): with
  that/which/who doesn't/don't has/contain (any/a): with no
  that/which/who do/does not has/contain (any/a): with no
  without any/a: with no
  free of: with no
  "{what} that/which is not a {word}": non {word} {what}
  whose {word} is {n} or {other}: with a {word} of {n} or {other}
  with (a) {word} (exactly) equal to: with a {word} of exactly
  whose {word} does not exceed: with a {word} of up to
  whose {word} is at most: with a {word} of up to
  whose {word} is no more/higher/greater than: with a {word} of up to
  whose {word} is (exactly) {n} {end}: with a {word} of {n}
  equal to or less than: up to
  less than or equal to: up to
  off (of): from
  in which {x} is (standing): with {x}
  where you is (standing) {end}: here
  where {x} is (standing) {end}: with {x}
  in {x} or in {y}: in {x} or {y}
  in {x} and in {y}: in {x} and {y}
  from {x} or from {y}: from {x} or {y}
  from {x} and from {y}: from {x} and {y}
  to {x} or to {y}: to {x} or {y}
  to {x} and to {y}: to {x} and {y}
  from {x} and into {y}: from {x} into {y}
  any {word} on the board/map: any {word}
  draw(s) {x} from their/your (own) draw pile: draw {x}
  out loud: ""
  aloud: ""
  leave {x} on top of {y}: put {x} on top of {y}
  keep {x} on top: put {x} back on top
  discard the rest in/into your discard (pile): discard the rest
  out of: from
  inside: in
  with {x} in/on it/them {end}: with {x}
  from among: from
  at the same time: ""
  simultaneously: ""
  as normal/usual: ""
  "(,) without paying (for) (it/anything)": ""
  "(,) free of charge": ""
  right away/now: ""
  at once {end}: ""
  in secret/private: ""
  to yourself {end}: ""
  to the table: to everyone
  to all (other) players: to everyone
  to each (other) player: to everyone
  publicly/openly: ""

  # Tests
  "{word}'s {other}": "{word} is {other}"
  there's: there is
  if it is not ,: otherwise,
  if it/there isn't/aren't/doesn't/wasn't ,: otherwise,
  if there is none/not ,: ["otherwise,", "if you can't,"]
  if it does not ,: otherwise,
  if none/neither ,: otherwise,
  if they/you has none ,: if you can't,
  if they/you don't has 1/any ,: if you can't,
  if (you) (is) unable (to) ,: if you can't,
  if that is not possible ,: if you can't,
  if you/they don't do so/this/that: if you don't
  if you/they do/did that: if you do
  "{start} if so :": if so,
  "{start} otherwise :": otherwise,
  provided/providing (that): if
  "{start} instead ,": ""
  without using/resolving its effect/ability: ""
  turn , each other player who {verb} {x} gains {y}: turn, whenever an other player {verb} {x}, they gain {y}
  the {word} (that) {x} is in {end}: "{x}'s {word}"
  that has been {done}: "{done}"
  you {done} no {x} this turn: you have not {done} a {x} this turn
  if {x} is a {y} , {z} ;/. a {w} ,: if {x} is a {y}, {z}. if {x} is a {w},
  "; if it is anything else ,": . otherwise,
  if it is anything else ,: otherwise,
  "{start} can't ?": if you can't,
  each 1 who: each player who
  is exactly {n} {what}: is exactly {n}
  is {n} {what} {end}: is {n}
  than {n} {what} {end}: than {n}
  any is/was/were {done}: 1 of them is {done}
  no matter what: ""
  if you feel like it: if you want
  ". if there is a tie , you pick/choose/decide": ""
  during it ,: this turn,
  when/whenever you {x} while this (card) is in play ,: while this is in play, when you {x},
  ", in order to": ","
  than you do/has: than you
  if you {verb} {all} ,: if you {did} {all},
  if you is/was/were right/correct ,: if you named it,
  if you is/was/were wrong/incorrect ,: otherwise,
  ". you choose/pick/decide if/when there is a tie": ""
  ". if several/more is tied , (you) choose/pick (1) (of) (them)": ""
  ". (in) (case) (of) a tie , (you) choose/pick/decide": ""
  ". on a tie , (you) choose/pick/decide (1)": ""
  ". ties : your choice": ""
  or else: or
  reveal(s)/show(s) their/your hand to show/prove (that) they/you has none: reveal their hand if they can't
  "{n} or more {x} , {y} . if there is {m} or more ,": "{n} or more {x}, {y}. if there are {m} or more {x},"
  "{x} all has different names": "{x} are all differently named"
  this is the first time you (has) {done} a {x} this turn: the number of {x} you have {done} this turn is at most 1
  "{verb} a {word} or {n} {other} {end}": "{verb} a {word} or {verb} {n} {other}"
  "{what} {all} has/with none": "{what} {all} with no {what}"
  if you/they has not ,: otherwise,
  "{verb} {n} {x} ./;/, otherwise (,) {m} {end}": "{verb} {n} {x}. otherwise {verb} {m} {x}"
  "{verb} {n} {x} ./;/, otherwise (,) {word} {m} {end}": "{verb} {n} {x}. otherwise {word} {m} {x}"
  "{x} with/who (has) no {y} in their {z} {verb} {all}": "{x} {verb} {all} if there is no {y} in their {z}"
  "{x} with/who (has) a {y} in their {z} {verb} {all}": "{x} {verb} {all} if there is a {y} in their {z}"
  "{x} with/who (has) no {y} in play {verb} {all}": "{x} {verb} {all} if they have no {y} in play"
  "{x} with/who (has) a {y} in play {verb} {all}": "{x} {verb} {all} if they have a {y} in play"
  in your hand , reveal/show it: in your hand, reveal your hand
  you did/has not {verb} anything (this) (turn): you have not {did} a card this turn
  you did not {verb} a/any {x} (this) (turn): you have not {did} a {x} this turn
  you {done} nothing (this) (turn): you have not {done} a card this turn
  there is a/any {x} on the board: there is a {x} anywhere
  put {x} into {y} and {z} on/onto {w}: put {x} into {y} and put {z} on {w}
  at the {word} of {x} this turn ,: at the {word} of {x},
  destroy it again: destroy it
  "(,) without using/playing/resolving it": ""
  "{start} this time (,)": ""
  anywhere on the board/map: anywhere
  "{what} {all} it has none": "{what} {all} it has no {what}"
  "{start} no {x} in {y} ?": if there is no {x} in {y},
  "{start} no {x} here ?": if there is no {x} here,
  if you is (standing) in {x} , {y} there: if you are in {x}, {y} here
  if there is fewer/less/more ,: otherwise,
  is then: is
  ". otherwise (,) nothing happens": ""
  ". otherwise (,) do nothing": ""
  ". if you/they can't (,) nothing happens": ""
  ". if not (,) nothing happens": ""
  ". (if) (there) (is) a tie ,/? you choose/pick/decide": ""
  ". you break/decide ties": ""
  ". if (several) (is) tied , (you) choose/pick (1)": ""
  in case: if
  still/already: ""
  is now: is
  has now: has
  may now: may
  then has: has
  isn't/aren't: is not
  was/were: is
  you has (got) no: you have no
  you own no {x}: there is no {x} you own
  you own a/any {x}: there is a {x} you own
  you own {n} or more {x}: there are {n} or more {x} you own
  you own at least {n} {x}: there are {n} or more {x} you own
  no {x} is/remain(s) in {y}: there is no {x} in {y}
  a/any {x} is in {y}: there is a {x} in {y}
  "{n} or more {x} is in {y}": there are {n} or more {x} in {y}
  at least {n} {x} is in {y}: there are {n} or more {x} in {y}
  at least {n} {x} has been {y}: there are {n} or more {x} {y}
  "{n} or more {x} has been {y}": there are {n} or more {x} {y}
  this is the first {x} you (has) {done} this turn: the number of {x} you have {done} this turn is at most 1
  this is your first {x} {done} this turn: the number of {x} you have {done} this turn is at most 1
  you has/had {done} no {x} this turn: you have not {done} a {x} this turn
  "{x} if {y} (,) (and/or) {z} otherwise": if {y}, {x}. otherwise {z}
  "{x} if {y} ,/; otherwise (,) {z}": if {y}, {x}. otherwise {z}
  "{x} if {y} ,/; (or) else (,) {z}": if {y}, {x}. otherwise {z}
  "{start} if {x} , then": if {x},
  "{start} if {x} :": if {x},
  "{x} (,) but if {all}": "{x}. if {all}"
  ", and if": . if
  ", and/then when": . when

  # When
  "{x} now and {y} next turn": "{x}. next turn, {y}"
  "{x} now (,) and {y} at {z}": "{x}. at {z}, {y}"
  now and next turn: now and at the start of your next turn
  this turn and next (turn): now and at the start of your next turn
  "{start} this turn :": ""
  when/as your next turn starts/begins: at the start of your next turn
  when/as your/this turn ends: at the end of your turn
  "{start} start/beginning of": at the start of
  "{start} end of": at the end of
  "{start} (at) turn start": at the start of your turn
  "{start} (at) turn end": at the end of your turn
  on/during your following turn: on your next turn
  (for) the remainder of: for the rest of
  till: until
  turn , during/in your action phase ,: turn,
  until (the) end of your action phase: this turn
  the first time on/during your turn (that): the first time each turn that
  both now and: now and
  at that time: ""
  "{opening} now (,/:)": ""
  "{opening} {x} now {end}": "{x}"
  over to: to
  the next {x} you {verb} this turn {all}: the next time you {verb} a {x} this turn, it {all}
  each/every/any {x} you {verb} this turn {all}: this turn, whenever you {verb} a {x}, it {all}
  the first {x} you {verb} each turn {all}: the first time you {verb} a {x} each turn, it {all}
  the first {x} you {verb} this turn {all}: the first time you {verb} a {x} this turn, it {all}
  "{x} (at) any time during/on/in your turn {end}": during your turn, {x}
  "{x} (at) any time during/on/in your action phase {end}": during your turn, {x}
  (in) the same turn: in 1 turn
  until (the) end of your next turn , {all}: until your next turn, {all}. on your next turn, {all}
  "{start} 1 time only": once per game
  "{start} once only": once per game
  "{start} only once": once per game
  until your next turn starts/begins: until your next turn
  can't {x} on/during their next turn: can't {x} until your next turn
  (for) this turn only: this turn
  (,) every/each time you play it/this {end}: ""
  (,) when you play it/this {end}: ""
  the moment: when
  go ahead and: ""
  in exchange/return: ""
  ", onto/into/on/to your {word} {end}": to your {word}
  together: ""
  1 time: once
  once during/in/each (the/a) game: once per game
  once every turn: once per turn
  once per/a game , if: once per game, when
  once per/a/each turn , if: once per turn, when
  each turn , you may: once per turn, you may
  "{all} (,) once per/a/each game": once per game, {all}
  "{all} . (limit/only/max) (:) once per/a/each turn": once per turn, {all}
  "{all} . (you) (may/can) (only) do/use this (only) once per/a/each turn": once per turn, {all}
  "{all} . this (can) (only) happen(s)/trigger(s)/work(s) (only) once per/a/each turn": once per turn, {all}
  "{all} (,) (but) (only/max) once per/a/each turn {end}": once per turn, {all}
  no more than once: once
  at most once: once
  up to once: once
  ", though": ""
  "{start} you start/begin your {x} by {doing}": at the start of your {x}, {do}
  "{x} (,) as long as {y}": "{x} if {y}"
  in/during your (own) turn: on your turn
  turn after this (1/turn): turn
  when/whenever you {verb} (for) the/a second time (in/on) a/each/1/your turn ,/::
    once per turn, whenever you {verb}, if you have {did} 2 or more times this turn,
  the second time you {verb} (in/on) a/each/1/your turn ,/::
    once per turn, whenever you {verb}, if you have {did} 2 or more times this turn,
  the second time you {verb} a {x} (in/on) a/each/1/your turn ,/::
    once per turn, whenever you {verb} a {x}, if you have {did} 2 or more {x} this turn,
  when/whenever you perform/make(s) your/their/a second {verb} (of/in) a/each/1/your/the turn ,/::
    once per turn, whenever you {verb}, if you have {did} 2 or more times this turn,
  "when/whenever you {verb} your/their/a second {x} (of/in) a/each/1/your/the turn ,/:":
    once per turn, whenever you {verb} a {x}, if you have {did} 2 or more {x} this turn,
  a single turn: 1 turn
  any/every/each time: whenever
  as soon as: when
  upon {doing}: when you {do}
  on {verb} :/,: when you {verb} this,
  when {done} :/,: when you {do} this,
  when this (card) is {done}: when you {do} this
  "{start} when you play this (card) ,/:": ""
  "{start} when played ,/:": ""
  you perform/make/take/do cost(s): cost
  you {verb} cost(s): cost
  "{x} (,) whenever/when {y}": whenever {y}, {x}
  "{x} (,) after you {y}": after you {y}, {x}
  "{x} (,) each time {y}": whenever {y}, {x}
  (and) after that: then
  (and) afterwards/afterward: then
  ", and then": ", then"
  "{x} —/– {y}": ["{x}: {y}", "{x}, {y}"]
  "&": and
  cost(s) (you) {n} less/fewer {what}: cost {n} {what} less
  cost(s) (you) {n} more {what}: cost {n} {what} more
