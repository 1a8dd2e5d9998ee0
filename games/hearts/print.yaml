# How the game looks on paper. Nothing here is a rule.
print:
  rules:
    Each deal: >
      Deal 13 cards each, and pass. Whoever then holds the two of clubs leads it. Aces are high.

      Unless you hold nothing else, play no heart or queen of spades on the first trick, and lead no heart until
      one of those has been played.

      Add up the points after each deal, and stop when somebody has {limit}.
