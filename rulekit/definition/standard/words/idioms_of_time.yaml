# Other ways to say if and when. Each must keep the meaning wherever it fits. docs/phrases.md explains the slots.
rephrasings:
  # Tests
  those/anyone/anybody who {verb} a {x} {word} {all}: if they {did} a {x}, they {word} {all}
  anyone/anybody who revealed/discarded a {x} {verb}: if it is a {x}, they {verb}
  if anyone/anybody else: if an other player
  if anyone/anybody: if a player
  "{x} (,) if there is 1/any {end}": "{x}"
  you own no {x} and no {y}: there is no {x} you own and there is no {y} you own
  no 2 of {x} has/share the same name: "{x} are all differently named"
  no 2 cards {x} has/share the same name: the cards {x} are all differently named
  no 2 {word} has/share the same name: the {word} are all differently named
  "{x} all has different names": "{x} are all differently named"
  you do not own (a/1/any) {x}: there is no {x} you own
  you own no {x}: there is no {x} you own
  if at least 1 other: if an other
  you own up/at to/most {n} {x}: there are {n} or fewer {x} you own
  you own {n} or fewer/less {x}: there are {n} or fewer {x} you own
  "{x} with no {y} in their {z} {verb} 1 {end}": "{x} {verb} a {y} if there is no {y} in their {z}"
  is {n} {what} or {word}: is {n} or {word}
  has at least 1: has a
  "{start} if {x} , nothing happens . otherwise (,) {all}": "{all} unless {x}"
  "{start} (has) got no {x} ?": if you have no {x},
  "{start} no {x} ?": if you have no {x},
  per {x} . {y} if there is none: per {x}. {y} if there is no {x}
  for each {x} . {y} if there is none: for each {x}. {y} if there is no {x}
  per {x} . if there is none: per {x}. if there is no {x}
  for each {x} . if there is none: for each {x}. if there is no {x}
  belong(s) to: is of
  if that is/was: if it is
  "{start} should it (turn) (out) (to) be": if it is
  has got: has
  has already: has
  has now: has
  then has: has
  turns/proves out to be: is
  is then: is
  is now: is
  was/were: is
  if no {x} share(s) your {word}: if there is no {x} in your {word}
  at least 1 other {word} shares your {other}: there is an other {word} in your {other}
  "{verb} {n} {what} {x} . if that/it was the last 1 (there)": "{verb} {n} {what} {x}. if that was the last {what}"
  "{verb} a {what} {x} . if that/it was the last 1 (there)": "{verb} a {what} {x}. if that was the last {what}"
  if {x} and has {y} ,: if {x} and you have {y},
  that/it/this was/is the last {what} (there): you removed a {what} and there is no {what} there
  "{verb} {x} ; if": "{verb} {x}. if"
  there's: there is
  there is already: there is
  provided/providing (that): if
  in case: if
  if {x} is a {y} , {z} ;/. a {w} ,: if {x} is a {y}, {z}. if {x} is a {w},
  is exactly {n} {what}: is exactly {n}
  is {n} {what} {end}: is {n}
  than {n} {what} {end}: than {n}
  if you feel like it: if you want
  than you do/has: than you
  if you {verb} {x} this way ,: if you {did} {x} this way,
  if you {verb} a/any {things} ,: if you {did} a {things},
  if you {verb} {n} or more {end}: if you {did} {n} or more
  if you is/was/were right/correct ,: if it is the named card,
  "{start} (got) (it) right/correct ?": if it is the named card,
  "{n} or more {x} , {y} . if there is {m} or more ,": "{n} or more {x}, {y}. if there are {m} or more {x},"
  "{x} with/who (has) no {y} in their {z} {verb} {all}": "{x} {verb} {all} if there is no {y} in their {z}"
  "{x} with/who (has) a {y} in their {z} {verb} {all}": "{x} {verb} {all} if there is a {y} in their {z}"
  there is a/any {x} on the board: there is a {x} anywhere
  "{start} no {x} in {y} ?": if there is no {x} in {y},
  "{start} no {x} here ?": if there is no {x} here,
  if you is (standing) in {x} , {y} there: if you are in {x}, {y} here
  isn't/aren't: is not
  you has (got) no: you have no
  you own a/any {x}: there is a {x} you own
  you own {n} or more {x}: there are {n} or more {x} you own
  you own at least {n} {x}: there are {n} or more {x} you own
  no {x} is/remain(s) in {y}: there is no {x} in {y}
  a/any {x} is in {y}: there is a {x} in {y}
  "{n} or more {x} is in {y}": there are {n} or more {x} in {y}
  at least {n} {x} is in {y}: there are {n} or more {x} in {y}
  at least {n} {x} has been {y}: there are {n} or more {x} {y}
  "{n} or more {x} has been {y}": there are {n} or more {x} {y}
  "{start} if {x} , then": if {x},
  "{start} if {x} :": if {x},
  "{x} (,) but if {all}": "{x}. if {all}"
  ", and if": ". if"
  if this/that/it leaves {x} with: if {x} has
  "{x} (,) as long as {y}": "{x} if {y}"
  if you {done} exactly {n} ,: if the number of cards {done} this way is {n},
  "{start} should there be": if there is
  its {word} is {other} {end}: it is a {other} card
  is > = {n}: is at least {n}
  is < = {n}: is at most {n}
  you has not {done} anything: you have not {done} a card
  you is holding: you have

  # Otherwise, and if you do
  each/every player must {x} . otherwise (,) only you must/do: each player must {x}. otherwise you must {x}
  who does/do not do so: who does not
  who doesn't/don't do so: who doesn't
  who does/do so: who does
  anyone/anybody who revealed/discarded something/anything else: otherwise they
  "; otherwise": ". otherwise"
  "{x} unless you {verb} {y}": you may {verb} {y}. if you don't, {x}
  "{x} {verb} {y} unless they {word} {z}": "{x} may {word} {z}. if they don't, they {verb} {y}"
  "choose 1 : {x} ;/, (or) {y} . if {z} , do/choose both (instead)": if {z}, {x} and {y}. otherwise {x}, or {y}
  "choose 1 : {x} or {y} . if {z} , do/choose both (instead)": if {z}, {x} and {y}. otherwise {x}, or {y}
  if there is no {x} , {y} ;/. if there is (at) (least) (1) ,: if there is no {x}, {y}. otherwise,
  look at {n} {x} ./; otherwise (,) look at (only/just) {m} {end}: look at {n} {x}. otherwise look at {m} {x}
  if {z} , {verb} {n} {x} . otherwise (,) {m} {end}: if {z}, {verb} {n} {x}. otherwise {verb} {m} {x}
  "{verb} {n} {what} if {z} (,) (and/or) {m} {word} otherwise": if {z}, {verb} {n} {what}. otherwise {verb} {m} {word}
  as a (additional/extra) cost , {x} . {all}: "{x}. if you do, {all}"
  as a additional/extra cost to use/play this card , {x} . {all}: "{x}. if you do, {all}"
  "{start} cost : {x} . {all}": "{x}. if you do, {all}"
  that/which/who doesn't/don't has/contain (any/a): with no
  ", and if it is anything else (,)": ". otherwise,"
  "; if it is anything else ,": ". otherwise,"
  if you don't {verb} 1/it/them ,: if you don't,
  if you did/do not {verb} 1/it/them/any ,: if you don't,
  if you don't {verb} anything/any ,: if you don't,
  if you {verb} nothing/none ,: if you don't,
  if you is anywhere else ,: otherwise,
  if it is not ,: otherwise,
  if it/there isn't/aren't/doesn't/wasn't ,: otherwise,
  if it does not ,: otherwise,
  if none/neither ,: otherwise,
  "{start} otherwise :": otherwise,
  if it is anything else ,: otherwise,
  if you is/was/were wrong/incorrect ,: otherwise,
  if you/they has not ,: otherwise,
  if there is fewer/less/more ,: otherwise,
  "{start} on anything lower/less/else (,)": otherwise,
  "{start} wrong/incorrect ?": otherwise,
  if there is none/not ,: ["otherwise,", "if you can't,"]
  if they/you has none ,: if you can't,
  if they/you don't has 1/any ,: if you can't,
  if (you) (is) unable (to) ,: if you can't,
  if that is not possible ,: if you can't,
  "{start} can't ?": if you can't,
  if it is/was already there ,: if you can't,
  if you/they don't do so/this/that: if you don't
  if you/they do/did that: if you do
  "{start} if so :": if so,
  reveal(s)/show(s) their/your hand to show/prove (that) they/you has none: reveal their hand if they can't
  "{verb} {n} {x} ./;/, otherwise (,) {m} {end}": "{verb} {n} {x}. otherwise {verb} {m} {x}"
  "{verb} {n} {x} ./;/, otherwise (,) {word} (only/just) {m} {end}": "{verb} {n} {x}. otherwise {word} {m} {x}"
  "{x} if {y} (,) (and/or) {z} otherwise": if {y}, {x}. otherwise {z}
  "{x} if {y} ,/; otherwise (,) {z}": if {y}, {x}. otherwise {z}
  "{x} if {y} ,/; (or) else (,) {z}": if {y}, {x}. otherwise {z}
  if you do/did it/so ,: if you do,
  in (the) other case (,): otherwise,
  if not (,) {verb}: otherwise {verb}
  if no 1 does/did ,: otherwise,
  if nobody does/did ,: otherwise,
  "{x} (,) if they has {end}": "{x}"
  if this/that cost/price is/was paid ,: if you do,

  # When
  keep(s)/continue(s) {doing} {x} until: "{do} {x} until"
  keep(s)/continue(s) {doing} until: "{do} until"
  dig/go/look through your {x} , revealing cards until: reveal cards from your {x} until
  after {doing}: after you {do}
  when/whenever/after you has (just) {done}: when you {do}
  when/whenever/after you (just) {done}: when you {do}
  upon {doing}: when you {do}
  when/whenever anyone/anybody else: when an other player
  when/whenever anyone/anybody: when a player
  this turn (,) including/counting this (1/card): this turn
  until (the) end of your action phase: this turn
  (for) this turn only: this turn
  when/whenever you {verb} {all} the {done} card: whenever you {verb} {all} that card
  at the moment when: when
  the moment: when
  as soon as: when
  if you has not {done} a/any {x} ,: if you have not {done} a {x} this turn,
  if you {done} no {x} ,: if you have not {done} a {x} this turn,
  you {done} exactly/just/only {n} {x} this turn: the number of {x} you have {done} this turn is {n}
  you has {done} exactly/just/only {n} {x} this turn: the number of {x} you have {done} this turn is {n}
  turn , each other player who {verb} {x} gains {y}: turn, whenever an other player {verb} {x}, they gain {y}
  you {done} no {x} this turn: you have not {done} a {x} this turn
  you has/had {done} no {x} this turn: you have not {done} a {x} this turn
  during it ,: this turn,
  when/whenever you {x} while this (card) is in play ,: while this is in play, when you {x},
  this is the first time you (has) {done} a {x} this turn: the number of {x} you have {done} this turn is at most 1
  this is the first {x} you (has) {done} this turn: the number of {x} you have {done} this turn is at most 1
  this is your first {x} {done} this turn: the number of {x} you have {done} this turn is at most 1
  you did/has not {verb} anything (this) (turn): you have not {did} a card this turn
  you did not {verb} a/any {x} (this) (turn): you have not {did} a {x} this turn
  you {done} nothing (this) (turn): you have not {done} a card this turn
  at the {word} of {x} this turn ,: at the {word} of {x},
  "{start} once/when you has both arrived (,)": then
  "{start} once/when you has arrived/finished (,)": then
  "{start} once/when you get/arrive there (,)": then
  (and) after that: then
  (and) afterwards/afterward: then
  you {x} while (standing) in {y} ,: you {x}, if you are in {y},
  is about to {verb}: would {verb}
  if {x} when/as your {word} phase begins/starts ,: at the start of your {word} phase, if {x},
  right/just after: after
  right/just before: before
  from now until: until
  till: until
  for as long as it/this remains/stays/is: while this is
  when/as your {word} phase begins/starts: at the start of your {word} phase
  if {x} at the start of your {y} ,: at the start of your {y}, if {x},
  "{x} now and {y} next turn": "{x}. next turn, {y}"
  now and next turn: now and at the start of your next turn
  this turn and next (turn): now and at the start of your next turn
  when/as your next turn starts/begins: at the start of your next turn
  when/as your/this turn ends: at the end of your turn
  "{start} (at) turn end": at the end of your turn
  "{start} start/beginning of": at the start of
  "{start} end of": at the end of
  "{start} (at) turn start": at the start of your turn
  on/during your following turn: on your next turn
  (for) the remainder of: for the rest of
  turn , during/in your action phase ,: turn,
  each/every/any {x} you {verb} this turn {all}: this turn, whenever you {verb} a {x}, it {all}
  "{x} (at) any time during/on/in your turn {end}": during your turn, {x}
  "{x} (at) any time during/on/in your action phase {end}": during your turn, {x}
  (in) the same turn: in 1 turn
  until (the) end of your next turn , {all}: until your next turn, {all}. on your next turn, {all}
  until your next turn starts/begins: until your next turn
  can't {x} on/during their next turn: can't {x} until your next turn
  "{start} you start/begin your {x} by {doing}": at the start of your {x}, {do}
  in/during your (own) turn: on your turn
  turn after this (1/turn): turn
  a single turn: 1 turn
  any/every/each time: whenever
  on {verb} :/,: when you {verb} this,
  when {done} :/,: when you {do} this,
  when this (card) is {done}: when you {do} this
  "{x} (,) whenever/when {y}": whenever {y}, {x}
  "{x} (,) each time {y}": whenever {y}, {x}
  "{x} (,) after you {y}": after you {y}, {x}
  when/whenever you {verb} , +: whenever you {verb} a card, +
  the begin of: the start of
  "{start} after ,": then
  in/at any moment of/in/during your turn: at any time on your turn
  next turn (,) you start/begin with {n} extra/more/additional cards: at the start of your next turn, draw {n} cards
  when it is your turn ,: on your turn,
  when/once you get/arrive there {end}: here
  remains/stays in play: is in play
  "{start} trigger : {x} . effect : {all}": when {x}, {all}
  while you is there {end}: there
  "when/as your next turn begins/starts :": at the start of your next turn,

  # How often
  play it a third/fourth time: play it again
  times in a row: times
  x {n} {end}: "{n} times"
  thrice: 3 times
  do this/that/so twice {end}: repeat this
  do this/that/so 2 times {end}: repeat this
  a second time: again
  this is at least the {nth} {x} you (has) {done} this turn: you have {done} {rank} or more {x} this turn
  this is the/your {nth} {x} (you) (has) {done} this turn: the number of {x} you have {done} this turn is {rank}
  once a/per game :/, if: once per game, when
  once per/a game , if: once per game, when
  the first time on/during your turn (that): the first time each turn that
  the next {x} you {verb} this turn {all}: the next time you {verb} a {x} this turn, it {all}
  the first {x} you {verb} each turn {all}: the first time you {verb} a {x} each turn, it {all}
  the first {x} you {verb} this turn {all}: the first time you {verb} a {x} this turn, it {all}
  "{start} 1 time only": once per game
  "{start} once only": once per game
  "{start} only once": once per game
  once during/in/each (the/a) game: once per game
  1 time: once
  no more than once: once
  at most once: once
  up to once: once
  once every turn: once per turn
  once per/a/each turn , if: once per turn, when
  each turn , you may: once per turn, you may
  "{all} (,) once per/a/each game": once per game, {all}
  "{all} . (limit/only/max) (:) once per/a/each turn": once per turn, {all}
  "{all} . (you) (may/can) (only) do/use this (only) once per/a/each turn": once per turn, {all}
  "{all} . this (can) (only) happen(s)/trigger(s)/work(s) (only) once per/a/each turn": once per turn, {all}
  "{all} (,) (but) (only/max) once per/a/each turn {end}": once per turn, {all}
  when/whenever you {verb} (for) the/a {nth} time (in/on) a/each/1/your turn:
    whenever you {verb}, if the number of times you have {did} this turn is {rank}
  the {nth} time you {verb} (in/on) a/each/1/your turn:
    whenever you {verb}, if the number of times you have {did} this turn is {rank}
  after/on your {nth} {verb} (of/in) a/each/1/your/the turn:
    whenever you {verb}, if the number of times you have {did} this turn is {rank}
  when/whenever you perform(s)/make(s) your/their/a {nth} {verb} (of/in) a/each/1/your/the turn:
    whenever you {verb}, if the number of times you have {did} this turn is {rank}
  the {nth} time you {verb} a {x} (in/on) a/each/1/your turn:
    whenever you {verb} a {x}, if the number of {x} you have {did} this turn is {rank}
  when/whenever you {verb} your/their/a {nth} {x} (of/in) a/each/1/your/the turn:
    whenever you {verb} a {x}, if the number of {x} you have {did} this turn is {rank}
  "1x per/a/each turn": once per turn
  "1x per/a/each game": once per game
  1 time in/per the/a game: once per game
  1 time per/a turn: once per turn
  repeat up to {n} times :/,: up to {n} times,
  repeat {n} times :/,: "{n} times,"
  "{all} . limit (:) once per/a game": once per game, {all}
