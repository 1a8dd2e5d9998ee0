# How the game looks on paper. Nothing here is a rule.
print:
  rules:
    What you need: >
      Five dice, and a sheet of paper with the twelve boxes for each player. A box that the dice do not fit scores
      0.
