# Clones: how they appear, move and are destroyed (L3).
rules:
  place_clone:  # L9, L12
    do: |
      if clone_bag is empty: return
      let clone = random(clone_bag)
      move clone to clones[clone.appears_in]

  step_clone:
    about: A clone enters a neighbouring era.
    takes: {clone: clone, place: era}
    do: |
      move clone to clones[place]
      clone_moved(clone, place)
      if place is clone.doom: destroy_clone(clone)

  step_toward:  # Ruling: the shorter way round, and clockwise if both are as long.
    takes: {origin: era, goal: era}
    is: next of origin if distance(next of origin, goal) <= distance(previous of origin, goal) else previous of origin

  push_clone:
    about: A clone goes era by era, so it is destroyed if it passes through its doom.
    takes: {clone: clone, goal: era, steps: number}
    gives: truth
    do: |
      let place = nothing
      repeat steps times:
        if clone in clone_bag or clone in clones[goal]: stop
        place = step_toward(holder(clone), goal)
        step_clone(clone, place)
      if place: clone_pushed(clone, place)
      return place is not nothing

  # What cards can do.

  move_clone:
    reads: push/pull/move {clone} to {place}
    example: Push a clone in your era to an adjacent era.
    takes: {clone: clone, place: era}
    gives: truth
    do: return push_clone(clone, place, count of every era)

  push_toward_doom:
    reads: push {clone} {steps} step(s) toward/towards its doom
    example: Push a clone in Foo's era 1 step toward its doom.
    takes: {clone: clone, steps: number}
    gives: truth
    do: return push_clone(clone, clone.doom, steps)

  destroy_clone:
    reads: destroy {clone}
    example: Destroy a clone in your era.
    takes: {clone: clone}
    gives: truth
    do: |
      if clone in clone_bag: return false
      let place = holder(clone)
      move clone to clone_bag
      clone_destroyed(place)
      return true

  is_destroyed:
    reads: "{clone} is/was destroyed"
    example: Push a clone in your era to an adjacent era. If it is destroyed, draw 1 card.
    takes: {clone: clone}
    gives: truth
    is: clone in clone_bag

  clones_in:
    reads: clone(s) in/from {place}
    example: Destroy a clone in an adjacent era.
    takes: {place: era}
    gives: list of clone
    is: clones[place]

  # Moments for missions, powers and cards to wait for.

  clone_pushed:
    about: Once for a whole push, where it ends.
    whenever: you move a clone
    takes: {clone: clone, place: era}

  clone_moved:
    about: In each era that it enters on its way.
    whenever: you move a clone into {place}
    changes: clones_in
    takes: {clone: clone, place: era}

  clone_destroyed:
    says: A clone is destroyed in {place}.
    whenever: [you destroy a clone, "you destroy a clone in {place}"]
    changes: clones_in
    takes: {place: era}
