# The piles that every game has.
cards:
  copper: {cost: 0, types: [treasure], copies: 60, text: $1}
  silver: {cost: 3, types: [treasure], copies: 40, text: $2}
  gold: {cost: 6, types: [treasure], copies: 30, text: $3}
  cottage: {cost: 2, types: [victory], copies: 24, text: 1 VP}
  manor: {cost: 5, types: [victory], copies: 12, text: 3 VP}
  castle: {cost: 8, types: [victory], copies: 12, text: 6 VP}
  curse: {cost: 0, copies: 30, text: -1 VP}
