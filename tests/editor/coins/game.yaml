format: 1
name: Coins
about: Play cards to collect coins. The richest player wins.
players: {min: 2, max: 4, default: 2}
include: [standard/phrases, cards.yaml]

tables:
  hand_size: 3
  coins_to_win: 12

kinds:
  seat:
    variables:
      coins: {start: 0, seen_by: everyone}
  card:
    starts_in: deck

zones:
  deck: {holds: card, layout: pile, seen_by: nobody}
  hand: {holds: card, per: seat, seen_by: owner}
  discard: {holds: card, seen_by: everyone}

setup: |
  for player in seats:
    as player: draw(hand_size)

actions:
  play:
    name: Play
    pick: card in hand[me]
    do: |
      move card to discard
      resolve card
  rest:
    name: Rest, and draw 2 cards
    do: draw(2)

rules:
  gain:
    reads: gain {amount} coin(s)
    takes: {amount: number}
    do: me.coins += amount
    says: "{me} gains {amount} coin(s)."
  draw:
    reads: draw {amount} card(s)
    takes: {amount: number}
    do: |
      repeat amount times:
        if deck is empty:
          move discard to deck
          shuffle deck
        move 1 from deck to hand[me]

endings:
  rich:
    when: any player in seats where player.coins >= coins_to_win
    score: seat.coins
