# Other ways to say if and when. Each must keep the meaning wherever it fits. docs/phrases.md explains the slots.
rephrasings:
  # Tests
  it is the named card correctly: it is the named card
  "{start} should it (turn) (out) (to) be": if it is
  turns/proves out to be: is
  ", and if it is anything else (,)": . otherwise,
  "{x} afterwards , {verb}": "{x}, {verb}"
  if no {x} share(s) your {word}: if there is no {x} in your {word}
  at least 1 other {word} shares your {other}: there is an other {word} in your {other}
  if you has not {done} a/any {x} ,: if you have not {done} a {x} this turn,
  "{verb} {n} {what} {x} . if that/it was the last 1 (there)": "{verb} {n} {what} {x}. if that was the last {what}"
  "{verb} a {what} {x} . if that/it was the last 1 (there)": "{verb} a {what} {x}. if that was the last {what}"
  if you don't {verb} 1/it/them ,: if you don't,
  if you did/do not {verb} 1/it/them/any ,: if you don't,
  if {x} and has {y} ,: if {x} and you have {y},
  you {done} exactly/just/only {n} {x} this turn: the number of {x} you have {done} this turn is {n}
  you has {done} exactly/just/only {n} {x} this turn: the number of {x} you have {done} this turn is {n}
  that/it/this was/is the last {what} (there): you removed a {what} and there is no {what} there
  this is at least the {nth} {x} you (has) {done} this turn: you have {done} {rank} or more {x} this turn
  this is the/your {nth} {x} (you) (has) {done} this turn: the number of {x} you have {done} this turn is {rank}
  if you is anywhere else ,: otherwise,
  if you don't {verb} anything/any ,: if you don't,
  if you {verb} nothing/none ,: if you don't,
  "{verb} {x} ; if": "{verb} {x}. if"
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
  if you feel like it: if you want
  during it ,: this turn,
  when/whenever you {x} while this (card) is in play ,: while this is in play, when you {x},
  ", in order to": ","
  than you do/has: than you
  if you {verb} {x} this way ,: if you {did} {x} this way,
  if you {verb} a/any {things} ,: if you {did} a {things},
  if you {verb} {n} or more {end}: if you {did} {n} or more
  if you is/was/were right/correct ,: if it is the named card,
  if you is/was/were wrong/incorrect ,: otherwise,
  or else: or
  reveal(s)/show(s) their/your hand to show/prove (that) they/you has none: reveal their hand if they can't
  "{n} or more {x} , {y} . if there is {m} or more ,": "{n} or more {x}, {y}. if there are {m} or more {x},"
  "{x} all has different names": "{x} are all differently named"
  this is the first time you (has) {done} a {x} this turn: the number of {x} you have {done} this turn is at most 1
  "{verb} a {word} or {n} {other} {end}": "{verb} a {word} or {verb} {n} {other}"
  "{what} {all} has/with none": "{what} {all} with no {what}"
  if you/they has not ,: otherwise,
  "{verb} {n} {x} ./;/, otherwise (,) {m} {end}": "{verb} {n} {x}. otherwise {verb} {m} {x}"
  "{verb} {n} {x} ./;/, otherwise (,) {word} (only/just) {m} {end}": "{verb} {n} {x}. otherwise {word} {m} {x}"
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
  anywhere on the board/map: anywhere
  "{what} {all} it has none": "{what} {all} it has no {what}"
  "{start} no {x} in {y} ?": if there is no {x} in {y},
  "{start} no {x} here ?": if there is no {x} here,
  if you is (standing) in {x} , {y} there: if you are in {x}, {y} here
  if there is fewer/less/more ,: otherwise,
  is then: is
  in case: if
  you already: you
  has already: has
  there is already: there is
  if it is/was already there ,: if you can't,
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
  if this/that/it leaves {x} with: if {x} has
  "{start} on anything lower/less/else (,)": otherwise,

  # When
  "{start} once/when you has both arrived (,)": then
  you {x} while (standing) in {y} ,: you {x}, if you are in {y},
  "{start} once/when you has arrived/finished (,)": then
  "{start} once/when you get/arrive there (,)": then
  once a/per game :/, if: once per game, when
  is about to {verb}: would {verb}
  if {x} when/as your {word} phase begins/starts ,: at the start of your {word} phase, if {x},
  right/just after: after
  right/just before: before
  from now until: until
  for as long as it/this remains/stays/is: while this is
  when/as your {word} phase begins/starts: at the start of your {word} phase
  "if {x} at the start of your {y} ,": at the start of your {y}, if {x},
  "{n} {what} fewer/less": "{n} fewer {what}"
  "{x} now and {y} next turn": "{x}. next turn, {y}"
  "{x} now (,) and {y} at {z}": "{x}. at {z}, {y}"
  now and next turn: now and at the start of your next turn
  this turn and next (turn): now and at the start of your next turn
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
  the moment: when
  ", onto/into/on/to your {word} {end}": to your {word}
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
  "{start} you start/begin your {x} by {doing}": at the start of your {x}, {do}
  "{x} (,) as long as {y}": "{x} if {y}"
  in/during your (own) turn: on your turn
  turn after this (1/turn): turn
  when/whenever you {verb} (for) the/a {nth} time (in/on) a/each/1/your turn: &nth_time
    whenever you {verb}, if the number of times you have {did} this turn is {rank}
  the {nth} time you {verb} (in/on) a/each/1/your turn: *nth_time
  after/on your {nth} {verb} (of/in) a/each/1/your/the turn: *nth_time
  when/whenever you perform(s)/make(s) your/their/a {nth} {verb} (of/in) a/each/1/your/the turn: *nth_time
  the {nth} time you {verb} a {x} (in/on) a/each/1/your turn: &nth_thing
    whenever you {verb} a {x}, if the number of {x} you have {did} this turn is {rank}
  when/whenever you {verb} your/their/a {nth} {x} (of/in) a/each/1/your/the turn: *nth_thing
  a single turn: 1 turn
  any/every/each time: whenever
  as soon as: when
  upon {doing}: when you {do}
  on {verb} :/,: when you {verb} this,
  when {done} :/,: when you {do} this,
  when this (card) is {done}: when you {do} this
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
  if you {done} no {x} ,: if you have not {done} a {x} this turn,
  "{start} (got) (it) right/correct ?": if it is the named card,
  "{start} wrong/incorrect ?": otherwise,
  when/whenever you {verb} , +: whenever you {verb} a card, +
