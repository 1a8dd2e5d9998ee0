# The English that joins a game's own phrases into card text. See docs/card-text.md.
# Frozen for format 1: a new wording could give an old card a second reading.
phrases:
  numbers:
    {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
     eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17,
     eighteen: 18, nineteen: 19, twenty: 20}

  words:
    full_stops: [".", "!"]
    same: [[a, an], [is, are], [has, have]]
    pairs: [[an, other]]
    clitics: ["'s"]
    before: {an: [a, e, i, o, u]}
    plural_endings: [s, es]
    prepositions: [in, into, to, from, at, "on", onto]
    adverbs: [there, here]
    you: [you, your]
    negations: ["no", not, never, without, isn't, aren't, don't, doesn't, hasn't, haven't, cannot, can't]

  wordings:
    # One step after another
    and: {reads: "{first} (,) and {second}"}
    then: {reads: "{first} (,) (and) then {second}"}
    comma: {reads: "{first}, {second}"}
    afterwards: {reads: "then (,) {effect}"}

    # The player decides
    may: {reads: "you may {effect}"}
    or: {reads: "{first} or {second}"}
    or_else: {reads: "{first} ,/; or {second}"}
    either: {reads: ["either {effect}", "choose one: {effect}"]}
    choose: {reads: "choose/pick {thing}"}

    # Conditions
    if: {reads: "if {condition} (,) {effect}"}
    if_else: {reads: "if {condition} (,) {effect} ,/; otherwise (,) {other}"}
    only_if: {reads: "{effect} (,) if {condition}"}
    unless: {reads: "{effect} (,) unless {condition}"}
    otherwise: {reads: ["otherwise (,) {effect}", "if not, {effect}"]}
    if_done: {reads: "if you do/did (,) {effect}"}
    if_not_done: {reads: ["if you don't/didn't/can't/cannot (,) {effect}", "if you do/did not (,) {effect}"]}

    # Repeating
    for_each: {reads: "for each/every {noun} (,) {effect}"}
    per: {reads: ["{effect} for each/every {noun}", "{effect} per {noun}"]}
    times: {reads: "{effect} {count} time(s)"}
    twice: {reads: "{effect} twice"}
    repeat: {reads: ["{count} time(s) ,/: {effect}", "do this {count} time(s): {effect}"]}

    # Text that waits for something to happen
    whenever: {reads: ["whenever/when {trigger} (,) {effect}", "each time {trigger} (,) {effect}"]}
    once_a_turn: {reads: "once a/per/each turn (,) whenever/when {trigger} (,) {effect}"}
    once_a_game: {reads: "once a/per game (,) whenever/when {trigger} (,) {effect}"}
    first_time:
      reads:
        - the first time {trigger} each turn (,) {effect}
        - the first time each turn (that) {trigger} (,) {effect}
    while: {reads: ["while {condition} (,) {change}", "{change} while {condition}"]}
    whenever_this_turn:
      reads:
        - this turn (,) whenever/when {trigger} (,) {effect}
        - this turn (,) each time {trigger} (,) {effect}
        - whenever/when {trigger} this turn (,) {effect}
        - each time {trigger} this turn (,) {effect}
        - for the rest of the/this turn (,) whenever/when {trigger} (,) {effect}
        - until (the) end of (the/this) turn (,) whenever/when {trigger} (,) {effect}
    next_time:
      reads:
        - the next time {trigger} this turn (,) {effect}
        - this turn (,) the next time {trigger} (,) {effect}
    this_turn:
      reads:
        - this turn (,) {change}
        - "{change} this turn"
        - for the rest of the/this turn (,) {change}
        - "{change} for the rest of the/this turn"
        - until (the) end of (the/this) turn (,) {change}
        - "{change} until (the) end of (the/this) turn"

    # Things, from a noun
    a: {reads: ["a {noun}", "any {noun}", "a/any {noun} of your choice"]}
    random: {reads: ["a random {noun}", "a {noun} at random"]}
    each: {reads: "each/every {noun}"}
    all: {reads: "all (the) {noun}"}
    exactly: {reads: ["{count} {noun}", "{count} different {noun}"]}
    up_to: {reads: ["up to {count} {noun}", "up to {count} different {noun}"]}
    any_number: {reads: "any number of {noun}"}
    one_of: {reads: "{first} (,) or {second}"}
    both: {reads: "{first} (,) and {second}"}
    listed: {reads: "{first}, {second}"}

    # Numbers
    one: {reads: a}
    at_most: {reads: "up to {count}"}
    number_of: {reads: "the number of {noun}"}

    # Tests
    there_is: {reads: ["there is a/any {noun}", "there's a/any {noun}"]}
    there_is_no: {reads: ["there is no {noun}", "there's no {noun}"]}
    there_are_at_least: {reads: ["there are {count} or more {noun}", "there are at least {count} {noun}"]}
    there_are_at_most: {reads: ["there are {count} or fewer/less {noun}", "there are at most {count} {noun}"]}
    there_are_exactly: {reads: "there are exactly {count} {noun}"}
    at_least: {reads: ["{number} is {count} or more", "{number} is at least {count}"]}
    no_more_than: {reads: ["{number} is {count} or fewer/less", "{number} is at most {count}"]}
    is: {reads: "{thing} is {other}"}
    is_not: {reads: ["{thing} is not {other}", "{thing} isn't {other}"]}
    both_hold: {reads: "{first} and {second}"}
    either_holds: {reads: "{first} or {second}"}

    # Referring back
    it: {reads: it}
    there: {reads: there}
    that: {reads: "that {kind}"}
    chosen: {reads: "the chosen {kind}"}
    them: {reads: [them, each of them]}
    those: {reads: ["those {kind}", "each of those {kind}"]}
    that_many: {reads: "that many/much"}
    this: {reads: "this {kind}"}
    any: {reads: "a/any {kind}"}

  # What a player is asked. {card} is the card's name, and the other slots quote its text.
  prompts:
    may: "{card}: {effect}?"
    or: "{card}: choose one."
    pick: "{card}: {effect}. Which {noun}?"
    amount: "{card}: {effect}. How many?"
