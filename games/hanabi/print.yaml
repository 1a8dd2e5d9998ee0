# How the game looks on paper. Nothing here is a rule.
print:
  layout: playing
  corner: "{rank}"
  summary: false  # These rules say it all.
  rules:
    Setting up: >
      Lay out {most_hints} counters as hints, and 3 as fuses. Deal {hand_size[2]} cards each, or {hand_size[4]}
      with four or five players. Hold yours facing away, so that only the others see them.

    A turn: >
      Do one of these:

      - **Give a hint.** Spend a hint, and name a colour or a rank that another player holds. Point out all their
      cards that have it.

      - **Play a card,** and draw. Each colour's firework is built from 1 up to {top_rank}, and finishing one wins
      back a hint. A card that does not come next is discarded, and burns a fuse.

      - **Discard a card** to win back a spent hint, and draw.

    How it ends: >
      You all win if every firework is finished, and lose if the last fuse burns. After the last card is drawn,
      everyone has one more turn, and you score a point for each card in the fireworks.
