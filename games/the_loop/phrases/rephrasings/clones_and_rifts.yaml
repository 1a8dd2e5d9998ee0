# Other ways to speak of clones, rifts and energy.
phrases:
  rephrasings:
    # Pushing is from your era to an adjacent one, and pulling is the other way
    push a/1 clone {n} {word} {other}: move a clone from your era {n} {word} {other}
    push {m} clones {n} {word} {other}: move {m} clones from your era {n} {word} {other}
    push up to {m} clones {n} {word} {other}: move up to {m} clones from your era {n} {word} {other}
    push {x} {n} {word} clockwise/forward: move {x} {n} {word} clockwise
    push {x} {n} {word} counterclockwise/backward: move {x} {n} {word} counterclockwise
    push {x} {n} era(s)/step(s) {end}: move {x} {n} era
    push {x} {n} era(s)/step(s) toward(s): move {x} {n} era toward
    push up to {n} clones from/in {y} {end}: up to {n} times, move a clone from {y} to an era adjacent to {y}
    push {n} clones {end}: "{n} times, move a clone from your era to an adjacent era"
    push up to {n} clones {end}: up to {n} times, move a clone from your era to an adjacent era
    push all/every/each (the) clone(s) (here) {end}: for each clone in your era, move it to an adjacent era
    push all/every/each (the) clone(s) in/from your era {end}: for each clone in your era, move it to an adjacent era
    pull {n} clones {end}: "{n} times, move a clone from an adjacent era to your era"
    pull up to {n} clones {end}: up to {n} times, move a clone from an adjacent era to your era
    push {x} from/in {y} to/into {z}: move {x} from {y} to {z}
    push {x} from/in {y}: move {x} from {y} to an era adjacent to {y}
    push {x} to/into {y}: move {x} from your era to {y}
    push {x} (away/out) {end}: ["move {x} from your era to an adjacent era", "move {x} to an adjacent era"]
    pull {x} from/in each {y}: for each {y}, move {x} from it to your era
    pull {x} from/in {y}: move {x} from {y} to your era
    pull {x} to/into {y}: move {x} from an adjacent era to {y}
    pull {x} {end}: ["move {x} from an adjacent era to your era", "move {x} to your era"]

    # Clones
    toward(s) its/their destruction/doom (era): toward its doom
    "{n} era(s)/step(s) closer to its/their destruction/doom (era)": "{n} step toward its doom"
    this/that destroys/kills (at) (least) 1/any: 1 of them is destroyed
    it/he dies: it is destroyed
    destroyed as a result: destroyed this way
    the era where/in (which) that clone is/was destroyed: that era
    the era where it is/was destroyed: that era
    the era it is/was destroyed in: that era
    that clone's era: that era
    the era in which it is/was destroyed: that era
    each/every clone (that) (is) destroyed (in) this way: each of them in the bag
    this destroys {n} or more of them: there are {n} or more of them in the bag
    return {x} to the (clone) bag: destroy {x}
    remove all rifts and clones from/in {x}: remove all rifts from {x} and destroy all clones in {x}
    each/every 1/clone that dies (in) this way: each of them in the bag

    # Rifts and energy
    a era that has a vortex: a vortex era
    vortex(es) on the board: vortex era
    era(s) with a vortex: vortex era
    has become a vortex: is a vortex era
    is a vortex: is a vortex era
    take {n} energy and put/place it there: add {n} energy there
    "{n} cubes": "{n} energy"
    return {n} rift(s) from {x} to the supply: remove {n} rifts from {x}
    remove a rift from a era with {n} rifts (in) (it) ,: remove a rift, if that era had {n} rifts,
    remove a rift from a era that/which has/had/holds {n} rifts (in) (it) ,: remove a rift, if that era had {n} rifts,
    remove a rift from a era with {n} or more rifts ,: remove a rift, if that era had {n} or more rifts,
    remove a rift from a era that/which has/had/holds {n} or more rifts ,: remove a rift, if that era had {n} or more rifts,
    return {n} rift(s) from there to the supply: remove {n} rifts from there
    return {n} of those rifts to the supply: remove {n} rifts from there
    there is a vortex (anywhere) (on) (the) (board): there is a vortex era
    remove {n} rifts from anywhere (on) (the) (board): "{n} times, remove 1 rift from any era"
    turn/convert {x} rift(s) in {y} into energy: remove {x} rifts from {y}. add that much energy to {y}
    add(s) energy to {x} , add {n} more/extra/additional {end}: add energy to {x}, add {n} energy there
    lose all (the) energy there: remove all energy there
    lose all (the) energy here: remove all energy here
    lose all (the) energy in {x}: remove all energy from {x}
    all (of) its energy: all energy from it
    "{n} fewer rift(s) than (Foo) (normally) would/normal/usual": "{n} fewer rifts"
    energies: energy
    return {n} energy from {x} to the supply: spend {n} energy from {x}

    # Dr. Foo's rifts
    next time drop/put {n} fewer rift(s): next time Foo drops {n} fewer rifts
    (the) next time Foo drops rifts (into) (the) (machine) , Foo drops {n} fewer/less: next time Foo drops {n} fewer rifts
    when Foo next drops rifts (into) (the) (machine) , Foo drops {n} fewer/less: next time Foo drops {n} fewer rifts
    Foo drops {n} fewer/less rift(s) (on/during/in) (the/his) next turn/phase/time: next time Foo drops {n} fewer rifts
    (on/during/in) (the) next (Foo) turn/phase , Foo drops {n} fewer/less rift(s): next time Foo drops {n} fewer rifts
    "{start} during/in/on the next Foo phase/turn ,": next time
    he: Foo
