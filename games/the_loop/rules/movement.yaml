# Agents on the move.
rules:
  move_cost:
    is: energy_costs.step

  battery_reach:
    is: adjacent_eras

  drain_battery:
    says: "{you} empties the battery."
    do: you.battery_full = false

  move_to:  # Our ruling: an agent goes straight to an era, passing through no other.
    reads: move to {place}
    twice: anew
    example: Move to an adjacent era.
    takes: {place: era}
    gives: truth
    do: return move_agent(you, place)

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

  agent_moved:
    about: Any agent has arrived in an era.
    takes: {agent: agent, place: era}
