format: 1
name: Orchard
include: [standard/phrases]
players: {min: 2, max: 3}
options:
  season: {values: [short, long], default: short}
tables:
  turns_in: {short: 6, long: 10}
components:
  tree: [oak, ash, elm]
kinds:
  tree: {variables: {fruit: {start: 4, seen_by: everyone}}}
  seat: {variables: {basket: {start: 0, seen_by: everyone}}}
  card: {starts_in: deck}
boards:
  path: {ring: tree}
dice:
  die: {faces: [1, 2, 3]}
zones:
  deck: {holds: card, layout: pile, seen_by: nobody}
  hand: {holds: card, per: seat, seen_by: owner}
cards:
  ladder: {copies: 4, text: Pick 2 fruits from a tree. You may pick 1 fruit from there.}
  shake: {copies: 4, text: Pick 1 fruit from each tree.}
  rain: {copies: 2, effect: "for tree in neighbours of oak: tree.fruit += roll(die)"}
setup: |
  for player in seats: move 2 from deck to hand[player]
actions:
  play:
    pick: card in hand[me]
    do: |
      move card to box
      resolve card
      move 1 from deck to hand[me]
rules:
  pick_fruit:
    reads: pick {amount} fruit(s) from {tree}
    takes: {amount: number, tree: tree}
    gives: number
    do: |
      let picked = min(amount, tree.fruit)
      tree.fruit -= picked
      me.basket += picked
      return picked
  trees: {reads: tree(s), gives: list of tree, is: every tree}
hooks:
  windfall: {after: pick_fruit, when: [result > 0, tree.fruit is 0], do: me.basket += 1}
endings:
  dusk: {when: "turn is turns_in[season]", score: seat.basket}
