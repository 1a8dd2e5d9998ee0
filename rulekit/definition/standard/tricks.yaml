# Tricks in which players must follow suit. It needs a zone "hand" for each seat, and cards with a "suit" and
# a "rank.value", as standard/dealing and standard/deck have them.
zones:
  played: {name: In the trick, holds: card, per: seat, seen_by: everyone}
  won: {holds: card, per: seat, seen_by: everyone}

variables:
  led: {name: Suit led, type: suit, seen_by: everyone}
  trumps: {type: suit, seen_by: everyone}
  leader: {type: seat, seen_by: everyone}

rules:
  follows_suit:
    about: Whether the card is of the suit that was led, or its player has none of those.
    takes: {card: card}
    is: card.suit is led or not (any other in hand[me] where other.suit is led)

  play_to_trick:
    about: Plays a card. Once everyone has, the best card takes the trick.
    takes: {card: card}
    do: |
      if not led:
        led = card.suit
        leader = me
      move card to played[me]
      if card.suit is not led:
        declare hand[me] has none of each other in every card where other.suit is led
      if all player in seats satisfy played[player]:
        take_trick(first of each player in seats with highest strength(first of played[player]))

  strength:
    about: Trumps beat the suit that was led, and other suits cannot win.
    takes: {card: card}
    is: card.rank.value + 100 if card.suit is trumps else card.rank.value if card.suit is led else 0

  take_trick:
    takes: {winner: seat}
    says: "{winner} takes the trick."
    do: |
      for player in seats: move played[player] to won[winner]
      led = nothing
      leader = winner

  next_to_play:
    about: For "turns.next". Whoever took a trick leads to the next.
    is: next of active if led or not leader else leader

display:
  moves:
    played_to_trick: {to: played, says: "{from} plays {cards}."}
    trick_taken: {from: played, to: won}
