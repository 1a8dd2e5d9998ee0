# yaml-language-server: $schema=../../../schemas/scenario.schema.json
given: {from: quiet_market}

scenarios:
  Errand Boy draws, and may discard the next card, which only its player sees:
    given:
      zones:
        hand[0]: [errand_boy]
    steps:
      - choose: play:errand_boy
      - events: {0: [{type: shown, card: gold}]}
        no_events: {1: [{type: shown, card: gold}]}
      - choose: yes
      - zones: {"hand[0]": [silver], "discard_pile[0]": [gold]}
        values: {seat_0.actions: 1}

  Rag Picker pays for each card that it trashes:
    given:
      zones:
        hand[0]: [rag_picker, curse, cottage, copper]
    steps:
      - choose: [play:rag_picker, curse, cottage]
      - zones: {trash: [curse, cottage], "hand[0]": [copper]}
        values: {seat_0.coins: 2}

  Land Agent turns only Victory cards into coins:
    given:
      zones:
        hand[0]: [land_agent, manor, cottage, copper]
    steps:
      - choose: play:land_agent
      - options: [manor, cottage, pass]
      - choose: [manor, cottage, pass]
      - values: {seat_0.coins: 4, seat_0.buys: 2}

  Town Crier fills the hand to four:
    given:
      zones:
        hand[0]: [town_crier, copper]
    steps:
      - choose: play:town_crier
      - zones: {"hand[0]": [copper, silver, gold, manor]}
        values: {seat_0.actions: 2}

  Pie Stall does just one of three things:
    given:
      zones:
        hand[0]: [pie_stall]
    steps:
      - choose: [play:pie_stall, gain_card]
      - zones: {"discard_pile[0]": [silver], "hand[0]": []}
        values: {seat_0.coins: 0}

  Tinsmith trades a card for one that costs exactly 1 more:
    given:
      zones:
        hand[0]: [tinsmith, manor, copper]
    steps:
      - choose: [play:tinsmith, manor]
      - options: [gold]
      - choose: gold
      - zones: {trash: [manor], "hand[0]": [copper, gold]}

  Weigh House keeps one Treasure of the top three cards:
    given:
      zones:
        hand[0]: [weigh_house]
    steps:
      - choose: play:weigh_house
      - events: {1: [{type: shown, card: gold}]}
      - choose: gold
      - zones: {"hand[0]": [gold], "discard_pile[0]": [silver, manor]}

  Lucky Dip takes every copy of the named card, and stacks the rest:
    given:
      zones:
        hand[0]: [lucky_dip]
        deck[0]: [silver, manor, silver, gold, copper, copper, copper, curse]
    steps:
      - choose: [play:lucky_dip, silver]
      - zones: {"hand[0]": [silver, silver]}
      - choose: [pass, pass]
      - zones: {"hand[0]": [manor, gold, copper, copper, copper]}

  Jumble Sale passes a card to the right, all at once:
    given:
      from: three_players
      zones:
        hand[0]: [jumble_sale, curse, copper]
    steps:
      - choose: [play:jumble_sale, curse, manor]
      - options: [silver, cottage]
      - choose: silver
      - zones: {"hand[0]": [copper, manor], "hand[2]": [cottage, curse]}
        values: {seat_0.coins: 2}

  Coaching Inn pays from the third Action card in play:
    given:
      zones:
        hand[0]: [coaching_inn, coaching_inn, coaching_inn]
    steps:
      - choose: [play:coaching_inn, play:coaching_inn]
      - values: {seat_0.coins: 0, seat_0.actions: 3}
      - choose: play:coaching_inn
      - values: {seat_0.coins: 1, seat_0.actions: 4}
        zones: {"hand[0]": [silver, gold, manor]}

  Cooper draws three, and puts one under the deck:
    given:
      zones:
        hand[0]: [cooper]
        deck[0]: [silver, gold, manor, copper, copper, copper, copper, copper]
    steps:
      - choose: [play:cooper, manor]
      - zones: {"hand[0]": [silver, gold]}
        values: {seat_0.buys: 2}
      - choose: pass
      - zones: {"deck[0]": [manor]}

  Auctioneer makes Action cards cheaper, for this turn only:
    given:
      zones:
        hand[0]: [auctioneer, gold]
    steps:
      - choose: [play:auctioneer, pass, play:gold]
      - offered: [buy:cooper]
        not_offered: [buy:promissory_note]
        values: {seat_0.buys: 2}
      - choose: pass
      - values: {price(first of cooper): 4}

  Town Clerk does two different things:
    given:
      zones:
        hand[0]: [town_clerk]
    steps:
      - choose: [play:town_clerk, gain_tokens]
      - options: [plus_cards, gain_actions, gain_coins]
      - choose: gain_coins
      - values: {seat_0.tokens: 1, seat_0.coins: 2, seat_0.actions: 0}

  Well Digger finds the first Action card:
    given:
      zones:
        hand[0]: [well_digger]
        deck[0]: [copper, manor, cooper, encore]
    steps:
      - choose: play:well_digger
      - zones: {"hand[0]": [cooper], "discard_pile[0]": [copper, manor], "deck[0]": [encore]}

  Pawnshop takes a card back from the discard pile:
    given:
      zones:
        hand[0]: [pawnshop]
        discard_pile[0]: [gold, cottage]
    steps:
      - choose: [play:pawnshop, gold]
      - zones: {"hand[0]": [gold]}
        values: {seat_0.coins: 1, seat_0.buys: 2}

  Encore plays one cheap Action card twice:
    given:
      zones:
        hand[0]: [encore, alarm_bell, brewery, cooper]
    steps:
      - choose: [play:encore, yes]
      - options: [alarm_bell, cooper]
      - choose: alarm_bell
      - values: {seat_0.coins: 4, seat_0.actions: 1}
        zones: {"in_play[0]": [encore, alarm_bell]}

  Glassblower draws only if a Treasure is trashed:
    given:
      zones:
        hand[0]: [glassblower, glassblower, copper]
    steps:
      - choose: [play:glassblower, yes, copper]
      - zones: {trash: [copper], "hand[0]": [glassblower, silver, gold, manor]}
      - choose: [play:glassblower, pass]
      - zones: {"hand[0]": [silver, gold, manor]}

  Covered Arcade puts only the next card bought on the deck:
    given:
      zones:
        hand[0]: [covered_arcade]
      variables: {seat_0.buys: 2}
    steps:
      - choose: [play:covered_arcade, pass, play:silver, buy:cottage, yes, buy:curse]
      - zones: {"hand[0]": [cottage, gold, manor, copper, cottage], "discard_pile[0]": [covered_arcade, silver, curse]}

  Promissory Note pays for each Action card in play, up to four:
    given:
      zones:
        hand[0]: [promissory_note]
        in_play[0]: [cooper, cooper, cooper, encore, encore]
    steps:
      - choose: [pass, play:promissory_note]
      - values: {seat_0.coins: 4}

  Promissory Note counts no other card:
    given:
      zones:
        hand[0]: [promissory_note, copper]
        in_play[0]: [cooper, encore]
    steps:
      - choose: [pass, play:copper, play:promissory_note]
      - values: {seat_0.coins: 3}

  Almshouse trashes when it is gained:
    given:
      zones:
        hand[0]: [curse, cottage]
      variables: {seat_0.coins: 4}
    steps:
      - choose: [pass, buy:almshouse, curse, pass]
      - zones: {trash: [curse], "discard_pile[0]": [almshouse, cottage]}

  a card that is played again stays where it has gone:
    given:
      mods: [firework]
      zones:
        hand[0]: [encore, firework]
    steps:
      - choose: [play:encore, yes, firework]
      - values: {seat_0.coins: 4}
        zones: {trash: [firework], "in_play[0]": [encore]}

  what comes after you play a card waits until its text is done:
    given:
      mods: [firework]
      zones:
        hand[0]: [broom, herb_wife]
    steps:
      - choose: [play:broom, play:herb_wife]
      - options: [silver, gold]
