"""How much a card does for its holder: bots play on from the same position with it, and with a blank."""
