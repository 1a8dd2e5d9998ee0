# Keep some cards, and pass the rest on. It needs a kind "card" and a zone "hand" for each seat, as
# standard/dealing has them.
zones:
  kept: {holds: card, per: seat, seen_by: owner}
  passing: {holds: card, per: seat, seen_by: owner}

rules:
  draft:
    about: Everyone keeps so many cards of their hand in secret, and passes the rest on.
    takes: {count: number}
    do: |
      for player in seats:
        move (ask player to keep "Which do you keep?" for count from hand[player]) to kept[player]
      pass_hands

  pass_hands:
    about: All the hands change places at once.
    do: |
      for player in seats: move hand[player] to passing[player]
      for player in seats: move passing[player] to hand[passes_to(player)]

  passes_to:
    about: Who gets this player's hand.
    takes: {player: seat}
    is: next of player

display:
  moves:
    kept_in_draft: {from: hand, to: kept, says: "{from} keeps {cards}."}
    ready_to_pass: {from: hand, to: passing}
    passed_on: {from: passing, to: hand, says: "{from} passes {cards} to {to}."}
