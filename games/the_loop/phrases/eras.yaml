# What card text can say about eras. Our ruling: "next" and "previous" are seen from your era.
rules:
  faced_era:
    reads: [Foo's era, Dr. Foo's era]
    example: Remove 1 rift from Foo's era.
    gives: era
    is: foo_era

  era_of_agent:
    reads: "{agent}'s era"
    example: Remove 1 rift from a teammate's era.
    takes: {agent: agent}
    gives: era
    is: agent.era

  next_era:
    reads: the next era
    example: Move to the next era.
    gives: era
    is: next of here

  previous_era:
    reads: the previous era
    example: Remove 1 rift from the previous era.
    gives: era
    is: previous of here

  all_eras:
    reads: era(s)
    example: Remove 1 rift from any era.
    gives: list of era
    is: every era

  other_eras:
    about: Any but your own, whatever else the card has picked.
    reads: other era(s)
    example: Move to any other era.
    gives: list of era
    is: (every era) - [here]

  eras_beside:
    reads: era(s) beside {place}
    example: Remove 1 rift from each era beside Foo's era.
    takes: {place: era}
    gives: list of era
    is: neighbours of place

  eras_in_reach:
    reads: era(s) {steps} or fewer step(s) away
    example: Move to an era 2 or fewer steps away.
    takes: {steps: number}
    gives: list of era
    is: each era in every era where distance(here, era) <= steps

  missions_in:
    reads: face-up mission(s) in {place}
    example: Move to an era with a face-up mission.
    takes: {place: era}
    gives: list of mission
    is: face_up[place]
