# Other ways to say who does what. Each must keep the meaning wherever it fits. docs/phrases.md explains the slots.
rephrasings:
  # Everyday verbs
  drag(s) {x} into: move {x} to
  reveal(s) {x} to all {end}: reveal {x}
  announce(s)/say(s) to everyone: announce
  gather(s) up: gather
  "(,) (and) (then) follow it {end}": . move there
  play it a third/fourth time: play it again
  set this aside from your hand: set aside this from your hand
  add(s) {x} to your hand: put {x} into your hand
  tell(s) you so: say so
  name/choose/pick a {x} and a {y} {end}: name a {x}. choose a {y}
  ", which go(es) on top of your {x}": and put it on top of your {x}
  ", which go(es) on top of their {x}": and put it on top of their {x}
  march(es)/shunt(s): move
  "{x} is shoved/pushed/dragged/shifted {n} {word}": move {x} {n} {word}
  draw(s) a replacement: draw a card
  move/return {x} to the top in any order: put {x} back in any order
  put/slide/tuck {x} underneath/under/beneath (it) {end}: put {x} on the bottom
  return/move {x} to the top of the deck: put {x} back on top
  return it (face) (down) to where it is/was: put it back
  it stay(s) where it is: leave it there
  until you has revealed/found: until you reveal
  until you reveal {n} that: until you reveal {n} cards that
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
  hop(s)/jump(s)/dash(es)/run(s)/head(s)/zip(s)/warp(s)/teleport(s)/hurry/hurries/rush(es)/ride(s)/relocate(s)/advance(s)/leap(s): move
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
  it/this (card) produce(s)/earn(s)/give(s)/provide(s)/grant(s) (you) {n}: gain {n}
  "{opening} produce(s)/earn(s)/give(s)/provide(s)/grant(s) (you) {n}": gain {n}
  perform(s)/make(s)/do/take(s) a {verb}: "{verb}"
  keep(s)/continue(s) {doing} {x} until: "{do} {x} until"
  keep(s)/continue(s) {doing} until: "{do} until"
  pick(s)/single(s)/fish(es) out: choose
  "{start} find the": choose the
  borrow(s): use
  carry/carries out its effect/text/ability: use it
  put(s) {x} in/into the trash: trash {x}
  take(s) {x} and put/place/add/set/drop it/them (down) in/to/into/on {y}:
    ["put {x} into {y}", "move {x} to {y}", "add {x} to {y}"]
  take(s) {x} and shuffle it/them: shuffle {x}
  send/move {x} on to: move {x} to
  tell(s) everyone/everybody how many: say how many
  how many {x} is in their/your hand: how many {x} they have
  how many {x} they/you is holding: how many {x} they have
  how many {x} they/you has/hold in (their/your) hand: how many {x} they have
  count (up) the {x}: note the number of {x}
  count (up) your {x}: note the number of your {x}
  count how many {x} there is: note the number of {x}
  count how many {x} you has: note the number of {x} you have
  swap {all} with those in: swap {all} with in
  rummage(s)/dig(s)/sift(s)/search(es) through: look through
  keep {x} in your hand: put {x} into your hand
  dig/go/look through your {x} , revealing cards until: reveal cards from your {x} until
  until you hit/find/get/reach a: until you reveal a

  # Bringing along
  bring/take/carry/drag {x} and {y} (along) with you: bring {x} along and bring {y} along
  bring/take/carry along {x} (,) and {y}: bring {x} along and bring {y} along
  bring/take/carry along {x} (,) as well as {y}: bring {x} along and bring {y} along
  bring/take/carry/drag {x} along with you: bring {x} along
  bring/take/carry/drag {x} with you: bring {x} along
  bring/take/carry along {x} {end}: bring {x} along
  bring {x} from/in there/it along: bring {x} along
  other {word} (who/that) (is/was/were) (standing) there with you: other {word}
  bring {x} from/in your/that/the {word} (you) (left) along: bring {x} along
  bring {x} (who/that) (is/was/were) (standing) there along: bring {x} along
  bring {things} along: move {things} from where you started to here
  "{start} bring {x} {end}": bring {x} along
  "{x} may come/go/move (along) with you": you may bring {x} along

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
  "{x} move(s)/go(es) {n} {word} clockwise": move {x} {n} {word} clockwise
  "{x} move(s)/go(es) {n} {word} counterclockwise": move {x} {n} {word} counterclockwise
  you is dragged/pulled/sent/moved/taken/carried/returned (back) to/into: move to
  ", which you (must) {verb} {stop}": [". you {verb} it", ". you {verb} them"]
  ", {doing}": ", and {do}"
  after {doing}: after you {do}
  when/whenever/after you has (just) {done}: when you {do}
  when/whenever/after you (just) {done}: when you {do}

  # Who
  any player who holds/has {x} (must) {verb}: whoever holds {x} {verb}
  those/anyone/anybody who {verb} a {x} {word} {all}: if they {did} a {x}, they {word} {all}
  to you alone: to you
  the player with the most {x} {verb} {y} . if there is a tie , all (tied) (players) do: &all_tied
    each player with the most {x} {verb} {y}
  "the player with the most {x} {verb} {y} . ties : all do": *all_tied
  none of the other players is allowed to: each other player can't
  none of the other players may/can: each other player can't
  "each/every player must {x} . otherwise (,) only you must/do": each player must {x}. otherwise you must {x}
  who does/do not do so: who does not
  who doesn't/don't do so: who doesn't
  who does/do so: who does
  the 2 of you (each): each of you
  each other player {x} and may {y}: each other player {x}. they may {y}
  each player {x} and may {y}: each player {x}. they may {y}
  anyone/anybody who revealed/discarded something/anything else: otherwise they
  anyone/anybody who revealed/discarded a {x} {verb}: if it is a {x}, they {verb}
  "; otherwise": . otherwise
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
  "{x} for them to {verb} {end}": ["{x}. they {verb} it", "{x}. they {verb} them"]
  in play (,) including/counting this (1/card): in play
  this turn (,) including/counting this (1/card): this turn
  fellow {word}: other {word}
  "{start} others": each other player
  "{start} left neighbour/neighbor/opponent/player": your left neighbour
  "{start} right neighbour/neighbor/opponent/player": your right neighbour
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
  "{x} for you to {verb} {end}": ["{x}. you {verb} it", "{x}. you {verb} them"]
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
  each/every player who holds/has {x} must: whoever holds {x} must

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
  "{start} and {verb}": "{verb}"
  "{start} plus (,) {verb}": "{verb}"
  "{start} plus +": +
  "{x} (,) if (there) (is) any {end}": "{x}"
  "{x} (,) if there is 1/any {end}": "{x}"
  "{x} (,) if you/they has 1/any {end}": "{x}"
  "{x} (,) if they can": "{x}"
  "{x} unless you {verb} {y}": you may {verb} {y}. if you don't, {x}
  "{x} {verb} {y} unless they {word} {z}": "{x} may {word} {z}. if they don't, they {verb} {y}"
  feel free to: you may
  you get to choose/pick/decide who: choose who

  # Choices
  "{x} choose(s)/decide(s) whether you {y} or {z}": "{y}, or {z}, {x}'s choice"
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
  "{start} choose/pick (1) between {x} and {y}": "{x} or {y}"
  "{start} do 1 :": "choose 1:"
  ". they pick/choose/decide (which) (1) {end}": ", their choice"
  ". their choice {end}": ", their choice"
  ". or (,)": ", or"
  "choose 1 : {x} ;/, (or) {y} . if {z} , do/choose both (instead)": if {z}, {x} and {y}. otherwise {x}, or {y}
  "choose 1 : {x} or {y} . if {z} , do/choose both (instead)": if {z}, {x} and {y}. otherwise {x}, or {y}
  whichever/whatever {word} (currently) has/contains/holds: a {word} with
  "; or": ;
  choose {n} (,) which may be the same :/—/–/-: "{n} times, choose 1:"
  (must) choose/pick either to {x} or to {y}: either {x} or {y}
  (must) choose/pick to {x} or to {y}: either {x} or {y}
  take {x} into your hand: put {x} into your hand
  move(s)/send(s)/put(s) {x} back to {y}: move {x} to {y}
  the choice is yours: you choose
  ", which they choose/pick {stop}": ", their choice"
  ", and {x} either way {end}": ". {x}"
  exhaust {x} without using/resolving it/its (effect/ability): exhaust {x}
  go/look/search through {x} , and if there is {y} in there (,) you may/can {verb} it:
    look through {x}. you may {verb} {y} from it
