# What a card is, where it can lie, and what a player has to spend.
kinds:
  card:  # A pile of these is in every game.
    fields:
      cost: number
      types: {type: list of type, default: []}
      points: {type: number, default: 0}  # A text such as "2 VP" fills this in.
    copies: 10
    starts_in: supply
  kingdom_card: {is: card, copies: 10}  # Only some of these piles are.
  seat:
    variables:
      actions: {start: 1, resets: turn, seen_by: everyone}
      buys: {start: 1, resets: turn, seen_by: everyone}
      ignoring: {name: Attacks ignored, type: list of card, seen_by: everyone}
      coins: {start: 0, resets: turn, seen_by: everyone}
      tokens: {name: VP tokens, start: 0, seen_by: everyone, says: "{it} now has {value} VP token(s)."}

components:
  type: [action, treasure, victory, attack, reaction, duration]

zones:
  supply: {holds: card, seen_by: everyone}
  trash: {holds: card, seen_by: everyone}
  deck: {holds: card, per: seat, layout: pile, seen_by: nobody}
  hand: {holds: card, per: seat, seen_by: owner}
  in_play: {holds: card, per: seat, seen_by: everyone}
  set_aside: {holds: card, per: seat, seen_by: owner}
  discard_pile: {holds: card, per: seat, layout: pile, seen_by: everyone}
