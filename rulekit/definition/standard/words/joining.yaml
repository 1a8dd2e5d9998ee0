# The joining words that are tried only when a text cannot be read without them.

frames:  # What goes before a verb, and what stands in place of its number.
  trigger: [you, you fully]
  would: [you would]
  ban: [you can't, you may not]
  some: [a, any, 1 or more]

wordings:
  # Steps
  and: {reads: ["{first} (,) plus {second}", "{first} (,) but {second}", "{first} (,) as well as {second}"]}
  must: {reads: ["(you) must {effect}", "(you) have to {effect}", "first (,) {effect}"]}
  if_able: {reads: ["{effect} (,) if able/possible", "{effect} (,) if you can", "{effect} afterwards/afterward", "{effect} (,) for free", "{effect} (,) at no cost", "{effect} as well", "{effect} too"]}
  may: {reads: ["(you) can {effect}", "may (choose) (to) {effect}", "you may first {effect}", "if you want/like/wish (to) (,) {effect}", "you may choose to {effect}", "optionally (,) {effect}"]}
  choose: {reads: ["select/target {thing}", "chooses/picks/selects {thing}"]}
  afterwards: {reads: ["afterwards/afterward/next/finally (,) {effect}", "after that (,) {effect}"]}
  otherwise: {reads: "else (,) {effect}"}
  if_done: {reads: ["if you/they do/did (so/this/both) (,) {effect}", "when you/they do (,) {effect}", "if so, {effect}"]}
  if_not_done:
    reads:
      - if you/they don't/didn't/can't/cannot/couldn't/refuse/decline (,) {effect}
      - if you/they can/could/do/did not (,) {effect}
      - if you/they choose not to (,) {effect}
  only_if: {reads: "{effect} (,) (but) only if {condition}"}
  price:
    reads:
      - "{price} (,) (in) (order) to {effect}"
      - "{price} (,) for {effect}"
      - "{price} :/→ {effect}"
      - "{effect} by {price}"
  modes:
    reads:
      - choose(s)/pick(s) {count} (different) (option(s)/effect(s)) :/—/–/- {effect}
      - choose(s)/pick(s)/do {count} of the following (option(s)/effect(s)) :/—/–/- {effect}
      - choose(s)/pick(s) {count} of (these) :/—/–/- {effect}
  ways: {reads: "{first}; {second}"}
  any_order: {reads: ["resolve/do (them/these) in any/either order", the choices must be different]}
  instead:
    reads:
      - (if) {condition} (,/?/:) {effect} instead
      - if {condition} (,) instead (,) {effect}
      - "{effect} instead if {condition}"
  amount_instead:
    reads:
      - (if) {condition} (,/?/:) {count} instead
      - (if) {condition} (,/?/:) {verb} {count} instead
      - (if) {condition} (,/?/:) {verb} {count} {what} instead
      - if {condition} (,) instead {verb} {count}
  other_amount:
    reads:
      - "{effect} ,/; (or) {count} (instead) if {condition}"
      - "{effect} ,/; (or) {count} {what} (instead) if {condition}"
  and_or: {reads: "{first} (,) and or {second}"}
  those_who: {reads: ["anyone/those/whoever (who) does/do/did {effect}", "(each) (other) player(s)/opponent(s) who does/do/did {effect}"]}
  those_who_dont:
    reads:
      - anyone/those/whoever (who) doesn't/don't/can't {effect}
      - anyone/those/whoever (who) do/does/did not {effect}
      - (each) (other) player(s)/opponent(s) who do/does/did not {effect}
      - (each) (other) player(s)/opponent(s) who doesn't/don't/can't {effect}
  for_each: {reads: ["per {noun} (,) {effect}", "for each/every {noun}: {effect}"]}

  # Text that waits
  whenever: {reads: ["after {trigger} (,/:) {effect}", "every/any time {trigger} (,) {effect}", "whenever/when {trigger}: {effect}"]}
  once_a_turn: {reads: "once a/per/each turn (,/:) after/when/whenever {trigger} (,) {effect}"}
  once_a_game: {reads: "once a/per game (,/:) after/when/whenever {trigger} (,) {effect}"}
  while: {reads: ["as long as {condition} (,) {change}", "{change} as long as {condition}"]}
  whenever_this_turn:
    reads:
      - until (the) end of your turn (,) whenever/when/after {trigger} (,) {effect}
      - until (the) end of (the/this/your) turn (,) each/every time {trigger} (,) {effect}
      - for the rest of your turn (,) whenever/when/after {trigger} (,) {effect}
      - for the rest of the/this/your turn (,) each/every time {trigger} (,) {effect}
      - (during) this turn (,) after {trigger} (,) {effect}
      - after {trigger} this turn (,) {effect}
  next_time: {reads: "(the) next/first time {trigger} this turn (,) {effect}"}
  first_time:
    reads:
      - (the) first time {trigger} (in/on/during) a/each/your turn (,) {effect}
      - (the) first time (in/on/during) each/a turn (that) {trigger} (,) {effect}
      - (the) first time {trigger} (in/on/during) each of your turns (,) {effect}
  this_turn:
    reads:
      - until (the) end of your turn (,) {change}
      - "{change} until (the) end of your turn"
      - for the rest of your turn (,) {change}
      - "{change} for the rest of your turn"

  # Amounts
  equal_to: {reads: "equal to {count}"}
  plus: {reads: ["{first} (,) plus/+ {second}", "{second} more than {first}"]}
  minus: {reads: ["{first} (,) minus {second}", "{second} less/fewer than {first}"]}
  double: {reads: "twice/double {count}"}
  half: {reads: ["half (of) {count}", "half (of) {count} (,) rounded/round/rounding down (,)"]}
  half_up: {reads: "half (of) {count} (,) rounded/round/rounding up (,)"}
  capped:
    reads:
      - "{effect} (,) max/maximum (of) {count}"
      - "{effect} (,) (up) to a max/maximum of {count}"
      - "{effect} (,) (but) no more than {count}"
  this_way: {reads: ["{what} (you) {past} (in) this way", "{what} (you) {past}"]}
  you_did:
    reads:
      - you {past} {count} or more
      - you {past} {count} or more {what} (this) (way)
      - you {past} at least {count} {what} (this) (way)
      - you {past} at least {count}
      - (you) {past} (all) {count}
      - you {past} {count} {what} (this) (way)
      - "{count} or more {what} were {past} (this) (way)"
      - "{count} or more were {past} (this) (way)"
      - at least {count} {what} was/were {past} (this) (way)
  you_did_to: {reads: ["you {past} a/any {noun} (this) (way)", "a/any {noun} was/were {past} (this) (way)", "you {past} 1 or more {noun} (this) (way)"]}
  you_did_not: {reads: ["you {past} no {noun} (this) (way)", "no {noun} was/were {past} (this) (way)"]}
  you_did_some: {reads: ["you {past} a/any {what} (this) (way)", "a/any {what} was/were {past} (this) (way)"]}

  # Things
  this_one: {reads: [this (one), itself]}
  it: {reads: that one}
  them: {reads: [these/those/both, all/both of them, them all/both]}
  those: {reads: ["these/both {kind}", "all/both (of) those/these {kind}"]}
  their: {reads: its}
  that_many: {reads: [that number/amount, the same number/amount, as many/much, the result, the number rolled]}
  all: {reads: "all of (the) {noun}"}
  any_number: {reads: ["as many {noun} as you like/want/wish/choose", "any number {noun}"]}
  exactly: {reads: ["any/exactly {count} (different) {noun}"]}
  a: {reads: ["a single {noun}", "any 1 {noun}", "target {noun}"]}
  one_of: {reads: "either {first} or {second}"}
  is: {reads: "{thing} was/were {other}"}
  except: {reads: ["{noun} (,) other than {thing}", "{noun} (,) except/besides (for) {thing}"]}
  with: {reads: ["{noun} that/which contain(s) (a/any) {part}", "{noun} containing/holding (a/any) {part}", "{noun} with (a/any) {part} in/on it/them", "{noun} that/which/who has (a/any) {part} (in/on) (it/them)", "{noun} where there is a/any {part}"]}
  with_no: {reads: ["{noun} that/which contain(s) no {part}", "{noun} containing no {part}", "{noun} with no {part} in/on it/them", "{noun} that/which/who has no {part} (in/on) (it/them)", "{noun} where there is no {part}", "{noun} that/which/who doesn't have (a/any) {part}"]}
  with_at_least:
    reads:
      - "{noun} that/which/who has/contains/holds {count} or more {part} (in/on) (it/them)"
      - "{noun} that/which/who has/contains/holds at least {count} {part} (in/on) (it/them)"
      - "{noun} containing/holding {count} or more {part}"
      - "{noun} containing/holding at least {count} {part}"
      - "{noun} with {count} + {part}"
  with_at_most: {reads: ["{noun} that/which/who has/contains/holds {count} or fewer/less {part}"]}
  with_exactly: {reads: ["{noun} that/which/who has/contains/holds exactly {count} {part}", "{noun} with {count} {part}"]}
  with_most: {reads: ["{noun} that/which/who has/contains/holds the most {part}", "{noun} containing/holding (the) most {part}", "{noun} with most {part}"]}
  with_fewest: {reads: ["{noun} that/which/who has/contains/holds the fewest/least {part}", "{noun} with fewest/least {part}"]}
  with_more_than: {reads: "{noun} with more than {count} {part}"}
  with_fewer_than: {reads: "{noun} with fewer/less than {count} {part}"}

  # Tests
  equals: {reads: ["{number} is (exactly) {count}", "{number} is equal to {count}", "{number} equals {count}"]}
  more_than: {reads: "{number} is more/greater/higher than {count}"}
  less_than: {reads: "{number} is less/fewer/lower than {count}"}
  there_are_more_than: {reads: ["there are more than {count} {noun}", "you have more than {count} {noun}"]}
  there_are_fewer_than:
    reads: ["there are fewer/less than {count} {noun}", "you have fewer/less than {count} {noun}"]
  has: {reads: ["{thing} contains/holds (a/any) {part}", "{thing} has/contains (a/any) {part} in/on it"]}
  has_exactly: {reads: "{thing} has/contains/holds {count} {part}"}
  has_no: {reads: ["{thing} contains no {part}", "{thing} doesn't have (a/any) {part}", "{thing} does not have (a/any) {part}"]}
  has_more_than: {reads: "{thing} has more than {count} {part}"}
  has_fewer_than: {reads: "{thing} has fewer/less than {count} {part}"}
  there_is: {reads: ["you have/hold at least 1 {noun}", "you hold a/any {noun}", "there was/were a/any {noun}"]}
  there_is_no: {reads: ["you don't have a/any {noun}", "you do not have a/any {noun}", "you hold no {noun}", "there isn't/aren't a/any {noun}"]}
  there_are_at_least: {reads: ["you have {count} + {noun}", "there are {count} + {noun}"]}
  has_at_least: {reads: ["{thing} has {count} + {part}", "{thing} contains/holds {count} or more {part}", "{thing} contains/holds at least {count} {part}"]}

  # Other players
  subject: {reads: ["{who} (each/all/both) (then) {effect}", "have/make/force/let {who} (to) {effect}"]}
  you: {reads: you/yourself}
  your: {reads: your}
  possessive: {reads: "{thing}'s"}
  choice_of: {reads: "{thing} of {who} (own) choice/choosing"}
  chosen_by: {reads: ["{thing} (that) {who} choose(s)/pick(s)", "{thing} (,) chosen/picked by {who}"]}
  their_choice: {reads: "{effect} ,/—/–/- {who} choice"}
  at_random: {reads: ["{effect} (,) (chosen/picked/selected) at random", "randomly {effect}"]}
  several_random: {reads: "{count} (different) random {noun}"}

  # Zones
  from: {reads: ["{noun} (that) (is) in/from {source}", "{noun} you have in {source}"]}
  zone_of: {reads: "the {source} of {who}"}
  from_them: {reads: "{noun} from/among/in (among) them/those/these/it"}
  owned: {reads: "{who} {noun}"}
  held_by: {reads: ["{noun} held by {who}", "{noun} from/of {who}", "{noun} (that) {who} hold(s)"]}
  all_owned: {reads: "{noun} (that) you/they have/own"}
  done_to: {reads: ["{past} {noun}", "{noun} (that) (you/they) (just) {past}", "{noun} (you/they) {past} (in) this way"]}
  of_things: {reads: "of {things}"}
  named: {reads: "{name} (card/cards)"}
  either_noun: {reads: ["{first} or/, {second}", "{first} , or {second}", "{first} (,) and or {second}"]}
  definite: {reads: ["the {noun}", "that/those/these {noun}"]}
  bare: {reads: "{noun}"}
  whole: {reads: "{source}"}
  some: {reads: "{count}"}
  some_up_to: {reads: "up to {count}"}
  some_number: {reads: [any (number), as many as you like/want/wish]}
  rest: {reads: [the rest/remainder, the other(s), the other/remaining 1, the other/remaining ones, the rest of them]}
  rest_of: {reads: ["the other/remaining {noun}", "the rest of the {noun}"]}
  anywhere: {reads: anywhere}
  qualified: {reads: "{effect} {more}"}
  search: {reads: ["search {source} for {thing}", "look through {source} for {thing}"]}
  guess: {reads: "name(s)/guess {thing}"}

  # More amounts
  one_or_other: {reads: "{least} or {count}"}
  batch: {reads: ["(full) {count} {noun}", "{count} {noun} (,) rounded/round/rounding down (,)"]}
  for_each_one: {reads: "for each/every (1) ,/: {effect}"}
  per_one: {reads: ["{effect} for each (1)", "{effect} each/apiece"]}
  spread:
    reads:
      - (,) (split/divided/distributed/spread) among/between/across {thing}
      - (,) split/divided/distributed/spread as/however you like/choose/wish among/between/across {thing}
  split:
    reads:
      - "{effect} (,) (split/divided/distributed) as/however you like/choose/wish/want"
      - "{effect} (,) in any combination"
  face: {reads: "(a) {count}"}
  faces: {reads: "(a) {count} -/–/—/to {other}"}
  two_faces: {reads: "(a) {count} or/, {other}"}
  face_or_more: {reads: ["(a) {count} or more/higher/above/better", "(a) {count} +"]}
  face_or_less: {reads: "(a) {count} or less/lower/below"}
  even: {reads: (a) even (number/result/roll)}
  odd: {reads: (a) odd (number/result/roll)}
  on_face: {reads: ["on (a) (roll/result) (of) {condition} ,/: {effect}", "{condition}: {effect}"]}
  rolled: {reads: ["you roll/rolled {outcome}", "the result/roll is {outcome}", "it is/shows {outcome}"]}
  if_bare: {reads: "{condition} ?/:/, {effect}"}
  have_done:
    reads:
      - you (have) (already) {past} {count} (or) (more) {what} this turn
      - you (have) (already) {past} {count} (or) (more) {about} this turn
      - you (have) (already) {past} at least {count} {what} this turn
      - you (have) (already) {past} at least {count} {about} this turn
      - you (have) (already) {past} {count} (or) (more) time(s) this turn
  have_done_once: {reads: "you (have) (already) {past} (already) this turn"}
  have_not_done:
    reads:
      - you have/did not (yet) {past} (yet) this turn
      - you have/did not (yet) {past} a/any {what} (yet) this turn
      - you have/did not (yet) {past} a/any {about} (yet) this turn
  times_done:
    reads:
      - "{what} (you) (have) {past} (so) (far) this turn"
      - "{about} (you) (have) {past} (so) (far) this turn"
      - time(s) you (have) {past} (so) (far) this turn
  do_times: {reads: "do this/that/so {count} time(s)"}
  again: {reads: [repeat (this/that/it) (effect), do this/that/it/so again]}

  # Timing
  at_moment: {reads: "at {trigger} (,/:) {effect}"}
  moment_last: {reads: "{effect} at {trigger}"}
  now_and_then: {reads: ["now and (again) at {trigger} (,/:) {effect}", "{effect} now and (again) at {trigger}"]}
  some_time: {reads: "(the) next time {trigger} (,) {effect}"}
  if_would: {reads: "if {trigger} (,) {effect}"}
  in_its_place: {reads: ["{effect} instead", "instead {effect}"]}
  until_next_turn: {reads: [until your next turn, until the start/beginning of your next turn, until then]}
  next_turn: {reads: (on/during/in) (your) next turn}
  rest_of_turn: {reads: [(during/for) this turn, for the rest of the/this/your turn, until (the) end of (the/this/your) turn]}
  rest_of_game: {reads: [for the rest of the game, permanently, from now on]}
  during: {reads: "{span} (,/:) {effect}"}
  span_last: {reads: "{effect} {span}"}
  while_here: {reads: ["while this (card) is in {source} (,/:) {effect}", "while you have this (card) in {source} (,/:) {effect}"]}
  while_more: {reads: ["while {condition} (,) {effect}", "as long as {condition} (,) {effect}"]}
  this_from: {reads: "this (card) from {source}"}
  power: {reads: ["during/on your turn ,/: {effect}", "at any time during/on your turn ,/: {effect}", "action: {effect}"]}
  turn_power:
    reads:
      - once a/per/each turn (,/:) {effect}
      - once during/on/in (each) (of) your turn(s) (,/:) {effect}
      - once during/in/per (each) (of) (your) action phase(s) (,/:) {effect}
  game_power: {reads: "once a/per game (,/:) {effect}"}
  limited: {reads: "{effect} (,/:) (only/max/maximum/limit) once a/per/each turn"}
  play_when: {reads: "(you) (may) play (this) (card) when/after/whenever/if/as {trigger}"}
  play_at: {reads: "(you) (may) play (this) (card) at {trigger}"}
  play_to: {reads: "(you) (may) play (this) (card) when/after/whenever/if/as {trigger} ,/:/to/—/– {effect}"}
  play_only_if:
    reads:
      - (you) (may/can) play/use (this) (card) only if/when/while {condition}
      - (you) (may/can) only play/use this (card) if/when/while {condition}
  fact_first: {reads: "{fact} ,/:/to/and/—/–/-/; {effect}"}
  fact_last: {reads: "{effect} (,) {fact}"}
