# What "rulekit cards --phrases" teaches, in this order. Each example is tried until the game accepts one.
# {braces} take the game's own words, [...] is a step done to that thing, and <...> a step with that number.

roles:  # For a rule's phrase, which stands in for {it}.
  action: ["{it}.", "{look}. {it}.", "[a {noun}], or {it}.", "Whenever {trigger}, {it}."]
  noun: ["[a {it}].", "For each {it}, {step}.", "Choose a {noun}. [a {it}]."]
  tally: ["<equal to the number of {its}>.", "For each {it}, {step}."]
  value: ["[{it}].", "{it} may {step}."]
  values: ["[{it}].", "{it} may {step}."]
  zone: "[{it}]."
  source: ["For each {kind} in {it}, {step}.", "[a {kind} from {it}]."]
  number: ["<equal to {it}>.", "If {it} is 2 or more, {step}."]
  test: ["If {it}, {step}.", "[a {noun}]. If {it}, {step}."]
  trigger: ["This turn, whenever {it}, {step}.", "Whenever {it}, {step}."]
  would: "This turn, if {it}, {other} instead."
  change: ["This turn, {it}.", "{it}."]
  moment: "At {it}, {step}."
  fact: ["{it}. {step}.", "{it}."]

topics:  # The heading for the phrases that come of each sort of declaration.
  Numbers that players and things have: [holding, counter, total]
  Hands, decks and other zones: [zone]
  Kinds of thing, and what they are like: [kind, truth, value, field, amount]
  Places and moving: [board, piece, site, marker]
  Players: [players]
  Turns and phases: [turn, phase]
  Costs, dice and the game's numbers: [action, die, setting]

lessons:
  One step after another:
    and: "{step} and {other}."
    then: "{step}, then {other}."
    comma: "{step}, {other} and {third}."
    afterwards: "{step}. Then {other}."
    must: "You must {step}."
    if_able: "[a {noun}], if you can."

  The player decides:
    may: "You may {step}."
    or: "{step} or {other}."
    or_else: "{step} and {other}, or {third}."
    either: "Either {step} or {other}."
    and_or: "{step} and/or {other}."
    modes: "Choose two different: {step}; {other}; {third}."
    ways: "Choose one: {step}; {other}; {third}."
    any_order: "Choose two: {step}; {other}; {third}. Resolve them in any order."
    price: "You may [a {noun}] to {step}."
    choose: "Choose a {noun}. [it]."
    search: "Search {zone} for a {kind} and [it]."
    guess: "Name a {kind}. If you have the named {kind}, {step}."

  Conditions:
    if: "If {test}, {step}."
    if_bare: "{test}? {step}."
    if_else: "If {test}, {step}; otherwise, {other}."
    only_if: "{step} if {test}."
    unless: "{step} unless {test}."
    otherwise: "If {test}, {step}. Otherwise, {other}."
    if_done: "You may [a {noun}]. If you do, {step}."
    if_not_done: "You may [a {noun}]. If you don't, {step}."
    instead: "{step}. If {test}, {other} instead."
    amount_instead: "<1>. If {test}, {verb} 3 instead."
    other_amount: "<1>, or 3 if {test}."

  Tests:
    there_is: "If there is a {counted}, {step}."
    there_is_no: "If there are no {counteds}, {step}."
    there_are_at_least: "If there are 2 or more {counteds}, {step}."
    there_are_at_most: "If there are at most 2 {counteds}, {step}."
    there_are_exactly: "If there are exactly 2 {counteds}, {step}."
    there_are_more_than: "If there are more than 2 {counteds}, {step}."
    there_are_fewer_than: "If there are fewer than 2 {counteds}, {step}."
    there_are_more: "If there are more {counteds} than {tallies}, {step}."
    there_are_fewer: "If there are fewer {counteds} than {tallies}, {step}."
    has: "If {holder} has a {part}, {step}."
    has_no: "If {holder} has no {parts}, {step}."
    has_at_least: "If {holder} has 2 or more {parts}, {step}."
    has_at_most: "If {holder} has at most 2 {parts}, {step}."
    has_exactly: "If {holder} has exactly 2 {parts}, {step}."
    has_more_than: "If {holder} has more than 2 {parts}, {step}."
    has_fewer_than: "If {holder} has fewer than 2 {parts}, {step}."
    has_more: "Choose a {noun}. If that {kind} has more {parts} than {holder}, {step}."
    has_fewer: "Choose a {noun}. If that {kind} has fewer {parts} than {holder}, {step}."
    at_least: "If the number of {counteds} is 2 or more, {step}."
    no_more_than: "If the number of {counteds} is at most 2, {step}."
    is: "[a {noun}]. If it is {name}, {step}."
    is_not: "[a {noun}]. If it is not {name}, {step}."
    both_hold: "If {test} and there are no {tallies}, {step}."
    either_holds: "If {test} or there are no {tallies}, {step}."

  Repeating:
    for_each: "For each {counted}, {step}."
    per: "{step} for each {counted}."
    batch: "{step} for every 2 {counteds}."
    for_each_one: "[up to 2 {nouns}]. For each, {step}."
    per_one: "[up to 2 {nouns}]. {step} for each."
    twice: "{step} twice."
    times: "{step} 3 times."
    repeat: "Up to 3 times, {step}."
    do_times: "{step}. Do this 3 times."
    again: "{step}. If {test}, do this again."

  Amounts:
    one: "<a>."
    at_most: "<up to 3>."
    one_or_other: "<1 or 2>."
    number_of: "<equal to the number of {counteds}>."
    equal_to: "<equal to the number of {counteds}>."
    plus: "<equal to the number of {counteds} plus 1>."
    minus: "<equal to the number of {counteds} minus 1>."
    double: "<equal to twice the number of {counteds}>."
    half: "<equal to half the number of {counteds}, rounded down>."
    half_up: "<equal to half the number of {counteds}, rounded up>."
    capped: "<1> for each {counted}, max 4."

  Dice:
    on_face: "{roll}. On a 6, {step}."
    faces: "{roll}. 1-3: {step}. 4-6: {other}."
    two_faces: "{roll}. On a 1 or 2, {step}."
    face_or_more: "{roll}. On a 4 or more, {step}."
    face_or_less: "{roll}. On a 3 or less, {step}."
    even: "{roll}. On an even number, {step}."
    odd: "{roll}. On an odd number, {step}."
    rolled: "{roll}. If you roll a 6, {step}."

  Picking things:
    a: "[a {noun}]."
    random: "[a random {noun}]."
    several_random: "[2 random {nouns}]."
    at_random: "[a {noun}] at random."
    each: "[each {noun}]."
    all: "[all {nouns}]."
    exactly: "[2 {nouns}]."
    up_to: "[up to 2 {nouns}]."
    any_number: "[any number of {nouns}]."
    one_of: "[{name} or {second_name}]."
    both: "[{name} and {second_name}]."
    named: "[{name}]."
    either_noun: "[{name} or {second_name} from {zone}]."
    this: ["[this {kind}].", "Whenever {trigger}, [this {kind}]."]
    from: "[a {kind} from {zone}]."
    whole: "[{zone}]."
    all_owned: "{step} for each {kind} you have."
    anywhere: "[a {kind} anywhere]."

  Narrowing a noun:
    with: "[a {noun} with a {part}]."
    with_no: "[a {noun} with no {parts}]."
    with_at_least: "[a {noun} with 2 or more {parts}]."
    with_at_most: "[a {noun} with at most 2 {parts}]."
    with_exactly: "[a {noun} with exactly 2 {parts}]."
    with_more_than: "[a {noun} with more than 2 {parts}]."
    with_fewer_than: "[a {noun} with fewer than 2 {parts}]."
    with_most: "[the {noun} with the most {parts}]."
    with_fewest: "[the {noun} with the fewest {parts}]."
    except: "[a {noun} other than {name}]."

  Referring back:
    it: "Choose a {noun}. [it]."
    that: "Choose a {noun}. [that {kind}]."
    there: "Choose a {place}. [there]."
    chosen: "Choose a {noun}. [the chosen {kind}]."
    them: "Choose 2 {nouns}. [them]."
    those: "Choose 2 {nouns}. [those {kinds}]."
    of_them: "Choose 2 {nouns}. [one of them]."
    of_those: "Choose 2 {nouns}. [one of those {kinds}]."
    from_them: "{look}. [{name} from among them]."
    rest: "{look}. [one of them] and put the rest back."
    that_many: "[up to 2 {nouns}]. <that many>."
    this_way: "[up to 2 {nouns}]. {step} for each {kind} {done} this way."
    you_did: "[up to 2 {nouns}]. If you {done} 2 or more, {step}."
    you_did_to: "[up to 2 {nouns}]. If you {done} {name} this way, {step}."
    have_done: "If you have {done} 2 or more {kinds} this turn, {step}."
    have_not_done: "If you have not {done} a {kind} this turn, {step}."
    times_done: "{step} for each {kind} you have {done} this turn."

  Other players:
    subject: ["Each other player may {step}.", "Each player may {step}."]
    they: "Choose another player. They may {step}."
    their: "Choose another player. [a random {kind} from their {hand}]."
    possessive: "[a random {kind} from another player's {hand}]."
    choice_of: "Choose another player. [a {kind} of their choice from their {hand}]."
    their_choice: "Each other player must {step} or {other}, their choice."
    those_who_dont: "Each other player may [a {noun}]. Anyone who doesn't must {step}."

  Text that waits:
    whenever: "Whenever {trigger}, {step}."
    once_a_turn: "Once a turn, when {trigger}, {step}."
    once_a_game: "Once a game, when {trigger}, {step}."
    first_time: "The first time {trigger} each turn, {step}."
    whenever_this_turn: "This turn, whenever {trigger}, {step}."
    next_time: "The next time {trigger} this turn, {step}."
    at_moment: "At the start of your next turn, {step}."
    now_and_then: "Now and at the start of your next turn, {step}."
    until_next_turn: "Until your next turn, whenever {trigger}, {step}."
    next_turn: "Next turn, {step}."
    rest_of_game: "For the rest of the game, whenever {trigger}, {step}."
    this_turn: "This turn, {change}."
    while: "While {test}, {change}."

  Powers, reactions and when a card is played:
    power: "During your turn, you may [a {noun}] to {step}."
    turn_power: "Once per turn, you may {step}."
    game_power: "Once per game, you may {step}."
    while_here: "While this is in your hand, whenever {trigger}, you may reveal this to {step}."
    play_to: "Play this when {trigger} to {step}."
    play_only_if: "Play only if {test}. {step}."
