# yaml-language-server: $schema=.schemas/game.schema.json
# A small game to make your own. After each edit, "rulekit check" on this folder says what is wrong.
format: 1
name: $name
about: Play cards to travel, pick apples and collect coins. The richest player wins.
players: {min: 2, max: 4, default: 2}
include: [standard/phrases, cards.yaml]

# Numbers to tune. Try one without editing: --set tables.hand_size=4
tables:
  hand_size: 3
  coins_to_win: 12

# Whatever you declare here, a card's text can speak of: "Gain 2 coins", "each town with no apples".
kinds:
  seat:  # What each player has.
    variables:
      coins: {start: 0, seen_by: everyone, says: "{it} now has {value} coin(s)."}
      location: {start: harbour, seen_by: everyone, says: "{it} goes to {value}."}
  town:
    variables:
      apples: {start: 2, seen_by: everyone, says: "{it} now has {value} apple(s)."}
  card:
    starts_in: deck

components:
  town: [harbour, mill, abbey, bridge, orchard]

boards:
  road: {ring: town}  # The towns lie in a circle, clockwise.

# Where cards lie, and who sees them there. Cards can "draw" and "discard" thanks to these names.
zones:
  deck: {holds: card, layout: pile, seen_by: nobody}
  hand: {holds: card, per: seat, seen_by: owner}
  discard: {holds: card, seen_by: everyone}

setup: |
  for player in seats:
    as player: draw(hand_size)

# On a turn, the player takes one of these. "me" is that player.
actions:
  play:
    name: Play
    about: Discard a card from your hand, and do what it says.
    pick: card in hand[me]
    do: |
      move card to discard
      resolve card
  rest:
    name: Rest
    about: Draw 2 cards. When the deck runs out, shuffle the discards into a new one.
    do: draw(2)

# Steps that the setup and the actions share.
rules:
  draw:
    takes: {amount: number}
    do: |
      repeat amount times:
        if deck is empty:
          move discard to deck
          shuffle deck
        move 1 from deck to hand[me]

# Tested after each action. The highest score wins.
endings:
  rich:
    when: any player in seats where player.coins >= coins_to_win
    score: seat.coins

# For "rulekit print": what players on paper need to be told. Braces keep the numbers right.
print:
  boards:
    road: {width: 190 mm}  # It fits on one sheet.
  rules:
    Setting up: |
      Shuffle the cards, and deal {hand_size} each. Put 2 counters in each town as apples, and everyone's pawn in the harbour.
    How to play: |
      Take turns, and do one of the things below in each. Keep a tally of your coins.
    How it ends: |
      As soon as somebody has {coins_to_win} coin(s), the richest player wins.
