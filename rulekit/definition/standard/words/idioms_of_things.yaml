# Other ways to count and describe things. Each must keep the meaning wherever it fits. docs/phrases.md explains the slots.
rephrasings:
  # How many
  1 of your cards {verb}: you {verb}
  you and {x} each/both {plain}: you {plain}. {x} {plain}
  1 other {word}: an other {word}
  "{n} of its {what}": "{n} {what} from there"
  "{n} of the {what} (left) there": "{n} {what} from there"
  "{n} of those/these {what} {end}": "{n} {what} from there"
  a other {n} {what}: "{n} {what}"
  "{n} of your {what}": "{n} {what}"
  "{n} {what} or more unspent/left": "{n} or more unspent {what}"
  it/this gives (you) {n} {what} more: gain {n} {what}
  either/any of them: 1 of them
  "{n} {word} away {end}": "{n} {word}"
  "{n} additional/extra/bonus/further/more/new/fresh {word}": "{n} {word}"
  "{what} (that) you did not spend": unspent {what}
  "{what} (that) you has (left) (unspent/over) {end}": unspent {what}
  no more than {n} tokens/cubes: no more than {n}
  "{start} each/every {x} : {verb} {n} {what} {end}": for each {x}, {verb} {n} {what} there
  "{verb} exactly/just/only {n}": "{verb} {n}"
  "{verb} {n} more/extra {end}": "{verb} {n}"
  as exactly {n}: as {n}
  worth exactly/just/only {n}: worth {n}
  a further/extra/additional {n}: "{n}"
  a total of {n}: "{n}"
  "{n} in total/all": "{n}"
  "{n} total": "{n}"
  no {what} left/remaining: no {what}
  "{n} of {x}'s {what}": "{n} {what} from {x}"
  "{verb} {n} {what} {x} for each {y} (,) plus {m} {end}": "{verb} {n} {what} {x} for each {y}. {verb} {m} {what} {x}"
  "{verb} {n} {what} for each {y} (,) plus {m} {end}": "{verb} {n} {what} for each {y}. {verb} {m} {what}"
  "{start} {x} : + {n} {what} , - {m} {word}": add {n} {what} to {x}. remove {m} {word} from {x}
  "{start} {x} : + {n} {what} {end}": add {n} {what} to {x}
  a single: "1"
  a additional/extra/bonus/further/new {what}: 1 {what}
  a additional/extra + {n}: + {n}
  + {n} more/additional/extra: + {n}
  "{what} cube(s)/token(s)/counter(s)/marker(s)/point(s)": "{what}"
  "{n} {what} {all} {m} of them": "{n} {what} {all} {m} {what} from there"
  "{n} or more {what} {all} {m} of them": "{n} or more {what} {all} {m} {what} from there"
  as many {what} as there is {x}: "{what} equal to the number of {x}"
  as many/much {what} as you {done}: that many {what}
  the same number/amount of {what}: that many {what}
  a equal number/amount of {what}: that many {what}
  a number/amount of {what} equal to: "{what} equal to"
  the amount of: the number of
  equal to the {what} in: equal to the number of {what} in
  that many {what} (,) plus {n} (more): "{what} equal to that many plus {n}"
  that many {what} (,) minus {n}: "{what} equal to that many minus {n}"
  each of the 5/6/7/8: each
  each of the 2/3/4 {word} {x}: each {word} {x}
  1 of the {word}: a {word}
  both {word} {x}: each {word} {x}
  the 2 {word} {x}: each {word} {x}
  both of the {word} {x}: each {word} {x}
  each/every 1 of: each of
  each/every of the {word}: each {word}
  "{n} {what} (,) plus {m} (more) for each": "{n} {what}, and {m} {what} for each"
  "{n} {what} (,) plus {m} (more) per": "{n} {what}, and {m} {what} per"
  "{verb} {n} {x} (,) (and) then {word} {m} more {end}": "{verb} {n} {x}, then {word} {m} {x}"
  as many {x} as you like/want/wish/choose: any number of {x}
  + {n} {what} more/extra: + {n} {what}
  combined/summed: total
  per each: per
  for every/each 1 {what}: for each {what}
  count the {x} . {verb} that many/much {what} {end}: "{verb} {what} equal to the number of {x}"
  count the {x} (,) and/then {verb} that many/much {what} {end}: "{verb} {what} equal to the number of {x}"
  count the {x} . {verb} that many/much {what} {y}: "{verb} {what} {y} equal to the number of {x}"
  count the {x} (,) and/then {verb} that many/much {what} {y}: "{verb} {what} {y} equal to the number of {x}"
  that/which each/both/all: that
  ", each of which": that
  ", both/all/each to/into": to
  ", both/all/each on/onto": onto
  "{what} that/which is not a {word}": non {word} {what}
  whose {word} is {n} or {other}: with a {word} of {n} or {other}
  whose {word} is (exactly) {n} {end}: with a {word} of {n}
  "{verb} X {what} {y} , where X is {z}": "{verb} {what} {y} equal to {z}"
  "{verb} X {what} , where X is {z}": "{verb} {what} equal to {z}"
  number of your unused/unspent/remaining {what}: number of {what}
  "{what} gain(s) {n} {end}": "{what} gains {n} {what}"
  "{what} lose(s) {n} {end}": "{what} loses {n} {what}"
  "{verb} a {word} or {n} {other} {end}": "{verb} a {word} or {verb} {n} {other}"
  "{what} {all} has/with none": "{what} {all} with no {what}"
  "{what} {all} it has none": "{what} {all} it has no {what}"
  "{n} {what} fewer/less": "{n} fewer {what}"
  "{n} + {word}": "{n} or more {word}"
  "{n} + {end}": "{n} or more"
  "{x} >/≥ = {n}": there are {n} or more {x}
  "{x} < = {n}": there are {n} or fewer {x}
  "{x} ≥ {n}": there are {n} or more {x}
  "{x} ≤ {n}": there are {n} or fewer {x}
  "{x} > {n}": there are more than {n} {x}
  "{x} < {n}": there are fewer than {n} {x}
  "{x} = {n}": there are exactly {n} {x}
  each of the/your 2 neighbours/neighbors: each neighbour
  a additional/extra {n} {what}: "{n} {what}"
  add N/X to {x} , where N/X is/= the number of {z}: add 1 to {x} for each {z}
  "{verb} half (of) your {what} (,) (rounded) (down) {end}": "{verb} {what} equal to half the number of {what} you have"
  "{verb} half (of) their {what} (,) (rounded) (down) {end}": "{verb} {what} equal to half the number of {what} they have"

  # Limits
  ", but never/no more than {n} {end}": ", max {n}"
  ", but never/no more than {n} {what} {end}": ", max {n}"
  ". max/maximum (of) {n} {what} {end}": ", max {n}"
  ". max/maximum (of) {n} {end}": ", max {n}"
  ", up to {n} {what} {end}": ", max {n}"
  ", up to {n} {end}": ", max {n}"
  max/maximum (of) {n} tokens/cubes: maximum of {n}
  max/maximum (of) {n} {what} {end}: maximum of {n}
  costing up to 1 {what} for each/every {x}: costing up to the number of {x}
  as many as {n}: up to {n}
  no more than {n}: up to {n}
  at most {n}: up to {n}
  any amount of: up to 30
  with 1 or more: with a
  "{n} or greater/higher/above": "{n} or more"
  "{n} or lower/under/below": "{n} or less"
  less than: fewer than
  over/above {n}: more than {n}
  under/below {n}: fewer than {n}
  up to a limit of {n}: up to a maximum of {n}
  max/maximum (of) + {n}: max {n}
  double the {what} in {x} , max/maximum (+) {n}: add 1 {what} to {x} for each {what} in {x}, max {n}
  whose {word} does not exceed: with a {word} of up to
  whose {word} is at most: with a {word} of up to
  whose {word} is no more/higher/greater than: with a {word} of up to
  equal to or less than: up to
  less than or equal to: up to
  any number of {what}: up to 30 {what}
  < = {n}: up to {n}
  ≤ {n}: up to {n}
  costing > = {n} {what}: costing {n} {what} or more
  up to {n} {what} each {end}: up to {n} {what}
  capped at {n}: max {n}

  # Costs
  cost(s) from {n} {what} to {m} {word} ,: costs {n} or more and it costs {m} or less,
  is {n} {what} cheaper: cost {n} {what} less
  cost(s) (you) {n} less/fewer {what}: cost {n} {what} less
  is {n} {what} dearer: cost {n} {what} more
  cost(s) (you) {n} more {what}: cost {n} {what} more
  those costing: the cards costing
  you perform/make/take/do cost(s): cost
  you {verb} cost(s): cost
  each/every/any {x} you {verb} this turn costs {all}: "{x} cost {all} this turn"
  the next card you {verb} this turn costs: your next {verb} this turn costs

  # Describing things
  perform(s)/make(s)/do/take(s) a {verb}: "{verb}"
  "{start} and {verb}": "{verb}"
  "{start} plus (,) {verb}": "{verb}"
  other {word} (who/that) (is/was/were) (standing) there with you: other {word}
  fellow {word}: other {word}
  all (of) the other: all other
  in play (,) including/counting this (1/card): in play
  "{start} you and {x} {verb} {plain}": you {verb} {plain}. {x} {verb} {plain}
  "{x} for you to {verb} {end}": ["{x}. you {verb} it", "{x}. you {verb} them"]
  any other: an other
  the chosen/selected/targeted: that
  that same: that
  the selected/picked: the chosen
  the same {word} {end}: that {word}
  the {word} you named/guessed/chose: that {word}
  your own {word}: your {word}
  their own {word}: their {word}
  "{start} plus +": +
  "{x} (,) if (there) (is) any {end}": "{x}"
  "{opening} {x} now {end}": "{x}"
  whichever/whatever {word} (currently) has/contains/holds: a {word} with
  exhaust {x} without using/resolving it/its (effect/ability): exhaust {x}
  "{verb} it away {end}": "{verb} it"
  "{verb} that {end}": "{verb} it"
  at least 1 {x} is (standing) in: a {x} is in
  of those 2/3/4: of them
  among your cards: you own
  only worth: worth
  not 1 {word}: no {word}
  add(s) a other: add 1
  gain(s)/get(s) a other: gain 1
  a {word} or a {other}: a {word} or {other}
  the ones: the cards
  "{start} you only": you
  you already: you
  left unspent/over: left
  with at least 1: with a
  whichever/whatever {word} you is (standing) in: the {word} you are in
  (you) let(s) you see: shows you
  until you hold: until you have
  that/which share(s) a: sharing a
  "{x} that/which is not (a) {y}": "{x} other than a {y}"
  do it: do this
  and is not a {word}: other than a {word}
  those/any that/which: the cards that
  that/who/which share(s) your {word}: in your {word}
  (currently) lying/standing/located/sitting/present/remaining/left in/on/at: in
  inside: in
  containing/holding/having: with
  that/which/who has/contain(s)/hold(s): with
  that/which/who do/does not has/contain (any/a): with no
  without any/a: with no
  free of: with no
  with (a) {word} (exactly) equal to: with a {word} of exactly
  off (of): from
  out of: from
  from among: from
  in which {x} is (standing): with {x}
  where {x} is (standing) {end}: with {x}
  with {x} in/on it/them {end}: with {x}
  where you is (standing) {end}: here
  in {x} or in {y}: in {x} or {y}
  in {x} and in {y}: in {x} and {y}
  from {x} or from {y}: from {x} or {y}
  from {x} and from {y}: from {x} and {y}
  to {x} or to {y}: to {x} or {y}
  to {x} and to {y}: to {x} and {y}
  from {x} and into {y}: from {x} into {y}
  in there: there
  it is the named card correctly: it is the named card
  "{x} afterwards , {verb}": "{x}, {verb}"
  "{word}'s {other}": "{word} is {other}"
  the {word} (that) {x} is in {end}: "{x}'s {word}"
  ", in order to": ","
  ", and/then when": ". when"
  "{x} now (,) and {y} at {z}": "{x}. at {z}, {y}"
  both now and: now and
  over to: to
  ", onto/into/on/to your {word} {end}": to your {word}
  ", and then": ", then"
  "{x} —/– {y}": ["{x}: {y}", "{x}, {y}"]
  "&": and
  which/that/who is in: in
  the same {word} than: the same {word} as
  card(s) you control: card
  "{word} of your hand": "{word} from your hand"
  in the hand: in hand
  the {word} where is {x}: the {word} where {x} is
  you has not any: you have no
  is costing: cost
  where there is {x} {end}: with {x}
  the {word} you occupy: the {word} you are in
  its owner {verb}: you {verb}
  next door to: adjacent to
