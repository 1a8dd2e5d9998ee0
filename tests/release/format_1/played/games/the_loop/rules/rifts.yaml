# Rifts and vortexes.
rules:
  rifts_in_supply:  # L2
    is: max(0, supply.rifts - sum of each era in every era giving era.rifts)

  room_for_rifts:
    takes: {place: era}
    is: max(0, rifts_per_era - place.rifts)

  land_rifts:  # L15
    takes: {amount: number, place: era}
    do: |
      if amount > room_for_rifts(place): open_vortex(place)
      else: place.rifts += amount

  open_vortex:  # L15, L29
    takes: {place: era}
    says: "Time tears open: a vortex swallows {place}!"
    do: |
      if place.vortex: end game second_vortex
      if count of vortex_eras >= supply.vortexes: end game fourth_vortex
      place.vortex = true
      place.rifts = 0
      lose_mission(place)
      for artifact in artifacts[place]: destroy_artifact(artifact)

  # What cards can do. None of it can give an era its fourth rift (L15).

  remove_rifts:
    reads: remove {amount} rift(s) from/in {place}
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

  add_rifts:
    reads: add {amount} rift(s) to {place}
    example: Add 1 rift to Foo's era.
    takes: {amount: number, place: era}
    gives: number
    do: |
      let added = min([amount, room_for_rifts(place), rifts_in_supply])
      place.rifts += added
      return added

  move_rifts:  # A moved rift is not "removed" (L22).
    reads: move {amount} rift(s) from {origin} to {place}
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

  # Moments for missions, powers and cards to wait for.

  rift_removed:
    whenever: [you remove a rift, "you remove a rift from {place}"]
    changes: rifts_in
    takes: {place: era}

  last_rift_removed:
    whenever: you remove the last rift from {place}
    changes: rifts_in
    takes: {place: era}
