# yaml-language-server: $schema=../../../schemas/scenario.schema.json
# Where two rules meet.
given: {from: action_phase}

scenarios:
  players are told why a second effect does not ready a card:
    covers: [L20]
    given: {zones: {"hand[tester]": [charge, refresh]}}
    steps:
      - choose: [use:charge, use:refresh, charge]
      - no_events: {0: [{rule: stays_exhausted}]}
      - choose: [use:charge, loop:star, use:refresh, charge]
      - events: {0: [stays exhausted], 1: [stays exhausted]}

  a clone that passes through Foo's era has been moved into it:
    covers: [L3, L22, family_reunion]
    given:
      variables: {foo_era: renaissance}
      zones: {"face_up[globalization]": [family_reunion], "hand[tester]": [hurl], "clones[medieval]": [friar_foo]}
    steps:
      - choose: [use:hurl, friar_foo, industrial]
      - values: {family_reunion.damage: 1}
        zones: {"clones[industrial]": [friar_foo]}
