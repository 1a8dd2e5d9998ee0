# How the game looks on paper. Nothing here is a rule. The icons are ours.
print:
  icons:
    timber: icons/timber.svg
    stone: icons/stone.svg
    wool: icons/wool.svg
    salt: icons/salt.svg
  size: mini
  rules:
    Setting up: >
      Write a good and a number from 1 to 5 on each land, spread evenly and at random. Each player needs counters of
      one colour, and sets up a post. Then each sets up another, in reverse order.
