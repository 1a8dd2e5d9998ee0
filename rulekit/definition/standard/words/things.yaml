# What can be said of kinds and their fields.

kind:
  rules:
    any_of:
      only: not players
      reads: $kind
      marks: placeless
      gives: list of KIND
      is: every KIND
    one:
      only: widest
      reads: "1"
      marks: [placeless, rare, stands_in]
      gives: list of KIND
      is: every KIND
    other:
      only: widest
      reads: other {among}
      takes: {among: list of KIND, this: KIND}
      gives: list of KIND
      is: among - [this]
    copy:
      only: widest
      reads:
        - (other) copy/copies of {card}
        - card(s) with the same name as {card}
      marks: placeless
      takes: {card: KIND}
      gives: list of KIND
      is: copies(card)
    alike:
      only: widest
      reads: ["{cards} have/had/share the same name", "{cards} are the same (card)", "{cards} match"]
      takes: {cards: list of KIND}
      gives: truth
      is: count(cards) > 1 and (all card in cards satisfy card in copies(first(cards)))
    all_unlike:
      only: widest
      reads: "{cards} are all differently named"
      takes: {cards: list of KIND}
      gives: truth
      is: count(unlike(cards)) is count(cards)
    unlike:
      only: widest
      reads: ["differently named {among}", "{among} with different names", "unique {among}"]
      marks: ranks
      takes: {among: list of KIND}
      gives: list of KIND
      is: each card in among where card is first(each twin in among where twin in copies(card))
    reveal:
      only: widest
      reads:
        - reveal {cards}
        - reveal/show {cards} to everyone/everybody
        - reveal/show {cards} to all (the) (other) $player
        - show everyone/everybody {cards}
        - turn/flip up/over {cards}
        - turn {cards} face up
        - flip {cards}
      marks: shows
      takes: {cards: list of KIND}
      do: show cards to everyone
    look:
      only: widest
      reads: ["look at/through {cards}", "see/view/examine/inspect {cards}"]
      marks: shows
      takes: {cards: list of KIND}
      do: show cards to me
    show_to:
      only: widest
      reads: ["show {player} {cards}", "show/reveal {cards} to {player}", "let {player} see {cards}", "let {player} look at {cards}"]
      marks: shows
      takes: {cards: list of KIND, player: PLAYER}
      do: show cards to SEAT(player)
    none_to_show:
      only: widest
      reads:
        - announce/say/tell/declare/state (you/that) (that) they have none
        - say/announce so
      marks: [fallback, passing]
      do: return

amount:  # A field that is a number, such as a cost.
  rules:
    value:
      reads:
        - "{thing}'s $name"
        - the $name of {thing}
        - "{thing}'s $name in $unit"
        - what {thing} $name
      takes: {thing: KIND}
      gives: number
      is: thing.FIELD
    total:
      reads: ["the total $name of {things}", "{things}'s total $name"]
      takes: {things: list of KIND}
      gives: number
      is: sum(each thing in things giving value(thing))
    tally:
      reads: ["(1) $unit (that) {thing} $name", "(1) $unit of {thing}'s $name"]
      reads_as: noun
      takes: {thing: KIND}
      gives: number
      is: value(thing)
    at_most:
      reads:
        - "{among} $doing up to {amount} ($unit)"
        - "{among} $doing {amount} ($unit) or less/fewer"
        - "{among} $doing at most {amount} ($unit)"
        - "{among} $doing no more than {amount} ($unit)"
        - "{among} with (a) $name (of) {amount} ($unit) or less/lower"
        - "{among} with (a) $name (of) up to {amount} ($unit)"
      takes: {among: list of KIND, amount: number}
      gives: list of KIND
      is: each thing in among where value(thing) <= amount
    at_least:
      reads:
        - "{among} $doing {amount} ($unit) or more"
        - "{among} $doing at least {amount} ($unit)"
        - "{among} with (a) $name (of) {amount} ($unit) or more/higher"
      takes: {among: list of KIND, amount: number}
      gives: list of KIND
      is: each thing in among where value(thing) >= amount
    exactly:
      reads: ["{among} $doing (exactly) {amount} ($unit)", "{among} with (a) $name (of) (exactly) {amount} ($unit)"]
      takes: {among: list of KIND, amount: number}
      gives: list of KIND
      is: each thing in among where value(thing) is amount
    below:
      reads: "{among} $doing less than {amount} ($unit)"
      takes: {among: list of KIND, amount: number}
      gives: list of KIND
      is: each thing in among where value(thing) < amount
    above:
      reads: "{among} $doing more than {amount} ($unit)"
      takes: {among: list of KIND, amount: number}
      gives: list of KIND
      is: each thing in among where value(thing) > amount
    between:
      reads:
        - "{among} $doing (from) {low} ($unit) to/-/– {high} ($unit)"
        - "{among} $doing between {low} ($unit) and {high} ($unit)"
      takes: {among: list of KIND, low: number, high: number}
      gives: list of KIND
      is: each thing in among where value(thing) >= low and value(thing) <= high
    either:
      reads: "{among} $doing (exactly) {low} ($unit) or {high} ($unit)"
      takes: {among: list of KIND, low: number, high: number}
      gives: list of KIND
      is: each thing in among where value(thing) in [low, high]
    up_to_more:
      reads:
        - "{among} $doing up to {amount} ($unit) more than {other}"
        - "{among} $doing up to {amount} ($unit) more"
        - "{among} $doing at most {amount} ($unit) more than {other}"
        - "{among} $doing no more than {amount} ($unit) more than {other}"
      marks: refers
      takes: {among: list of KIND, amount: number, other: KIND}
      gives: list of KIND
      is: each thing in among where value(thing) <= value(other) + amount
    exactly_more:
      reads: ["{among} $doing (exactly) {amount} ($unit) more than {other}", "{among} $doing exactly {amount} ($unit) more"]
      marks: refers
      takes: {among: list of KIND, amount: number, other: KIND}
      gives: list of KIND
      is: each thing in among where value(thing) is value(other) + amount
    exactly_less:
      reads: "{among} $doing (exactly) {amount} ($unit) less than {other}"
      takes: {among: list of KIND, amount: number, other: KIND}
      gives: list of KIND
      is: each thing in among where value(thing) is value(other) - amount
    less:
      reads: ["{among} $doing less than {other}", "{among} with (a) lower $name than {other}", "{among} $doing less", "cheaper {among}", "{among} (that) (is) cheaper than {other}"]
      marks: refers
      takes: {among: list of KIND, other: KIND}
      gives: list of KIND
      is: each thing in among where value(thing) < value(other)
    more:
      reads: ["{among} $doing more than {other}", "{among} with (a) higher $name than {other}"]
      takes: {among: list of KIND, other: KIND}
      gives: list of KIND
      is: each thing in among where value(thing) > value(other)
    no_more:
      reads: ["{among} $doing no more than {other}", "{among} $doing up to as much as {other}"]
      takes: {among: list of KIND, other: KIND}
      gives: list of KIND
      is: each thing in among where value(thing) <= value(other)
    same:
      reads: ["{among} with/of the same $name as {other}", "{among} $doing (exactly) the same as {other}", "{among} with/of the same $name", "{among} $doing the same"]
      marks: refers
      takes: {among: list of KIND, other: KIND}
      gives: list of KIND
      is: each thing in among where value(thing) is value(other)
    highest:
      reads: ["{among} with the highest/greatest $name", "highest $name/$doing {among}", "{among} $doing the most"]
      marks: ranks
      takes: {among: list of KIND}
      gives: list of KIND
      is: each thing in among with highest value(thing)
    lowest:
      reads: ["{among} with the lowest $name", "lowest $name/$doing {among}", "{among} $doing the least"]
      marks: ranks
      takes: {among: list of KIND}
      gives: list of KIND
      is: each thing in among with lowest value(thing)
    cheaper:
      reads:
        - "{thing} (everywhere) $name (you) {amount} ($unit) less"
        - "{thing} (everywhere) $name {amount} ($unit) less , (but) not less than 0 $unit"
        - "{thing} $name {amount} ($unit) less to buy"
      adjusts: value
      describes: thing
      marks: backed
      takes: {thing: KIND, amount: number, result: number}
      gives: number
      is: max(0, result - amount)
    dearer:
      reads: "{thing} $name (you) {amount} ($unit) more (to) (buy)"
      adjusts: value
      describes: thing
      marks: backed
      takes: {thing: KIND, amount: number, result: number}
      gives: number
      is: result + amount
    is_at_least:
      reads: ["{thing} $name {amount} ($unit) or more", "{thing} $name at least {amount} ($unit)"]
      takes: {thing: KIND, amount: number}
      gives: truth
      is: value(thing) >= amount
    is_at_most:
      reads: ["{thing} $name {amount} ($unit) or less", "{thing} $name up/at to/most {amount} ($unit)"]
      takes: {thing: KIND, amount: number}
      gives: truth
      is: value(thing) <= amount
    is_exactly:
      reads: "{thing} $name (exactly) {amount} ($unit)"
      takes: {thing: KIND, amount: number}
      gives: truth
      is: value(thing) is amount
    is_above:
      reads: "{thing} $name more than {amount} ($unit)"
      takes: {thing: KIND, amount: number}
      gives: truth
      is: value(thing) > amount
    is_below:
      reads: "{thing} $name less than {amount} ($unit)"
      takes: {thing: KIND, amount: number}
      gives: truth
      is: value(thing) < amount

field:  # Any other field, such as a suit.
  rules:
    shared:
      only: not several
      takes: {thing: KIND, other: KIND}
      gives: truth
      reads: ["{thing} share(s) a/the $name with {other}", "{thing} has/is (of) the same $name as {other}"]
      is: thing.FIELD is other.FIELD
    overlaps:
      only: several
      takes: {thing: KIND, other: KIND}
      gives: truth
      reads: "{thing} share(s) a $name with {other}"
      is: any value in thing.FIELD where value in other.FIELD
    same:
      reads: ["{among} of/with the same $name as {other}", "{among} sharing a $name with {other}", "{among} of {other}'s $name", "{among} of/with the same $name"]
      marks: refers
      takes: {among: list of KIND, other: KIND}
      gives: list of KIND
      is: each thing in among where shared(thing, other)
    overlapping:
      reads: ["{among} of/with the same $name as {other}", "{among} sharing a $name with {other}"]
      takes: {among: list of KIND, other: KIND}
      gives: list of KIND
      is: each thing in among where overlaps(thing, other)
    of_sort:
      only: not several
      reads: "{among} of {sort}"
      takes: {among: list of KIND, sort: SORT}
      gives: list of KIND
      is: each thing in among where thing.FIELD is sort
    is_of_sort:
      only: not several
      reads: "{thing} is of {sort}"
      takes: {thing: KIND, sort: SORT}
      gives: truth
      is: thing.FIELD is sort
    among_sorts:
      only: several
      reads: "{among} of {sort}"
      takes: {among: list of KIND, sort: SORT}
      gives: list of KIND
      is: each thing in among where sort in thing.FIELD
    has_sort:
      only: several
      reads: "{thing} is of {sort}"
      takes: {thing: KIND, sort: SORT}
      gives: truth
      is: sort in thing.FIELD
    how_many:
      only: several
      reads: ["$name (that) {thing} has", "$name of/on {thing}"]
      reads_as: noun
      takes: {thing: KIND}
      gives: number
      is: count(thing.FIELD)
    variety:
      only: not several
      reads: (different) $name among/in {things}
      reads_as: noun
      marks: takes_things
      takes: {things: list of KIND}
      gives: number
      is: count(distinct(each thing in things giving thing.FIELD))

value:  # One value of such a field, such as hearts.
  rules:
    those:
      reads: $name {among}
      takes: {among: list of KIND}
      gives: list of KIND
      is: each thing in among where HAS_VALUE(thing)
    others:
      reads: non $name {among}
      takes: {among: list of KIND}
      gives: list of KIND
      is: each thing in among where not HAS_VALUE(thing)
    alone:
      reads: $name
      marks: [placeless, rare]
      takes: {among: list of KIND}
      gives: list of KIND
      is: those(among)
    others_alone:
      reads: non $name
      marks: [placeless, rare]
      takes: {among: list of KIND}
      gives: list of KIND
      is: others(among)
