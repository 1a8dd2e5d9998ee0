# What card text can say about clones.
rules:
  move_clone:
    reads: push/pull/move {clone} to {place}
    twice: anew
    example: Push a clone in your era to an adjacent era.
    takes: {clone: clone, place: era}
    gives: truth
    do: return push_clone(clone, place, count of every era)

  push_toward_doom:
    reads: push {clone} {steps} step(s) toward/towards its doom
    twice: anew
    example: Push a clone in Foo's era 1 step toward its doom.
    takes: {clone: clone, steps: number}
    gives: truth
    do: return push_clone(clone, clone.doom, steps)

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

  # What missions, powers and cards can wait for, with "whenever".

  clone_pushed:
    about: Once for a whole push, where it ends.
    whenever: you move a clone
    takes: {clone: clone, place: era}

  clone_moved:
    about: In each era that it enters on its way.
    whenever: you move a clone into {place}
    changes: clones_in
    takes: {clone: clone, place: era}
