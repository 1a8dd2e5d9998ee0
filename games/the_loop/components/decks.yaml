# What a card is, and the places where cards lie. The cards themselves are in cards/.
kinds:
  dimension:
    fields:
      can_loop: {type: truth, default: true}
  card:
    fields: {dimension: dimension}
    variables:
      ready: {start: true, seen_by: everyone}
  starting_card:
    is: card
    fields: {agent: agent}
  artifact:
    is: card
    fields: {era: era}
    starts_in: artifact_deck

components:
  dimension:
    spiral: {name: Spiral}
    star: {name: Star}
    stripe: {name: Stripe}
    black_hole: {name: Black Hole, can_loop: false}

zones:
  hand: {holds: card, per: agent, seen_by: everyone}
  # Piles belong to players, so a solo player's agents share theirs.
  draw_pile: {name: draw pile, holds: card, per: seat, layout: pile, seen_by: nobody}
  discards: {holds: card, per: seat, seen_by: everyone}
  # Kept out of any reshuffle until the turn ends.
  just_discarded: {name: cards discarded this turn, holds: card, per: seat, seen_by: everyone}
  turned_up: {name: turned-up cards, holds: card, layout: row, seen_by: everyone}

  artifact_deck: {name: artifact deck, holds: artifact, layout: pile, seen_by: nobody}
  artifacts: {holds: artifact, per: era, seen_by: everyone}
  destroyed: {name: destroyed pile, holds: card, layout: pile, seen_by: everyone}
