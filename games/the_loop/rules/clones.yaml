# Clones: how they appear, move and are destroyed.
rules:
  place_clone:
    do: |
      if clone_bag is empty: return
      let clone = random(clone_bag)
      move clone to clones[clone.appears_in]

  step_clone:
    about: A clone enters a neighbouring era, and is destroyed if that is its doom.
    takes: {clone: clone, place: era}
    do: |
      move clone to clones[place]
      clone_moved(clone, place)
      if place is clone.doom: destroy_clone(clone)

  step_toward:  # Our ruling: the shorter way round, and clockwise if both are as long.
    takes: {origin: era, goal: era}
    is: next of origin if distance(next of origin, goal) <= distance(previous of origin, goal) else previous of origin

  push_clone:
    about: >-
      A clone goes toward the goal era by era, for at most so many steps, so it is destroyed if it passes through
      its doom. Gives whether it moved.
    takes: {clone: clone, goal: era, steps: number}
    gives: truth
    do: |
      let era_reached = nothing
      repeat steps times:
        if clone in clone_bag: stop  # It has been destroyed.
        if clone in clones[goal]: stop  # It has arrived.
        era_reached = step_toward(holder(clone), goal)  # Its holder is the era where it stands.
        step_clone(clone, era_reached)
      if era_reached is nothing: return false
      clone_pushed(clone, era_reached)
      return true

  destroy_clone:
    reads: destroy {clone}
    twice: anew
    example: Destroy a clone in your era.
    takes: {clone: clone}
    gives: truth
    do: |
      if clone in clone_bag: return false
      let place = holder(clone)
      move clone to clone_bag
      clone_destroyed(place)
      return true

  clone_destroyed:
    says: A clone is destroyed in {place}.
    whenever: [you destroy a clone, "you destroy a clone in {place}"]
    changes: clones_in
    takes: {place: era}
