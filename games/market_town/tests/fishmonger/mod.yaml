for: market_town
cards:
  fishmonger: {name: Fishmonger, cost: 4, types: [action, attack], text: +$2. Each other player discards a card.}
