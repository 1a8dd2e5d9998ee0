for: market_town
cards:
  firework: {name: Firework, cost: 3, types: [action], text: +$2. Trash this.}
  broom: {name: Broom, cost: 3, types: [action], text: "+1 Action. This turn, after you play an Action card, discard a card."}
