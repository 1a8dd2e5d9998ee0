# yaml-language-server: $schema=../../../schemas/scenario.schema.json
# Texts that are read with the wider words play as they are meant. The cards are in wordings/mod.yaml.
given: {from: quiet_market, mods: [./wordings]}

scenarios:
  the last words of a list hold for all of it:
    given:
      zones: {"hand[0]": [sorter, curse, curse, cottage]}
    steps:
      - choose: [play:sorter, cottage, pass]
      - values: {seat_0.coins: 1}

  any before a plural is all of them:
    given:
      zones: {"hand[0]": [sifter, copper]}
    steps:
      - choose: play:sifter
      - zones: {"discard_pile[0]": [silver, gold, manor, copper], "hand[0]": [copper]}

  to keep a card is to take it:
    given:
      zones: {"hand[0]": [steward]}
    steps:
      - choose: [play:steward, gold]
      - zones: {"hand[0]": [gold], trash: [silver]}

  a card that is played twice is still it:
    given:
      zones: {"hand[0]": [reprise, gold]}
    steps:
      - choose: [play:reprise, gold]
      - values: {seat_0.coins: 6}
        zones: {"in_play[0]": [reprise]}

  a pick from a revealed hand is made for each player:
    given:
      from: three_players
      mods: [./wordings]
      zones: {"hand[0]": [censor]}
    steps:
      - choose: play:censor
      - {asked: 0, options: [copper, cottage, manor], choose: manor}
      - {asked: 0, options: [silver, cottage], choose: silver}
      - zones: {"discard_pile[1]": [manor], "discard_pile[2]": [silver]}

  that card from the trash is the one that was trashed:
    given:
      zones: {"hand[0]": [burner, silver], "hand[1]": [scavenger], trash: [gold]}
    steps:
      - choose: [play:burner, silver]
      - {asked: 1, choose: scavenger}
      - zones: {"discard_pile[1]": [scavenger, silver], trash: [gold]}

  what a card is worth counts all that you own:
    given:
      from: last_turn
      mods: [./wordings]
      zones: {"deck[0]": [estate_map, clean_sheet, manor], "discard_pile[0]": [manor, curse], "deck[1]": [clean_sheet, ledger]}
    steps:
      - choose: pass
      - result: {scores: [7, 4]}

  it can be the hand that was tested:
    given:
      zones: {"hand[0]": [empty_purse, curse]}
    steps:
      - choose: play:empty_purse
      - events: {1: [{type: shown, card: curse}]}

  different cards have different names, and one cost or another is not those between:
    given:
      zones: {"hand[0]": [variety]}
    steps:
      - choose: play:variety
      - {offered: [silver, gold], not_offered: [manor], choose: silver}
      - {offered: [gold], not_offered: [silver]}

  they can be the rest:
    given:
      zones: {"hand[0]": [picky], "deck[0]": [copper, gold, copper, silver]}
    steps:
      - choose: [play:picky, gold]
      - values: {seat_0.coins: 0}

  both to your hand gains each once:
    given: {zones: {"hand[0]": [windfall]}}
    steps:
      - choose: play:windfall
      - zones: {"hand[0]": [silver, copper], "discard_pile[0]": []}

  up to after a comma is a limit:
    given: {zones: {"hand[0]": [capped]}}
    steps:
      - choose: play:capped
      - zones: {"hand[0]": [silver], "in_play[0]": [capped]}

  one is of what was last spoken of:
    given: {zones: {"hand[0]": [hex]}}
    steps:
      - choose: play:hex
      - zones: {"discard_pile[1]": [curse]}

  both picks are among the revealed cards:
    given: {zones: {"hand[0]": [one_of_each]}}
    steps:
      - choose: [play:one_of_each, gold, manor]
      - zones: {"hand[0]": [gold, manor], "discard_pile[0]": [silver]}

  a type can be guessed:
    given: {zones: {"hand[0]": [wager]}}
    steps:
      - choose: play:wager
      - options: [action, treasure, victory]
      - choose: treasure
      - values: {seat_0.coins: 3}

  the next hand is smaller:
    given: {zones: {"hand[0]": [short_hand]}}
    steps:
      - choose: [play:short_hand, pass]
      - values: {"count of hand[0]": 4}

  unless offers a way out:
    given: {zones: {"hand[0]": [toll, copper]}}
    steps:
      - choose: [play:toll, pass]
      - zones: {"discard_pile[0]": [curse]}

  a bare price is in coins:
    given: {zones: {"hand[0]": [tithe]}}
    steps:
      - choose: play:tithe
      - {values: {seat_0.coins: 1}, zones: {"discard_pile[0]": [gold]}}

  an ignored Attack spares you for as long as it lasts:
    given: {from: three_players, mods: [./wordings], zones: {"hand[0]": [siege], "hand[1]": [watchdog], "hand[2]": []}}
    steps:
      - choose: [play:siege, watchdog, pass, pass]
      - {asked: 1, choose: buy:copper}
      - expect: not any card in deck[seat_1] + hand[seat_1] + discard_pile[seat_1] where card in copies(curse)
      - choose: [pass, buy:copper]
      - expect: any card in deck[seat_2] + hand[seat_2] + discard_pile[seat_2] where card in copies(curse)

  two gains are both repeated:
    given: {zones: {"hand[0]": [bulk, copper, copper]}}
    steps:
      - choose: [play:bulk, copper, copper]
      - values: {seat_0.coins: 2, seat_0.buys: 3}

  that Attack is not the card that was gained since:
    given: {zones: {"hand[0]": [toll_keeper], "hand[1]": [decoy, copper]}}
    steps:
      - choose: [play:toll_keeper, decoy]
      - zones: {"hand[1]": [copper], "discard_pile[1]": [decoy, silver]}

  another player does not pick among the cards that you drew:
    given: {zones: {"hand[0]": [levy], "hand[1]": [gold, curse]}}
    steps:
      - choose: play:levy
      - {asked: 1, options: [gold, curse]}

  it is not the other player's card that goes onto your deck:
    given: {zones: {"hand[0]": [toll_keeper], "hand[1]": [hideout]}}
    steps:
      - choose: [play:toll_keeper, hideout]
      - zones: {"in_play[0]": [toll_keeper], "hand[1]": []}

  on play is no pile:
    given: {zones: {"hand[0]": [opener], "deck[0]": [gold]}}
    steps:
      - choose: play:opener
      - zones: {"hand[0]": [gold], "in_play[0]": [opener]}

  in your hand is where both sorts are kept:
    given: {zones: {"hand[0]": [panner], "deck[0]": [silver, gold, manor]}}
    steps:
      - choose: play:panner
      - zones: {"hand[0]": [silver, gold], "discard_pile[0]": [manor]}

  what you get does not depend on what the others may do:
    given: {zones: {"hand[0]": [round_of_ale]}}
    steps:
      - choose: [play:round_of_ale, pass]
      - values: {seat_0.buys: 2}

  two of a name are found among the revealed cards:
    given: {zones: {"hand[0]": [stock_take, copper, copper]}}
    steps:
      - choose: play:stock_take
      - values: {seat_0.coins: 0}

  both gains come again next turn:
    given: {zones: {"hand[0]": [lease]}}
    steps:
      - choose: [play:lease, pass, pass, pass, pass]
      - {asked: 0, values: {seat_0.actions: 3, seat_0.coins: 1}}
