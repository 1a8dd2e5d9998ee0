# How the game looks on paper. Nothing here is a rule.
print:
  summary: false  # These rules say it all.
  rules:
    Setting up: >
      Everyone puts 1 chip in the pot, and gets one card. Use the ace, which is the highest, only with three
      players.

    How to play: >
      In turn, pass or bet 1 chip. Once somebody has bet, each of the others answers once: to bet is to call, and
      to pass is to fold.

      Those who have not folded show their cards, and the highest takes the pot.
