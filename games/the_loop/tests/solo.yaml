# Mr. Time is ending a turn, and V-Girl is his teammate.
given: {from: solo}

scenarios:
  the player picks several agents, whose cards make one deck:
    covers: [L34, L35]
    given: {from: new_game, players: 1, options: {agents: 3}}
    steps:
      - choose: [pick:mr_time, pick:v_girl]
      - options: [pick:time_prowler, pick:robofinisher_404, pick:cztwyzzek]
      - choose: pick:cztwyzzek
      - values:
          count of draw_pile[0] + sum of (each agent in team giving count of hand[agent]): 18
          count of hand[you]: 3
          count of agents_with_full_hands: 1

  cards go to their own agents until one has three:
    covers: [L35, L36]
    given: {zones: {"draw_pile[0]": [v_beam, patch_kit, vigil, cape_sweep, tea_break]}}
    steps:
      - choose: pass
      - values: {you: v_girl, turn: 2}
        zones: {"hand[v_girl]": [v_beam, vigil, cape_sweep], "hand[mr_time]": [patch_kit], "draw_pile[0]": [tea_break]}
        not_offered: [use:patch_kit]

  the player gives out any other card:
    covers: [L35]
    given: {zones: {"hand[v_girl]": [v_beam, vigil], "draw_pile[0]": [duct_tape, patch_kit]}}
    steps:
      - choose: pass
      - options: [give:mr_time, give:v_girl]
        sees: {0: [duct_tape]}
      - choose: give:v_girl
      - offered: [use:duct_tape]

  only the agent who acted discards, and may go again:
    covers: [L36, L37]
    given:
      zones:
        hand[mr_time]: [pocket_watch]
        hand[v_girl]: [v_beam, vigil]
        draw_pile[0]: [patch_kit, tea_break, stern_look]
    steps:
      - choose: pass
      - values: {you: mr_time, turn: 2, count of foo_played: 1}
        zones: {"hand[v_girl]": [v_beam, vigil], "discards[0]": [pocket_watch]}

  an agent who was given a third card goes first:
    covers: [L36, L38]
    given:
      zones: {"hand[mr_time]": [share], "hand[v_girl]": [v_beam, vigil], "draw_pile[0]": [patch_kit, tea_break]}
    steps:
      - choose: [use:share, pass]
      - values: {you: v_girl}
        zones: {"hand[v_girl]": [v_beam, vigil, patch_kit], "draw_pile[0]": [tea_break]}

  the player picks among several full hands:
    covers: [L36]
    given:
      options: {agents: 3}
      variables: {team: [mr_time, v_girl, partner], partner.era: industrial, partner.player: 0}
      zones: {"hand[v_girl]": [v_beam, vigil, cape_sweep], "hand[partner]": [charge, mend, zap]}
    steps:
      - choose: pass
      - options: [activate:v_girl, activate:partner]
      - choose: activate:partner
      - offered: [use:charge]

  the player picks who goes if the deck runs out:
    covers: [L36]
    steps:
      - choose: pass
      - options: [activate:mr_time, activate:v_girl]

  a drawn card stays with the agent who drew it:
    covers: [L38]
    given: {zones: {"hand[mr_time]": [draw_two], "draw_pile[0]": [v_beam, vigil]}}
    steps:
      - choose: use:draw_two
      - offered: [use:v_beam, use:vigil]

  the reward is one card of two, for the shared deck:
    covers: [L38]
    given:
      variables: {staff_cuts.damage: 2}
      zones: {"face_up[medieval]": [staff_cuts], artifact_deck: [first_fire, holy_grail, ...]}
    steps:
      - choose: [pass, archive:staff_cuts]
      - options: [take:first_fire, take:holy_grail]
      - choose: take:first_fire
      - zones: {destroyed: [holy_grail], turned_up: [first_fire]}
        options: [give:mr_time, give:v_girl]
