# Artifacts: how they appear, are gained and are destroyed.
rules:
  place_artifact:  # Our ruling: one that appears in a vortex is destroyed.
    do: |
      if artifact_deck is empty: return
      let artifact = top(artifact_deck)
      move artifact to artifacts[artifact.era]
      if artifact.era.vortex: destroy_artifact(artifact)

  destroy_artifact:
    takes: {artifact: card}
    do: move artifact to destroyed

  gain_card:  # It goes on top of the draw pile.
    takes: {card: card, seat: seat}
    do: move card to draw_pile[seat]

  # After a mission is archived, each player gains one of the artifacts turned up, and the rest are destroyed.
  # Our ruling: the active player picks first, and the card goes on top.
  share_rewards:
    do: |
      move players + spare_rewards from artifact_deck to turned_up
      for seat in [active] + others(active) where turned_up:
        let reward = ask seat openly to take "Which artifact goes on top of your draw pile?" from turned_up
        gain_card(reward, seat)
      for card in turned_up: destroy_artifact(card)
