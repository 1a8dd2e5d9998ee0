# What card text can say about rifts. Our ruling: no card can open a vortex.
rules:
  remove_rifts:
    reads: remove {amount} rift(s) from/in {place}
    twice: anew
    example: Remove 2 rifts from your era.
    takes: {amount: number, place: era}
    gives: number
    do: |
      let removed = min(amount, place.rifts)
      if removed is 0: return 0
      place.rifts -= removed
      if place.rifts is 0: last_rift_removed(place)
      repeat removed times: rift_removed(place)
      return removed

  clear_rifts:
    reads: remove all (the) rifts from/in {place}
    example: Remove all rifts from your era.
    takes: {place: era}
    gives: number
    do: return remove_rifts(place.rifts, place)

  move_rifts:  # Our ruling: a moved rift is not "removed".
    reads: move {amount} rift(s) from {origin} to {place}
    twice: anew
    example: Move 2 rifts from your era to an adjacent era.
    takes: {amount: number, origin: era, place: era}
    gives: number
    do: |
      if origin is place: return 0
      let moved = min([amount, origin.rifts, room_for_rifts(place)])
      origin.rifts -= moved
      place.rifts += moved
      return moved

  rifts_in:
    reads: rift(s) in {place}
    reads_as: noun
    example: Add 1 energy to your era for each rift in Foo's era.
    takes: {place: era}
    gives: number
    is: place.rifts

  vortexes_in:
    reads: vortex(es) in {place}
    reads_as: noun
    example: If your era has a vortex, draw 1 card.
    takes: {place: era}
    gives: number
    is: 1 if place.vortex else 0

  # What missions, powers and cards can wait for, with "whenever".

  rift_removed:
    whenever: [you remove a rift, "you remove a rift from {place}"]
    changes: rifts_in
    takes: {place: era}

  last_rift_removed:
    whenever: you remove the last rift from {place}
    changes: rifts_in
    takes: {place: era}
