# What the cards call things. All other words come from the declarations, as docs/phrases.md explains.
phrases:
  keywords:
    "$ {amount}": "{amount} coins"
    "{amount} $": "{amount} coins"
    "worth $ {amount}": "+ {amount} coins"
    "when you play this, it's worth $ {amount}": "+ {amount} coins"
    a supply pile is empty: there is an empty supply pile
    any supply pile is empty: there is an empty supply pile
    no supply pile is empty: there is no empty supply pile
    "{amount} or more supply piles are empty": there are {amount} or more empty supply piles
    ". {amount} VP per": . worth {amount} VP per
    ". {amount} VP for": . worth {amount} VP for
    ". {amount} VP if": . worth {amount} VP if
    ". {amount} VP , or": . worth {amount} VP, or
    ". {amount} VP , plus": . worth {amount} VP, plus
    ". {amount} VP plus": . worth {amount} VP plus
    "$ equal": coins equal
    different Treasures: differently named Treasures
    different Treasure: differently named Treasure
    different Actions: differently named Actions
    different Action: differently named Action
    different Victory: differently named Victory
    after you play: when you fully play  # Plain "you play" is card_played, which comes first.
    "Reaction:": While this is in your hand,
    Reaction -: While this is in your hand,
    Reaction —: While this is in your hand,
    "Action:": ""
    //: .
    "Duration:": ""

  terms:
    players: {affected: is_affected}
    currency: coin
    variables:
      tokens: {called: [VP, victory point]}
      piles_at_start: withheld
    tables: {kingdom_piles: withheld, piles_to_close: withheld, last_round: withheld}
    fields:
      points: withheld
      types: {called: type}
    actions:
      play_treasures: withheld
      buy: {picks: card}
    phases:
      clean_up: {called: [clean up, cleanup]}

  newer:
    facts:
      points:
        reads: ["(worth) {points} VP", "(worth) {points} victory point(s)"]
        sets: {points: "{points}"}
      penalty:
        reads: (worth) - {points} VP
        sets: {points: "-{points}"}
    rules:
      worth_more:
        reads: ["worth {amount} (more) VP", "this (card) is worth {amount} (more) VP"]
        adjusts: extra_points
        marks: [rare, counts_all]
        takes: {amount: number, this: card, player: seat, result: number}
        gives: number
        is: result + amount if this in cards_of(player) else result
