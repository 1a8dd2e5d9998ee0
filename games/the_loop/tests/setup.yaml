# Components and setup. Play starts with the action phase, so the board is as the setup left it.
positions:
  new_game: {players: 2}
  set_up:
    players: 2
    setup: {choose: [pick:mr_time, pick:time_prowler]}
    phase: actions

given: {from: set_up}

scenarios:
  the eras form a ring:
    covers: [L1]
    steps:
      - values:
          count of every era: 7
          next of dawn_of_time: medieval
          next of medieval: renaissance
          next of renaissance: industrial
          next of industrial: globalization
          next of globalization: age_of_robots
          next of age_of_robots: end_of_times
          next of end_of_times: dawn_of_time
          distance(dawn_of_time, end_of_times): 1

  the box holds the listed components:
    covers: [L2, L3, L4, L5]
    steps:
      - values:
          count of every mission: 10
          count of every foo_card: 7
          count of every artifact: 49
          count of every clone: 28
          count of every agent: 5
          count of every dimension: 4
          rifts_in_supply: 28
          energy_in_supply: 25
      - expect:
          - all agent in every agent satisfy count of (each card in every starting_card where card.agent is agent) is 6
          - all era in every era satisfy count of (each card in every artifact where card.era is era) is 7
          - all era in every era satisfy count of (each clone in every clone where clone.appears_in is era) is 4
          - all clone in every clone satisfy clone.doom is not clone.appears_in

  each era has one mission, and nobody sees those that are face down:
    covers: [L6]
    steps:
      - expect: all era in every era satisfy count of face_down[era] + count of face_up[era] is 1
      - values: {count of mission_deck: 3}
      - does_not_see: {0: [mission_deck, foo_deck, artifact_deck]}

  players pick different agents, and seat 0 starts:
    covers: [L4, L7, L10]
    given: {from: new_game}
    steps:
      - asked: 0
        options: [pick:mr_time, pick:time_prowler, pick:v_girl, pick:robofinisher_404, pick:cztwyzzek]
      - choose: pick:time_prowler
      - asked: 1
        not_offered: [pick:time_prowler]
      - choose: pick:v_girl
      - asked: 0
        values: {you: time_prowler, time_prowler.era: globalization}
        expect: v_girl.era is v_girl.home

  two eras start with a rift and a mission, and the others with energy:
    covers: [L8]
    given:
      setup: {chance: [medieval_foo_card, industrial_foo_card]}
    steps:
      - values: {medieval.rifts: 1, industrial.rifts: 1, medieval.energy: 0, industrial.energy: 0, count of foo_deck: 7}
      - expect:
          - eras_with_missions is [medieval, industrial]
          - all era in (every era) - [medieval, industrial] satisfy era.energy is 1 and era.rifts is 0

  each player holds three of their six cards, face up:
    covers: [L10]
    steps:
      - values: {"count of hand[mr_time]": 3, "count of draw_pile[0]": 3, "count of hand[time_prowler]": 3}
      - expect: all card in hand[time_prowler] satisfy card is a starting_card and card.agent is time_prowler
      - sees: {1: ["hand[mr_time]"]}
        does_not_see: {0: ["draw_pile[0]"]}

  one player faces 7 clones and finds 2 artifacts:
    covers: [L9, L34]
    given: {from: new_game, players: 1, options: {difficulty: month}, phase: actions}
    steps:
      - values: {count of every clone - count of clone_bag: 7, count of every artifact - count of artifact_deck: 2}

  two players face 7 clones and find 2 artifacts:
    covers: [L9, L30]
    given: {from: new_game, players: 2, options: {difficulty: month}, phase: actions}
    steps:
      - values: {count of every clone - count of clone_bag: 7, count of every artifact - count of artifact_deck: 2}

  three players face 5 clones and find 3 artifacts:
    covers: [L9]
    given: {from: new_game, players: 3, options: {difficulty: month}, phase: actions}
    steps:
      - values: {count of every clone - count of clone_bag: 5, count of every artifact - count of artifact_deck: 3}

  four players face 4 clones and find 4 artifacts:
    covers: [L9]
    given: {from: new_game, players: 4, options: {difficulty: month}, phase: actions}
    steps:
      - values: {count of every clone - count of clone_bag: 4, count of every artifact - count of artifact_deck: 4}

  the year starts with 1 more clone:
    covers: [L31]
    given: {from: new_game, players: 2, options: {difficulty: year}, phase: actions}
    steps:
      - values: {count of every clone - count of clone_bag: 8, count of every artifact - count of artifact_deck: 2}

  eternity starts with 3 more clones:
    covers: [L32]
    given: {from: new_game, players: 2, options: {difficulty: eternity}, phase: actions}
    steps:
      - values: {count of every clone - count of clone_bag: 10, count of every artifact - count of artifact_deck: 2}
