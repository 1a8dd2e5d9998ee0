# The English that joins a game's own phrases into card text. See docs/card-text.md.
# "numbers", "words" and "wordings" are frozen: one more could give an old card a second reading.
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
    times: [time, times]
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

    # Narrowing a noun. A {part} is a noun without its place: "piece", from "piece(s) in {town}".
    with: {reads: ["{noun} with (a/any) {part}", "{noun} that has (a/any) {part}"]}
    with_no: {reads: ["{noun} with no {part}", "{noun} without (a/any) {part}", "{noun} that has no {part}"]}
    with_at_least: {reads: ["{noun} with {count} or more {part}", "{noun} with at least {count} {part}"]}
    with_at_most: {reads: ["{noun} with {count} or fewer/less {part}", "{noun} with at most {count} {part}"]}
    with_exactly: {reads: "{noun} with exactly {count} {part}"}
    with_most: {reads: "{noun} with the most {part}"}
    with_fewest: {reads: "{noun} with the fewest/least {part}"}
    the: {reads: "the {noun}"}  # only before "with the most" or "with the fewest"

    # Numbers
    one_time: {reads: once}
    two_times: {reads: twice}
    one: {reads: a}
    at_most: {reads: "up to {count}"}
    number_of: {reads: "the number of {noun}"}

    # Tests
    there_is: {reads: ["there is a/any {noun}", "there's a/any {noun}", "you have a/any {noun}"]}
    there_is_no: {reads: ["there is no {noun}", "there's no {noun}", "you have no {noun}"]}
    there_are_at_least:
      reads:
        - there are {count} or more {noun}
        - there are at least {count} {noun}
        - you have {count} or more {noun}
        - you have at least {count} {noun}
    there_are_at_most:
      reads:
        - there are {count} or fewer/less {noun}
        - there are at most {count} {noun}
        - you have {count} or fewer/less {noun}
        - you have at most {count} {noun}
    there_are_exactly: {reads: ["there are exactly {count} {noun}", "you have exactly {count} {noun}"]}
    there_are_more: {reads: "there are more {noun} than {other}"}
    there_are_fewer: {reads: "there are fewer/less {noun} than {other}"}
    has: {reads: "{thing} has (a/any) {part}"}
    has_no: {reads: "{thing} has no {part}"}
    has_at_least: {reads: ["{thing} has {count} or more {part}", "{thing} has at least {count} {part}"]}
    has_at_most: {reads: ["{thing} has {count} or fewer/less {part}", "{thing} has at most {count} {part}"]}
    has_exactly: {reads: "{thing} has exactly {count} {part}"}
    has_more: {reads: "{thing} has more {part} than {other}"}
    has_fewer: {reads: "{thing} has fewer/less {part} than {other}"}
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
    they: {reads: they}
    their: {reads: their}  # for the start of a phrase such as "{owner}'s town"
    of_them: {reads: of them}
    of_those: {reads: "of those {kind}"}
    that_many: {reads: "that many/much"}
    this: {reads: "this {kind}"}
    any: {reads: "a/any {kind}"}

  # These are tried only when a text cannot be read without them.
  newer:
    words:
      fillers: [also, directly, immediately, instantly, simply, straight, privately, secretly, currently, entire, whole,
                truthfully, honestly, very, ever, totally, completely, strictly, actually, really]
      before_names: [the]
      past_endings: [d, ed]
      doing_endings: [ing]
      uninflected: [this, has, is, its, bonus, plus, minus]
      lookalikes: [besides]
      relatives: [that, which]
      possessives: [your]
      others: [they, their, them]
      own: [here]
      whichever: [any]
      together: [each, all, both]
      gains: [gain, gains, get, gets, add, adds, put, place, take, takes, +]
      signs: [+, "-"]
      clause_marks: [",", ";", ":", "?", —, –]
      before_clauses: [and, then, or, but, may, must, to, if, when, whenever, unless, otherwise, after, while]
      after_clauses: [and, then, or, but, if, unless, instead, for, per, to]
      before_nouns: [in, from, the, a, your, their, each]
      inability: [can't, can, could, couldn't]
      ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth]
      players: [player]
      cards: [card]
      limits:
        [max, maximum, min, minimum, limit, once, twice, times, repeat, only, optional, unless, except, instead,
         rounded, round, rounding]
      continuations: [up, at, to, or, and, but, if, plus, minus, for, per, "no", not, other, their, your, split, divided]

    roles:  # A zone that is called by one of these has that role, and answers to the others.
      hand: [hand]
      deck: [deck, draw pile, draw deck]
      discard_pile: [discard pile, discard, discards]
      trash: [trash, trash pile]
      supply: [supply]
      in_play: [in play, play, play area]
      set_aside: [set aside, aside]

    shorthand:  # Each run of words is read as the one after it.
      it's: it is
      that's: that is
      you've: you have
      you're: you are
      you'd: you would
      they're: they are
      they've: they have
      haven't: have not
      hasn't: has not
      didn't: did not
      cannot: can't
      can not: can't
      his or her: their
      his: their
      her: their
      he or she: they
      counter clockwise: counterclockwise
      anticlockwise: counterclockwise
      anti clockwise: counterclockwise
      and/or: and or
      once/turn: once per turn
      once/game: once per game
      1/turn: once per turn
      1/game: once per game
      1x/turn: once per turn
      1x/game: once per game
      twice this turn: 2 times this turn
      once this turn: 1 time this turn
      adj.: adjacent
      adj: adjacent
      opp.: opponent
      opp: opponent
      opps.: opponents
      opps: opponents
      ". on play:": .
      "if, and only if,": if
      if and only if: if
      at no cost: for free
      by this effect: this way
      this effect: this
      ur: your
      "->": "→"
      "=>": "→"
      w/: with
      w/o: without
      "any #": any number
      "# of": number of
      prior to: before
      in lieu of: instead of
      in this way: this way
      this twice: this 2 times
      "move yourself {amount}": move {amount}
      move yourself up to: move up to
      including you: ""
      each costing: costing
      in any order you choose: in any order
      in any order you like: in any order
      in any order you wish: in any order
      in any order you want: in any order
      in any order they choose: in any order
      in any order they like: in any order
      in whichever order you choose: in any order
      in whichever order you like: in any order
      in whichever order you wish: in any order
      in whichever order you want: in any order
      in whichever order they choose: in any order
      in whichever order they like: in any order
      in whatever order you choose: in any order
      in whatever order you like: in any order
      in whatever order you wish: in any order
      in whatever order you want: in any order
      in whatever order they choose: in any order
      in whatever order they like: in any order
      in the same order: ""
      in either direction: ""
      in any direction: ""
      in the direction of your choice: ""
      in turn order: ""
      in turn: ""
      ", beginning with you,": ""
      ", starting with you,": ""
      ", including you,": ""
      in place of: instead of
      you are on your own: you are alone
      while it is in play: while this is in play
      rather than: instead of
      ", face down": face down
      ", face up": face up
      all of the: all the
      ", each of which must cost": costing
      ", each costing": costing
      that must cost: costing
      you are standing: you are
      you stand in: you are in
      in an order of your choice: in any order
      in the order of your choice: in any order
      any or all of: any number of
      you named it: it is the named card
      you guessed correctly: it is the named card
      you guessed right: it is the named card
      it matches: it is the named card
      at the start of each of your turns for the rest of the game: at the start of each of your turns
      in your hand, reveal it: in your hand, reveal your hand
      in hand, reveal it: in hand, reveal your hand
      different cards: differently named cards
      one copy of each differently named: each differently named
      one of each differently named: each differently named
      you may play this card only: play only
      you may play this only: play only
      you can play this only: play only
      play this card only: play only
      play this only: play only
      you may only play this card: play only
      you may only play this: play only
      you can only play this card: play only
      you can only play this: play only
      reveal this from your hand and discard it: discard this from your hand
      reveal this card from your hand and discard it: discard this from your hand
      reveal and discard this: discard this

    classes:
      trash: {words: [trash, destroy, banish, exile, scrap]}
      add: {words: [add, put, place]}
      share_out: {words: [add, distribute, split, divide, spread]}
      remove: {words: [remove, clear]}
      destroy: {words: [destroy, eliminate, kill, defeat]}
      move: {words: [move, go, travel, send]}
      spend: {words: [spend, pay]}
      gain: {words: [gain, get, receive]}
      use: {words: [use, play, activate]}
      ready: {words: [ready, refresh, untap]}
      recharge: {words: [recharge, refill]}
      look: {words: [look, peek]}
      swap: {words: [swap, trade, exchange]}
      more: {words: [more, extra, additional]}
      adjacent: {words: [adjacent, neighbouring, neighboring]}
      teammate: {words: [teammate, ally, allies]}
      to: {words: [to, into, onto]}
      in: {words: [in, at]}
      put_in: {words: [to, into, onto, in, "on", at], after: [add, put, place]}
      take_from: {words: [from, in, at], after: [remove, clear]}

    past:
      {buy: [bought], deal: [dealt], draw: [drew, drawn], get: [got, gotten], give: [gave, given],
       choose: [chose, chosen], keep: [kept], make: [made], see: [saw, seen], set: [set], show: [shown],
       lose: [lost], pay: [paid], put: [put], sell: [sold], send: [sent], sink: [sank, sunk], spend: [spent],
       steal: [stole, stolen], take: [took, taken]}

  # What an error says when a sentence stumbles at these words. This part is not frozen.
  advice:
    instead:
      words: [instead, instead of, would]
      say: >-
        Write "A. If ..., B instead." for one of the card's own steps, or "If you would ..., B instead." for
        what the game does. For any other rule, write a hook.
    equal_to:
      words: [as many, as much]
      say: 'Write "... equal to the number of ...", or "that many" for how much the step before did.'
    more_than:
      words: [more/fewer/less/greater than, than]
      say: >-
        Compare with a number: "2 or more", "fewer than 2" or "exactly 2". Two counts are compared only in a test:
        "If ... has more A than B" or "If there are fewer A in ... than B in ...".
    whose:
      words: [whose, whichever, where]
      say: 'Narrow a noun with "with", "in" or "other than". Or write "Choose ... ." and test it with "If it ...,".'
    denied:
      words: [not, never, isn't, aren't, doesn't, don't]
      say: 'For the opposite of a test, write "A unless ...". To forbid something, write "You can''t ... this turn."'
    ordinal:
      words: [the first/second/third/last]
      say: 'Write "The first time ... each turn, ...", or count: "If you have ... 2 or more ... this turn, ...".'
    as_if:
      words: [as if/though, count(s) as, treat(s)]
      say: 'Card text cannot pretend. Write what happens, step by step.'
    until: {words: until, say: 'After "until" can come a time, such as "your next turn". To repeat a step, write "Up to 3 times, ...".'}
    game_end:
      words: [end of the game]
      say: Nothing is played once the game is over. Say what the card is worth, or use another moment.

  # What a player is asked. {card} is the card's name, and the other slots quote its text.
  prompts:
    may: "{card}: {effect}?"
    or: "{card}: choose one."
    pick: "{card}: {effect}. Which {noun}?"
    amount: "{card}: {effect}. How many?"
