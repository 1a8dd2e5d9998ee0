# One player leads several agents, who share one deck.
hooks:
  solo_team:
    instead: agents_per_player
    when: players is 1
    is: agents

  solo_first_hands:
    instead: deal_first_hands
    when: players is 1
    do: deal_to_team

  solo_next_hand:
    instead: draw_next_hand
    when: players is 1
    do: deal_to_team

  solo_turn:
    instead: agent_to_play
    when: players is 1
    is: you

rules:
  # Turn up cards one by one, until an agent has a full hand and takes the turn.
  # Our ruling: an agent that already has a full hand goes first.
  deal_to_team:
    do: |
      while agents_with_full_hands is empty:
        let card = next_card(me)
        if not card: stop
        move card to turned_up
        let agent = receiver(card)
        move card to hand[agent]
      you = choose_next_agent

  receiver:  # A starting card goes to its own agent, and you give out any other.
    takes: {card: card}
    gives: agent
    do: |
      if card is a starting_card: return card.agent
      return ask me openly to give "Which agent gets {card}?" from team

  agents_with_full_hands:
    is: each agent in team where count of hand[agent] >= hand_size

  choose_next_agent:  # Our ruling: if the deck runs out before any hand is full, any agent may go.
    gives: agent
    do: |
      let candidates = agents_with_full_hands if agents_with_full_hands else team
      if count of candidates is 1: return first of candidates
      return ask me openly to activate "Which agent takes the turn?" from candidates
