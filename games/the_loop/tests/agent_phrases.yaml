# Phrases for agents, their cards and Foo's deck. The cards are in props/mod.yaml.
# Tester is in Medieval, Partner in Industrial, and Foo faces the Age of Robots.
given: {from: action_phase}

scenarios:
  you jump to any era but your own:
    covers: [move_to, other_eras]
    given:
      zones: {"hand[tester]": [jump]}
    steps:
      - choose: use:jump
      - not_offered: [medieval]
      - choose: globalization
      - values: {tester.era: globalization, tester.battery_full: true}

  a short jump reaches two eras either way:
    covers: [eras_in_reach]
    given:
      zones: {"hand[tester]": [hop]}
    steps:
      - choose: use:hop
      - options: [end_of_times, dawn_of_time, medieval, renaissance, industrial]

  a teammate is moved, and you are not:
    covers: [move_agent, teammates]
    given:
      zones: {"hand[tester]": [send_teammate]}
    steps:
      - choose: use:send_teammate
      - options: [partner]
      - choose: [partner, end_of_times]
      - values: {partner.era: end_of_times, tester.era: medieval}

  a teammate draws from their own pile:
    covers: [agent_draws]
    given:
      zones: {"hand[tester]": [share], "draw_pile[0]": [mend], "draw_pile[1]": [zap]}
    steps:
      - choose: use:share
      - zones: {"hand[partner]": [zap], "draw_pile[0]": [mend]}

  an artifact taken into the hand is ready:
    covers: [take_into_hand, artifacts_in]
    given:
      zones: {"hand[tester]": [loot], "artifacts[medieval]": [holy_grail], "artifacts[industrial]": [dynamite]}
    steps:
      - choose: use:loot
      - options: [holy_grail]
      - choose: holy_grail
      - offered: [use:holy_grail]

  only the top destroyed card comes back:
    covers: [last_destroyed]
    given:
      zones: {"hand[tester]": [salvage], destroyed: [dynamite, holy_grail]}
    steps:
      - choose: use:salvage
      - zones: {"hand[tester]": [salvage, dynamite], destroyed: [holy_grail]}

  everyone sees what you look at:
    covers: [look_at_foo_deck]
    given:
      zones: {"hand[tester]": [peek]}
    steps:
      - chance: [medieval_foo_card, industrial_foo_card]
      - choose: use:peek
      - sees: {1: [medieval_foo_card, industrial_foo_card]}
      - does_not_see: {0: [renaissance_foo_card]}

  the revealed era is the one that Foo faces next:
    covers: [reveal_next_era]
    given:
      zones: {"hand[tester]": [foresee]}
    steps:
      - chance: [industrial_foo_card]
      - choose: use:foresee
      - values: {industrial.energy: 1}
      - choose: pass
      - values: {foo_era: industrial}

  an empty Foo deck has nothing to show or to bury:
    covers: [L2, reveal_next_era]
    given:
      zones: {"hand[tester]": [foresee, peek, bury], foo_deck: []}
    steps:
      - choose: [use:foresee, use:peek, use:bury]
      - values: {energy_in_supply: 30}

  a buried Foo card waits:
    covers: [bury_foo_card]
    given:
      zones: {"hand[tester]": [bury], foo_deck: [medieval_foo_card, industrial_foo_card]}
    steps:
      - choose: [use:bury, pass]
      - values: {foo_era: industrial}

  a discount on loops lasts for the turn:
    covers: [cheaper_loops]
    given:
      zones: {"hand[tester]": [discount, mend]}
    steps:
      - choose: [use:discount, use:mend, loop:spiral]
      - values: {medieval.energy: 0, loop_cost: 1}
      - choose: pass
      - values: {loops_made: 0, loop_cost: 1}

  a card can be better after a loop:
    covers: [has_looped]
    given:
      variables: {medieval.energy: 1}
      zones: {"hand[tester]": [second_wind]}
    steps:
      - choose: [use:second_wind, loop:spiral]
      - values: {medieval.energy: 0}
      - choose: use:second_wind
      - values: {medieval.energy: 3}

  a card waits for the cards of one dimension:
    covers: [card_used]
    given:
      zones: {"hand[tester]": [watch_cards, mend, recharge]}
    steps:
      - choose: [use:watch_cards, use:mend, use:recharge]
      - values: {age_of_robots.energy: 1}

  a card waits for your moves, and not a teammate's:
    covers: [you_moved]
    given:
      zones: {"hand[tester]": [watch_moves, send_teammate]}
    steps:
      - choose: [use:watch_moves, free_move:renaissance, use:send_teammate, partner, medieval]
      - values: {age_of_robots.energy: 1}

  you move an exact number of eras, either way:
    covers: [move_steps]
    given:
      zones: {"hand[tester]": [stride]}
    steps:
      - choose: use:stride
      - options: [industrial, end_of_times]
      - choose: end_of_times
      - values: {tester.era: end_of_times}

  after a move, "there" is where you arrive:
    given:
      zones: {"hand[tester]": [leap]}
    steps:
      - choose: [use:leap, end_of_times]
      - values: {medieval.energy: 1, end_of_times.energy: 2}

  the agents in your era include you:
    covers: [agents_in]
    given:
      variables: {partner.era: medieval}
      zones: {"hand[tester]": [huddle]}
    steps:
      - choose: use:huddle
      - values: {medieval.energy: 2}

  a card can be better where Foo faces:
    covers: [foo_faces]
    given:
      variables: {medieval.energy: 1, foo_era: renaissance}
      zones: {"hand[tester]": [if_faced]}
    steps:
      - choose: [use:if_faced, loop:star, free_move:renaissance, use:if_faced]
      - values: {medieval.energy: 0, renaissance.energy: 3}

  the teammates in an era leave you out:
    covers: [teammates_in]
    given:
      variables: {partner.era: medieval}
      zones: {"hand[tester]": [buddy_up]}
    steps:
      - choose: use:buddy_up
      - values: {medieval.energy: 1}

  the card that sets a trigger off is not another card:
    given:
      zones: {"hand[tester]": [watch_uses, charge_foo]}
    steps:
      - choose: [use:watch_uses, use:charge_foo]
      - values: {medieval.energy: 1}

  an agent who is not in the game neither draws nor moves:
    given:
      zones: {"hand[tester]": [call_absent]}
    steps:
      - choose: use:call_absent
      - values: {v_girl.era: nothing, "count of hand[v_girl]": 0}
