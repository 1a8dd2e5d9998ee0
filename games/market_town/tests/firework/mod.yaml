for: market_town
cards:
  firework: {name: Firework, cost: 3, types: [action], text: +$2. Trash this.}
