# Dr. Foo: his machine and his cycles.
variables:
  foo_era: {name: Foo faces, type: era, seen_by: everyone, says: "Dr. Foo turns to face {value}."}
  cycle: {start: 1, seen_by: everyone, says: "Dr. Foo begins cycle {value}."}

rules:
  clones_this_turn:
    is: clones_per_cycle[cycle]

  turn_the_machine:  # Foo faces the era on the next Foo card.
    do: |
      let card = top(foo_deck)
      move card to foo_played
      foo_era = card.era

  rifts_to_drop:
    is: min(rifts_in_supply, rift_drop.base + rift_drop.per_clone * count of clones[foo_era])

  # Each rift lands in Foo's era or beside it. Our ruling: the previous era is settled first, then Foo's, then
  # the next, each with all its rifts at once.
  drop_rifts:
    takes: {amount: number}
    says: "{amount} rift(s) fall into the machine."
    do: |
      let landings = each cube in 1..amount giving landing_era  # One roll of the machine for each rift.
      for era in [previous of foo_era, foo_era, next of foo_era]:
        let landed_here = each landing in landings where landing is era
        if landed_here: land_rifts(count of landed_here, era)

  landing_era:  # The machine counts -1 for the previous era, 0 for Foo's own and 1 for the next.
    gives: era
    do: |
      let side = roll(machine)
      if side < 0: return previous of foo_era
      if side > 0: return next of foo_era
      return foo_era

  begin_next_cycle:  # When the Foo deck runs out, a new cycle begins. After the last one, you lose.
    do: |
      if cycle >= cycles: end game out_of_time
      cycle += 1
      reshuffle_foo_deck

  reshuffle_foo_deck:
    do: |
      move foo_played to foo_deck
      shuffle foo_deck
