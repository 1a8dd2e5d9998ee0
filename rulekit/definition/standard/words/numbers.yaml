# What can be said of numbers and truths.

holding:  # A player's number, such as coins.
  rules:
    gain:
      reads:
        - gain/take/collect/score/earn {amount} (more) $name (token)
        - (get/gain/take) + {amount} $name (token)
      marks: direct
      takes: {amount: number}
      gives: number
      do: |
        OF(YOU) += amount
        return amount
    bare_gain:
      reads: "{amount} $name"
      marks: [bare, passing]
      takes: {amount: number}
      gives: number
      do: return gain(amount)
    lose:
      reads: ["lose {amount} $name (token)", "- {amount} $name"]
      marks: direct
      takes: {amount: number}
      gives: number
      do: |
        let lost = max(0, min(amount, OF(YOU)))
        OF(YOU) -= lost
        return lost
    lose_all:
      reads: lose/spend all (of) (your) (remaining) $name
      marks: passing
      gives: number
      do: return lose(OF(YOU))
    pay:
      only: open
      reads: pay {amount} (unused) $name (token)
      reads_as: price
      takes: {amount: number}
      gives: truth
      do: return OF(YOU) >= amount and lose(amount) >= amount
    pay_bare:
      only: [open, currency]
      reads: pay {amount}
      reads_as: price
      marks: passing
      takes: {amount: number}
      gives: truth
      do: return pay(amount)
    hand_over:
      only: open
      takes: {amount: number, giver: PLAYER, taker: PLAYER}
      gives: number
      marks: direct
      do: |
        let given = max(0, min(amount, OF(giver)))
        OF(giver) -= given
        OF(taker) += given
        return given
    give:
      reads: ["give/pay/pass {amount} $name to {player}", "give/pay {player} {amount} $name"]
      takes: {amount: number, player: PLAYER}
      gives: number
      do: return hand_over(amount, YOU, player)
    steal:
      reads: steal/take {amount} $name from {player}
      takes: {amount: number, player: PLAYER}
      gives: number
      do: return hand_over(amount, player, YOU)
    doubled:
      only: open
      reads: double your $name
      marks: passing
      gives: number
      do: return gain(OF(YOU))
    yours:
      only: open
      reads:
        - (your) (unused/unspent/remaining) $name (token)
        - (unused/unspent) $name (token) you have (left)
        - $name left/remaining
      reads_as: noun
      marks: rare
      gives: number
      is: OF(YOU)
    richer:
      only: open
      reads: "{among} with more $name than {player}"
      takes: {among: list of PLAYER, player: PLAYER}
      gives: list of PLAYER
      is: each one in among where OF(one) > OF(player)
    poorer:
      only: open
      reads: "{among} with fewer/less $name than {player}"
      takes: {among: list of PLAYER, player: PLAYER}
      gives: list of PLAYER
      is: each one in among where OF(one) < OF(player)
    theirs:
      only: open
      reads: ["$name of {player}", "$name held by {player}"]
      part: $name (token)
      reads_as: noun
      takes: {player: PLAYER}
      gives: number
      is: OF(player)

total:  # A number of the whole game, such as a pot.
  rules:
    add:
      reads: ["add {amount} to the $name", "increase/raise/advance the $name by {amount}"]
      marks: direct
      takes: {amount: number}
      gives: number
      do: |
        VALUE += amount
        return amount
    remove:
      reads: ["remove/subtract {amount} from the $name", "reduce/decrease/lower the $name by {amount}"]
      marks: direct
      takes: {amount: number}
      gives: number
      do: |
        let removed = max(0, min(amount, VALUE))
        VALUE -= removed
        return removed
    value:
      only: open
      reads: the (current) $name (number)
      gives: number
      is: VALUE

counter:  # A thing's number, such as the apples on a tree.
  rules:
    add:
      reads:
        - add {amount} (more) $name (token/cube) to {place}
        - add {amount} (more) $name (token/cube) on {place}
        - "{place} gain(s) {amount} (more) $name"
        - give {place} {amount} $name
        - + {amount} $name to/in/on {place}
        - gain/generate/create {amount} (more) $name in/on {place}
      marks: direct
      twice: anew
      takes: {amount: number, place: KIND}
      gives: number
      do: |
        place.VARIABLE += amount
        return amount
    bare_add:
      reads: "{amount} $name to/in/on {place}"
      marks: [bare, passing]
      takes: {amount: number, place: KIND}
      gives: number
      do: return add(amount, place)
    remove:
      reads:
        - remove {amount} (more) $name (token/cube) from/in/on/off {place}
        - "{place} lose(s) {amount} (more) $name"
        - "- {amount} $name from/in/on {place}"
        - take {amount} $name (token/cube) off {place}
      marks: direct
      twice: anew
      takes: {amount: number, place: KIND}
      gives: number
      do: |
        let removed = max(0, min(amount, place.VARIABLE))
        place.VARIABLE -= removed
        return removed
    pay:
      only: open
      reads: pay {amount} $name from/in {place}
      reads_as: price
      takes: {amount: number, place: KIND}
      gives: truth
      do: return place.VARIABLE >= amount and remove(amount, place) >= amount
    remove_all:
      reads:
        - remove all/every (of) (the) $name (token/cube) from/in/on {place}
        - "{place} lose(s) all (of) (its) $name"
        - clear {place} of (all) $name
      marks: passing
      takes: {place: KIND}
      gives: number
      do: return remove(place.VARIABLE, place)
    shift:
      reads:
        - move/transfer/shift/push/pull {amount} $name (token/cube) from/in {origin} to {place}
        - move/transfer/shift/push/pull {amount} $name (token/cube) to {place} from {origin}
        - take {amount} $name from {origin} and put/place/add it/them in/to {place}
      marks: direct
      twice: anew
      takes: {amount: number, origin: KIND, place: KIND}
      gives: number
      do: |
        if origin is place: return 0
        let moved = max(0, min(amount, origin.VARIABLE))
        origin.VARIABLE -= moved
        place.VARIABLE += moved
        return moved
    shift_all:
      reads:
        - move/transfer/shift/push/pull/gather/collect all (the) $name from/in {origin} to/in {place}
        - gather/collect/take all (the) $name from/in {origin} and put/place/move it/them in/to {place}
      marks: passing
      takes: {origin: KIND, place: KIND}
      gives: number
      do: return shift(origin.VARIABLE, origin, place)
    doubled:
      reads: double the (amount/number) (of) $name in/on {place}
      marks: passing
      takes: {place: KIND}
      gives: number
      do: return add(place.VARIABLE, place)
    trade:
      reads: swap/switch (all) (the) $name in/on {origin} with/and/for (the) ($name) in/on {place}
      marks: passing
      takes: {origin: KIND, place: KIND}
      do: |
        let lead = origin.VARIABLE - place.VARIABLE
        if lead > 0: shift(lead, origin, place)
        else: shift(0 - lead, place, origin)
    fill:
      reads: ["add $name to {place} until it has {amount}", "fill/bring/top {place} (up) to {amount} $name"]
      marks: passing
      takes: {place: KIND, amount: number}
      gives: number
      do: return add(max(0, amount - place.VARIABLE), place)
    add_here:
      only: here
      reads: ["add/gain/generate {amount} (more) $name (token/cube)", "+ {amount} $name"]
      marks: [rare, passing, assumes]
      takes: {amount: number}
      gives: number
      do: return add(amount, HERE)
    pull_here:
      only: here
      reads: pull/draw/steal/take/siphon {amount} $name (token/cube) from {origin}
      marks: [rare, passing]
      takes: {amount: number, origin: KIND}
      gives: number
      do: return shift(amount, origin, HERE)
    send_away:
      only: here
      reads: move/transfer/shift/push/send {amount} $name (token/cube) to {place}
      marks: [rare, passing]
      takes: {amount: number, place: KIND}
      gives: number
      do: return shift(amount, HERE, place)
    remove_here:
      only: here
      reads: ["remove/lose {amount} (more) $name (token/cube)", "- {amount} $name"]
      marks: [rare, passing, assumes]
      takes: {amount: number}
      gives: number
      do: return remove(amount, HERE)
    held:
      only: open
      reads: $name (token/cube) in/on {place}
      reads_as: noun
      takes: {place: KIND}
      gives: number
      is: place.VARIABLE
    fuller:
      only: open
      reads: "{among} with more $name than {place}"
      takes: {among: list of KIND, place: KIND}
      gives: list of KIND
      is: each one in among where one.VARIABLE > place.VARIABLE
    emptier:
      only: open
      reads: "{among} with fewer/less $name than {place}"
      takes: {among: list of KIND, place: KIND}
      gives: list of KIND
      is: each one in among where one.VARIABLE < place.VARIABLE
    held_anywhere:
      only: [open, not held]
      reads: [$name on the board/map, $name in play]
      reads_as: noun
      gives: number
      is: sum(each place in every KIND giving place.VARIABLE)

truth:  # A thing's variable or field that is true or false.
  rules:
    those:
      reads: ["$name {among}", "{among} that is $name"]
      takes: {among: list of KIND}
      gives: list of KIND
      is: each thing in among where thing.VARIABLE
    others:
      reads: ["non $name {among}", "$opposite {among}", "{among} that is not $name"]
      takes: {among: list of KIND}
      gives: list of KIND
      is: each thing in among where not thing.VARIABLE
    holds:
      reads: "{thing} is (still/already) $name"
      takes: {thing: KIND}
      gives: truth
      is: thing.VARIABLE
    fails:
      reads: ["{thing} is not $name", "{thing} is (still/already) $opposite"]
      takes: {thing: KIND}
      gives: truth
      is: not thing.VARIABLE
    make:
      only: changes
      reads: ["$verb {thing}", "make {thing} $name", "{thing} become(s) $name"]
      marks: direct
      takes: {thing: KIND}
      gives: truth
      do: |
        if thing.VARIABLE: return false
        thing.VARIABLE = true
        return true
    unmake:
      only: changes
      reads: ["$undo {thing}", "make {thing} $opposite", "{thing} become(s) $opposite", "{thing} is no longer $name"]
      marks: direct
      takes: {thing: KIND}
      gives: truth
      do: |
        if not thing.VARIABLE: return false
        thing.VARIABLE = false
        return true
