# Agents on the move (L18, L19).
rules:
  move_cost:
    is: energy_costs.step

  drain_battery:
    says: "{you} empties the battery."
    do: you.battery_full = false

  has_agent:
    takes: {place: era}
    is: agents_in(place) is not empty

  # What cards can do. Ruling: an agent goes straight to an era, passing through no other.

  move_to:
    reads: move to {place}
    example: Move to an adjacent era.
    takes: {place: era}
    gives: truth
    do: return move_agent(you, place)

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

  move_agent:
    reads: move {agent} to {place}
    example: Move a teammate to your era.
    takes: {agent: agent, place: era}
    gives: truth
    do: |
      if agent not in team or agent.era is place: return false
      agent.era = place
      agent_moved(agent, place)
      if agent is you: you_moved(place)
      return true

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

  # Moments for missions, powers and cards to wait for.

  agent_moved:
    takes: {agent: agent, place: era}

  you_moved:
    whenever: [you move, "you move to {place}"]
    # Moving changes what these mean, so a card cannot say "whenever you move to an adjacent era".
    changes: [adjacent_eras, other_eras, next_era, previous_era, eras_in_reach, agents_in]
    takes: {place: era}
