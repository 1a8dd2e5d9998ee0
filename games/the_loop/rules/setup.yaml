# Setup. The decks start shuffled.
setup: |
  lay_out_missions
  choose_agents
  open_the_timeline
  repeat starting_clones times: place_clone
  repeat setup_table[players].artifacts times: place_artifact
  for seat in seats: shuffle draw_pile[seat]
  deal_first_hands
  you = agent_to_play

rules:
  lay_out_missions:  # Each era gets a face-down mission.
    do: |
      for era in every era: move 1 from mission_deck to face_down[era]

  choose_agents:
    do: |
      for seat in seats:
        repeat agents_per_player times:
          let agent = ask seat openly to pick "Which agent do you take?" from (every agent) - team
          recruit(agent, seat)

  agents_per_player:
    is: 1

  recruit:
    takes: {agent: agent, seat: seat}
    says: "{seat} takes {agent}."
    do: |
      team += agent
      agent.player = seat
      agent.era = agent.home
      let own_cards = each card in every starting_card where card.agent is agent
      move own_cards to draw_pile[seat]

  open_the_timeline:  # Foo cards name the eras that start with rifts and a face-up mission. The others get energy.
    do: |
      move opening.eras from foo_deck to foo_played
      for era in every era:
        if era.foo_card in foo_played:
          add_rifts(opening.rifts, era)
          turn_up_mission(era)
        else:
          add_energy(opening.energy, era)
      reshuffle_foo_deck

  starting_clones:
    is: setup_table[players].clones + difficulties[difficulty].extra_clones

  deal_first_hands:
    do: |
      for agent in team: fill_hand(agent)
