# A turn's five phases, and what a player can do in them.
turns:
  start: you = agent_to_play

phases:
  foo:
    name: Dr. Foo
    do: |
      repeat clones_this_turn times: place_clone
      repeat artifacts_per_turn times: place_artifact
      turn_the_machine
      drop_rifts(rifts_to_drop)
      replenish_missions

  actions:
    name: Actions
    prompt: What do you do?
    repeat: true
    may_pass: true

  add_card:
    name: Add a card
    prompt: Take an artifact for your draw pile?
    when: artifacts[here]
    may_pass: true

  archive:
    name: Archive a mission
    prompt: Archive the mission?
    when: any mission in face_up[here] where is_full(mission)
    may_pass: true

  end_of_turn:  # Our ruling: the order of the steps.
    name: End of turn
    do: |
      check_mega_vortex
      you.battery_full = true
      discard_hand
      ready_every_hand
      if foo_deck is empty: begin_next_cycle
      draw_next_hand

actions:
  use:
    about: Carry out the text of one of your ready cards, which becomes exhausted.
    during: actions
    pick: card in hand[you] where card.ready
    do: use_card(card)

  loop:
    about: Ready your exhausted cards of one dimension. Each loop of a turn costs more energy.
    during: actions
    pick: dimension in dimensions_to_loop
    cost: loop_cost from here.energy
    do: make_loop(dimension)

  free_move:
    about: Empty your battery to go to an adjacent era.
    during: actions
    when: you.battery_full
    pick: era in battery_reach
    do: |
      drain_battery
      move_to(era)

  move:
    about: Step to an adjacent era, paying with the energy where you stand.
    during: actions
    pick: era in adjacent_eras
    cost: move_cost from here.energy
    do: move_to(era)

  take:
    about: Put an artifact from your era on top of your draw pile.
    during: add_card
    pick: artifact in artifacts[here]
    do: gain_card(artifact, me)

  archive:
    about: Archive the full mission in your era.
    during: archive
    pick: mission in face_up[here] where is_full(mission)
    do: |
      archive_mission(mission)
      check_victory
      replenish_missions
      share_rewards

rules:
  agent_to_play:
    is: first of each agent in team where agent.player is active

  draw_next_hand:
    do: fill_hand(you)
