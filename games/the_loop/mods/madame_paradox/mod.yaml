format: 1
for: the_loop
name: Madame Paradox
about: A sixth agent, who makes two eras trade their troubles.

components:
  agent:
    madame_paradox:
      name: Madame Paradox
      home: industrial
      text: Once a turn, when you swap rifts, add 2 energy to your era.

rules:
  swap_rifts:  # A new phrase, which any card can now use.
    reads: swap rifts with {place}
    whenever: you swap rifts
    example: Swap rifts with an adjacent era.
    takes: {place: era}
    gives: truth
    do: |
      let yours = here.rifts
      if yours is place.rifts: return false
      here.rifts = place.rifts
      place.rifts = yours
      return true

cards:
  sleight_of_hand:
    name: Sleight of Hand
    kind: starting_card
    agent: madame_paradox
    dimension: star
    text: Swap rifts with an adjacent era. Remove 1 rift from your era.
  hall_of_mirrors:
    name: Hall of Mirrors
    kind: starting_card
    agent: madame_paradox
    dimension: star
    text: Swap rifts with any other era.
  smoke_bomb:
    kind: starting_card
    agent: madame_paradox
    dimension: star
    text: Remove 2 rifts from your era.
  crystal_ball:
    kind: starting_card
    agent: madame_paradox
    dimension: spiral
    text: Reveal Foo's next era. Add 2 energy there.
  vanishing_act:
    kind: starting_card
    agent: madame_paradox
    dimension: spiral
    text: Destroy a clone in your era.
  trapdoor:
    kind: starting_card
    agent: madame_paradox
    dimension: stripe
    text: Move to an adjacent era. Add 1 energy to your era.

display:
  looks:
    madame_paradox: {colour: purple, icon: sparkles}
