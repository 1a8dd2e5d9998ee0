# The action phase. Tester is in Medieval, Partner in Industrial, and Foo faces the Age of Robots.
given: {from: action_phase}

scenarios:
  actions come in any order until the player passes:
    covers: [L17]
    given: {zones: {"hand[tester]": [charge]}}
    steps:
      - options: [use:charge, free_move:dawn_of_time, free_move:renaissance, pass]
      - choose: [use:charge, loop:spiral, move:renaissance, use:charge, free_move:medieval]
      - asked: 0
      - choose: pass
      - asked: 1

  a move costs 1 energy from the era that you leave:
    covers: [L18]
    given: {variables: {medieval.energy: 2, tester.battery_full: false}}
    steps:
      - options: [move:dawn_of_time, move:renaissance, pass]
      - choose: move:renaissance
      - values: {tester.era: renaissance, medieval.energy: 1}
        options: [pass]

  the battery gives one free move, and another when recharged:
    covers: [L19, recharge_battery]
    given: {zones: {"hand[tester]": [recharge]}}
    steps:
      - choose: free_move:renaissance
      - options: [use:recharge, pass]
      - choose: [use:recharge, free_move:industrial]
      - values: {tester.era: industrial, tester.battery_full: false}

  a used card is exhausted, and does as much as it can:
    covers: [L20]
    given: {variables: {medieval.rifts: 1}, zones: {"hand[tester]": [mend]}}
    steps:
      - choose: use:mend
      - values: {medieval.rifts: 0, mend.ready: false}
        not_offered: [use:mend]

  a drawn card is ready, and the discards are reshuffled to find it:
    covers: [L20, L26, draw_cards]
    given: {zones: {"hand[tester]": [draw_two], "draw_pile[0]": [mend], "discards[0]": [charge]}}
    steps:
      - choose: use:draw_two
      - offered: [use:mend, use:charge]

  a teammate's card is exhausted where it lies, and acts in your era:
    covers: [L20, use_card, teammates_cards, ready_cards]
    given:
      variables: {zap.ready: false}
      zones: {"hand[tester]": [borrow], "hand[partner]": [charge, mend, zap]}
    steps:
      - choose: use:borrow
      - options: [charge, mend]
      - choose: charge
      - values: {medieval.energy: 2, industrial.energy: 0, charge.ready: false}
        zones: {"hand[partner]": [charge, mend, zap]}

  effects ready a card only once a turn:
    covers: [L20, ready_card, exhausted_cards, cards_of_dimension]
    given: {zones: {"hand[tester]": [charge, mend, refresh]}}
    steps:
      - choose: [use:charge, use:refresh]
      - options: [charge]
      - choose: [charge, use:charge, loop:star, use:refresh, charge]
      - not_offered: [use:charge]

  players are told why a second effect does not ready a card:
    covers: [L20]
    given: {zones: {"hand[tester]": [charge, refresh]}}
    steps:
      - choose: [use:charge, use:refresh, charge]
      - no_events: {0: [{rule: stays_exhausted}]}
      - choose: [use:charge, loop:star, use:refresh, charge]
      - events: {0: [stays exhausted], 1: [stays exhausted]}

  a reshuffle in mid-turn leaves out this turn's discards:
    covers: [L20, discard_card, your_cards]
    given: {zones: {"hand[tester]": [swap, mend]}}
    steps:
      - choose: [use:swap, mend]
      - zones: {"hand[tester]": [swap]}
      - choose: pass
      - zones: {"hand[tester]": [swap, mend]}

  a loop readies all your exhausted cards of one dimension:
    covers: [L21]
    given: {zones: {"hand[tester]": [charge, mend, recharge]}}
    steps:
      - choose: [use:charge, use:mend, use:recharge]
      - offered: [loop:spiral, loop:stripe]
      - choose: loop:spiral
      - values: {charge.ready: true, mend.ready: true, recharge.ready: false}

  loops cost 1, then 2, then 3:
    covers: [L21]
    given: {variables: {medieval.energy: 9}, zones: {"hand[tester]": [mend]}}
    steps:
      - choose: [use:mend, loop:spiral]
      - values: {medieval.energy: 8}
      - choose: [use:mend, loop:spiral]
      - values: {medieval.energy: 6}
      - choose: [use:mend, loop:spiral, use:mend]
      - values: {medieval.energy: 3}
        not_offered: [loop:spiral]

  the price of a loop starts again each turn:
    covers: [L21]
    given: {zones: {"hand[tester]": [charge]}}
    steps:
      - choose: [use:charge, loop:spiral, pass]
      - values: {loop_cost: 1}

  no loop is offered for Black Hole cards, ready cards or a teammate's:
    covers: [L21]
    given:
      variables: {zap.ready: false}
      zones: {"hand[tester]": [dark_charge, mend], "hand[partner]": [zap]}
    steps:
      - choose: use:dark_charge
      - not_offered: [loop:black_hole, loop:spiral, loop:stripe]

  a loop leaves a teammate's cards exhausted:
    covers: [L21]
    given:
      variables: {mend.ready: false}
      zones: {"hand[tester]": [charge], "hand[partner]": [mend]}
    steps:
      - choose: [use:charge, loop:spiral]
      - values: {mend.ready: false}

  a clone that is moved into its doom returns to the bag:
    covers: [L3, move_clone]
    given: {zones: {"hand[tester]": [shove], "clones[medieval]": [knight_foo]}}
    steps:
      - choose: [use:shove, knight_foo, renaissance]
      - expect: knight_foo in clone_bag

  a clone that is moved elsewhere survives:
    covers: [L3]
    given: {zones: {"hand[tester]": [shove], "clones[medieval]": [knight_foo]}}
    steps:
      - choose: [use:shove, knight_foo, dawn_of_time]
      - zones: {"clones[dawn_of_time]": [knight_foo]}

  a clone that passes through its doom is destroyed there:
    covers: [L3]
    given: {zones: {"hand[tester]": [hurl], "clones[medieval]": [knight_foo]}}
    steps:
      - choose: [use:hurl, knight_foo, globalization]
      - expect: knight_foo in clone_bag
        events: {1: [A clone is destroyed in Renaissance]}
