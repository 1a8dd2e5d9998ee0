# What card text calls this game's things, and which of them it may change. See docs/phrases.md.
phrases:
  keywords:
    Doctor Foo: Foo
    Dr Foo: Foo
    Dr. Foo: Foo
    energy from the supply: energy
    rift from the supply: rift
    rifts from the supply: rifts
    without paying energy: for free
    without spending energy: for free
    without spending any energy: for free
    after you use: when you finish using
    after you use your free move: when you use your battery
    after you use your battery: when you use your battery
    exhaust a card: exhaust a ready card
    exhaust another card: exhaust another ready card
    "exhaust {amount} cards": exhaust {amount} ready cards
    "exhaust {amount} of your cards": exhaust {amount} of your ready cards
    "exhaust {amount} of your other cards": exhaust {amount} of your ready cards
    this agent: you
    this agent's: your
    your pawn: yourself
    your agent: yourself
    pull a clone into: pull a clone from an adjacent era into
    pull a clone to: pull a clone from an adjacent era to
    push a clone into: push a clone from your era into
    push a clone to: push a clone from your era to
    "push {amount} clone to": push {amount} clone from your era to
    "push {amount} clones to": push {amount} clones from your era to
    "push up to {amount} clones to": push up to {amount} clones from your era to
    energy cube from the supply: energy
    energy cubes from the supply: energy

  terms:
    players: {are: agent, you: you, seat: player, all: team}
    turn: {start: phases.foo, end: phases.end_of_turn}  # For a card, your turn starts once Dr. Foo has had his.
    currency: energy
    kinds:
      agent: {called: [agent, player], in_play: this is you}
      seat: withheld
      mission:
        in_play: is_face_up(this)
        goals:  # A mission may be written as the deed alone.
          "{deed} in each of {eras}": &in_eras
            - Whenever you {deed} in any era, mark that era on this mission
            - Whenever you {deed}, mark your era on this mission
          "{deed} in each: {eras}": *in_eras
          "{deed} in/from each of the following (eras): {eras}": *in_eras
          "{deed} in/from each of these (eras): {eras}": *in_eras
          "{deed} in/from each of: {eras}": *in_eras
          "{deed} in/from {eras}": *in_eras
          "{deed} in/from each/every/all (of) (the) (7) era(s)": &everywhere
            Whenever you {deed} in any era, mark that era on this mission. Every era counts
          "{deed} to each/every/all (of) (the) (7) era(s)":
            Whenever you {deed} to any era, mark that era on this mission. Every era counts
          "{deed} to each of {eras}": &to_eras Whenever you {deed} to any era, mark that era on this mission
          "{deed} to each of (the) following/these (eras): {eras}": *to_eras
          "{deed} to {eras}": *to_eras
          "visit/enter/reach each/every/all (of) (the) (7) era(s)":
            Whenever you move to any era, mark that era on this mission. Every era counts
          "use cards of {count} different dimensions in (a/the) 1/single/same turn": Once a turn, when you finish using a card,
            if you have used cards of {count} different dimensions this turn, deal 1 damage to this mission
          "use {count} cards of different dimensions in (a/the) 1/single/same turn": Once a turn, when you finish using a card,
            if you have used cards of {count} different dimensions this turn, deal 1 damage to this mission
          "use {count} cards of the same dimension in (a/the) 1/single/same turn": Once a turn, when you finish using a card,
            if you have used {count} cards of the same dimension this turn, deal 1 damage to this mission
          "{verb} {count} (or) (more) {things} in the same turn":
            Once a turn, whenever you {verb} a {things}, if you have {verb}ed {count} or more {things} this turn,
            deal 1 damage to this mission
          "visit/enter/reach (each) (of) {eras}": Whenever you move to any era, mark that era on this mission
          "{verb} {count} (or) (more) {things} in (a) 1/single turn":
            Once a turn, whenever you {verb} a {things}, if you have {verb}ed {count} or more {things} this turn,
            deal 1 damage to this mission
          "{verb} {count} (or) (more) times in (a) 1/single turn":
            Once a turn, whenever you {verb}, if you have {verb}ed {count} or more times this turn,
            deal 1 damage to this mission
          "{verb} twice in (a) 1/single turn":
            Once a turn, whenever you {verb}, if you have {verb}ed 2 or more times this turn, deal 1 damage to this mission
          "{deed} (,) on/in {slots} (separate/different) turns":
            Once a turn, whenever you {deed}, deal 1 damage to this mission
          "{deed} {slots} times": &deed
            - Whenever you {deed}, deal 1 damage to this mission
          "{deed} {slots} times {how}": Whenever you {deed} {how}, deal 1 damage to this mission
          "{verb} {slots} energy {how}": Whenever you {verb} energy {how}, deal that much damage to this mission
          "have {state}": Once a turn, when you finish an action, if there are {state}, deal 1 damage to this mission
          "{verb} {slots} {things}": Whenever you {verb} a {things}, deal 1 damage to this mission
          "{deed} while/when/if {state}": Whenever you {deed}, if {state}, deal 1 damage to this mission
          "{deed}: {result}": Whenever you {deed}, {result}
          "{deed}":
            - Whenever you {deed}, deal 1 damage to this mission
            - Whenever you {deed}
    variables:
      rifts: {called: rift, verbs: false}
      vortex: withheld
      ready: {opposite: [exhausted, used], verb: ready, undo: exhaust}
      damage: {verbs: false}
      foo_era: {called: [Foo, Dr. Foo]}
      cycle: {verbs: false}
      battery_full: withheld
      loops_made: withheld
    fields:
      slots: withheld
      every_era: withheld
      can_loop: withheld
    zones:
      destroyed: {role: trash, called: [destroyed pile, trash]}
      clone_bag: {verbs: false, called: [bag, clone bag]}
      foo_played: {verbs: false}
      archived: {verbs: false}
      face_up: {verbs: false}
      just_discarded: withheld
      turned_up: withheld
      mission_deck: withheld
      face_down: withheld
      lost: withheld
    actions:
      use: {called: [use, play]}
      loop: {picks: dimension}
      move: {picks: era}
      free_move: {called: move, picks: era}
      take: withheld
      archive: withheld
    rules:  # Older cards still use these. For the others, the Foo deck is a pile like any other.
      {look_at_foo_deck: withheld, reveal_next_era: withheld, bury_foo_card: withheld}
    tables: {cycles: withheld, open_missions: withheld, spare_rewards: withheld, missions_to_win: withheld}
    dice: {machine: withheld}
    phases:
      foo: {called: [Foo, Dr. Foo, Foo's, Dr. Foo's]}
      actions: {called: action}

  newer:
    facts:
      slots:
        reads: ["{slots} slot(s)/time(s)", "slots: {slots}", "this mission has {slots} slot(s)"]
        sets: {slots: "{slots}"}
      every_era:
        reads: every era counts
        sets: {every_era: "true"}
      as_always:  # These only remind.
        reads: [it/they arrive(s) ready, this does not count as a loop/move, this is not a loop,
                this does not count as removing/adding (it/them/rifts/energy), this costs no energy, this (move) is free,
                this does not use your battery, (moved) energy (moved) (this) (way) is not considered/counted added,
                (moved) energy (moved) (this) (way) does not count as added, it/they stay(s) ready/exhausted]
    rules:
      look_together:  # Our ruling: whatever one player looks at, all see.
        reads: look at {cards}
        marks: shows
        takes: {cards: list of card}
        do: show cards to everyone
      look_at_foo_cards:
        reads: look at {cards}
        marks: shows
        takes: {cards: list of foo_card}
        do: show cards to everyone
      era_on:
        reads: ["{card}'s era", "the era (shown/named) on {card}", "the era (that) {card} shows/names"]
        marks: names
        takes: {card: foo_card}
        gives: era
        is: card.era
      next_era_shown:
        reads: reveal Foo's next era
        reads_as: action
        gives: era
        do: return reveal_next_era
      era_faced:
        reads:
          - the era (that/which) Foo faces
          - the era (that/which) Foo is facing
          - the era faced by Foo
        gives: era
        is: foo_era
      is_facing:
        reads: Foo is facing {place}
        takes: {place: era}
        gives: truth
        is: foo_era is place
      destroys:
        reads: ["this/that destroys/kills {clone}", "{clone} dies/died", "{clone} is/was destroyed/killed (this) (way)", "{clone} is destroyed as a result"]
        takes: {clone: clone}
        gives: truth
        is: clone in clone_bag
      damage_this:
        reads: ["(deal) {amount} damage", "this (mission) takes {amount} damage", "add/put {amount} damage on/to this (mission)", "deal {amount} damage here", "fill {amount} slot(s)"]
        takes: {amount: number, this: mission}
        gives: number
        do: return damage_mission(amount, this)
      copy_card:  # Our ruling: the card is not used, so it stays as it is.
        reads: ["copy/repeat/resolve (the) (effect/ability) (of) {card}", "copy/repeat/resolve {card}'s effect/ability"]
        twice: same
        takes: {card: card}
        do: |
          if card in in_use: return
          in_use += card
          resolve card
          in_use -= card
      empty_battery:
        reads: drain/empty/spend/discharge your battery
        reads_as: price
        gives: truth
        do: |
          if not you.battery_full: return false
          drain_battery
          return true
      longer_free_move:
        reads: your free move may go (up) (to) {amount} era(s)
        adjusts: battery_reach
        takes: {amount: number}
        gives: list of era
        is: eras_in_reach(amount) - [here]
      loop_was_large:
        reads: that loop readied {amount} or more cards
        takes: {amount: number}
        gives: truth
        is: loop_size >= amount
      with_this:
        reads: "{among} (,) including/counting this (1/card)"
        takes: {among: list of card, this: card}
        gives: list of card
        is: among - [this] + [this]
      had_rifts:
        reads: that era had {amount} rift(s)
        takes: {amount: number}
        gives: truth
        is: rifts_before is amount
      had_more_rifts:
        reads: that era had {amount} or more rifts
        takes: {amount: number}
        gives: truth
        is: rifts_before >= amount
      used_unlike:
        reads: you have used cards of {amount} different dimensions this turn
        takes: {amount: number}
        gives: truth
        is: count(distinct(dimensions_used)) >= amount
      used_alike:
        reads: you have used {amount} cards of the same dimension this turn
        takes: {amount: number}
        gives: truth
        is: any one in dimensions_used where count(each other in dimensions_used where other is one) >= amount
      battery_is_full: {reads: your battery is (still) full/charged, gives: truth, is: you.battery_full}
      battery_is_empty: {reads: your battery is empty/drained/spent, gives: truth, is: not you.battery_full}
      doom_of:
        reads: ["{clone}'s doom/destruction (era)"]
        takes: {clone: clone}
        gives: era
        is: clone.doom
      dimension_looped:
        whenever:
          - you loop {dimension} (cards)
          - you loop with {dimension} (cards)
          - you perform/make a {dimension} loop
          - you perform/make a loop with/of {dimension} (cards)
        takes: {dimension: dimension}
        after: make_loop
      loop_made:
        whenever: ["you perform/make/do/complete a loop", "you perform/make/do/complete a loop in {place}"]
        takes: {place: era}
        after: looped
      use_finished:
        whenever: you finish using {card}
        takes: {card: card}
        after: use_card
      battery_used:
        whenever: you use/drain/empty/spend/flip your battery
        takes: {place: era}
        gives: era
        is: here
        after: actions.free_move
      card_shows:
        reads: "{card} shows/names/is {place}"
        marks: rare
        takes: {card: foo_card, place: era}
        gives: truth
        is: card.era is place
      fewer_rifts:
        reads:
          - Foo drops {amount} fewer/less rift(s)
          - Foo drops {amount} rift(s) fewer/less
        adjusts: rifts_to_drop
        takes: {amount: number, result: number}
        gives: number
        is: max(0, result - amount)
      fewer_rifts_once:
        reads: next time Foo drops {amount} fewer rift(s)
        takes: {amount: number}
        do: rifts_spared += amount
      fewer_clones_once:
        reads: next time Foo generates {amount} fewer clone(s)
        takes: {amount: number}
        do: clones_spared += amount

    variables:
      rifts_spared: {type: number}
      clones_spared: {type: number}
      loop_size: {type: number, resets: turn}
      rifts_before: {type: number, resets: turn}
      dimensions_used: {type: list of dimension, resets: turn}

    hooks:
      sizing_up:
        before: make_loop
        do: loop_size = count(each card in hand[you] where card.dimension is dimension and not card.ready)
      counting_rifts:
        before: remove_rifts
        do: rifts_before = place.rifts + 1
      counting_down:  # Our ruling: of several rifts, each leaves the era with one fewer for the next.
        before: rift_removed
        do: rifts_before -= 1
      counting_dimensions:
        before: use_card
        do: dimensions_used += card.dimension
      sparing_rifts:
        instead: drop_rifts
        when: rifts_spared > 0
        do: |
          let dropped = max(0, amount - rifts_spared)
          rifts_spared = 0
          drop_rifts(dropped)
      sparing_clones:
        instead: place_clone
        when: clones_spared > 0
        do: clones_spared -= 1
