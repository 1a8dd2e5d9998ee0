# What card text can say about agents and their moves.
rules:
  has_agent:
    takes: {place: era}
    is: agents_in(place) is not empty

  move_steps:
    reads: move {steps} era(s)
    reads_as: action
    example: Move up to 2 eras.
    takes: {steps: number}
    gives: era
    do: |
      if steps is 0: return nothing
      let place = ask me openly "Move to which era?" from each era in every era where distance(here, era) is steps
      if place: move_to(place)
      return place

  recharge_battery:
    reads: recharge your battery
    says: "{you}'s battery is full."
    do: you.battery_full = true

  agents_in:
    reads: agent(s) in {place}
    example: Add 1 energy to your era for each agent in your era.
    takes: {place: era}
    gives: list of agent
    is: each agent in team where agent.era is place

  teammates:
    reads: [teammate(s), other agent(s)]
    example: A teammate draws 1 card.
    gives: list of agent
    is: team - [you]

  teammates_in:
    reads: ["teammate(s) in {place}", "other agent(s) in {place}"]
    example: If there is a teammate in your era, draw 1 card.
    takes: {place: era}
    gives: list of agent
    is: agents_in(place) - [you]

  # What missions, powers and cards can wait for, with "whenever".

  you_moved:
    whenever: [you move, "you move to {place}"]
    # Moving changes what these mean, so a card cannot say "whenever you move to an adjacent era".
    changes: [adjacent_eras, other_eras, next_era, previous_era, eras_in_reach, agents_in]
    takes: {place: era}
