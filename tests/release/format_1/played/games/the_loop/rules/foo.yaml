# Dr. Foo: his machine, his cycles and the cards that spy on him.
variables:
  foo_era: {name: Foo faces, type: era, seen_by: everyone, says: "Dr. Foo turns to face {value}."}
  cycle: {start: 1, seen_by: everyone, says: "Dr. Foo begins cycle {value}."}

rules:
  clones_this_turn:  # L12
    is: clones_per_cycle[cycle]

  turn_the_machine:  # L14
    do: |
      let card = top(foo_deck)
      move card to foo_played
      foo_era = card.era

  rifts_to_drop:
    is: min(rifts_in_supply, rift_drop.base + rift_drop.per_clone * count of clones[foo_era])

  drop_rifts:  # L14, L15. Ruling: the eras are settled in this order, each with all its cubes at once.
    takes: {amount: number}
    says: "{amount} rift(s) fall into the machine."
    do: |
      let landings = each cube in 1..amount giving landing_era
      for era in [previous of foo_era, foo_era, next of foo_era]:
        if era in landings: land_rifts(count of (each landing in landings where landing is era), era)

  landing_era:
    gives: era
    do: |
      let side = roll(machine)
      if side < 0: return previous of foo_era
      if side > 0: return next of foo_era
      return foo_era

  begin_next_cycle:  # L27, L29
    do: |
      if cycle >= cycles: end game out_of_time
      cycle += 1
      reshuffle_foo_deck

  reshuffle_foo_deck:
    do: |
      move foo_played to foo_deck
      shuffle foo_deck

  # What cards can do. Whatever one player looks at, all see.

  look_at_foo_deck:
    reads: ["look at the top {amount} Foo card(s)", "look at the top {amount} card(s) of the Foo deck"]
    example: Look at the top 2 Foo cards.
    takes: {amount: number}
    do: show top(foo_deck, amount) to everyone

  reveal_next_era:
    about: Shows the top Foo card and gives its era, or nothing when the deck is empty.
    reads: [reveal Foo's next era, look at the top Foo card, look at the top card of the Foo deck]
    reads_as: action
    example: Reveal Foo's next era. Remove 1 rift from there.
    gives: era
    do: |
      if foo_deck is empty: return nothing
      let card = top(foo_deck)
      show card to everyone
      return card.era

  foo_faces:
    reads: ["Foo faces {place}", "Foo is in {place}"]
    example: If Foo faces your era, draw 1 card.
    takes: {place: era}
    gives: truth
    is: foo_era is place

  bury_foo_card:
    reads: put the top Foo card on the bottom
    do: move top(foo_deck) under foo_deck
