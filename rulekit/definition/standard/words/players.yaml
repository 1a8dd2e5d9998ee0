# What can be said of the players, their turns, and the game's actions, dice and numbers.
# docs/architecture.md explains how these templates are filled in.
players:
  rules:
    clockwise:
      takes: {player: PLAYER, steps: number}
      gives: PLAYER
      is: PLAYERS[(position(player, PLAYERS) - 1 + steps + count(PLAYERS)) mod count(PLAYERS) + 1]
    others:
      reads: [other $player, opponent/rival, opposing/enemy $player]
      gives: list of PLAYER
      is: each step in 1..(count(PLAYERS) - 1) giving clockwise(YOU, step)
    all_players:
      reads: $player
      gives: list of PLAYER
      is: "[YOU] + others"
    everybody:
      reads: everyone/everybody
      reads_as: value
      gives: list of PLAYER
      is: all_players
    everybody_else:
      reads: everyone/everybody else
      reads_as: value
      marks: rare
      gives: list of PLAYER
      is: others
    left:
      reads:
        - (the) $player/opponent/person to/on your left
        - the next $player
        - your left (hand) neighbour/neighbor/opponent/$player
      gives: PLAYER
      is: clockwise(YOU, 1)
    right:
      reads:
        - (the) $player/opponent/person to/on your right
        - the previous $player
        - your right (hand) neighbour/neighbor/opponent/$player
      gives: PLAYER
      is: clockwise(YOU, -1)
    beside:
      reads: [neighbour/neighbor, $player beside you, $player next to you]
      marks: rare
      gives: list of PLAYER
      is: distinct([left, right]) - [YOU]
    tally_up:
      reads: note {amount}
      marks: [passing, rare]
      takes: {amount: number}
      gives: number
      do: return amount
    your_turn:
      only: seats
      reads: it is your turn
      gives: truth
      is: me is active
    whose_turn:
      only: seats
      reads: [the active/current $player, the $player whose turn it is]
      gives: PLAYER
      is: active

turn:
  variables:
    extra_turns: {type: list of seat}
    lost_turns: {type: list of seat}
  hooks:
    next_turn:
      adjust: turns.next
      do: |
        if active in extra_turns:
          extra_turns = less_one(extra_turns, active)
          return active
        let player = result
        while player in lost_turns:
          lost_turns = less_one(lost_turns, player)
          player = next(player)
        return player
  rules:
    less_one:
      takes: {among: list of seat, player: seat}
      gives: list of seat
      is: each index in 1..count(among) where index is not position(player, among) giving among[index]
    extra_turn:
      reads:
        - take {amount} more turn(s)
        - take {amount} more/other turn(s) after this (one/turn)
        - take {amount} other turn(s)
      takes: {amount: number}
      do: |
        repeat amount times: extra_turns += SEAT(YOU)
    skip_turn:
      reads: [skip/lose/miss your next turn, skip/lose/miss a/1 turn]
      do: lost_turns += SEAT(YOU)
    end_turn:
      reads: [end your/the turn, your turn ends]
      do: end turn
    turn_starts:
      reads_as: moment
      marks: opens
      reads: (the) start/beginning of (your) turn
      after: TURN_START
    your_turns_start:
      reads_as: moment
      marks: always
      reads: (the) start/beginning of each of your turns
      after: TURN_START
    your_turns_end:
      reads_as: moment
      marks: always
      reads: (the) end of each of your turns
      before: TURN_END
    each_turn_starts:
      reads_as: moment
      marks: always
      reads: [(the) start/beginning of each/every turn, "(the) start/beginning of each/every $player's turn"]
      after: TURN_START
    next_turn_starts:
      reads_as: moment
      marks: next
      reads: (the) start/beginning of your next turn
      after: TURN_START
    turn_ends:
      reads_as: moment
      reads: [(the) end of your turn, (the) end of (the/this) turn]
      before: TURN_END
    each_turn_ends:
      reads_as: moment
      marks: always
      reads: [(the) end of each/every turn, "(the) end of each/every $player's turn"]
      before: TURN_END
    next_turn_ends:
      reads_as: moment
      marks: next
      reads: (the) end of your next turn
      before: TURN_END
    you_start:
      whenever: [you start/begin your/a turn, your turn starts/begins]
      after: TURN_START
    you_end:
      whenever: [you end/finish your/a turn, your turn ends]
      before: TURN_END
    you_start_in:
      whenever: you start/begin your/a turn in {place}
      takes: {place: PLACE_OF_PAWN}
      gives: PLACE_OF_PAWN
      is: HERE
      after: TURN_START
    you_end_in:
      whenever: you end/finish your/a turn in {place}
      takes: {place: PLACE_OF_PAWN}
      gives: PLACE_OF_PAWN
      is: HERE
      before: TURN_END
    you_act:
      whenever: you finish an action
      after: ACTIONS

phase:
  rules:
    starts:
      reads_as: moment
      reads: [(the) start/beginning of your/the $name phase, (the) start/beginning of $name]
      before: PHASE
    next_starts:
      reads_as: moment
      marks: next
      reads: (the) start/beginning of your next $name phase
      before: PHASE
    ends:
      reads_as: moment
      reads: [(the) end of your/the $name phase, (the) end of your $name]
      after: PHASE

action:
  variables:
    taken: {type: number, resets: turn}
  hooks:
    counted: {after: PAID, do: taken += 1}
  rules:
    cheaper:
      reads:
        - (your) $name/$doing cost(s) (you) {amount} ($unit) less/fewer
        - (your) $name/$doing cost(s) (you) {amount} less/fewer $unit
        - each (of) (your) $name cost(s) {amount} ($unit) less/fewer
        - (you) pay/spend {amount} ($unit) less/fewer to $name
        - (you) pay/spend {amount} less/fewer $unit to $name
      adjusts: COST
      takes: {amount: number, result: number}
      gives: number
      is: max(0, result - amount)
    dearer:
      reads: ["(your) $name/$doing cost(s) (you) {amount} ($unit) more", "(your) $name/$doing cost(s) (you) {amount} more $unit"]
      adjusts: COST
      takes: {amount: number, result: number}
      gives: number
      is: result + amount
    priced:
      reads: (all) (your) $name/$doing cost(s) (only/exactly) {amount} ($unit)
      adjusts: COST
      takes: {amount: number}
      gives: number
      is: amount
    free:
      reads:
        - (all) (your) $name/$doing is free
        - (all) (your) $name/$doing cost(s) (you) nothing
        - (all) (your) $name/$doing cost(s) (you) no $unit
        - you (may) $name for free
      adjusts: COST
      gives: number
      is: "0"
    free_there:
      reads:
        - $name/$doing to/into {picked} is free
        - $name/$doing to/into {picked} cost(s) (you) nothing
        - $name/$doing to/into {picked} cost(s) (you) no $unit
      adjusts: COST
      describes: picked
      takes: {picked: PICK}
      gives: number
      is: "0"
    cheaper_here:
      reads:
        - (your) $name/$doing in {place} cost(s) (you) {amount} ($unit) less/fewer
        - (your) $name/$doing in {place} cost(s) (you) {amount} less/fewer $unit
      adjusts: COST
      takes: {place: PLACE_OF_PAWN, amount: number, result: number}
      gives: number
      is: max(0, result - amount) if HERE is place else result
    first_free:
      reads:
        - your/the first $name is free
        - your/the first $name (you) (make) (of) each/per turn is free
        - your/the first $name (you) (make) (of) each/per turn cost(s) (you) nothing
        - your/the first $name (you) (make) (of) each/per turn cost(s) no/0 ($unit)
      adjusts: COST
      takes: {result: number}
      gives: number
      is: 0 if taken is 0 else result
    first_cheaper:
      reads:
        - your/the first $name cost(s) {amount} ($unit) less/fewer
        - your/the first $name (you) (make) (of) each/per turn cost(s) {amount} ($unit) less/fewer
        - your/the first $name (you) (make) (of) each/per turn cost(s) {amount} less/fewer $unit
      adjusts: COST
      takes: {amount: number, result: number}
      gives: number
      is: max(0, result - amount) if taken is 0 else result
    next_free:
      reads:
        - your/the next $name is free
        - your/the next $name (you) (make/perform) this turn is free
        - your/the next $name (you) (make/perform) (this) (turn) cost(s) nothing
        - your/the next $name (you) (make/perform) this turn cost(s) no/0 ($unit)
        - your/the next $name cost(s) no/0 ($unit)
      adjusts: COST
      until: PAID
      gives: number
      is: "0"
    next_cheaper:
      reads:
        - your/the next $name cost(s) {amount} ($unit) less/fewer
        - your/the next $name (you) (make/perform) this turn cost(s) {amount} ($unit) less/fewer
        - your/the next $name (you) (make/perform) (this) (turn) cost(s) {amount} less/fewer $unit
      adjusts: COST
      until: PAID
      takes: {amount: number, result: number}
      gives: number
      is: max(0, result - amount)
    forbidden:
      reads: [you can't $name (again), you may not $name (again), no (more) $doing]
      adjusts: ALLOWED
      gives: truth
      is: "false"
    forbidden_for:
      reads: ["you can't $name (to/into) {picked}", "you may not $name (to/into) {picked}"]
      adjusts: ALLOWED
      describes: picked
      takes: {picked: PICK}
      gives: truth
      is: "false"
    done:
      whenever: [you $name, you make/perform/do/complete a $name]
      marks: rare
      after: ACTION

die:
  rules:
    throw:
      reads: roll the/a/1 $name
      gives: number
      marks: rolls
      do: return roll(DIE)
    throw_the_die:
      only: only
      reads: roll the/a/1 die
      gives: number
      marks: rolls
      do: return roll(DIE)

setting:
  rules:
    value:
      reads: your/the $name
      marks: rare
      gives: number
      is: VALUE
    set:
      reads: (your/the) $name is/becomes {amount}
      adjusts: RULE
      takes: {amount: number}
      gives: number
      is: amount
    raised:
      reads:
        - (your/the) $name is increased/raised by {amount}
        - (your/the) $name is {amount} more/higher/larger
        - increase/raise your/the $name by {amount}
        - (you) (have/get) + {amount} $name
        - $name + {amount}
      adjusts: RULE
      takes: {amount: number, result: number}
      gives: number
      is: result + amount
    lowered:
      reads:
        - (your/the) $name is reduced/decreased/lowered by {amount}
        - (your/the) $name is {amount} less/lower/smaller
        - reduce/decrease/lower your/the $name by {amount}
        - (you) (have/get) - {amount} $name
        - $name - {amount}
      adjusts: RULE
      takes: {amount: number, result: number}
      gives: number
      is: max(0, result - amount)
