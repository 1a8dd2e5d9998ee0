# What card text can say about artifacts.
rules:
  take_into_hand:
    reads: take {card} into your hand
    example: Take an artifact in your era into your hand.
    takes: {card: card}
    do: move card to hand[you]

  artifacts_in:
    reads: artifact(s) in/from {place}
    example: Take an artifact from an adjacent era into your hand.
    takes: {place: era}
    gives: list of artifact
    is: artifacts[place]

  last_destroyed:
    reads: the top card of the destroyed pile
    example: Take the top card of the destroyed pile into your hand.
    gives: card
    is: first of destroyed
