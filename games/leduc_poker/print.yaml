# How the game looks on paper. Nothing here is a rule.
print:
  summary: false  # These rules say it all.
  rules:
    Setting up: >
      Each player puts 1 chip in the pot, and gets one card.

    How to play: >
      Take turns to call, to raise, or to fold to a raise, which gives up the pot. A round has at most
      {raises_per_round} raise(s), and ends with a call once both have acted.

      In the first round a raise is {raise_size[1]} chip(s). Then turn up a card, and bet again with raises of
      {raise_size[2]}. The same player opens both rounds.

      A pair with the card on the table takes the pot, or else the higher card does. Equal hands split it.
