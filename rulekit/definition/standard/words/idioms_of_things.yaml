# Other ways to count and describe things. Each must keep the meaning wherever it fits. docs/phrases.md explains the slots.
rephrasings:
  # How many
  that you {done} (in) this way: "{done} this way"
  "{n} of its {what}": "{n} {what} from there"
  cost(s) from {n} {what} to {m} {word} ,: costs {n} or more and it costs {m} or less,
  you own no {x} and no {y}: there is no {x} you own and there is no {y} you own
  "{n} cards , drawn/taken/picked at random": "{n} random cards"
  1 card , drawn/taken/picked at random: a random card
  "{verb} it away {end}": "{verb} it"
  ", but never/no more than {n} {end}": ", max {n}"
  ", but never/no more than {n} {what} {end}": ", max {n}"
  times in a row: times
  a other {n} {what}: "{n} {what}"
  those 2/3/4: them
  "{n} {what} or more unspent/left": "{n} or more unspent {what}"
  it/this gives (you) {n} {what} more: gain {n} {what}
  topdeck(s) cards until they/you has {n} in hand: put cards from their hand onto their deck until they have {n} cards in hand
  no 2 {x} has/share the same name: "{x} are all differently named"
  take {n} {what} from there and return it/them to the supply: remove {n} {what} from there
  either of the {word} next/adjacent to: a {word} adjacent to
  "if there is no {x} , {y} ;/. if there is (at) (least) (1) ,": if there is no {x}, {y}. otherwise,
  either/any of them: 1 of them
  "{n} {word} away {end}": "{n} {word}"
  at least 1 {x} is (standing) in: a {x} is in
  ". max/maximum (of) {n} {what} {end}": ", max {n}"
  ". max/maximum (of) {n} {end}": ", max {n}"
  "{what} (that) you did not spend": unspent {what}
  you do not own (a/1/any) {x}: there is no {x} you own
  until you reveal 1 of that {word}: until you reveal a card of that {word}
  all the cards that is left: the rest
  everything else you revealed: the rest
  of those 2/3/4: of them
  "{what} (that) you has (left) (unspent/over) {end}": unspent {what}
  max/maximum (of) {n} tokens/cubes: maximum of {n}
  no more than {n} tokens/cubes: no more than {n}
  "{start} each/every {x} : {verb} {n} {what} {end}": for each {x}, {verb} {n} {what} there
  when/whenever you {verb} {all} the {done} card: whenever you {verb} {all} that card
  any others: the rest
  if at least 1 other: if an other
  among your cards: you own
  you own up/at to/most {n} {x}: there are {n} or fewer {x} you own
  you own {n} or fewer/less {x}: there are {n} or fewer {x} you own
  "{n} of the {what} (left) there": "{n} {what} from there"
  discard {x} , revealed: reveal and discard {x}
  "{verb} exactly/just/only {n}": "{verb} {n}"
  look at exactly/just/only {n}: look at {n}
  as exactly {n}: as {n}
  costing up to 1 {what} for each/every {x}: costing up to the number of {x}
  worth exactly/just/only {n}: worth {n}
  only worth: worth
  as many as {n}: up to {n}
  not 1 {word}: no {word}
  a further/extra/additional {n}: "{n}"
  draw(s) a new/fresh/replacement 1: draw 1
  no {what} left/remaining: no {what}
  "{n} of {x}'s {what}": "{n} {what} from {x}"
  "{verb} {n} {what} {x} for each {y} (,) plus {m} {end}": "{verb} {n} {what} {x} for each {y}. {verb} {m} {what} {x}"
  "{verb} {n} {what} for each {y} (,) plus {m} {end}": "{verb} {n} {what} for each {y}. {verb} {m} {what}"
  ", up to {n} {what} {end}": ", max {n}"
  "{start} {x} : + {n} {what} , - {m} {word}": add {n} {what} to {x}. remove {m} {word} from {x}
  "{start} {x} : - {n} {what} , + {m} {word}": remove {n} {what} from {x}. add {m} {word} to {x}
  "{start} {x} : + {n} {what} {end}": add {n} {what} to {x}
  "{start} {x} : - {n} {what} {end}": remove {n} {what} from {x}
  look at {n} {x} ./; otherwise (,) look at (only/just) {m} {end}: look at {n} {x}. otherwise look at {m} {x}
  "{x} with no {y} in their {z} {verb} 1 {end}": "{x} {verb} a {y} if there is no {y} in their {z}"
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
  draw(s) {x} from it {end}: draw {x}
  "{start} if {x} , nothing happens . otherwise (,) {all}": "{all} unless {x}"
  "{start} (has) got no {x} ?": if you have no {x},
  "{start} no {x} ?": if you have no {x},
  rifle(s)/browse(s)/go(es) through: look through
  (you) let(s) you see: shows you
  at the moment when: when
  point(s) at: choose
  draw(s) that many plus {n}: draw cards equal to that many plus {n}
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
  a {word} or a {other} (,) or reveal(s) a hand with neither: a {word} or {other}, or reveals a hand with no {word} or {other}
  for every/each {n} (that) you {done} {end}: for every {n} cards {done} this way
  a hand that doesn't has either: a hand with neither
  show(s) a hand with: reveals a hand with
  is {n} {what} cheaper: cost {n} {what} less
  is {n} {what} dearer: cost {n} {what} more
  toss(es)/throw(s)/put(s) as many {x} from {y} into/in the/your discard pile as you like/want/wish: discard any number of {x} from {y}

  # Describing things
  in whichever/whatever order suits you: in any order
  ", of their (own) choosing/choice": ", their choice"
  and is not a {word}: other than a {word}
  the card you drew: the drawn card
  belong(s) to: is of
  the {word} you named/guessed/chose: that {word}
  the set aside card: it
  leaving it in the trash: leaving it there
  those/any that/which: the cards that
  those costing: the cards costing
  that/which each/both/all: that
  ", each of which": that
  that/who/which share(s) your {word}: in your {word}
  ", both/all/each to/into": to
  ", both/all/each on/onto": onto
  "{verb} that {end}": "{verb} it"
  if that is/was: if it is
  in whatever/whichever order you please/prefer: in any order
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
  leave {x} on top of {y}: put {x} on top of {y}
  keep {x} on top: put {x} back on top
  discard the rest in/into your discard (pile): discard the rest
  out of: from
  inside: in
  with {x} in/on it/them {end}: with {x}
  from among: from
  to the table: to everyone
  to all (other) players: to everyone
  to each (other) player: to everyone
  "{verb} X {what} {y} , where X is {z}": "{verb} {what} {y} equal to {z}"
  "{verb} X {what} , where X is {z}": "{verb} {what} equal to {z}"
  number of your unused/unspent/remaining {what}: number of {what}
  any number of {what}: up to 30 {what}
  that is/get(s) {done}: "{done}"
  there is no such {x} ,: you can't,
  has got: has
  "{what} gain(s) {n} {end}": "{what} gains {n} {what}"
  "{what} lose(s) {n} {end}": "{what} loses {n} {what}"
  in there: there
