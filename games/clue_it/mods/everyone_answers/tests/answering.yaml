# yaml-language-server: $schema=../../../../../schemas/scenario.schema.json
given: {from: in_the_library}

scenarios:
  everyone who holds a named card shows one:
    steps:
      - choose: [question, name:richie, name:slingshot]
      - chance: add_six
        choose: [show:slingshot_rumor, show:richie_rumor]
      - sees: {0: [slingshot_rumor, richie_rumor]}
        events: {1: [{zone: "hand[2]", has: none}]}
        no_events: {0: [{rule: nobody_can_answer}]}

  Unanswered still ends the question:
    given: {zones: {"kept[2]": [unanswered]}}
    steps:
      - choose: [question, name:stanley, name:slingshot, show:slingshot_rumor, pass, play:unanswered]
      - no_events: {0: [{zone: "hand[3]"}]}
        values: {active: 1}

  one answer among three teams means no look under the board:
    given: {from: three_teams, phase: arrival, variables: {ben.at: library}}
    steps:
      - choose: [question, name:stanley, name:slingshot, show:slingshot_rumor]
      - events: {0: [{zone: "hand[2]", has: none}]}
        values: {active: 1}
