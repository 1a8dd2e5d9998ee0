# How the game looks on paper. Nothing here is a rule.
print:
  rules:
    Setting up: >
      Lay a ford on the table, and shuffle the other tiles face down. Each player takes {camps_each[2]} counters
      of one colour as camps, or {camps_each[3]} with more than two players. A tile that fits nowhere leaves the
      game.
