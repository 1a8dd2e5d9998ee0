# What card text can say about energy.
rules:
  move_energy:  # Our ruling: moved energy is not "added".
    reads: move {amount} energy from {origin} to {place}
    twice: anew
    example: Move 2 energy from an adjacent era to your era.
    takes: {amount: number, origin: era, place: era}
    gives: number
    do: |
      if origin is place: return 0
      let moved = min(amount, origin.energy)
      origin.energy -= moved
      place.energy += moved
      return moved

  move_all_energy:
    reads: move all (the) energy from {origin} to {place}
    example: Move all energy from an adjacent era to your era.
    takes: {origin: era, place: era}
    gives: number
    do: return move_energy(origin.energy, origin, place)

  spend_energy:
    about: Pays from your era, all of it or none.
    reads: spend {amount} energy
    reads_as: price
    example: You may spend 1 energy. If you do, draw 2 cards.
    takes: {amount: number}
    gives: truth
    do: |
      if here.energy < amount: return false
      here.energy -= amount
      return true

  energy_in:
    reads: energy in {place}
    reads_as: noun
    example: If there is no energy in your era, add 3 energy to your era.
    takes: {place: era}
    gives: number
    is: place.energy

  # What missions, powers and cards can wait for, with "whenever".

  energy_added:
    whenever: [you add energy, "you add energy to {place}"]
    changes: energy_in
    takes: {amount: number, place: era}
