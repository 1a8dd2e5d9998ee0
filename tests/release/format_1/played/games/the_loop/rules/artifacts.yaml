# Artifacts: how they appear, are gained and are destroyed.
rules:
  place_artifact:  # L9, L13. Ruling: one that appears in a vortex is destroyed.
    do: |
      if artifact_deck is empty: return
      let artifact = top(artifact_deck)
      move artifact to artifacts[artifact.era]
      if artifact.era.vortex: destroy_artifact(artifact)

  destroy_artifact:  # L16
    takes: {artifact: card}
    do: move artifact to destroyed

  gain_card:  # L23, L25
    takes: {card: card, seat: seat}
    do: move card to draw_pile[seat]

  share_rewards:  # L25, L38. Ruling: the active player picks first, and the card goes on top.
    do: |
      move players + spare_rewards from artifact_deck to turned_up
      for seat in [active] + others(active) where turned_up:
        let reward = ask seat openly to take "Which artifact goes on top of your draw pile?" from turned_up
        gain_card(reward, seat)
      for card in turned_up: destroy_artifact(card)

  # What cards can do.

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
