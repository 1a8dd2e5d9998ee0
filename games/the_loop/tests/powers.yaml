# Each agent stands in Medieval.
given: {from: action_phase}

scenarios:
  Mr. Time gets energy back from his first loop:
    covers: [mr_time]
    given:
      variables: {team: [mr_time, partner], you: mr_time, mr_time.era: medieval, mr_time.player: 0, medieval.energy: 3}
      zones: {"hand[mr_time]": [mend]}
    steps:
      - choose: [use:mend, loop:spiral]
      - values: {medieval.energy: 3}
      - choose: [use:mend, loop:spiral]
      - values: {medieval.energy: 1}

  Time Prowler pulls a clone after one move a turn:
    covers: [time_prowler]
    given:
      variables: {team: [time_prowler, partner], you: time_prowler, time_prowler.era: medieval, time_prowler.player: 0, renaissance.energy: 1}
      zones: {"clones[medieval]": [knight_foo], "clones[globalization]": [stoker_foo]}
    steps:
      - choose: [free_move:renaissance, "yes", medieval, knight_foo]
      - expect: knight_foo in clone_bag
      - choose: move:industrial
      - not_offered: ["yes"]

  V-Girl makes energy where she removes the last rift:
    covers: [v_girl]
    given:
      variables: {team: [v_girl, partner], you: v_girl, v_girl.era: medieval, v_girl.player: 0, medieval.rifts: 3, industrial.rifts: 1}
      zones: {"hand[v_girl]": [mend, mend_anywhere]}
    steps:
      - choose: [use:mend, use:mend_anywhere, industrial]
      - values: {medieval.energy: 0, industrial.energy: 1}

  Robofinisher 404 removes a rift where a clone is destroyed:
    covers: [robofinisher_404]
    given:
      variables: {team: [robofinisher_404, partner], you: robofinisher_404, robofinisher_404.era: medieval, robofinisher_404.player: 0, medieval.rifts: 2, renaissance.rifts: 2}
      zones: {"hand[robofinisher_404]": [shove], "clones[medieval]": [knight_foo]}
    steps:
      - choose: [use:shove, knight_foo, renaissance]
      - values: {medieval.rifts: 2, renaissance.rifts: 1}

  Cztwyzzek uses a teammate's card after a loop:
    covers: [cztwyzzek]
    given:
      variables: {team: [cztwyzzek, partner], you: cztwyzzek, cztwyzzek.era: medieval, cztwyzzek.player: 0, medieval.energy: 1}
      zones: {"hand[cztwyzzek]": [mend], "hand[partner]": [charge]}
    steps:
      - choose: [use:mend, loop:spiral, "yes", charge]
      - values: {medieval.energy: 2, charge.ready: false}

  a power does nothing on another agent's turn:
    covers: [L4]
    given:
      variables: {team: [tester, mr_time], mr_time.era: medieval, mr_time.player: 1, medieval.energy: 1}
      zones: {"hand[tester]": [mend]}
    steps:
      - choose: [use:mend, loop:spiral]
      - values: {medieval.energy: 0}
