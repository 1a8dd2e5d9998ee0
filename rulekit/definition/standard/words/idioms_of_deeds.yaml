# Other ways to say what is done. Each must keep the meaning wherever it fits. docs/phrases.md explains the slots.
rephrasings:
  # Everyday verbs
  drag(s) {x} into: move {x} to
  send/move {x} on to: move {x} to
  announce(s)/say(s) to everyone: announce
  gather(s) up: gather
  (,) (and) (then) follow it {end}: ". move there"
  tell(s) you so: say so
  march(es)/shunt(s): move
  hop(s)/jump(s)/dash(es)/run(s)/head(s)/zip(s)/warp(s)/teleport(s)/hurry/hurries/rush(es)/ride(s)/relocate(s)/advance(s)/leap(s):
    move
  shove(s)/drag(s)/yank(s)/bump(s)/kick(s)/nudge(s)/lure(s)/call(s)/transport(s)/slide(s)/shift(s)/transfer(s): move
  "{x} is shoved/pushed/dragged/shifted {n} {word}": move {x} {n} {word}
  dig(s)/fish(es)/grab(s)/snag(s)/fetch(es)/acquire(s)/obtain(s)/claim(s)/retrieve(s)/nab(s)/collect(s): [take, gain]
  pick(s)/scoop(s) up: take
  swipe(s)/pinch(es)/snatch(es)/nick(s): steal
  zap(s)/smash(es)/vaporize(s)/vaporise(s)/blast(s)/nuke(s)/erase(s)/junk(s): [destroy, remove]
  wipe(s)/take(s)/knock(s) out: [destroy, remove]
  get(s) rid of: [remove, destroy]
  dump(s)/toss(es)/drop(s)/stick(s)/plop(s)/pop(s)/slide(s)/tuck(s)/lay(s)/deposit(s): put
  set(s) {x} on/onto {y}: put {x} on {y}
  move(s)/go(es) (right) over/off/back/on to/into: move to
  you is dragged/pulled/sent/moved/taken/carried/returned (back) to/into: move to
  return(s) {x} to {y}: ["put {x} into {y}", "move {x} to {y}"]
  "{x} go(es) (back) in/into/to/on/onto {y}": ["put {x} into {y}", "move {x} to {y}"]
  switch(es): swap
  hand(s)/pass(es) over: give
  it/this (card) produce(s)/earn(s)/give(s)/provide(s)/grant(s) (you) {n}: gain {n}
  "{opening} produce(s)/earn(s)/give(s)/provide(s)/grant(s) (you) {n}": gain {n}
  borrow(s): use
  carry/carries out its effect/text/ability: use it
  take(s) {x} and put/place/add/set/drop it/them (down) in/to/into/on {y}:
    ["put {x} into {y}", "move {x} to {y}", "add {x} to {y}"]
  tell(s) everyone/everybody how many: say how many
  count (up) the {x}: note the number of {x}
  count how many {x} there is: note the number of {x}
  count (up) your {x}: note the number of your {x}
  count how many {x} you has: note the number of {x} you have
  swap {all} with those in: swap {all} with in
  "{x} move(s)/return(s)/come(s) (back) to/into {y}": move {x} to {y}
  "{x} back to {y}": move {x} to {y}
  move(s)/send(s)/put(s) {x} back to {y}: move {x} to {y}
  "{x} move(s)/go(es) {n} {word} clockwise": move {x} {n} {word} clockwise
  "{x} move(s)/go(es) {n} {word} counterclockwise": move {x} {n} {word} counterclockwise
  ", which you (must) {verb} {stop}": [". you {verb} it", ". you {verb} them"]
  take {n} {what} from there and return it/them to the supply: remove {n} {what} from there
  "{start} {x} : - {n} {what} , + {m} {word}": remove {n} {what} from {x}. add {m} {word} to {x}
  "{start} {x} : - {n} {what} {end}": remove {n} {what} from {x}
  remove(s) a other: remove 1
  put {x} into {y} and {z} on/onto {w}: put {x} into {y} and put {z} on {w}
  destroy it again: destroy it
  receive(s): [gain, get]
  go(es)/move(s) right/back to: move to
  throw(s)/toss(es)/put(s) {x} in/into the/your/their discard pile: discard {x}
  show(s) to you: show you
  look(s) your: look at your
  say(s) to everybody: announce
  expend(s): spend
  displace(s): move
  yield(s) {n}: gives {n}
  throw(s)/toss(es) {x} in/into the trash: trash {x}
  put {x} down: put {x}
  clean(s) up {n}: remove {n}
  trade(s) places with: swap places with
  "{start} all {word} (back) to {y}": move all {word} to {y}
  step(s) to/into: move to

  # Piles and hands
  reveal(s) {x} to all {end}: reveal {x}
  show(s)/expose(s)/display(s) {x} {end}: reveal {x}
  set this aside from your hand: set aside this from your hand
  add(s) {x} to your hand: put {x} into your hand
  keep {x} in your hand: put {x} into your hand
  take {x} into your hand: put {x} into your hand
  ", which go(es) on top of your {x}": and put it on top of your {x}
  ", which go(es) on top of their {x}": and put it on top of their {x}
  draw(s) a replacement: draw a card
  put/slide/tuck {x} underneath/under/beneath (it) {end}: put {x} on the bottom
  "{x} go(es) (back) on/to the bottom {end}": put {x} on the bottom
  return/move {x} to the top of the deck: put {x} back on top
  "{x} go(es) (back) on top {end}": put {x} back on top
  "{x} stay(s) on top": put {x} back on top
  keep {x} on top: put {x} back on top
  return it (face) (down) to where it is/was: put it back
  it stay(s) where it is: leave it there
  until you has revealed/found: until you reveal
  until you reveal {n} that: until you reveal {n} cards that
  ditch(es)/toss(es)/chuck(s)/dump(s)/pitch(es): discard
  throw(s) away/out: discard
  take(s)/have/sneak(s)/get(s) a (quick/sneaky/secret) look/peek at: look at
  check(s) out: look at
  "{start} check(s)": look at
  put(s) {x} in/into the trash: trash {x}
  take(s) {x} and shuffle it/them: shuffle {x}
  rummage(s)/dig(s)/sift(s)/search(es) through: look through
  rifle(s)/browse(s)/go(es) through: look through
  until you hit/find/get/reach a: until you reveal a
  "{x} go(es) (back) on top of {y}": put {x} on top of {y}
  leave {x} on top of {y}: put {x} on top of {y}
  "{x} go(es) back {end}": put {x} back
  of theirs: from their hand
  "{word} of yours": "{word} from your hand"
  until you reveal 1 of that {word}: until you reveal a card of that {word}
  all the cards that is left: the rest
  everything else you revealed: the rest
  any others: the rest
  the last/remaining/third 1/card: the rest
  all (of) (the) others/rest: the rest
  everything else: the rest
  the other/remaining {n}: the rest
  the other/remaining {n} {what}: the rest
  whatever/what is left (over): the rest
  whatever/what remains: the rest
  the remaining/leftover {what}: the rest
  any remaining {what}: the rest
  discard {x} , revealed: reveal and discard {x}
  look at exactly/just/only {n}: look at {n}
  draw(s) a new/fresh/replacement 1: draw 1
  draw(s) a other: draw 1
  throw(s) {x} away/out: discard {x}
  draw(s) {x} from it {end}: draw {x}
  draw(s) {x} from their/your (own) draw pile: draw {x}
  draw(s) that many plus {n}: draw cards equal to that many plus {n}
  draw(s) it {end}: put it into your hand
  a/1 {word} (,) or reveal(s) a hand with/containing none: a {word}, or reveals a hand with no {word}
  a {word} or a {other} (,) or reveal(s) a hand with neither:
    a {word} or {other}, or reveals a hand with no {word} or {other}
  show(s) a hand with: reveals a hand with
  toss(es)/throw(s)/put(s) as many {x} from {y} into/in the/your discard pile as you like/want/wish:
    discard any number of {x} from {y}
  the card you drew: the drawn card
  the set aside card: it
  leaving it in the trash: leaving it there
  discard the rest in/into your discard (pile): discard the rest
  in your hand , reveal/show it: in your hand, reveal your hand
  arrange/rearrange/reorder them (in) (any) (order) {end}: put them back in any order

  # Bringing along
  bring/take/carry/drag {x} and {y} (along) with you: bring {x} along and bring {y} along
  bring/take/carry along {x} (,) and {y}: bring {x} along and bring {y} along
  bring/take/carry along {x} (,) as well as {y}: bring {x} along and bring {y} along
  bring/take/carry/drag {x} along with you: bring {x} along
  bring/take/carry/drag {x} with you: bring {x} along
  bring/take/carry along {x} {end}: bring {x} along
  bring {x} from/in there/it along: bring {x} along
  bring {x} from/in your/that/the {word} (you) (left) along: bring {x} along
  bring {x} (who/that) (is/was/were) (standing) there along: bring {x} along
  "{start} bring {x} {end}": bring {x} along
  bring {things} along: move {things} from where you started to here
  "{x} may come/go/move (along) with you": you may bring {x} along

  # The passive, and things that go by themselves
  "{x} is/get(s) (then) {done} {end}": "{do} {x}"
  "{x} is/get(s) (then) {done} {y}": "{do} {x} {y}"
  "{x} is/get(s) (then) {done} to/into/on/onto/in {y}": "{do} {x} to {y}"
  ", {doing}": ", and {do}"
  that you {done} (in) this way: "{done} this way"
  for every/each {n} (that) you {done} {end}: for every {n} cards {done} this way
  that is/get(s) {done}: "{done}"
  that has been {done}: "{done}"
  any is/was/were {done}: 1 of them is {done}
