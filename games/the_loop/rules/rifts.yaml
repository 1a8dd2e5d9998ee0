# Rifts and vortexes.
rules:
  rifts_in_supply:
    is: max(0, supply.rifts - sum of each era in every era giving era.rifts)

  room_for_rifts:
    takes: {place: era}
    is: max(0, rifts_per_era - place.rifts)

  land_rifts:  # An era that has no room for the rifts becomes a vortex.
    takes: {amount: number, place: era}
    do: |
      if amount > room_for_rifts(place): open_vortex(place)
      else: place.rifts += amount

  # The era loses its rifts, mission and artifacts. A second vortex there, or one too many in all, loses the game.
  open_vortex:
    takes: {place: era}
    says: "Time tears open: a vortex swallows {place}!"
    do: |
      if place.vortex: end game second_vortex
      if count of vortex_eras >= supply.vortexes: end game fourth_vortex
      place.vortex = true
      place.rifts = 0
      lose_mission(place)
      for artifact in artifacts[place]: destroy_artifact(artifact)

  add_rifts:  # Our ruling: only the machine can open a vortex, so rifts that do not fit are not added.
    reads: add {amount} rift(s) to {place}
    example: Add 1 rift to Foo's era.
    takes: {amount: number, place: era}
    gives: number
    do: |
      let added = min([amount, room_for_rifts(place), rifts_in_supply])
      place.rifts += added
      return added
