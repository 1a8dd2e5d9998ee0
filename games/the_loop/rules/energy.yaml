# Energy lies in the eras. Whatever is spent goes back to the supply.
rules:
  energy_in_supply:
    is: max(0, supply.energy - sum of each era in every era giving era.energy)

  add_energy:
    reads: add {amount} energy to {place}
    twice: anew
    example: Add 2 energy to your era.
    takes: {amount: number, place: era}
    gives: number
    do: |
      let added = min(amount, energy_in_supply)
      if added is 0: return 0
      place.energy += added
      energy_added(added, place)
      return added
